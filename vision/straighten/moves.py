"""Turns and warps of a picture, which keep the way back to its source."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.lattice import Lattice
from vision.page import Box, Page, Pixels

_QUARTERS = {1: cv2.ROTATE_90_CLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_COUNTERCLOCKWISE}


@dataclass(frozen=True, eq=False)
class Move:
    matrix: NDArray[np.float64]
    """From the old pixels to the new."""
    size: tuple[int, int]
    """The new width and height."""
    quarters: int | None = None
    """The clockwise quarter turns, if that is all that it does."""

    def picture(self, image: Pixels, ground: int | None = None) -> Pixels:
        """Beyond the old picture is a grey level, or else its rim drawn out."""
        if self.quarters is not None:
            return np.asarray(cv2.rotate(image, _QUARTERS[self.quarters]), np.uint8) if self.quarters else image
        mode = cv2.BORDER_REPLICATE if ground is None else cv2.BORDER_CONSTANT
        moved = cv2.warpPerspective(image, self.matrix, self.size, borderMode=mode, borderValue=(ground or 0,) * 3)
        return np.asarray(moved, np.uint8)

    def page(self, page: Page) -> Page:
        """A text layer does not move along: only pictures need moving."""
        if self.quarters == 0:
            return page
        to_source = page.to_source @ np.linalg.inv(self.matrix)
        return replace(page, image=self.picture(page.image), to_source=to_source, chars=(), words=())

    def box_before(self, box: Box) -> Box:
        """A box of the same size around the place that the middle of this one came from."""
        x, y, scale = (np.linalg.inv(self.matrix) @ (*box.centre, 1)).tolist()
        return Box(
            x / scale - box.width / 2, y / scale - box.height / 2, x / scale + box.width / 2, y / scale + box.height / 2
        )


def rotation(shape: tuple[int, ...], degrees: float) -> Move:
    """Clockwise, onto a canvas that holds the whole picture."""
    height, width = shape[:2]
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    size = round(abs(cos) * width + abs(sin) * height), round(abs(sin) * width + abs(cos) * height)
    matrix = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    matrix[:2, 2] = (np.array(size) - 1) / 2 - matrix[:2, :2] @ ((width - 1) / 2, (height - 1) / 2)
    return Move(matrix, size, round(degrees / 90) % 4 if degrees % 90 == 0 else None)


def tilt(lattices: Sequence[Lattice]) -> float:
    """The clockwise degrees by which the rows of some grids slope."""
    across = sum(((lattice.mesh[:, -1] - lattice.mesh[:, 0]).sum(axis=0) for lattice in lattices), np.zeros(2))
    return math.degrees(math.atan2(across[1], across[0]))
