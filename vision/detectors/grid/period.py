"""How many cells a frame holds, told by the period of the lines in it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detectors.grid.edges import Mask
from vision.detectors.grid.fit import divided
from vision.detectors.grid.pyramid import Pyramid
from vision.page import Pixels, Points

SIDE = 320
"""The pixels across a flattened frame."""
SMALLEST_PITCH = 9
"""In page pixels."""
MOST_CELLS = 30
COUNTS = np.arange(3, MOST_CELLS + 1)
SQUARE = 1.15
"""How much longer than wide a cell may be."""
REACH = 0.07
"""How far a line may lie from its even place, in cells."""
CHOICES = 2
CLEAR, RIVAL = 0.12, 0.6
"""The least score of a choice: as such, and as a share of the best."""


def divisions(pyramid: Pyramid, frame: Points) -> Iterator[Points]:
    """The likeliest meshes between four corners."""
    width = (math.dist(frame[0, 0], frame[0, -1]) + math.dist(frame[-1, 0], frame[-1, -1])) / 2
    height = (math.dist(frame[0, 0], frame[-1, 0]) + math.dist(frame[0, -1], frame[-1, -1])) / 2
    if max(width, height) > 3 * min(width, height):
        return
    flat = pyramid.flattened(divided(frame, 8, 8), SIDE // 8)
    down, across = _scores(flat), _scores(np.asarray(cv2.transpose(flat), np.uint8))
    tall, wide = height / COUNTS[:, None], width / COUNTS
    scores = np.minimum(down[:, None], across)
    scores[(tall > SQUARE * wide) | (wide > SQUARE * tall) | (np.minimum(tall, wide) < SMALLEST_PITCH)] = 0
    best = np.argsort(-scores, axis=None)[:CHOICES]
    least = max(CLEAR, RIVAL * scores.max())
    for rows, cols in zip(*np.unravel_index(best, scores.shape), strict=True):
        if scores[rows, cols] > least:
            yield divided(frame, COUNTS[rows], COUNTS[cols])


def _scores(flat: Pixels) -> NDArray[np.float64]:
    """For 3 rows and more: how much more of straight level edges lies on their lines than between them."""
    slope = cv2.blur(cv2.Sobel(flat, cv2.CV_32F, 0, 1, ksize=1), (SIDE // 16, 1))[:, SIDE // 16 : -SIDE // 16 : 4]
    profile = np.sqrt(np.abs(slope)).mean(axis=1)
    lines, between, is_line, is_between = _combs()
    reach = np.maximum(np.rint(REACH * SIDE / COUNTS), 2).astype(int)
    widths, which = np.unique(reach, return_inverse=True)
    peaks = np.array([cv2.dilate(profile[:, None], np.ones((2 * width + 1, 1), np.uint8))[:, 0] for width in widths])
    on_lines = np.where(is_line, peaks[which[:, None], lines], np.inf)
    faint = np.sort(on_lines, axis=1)[np.arange(len(COUNTS)), (COUNTS - 1) // 5]
    on = (on_lines.mean(axis=1, where=is_line) + faint) / 2
    off = peaks[which[:, None], between].mean(axis=1, where=is_between)
    return np.asarray((on - off) / (on + off + 0.5))


@cache
def _combs() -> tuple[NDArray[np.intp], NDArray[np.intp], Mask, Mask]:
    """For each count of rows: the pixels of the inner lines, those between the lines, and which of both there are."""
    lines = np.arange(1, MOST_CELLS) * SIDE // COUNTS[:, None]
    between = ((np.arange(MOST_CELLS)[:, None] + (0.25, 0.5, 0.75)).ravel() * SIDE / COUNTS[:, None]).astype(np.intp)
    return lines % SIDE, between % SIDE, lines < SIDE, between < SIDE
