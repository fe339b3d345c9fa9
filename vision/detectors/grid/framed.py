"""A whole mesh guessed at once, from an outline and the holes in it. Growing it from one cell takes several looks."""

from __future__ import annotations

from itertools import takewhile
from typing import NamedTuple

import cv2
import numpy as np

from puzzles.limits import MAX_GRID_SIDE
from vision.detectors.grid.fit import Floats, places
from vision.detectors.grid.outlines import outline, sides_of
from vision.detectors.grid.shapes import Seeds, alike
from vision.detectors.grid.verdict import FEWEST
from vision.lattice import projected
from vision.page import Points

CENTRED, MOST_CENTRED = 0.17, 0.85
"""How far a hole may lie from the middle of a cell, in cells, and the share of the holes that must."""
HOLED = 0.25
"""The share of the cells that must have given a hole."""
FLAT = 0.02
"""Holes that miss an even mesh by less on average, in cells, show no perspective."""
SQUARE = np.array([(0, 0), (0, 1), (1, 1), (1, 0)], np.float32)


class _Filling(NamedTuple):
    """The cells of an outline, with the holes that lie in them and the y and x of those cells' middles."""

    rows: int
    cols: int
    holes: Points
    middles: Floats


def framed_mesh(shapes: Seeds, seed: int, cell: Points) -> Points | None:
    """The mesh that fills an outline around a hole with cells like its own, and that most other holes agree with."""
    peers = shapes.centres[alike(shapes.sides[seed, None], shapes.sides)[0]]
    sides, (x, y) = sides_of(cell), shapes.holes[seed].centre
    fits: list[_Filling] = []
    for frame in takewhile(lambda frame: frame.side >= FEWEST * shapes.sides[seed], shapes.frames):
        if frame.holds(x, y) and frame.quad is not None:
            rows, cols = np.rint(sides_of(frame.quad) / sides).astype(int).tolist()
            if min(rows, cols) > FEWEST and max(rows, cols) <= MAX_GRID_SIDE:
                fits += filter(None, [_placed(peers, frame.quad, rows, cols)])
    return _through(max(fits, key=lambda fit: (len(fit.holes), -fit.rows * fit.cols))) if fits else None


def _placed(holes: Points, frame: Points, rows: int, cols: int) -> _Filling | None:
    at = projected(holes, cv2.getPerspectiveTransform(outline(frame), SQUARE)) * (rows, cols)
    inside = ((at > 0) & (at < (rows, cols))).all(axis=1)
    centred = inside & (np.abs(at % 1 - 0.5).max(axis=1) < CENTRED)
    if np.count_nonzero(centred) < max(MOST_CENTRED * np.count_nonzero(inside), HOLED * rows * cols):
        return None
    middles = np.floor(at[centred]) + 0.5
    return _Filling(rows, cols, holes[centred], middles) if np.ptp(middles, axis=0).min() >= 2 else None


def _through(filling: _Filling) -> Points | None:
    """A frame has a width of its own, so the mesh is fitted to the holes."""
    rows, cols, holes, middles = filling
    terms = np.column_stack([middles, np.ones(len(middles))])
    affine = np.linalg.lstsq(terms, holes, rcond=None)[0]
    plane = np.vstack([affine.T, (0, 0, 1)])
    if np.abs(terms @ affine - holes).mean() > FLAT * np.hypot(*affine[0]):
        plane = cv2.findHomography(middles, holes)[0]
    return None if plane is None else projected(places(rows, cols), plane).astype(np.float32)
