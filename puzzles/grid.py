"""Geometry of a square grid."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

Cell = tuple[int, int]
"""Row and column, from 0."""

Border = tuple[Cell, Cell]
"""The edge between two neighbouring cells, the upper or left one first."""

Point = tuple[int, int]
"""A place in half cells: the centre of cell (r, c) is (2r + 1, 2c + 1)."""

STEPS: dict[str, Cell] = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
ARROWS: dict[str, Cell] = {"^": (-1, 0), ">": (0, 1), "v": (1, 0), "<": (0, -1)}
WAY_OF_ARROW = dict(zip(ARROWS, STEPS, strict=True))
SIDES = ("top", "bottom", "left", "right")


def centre(cell: Cell) -> Point:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def between(first: Cell, second: Cell) -> Point:
    """The middle of the edge between two neighbouring cells."""
    return first[0] + second[0] + 1, first[1] + second[1] + 1


def is_cell(point: Point) -> bool:
    """Whether a point is the centre of a cell, in the grid or beside it."""
    return point[0] % 2 == point[1] % 2 == 1


def facing(first: Cell, second: Cell) -> tuple[str, str]:
    """The sides by which two neighbours in reading order meet: that of the first, and that of the second."""
    return ("E", "W") if first[0] == second[0] else ("S", "N")


def cells_at(point: Point) -> list[Cell]:
    """The one, two or four cells that touch a point, in reading order. Some may lie outside the grid."""
    rows, cols = (range((half - 1) // 2, half // 2 + 1) for half in point)
    return [(r, c) for r in rows for c in cols]


@dataclass(frozen=True)
class Grid:
    rows: int
    cols: int

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, in reading order."""
        return tuple(product(range(self.rows), range(self.cols)))

    @cached_property
    def borders(self) -> tuple[Border, ...]:
        """Every edge between two cells."""
        rows, cols = self.rows, self.cols
        pairs = (((r, c), other) for r, c in self.cells for other in ((r, c + 1), (r + 1, c)))
        return tuple([pair for pair in pairs if pair[1][0] < rows and pair[1][1] < cols])

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that share an edge with this one."""
        (row, col), rows, cols = cell, self.rows, self.cols
        return [(r, c) for dr, dc in STEPS.values() if 0 <= (r := row + dr) < rows if 0 <= (c := col + dc) < cols]

    def lines(self, side: str) -> range:
        """The rows or columns that end at one side."""
        return range(self.rows if side in ("left", "right") else self.cols)

    def line(self, side: str, index: int) -> list[Cell]:
        """A row or column, in the order in which it is seen from one side."""
        if side in ("left", "right"):
            cells = list(self.cells[index * self.cols : (index + 1) * self.cols])
        else:
            cells = list(self.cells[index :: self.cols])
        return cells if side in ("left", "top") else cells[::-1]

    def components(
        self, cells: Iterable[Cell], joined: Callable[[Cell, Cell], bool] = lambda a, b: True
    ) -> list[list[Cell]]:
        """The edge-connected groups of some cells, in reading order. `joined` gets a Border's two cells."""
        left = set(cells)
        groups = []
        for start in sorted(left):
            if start not in left:
                continue
            left.remove(start)
            group = [start]
            for cell in group:
                for other in self.neighbours(cell):
                    if other in left and joined(min(cell, other), max(cell, other)):
                        left.remove(other)
                        group.append(other)
            groups.append(sorted(group))
        return groups


def enclosed(grid: Grid, borders: Container[Border]) -> list[list[Cell]]:
    """The areas that some borders enclose, in reading order."""
    return grid.components(grid.cells, lambda a, b: (a, b) not in borders)


def region_matrix(grid: Grid, areas: Iterable[Iterable[Cell]]) -> tuple[tuple[int, ...], ...]:
    """Areas that cover a grid, as its `regions`."""
    number = {cell: i for i, area in enumerate(areas) for cell in area}
    return tuple(tuple(number[r, c] for c in range(grid.cols)) for r in range(grid.rows))
