"""A puzzle's parts as the text of the page's fields, and the puzzle that other text makes.

Besides the addresses of `puzzles.edits`, a layer's `handle` and two numbers name a clue by its place, as it need not
exist yet: `("cage", r, c)`, `("dot", y, x)`.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any

from puzzlelens.output.drawing import compose
from puzzlelens.web.questions import questions_at, side_questions
from puzzles import clues, expect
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
from puzzles.keys import key_of, suits
from puzzles.puzzle import KEY_NAMES, Address, Puzzle
from puzzles.validate import validate

_MARKED = " marked"
_PLACE_IN_TEXT = re.compile(r"^line \d+, column \d+: ")


def text_at(puzzle: Puzzle, at: Address, bold: Collection[Border] | None = None) -> str:
    """`bold` are the puzzle's drawn borders, to save finding them again for each one."""
    match at:
        case ("border", first, second) if bold is not None and clues.LESS not in puzzle.definition.layers:
            return PRESENT * ((first, second) in bold)
        case (str(handle), int(y), int(x)) if layer := _layer_for(puzzle, handle):
            return layer.text_at(puzzle, (y, x))
        case ("size",):
            return f"{puzzle.rows}x{puzzle.cols}"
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
        case ("size",):
            return _resized(puzzle, text)
        case ("markers",):
            return _with_key_following(_with_key_text(puzzle, "markers", text))
        case (str(key),) if key in KEY_NAMES:
            return _with_key_text(puzzle, key, text)
    is_runs = at[0] in SIDES and puzzle.definition.outside and puzzle.definition.outside.stacked
    changed = with_value(puzzle, at, text.replace(",", " ").split() if is_runs else text)
    try:
        validate(changed)
    except MalformedPuzzleError as error:
        # A true clue may need another that is still to come, as the end of a path does.
        if error.at == at and not (at[0] == "cells" and puzzle.definition.kind_of(value_at(changed, at))):
            raise
    return changed


def text_with_part(puzzle: Puzzle, at: Address, part: str) -> str:
    """The text at an address after the press of a button that changes only a part of it."""
    text = text_at(puzzle, at)
    if at == ("markers",):
        names = text.replace(",", " ").split()
        return " ".join([name for name in names if name != part] if part in names else [*names, part])
    return next((kind.with_part(text, part) for kind in puzzle.definition.cells if kind.parts), part)


def as_genre(puzzle: Puzzle, genre: Genre) -> Puzzle:
    """The puzzle with those of its clues that another genre has a use for."""
    former = puzzle.definition
    kept = [key for layer in genre.layers for key in layer.keys]
    kept += [] if genre.board is Board.ROW else ["markers"]
    kept += SIDES if genre.outside is former.outside else ()
    kept += ["key"] if puzzle.key and suits(puzzle.key, genre) else []
    parts: dict[str, Any] = {key: getattr(puzzle, key) for key in kept}
    parts["variants"] = tuple(variant.slug for variant in genre.variants)
    if genre.board is Board.ROW:
        return _fitted(Puzzle(genre.slug, 1, puzzle.cols, **parts))
    cells = tuple(tuple(text if genre.kind_of(text) else "" for text in row) for row in puzzle.cells)
    changed = Puzzle(genre.slug, puzzle.rows, puzzle.cols, cells, **parts)
    if any(layer.outlined for layer in genre.needs) and not (changed.regions or changed.cages):
        return with_borders(changed, drawn_borders(puzzle))
    return changed


def _resized(puzzle: Puzzle, text: str) -> Puzzle:
    """A grid of another size, in which each clue that still has a place is entered again."""
    if not (size := re.fullmatch(r"([0-9]{1,4})(?:\s*[x×*, ]\s*([0-9]{1,4}))?", text)):
        raise MalformedPuzzleError(f"{shown(text)} is not a size such as 6x8")
    rows, cols = int(size[1]), int(size[2] or size[1])
    expect.size(rows, cols)
    blank = Puzzle(puzzle.genre, puzzle.rows, puzzle.cols, variants=puzzle.variants)
    resized = Puzzle(puzzle.genre, rows, cols, variants=puzzle.variants)
    spots = sorted(compose(puzzle).targets.keys() & compose(resized).targets, key=lambda at: (at[0] != "border", at))
    questions = [*side_questions(puzzle), *(question for spot in spots for question in questions_at(puzzle, spot))]
    for at, _ in questions:
        if (answer := text_at(puzzle, at)) != text_at(blank, at):
            with suppress(MalformedPuzzleError):
                resized = with_text(resized, at, answer)
    markers = tuple(marker for marker in puzzle.markers if (marker.row or 0, marker.col or 0) in resized.grid)
    return replace(resized, markers=markers)


def _with_key_following(puzzle: Puzzle) -> Puzzle:
    """A key that takes every row takes the marked lines instead, for as long as there are any."""
    key, text = key_of(puzzle), puzzle.key or puzzle.definition.key
    if puzzle.markers and key and not key.marked:
        return replace(puzzle, key=text + _MARKED)
    if not puzzle.markers and text == puzzle.definition.key + _MARKED:
        return replace(puzzle, key=None)
    return puzzle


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
