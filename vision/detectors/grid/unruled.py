"""A grid that draws few of its lines or none, in a picture that holds nothing else.

Solutions are often printed so: only black cells, borders or a loop. What straight edges there are still lie on the
lines of the cells, which gives their pitch. The grid reaches as far as the ink does.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.lattice import Lattice, flattened
from vision.page import Pixels, Points

Floats = NDArray[np.float64]

STEEP = 50
"""The grey levels, across two pixels, of an edge."""
SMALLEST_PITCH = 13
FEWEST = 4
"""Cells along a side, and lines of each direction on which edges lie."""
PITCH_STEP, SQUARE = 1.003, 1.04
"""The factor between the pitches that are tried, and that between a cell's height and width."""
STRAIGHT = 0.65
"""An edge is straight if it runs for this share of a cell."""
IN_STEP = 0.7
"""How nearly the straight edges must keep step with the pitch, from 0 to 1."""
MIDDLE = 0.3
"""A row belongs to the grid if it has upright edges of any length within this share of a cell from its middle."""
FEW_EDGES = 0.12
"""The share of the usual row's edges that it needs."""
CELL = 12
DARK = 60
"""Grey levels below the paper."""
MOST_DRAWN = 0.92
"""The share of the corners that are inked in a grid of dots; the same for a frame, a black cell and marked cells."""
SHADED = 0.1
"""With this share of black cells, inked corners and outlines tell nothing."""
WIDEN = np.ones((5, 5), np.uint8)


class _Comb(NamedTuple):
    """Evenly spaced lines."""

    pitch: float
    start: float


def unruled_lattice(grey: Pixels) -> Lattice | None:
    """Its lines must follow the picture's pixels."""
    if min(grey.shape) < FEWEST * SMALLEST_PITCH:
        return None
    level, upright = _edges(grey), _edges(np.ascontiguousarray(grey.T))
    pitches = SMALLEST_PITCH * PITCH_STEP ** np.arange(math.log(min(grey.shape) / FEWEST / SMALLEST_PITCH, PITCH_STEP))
    down, across = (_beats(_runs(edges), pitches) for edges in (level, upright))
    fitting = np.flatnonzero(np.minimum(np.abs(down), np.abs(across)) > IN_STEP)
    if not len(fitting):
        return None
    # Half the pitch keeps step too, so the largest counts.
    near = np.abs(np.log(pitches / pitches[fitting[-1]])) < math.log(SQUARE) * 2
    combs = [_comb(beats[near], pitches[near]) for beats in (down, across)]
    if max(comb.pitch for comb in combs) > SQUARE * min(comb.pitch for comb in combs):
        return None
    ys, xs = _lines(combs[0], level, upright), _lines(combs[1], upright, level)
    if min(len(ys), len(xs)) <= FEWEST:
        return None
    return _of_its_kind(grey, np.dstack(np.meshgrid(xs, ys)).astype(np.float32))


def _edges(grey: Pixels) -> NDArray[np.bool_]:
    """Where the grey changes steeply down the picture."""
    return np.asarray(np.abs(cv2.Sobel(grey, cv2.CV_16S, 0, 1, ksize=1)) > STEEP)


def _runs(edges: NDArray[np.bool_]) -> Floats:
    """The y and the length of each level run of edge pixels that may be straight."""
    changes = np.flatnonzero(np.diff(np.pad(edges, ((0, 0), (1, 1))).ravel()))
    ys, lengths = changes[::2] // (edges.shape[1] + 2), changes[1::2] - changes[::2]
    return np.array([ys, lengths], np.float64)[:, lengths >= STRAIGHT * SMALLEST_PITCH]


def _beats(runs: Floats, pitches: Floats) -> NDArray[np.complex128]:
    """For each pitch, the mean phase of the straight edges: its size tells how well they agree."""
    ys, lengths = runs
    weights = np.where(lengths >= STRAIGHT * pitches[:, None], lengths, 0)
    phases = np.exp(2j * np.pi * ys / pitches[:, None])
    return np.asarray((weights * phases).sum(axis=1) / np.maximum(weights.sum(axis=1), 2 * FEWEST * pitches))


def _comb(beats: NDArray[np.complex128], pitches: Floats) -> _Comb:
    best = np.abs(beats).argmax()
    return _Comb(float(pitches[best]), float(np.angle(beats[best]) / (2 * np.pi) % 1 - 1) * pitches[best])


def _lines(comb: _Comb, level: NDArray[np.bool_], upright: NDArray[np.bool_]) -> Floats:
    """The y of the lines from the first inked row to the last. `upright` is transposed. Empty if too few are drawn."""
    lines = np.arange(comb.start, len(level) + comb.pitch, comb.pitch)
    ys, lengths = _runs(level)
    drawn = np.unique(np.rint((ys[lengths >= STRAIGHT * comb.pitch] - comb.start) / comb.pitch))
    rows, offsets = np.divmod((np.arange(len(level)) - comb.start) / comb.pitch, 1)
    edges = np.bincount(rows.astype(int), upright.sum(axis=0) * (np.abs(offsets - 0.5) < MIDDLE / 2))
    inked = np.flatnonzero(edges > FEW_EDGES * np.median(edges))
    return lines[inked[0] : inked[-1] + 2] if len(drawn) >= FEWEST and len(inked) else lines[:0]


def _of_its_kind(grey: Pixels, mesh: Points) -> Lattice | None:
    """None unless a frame, dots or a mark in most cells show where it ends: a bank of shapes keeps step too."""
    level = int(grey.max()) - DARK
    thin, wide = (flattened(each, mesh, CELL) < level for each in (grey, np.asarray(cv2.erode(grey, WIDEN), np.uint8)))
    cells = (len(mesh) - 1, CELL, -1, CELL)
    is_shaded = (thin.reshape(cells).mean(axis=(1, 3)) > MOST_DRAWN).mean() > SHADED
    if not is_shaded and min(rim.mean() for rim in (wide[0], wide[-1], wide[:, 0], wide[:, -1])) > MOST_DRAWN:
        return Lattice(mesh)
    if not is_shaded and wide[::CELL, ::CELL].mean() > MOST_DRAWN:
        return Lattice(mesh, "dots")
    marked = wide.reshape(cells)[:, CELL // 4 : -CELL // 4, :, CELL // 4 : -CELL // 4].any(axis=(1, 3))
    return Lattice(mesh, "bare") if marked.mean() > MOST_DRAWN else None
