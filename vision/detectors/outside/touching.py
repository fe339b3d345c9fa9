"""Parts the shapes of a bank that touch: at a corner, or along the outline that two hollow ones share."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from vision.detectors.outside.blobs import Blob, filled, thickness
from vision.page import Box, Pixels

SMALLEST = 0.6
"""The shorter side of two shapes together, in cells."""
NECK = 0.45
"""Shapes that touch at a corner come apart under a square of this share of their thickness."""
ALIKE = 0.6
"""The thinnest of the parts has this share of the thickness of the thickest."""
SEAM, ALONG = 0.12, 0.8
"""Parts lie side by side if they are so near along so much of a side, both in their thickness."""
SQUARE_FILL, OBLONG = 0.85, 1.5
"""A hole that fills this share of its box, and is no more oblong, is one square of a ruled shape."""


def parted(blobs: Sequence[Blob], cell: int) -> list[Blob]:
    """The blobs, with each that is several shapes replaced by them."""
    found = []
    for blob in blobs:
        parts = _parts(blob) if min(blob.box.width, blob.box.height) >= SMALLEST else []
        found += [_as_blob(blob, part, cell) for part in parts] if len(parts) > 1 else [blob]
    return found


def _parts(blob: Blob) -> list[Pixels]:
    depth = thickness(blob.body)
    holes = _alike(_patches(blob.body - blob.mask), 0.0) if blob.solidity < ALIKE else []
    if len(holes) > 1 and not any(map(_is_square, holes)):
        return [_grown(hole, thickness(blob.mask), blob.body) for hole in holes]
    if len(holes) > 1:
        return []
    neck = max(round(NECK * depth), 1)
    cores = cv2.erode(blob.body, np.ones((neck, neck), np.uint8), borderValue=0)
    parts = [_grown(core, neck, blob.body) for core in _alike(_patches(np.asarray(cores, np.uint8)), neck)]
    return [] if any(_lie_side_by_side(*pair, depth) for pair in combinations(parts, 2)) else parts


def _lie_side_by_side(one: Pixels, other: Pixels, depth: float) -> bool:
    """As the squares of one shape do, where a speck bridges their seam."""
    span = 2 * max(round(SEAM * depth), 2) + 1
    _, _, width, height = cv2.boundingRect(cv2.min(cv2.dilate(one, np.ones((span, span), np.uint8)), other))
    return max(width, height) > ALONG * depth


def _patches(mask: Pixels) -> list[Pixels]:
    count, numbers = cv2.connectedComponents(mask, connectivity=4)
    return [filled(np.asarray(numbers == number, np.uint8)) for number in range(1, min(count, 60))]


def _alike(patches: list[Pixels], lost: float) -> list[Pixels]:
    depths = [thickness(patch) + lost for patch in patches] if len(patches) > 1 else [0.0] * len(patches)
    return [patch for patch, depth in zip(patches, depths, strict=True) if depth >= ALIKE * max(depths)]


def _is_square(hole: Pixels) -> bool:
    _, _, width, height = cv2.boundingRect(hole)
    return cv2.countNonZero(hole) > SQUARE_FILL * width * height and max(width, height) < OBLONG * min(width, height)


def _grown(part: Pixels, by: float, body: Pixels) -> Pixels:
    """Within the body, and without the scraps of it that are only reached across a gap."""
    grown = cv2.min(cv2.dilate(part, np.ones((round(by) | 1,) * 2, np.uint8)), body)
    numbers = cv2.connectedComponents(grown, connectivity=8)[1]
    return np.asarray(numbers == numbers.flat[part.argmax()], np.uint8)


def _as_blob(whole: Blob, part: Pixels, cell: int) -> Blob:
    """It has a picture of blob numbers to itself, so that it is joined to no other again."""
    numbers = np.zeros(whole.numbers.shape, np.int32)
    numbers[whole.window] = part
    x, y, width, height = cv2.boundingRect(part)
    top, left = whole.window[0].start + y, whole.window[1].start + x
    corner = whole.box.left + x / cell, whole.box.top + y / cell
    box = Box(*corner, corner[0] + width / cell, corner[1] + height / cell)
    return Blob(box, (slice(top, top + height), slice(left, left + width)), 1, numbers)
