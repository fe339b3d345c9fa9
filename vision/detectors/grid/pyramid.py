"""A page in grey at every halving of its size, so that each step works at the smallest scale that does."""

from __future__ import annotations

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.lattice import pixel_map
from vision.page import Pixels, Points

SMALLEST_SIDE = 24
OVERSAMPLING = 1.4
"""The most pixels of a level to one flattened pixel. Beyond it, hairlines fall between the samples."""


class Pyramid:
    def __init__(self, grey: Pixels) -> None:
        self.levels = [grey]
        while min(grey.shape) >= 2 * SMALLEST_SIDE:
            even = grey[: grey.shape[0] // 2 * 2, : grey.shape[1] // 2 * 2]
            grey = np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8)
            self.levels.append(grey)

    def flattened(self, mesh: Points, cell: int) -> Pixels:
        """What the mesh covers, at an even number of pixels a cell."""
        level = math.ceil(math.log2(max(pitch_of(mesh) / (cell * OVERSAMPLING), 1)))
        level = min(level, len(self.levels) - 1)
        where = pixel_map((mesh + 0.5) / 2**level - 0.5, cell)
        flat = cv2.remap(self.levels[level], where, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)  # type: ignore[call-overload]
        return np.asarray(flat, np.uint8)

    def depth(self, points: Points) -> Points:
        """How far within the picture each point lies, in pixels; negative outside it."""
        height, width = self.levels[0].shape
        x, y = points[..., 0] + 0.5, points[..., 1] + 0.5
        return np.asarray(np.minimum(np.minimum(x, width - x), np.minimum(y, height - y)), np.float32)


def on_page(points: NDArray[np.generic], level: int) -> Points:
    """Page pixels for pixels of a level."""
    return np.asarray((points.astype(np.float32) + 0.5) * 2**level - 0.5, np.float32)


def pitch_of(mesh: Points) -> float:
    """The side of a cell, judged by the diagonals alone."""
    diagonals = math.dist(mesh[0, 0], mesh[-1, -1]) + math.dist(mesh[0, -1], mesh[-1, 0])
    return diagonals / 2 / math.hypot(mesh.shape[0] - 1, mesh.shape[1] - 1)


def outline(mesh: Points) -> Points:
    """The four corners, clockwise from the first."""
    return np.array([mesh[0, 0], mesh[0, -1], mesh[-1, -1], mesh[-1, 0]], np.float32)


def area(mesh: Points) -> float:
    return float(cv2.contourArea(outline(mesh)))


def overlap(first: Points, second: Points) -> float:
    """The share of the smaller mesh that lies in the other."""
    return float(cv2.intersectConvexConvex(outline(first), outline(second))[0]) / max(min(area(first), area(second)), 1)


def within(mesh: Points, points: Points) -> np.typing.NDArray[np.bool_]:
    corners = outline(mesh)
    sides, offsets = corners[[1, 2, 3, 0]] - corners, points[:, None] - corners
    return np.asarray((sides[:, 0] * offsets[..., 1] >= sides[:, 1] * offsets[..., 0]).all(axis=1))
