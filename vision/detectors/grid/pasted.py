"""The pictures that are pasted into a PDF's page. One that stands by itself is searched by itself."""

from __future__ import annotations

import numpy as np

from vision.page import Page, Pixels

SMALLEST = 100
"""The shorter side of a picture that may hold a grid, in pixels."""
LARGEST = 0.5
"""The share of the page from which a picture is a ground for other things."""
MOST = 60
REACH = 5
DARKER = 40
"""Ink is so many grey levels darker than the paper, and crosses a rim if it shows so many pixels to both sides."""
CROSSINGS = 3
"""With so many strokes across one side of its rim, a picture is only a part of a drawing."""

Window = tuple[slice, slice]


def lone_pictures(page: Page) -> list[Window]:
    """Each as an index into the page's pixels."""
    height, width = page.grey.shape
    windows: list[Window] = []
    for box in page.pasted[:MOST]:
        left, right = (round(min(max(x, REACH), width - REACH - 1)) for x in (box.left, box.right))
        top, bottom = (round(min(max(y, REACH), height - REACH - 1)) for y in (box.top, box.bottom))
        if min(right - left, bottom - top) < SMALLEST or box.width * box.height > LARGEST * page.grey.size:
            continue
        level, upright = page.grey[:, left:right], page.grey[top:bottom].T
        if not any(_is_crossed(*rim) for rim in ((level, top), (level, bottom), (upright, left), (upright, right))):
            windows.append((slice(top, bottom), slice(left, right)))
    return windows


def _is_crossed(grey: Pixels, y: int) -> bool:
    inked = (grey[y - REACH : y + REACH + 1] < int(grey[y].max()) - DARKER).all(axis=0)
    return bool(np.count_nonzero(np.diff(inked.astype(np.int8), prepend=0) > 0) >= CROSSINGS)
