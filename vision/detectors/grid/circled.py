"""Grids with circles on their points, as in Creek and Fireflies. Only the middle of each edge is sure to show."""

from __future__ import annotations

import numpy as np

from puzzles.limits import MAX_GRID_SIDE
from vision.detectors.grid.edges import Mask
from vision.detectors.grid.fit import widened
from vision.detectors.grid.points import middles
from vision.detectors.grid.pyramid import Pyramid
from vision.page import Points

CELL = 16
FAINTEST = 5
"""The depth of a line, in grey levels."""
RULED = 0.8
"""The share of the edges that show: in a ruled grid, and in a further row of it."""


def is_ruled(pyramid: Pyramid, mesh: Points) -> bool:
    return all(lines.mean() > RULED for lines in _showing(pyramid, mesh))


def with_outer_rows(pyramid: Pyramid, mesh: Points) -> Points:
    """The mesh with the rows that were not enclosed, as circles break their outline."""
    while max(mesh.shape) <= MAX_GRID_SIDE:
        wider = widened(mesh, 1)
        level, upright = _showing(pyramid, wider)
        top, bottom, left, right = (
            int(min(outer[end, 1:-1].mean(), crossing[1:-1, end].mean()) >= RULED)
            for outer, crossing in ((level, upright), (upright, level))
            for end in (0, -1)
        )
        if not top + bottom + left + right:
            break
        mesh = np.ascontiguousarray(wider[1 - top : len(wider) - 1 + bottom, 1 - left : wider.shape[1] - 1 + right])
    return mesh


def _showing(pyramid: Pyramid, mesh: Points) -> list[Mask]:
    """For the level edges and the upright ones, each as (line, cell along it): whether a line crosses its middle."""
    flat = pyramid.flattened(middles(widened(mesh, 1)), CELL).astype(np.float32)
    found = []
    for each in (flat, flat.T):
        edges = each[:, CELL // 2 : -CELL // 2].reshape(len(each) // CELL, CELL, -1, CELL)
        across = edges[:, CELL // 4 : -CELL // 4, :, CELL // 2 - 2 : CELL // 2 + 2].mean(axis=3)
        found.append(np.minimum(across[:, 0], across[:, -1]) - across.min(axis=1) > FAINTEST)
    return found
