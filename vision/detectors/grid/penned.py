"""A grid of dots that a solver has joined with a pen. The dots are still blacker, or thicker, than the line."""

from __future__ import annotations

from itertools import product

import cv2
import numpy as np

from vision.detectors.grid.points import point_grid, steps_at
from vision.detectors.grid.pyramid import on_page
from vision.detectors.grid.shapes import distances
from vision.lattice import Lattice, halved
from vision.page import Pixels, Points

MOST_PIXELS = 1_200_000
BLURS = (1.5, 2.5, 3.5)
"""About the radius of a dot, in pixels."""
WINDOW, PAPER = 13, 31
"""A dot is the darkest spot within so many pixels square, and has paper within so many."""
DEPTHS = (0.85, 0.75, 0.65, 0.55)
"""The shares of the darkest spots' depth from which a spot is tried as a dot."""
FAINTEST = 0.25
"""The least share of the paper's light that those take away."""
FEWEST, MOST, SEEDS = 25, 1500, 30
FULLNESS, EXPLAINED = 0.9, 0.6
"""The share of its dots that a grid shows, and the share of the spots that are its dots."""
STRETCH = 1.3


def dots_under_pen(image: Pixels) -> list[Lattice]:
    """The one such grid of a picture, if it has one."""
    blue, green, red = cv2.split(image)
    grey, level = np.asarray(cv2.max(cv2.max(blue, green), red), np.uint8), 0
    while grey.size > MOST_PIXELS and min(grey.shape) > 1:
        grey, level = halved(grey), level + 1
    spots = [_spots(grey, blur) for blur in BLURS]
    for (points, depths), share in product(spots, DEPTHS):
        if len(depths) >= FEWEST and (darkest := np.sort(depths)[-FEWEST // 2]) > FAINTEST:
            mesh = _mesh_of(points[depths > share * darkest])
            if mesh is not None:
                return [Lattice(on_page(mesh, level), "dots")]
    return []


def _spots(grey: Pixels, blur: float) -> tuple[Points, Points]:
    """Where the picture is darkest, and the share of the light that is lost there."""
    soft = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), blur)
    paper = cv2.morphologyEx(soft, cv2.MORPH_CLOSE, np.ones((PAPER, PAPER), np.uint8))
    depth = np.asarray(1 - soft / (paper + 1), np.float32)
    ys, xs = np.nonzero((depth == cv2.dilate(depth, np.ones((WINDOW, WINDOW), np.uint8))) & (depth > FAINTEST / 2))
    return np.column_stack([xs, ys]).astype(np.float32), np.asarray(depth[ys, xs], np.float32)


def _mesh_of(points: Points) -> Points | None:
    if not FEWEST <= len(points) <= MOST:
        return None
    for seed in np.argsort(distances(points, np.median(points, axis=0, keepdims=True))[:, 0])[:SEEDS].tolist():
        if (steps := steps_at(points, seed, STRETCH)) is not None:
            grid = point_grid(points, seed, steps)
            is_whole = grid.fullness >= FULLNESS and min(grid.index.shape) ** 2 >= FEWEST and grid.strays < 2
            if is_whole and len(grid.members) >= EXPLAINED * len(points):
                return grid.smooth()
    return None
