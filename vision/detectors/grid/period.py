"""How many cells a frame holds, told by the period of the lines in it."""

from __future__ import annotations

import math

import cv2
import numpy as np

from vision.detectors.grid.fit import divided
from vision.detectors.grid.pyramid import Pyramid
from vision.page import Points

SIDE = 320
"""The pixels across a flattened frame."""
SMALLEST_PITCH = 9
"""In page pixels."""
MOST_CELLS = 30
SQUARE = 1.12
"""How much longer than wide a cell may be."""
CHOICES = 2


def divisions(pyramid: Pyramid, frame: Points) -> list[Points]:
    """The likeliest meshes between four corners."""
    width = (math.dist(frame[0, 0], frame[0, -1]) + math.dist(frame[-1, 0], frame[-1, -1])) / 2
    height = (math.dist(frame[0, 0], frame[-1, 0]) + math.dist(frame[0, -1], frame[-1, -1])) / 2
    if max(width, height) > 3 * min(width, height):
        return []
    flat = pyramid.flattened(divided(frame, 8, 8), SIDE // 8)
    down, across = _scores(flat), _scores(np.asarray(cv2.transpose(flat), np.uint8))
    counts = np.arange(3, MOST_CELLS + 1)
    tall, wide = height / counts[:, None], width / counts
    scores = np.minimum(down[:, None], across)
    scores[(tall > SQUARE * wide) | (wide > SQUARE * tall) | (np.minimum(tall, wide) < SMALLEST_PITCH)] = 0
    best = np.argsort(-scores, axis=None)[:CHOICES]
    least = max(0.12, 0.6 * scores.max())
    return [divided(frame, *counts[list(np.unravel_index(at, scores.shape))]) for at in best if scores.flat[at] > least]


def _scores(flat: np.typing.NDArray[np.uint8]) -> np.typing.NDArray[np.float64]:
    """For 3 rows and more: how much more of straight level edges lies on their lines than between them."""
    slope = cv2.blur(cv2.Sobel(flat, cv2.CV_32F, 0, 1, ksize=1), (SIDE // 16, 1))[:, SIDE // 16 : -SIDE // 16 : 4]
    profile = np.sqrt(np.abs(slope)).mean(axis=1)
    scores = []
    for count in range(3, MOST_CELLS + 1):
        reach = max(round(0.07 * SIDE / count), 2)
        peaks = cv2.dilate(profile[:, None], np.ones((2 * reach + 1, 1), np.uint8))[:, 0]
        lines = np.sort(peaks[np.arange(1, count) * SIDE // count])
        between = peaks[((np.arange(count)[:, None] + (0.25, 0.5, 0.75)) * SIDE / count).astype(int)].mean()
        on = (lines.mean() + lines[len(lines) // 5]) / 2
        scores.append((on - between) / (on + between + 0.5))
    return np.array(scores)
