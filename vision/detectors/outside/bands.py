"""The plus and minus signs that stand off a grid's corners, in line with its bands of outside numbers."""

from __future__ import annotations

from collections.abc import Sequence

from vision.detectors.outside.blobs import Blob
from vision.detectors.outside.margins import MarginLabel, tiers_of
from vision.detectors.outside.writing import is_bar
from vision.page import Box

SIZE = (0.25, 1.0)
"""The width of a sign, in cells."""
REACH, IN_LINE = 2.6, 0.35
"""Cells by which a sign may stand off a corner, and off the middle of its band."""
ARM, ARMS_FILL = 0.8, 0.55
"""A plus inks this share of its middle row and column, and at most so much of its box."""
SQUARE = 1.3


def band_signs(marks: list[MarginLabel], blobs: Sequence[Blob], grid: Box) -> dict[str, tuple[str, ...]]:
    """For each side with numbers, the sign of each band from the grid outwards: "+", "-", or "" if it has none."""
    signs = [(sign, _depths(blob.box, grid)) for blob in blobs if (sign := _sign(blob))]
    signs = [(sign, depths) for sign, depths in signs if len(depths) == 2 and max(depths.values()) < REACH]
    found: dict[str, tuple[str, ...]] = {}
    for tier in tiers_of(marks):
        side, depth = tier[0].slot.side, tier[0].slot.depth
        level = [(sum(at.values()), sign) for sign, at in signs if abs(at.get(side, -1) - depth) < IN_LINE]
        found[side] = (*found.get(side, ()), min(level, default=(0, ""))[1])
    return found


def _depths(box: Box, grid: Box) -> dict[str, float]:
    """How far its middle lies beyond each side that it is beyond."""
    x, y = box.centre
    depths = {"left": grid.left - x, "right": x - grid.right, "top": grid.top - y, "bottom": y - grid.bottom}
    return {side: depth for side, depth in depths.items() if depth > 0}


def _sign(blob: Blob) -> str:
    if not SIZE[0] < blob.box.width < SIZE[1]:
        return ""
    if is_bar(blob):
        return "-"
    mask = blob.mask
    height, width = mask.shape
    arms = min(mask[height // 2].mean(), mask[:, width // 2].mean())
    return "+" if arms > ARM and mask.mean() < ARMS_FILL and 1 / SQUARE < width / height < SQUARE else ""
