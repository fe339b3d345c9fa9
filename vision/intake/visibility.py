"""Which characters of a text layer leave ink. Text may be covered, clipped, or the colour of its ground."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
import pypdfium2.raw as raw
from numpy.typing import NDArray

from vision.intake.canvas import PdfCanvas
from vision.page import Box, Pixels

CONTRAST = 24
"""The least change of a pixel, out of 255, that counts as ink."""
CLASH = 0.4
"""A run is tested by itself when the middles of this share of its characters lie on those of another run."""
MOST_CLASHES = 60
RIM = 4
"""Pixels rendered around the spots, as glyphs come out differently at the edge of a window."""

TextObject = tuple[Any, list[int]]
"""A text object, and the indices of its characters."""


def seen(canvas: PdfCanvas, image: Pixels, boxes: NDArray[np.float64], runs: Sequence[TextObject]) -> NDArray[np.bool_]:
    """For each character, whether the page looks different without it."""
    limits = [canvas.width, canvas.height] * 2
    rounded = np.hstack([np.floor(boxes[:, :2]), np.ceil(boxes[:, 2:])])
    spots = np.nan_to_num(rounded).clip(0, limits).astype(np.intp)
    shown = _changed(canvas, image, spots, [handle for handle, _ in runs])
    for handle, chars in _clashing(spots, shown, runs)[:MOST_CLASHES]:
        alone = _changed(canvas, image, spots[chars], [handle])
        shown[chars] &= alone
    return shown


def _changed(canvas: PdfCanvas, image: Pixels, spots: NDArray[np.intp], handles: list[Any]) -> NDArray[np.bool_]:
    """Whether each spot changes when some text objects are left out."""
    (left, top), (right, bottom) = spots[:, :2].min(axis=0).tolist(), spots[:, 2:].max(axis=0).tolist()
    left, top = max(left - RIM, 0), max(top - RIM, 0)
    right, bottom = min(right + RIM, canvas.width), min(bottom + RIM, canvas.height)
    # Pictures are slow to draw, and those that no text touches have no bearing on it.
    handles = handles + [handle for handle, box in canvas.pictures if not _touches(box.grown(RIM), spots)]
    for handle in handles:
        raw.FPDFPageObj_SetIsActive(handle, False)
    without = canvas.render((left, top, right, bottom))
    for handle in handles:
        raw.FPDFPageObj_SetIsActive(handle, True)
    changed = np.zeros(len(spots), bool)
    for band in _bands(spots):
        changed[band] = _differ(image[top:bottom, left:right], without, spots[band] - [left, top, left, top])
    return changed


def _touches(box: Box, spots: NDArray[np.intp]) -> bool:
    return bool(((spots[:, :2] < box[2:]) & (spots[:, 2:] > box[:2])).all(axis=1).any())


def _bands(spots: NDArray[np.intp]) -> list[NDArray[np.intp]]:
    """The indices of the spots in each run of rows, so that the blank between lines need not be compared."""
    order = np.argsort(spots[:, 1], kind="stable")
    return np.split(order, np.flatnonzero(spots[order[1:], 1] > np.maximum.accumulate(spots[order[:-1], 3])) + 1)


def _differ(one: Pixels, other: Pixels, spots: NDArray[np.intp]) -> NDArray[np.bool_]:
    (left, top), (right, bottom) = spots[:, :2].min(axis=0), spots[:, 2:].max(axis=0)
    if left == right or top == bottom:
        return np.zeros(len(spots), bool)
    change = cv2.cvtColor(cv2.absdiff(one[top:bottom, left:right], other[top:bottom, left:right]), cv2.COLOR_BGR2GRAY)
    sums = cv2.integral(cv2.threshold(change, CONTRAST, 1, cv2.THRESH_BINARY)[1])
    x0, y0, x1, y1 = (spots - [left, top, left, top]).T
    return np.asarray(sums[y1, x1] - sums[y0, x1] - sums[y1, x0] + sums[y0, x0] > 0)


def _clashing(spots: NDArray[np.intp], shown: NDArray[np.bool_], runs: Sequence[TextObject]) -> list[TextObject]:
    """The runs that lie under other runs, whose ink could be taken for theirs."""
    is_shown = shown.tolist()
    kept = [(handle, [i for i in chars if is_shown[i]]) for handle, chars in runs]
    kept = [run for run in kept if run[1]]
    if not kept:
        return []
    members = spots[[index for _, chars in kept for index in chars]]
    starts = np.cumsum([0, *(len(chars) for _, chars in kept[:-1])])
    extents = np.hstack([np.minimum.reduceat(members[:, :2], starts), np.maximum.reduceat(members[:, 2:], starts)])
    cover = np.zeros(extents[:, :1:-1].max(axis=0) + 1, np.uint8)
    for left, top, right, bottom in extents.tolist():
        cover[top:bottom, left:right] += 1
    x, y = (members[:, :2] + members[:, 2:]).T // 2
    crowded = np.add.reduceat((cover[y, x] > 1).astype(int), starts).tolist()
    return [run for run, count in zip(kept, crowded, strict=True) if count >= CLASH * len(run[1])]
