"""Straight lines out of the clues: N, E, S or W, the way that the cell's line runs; "." a clue."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from puzzles.grid import STEPS, Cell, between, centre
from puzzles.marks import Drawn, MarkKind, Marks, line, symbol
from puzzles.solutions.kind import UNMARKED, PenpaMode, SolutionKind, as_matrix, figure_in, open_cells, seen
from puzzles.solutions.lines import WAY_WORDS

if TYPE_CHECKING:
    from puzzles.puzzle import Matrix, Puzzle


@dataclass(frozen=True, repr=False)
class Rays(SolutionKind):
    made_of_lines = True

    def values(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (*STEPS, UNMARKED)

    def words(self, value: str) -> str:
        return f"has a line that runs {WAY_WORDS[value]}" if value in STEPS else "has no line"

    def draw_cell(self, cell: Cell, values: Mapping[Cell, str]) -> Iterator[Drawn]:
        if values[cell] in STEPS:
            dr, dc = STEPS[values[cell]]
            yield line(between((cell[0] - dr, cell[1] - dc), cell))
            if values.get((cell[0] + dr, cell[1] + dc)) != values[cell]:
                yield symbol(centre(cell), f"arrow-{values[cell]}")

    def read(self, puzzle: Puzzle, marks: Marks) -> Matrix:
        """A ray is followed from its clue. Its first cell may show only an arrow that points away from the clue."""
        free = {cell for cell in open_cells(puzzle) if cell not in puzzle.clues}
        values = {}
        for source in set(open_cells(puzzle)) - free:
            for way, (dr, dc) in STEPS.items():
                last, cell = source, (source[0] + dr, source[1] + dc)
                while cell in free and (
                    seen(marks, MarkKind.LINE, between(last, cell))
                    or figure_in(marks, cell) == f"arrow-{way}"
                    or (last == source and self._starts_in(marks, cell, (dr, dc)))
                ):
                    values[cell] = way
                    last, cell = cell, (cell[0] + dr, cell[1] + dc)
        return as_matrix(puzzle, values)

    def _starts_in(self, marks: Marks, cell: Cell, step: Cell) -> bool:
        """Whether a line that stops short of its clue begins in this cell: it runs on to an arrowhead."""
        way, (y, x) = next(way for way in STEPS if STEPS[way] == step), centre(cell)
        while seen(marks, MarkKind.LINE, (y + step[0], x + step[1])):
            y, x = y + 2 * step[0], x + 2 * step[1]
        return seen(marks, MarkKind.SYMBOL, (y, x)) == f"arrow-{way}"


RAYS = Rays("rays", "dotted-sources", ("rays",), PenpaMode("combi", "linex", ("loopline",)))
