"""Smooths a picture that was drawn in large square pixels, whose slanted strokes are blocks that barely meet."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from vision.page import Pixels
from vision.view import View

BLOCKS = range(8, 1, -1)
"""The sides that a drawn pixel may have, in the picture's own."""
MOST_TO_A_CELL = 20
"""With more drawn pixels across a cell, the steps do no harm."""
STEP = 24
"""The change of grey that counts as an edge."""
ON_BLOCKS = 0.98
"""The share of all edges that lie between blocks."""
DARK = 128
BLUR = 0.3
"""In blocks."""


def smoothed(view: View) -> View:
    """The same view, unless its grid is pixel art."""
    page, box = view.page, view.lattice.box
    left, top, right, bottom = (max(round(side), 0) for side in box)
    if page.origin != "picture" or view.lattice.pitch > MOST_TO_A_CELL * BLOCKS[0]:
        return view
    block = _block_side(page.grey[top:bottom, left:right])
    if not block or view.lattice.pitch > MOST_TO_A_CELL * block:
        return view
    image = _bridged(page.image, block)
    return replace(view, page=replace(page, image=np.asarray(cv2.GaussianBlur(image, (0, 0), BLUR * block), np.uint8)))


def _bridged(image: Pixels, block: int) -> Pixels:
    """With a stroke through each corner at which two dark blocks meet."""
    reach = max(block // 2, 1)
    dark = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) < DARK
    a, b, c, d = dark[:-1, :-1], dark[:-1, 1:], dark[1:, :-1], dark[1:, 1:]
    bridged = image.copy()
    for y, x in np.argwhere((a == d) & (b == c) & (a != b)).tolist():
        bridged[max(y + 1 - reach, 0) : y + 1 + reach, max(x + 1 - reach, 0) : x + 1 + reach] = image[
            y, x + int(b[y, x])
        ]
    return bridged


def _block_side(grey: Pixels) -> int:
    """0 if the picture has no blocks."""
    if min(grey.shape) <= BLOCKS[0]:
        return 0
    edges = [(cv2.absdiff(own[1:], own[:-1]) > STEP).sum(axis=1) for own in (grey, np.ascontiguousarray(grey.T))]

    def fits(block: int, counts: np.ndarray) -> bool:
        return bool(np.bincount(np.arange(len(counts)) % block, counts).max() > ON_BLOCKS * counts.sum())

    return next((block for block in BLOCKS if all(fits(block, counts) for counts in edges)), 0)
