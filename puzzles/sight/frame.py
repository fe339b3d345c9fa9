"""Where a puzzle's cells lie among those of a drawing."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from puzzles.grid import Grid, Point
from puzzles.marks import Mark, MarkKind, Marks, Place, certain

SURE = 0.9
FEWEST_LINES = 4
"""Fewer heavy borders may be faults of the print."""


class Frame(NamedTuple):
    top: int
    left: int
    """The point of the drawing that is the puzzle's top left corner."""
    grid: Grid
    step: int = 1
    """Cells of the drawing to one of the puzzle."""

    def applied_to(self, marks: Marks) -> Marks:
        """The marks at the puzzle's places.

        The lines of a grid that is shifted by half a cell mean nothing to it, but heavy ones run through its cells.
        """
        table: dict[Place, Mark] = {}
        heavy = [at for at, mark in marks.of(MarkKind.BORDER) if min(mark.chance("heavy"), mark.strength) > SURE]
        for place in heavy if self.top % 2 and self.step == 1 and len(heavy) >= FEWEST_LINES else ():
            if point := self._moved(place.point, marks.grid):
                table[Place(MarkKind.LINE, point)] = certain("thin")
        for place, mark in marks.table.items():
            of_the_grid = place.kind in (MarkKind.BORDER, MarkKind.FILL) and (self.top % 2 or self.step > 1)
            if not of_the_grid and (point := self._moved(place.point, marks.grid)):
                table[place._replace(point=point)] = mark
        return replace(marks, grid=self.grid, table=table)

    def _moved(self, point: Point, drawn: Grid) -> Point | None:
        moved = []
        for half, start, old, new in zip(
            point, self[:2], (drawn.rows, drawn.cols), (self.grid.rows, self.grid.cols), strict=True
        ):
            if (self.top % 2 or self.step > 1) and not 0 <= half <= 2 * old:
                moved.append(half if half < 0 else half + 2 * (new - old + self.step - 1))  # slots stay slots
            elif (half - start) % self.step:
                return None
            else:
                moved.append((half - start) // self.step)
        return moved[0], moved[1]
