"""Rectangles as pieces."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import product

from puzzles.grid import Cell
from solvers.model import Model
from solvers.rules.pieces import CELL_LITERALS, Placement


def rectangles_with(model: Model, cell: Cell, others: Container[Cell], area: int | None = None) -> Iterator[Placement]:
    """Those that have a cell and otherwise only some others, and the area if one is given. The kind is the area."""
    row, col = cell

    def span(r: int) -> tuple[int, int]:
        """The first and last column that a row offers."""
        west = east = col
        while (r, west - 1) in others:
            west -= 1
        while (r, east + 1) in others:
            east += 1
        return west, east

    spans = {row: span(row)}
    for way in (-1, 1):
        r = row + way
        while (r, col) in others and (area is None or abs(r - row) < area):
            spans[r], r = span(r), r + way
    for top in range(min(spans), row + 1):
        west, east = spans[row]
        for bottom in range(top, max(spans) + 1):
            west, east, height = max(west, spans[bottom][0]), min(east, spans[bottom][1]), bottom - top + 1
            if bottom < row or (area is not None and area % height):
                continue
            for width in range(1, east - west + 2) if area is None else [area // height]:
                for left in range(max(west, col - width + 1), min(col, east - width + 1) + 1):
                    model.budget.build(CELL_LITERALS * height * width)
                    yield Placement(height * width, list(product(range(top, bottom + 1), range(left, left + width))))
