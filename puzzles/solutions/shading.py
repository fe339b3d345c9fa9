"""Shaded cells: "#" shaded, "." not."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from puzzles.grid import STEPS, Cell, between, centre
from puzzles.marks import Drawn, MarkKind, Marks, fill
from puzzles.solutions.kind import (
    EMPTY_SIGNS,
    MARKED,
    UNMARKED,
    UNTOUCHED,
    PenpaMode,
    SolutionKind,
    figure_in,
    is_filled,
    seen,
)

if TYPE_CHECKING:
    from puzzles.puzzle import Puzzle

_SOLID = ("square-black", "square-grey", "circle-black", "circle-grey")


@dataclass(frozen=True, repr=False)
class Shading(SolutionKind):
    """Any kind in which a cell is marked or not."""

    marked: str = "is shaded"
    unmarked: str = "is unshaded"
    signs: tuple[str, ...] = _SOLID
    """The symbols that people draw for a marked cell, in place of filling it."""
    givens: tuple[str, ...] = ("B",)
    """The clues that show a marked cell."""

    def values(self, puzzle: Puzzle) -> tuple[str, ...]:
        return MARKED, UNMARKED

    def words(self, value: str) -> str:
        return self.marked if value == MARKED else self.unmarked

    def is_given(self, puzzle: Puzzle, cell: Cell, value: str) -> bool:
        return value == MARKED and puzzle.clues.get(cell) in self.givens

    def draw_cell(self, cell: Cell, values: Mapping[Cell, str]) -> Iterator[Drawn]:
        if values[cell] == MARKED:
            yield fill(centre(cell), "grey")

    def read_cell(self, puzzle: Puzzle, marks: Marks, cell: Cell) -> str:
        figure = figure_in(marks, cell)
        if is_filled(marks, cell) or figure in self.signs:
            return MARKED
        return UNMARKED if figure in (*EMPTY_SIGNS, "circle-white") else UNTOUCHED


@dataclass(frozen=True, repr=False)
class Snake(Shading):
    """Shaded cells that form a path, which people also draw as a line."""

    def read_cell(self, puzzle: Puzzle, marks: Marks, cell: Cell) -> str:
        edges = (between(cell, (cell[0] + dr, cell[1] + dc)) for dr, dc in STEPS.values())
        on_line = any(seen(marks, MarkKind.LINE, edge) for edge in edges)
        return MARKED if on_line else super().read_cell(puzzle, marks, cell)


_SHADE = PenpaMode("combi", "blpo", ("surface",))

SHADING = Shading("shading", "shaded-runs", ("shading", "shapes"), _SHADE)
STRIKES = Shading("strikes", "first-shaded", ("shading",), _SHADE, "is struck out", "stays", (*_SOLID, "cross"))
"""Every cell has a clue, and some are struck out."""
SNAKE = Snake("snake", "shaded-o", ("shading",), _SHADE, "is part of the snake", "is not part of the snake", givens=())
