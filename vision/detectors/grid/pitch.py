"""Mends a mesh that has grown two or three times too fine or too coarse."""

from __future__ import annotations

import numpy as np

from vision.detectors.grid.edges import quantile
from vision.detectors.grid.fit import places
from vision.detectors.grid.growth import Growth, grown
from vision.detectors.grid.pyramid import Pyramid
from vision.detectors.grid.verdict import FEWEST, is_grid
from vision.lattice import NEARLY_EVEN, Lattice, pitch_of
from vision.page import Points

PARTS = (2, 3)
LOOP_ENDS = 0.2
"""Lines of which a smaller share meets the frame, against that of the others, are no part of the ruling."""
MOST_CELLS, SMALLEST_PITCH = 24, 12
"""A finer mesh is tried up to so many cells a side, and down to so many pixels a cell."""
PART = 12
"""The pixels of a finer cell, as it is looked at."""
REACH = 2
"""A line and the paper beside it lie within so many of those pixels."""
USUAL, PALE = 0.45, 0.2
"""The quantiles of the cells that stand for the usual one, and for one with no heavy border along the pale line."""
FAINTEST, EVEN = 1.5, 2.5
"""A line's depth in grey levels, and the factor by which that may vary along it."""


def without_halving(pyramid: Pyramid, growth: Growth) -> Growth:
    parts = _excess(growth)
    coarser = grown(pyramid, growth.mesh[::parts, ::parts]) if parts > 1 else None
    return coarser if coarser is not None and is_grid(coarser) else growth


def with_pale_lines(pyramid: Pyramid, growth: Growth) -> Points:
    """The mesh, with the pale or dashed lines between heavy borders that made a regular mesh by themselves."""
    for parts in PARTS:
        rows, cols = (count * parts for count in growth.shape)
        fits = min(growth.shape) > 1 and max(rows, cols) <= MOST_CELLS
        if fits and pitch_of(growth.mesh) >= parts * SMALLEST_PITCH and _is_cut_by_lines(pyramid, growth, parts):
            return Lattice(growth.mesh).to_page(places(rows, cols) / parts)
    return growth.mesh


def _excess(growth: Growth) -> int:
    """How many times too fine a mesh is. A loop through the middles of cells halves it, but never meets the frame."""
    for parts in PARTS:
        if min(growth.shape) >= FEWEST * parts and not any(count % parts for count in growth.shape):
            ends = [side.upright.exact[0, 1:-1] for side in growth.ruling.sides()]
            main = np.s_[parts - 1 :: parts]
            between = np.concatenate([np.delete(end, main) for end in ends])
            if between.mean() < LOOP_ENDS * np.concatenate([end[main] for end in ends]).mean():
                return parts
    return 1


def _is_cut_by_lines(pyramid: Pyramid, growth: Growth, parts: int) -> bool:
    """Whether even lines cross the usual cell, and run up to the frame. Many cells show what none does alone."""
    cell = PART * parts
    flat = pyramid.flattened(growth.mesh, cell, NEARLY_EVEN).astype(np.float32) * (
        -1 if growth.gauging.light_lines else 1
    )
    for side in range(4):
        turned = np.rot90(flat, side)
        # Stretches of half a finer cell, clear of the lines that cross them: (row, stretch, col, pixel).
        cells = turned.reshape(-1, parts, PART, turned.shape[1] // cell, cell)[:, :, PART // 4 : -PART // 4].mean(
            axis=2
        )
        for middle in range(PART, cell, PART):
            around = cells[..., middle - REACH : middle + REACH]
            depths = np.minimum(around[..., 0], around[..., -1]) - around[..., 1:-1].min(axis=3)
            usual = [quantile(stretch, USUAL) for stretch in depths.swapaxes(0, 1)]
            deepest = max(quantile(stretch, PALE) for stretch in depths.swapaxes(0, 1))
            if min(*usual, quantile(depths[0, 0], USUAL)) < max(FAINTEST, deepest / EVEN):
                return False
    return True
