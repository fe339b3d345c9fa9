"""The outline of an arrow, a triangle or a dart."""

from __future__ import annotations

import cv2
import numpy as np

from vision.detectors.outside.blobs import thickness
from vision.page import Pixels

MIN_SYMMETRY = 0.86
SHORT_TAIL = 0.35
"""The share of the length behind the head, in a triangle or dart."""
MAX_SHAFT = 0.68
MAX_TAPER = 0.22
MIN_HEAD = 0.2
"""The share of the length that the head takes."""
HEAD_FILL = (0.36, 0.68)
"""The share of its box that a head fills: a half for a triangle, over three quarters for the round end of a ship."""
MAX_WAVER = 0.11
"""How far the head's flanks may stray from straight lines, as a share of its width."""
MAX_BULGE = 0.14
MIN_BULK = 0.27
"""The thickness of a head without a shaft, as a share of its width: more than any stroke of a letter."""
CHEVRON_SHAPE, STRAIGHT = (0.35, 1.4), 0.975
"""A chevron's length over its width, and how nearly the middles of its strokes lie on straight lines."""
ARROW_SHAPE = 0.4
"""An arrow is at least this long, in its widths."""
BASE, BLUNT = 0.9, 0.4
"""The share of the full width at the base of the head, and the most at its point."""


def is_chevron(mask: Pixels) -> bool:
    """Whether two even strokes meet in a point on its right, as in ">"."""
    width, length = mask.shape
    if min(width, length) < 5 or not CHEVRON_SHAPE[0] <= length / width <= CHEVRON_SHAPE[1]:
        return False
    ys, xs = np.nonzero(mask)
    from_middle = np.abs(np.arange(width) - (width - 1) / 2)
    places = np.bincount(ys, xs) / np.bincount(ys).clip(1)
    mirrored = np.abs(places - places[::-1]).mean() < MAX_WAVER * length
    is_open = not mask[width // 2, : length // 4].any() and places[width // 2] - places[0] > length / 3
    return bool(mirrored and is_open and np.corrcoef(from_middle, places)[0, 1] < -STRAIGHT)


def is_arrow(body: Pixels, side: str) -> bool:
    """Whether a silhouette ends on its right in a head with straight flanks, and is the same above as below."""
    width, length = body.shape
    if min(width, length) < 5 or not ARROW_SHAPE <= length / width <= 4:
        return False
    spans = (width - body[::-1].argmax(axis=0) - body.argmax(axis=0)) / width
    base = int(np.flatnonzero(spans >= BASE * spans.max())[-1])
    head = spans[base:]
    if len(head) < max(MIN_HEAD * length, 3) or not HEAD_FILL[0] <= head.mean() <= HEAD_FILL[1]:
        return False
    waver = head - np.linspace(head[0], head[-1], len(head))
    if np.abs(waver).mean() > MAX_WAVER or waver[len(head) * 2 // 3] > MAX_BULGE or head[-1] > BLUNT:
        return False
    grown = cv2.dilate(body, np.ones((3, 1), np.uint8))
    if np.count_nonzero(grown[body[::-1] > 0]) < MIN_SYMMETRY * np.count_nonzero(body):
        return False
    if base <= SHORT_TAIL * length:
        return bool(thickness(body) >= MIN_BULK * width)
    # A diamond widens as gently as it tapers, and a ship beside the grid may have a pointed bow.
    shaft = spans[base // 8 : max(base // 2, 2)]
    plain = np.ptp(shaft) <= MAX_TAPER and body[width // 2, base // 8 : -1].all()
    return bool(plain and (np.median(shaft) <= MAX_SHAFT or side == "left"))
