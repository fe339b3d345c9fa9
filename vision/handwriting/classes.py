"""What the handwriting network is shown, and what it tells of each cell. Its training uses the same tables."""

from __future__ import annotations

from string import ascii_uppercase, digits

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.marks import CORNERS, NOTHING, UNKNOWN, WAYS
from vision.page import Pixels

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

PAPER_STEP = 4
PAPER_REACH = 17
"""In steps: paper is carried across dark areas up to about two cells wide."""
FULL_INK_PERCENTILE = 99.3
LEAST_CONTRAST = 0.25


def paper_of(colour: Pixels) -> Floats:
    """The paper's colour at each pixel of a picture that has CELL pixels a cell."""
    small = cv2.resize(colour, None, fx=1 / PAPER_STEP, fy=1 / PAPER_STEP, interpolation=cv2.INTER_AREA)
    closed = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((PAPER_REACH, PAPER_REACH), np.uint8))
    smooth = cv2.blur(closed.astype(np.float32), (3, 3)) + 4
    return np.asarray(cv2.resize(smooth, colour.shape[1::-1]), np.float32)


def darkness_of(colour: Pixels, paper: Floats) -> Floats:
    """The share of each colour's light that is stopped."""
    return np.asarray(1 - (colour + np.float32(4)) / paper, np.float32)


def contrast_of(darkness: Floats) -> float:
    return max(float(np.percentile(darkness[::3, ::3], FULL_INK_PERCENTILE)), LEAST_CONTRAST)
