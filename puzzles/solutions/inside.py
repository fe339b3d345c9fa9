"""A loop along the grid lines: "#" inside it, "." outside."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from puzzles.grid import STEPS, Cell, between
from puzzles.marks import Drawn, MarkKind, Marks, border
from puzzles.solutions.kind import MARKED, UNMARKED, PenpaMode, as_matrix, open_values, seen
from puzzles.solutions.shading import Shading

if TYPE_CHECKING:
    from puzzles.puzzle import Matrix, Puzzle


@dataclass(frozen=True, repr=False)
class Inside(Shading):
    made_of_lines = True

    def draw(self, puzzle: Puzzle, entries: Matrix) -> list[Drawn]:
        values = open_values(puzzle, entries)
        pairs = ((cell, (cell[0] + dr, cell[1] + dc)) for cell in values for dr, dc in STEPS.values())
        return [
            border(between(cell, other))
            for cell, other in pairs
            if values[cell] == MARKED and (values.get(other) == UNMARKED or other not in puzzle.grid)
        ]

    def read(self, puzzle: Puzzle, marks: Marks) -> Matrix:
        """A line with a loose end has no inside, and then only shaded cells tell."""
        edges = {p.point for p, _ in marks.of(MarkKind.BORDER) if seen(marks, MarkKind.BORDER, p.point) == "heavy"}
        ends: set[tuple[int, int]] = set()
        for y, x in edges:
            ends ^= {(y - y % 2, x - x % 2), (y + y % 2, x + x % 2)}
        if ends or not edges:
            return super().read(puzzle, marks)

        def is_inside(cell: Cell) -> bool:
            return sum((2 * cell[0] + 1, 2 * c) in edges for c in range(cell[1] + 1)) % 2 == 1

        return as_matrix(puzzle, {cell: MARKED if is_inside(cell) else UNMARKED for cell in puzzle.grid.cells})


INSIDE = Inside(
    "inside",
    "shaded-o",
    ("shading",),
    PenpaMode("combi", "edgex", ("loopedge",)),
    "is inside the loop",
    "is outside the loop",
)
