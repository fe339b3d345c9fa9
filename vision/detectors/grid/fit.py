"""A smooth mesh through sightings of a grid's lines."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detectors.grid.outlines import outline
from vision.lattice import extended, projected
from vision.page import Points

UNSEEN = 0.05
"""The weight that holds a line with no sightings to its even place."""

Floats = NDArray[np.float64]

SIGHTING_ERROR = 0.02
"""In cells, like all lengths here."""
OUTLIER = 0.05
"""Sightings that the mesh misses by more soon count for nothing."""
LINE_SHIFT = 0.03
"""How far a whole line may stand from its even place: thick lines take room."""
ALIGNED = 0.014
SLANT = 0.06
"""The slope beyond which that is not even tried."""
ALIGNED_STRAYS = (0.12, 3)
"""Lines follow the pixels if no more than a share of the sightings, and a few, lie further from such lines."""
BENDS = {2: (0.02, 1.0), 3: (0.004, 0.4), 4: (0.001, 0.25), 5: (0.0001, 0.1)}
"""For each degree of the warp: its likely size for a grid of 2x2, and the most for any grid."""
POWERS = np.array([(down, degree - down) for degree in range(max(BENDS) + 1) for down in range(degree + 1)])
CARRIED_BEND = 0.6
"""The share of a bend's last slope that is expected to go on beyond the mesh."""


class Sightings(NamedTuple):
    """Points on the lines of one direction."""

    points: Points
    """In page pixels."""
    lines: NDArray[np.intp]
    """The number of each point's line."""
    along: Floats
    """About where on that line it lies, in cells."""
    weights: Floats


def fitted(guess: Points, level: Sightings, upright: Sightings) -> Points:
    """A mesh of the guess's shape through points on its level and its upright lines."""
    if (ys := _aligned(guess, level, 1)) is not None and (xs := _aligned(guess.swapaxes(0, 1), upright, 0)) is not None:
        mesh = np.empty_like(guess)
        mesh[..., 0], mesh[..., 1] = xs, ys[:, None]
        return mesh
    return _bent(guess, level, upright)


def widened(mesh: Points, by: int) -> Points:
    """The mesh with more cells on every side, in the same perspective."""
    rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
    plane = projected(places(rows + 2 * by, cols + 2 * by) - by, _plane(mesh))
    bend = (mesh - plane[by:-by, by:-by]).astype(np.float32)
    held = cv2.copyMakeBorder(bend, by, by, by, by, cv2.BORDER_REPLICATE)
    return np.asarray(plane + held + CARRIED_BEND * (extended(bend, by) - held), np.float32)


def divided(mesh: Points, rows: int, cols: int) -> Points:
    """An even mesh between the same four corners."""
    scale = np.array([(mesh.shape[0] - 1) / rows, (mesh.shape[1] - 1) / cols])
    return projected(places(rows, cols) * scale, _plane(mesh)).astype(np.float32)


def places(rows: int, cols: int) -> Floats:
    """The y and x of every corner of a grid's cells."""
    return np.moveaxis(np.indices((rows + 1, cols + 1), np.float64), 0, 2)


def _plane(mesh: Points) -> Floats:
    """The homography from places to the page that agrees with the mesh at its corners."""
    rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
    corners = np.array([(0, 0), (0, cols), (rows, cols), (rows, 0)], np.float32)
    return np.asarray(cv2.getPerspectiveTransform(corners, outline(mesh)), np.float64)


def _aligned(guess: Points, seen: Sightings, coordinate: int) -> Floats | None:
    """The y, or x, of each line, if they follow the picture's pixels as on a rendered page or a screen."""
    first, last = guess[0, 0], guess[-1, 0]
    step = float(last[coordinate] - first[coordinate]) / (len(guess) - 1)
    slant = abs(guess[0, -1, coordinate] - first[coordinate]) / (guess.shape[1] - 1)
    if slant > SLANT * step or len(seen.lines) < 6 or seen.lines.min() == seen.lines.max():
        return None
    at, weights = seen.points[:, coordinate] / step, seen.weights
    for _ in range(3):
        middle, mean = weights @ seen.lines / weights.sum(), weights @ at / weights.sum()
        lines = seen.lines - middle
        slope = (weights * lines) @ at / ((weights * lines) @ lines)
        off = at - mean - slope * lines
        weights = seen.weights / (1 + (off / OUTLIER) ** 2) ** 2
    shifts = np.bincount(seen.lines, weights * off, len(guess)) / (
        np.bincount(seen.lines, weights, len(guess)) + UNSEEN
    )
    strays = np.count_nonzero(np.abs(off - shifts[seen.lines]) * np.sqrt(seen.weights) > ALIGNED)
    if strays > ALIGNED_STRAYS[0] * len(at) + min(ALIGNED_STRAYS[1], len(at) // 7):
        return None
    return np.asarray((mean + slope * (np.arange(len(guess)) - middle) + shifts) * step, np.float64)


def _bent(guess: Points, level: Sightings, upright: Sightings) -> Points:
    shape = np.array(guess.shape[:2]) - 1
    plane = _plane(guess)
    flatten = cv2.invert(plane)[1]
    half = shape / 2
    spread = np.ones(len(POWERS))
    for degree, (least, most) in BENDS.items():
        chosen = POWERS.sum(axis=1) == degree
        spread[chosen] = np.minimum(least * (half ** POWERS[chosen]).prod(axis=1), most)
    corners = places(*shape)
    corner_terms = _terms(corners.reshape(-1, 2) / half - 1)
    for axis, seen in enumerate((level, upright)):
        at = np.column_stack([seen.lines, seen.along] if axis == 0 else [seen.along, seen.lines])
        off = projected(seen.points, flatten)[:, axis] - seen.lines
        found, shift = _solved(_terms(at / half - 1), spread, seen, off, shape[axis] + 1)
        corners[..., axis] += (corner_terms @ found).reshape(shape + 1) + np.expand_dims(shift, 1 - axis)
    return projected(corners, plane).astype(np.float32)


def _terms(at: Floats) -> Floats:
    down, across = (np.vander(at[:, axis], max(BENDS) + 1, increasing=True) for axis in (0, 1))
    return np.asarray(down[:, POWERS[:, 0]] * across[:, POWERS[:, 1]], np.float64)


def _solved(terms: Floats, spread: Floats, seen: Sightings, off: Floats, lines: int) -> tuple[Floats, Floats]:
    """Robust ridge regression: the terms' factors, and each line's own shift."""
    design = np.hstack([terms, np.eye(lines)[seen.lines]])
    prior = np.diag((SIGHTING_ERROR / np.concatenate([spread, np.full(lines, LINE_SHIFT)])) ** 2)
    weights = seen.weights
    for _ in range(4):
        weighted = design.T * weights
        found = np.linalg.solve(weighted @ design + prior, weighted @ off)
        misses = np.abs(design @ found - off)
        if not misses.size or misses.max() < OUTLIER / 2:
            break
        weights = seen.weights / (1 + (misses / OUTLIER) ** 2) ** 2
    return found[: len(spread)], found[len(spread) :]
