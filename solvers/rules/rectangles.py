"""Rectangles as pieces."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import takewhile

from puzzles.grid import Cell
from solvers.model import Model
from solvers.rules.pieces import CELL_LITERALS, Placement, placed


def rectangles_with(model: Model, cell: Cell, others: Container[Cell], area: int | None = None) -> Iterator[Placement]:
    """Those that have a cell and otherwise only some others, and the area if one is given. The kind is the area."""
    row, col = cell

    def reach(line: Iterator[list[Cell]]) -> int:
        return sum(1 for _ in takewhile(lambda cells: all(other in others for other in cells), line))

    rows, cols = model.grid.rows, model.grid.cols
    for top in range(row - reach([(r, col)] for r in reversed(range(row))), row + 1):
        for bottom in range(row, row + 1 + reach([(r, col)] for r in range(row + 1, rows))):
            band = range(top, bottom + 1)
            if area is not None and area % len(band):
                continue
            west = reach([(r, c) for r in band] for c in reversed(range(col)))
            east = reach([(r, c) for r in band] for c in range(col + 1, cols))
            for left in range(col - west, col + 1):
                for right in range(col, col + east + 1):
                    if (size := len(band) * (right - left + 1)) == (size if area is None else area):
                        model.budget.build(CELL_LITERALS * size)
                        yield placed(size, [(r, c) for r in band for c in range(left, right + 1)])
