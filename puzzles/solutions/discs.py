"""One of two colours in every cell: "#" black, "." white."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from puzzles.grid import Cell, centre
from puzzles.marks import Drawn, Marks, symbol
from puzzles.solutions.kind import MARKED, UNMARKED, UNTOUCHED, PenpaMode, figure_in, is_filled
from puzzles.solutions.shading import Shading

if TYPE_CHECKING:
    from puzzles.puzzle import Puzzle

_BLACK = ("circle-black", "circle-grey", "square-black", "moon", "cross", "1")
_WHITE = ("circle-white", "square-white", "sun")


@dataclass(frozen=True, repr=False)
class Discs(Shading):
    def is_given(self, puzzle: Puzzle, cell: Cell, value: str) -> bool:
        return cell in puzzle.clues

    def needs_no_mark(self, value: str) -> bool:
        return False

    def draw_cell(self, cell: Cell, values: Mapping[Cell, str]) -> Iterator[Drawn]:
        yield symbol(centre(cell), "circle-black" if values[cell] == MARKED else "circle-white")

    def read_cell(self, puzzle: Puzzle, marks: Marks, cell: Cell) -> str:
        figure = figure_in(marks, cell)
        if figure in _WHITE:
            return UNMARKED
        return MARKED if figure in _BLACK or is_filled(marks, cell) else UNTOUCHED


DISCS = Discs("discs", "all-runs", ("shading",), PenpaMode("combi", "blwh", ("circle",)), "is black", "is white")
