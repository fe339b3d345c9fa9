"""Cells that are black or grey, with a number or without."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from puzzles import marks
from puzzles.addresses import fault
from puzzles.alphabets import (
    NUMBER_PATTERN,
)
from puzzles.clues.kind import CellKind
from puzzles.forms import DIGITS
from puzzles.grid import Point
from puzzles.marks import Drawn
from puzzles.puzzle import HOLE, Puzzle


class Hole(CellKind):
    """A cell that is not part of the grid."""

    pattern = hint = HOLE
    buttons = ((HOLE, "Blocked"),)
    signs: ClassVar = {"/": HOLE, "\\": HOLE}

    def validate(self, puzzle: Puzzle) -> None:
        if len(self.clues(puzzle)) == len(puzzle.grid.cells):
            raise fault(("cells",), "no cell is part of the grid")

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        looks = (kind.draw_blank(point) for kind in puzzle.definition.cells)
        return next(filter(None, looks), [marks.fill(point, "black")])


class Shaded(CellKind):
    """A cell that is given as shaded. It is grey where black would be a hole."""

    pattern = "B"
    hint = "B (shaded)"
    buttons = (("B", "Shaded"),)
    signs: ClassVar = {"●": "B"}

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.fill(point, "grey" if puzzle.definition.kind_of(HOLE) else "black")


class BlackNumber(CellKind):
    """A white number on a black cell."""

    pattern = NUMBER_PATTERN
    hint = "the number of a black cell"
    typed = True
    buttons = DIGITS

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        return marks.fill(point, "black"), marks.text(point, text)


class Grey(CellKind):
    """A grey cell, with its number if it has one: "g", "g3"."""

    pattern = f"g{NUMBER_PATTERN}?"
    hint = "g for a grey cell, or with its number as in g3"
    typed = True
    buttons = (("g", "Grey"),)

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.fill(point, "grey")
        if text[1:]:
            yield marks.text(point, text[1:])
