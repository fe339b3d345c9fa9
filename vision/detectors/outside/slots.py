"""Places beside the lines of a grid."""

from __future__ import annotations

import math
from typing import NamedTuple

from vision.page import Box

TURNS = {"left": 0, "top": 1, "right": 2, "bottom": 3}
"""The anticlockwise quarter turns that bring a side to the left."""


class Slot(NamedTuple):
    side: str
    line: int
    """The row or column."""
    off: float
    """Cells from the middle of that line."""
    depth: float
    """Cells from the grid's edge to the middle of the mark."""

    def is_behind(self, other: Box, grid: Box) -> bool:
        """Whether another grid covers the place, or stands between it and its own grid."""
        along = self.line + 0.5 + self.off
        low, high, near, far = {
            "left": (other.top, other.bottom, grid.left - other.right, grid.left - other.left),
            "right": (other.top, other.bottom, other.left - grid.right, other.right - grid.right),
            "top": (other.left, other.right, grid.top - other.bottom, grid.top - other.top),
            "bottom": (other.left, other.right, other.top - grid.bottom, other.bottom - grid.bottom),
        }[self.side]
        return low <= along <= high and far > 0 and near < self.depth


def slots_of(box: Box, grid: Box) -> list[Slot]:
    """The slot in which a mark stands: one, or none off the corners of the grid and within it."""
    x, y = box.centre
    if grid.top < y < grid.bottom and not grid.left <= x <= grid.right:
        side, along, depth = ("left", y, grid.left - x) if x < grid.left else ("right", y, x - grid.right)
    elif grid.left < x < grid.right and not grid.top <= y <= grid.bottom:
        side, along, depth = ("top", x, grid.top - y) if y < grid.top else ("bottom", x, y - grid.bottom)
    else:
        return []
    line = math.floor(along)
    return [Slot(side, line, along - line - 0.5, depth)]
