"""Whether what has grown from a seed is a grid, and which of several rivals is."""

from __future__ import annotations

import math

import numpy as np

from puzzles.limits import MAX_GRID_SIDE
from vision.detectors.grid.growth import Growth
from vision.detectors.grid.outlines import RIVALS, overlap, sides_of
from vision.lattice import pitch_of
from vision.page import Points

FEWEST = 3
"""Cells along a side, but for a single row."""
FULLNESS = 0.62
"""The share of its bounding rectangle that a grid fills. A pentomino has less."""
ODD_FULLNESS, ODD_CELLS = 0.5, 27
"""The same for a neat grid of an odd outline, such as a triangle, with so many white cells."""
DENSITY = 0.3
"""The share of its inner edges that a grid shows. Cages may have no lines within them."""
USED = 0.6
"""The share of its inner lines, in each direction, that show somewhere. A table's columns are many cells wide."""
SPARSE, SOLID = 0.7, 2.0
"""Below that density, the lines must have this purity: the strokes of letters also fall on a mesh here and there."""
FEW_CELLS, PURE = 12, 1.0
"""So small a grid must be whole and this pure: rows of print pass for lines at a very large pitch."""
EXACTNESS = 0.7
REGULAR = 1.3
"""How much wider a row may be than the next."""
SQUARE = 1.3
"""How much longer than wide the cells of a grid may be, unless it is plainly right."""
PLAIN = 0.9
"""The completeness of a grid that is plainly right."""
PLAIN_IF_NEAT, NEAT, EVEN = 0.72, 0.95, 1.08
"""The same for a grid that is at least so exact, and no more uneven."""
LAYOUT = 1.5
"""No grid has another within so many of its cells."""


def is_grid(growth: Growth) -> bool:
    rows, cols = growth.shape
    if max(rows, cols) > MAX_GRID_SIDE:
        return False
    if rows == 1:
        drawn = all((lines.exact & lines.is_line).all() for lines in (growth.ruling.level, growth.ruling.upright))
        return cols >= FEWEST and drawn and growth.purity > SOLID
    if min(rows, cols) < FEWEST or not _is_full_enough(growth) or growth.density < DENSITY:
        return False
    if growth.used_lines < USED:
        return False
    if growth.density < SPARSE and growth.purity < SOLID:
        return False
    if rows * cols <= FEW_CELLS and (growth.fullness < 1 or growth.purity < PURE):
        return False
    height, width = sides_of(growth.mesh) / growth.shape
    if max(height / width, width / height) > SQUARE and growth.completeness < PLAIN:
        return False
    return growth.exactness >= EXACTNESS and _unevenness(growth.mesh) < REGULAR


def _is_full_enough(growth: Growth) -> bool:
    cells = growth.ruling.enclosed & ~growth.ruling.filled
    return growth.fullness >= FULLNESS or (
        cells.mean() >= ODD_FULLNESS and cells.sum() >= ODD_CELLS and growth.exactness > NEAT
    )


def is_plain(grid: Growth) -> bool:
    """So surely a whole grid that other seeds within it need not be tried. 3x3 may be the boxes of a larger one."""
    if min(grid.shape) <= FEWEST:
        return False
    neat = grid.exactness > NEAT and grid.fullness == 1 and _unevenness(grid.mesh) < EVEN
    return grid.completeness >= (PLAIN_IF_NEAT if neat else PLAIN)


def best(grids: list[Growth]) -> list[Growth]:
    """Of rivals, the one that explains the greatest length of line."""
    plain = [grid.mesh for grid in grids if is_plain(grid)]
    kept: list[Growth] = []
    for grid in sorted(grids, key=_merit, reverse=True):
        if not _is_layout(grid.mesh, plain) and all(overlap(grid.mesh, other.mesh) < RIVALS for other in kept):
            kept.append(grid)
    return kept


def _is_layout(mesh: Points, plain: list[Points]) -> bool:
    """Whether a whole grid stands in about one of its cells: the frames of a page of grids line up like a grid."""
    return any(sides_of(other).max() < LAYOUT * pitch_of(mesh) and overlap(mesh, other) > RIVALS for other in plain)


def _merit(grid: Growth) -> float:
    return grid.edge_count * pitch_of(grid.mesh) * math.sqrt(grid.density) * grid.fullness


def _unevenness(mesh: Points) -> float:
    """How much wider a row or column is than the next, at most."""
    widths = (np.linalg.norm(np.diff(mesh, axis=axis), axis=2).mean(axis=1 - axis) for axis in (0, 1))
    return math.exp(max(np.abs(np.diff(np.log(each))).max() for each in widths))
