"""Finds a sheet of paper that lies in a photo, and the homography that lays it flat."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.page import Pixels, Points
from vision.straighten.shade import shrunk

SAMPLE_SIDE = 400
PRINT_REACH = 9
"""Print up to this wide on the small copy is closed over."""
EDGE = 0.12
"""The step in the logarithm of a colour, across three pixels, at the paper's edge."""
COVER = (0.25, 0.97)
"""The share of the picture that a sheet takes up."""
SQUARENESS = 0.94
"""How much of its four-cornered outline a sheet fills."""
CORNER_ANGLE = 0.5
"""The greatest cosine of a corner."""
PAPER_SHAPE = (1.15, 1.65)
"""Long side over short side."""

_LOGS = np.log(np.arange(256, dtype=np.float32) + 16)


def find_paper(image: Pixels) -> Points | None:
    """The corners, clockwise from the top left, or None if no whole sheet stands out from its ground."""
    small, factor = shrunk(image, SAMPLE_SIDE)
    blank = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((PRINT_REACH, PRINT_REACH), np.uint8))
    steps = cv2.morphologyEx(cv2.LUT(blank, _LOGS), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    count, parts = cv2.connectedComponents(cv2.inRange(steps, np.zeros(3), np.full(3, EDGE)), connectivity=4)
    height, width = parts.shape
    middle = np.bincount(parts[height // 4 : -height // 4, width // 4 : -width // 4].ravel(), minlength=count)
    if count < 2 or not middle[1:].any():
        return None
    paper = cv2.dilate((parts == 1 + middle[1:].argmax()).astype(np.uint8), np.ones((3, 3), np.uint8))
    outline = max(cv2.findContours(paper, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=cv2.contourArea)
    hull = cv2.convexHull(outline, clockwise=False)
    if len(hull) < 4:
        return None
    corners = cv2.approxPolyN(hull.astype(np.float32), 4, ensure_convex=True).reshape(-1, 2).astype(np.float32)
    area = cv2.contourArea(corners)
    if len(corners) != 4 or not COVER[0] < area / paper.size < COVER[1] or cv2.contourArea(hull) < SQUARENESS * area:
        return None
    offsets = corners - corners.mean(axis=0)
    corners = corners[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
    sides = np.roll(corners, -1, axis=0) - corners
    sides /= np.linalg.norm(sides, axis=1, keepdims=True)
    if np.abs((sides * np.roll(sides, 1, axis=0)).sum(axis=1)).max() > CORNER_ANGLE:
        return None
    size = _flat_size(corners)
    return (
        np.asarray((corners + 0.5) * factor, np.float32)
        if PAPER_SHAPE[0] < max(size) / min(size) < PAPER_SHAPE[1]
        else None
    )


def flattening(corners: Points) -> tuple[NDArray[np.float64], tuple[int, int]]:
    """The homography that takes the corners to an upright rectangle, and its width and height."""
    width, height = _flat_size(corners)
    flat = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    return np.asarray(cv2.getPerspectiveTransform(corners, flat), np.float64), (round(width), round(height))


def _flat_size(corners: Points) -> tuple[float, float]:
    top, right, bottom, left = np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1).tolist()
    return (top + bottom) / 2, (left + right) / 2
