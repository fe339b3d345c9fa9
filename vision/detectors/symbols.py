"""Shapes that stand in one cell: ship pieces, squares, stars, crosses, waves."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Cell
from vision.detectors.blots import INSET, Blot
from vision.detectors.board import PITCH, Floats, pixels
from vision.page import Box, enclosing

SMALLEST = 0.3
OFF_CENTRE = 0.17
"""The least side of a shape, and how far its middle may lie from the cell's."""
THICKEST_LINE = 0.125
LONGEST = 1.45
"""The largest ratio of a solid shape's sides."""
MISFIT, MISFIT_DOUBT = 0.095, 0.009
"""The share of its box in which a solid shape may differ from its model; the step that changes the log odds by 1."""
STAR_MISFIT = 0.14
FRAME_FROM = 0.5
"""The least side of a hollow square."""
FRAME_RIDGE = 0.15
"""How far its sides stand out, as a share of the contrast in the cell."""
CROSS_ARM = 0.2
"""How far a cross's ink lies from its diagonals, as a share of its side."""
WAVE_SLOPE = 1.25
"""Waves change this much more downwards than across."""

_SIDE = 20


class Shape(StrEnum):
    DISC = auto()
    SQUARE = auto()
    ROUNDED_SQUARE = "rounded square"
    DIAMOND = auto()
    STAR = auto()
    END_UP = "ship end pointing up"
    END_LEFT = "ship end pointing left"
    END_DOWN = "ship end pointing down"
    END_RIGHT = "ship end pointing right"
    FRAME = "hollow square"
    CROSS = auto()
    WAVES = "wave"


@dataclass(frozen=True)
class Symbol:
    chances: dict[Shape, float]
    size: float
    """Its longer side, in cells."""
    contrast: float

    @property
    def shape(self) -> Shape:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def solid(self) -> bool:
        return self.shape not in (Shape.FRAME, Shape.CROSS, Shape.WAVES)


def find_symbols(blots: dict[Cell, Blot]) -> dict[Cell, Symbol]:
    """Letters and digits may pass for shapes, an X for a cross: the labels of the same cell tell."""
    return {cell: symbol for cell, blot in blots.items() if (symbol := _symbol(blot))}


def _symbol(blot: Blot) -> Symbol | None:
    whole = enclosing(blot.pieces)
    if max(blot.pieces[0].width, blot.pieces[0].height) >= PITCH - 2 * pixels(INSET):
        # It reaches the lines, which are told from it by being thin.
        mask = np.pad(blot.ink > 0.55 * max(blot.contrast, blot.ink.max() / 2), 1).astype(np.uint8)
        mask = np.asarray(
            cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((pixels(THICKEST_LINE),) * 2, np.uint8)), np.uint8
        )
        left, top, width, height = cv2.boundingRect(mask)
        box = Box(left, top, left + width, top + height)
        if width > PITCH / 2 and (chances := _solid(mask[top : top + height, left : left + width], box)):
            return Symbol(chances, max(width, height) / PITCH, blot.contrast)
    for test, box in ((_solid, blot.pieces[0]), (_cross, blot.pieces[0]), (_waves, whole)):
        size = max(box.width, box.height) / PITCH
        if size < SMALLEST or max(abs(place / PITCH - 0.5) for place in box.centre) > OFF_CENTRE:
            continue
        window = slice(int(box.top), int(box.bottom)), slice(int(box.left), int(box.right))
        if chances := test(blot.mask[window], box):
            return Symbol(chances, size, blot.contrast)
    if min(whole.width, whole.height) >= FRAME_FROM * PITCH and (side := _frame(blot)):
        return Symbol({Shape.FRAME: 1.0}, side, blot.contrast)
    return None


def _aspect(box: Box) -> float:
    return max(box.width, box.height) / min(box.width, box.height)


def _solid(mask: NDArray[np.uint8], box: Box) -> dict[Shape, float]:
    if _aspect(box) > LONGEST:
        return {}
    shapes, models = _models()
    misfits = np.abs(models - cv2.resize(mask.astype(np.float32), (_SIDE, _SIDE))).mean(axis=(1, 2))
    best = int(misfits.argmin())
    if misfits[best] > (STAR_MISFIT if shapes[best] is Shape.STAR else MISFIT):
        return {}
    odds = np.exp((misfits[best] - misfits) / MISFIT_DOUBT)
    chances: dict[Shape, float] = {}
    for shape, chance in zip(shapes, (odds / odds.sum()).tolist(), strict=True):
        chances[shape] = chances.get(shape, 0) + chance
    return chances


def _frame(blot: Blot) -> float | None:
    """The side of a hollow square in the cell. It may run into the lines around it, so each side is looked at alone."""
    sides = np.stack([blot.ink, blot.ink[::-1], blot.ink.T, blot.ink.T[::-1]])
    deepest = pixels((1 - FRAME_FROM) / 2)
    profiles = sides[:, : deepest + 4, deepest + 1 : -deepest - 1].min(axis=2)
    outer, inner = np.minimum.accumulate(profiles, axis=1), np.minimum.accumulate(profiles[:, ::-1], axis=1)[:, ::-1]
    apart = profiles - np.maximum(outer, inner) > FRAME_RIDGE * blot.contrast
    insets = apart.argmax(axis=1)[apart.any(axis=1)]
    if len(insets) < 2:
        return None
    inset = round(float(insets.mean())) + 1
    whole = sides[:, max(inset - 3, 0) : inset + 3, inset + 2 : -inset - 2].max(axis=1).min(axis=1)
    corners = sides[:2, max(inset - 1, 0) : inset + 2][..., (inset, -inset - 1)].max(axis=1)
    return 1 - 2 * inset / PITCH if min(whole.min(), corners.min()) > FRAME_RIDGE * blot.contrast else None


def _cross(mask: NDArray[np.uint8], box: Box) -> dict[Shape, float]:
    if _aspect(box) > 1.6:
        return {}
    rows, columns = np.nonzero(mask)
    y, x = (rows + 0.5) / box.height - 0.5, (columns + 0.5) / box.width - 0.5
    on_arms = np.abs(np.abs(y) - np.abs(x)) < CROSS_ARM
    tips = np.bincount((2 * (y > 0) + (x > 0))[np.minimum(np.abs(y), np.abs(x)) > 0.25], minlength=4)
    middle = np.maximum(np.abs(y), np.abs(x)) < 0.12
    return {Shape.CROSS: 1.0} if on_arms.mean() > 0.88 and tips.min() > 0 and middle.any() else {}


def _waves(mask: NDArray[np.uint8], box: Box) -> dict[Shape, float]:
    if box.width < 0.7 * box.height:
        return {}
    padded = np.pad(mask, 1)
    down, across = np.count_nonzero(padded[1:] > padded[:-1]), np.count_nonzero(padded[:, 1:] > padded[:, :-1])
    strokes = down / box.width
    upright = mask.sum(axis=0).max() > 0.9 * box.height and strokes > 1.5
    stacked = strokes > 2.3 and down > across
    return {Shape.WAVES: 1.0} if (down > WAVE_SLOPE * across or stacked) and strokes < 4.5 and not upright else {}


@cache
def _models() -> tuple[list[Shape], Floats]:
    """Each solid shape, in one or more forms, stretched to fill a small square."""
    fine = 4 * _SIDE
    y, x = (np.mgrid[:fine, :fine] + 0.5) * 2 / fine - 1

    def rounded(radius: float) -> NDArray[np.bool_]:
        return np.asarray(np.hypot(*(np.maximum(np.abs(axis) - 1 + radius, 0) for axis in (y, x))) <= radius)

    def star(waist: float) -> NDArray[np.bool_]:
        turns = np.arange(10) * np.pi / 5
        points = np.column_stack([np.sin(turns), -np.cos(turns)]) * np.tile([1, waist], 5)[:, None]
        points = (points - points.min(axis=0)) / np.ptp(points, axis=0) * (fine + 7) - 4
        return np.asarray(cv2.fillPoly(np.zeros((fine, fine), np.uint8), [points.astype(np.int32)], (1,)) > 0)

    models = [
        (Shape.DISC, rounded(1)),
        (Shape.SQUARE, rounded(0.1)),
        (Shape.ROUNDED_SQUARE, rounded(0.55)),
        (Shape.DIAMOND, np.abs(y) + np.abs(x) <= 1.05),
        (Shape.STAR, star(0.4)),
        (Shape.STAR, star(0.52)),
    ]
    bows = (rounded(1) | (y > 0), np.hypot(x, (y - 1) / 2) <= 1, np.abs(x) <= (y + 1.1) / 2)
    for turns, shape in enumerate((Shape.END_UP, Shape.END_LEFT, Shape.END_DOWN, Shape.END_RIGHT)):
        models += [(shape, np.rot90(bow, turns)) for bow in bows]
    small = [model.reshape(_SIDE, 4, _SIDE, 4).mean(axis=(1, 3)) for _, model in models]
    return [shape for shape, _ in models], np.array(small, np.float32)
