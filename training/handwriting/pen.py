"""A pen or pencil, and the ink that it leaves on a sheet."""

from __future__ import annotations

from random import Random

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from training.handwriting.allographs import Path, spline
from vision.page import Pixels

Floats = NDArray[np.float32]

CELL = 64
"""The side of a cell, in the pixels that are drawn on."""
SUBPIXEL_BITS = 3
_COLOURS = ((150, 50, 35), (190, 70, 60), (110, 35, 45), (140, 60, 90), (45, 40, 200), (40, 30, 150), (60, 130, 30))


class Dice(Random):
    """Seeded chance, for single numbers and for arrays."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)

    def chance(self, share: float) -> bool:
        return self.random() < share

    def field(self, shape: tuple[int, ...], knots: int) -> Floats:
        """Smooth noise of deviation about 1, with so many knots along each side."""
        coarse = self.arrays.standard_normal((knots, knots), np.float32)
        return np.asarray(cv2.resize(coarse, shape[1::-1]), np.float32)


class Pen:
    """Places are x and y in cells. `ink` is 0 for clean paper, and `colour` is blue, green and red."""

    def __init__(self, dice: Dice, rows: int, cols: int, kind: str | None = None) -> None:
        self.dice = dice
        self.ink: Pixels = np.zeros((rows * CELL, cols * CELL), np.uint8)
        self.kind = kind or dice.choices(("pencil", "black", "colour", "any"), (32, 28, 34, 6))[0]
        self.width = dice.choices((1, 2, 3, 4, 6), (36, 42, 12, 8, 2) if self.kind != "pencil" else (52, 38, 8, 2, 0))[
            0
        ]
        self.shake = dice.uniform(0.3, 1.5)
        self.pressure = 1.0
        if self.kind in ("pencil", "black"):
            grey = dice.uniform(40, 135) if self.kind == "pencil" else dice.uniform(5, 50)
            self.colour = grey + dice.arrays.normal(0, 4, 3)
        elif self.kind == "colour":
            self.colour = np.array(dice.choice(_COLOURS)) * dice.uniform(0.7, 1.25) + dice.arrays.normal(0, 12, 3)
        else:
            self.colour = dice.arrays.permutation([dice.uniform(0, 70), dice.uniform(0, 140), dice.uniform(0, 230)])

    def trace(self, path: Path, bolder: int = 0) -> None:
        level = 255 * self.pressure * self.dice.uniform(0.78, 1)
        points = ((path * CELL - 0.5) * 2**SUBPIXEL_BITS).astype(np.int32)
        width = max(self.width + bolder, 1)
        if len(points) > 8 and self.dice.chance(0.3):  # the pen lifts towards the end
            cut = len(points) * 3 // 4
            cv2.polylines(self.ink, [points[cut:]], False, level * 0.7, max(width - 1, 1), cv2.LINE_AA, SUBPIXEL_BITS)
            points = points[: cut + 1]
        cv2.polylines(self.ink, [points], False, level, width, cv2.LINE_AA, SUBPIXEL_BITS)

    def shaken(self, points: ArrayLike, by: float) -> Path:
        path = np.asarray(points, np.float64)
        return path + self.dice.arrays.normal(0, by * self.shake, path.shape)

    def curve(self, points: ArrayLike, shake: float = 0.015, bolder: int = 0) -> None:
        path = self.shaken(points, shake)
        self.trace(spline(len(path)) @ path, bolder)

    def corners(self, points: ArrayLike, shake: float = 0.02, bolder: int = 0) -> None:
        """Nearly straight strokes from point to point."""
        ends = self.shaken(points, shake)
        path = np.repeat(ends, 2, axis=0)[:-1]
        path[1::2] = self.shaken((ends[1:] + ends[:-1]) / 2, shake / 2)
        self.trace(path, bolder)

    def fill(self, outline: Path) -> None:
        points = (outline * CELL * 2**SUBPIXEL_BITS).astype(np.int32)
        level = 255 * self.pressure * self.dice.uniform(0.6, 1)
        cv2.fillPoly(self.ink, [points], level, cv2.LINE_AA, SUBPIXEL_BITS)

    def stamp(self, ink: Pixels, transform: NDArray[np.float64], centre: Path) -> None:
        """A bitmap, whose pixels a 2x2 matrix turns into cells."""
        matrix = transform * CELL
        left, top = (int(at * CELL) - CELL for at in centre)
        shift = centre * CELL - (left, top) - matrix @ (np.array(ink.shape[::-1]) / 2)
        patch = cv2.warpAffine(ink, np.column_stack([matrix, shift]), (2 * CELL, 2 * CELL))
        window = self.ink[max(top, 0) : top + 2 * CELL, max(left, 0) : left + 2 * CELL]
        shown = patch[max(-top, 0) :, max(-left, 0) :][: window.shape[0], : window.shape[1]]
        np.maximum(window, cv2.convertScaleAbs(shown, alpha=self.pressure), out=window)

    def cover(self, ink: Floats) -> Floats:
        """How much of the paper the ink hides, with the grain of graphite or the skips of a ballpoint."""
        grain = self.dice.uniform(0.05, 0.22) if self.kind == "pencil" else self.dice.uniform(0, 0.1)
        uneven = grain * self.dice.field(ink.shape, len(ink) // 2) + 0.09 * self.dice.field(ink.shape, len(ink) // 10)
        return np.asarray(np.clip(ink * (self.dice.uniform(0.9, 1.25) + uneven), 0, 1), np.float32)
