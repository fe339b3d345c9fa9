"""Lattices of points: dots, and the middles of boxes or letters."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from vision.detectors.grid.fit import Sightings, fitted, places, widened
from vision.page import Points

NEAR = 0.2
"""How far a point may lie from its expected place, as a share of the step to it."""
FILLED = 0.5
"""The share of an outer row that must be there."""
SQUARE = 0.35
"""The greatest cosine between the two directions."""
ADAPTING = 0.4
"""The share of each miss by which the steps change."""


@dataclass(frozen=True)
class PointGrid:
    index: NDArray[np.intp]
    """Which point stands at each row and column; -1 for none."""
    points: Points
    strays: int = 0
    """The points that were in step with it, but in outer rows that were mostly empty."""

    @property
    def members(self) -> NDArray[np.intp]:
        return self.index[self.index >= 0]

    @property
    def fullness(self) -> float:
        return float((self.index >= 0).mean())

    @property
    def is_ring(self) -> bool:
        """Whether the outer rows and columns are whole, whatever is missing within them."""
        return bool((self.index[[0, -1]] >= 0).all() and (self.index[:, [0, -1]] >= 0).all())

    def smooth(self) -> Points:
        """A point for every row and column, on smooth lines. Needs two rows and two columns."""
        rows, cols = np.nonzero(self.index >= 0)
        points = self.points[self.members]
        plane = np.linalg.lstsq(np.column_stack([rows, cols, np.ones(len(rows))]), points, rcond=None)[0]
        mesh = np.asarray(places(len(self.index) - 1, self.index.shape[1] - 1) @ plane[:2] + plane[2], np.float32)
        ones = np.ones(len(rows))
        for _ in range(2):
            mesh = fitted(mesh, Sightings(points, rows, cols * ones, ones), Sightings(points, cols, rows * ones, ones))
        return mesh

    def mesh_around(self) -> Points:
        """The mesh of the cells in whose middles the points stand."""
        if len(self.index) > 1:
            return middles(widened(self.smooth(), 1))
        step, start = np.polyfit(np.flatnonzero(self.index[0] >= 0), self.points[self.members], 1)
        return middles(start + (places(2, self.index.shape[1] + 1) - 1) @ np.array([(-step[1], step[0]), step]))


def middles(mesh: Points) -> Points:
    """Of a mesh's cells."""
    return np.asarray((mesh[:-1, :-1] + mesh[1:, :-1] + mesh[:-1, 1:] + mesh[1:, 1:]) / 4, np.float32)


def steps_at(points: Points, seed: int, stretch: float) -> Points | None:
    """The steps across and down to a point's nearest neighbours, the longer at most `stretch` times the other."""
    offsets = points - points[seed]
    lengths = np.hypot(*offsets.T)
    order = [other for other in np.argsort(lengths)[:9] if lengths[other] > 0]
    if len(order) < 3:
        return None
    first = order[0]
    for other in order[1:]:
        if lengths[other] > stretch * lengths[first]:
            break
        if abs(offsets[other] @ offsets[first]) < SQUARE * lengths[other] * lengths[first]:
            steps = offsets[[first, other]]
            across, down = steps[np.argsort(-np.abs(steps[:, 0]) / lengths[[first, other]])]
            return np.array([across * np.sign(across[0]), down * np.sign(down[1])], np.float32)
    return None


def point_grid(points: Points, seed: int, steps: Points) -> PointGrid:
    """All that can be reached from the seed by steps across and down, which adapt to perspective on the way."""
    spots = points[:, 0] + 1j * points[:, 1]
    found = {(0, 0): seed}
    taken = {seed}
    queue = deque([(0, 0, complex(*steps[0]), complex(*steps[1]))])
    while queue:
        row, col, across, down = queue.popleft()
        here = spots[found[row, col]]
        for rows, cols in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            if (row + rows, col + cols) in found:
                continue
            step = rows * down + cols * across
            misses = np.abs(spots - (here + step))
            nearest = int(misses.argmin())
            if misses[nearest] < NEAR * abs(step) and nearest not in taken:
                found[row + rows, col + cols] = nearest
                taken.add(nearest)
                change = (spots[nearest] - here - step) * ADAPTING
                queue.append((row + rows, col + cols, across + cols * change, down + rows * change))
    at = np.array(list(found))
    at -= at.min(axis=0)
    index = np.full(at.max(axis=0) + 1, -1, np.intp)
    index[at[:, 0], at[:, 1]] = list(found.values())
    index = _trimmed(index)
    return PointGrid(index, points, len(found) - int(np.count_nonzero(index >= 0)))


def _trimmed(index: NDArray[np.intp]) -> NDArray[np.intp]:
    while min(index.shape) > 1:
        there = index >= 0
        shares = [there[0].mean(), there[-1].mean(), there[:, 0].mean(), there[:, -1].mean()]
        if min(shares) > FILLED:
            break
        index = (index[1:], index[:-1], index[:, 1:], index[:, :-1])[int(np.argmin(shares))]
    return index
