"""The solution beside a grid of dots. Its loop swallows most of the dots, so it is sought by the puzzle's own shape."""

from __future__ import annotations

import cv2
import numpy as np

from vision.detectors.grid.edges import quantile
from vision.detectors.grid.fit import places
from vision.detectors.grid.outlines import RIVALS, area, overlap
from vision.detectors.grid.pyramid import Pyramid
from vision.lattice import Lattice, extended

CELL = 16
MOST_CELLS = 12
"""Along a side. Larger grids are not printed beside their solutions."""
REACH, GAP = 1.3, 5
"""How far from the puzzle its solution may end: in its own sides, and cells more."""
DARK = 0.55
"""A corner is inked if it has this share of the depth of the puzzle's dots."""
INKED = 0.96
"""The share of its corners that a solution has inked."""
PART = 0.95
"""A lattice with less than this share of its area may be a part of it."""
CLEAR = 0.35
"""The most that it has inked of the places a quarter of a cell from them, diagonally."""


def with_twins(pyramid: Pyramid, found: list[Lattice]) -> list[Lattice]:
    """A twin takes the place of the smaller lattices that parts of it have made."""
    for dots in sorted((each for each in found if each.kind == "dots"), key=lambda each: -each.mesh.size):
        alike = [other for other in found if other.kind == "dots" and other.grid == dots.grid]
        if alike == [dots] and max(dots.mesh.shape) <= MOST_CELLS + 1 and (twin := _twin_of(pyramid, dots, found)):
            found = [*(other for other in found if overlap(other.mesh, twin.mesh) < RIVALS), twin]
    return found


def _twin_of(pyramid: Pyramid, dots: Lattice, found: list[Lattice]) -> Lattice | None:
    rows, cols = dots.grid.rows, dots.grid.cols
    by = round(REACH * max(rows, cols)) + GAP
    around = Lattice(extended(dots.mesh, by))
    flat = cv2.blur(pyramid.flattened(around.mesh, CELL), (2, 2))
    depth = cv2.morphologyEx(flat, cv2.MORPH_BLACKHAT, np.ones((CELL // 2 - 1, CELL // 2 - 1), np.uint8))
    depth = cv2.dilate(depth, np.ones((2, 2), np.uint8))
    own = depth[by * CELL :: CELL, by * CELL :: CELL][: rows + 1, : cols + 1].astype(np.float32)
    inked = (depth > DARK * quantile(own, 0.5)).astype(np.float32)
    height, width = len(inked) - rows * CELL, inked.shape[1] - cols * CELL
    columns = np.mean([inked[row * CELL :][:height] for row in range(rows + 1)], axis=0)
    shares = np.mean([columns[:, col * CELL :][:, :width] for col in range(cols + 1)], axis=0)
    quarter = CELL // 4
    fits = (shares[:-quarter, :-quarter] >= INKED) & (shares[quarter:, quarter:] <= CLEAR)
    _, _, _, corners = cv2.connectedComponentsWithStats(fits.astype(np.uint8))
    taken = [other.mesh for other in found if area(other.mesh) > PART * area(dots.mesh)]
    for x, y in corners[1:] / CELL:
        twin = Lattice(around.to_page(places(rows, cols) + np.array([y, x])), "dots")
        if pyramid.depth(twin.mesh).min() > 0 and all(overlap(twin.mesh, other) < RIVALS for other in taken):
            return twin
    return None
