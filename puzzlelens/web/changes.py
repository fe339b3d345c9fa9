"""A puzzle's parts as the text of the page's fields, and the puzzle that other text makes.

Besides the addresses of `puzzles.edits`, three name a thing by its place, as it need not exist yet:
`("cage", r, c)`, `("start", r, c)`, and `("dot", y, x)` in half cells.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from puzzlelens.web.forms import PLAIN_DOT, PRESENT
from puzzles import clues
from puzzles.alphabets import clue_kind, tidy_word
from puzzles.edits import drawn_borders, value_at, with_borders, with_value
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.formats.json import with_keys
from puzzles.formats.text.read import DraftReader
from puzzles.formats.text.scan import Draft, Field, Token
from puzzles.formats.text.write import equation_text, side_fields
from puzzles.genre import LAYER_KEYS, Board, Genre
from puzzles.grid import SIDES, Border, Cell
from puzzles.keys import suits
from puzzles.puzzle import KEY_NAMES, Address, Dot, Puzzle
from puzzles.validate import validate

_PLACE_IN_TEXT = re.compile(r"^line \d+, column \d+: ")
_AREAS = {clues.REGIONS, clues.CAGES}


def text_at(puzzle: Puzzle, at: Address, bold: Collection[Border] | None = None) -> str:
    """`bold` are the puzzle's drawn borders, to save finding them again for each one."""
    match at:
        case ("border", first, second) if bold is not None and clues.LESS not in puzzle.definition.layers:
            return PRESENT * ((first, second) in bold)
        case ("dot", y, x):
            return next((dot.letter or PLAIN_DOT for dot in puzzle.dots if dot[:2] == (y, x)), "")
        case ("start", row, col):
            return PRESENT * ((row, col) in puzzle.starts)
        case ("cage", row, col):
            return next((cage.label.replace("*", "x") for cage in puzzle.cages if (row, col) in cage.cells), "")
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
        case ("dot", int(y), int(x)):
            dots = [dot for dot in puzzle.dots if dot[:2] != (y, x)]
            dots += [Dot(y, x, tidy_word(text.replace(PLAIN_DOT, "")))] if text else []
            return replace(puzzle, dots=tuple(sorted(dots)))
        case ("start", int(row), int(col)):
            starts = set(puzzle.starts) | {(row, col)} if text else set(puzzle.starts) - {(row, col)}
            return replace(puzzle, starts=tuple(sorted(starts)))
        case ("cage", int(row), int(col)) if (row, col) in puzzle.grid:
            return _with_cage_clue(puzzle, (row, col), text)
        case (str(key),) if key in KEY_NAMES:
            return _with_key_text(puzzle, key, text)
    is_runs = at[0] in SIDES and puzzle.definition.outside is clues.LINE_RUNS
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
    kept = [key for layer in genre.layers for key in LAYER_KEYS[layer]]
    kept += [] if genre.board is Board.ROW else ["markers"]
    kept += SIDES if genre.outside is former.outside else ()
    kept += ["key"] if puzzle.key and suits(puzzle.key, genre) else []
    parts: dict[str, Any] = {key: getattr(puzzle, key) for key in kept}
    if genre.board is Board.ROW:
        return _fitted(Puzzle(genre.slug, 1, puzzle.cols, **parts))
    cells = tuple(tuple(text if clue_kind(genre.cells, text) else "" for text in row) for row in puzzle.cells)
    changed = Puzzle(genre.slug, puzzle.rows, puzzle.cols, cells, **parts)
    if _AREAS.intersection(genre.needs) and not (changed.regions or changed.cages):
        return with_borders(changed, drawn_borders(puzzle))
    return changed


def _with_cage_clue(puzzle: Puzzle, cell: Cell, text: str) -> Puzzle:
    if not any(cell in cage.cells for cage in puzzle.cages):
        puzzle = with_borders(puzzle, drawn_borders(puzzle))
    for index, cage in enumerate(puzzle.cages):
        if cell in cage.cells:
            return with_value(puzzle, ("cages", index), text)
    raise MalformedPuzzleError("this genre has no cages")


def _key_text(puzzle: Puzzle, key: str) -> str:
    if key in LAYER_KEYS[clues.EQUATIONS]:
        return "\n".join(map(equation_text, getattr(puzzle, key)))
    if key == "key":
        return puzzle.key or puzzle.definition.key
    parts: dict[str, Any] = {name: getattr(puzzle, name) for name in _together(key)}
    lines = side_fields(Puzzle(puzzle.genre, 1, 1, **parts))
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
    return LAYER_KEYS[clues.SHAPES] if key == "shapes" else (key,)


def _fitted(puzzle: Puzzle) -> Puzzle:
    """A row of unknowns is as long as its blanks or letters are many."""
    if puzzle.definition.board is not Board.ROW:
        return puzzle
    return with_keys(puzzle, {"cols": puzzle.terms.count("?") or len(puzzle.letters) or puzzle.cols})
