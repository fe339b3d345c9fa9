"""The quadrilateral that a mesh covers."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.page import Points

RIVALS = 0.3
"""Two meshes that overlap by more cannot both be grids."""


def outline(mesh: Points) -> Points:
    """The four corners, clockwise from the first."""
    return np.array([mesh[0, 0], mesh[0, -1], mesh[-1, -1], mesh[-1, 0]], np.float32)


def sides_of(mesh: Points) -> Points:
    """Its mean height and width."""
    corners = outline(mesh)
    lengths = np.hypot(*(corners - corners[[3, 0, 1, 2]]).T)
    return np.asarray((lengths[:2] + lengths[2:]) / 2, np.float32)


def area(mesh: Points) -> float:
    return float(cv2.contourArea(outline(mesh)))


def overlap(first: Points, second: Points) -> float:
    """The share of the smaller mesh that lies in the other."""
    return float(cv2.intersectConvexConvex(outline(first), outline(second))[0]) / max(min(area(first), area(second)), 1)


def within(mesh: Points, points: Points) -> NDArray[np.bool_]:
    corners = outline(mesh)
    sides, offsets = corners[[1, 2, 3, 0]] - corners, points[:, None] - corners
    return np.asarray((sides[:, 0] * offsets[..., 1] >= sides[:, 1] * offsets[..., 0]).all(axis=1))
