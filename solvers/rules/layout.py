"""Cells, lines and blocks, as rules ask for them. Some of the cells may be holes, or lie outside the grid."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from puzzles.grid import STEPS, Cell, Grid

Step = tuple[int, int]

NORTH, EAST, SOUTH, WEST = DIRECTIONS = tuple(STEPS.values())
AXES = ((NORTH, SOUTH), (EAST, WEST))

_Item = TypeVar("_Item")


def moved(cell: Cell, step: Step, times: int = 1) -> Cell:
    return cell[0] + times * step[0], cell[1] + times * step[1]


def neighbours(cell: Cell) -> list[Cell]:
    """The four cells that share an edge with one, clockwise from the top."""
    r, c = cell
    return [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]


def surroundings(cell: Cell) -> list[Cell]:
    """The eight cells around one, clockwise from the top left."""
    r, c = cell
    up, down, left, right = r - 1, r + 1, c - 1, c + 1
    return [(up, left), (up, c), (up, right), (r, right), (down, right), (down, c), (down, left), (r, left)]


def ray(grid: Grid, cell: Cell, step: Step) -> list[Cell]:
    """The cells from this one, which is left out, to the edge of the grid."""
    (r, c), (dr, dc), rows, cols = cell, step, grid.rows, grid.cols
    cells = []
    while (dr or dc) and 0 <= (r := r + dr) < rows and 0 <= (c := c + dc) < cols:
        cells.append((r, c))
    return cells


def rows_and_columns(grid: Grid) -> list[list[Cell]]:
    cells, cols = list(grid.cells), grid.cols
    return [cells[r * cols : (r + 1) * cols] for r in range(grid.rows)] + [cells[c::cols] for c in range(cols)]


def blocks(grid: Grid) -> list[tuple[Cell, Cell, Cell, Cell]]:
    """The cells of each 2x2 block, in reading order."""
    corners = ((r, c) for r in range(grid.rows - 1) for c in range(grid.cols - 1))
    return [((r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)) for r, c in corners]


def windows(line: Sequence[_Item], length: int) -> Iterator[Sequence[_Item]]:
    """Each stretch of so many items in succession."""
    return (line[start : start + length] for start in range(len(line) - length + 1))


def in_rows(items: Sequence[_Item], cols: int) -> tuple[tuple[_Item, ...], ...]:
    """What is listed cell by cell in reading order, as a matrix."""
    return tuple(zip(*[iter(items)] * cols, strict=True))


def stretches(grid: Grid, cells: Container[Cell]) -> list[list[Cell]]:
    """The longest straight runs of some cells: those of the rows, and then those of the columns."""
    lines = rows_and_columns(grid)
    return [list(run) for line in lines for is_among, run in groupby(line, cells.__contains__) if is_among]
