"""A page in grey at every halving of its size, so that each step works at the smallest scale that does."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from vision.lattice import EXACTLY_EVEN, flattened, halved, pitch_of
from vision.page import Pixels, Points

SMALLEST_SIDE = 24
SEARCH_PIXELS = 1_800_000
"""Seeds are first sought in a level that is no larger."""
OVERSAMPLING = 1.4
"""The most pixels of a level to one flattened pixel. Beyond it, hairlines fall between the samples."""
LOOK_EFFORT = 150_000


class Pyramid:
    def __init__(self, grey: Pixels) -> None:
        self.levels = [grey]
        self.effort = 0
        """The pixels that have been sampled, with an allowance for each look. Time goes by it."""
        while min(grey.shape) >= 2 * SMALLEST_SIDE:
            grey = halved(grey)
            self.levels.append(grey)

    @property
    def search_level(self) -> int:
        return min(sum(level.size > SEARCH_PIXELS for level in self.levels), len(self.levels) - 1)

    def flattened(self, mesh: Points, cell: int, even: float = EXACTLY_EVEN) -> Pixels:
        """What the mesh covers, at an even number of pixels a cell."""
        self.effort += LOOK_EFFORT + mesh.shape[0] * mesh.shape[1] * cell**2
        level = math.ceil(math.log2(max(pitch_of(mesh) / (cell * OVERSAMPLING), 1)))
        level = min(level, len(self.levels) - 1)
        return flattened(self.levels[level], (mesh + 0.5) / 2**level - 0.5, cell, even)

    def depth(self, points: Points) -> Points:
        """How far within the picture each point lies, in pixels; negative outside it."""
        height, width = self.levels[0].shape
        x, y = points[..., 0] + 0.5, points[..., 1] + 0.5
        return np.asarray(np.minimum(np.minimum(x, width - x), np.minimum(y, height - y)), np.float32)


def on_page(points: NDArray[np.generic], level: int) -> Points:
    """Page pixels for pixels of a level."""
    return np.asarray((points.astype(np.float32) + 0.5) * 2**level - 0.5, np.float32)
