"""Which way a picture's prose runs."""

from __future__ import annotations

import math
from statistics import median
from typing import NamedTuple

from vision.ocr.strips import Strip, find_strips, ink_of, long_lines, text_direction
from vision.page import Pixels
from vision.straighten.moves import rotation
from vision.straighten.shade import dark_on_white, shrunk

SAMPLE_SIDE = 1500
NEARLY_LEVEL = 3.0
"""Lines that slope by less, in degrees, are found without turning the picture."""
WORDS_LETTERS = 8
"""A line with fewer letters says nothing about up and down."""


class Bearing(NamedTuple):
    degrees: float
    """The clockwise turn that sets the text level and upright."""
    sureness: float
    """Of upright against upside down, in standard deviations of chance."""
    lines: int
    """How many long lines there are."""
    span: float
    """The length of the longest, in letters."""


def bearing_of(grey: Pixels) -> Bearing:
    small, _ = shrunk(grey, SAMPLE_SIDE)
    even = dark_on_white(small)
    ink = ink_of(even)
    degrees = -text_direction(ink)
    if abs(math.remainder(degrees, 90)) < NEARLY_LEVEL:
        degrees = 90.0 * round(degrees / 90)
    strips = find_strips(ink_of(rotation(even.shape, degrees).picture(even, 255)) if degrees else ink)
    prose = long_lines(strips)
    if prose:
        degrees -= math.degrees(math.atan(median(strip.slope for strip in prose)))
    rise = _rise([strip for strip in strips if len(strip.letters) >= WORDS_LETTERS])
    span = max((strip.length for strip in prose), default=0)
    return Bearing(math.remainder(degrees + (180 if rise < 0 else 0), 360), abs(rise), len(prose), span)


def _rise(strips: list[Strip]) -> float:
    letters = sum(len(strip.letters) for strip in strips)
    return sum(strip.rise for strip in strips) / math.sqrt(0.4 * letters) if letters else 0.0
