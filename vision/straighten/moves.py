"""Turns and warps of a picture, which keep the way back to its source."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.lattice import Lattice
from vision.page import Box, Chars, Page, Pixels

_QUARTERS = {1: cv2.ROTATE_90_CLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_COUNTERCLOCKWISE}


@dataclass(frozen=True, eq=False)
class Move:
    matrix: NDArray[np.float64]
    """From the old pixels to the new."""
    size: tuple[int, int]
    """The new width and height."""
    quarters: int | None = None
    """The clockwise quarter turns, if that is all that it does."""

    def picture(self, image: Pixels, ground: int) -> Pixels:
        """`ground` is the grey level beyond the old picture."""
        if self.quarters is not None:
            return np.asarray(cv2.rotate(image, _QUARTERS[self.quarters]), np.uint8) if self.quarters else image
        if image.ndim == 3 and (image[::8, ::8, 0] == image[::8, ::8, 2]).all():
            grey = self.picture(np.asarray(cv2.extractChannel(image, 0), np.uint8), ground)
            return np.asarray(cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR), np.uint8)
        if self.matrix[2, :2].any():
            return np.asarray(cv2.warpPerspective(image, self.matrix, self.size, borderValue=(ground,) * 3), np.uint8)
        return np.asarray(cv2.warpAffine(image, self.matrix[:2], self.size, borderValue=(ground,) * 3), np.uint8)

    def page(self, page: Page) -> Page:
        """A text layer does not move along: only pictures need moving."""
        if self.quarters == 0:
            return page
        to_source = page.to_source @ self._back
        paper = int(np.median(page.image[::16, ::16]))
        return replace(
            page, image=self.picture(page.image, paper), to_source=to_source, chars=Chars(), words=(), pasted=()
        )

    @cached_property
    def _back(self) -> NDArray[np.float64]:
        return np.asarray(np.linalg.inv(self.matrix), np.float64)

    def box_before(self, box: Box) -> Box:
        """A box of the same size around the place that the middle of this one came from."""
        x, y, scale = (self._back @ (*box.centre, 1)).tolist()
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


def cropping(box: Box) -> Move:
    left, top, right, bottom = map(round, box)
    return Move(np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1.0]]), (max(right - left, 1), max(bottom - top, 1)))


def levelling(shape: tuple[int, ...], degrees: float, fan: float) -> Move:
    """A rotation, after which lines that fan out from a point at the side are made parallel."""
    turn = rotation(shape, degrees)
    if not fan:
        return turn
    centred = np.array([[1, 0, -turn.size[0] / 2], [0, 1, -turn.size[1] / 2], [0, 0, 1]])
    return framed(np.array([[1, 0, 0], [0, 1, 0], [fan, 0, 1]]) @ centred @ turn.matrix, shape)


def framed(matrix: NDArray[np.float64], shape: tuple[int, ...]) -> Move:
    """A homography, shifted onto a canvas that holds the whole picture."""
    height, width = shape[:2]
    corners = cv2.perspectiveTransform(np.array([[(0, 0), (width, 0), (width, height), (0, height)]], float), matrix)[0]
    (left, top), (across, down) = corners.min(axis=0), np.ptp(corners, axis=0)
    return Move(np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ matrix, (round(across), round(down)))


def tilt(lattices: Sequence[Lattice]) -> float:
    """The clockwise degrees by which the rows of some grids slope."""
    across = sum(((lattice.mesh[:, -1] - lattice.mesh[:, 0]).sum(axis=0) for lattice in lattices), np.zeros(2))
    return math.degrees(math.atan2(across[1], across[0]))
