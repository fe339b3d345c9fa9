"""A puzzle's parts as the text of the page's fields, and the puzzle that other text makes.

Besides the addresses of `puzzles.edits`, a layer's `handle` and two numbers name a clue by its place, as it need not
exist yet: `("cage", r, c)`, `("dot", y, x)`.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any

from puzzles import clues
from puzzles.clues.equations import equation_text
from puzzles.clues.kind import Layer
from puzzles.edits import drawn_borders, value_at, with_borders, with_value
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.formats.json import with_keys
from puzzles.formats.text.read import DraftReader
from puzzles.formats.text.scan import Draft
from puzzles.formats.text.tokens import Field, Token
from puzzles.formats.text.write import side_fields
from puzzles.forms import PRESENT
from puzzles.genre import Board, Genre
from puzzles.grid import SIDES, Border
from puzzles.keys import suits
from puzzles.puzzle import KEY_NAMES, Address, Puzzle
from puzzles.validate import validate

_PLACE_IN_TEXT = re.compile(r"^line \d+, column \d+: ")


def text_at(puzzle: Puzzle, at: Address, bold: Collection[Border] | None = None) -> str:
    """`bold` are the puzzle's drawn borders, to save finding them again for each one."""
    match at:
        case ("border", first, second) if bold is not None and clues.LESS not in puzzle.definition.layers:
            return PRESENT * ((first, second) in bold)
        case (str(handle), int(y), int(x)) if layer := _layer_for(puzzle, handle):
            return layer.text_at(puzzle, (y, x))
        case (key,):
            return _key_text(puzzle, key)
    value = value_at(puzzle, at)
    if isinstance(value, bool):
        return PRESENT * value
    return " ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)


def with_text(puzzle: Puzzle, at: Address, text: str) -> Puzzle:
    """Raises MalformedPuzzleError if the text cannot stand there. The puzzle as a whole may still be faulty."""
    text = text.strip()
    match at:
        case (str(handle), int(y), int(x)) if layer := _layer_for(puzzle, handle):
            return layer.with_text(puzzle, (y, x), text)
        case (str(key),) if key in KEY_NAMES:
            return _with_key_text(puzzle, key, text)
    is_runs = at[0] in SIDES and puzzle.definition.outside and puzzle.definition.outside.stacked
    changed = with_value(puzzle, at, text.replace(",", " ").split() if is_runs else text)
    try:
        validate(changed)
    except MalformedPuzzleError as error:
        if error.at == at:
            raise
    return changed


def as_genre(puzzle: Puzzle, genre: Genre) -> Puzzle:
    """The puzzle with those of its clues that another genre has a use for."""
    former = puzzle.definition
    kept = [key for layer in genre.layers for key in layer.keys]
    kept += [] if genre.board is Board.ROW else ["markers"]
    kept += SIDES if genre.outside is former.outside else ()
    kept += ["key"] if puzzle.key and suits(puzzle.key, genre) else []
    parts: dict[str, Any] = {key: getattr(puzzle, key) for key in kept}
    if genre.board is Board.ROW:
        return _fitted(Puzzle(genre.slug, 1, puzzle.cols, **parts))
    cells = tuple(tuple(text if genre.kind_of(text) else "" for text in row) for row in puzzle.cells)
    changed = Puzzle(genre.slug, puzzle.rows, puzzle.cols, cells, **parts)
    if any(layer.outlined for layer in genre.needs) and not (changed.regions or changed.cages):
        return with_borders(changed, drawn_borders(puzzle))
    return changed


def _layer_for(puzzle: Puzzle, handle: str) -> Layer | None:
    return next((layer for layer in puzzle.definition.layers if layer.handle and layer.handle == handle), None)


def _key_text(puzzle: Puzzle, key: str) -> str:
    if key in clues.EQUATIONS.keys:
        return "\n".join(map(equation_text, getattr(puzzle, key)))
    if key == "key":
        return puzzle.key or puzzle.definition.key
    parts: dict[str, Any] = {name: getattr(puzzle, name) for name in _together(key)}
    lines = side_fields(Puzzle(puzzle.genre, 1, 1, variants=puzzle.variants, catalogue=puzzle.catalogue, **parts))
    return " ".join(map(str.strip, lines)).partition(": ")[2]


def _with_key_text(puzzle: Puzzle, key: str, text: str) -> Puzzle:
    keys: dict[str, Any] = dict.fromkeys(_together(key))
    if text:
        field = Field(Token(key, 1), [Token(line, 1) for line in text.splitlines()])
        try:
            keys |= DraftReader(Draft(1, fields={key: field}), lambda _: None).side_keys(puzzle.definition)
        except MalformedPuzzleError as error:
            raise MalformedPuzzleError(_PLACE_IN_TEXT.sub("", str(error))) from None
        if keys[key] is None:
            raise MalformedPuzzleError(f"{shown(key)} cannot be changed here")
    return _fitted(with_keys(puzzle, keys))


def _together(key: str) -> tuple[str, ...]:
    """The keys that share one field."""
    return clues.SHAPES.keys if key == "shapes" else (key,)


def _fitted(puzzle: Puzzle) -> Puzzle:
    """A row of unknowns is as long as its blanks or letters are many."""
    if puzzle.definition.board is not Board.ROW:
        return puzzle
    return with_keys(puzzle, {"cols": puzzle.terms.count("?") or len(puzzle.letters) or puzzle.cols})
