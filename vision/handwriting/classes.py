"""What the two networks for handwriting are shown, and what they tell. Their training uses the same tables."""

from __future__ import annotations

from string import ascii_uppercase, digits

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.marks import CORNERS, NOTHING, UNKNOWN, WAYS
from vision.page import Box, Pixels

Floats = NDArray[np.float32]

CELL = 32
"""The side of a cell, in the network's pixels."""
SIDES = "NESW"
GLYPHS = (*digits, *ascii_uppercase)
FIGURES = (
    *("shading", "cross", "small-cross", "dot", "ring", "disc", "box", "star", "lamp", "tent", "wave", "plus", "minus"),
    *("/", "\\", *(f"triangle-{corner}" for corner in CORNERS), *(f"arrow-{way}" for way in WAYS)),
)
HEADS: dict[str, tuple[str, ...]] = {
    "written": (NOTHING, *GLYPHS, *FIGURES),  # of a number, its last digit
    "tens": (NOTHING, *digits),
    "hundreds": (NOTHING, *digits),
    "printed": (NOTHING, *GLYPHS, UNKNOWN),
    "printed tens": (NOTHING, *digits),
    **{f"line {side}": (NOTHING, "thin", "double") for side in SIDES},
    **{f"border {side}": (NOTHING, "heavy") for side in SIDES},
}
"""Each head's classes compete. Candidates, erasures and smudges are NOTHING."""
GLYPH_CLASSES = slice(1, 1 + len(GLYPHS))
"""Where the glyphs stand among the classes of the heads "written" and "printed"."""

CLOSE_UP = 24
"""The side of one glyph's picture, for the second network."""
CLOSE_UP_ROOM = 1.45
SEVERAL = "<several>"
CLOSE_UP_CLASSES = (*GLYPHS, SEVERAL)
STRAY_INK = 0.015
"""The share of a glyph's ink that may lie beyond each side of its box."""

PAPER_STEP = 4
PAPER_REACH = 17
"""In steps: paper is carried across dark areas up to about two cells wide."""
CLEAR_POWER = 12
"""A pixel counts towards the paper's hue by this power of the light that it lets through."""
FULL_INK_PERCENTILE = 99.3
LEAST_CONTRAST = 0.25


def paper_of(colour: Pixels) -> Floats:
    """The paper's colour at each pixel of a picture that has CELL pixels a cell."""
    small = cv2.resize(colour, None, fx=1 / PAPER_STEP, fy=1 / PAPER_STEP, interpolation=cv2.INTER_AREA)
    reach = np.ones((PAPER_REACH, PAPER_REACH), np.uint8)
    lightest = cv2.morphologyEx(small, cv2.MORPH_CLOSE, reach).astype(np.float32)
    # In a shadow, red ink is redder than the paper. So the hue is taken where no colour is stopped.
    darkest = small.min(axis=2)
    level = cv2.morphologyEx(darkest, cv2.MORPH_CLOSE, reach).astype(np.float32) + 4
    clear = (((darkest + np.float32(4)) / level) ** CLEAR_POWER)[..., None]
    sums = cv2.blur(np.dstack([small + np.float32(4), darkest + np.float32(4)]) * clear, reach.shape)
    smooth = cv2.blur(np.minimum(lightest + 4, level[..., None] * sums[..., :3] / sums[..., 3:]), (3, 3))
    return np.asarray(cv2.resize(smooth, colour.shape[1::-1]), np.float32)


def darkness_of(colour: Pixels, paper: Floats) -> Floats:
    """The share of each colour's light that is stopped."""
    return np.asarray(1 - (colour + np.float32(4)) / paper, np.float32)


def contrast_of(darkness: Floats) -> float:
    return max(float(np.percentile(darkness[::3, ::3], FULL_INK_PERCENTILE)), LEAST_CONTRAST)


def bounds_of(ink: Floats) -> Box:
    """Where nearly all of some ink lies, in its pixels."""
    shares = (np.cumsum(ink.sum(axis=axis)) / (ink.sum() + 1e-6) for axis in (0, 1))
    (left, right), (top, bottom) = (np.searchsorted(each, (STRAY_INK, 1 - STRAY_INK)).tolist() for each in shares)
    return Box(left, top, right + 1, bottom + 1)


def close_up(darkness: Floats, box: Box) -> Floats:
    """A glyph with a little of what is around it, at one size and one contrast."""
    zoom = CLOSE_UP / (CLOSE_UP_ROOM * max(box.width, box.height))
    x, y = box.centre
    matrix = 2 * np.array([[zoom, 0, CLOSE_UP / 2 - zoom * (x - 0.5)], [0, zoom, CLOSE_UP / 2 - zoom * (y - 0.5)]])
    double = cv2.warpAffine(darkness, matrix, (2 * CLOSE_UP, 2 * CLOSE_UP))
    small = cv2.resize(double, (CLOSE_UP, CLOSE_UP), interpolation=cv2.INTER_AREA)
    levels = np.sort(small[4:-4, 4:-4], axis=None)
    ground, full = levels[len(levels) // 5], levels[-4]
    return np.asarray(np.clip((small - ground) / max(full - ground, 0.02), -0.3, 1.3), np.float32)
