"""The light on a sheet of paper, and the picture without it."""

from __future__ import annotations

import cv2
import numpy as np

from vision.page import Pixels

SAMPLE_SIDE = 240
"""The long side of the small copy on which light is measured."""
PRINT_REACH = 21
"""Print up to this wide on that copy is closed over."""
FILL_REACH = 61
"""The same for large fills, such as the black cells of a solution."""
FILL = 0.62
"""What is darker than this share of the paper around it is a fill and no shadow."""
DARK_THEME = 90
"""The grey level that most of a picture with a dark theme stays under."""
DARKEST, GROUND, LIGHTEST = 0.01, 0.6, 0.995
"""Quantiles of a picture's grey levels."""


def shrunk(image: Pixels, side: int) -> tuple[Pixels, int]:
    """A copy reduced by a whole factor to about a length of its long side, and that factor."""
    factor = max(min(round(max(image.shape[:2]) / side), *image.shape[:2]), 1)
    if factor == 1:
        return image, 1
    height, width = image.shape[0] // factor, image.shape[1] // factor
    small = cv2.resize(image[: height * factor, : width * factor], (width, height), interpolation=cv2.INTER_AREA)
    return np.asarray(small, np.uint8), factor


def without_shade(image: Pixels) -> Pixels:
    """Grey or colour, with the paper made white everywhere."""
    small, _ = shrunk(image, SAMPLE_SIDE)
    near, far = (
        cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
        for reach in (PRINT_REACH, FILL_REACH)
    )
    filled = np.asarray(np.atleast_3d(near < FILL * far).any(axis=2), np.uint8)
    paper = cv2.copyTo(far, cv2.dilate(filled, np.ones((5, 5), np.uint8)), near)
    paper = cv2.resize(cv2.blur(paper, (5, 5)), image.shape[1::-1], interpolation=cv2.INTER_LINEAR)
    return np.asarray(cv2.divide(image, paper, scale=255), np.uint8)


def dark_on_white(grey: Pixels) -> Pixels:
    """The same for a grey picture, with a dark theme inverted first."""
    levels = np.sort(grey[::8, ::8], axis=None, kind="stable")
    low, middle, high = (int(levels[int(share * len(levels))]) for share in (DARKEST, GROUND, LIGHTEST))
    is_dark = middle < DARK_THEME and high - middle > 3 * (middle - low)
    return without_shade(np.asarray(cv2.bitwise_not(grey), np.uint8) if is_dark else grey)
