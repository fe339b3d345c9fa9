"""Rectangles as pieces."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import product

from puzzles.grid import Cell
from solvers.model import Model
from solvers.rules.pieces import CELL_LITERALS, Placement


def rectangles_with(model: Model, cell: Cell, others: Container[Cell], area: int | None = None) -> Iterator[Placement]:
    """Those that have a cell and otherwise only some others, and the area if one is given. The kind is the area."""
    (row, col), longest = cell, area or len(model.cells)
    spans = _spans(cell, others, longest)
    first, last = min(spans), max(spans)
    for height in range(1, last - first + 2):
        if area is not None and (area % height or not area):
            continue
        for top in range(max(first, row - height + 1), min(row, last - height + 1) + 1):
            rows, (west, east), (lower_west, lower_east) = range(top, top + height), spans[top], spans[top + height - 1]
            west, east = west if west > lower_west else lower_west, east if east < lower_east else lower_east
            for width in range(1, east - west + 2) if area is None else (area // height,):
                if width <= east - west + 1:
                    lefts = range(max(west, col - width + 1), min(col, east - width + 1) + 1)
                    model.budget.build(CELL_LITERALS * height * width * len(lefts))
                    for left in lefts:
                        yield Placement(height * width, list(product(rows, range(left, left + width))))


def _spans(cell: Cell, others: Container[Cell], most: int) -> dict[int, tuple[int, int]]:
    """For each row, the first and last column that a rectangle of up to so many cells may have from there to a cell."""
    row, col = cell
    spans: dict[int, tuple[int, int]] = {}
    for way in (-1, 1):
        r, height, (first, last) = row, 1, spans.get(row, (col - most, col + most))
        while r == row or (height <= most and (r, col) in others):
            west = east = col
            width = most // height
            while west > first and col - west + 1 < width and (r, west - 1) in others:
                west -= 1
            while east < last and east - col + 1 < width and (r, east + 1) in others:
                east += 1
            spans[r] = first, last = west, east
            r, height = r + way, height + 1
    return spans
