"""The rows, columns and dotted cells that the answer string is taken from. Every genre may have them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

from puzzles import expect, limits, marks
from puzzles.addresses import fault
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import NUMBER, Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.grid import centre
from puzzles.marks import Drawn
from puzzles.puzzle import Address, Marker, OutsideClue, Puzzle


def _marker(value: Any, at: Address) -> Marker:
    match value:
        case {"cell": cell} if len(value) == 1:
            return Marker(*values.cell(cell, at))
        case {"row": row} if len(value) == 1:
            return Marker(row=values.integer(row, at))
        case {"col": col} if len(value) == 1:
            return Marker(col=values.integer(col, at))
    raise fault(at, "expected an object with one of row, col and cell")


def _typed(item: Token) -> dict[str, Any]:
    row, col = item.match(
        rf"(?=.)(?:r{NUMBER})?(?:c{NUMBER})?", "a row, column or cell such as r3, c2 or r3c2"
    ).groups()
    if row and col:
        return {"cell": [int(row) - 1, int(col) - 1]}
    return {"row": int(row) - 1} if row else {"col": int(col) - 1}


def _depth(clues: Iterable[OutsideClue]) -> int:
    """How many slots deep the clues on one side stand."""
    return max((len(clue) if isinstance(clue, tuple) else 1 for clue in clues if clue is not None), default=0)


class Markers(Layer):
    readers: ClassVar = {"markers": values.each(_marker)}
    items: ClassVar = {"markers": "marker"}
    forms: ClassVar = {
        "markers": Form("Marked for the answer", hint="rows, columns or dotted cells, in the key's order: r2 c5 r3c1")
    }

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("markers", typed.items("markers"), _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("markers", (marker.name for marker in puzzle.markers))

    def validate(self, puzzle: Puzzle) -> None:
        expect.at_most(puzzle.markers, limits.MAX_WORDS, ("markers",), "markers")
        for i, (row, col) in enumerate(puzzle.markers):
            if (row is None and col is None) or (row or 0, col or 0) not in puzzle.grid:
                raise fault(("markers", i), "is outside the grid")

    def addresses(self, puzzle: Puzzle) -> list[Address]:
        return []

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        for row, col in puzzle.markers:
            if row is not None and col is not None:
                yield marks.symbol(centre((row, col)), "dot")
            elif row is not None:
                yield marks.symbol(marks.slot(puzzle.grid, "left", row, _depth(puzzle.left)), "arrow-E")
            elif col is not None:
                yield marks.symbol(marks.slot(puzzle.grid, "top", col, _depth(puzzle.top)), "arrow-S")
