"""Single glyphs, written and printed, as the close-up network sees them."""

from __future__ import annotations

from string import ascii_uppercase, digits
from typing import NamedTuple

import cv2
import numpy as np

from training import fonts
from training.handwriting.figures import Sketcher
from training.handwriting.pen import CELL, Dice, Floats, Pen
from training.handwriting.printing import print_fonts
from training.handwriting.writer import Writer
from vision.handwriting.classes import CLOSE_UP_CLASSES, SEVERAL, bounds_of, close_up
from vision.page import Box

_SOURCES = {"mnist": 38, "strokes": 29, "letters": 9, "font": 4, "several": 4, "print": 28}
BURIED = 0.45
"""The share of the printed glyphs that are struck out."""
MOST_BLUR = (0.06, 0.085)
"""Of a written glyph and of a printed one, as a share of its height."""
_CENTRE = np.ones(2)


class CloseUp(NamedTuple):
    darkness: Floats
    glyph: int
    by_hand: float


def close_up_example(dice: Dice, source: str | None = None) -> CloseUp:
    pen = Pen(dice, 2, 2)
    source = source or dice.choices(list(_SOURCES), list(_SOURCES.values()))[0]
    is_letter = source == "letters" or (source in ("font", "print") and dice.chance(0.3))
    glyph = dice.choice(ascii_uppercase if is_letter else digits + digits[1:] * 2)
    writer = Writer(pen, source if source in ("mnist", "unseen", "font") else "strokes")
    if source == "print":
        pen.kind, ink = "black", fonts.glyph(dice.choices(*print_fonts())[0], glyph).ink
        left, top, width, height = cv2.boundingRect(ink)
        shape = np.diag([dice.uniform(0.9, 1.1), 1]) + dice.arrays.normal(0, 0.01, (2, 2))
        pen.stamp(ink[top : top + height, left : left + width], shape * dice.uniform(0.3, 0.72) / height, _CENTRE)
    elif source == "several":
        writer.write(dice.choice(digits[1:]) + dice.choice(digits), _CENTRE, dice.uniform(0.3, 0.6))
        glyph = SEVERAL
    else:
        writer.write(glyph, _CENTRE, writer.height)
    ink = pen.ink.astype(np.float32) / 255
    box = bounds_of(ink)
    slips = dice.arrays.normal(0, dice.choice((0.02, 0.04, 0.09)) * max(box.width, box.height), 4)
    darkness = np.maximum(ink if source == "print" else pen.cover(ink), _surroundings(dice, box))
    if source == "print" and dice.chance(BURIED):
        darkness = 1 - np.maximum(1 - 0.85 * darkness, 0) * (1 - _strike(dice))
    blur = min(
        dice.choice((0.5, dice.uniform(0.5, 1.3), dice.uniform(1, 2.8))), MOST_BLUR[source == "print"] * box.height
    )
    seen = close_up(cv2.GaussianBlur(darkness, (0, 0), blur), Box(*(np.array(box) + slips)))
    seen += dice.uniform(0, 0.07) * dice.field(seen.shape, dice.choice((4, 12, 24)))
    return CloseUp(seen, CLOSE_UP_CLASSES.index(glyph), float(source != "print"))


def _strike(dice: Dice) -> Floats:
    pen = Pen(dice, 2, 2)
    Sketcher(pen).draw(dice.choices(("shading", "cross", "/"), (65, 30, 5))[0], _CENTRE)
    return pen.cover(pen.ink.astype(np.float32) / 255) * np.float32(dice.uniform(0.35, 0.9))


def _surroundings(dice: Dice, box: Box) -> Floats:
    """The cell's sides, and now and then a stray stroke or the trace of an erased glyph."""
    lines = np.zeros((2 * CELL, 2 * CELL), np.float32)
    for sheet, half in ((lines, box.height / 2), (lines.T, box.width / 2)):
        first = CELL // 2 + int(np.clip(dice.gauss(0, 6), half - CELL / 2 - 4, CELL / 2 - half + 4))
        for at in (first, first + CELL):
            sheet[at - 1 : at + dice.choice((1, 1, 2, 4))] = dice.uniform(0.2, 1.5)
    if dice.chance(0.15):
        stray = Pen(dice, 2, 2)
        away = np.array([dice.choice((-1, 1)) * dice.uniform(0.3, 0.5), dice.uniform(-0.45, -0.25)])
        erased = dice.chance(0.5)
        Writer(stray).write(dice.choice(digits), _CENTRE + away * (not erased), 0.65 if erased else 0.24)
        np.maximum(lines, stray.ink * np.float32(dice.uniform(0.05, 0.25 if erased else 1) / 255), out=lines)
    return lines
