"""Grids whose outside clues have ruled cells of their own."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from puzzles.grid import Cell, Grid
from vision.lattice import Lattice

RING_SHARE = 0.3
"""The least share of the cells around the puzzle that hold a clue."""
INNER_SHARE = 0.35
"""The puzzle's own cells hold at most this share as many clues, cell for cell."""
MIN_SIDE = 3
_RINGS = ((1, 1, 1, 1), (1, 0, 1, 0), (0, 1, 0, 1), (1, 0, 0, 1), (0, 1, 1, 0))
"""Which of the top, bottom, left and right lines are cells for clues."""


def inner_lattices(lattice: Lattice, labelled: Collection[Cell]) -> list[Lattice]:
    """What is left without a ring of clue cells, or without a row and a column of them, if the labels lie so."""
    grid = lattice.grid
    found = []
    for top, bottom, left, right in _RINGS:
        rows, cols = range(top, grid.rows - bottom), range(left, grid.cols - right)
        if min(len(rows), len(cols)) < MIN_SIDE:
            continue
        inner = Grid(len(rows), len(cols))
        places = [(r in rows) + (c in cols) for r, c in labelled]
        around = places.count(1) / (inner.cols * (top + bottom) + inner.rows * (left + right))
        if 0 not in places and around >= RING_SHARE and places.count(2) <= INNER_SHARE * around * len(inner.cells):
            found.append(replace(lattice, mesh=lattice.mesh[top : rows.stop + 1, left : cols.stop + 1]))
    return found
