"""The sums of the runs below and to the right of a cell, as in Kakuro: "4/12"."""

from __future__ import annotations

from collections.abc import Iterable

from puzzles import marks
from puzzles.alphabets import (
    NUMBER_PATTERN,
)
from puzzles.clues.kind import CellKind
from puzzles.grid import Point
from puzzles.marks import Drawn
from puzzles.puzzle import Puzzle


class RunSums(CellKind):
    pattern = f"{NUMBER_PATTERN}/{NUMBER_PATTERN}?|/{NUMBER_PATTERN}"
    hint = "the sums down and across as in 4/12, 7/ or /10"
    typed = True

    def respelled(self, text: str) -> str | None:
        return text.replace("\\", "/")

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.fill(point, "grey")
        yield marks.line(point, slant="\\")
        for corner, total in zip(("SW", "NE"), text.split("/"), strict=True):
            if total:
                yield marks.text(point, total, corner)

    def draw_blank(self, point: Point) -> Iterable[Drawn] | None:
        return [marks.fill(point, "grey")]
