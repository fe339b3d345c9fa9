"""Which way a picture's prose runs."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from vision.ocr.strips import Strip, find_strips, ink_of, long_lines, text_direction
from vision.page import Pixels
from vision.straighten.moves import rotation
from vision.straighten.shade import dark_on_white, shrunk

SAMPLE_SIDE = 1500
NEARLY_LEVEL = 3.0
"""Lines that slope by less, in degrees, are found without turning the picture."""
FAN = (0.02, 0.7)
"""The differences of slope between the top and the bottom of a page that are undone."""
FAN_BASE = 0.12
FAN_PAIRS = 4
"""The fan is measured on at least so many pairs of lines that lie so much of the page apart."""
FAN_CLEARNESS = 8
"""How many times it exceeds the scatter of the slopes."""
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
    fan: float = 0.0
    """By how much the slope of the upright lines grows with each pixel down the page, as they run towards a point."""


def bearing_of(grey: Pixels) -> Bearing:
    small, factor = shrunk(grey, SAMPLE_SIDE)
    even = dark_on_white(small)
    ink = ink_of(even)
    degrees = -text_direction(ink)
    if abs(math.remainder(degrees, 90)) < NEARLY_LEVEL:
        degrees = 90.0 * round(degrees / 90)
    if degrees:
        ink = ink_of(rotation(even.shape, degrees).picture(even, 255))
    strips = find_strips(ink)
    prose = long_lines(strips)
    slope, fan = _slopes(prose, ink.shape)
    degrees -= math.degrees(math.atan(slope))
    rise = _rise([strip for strip in strips if len(strip.letters) >= WORDS_LETTERS])
    span = max((strip.length for strip in prose), default=0)
    if rise < 0:
        degrees, fan = degrees + 180, -fan
    return Bearing(math.remainder(degrees, 360), abs(rise), len(prose), span, fan / factor)


def _slopes(prose: list[Strip], shape: tuple[int, ...]) -> tuple[float, float]:
    """The slope at the middle of the picture, and the fan."""
    if not prose:
        return 0.0, 0.0
    slopes = np.array([strip.slope for strip in prose])
    xs, ys = (np.array([strip.box.centre for strip in prose]) - (shape[1] / 2, shape[0] / 2)).T
    downs = ys - slopes * xs
    apart = downs[:, None] - downs > FAN_BASE * shape[0]
    if apart.sum() >= FAN_PAIRS:
        fan = float(np.median((slopes[:, None] - slopes)[apart] / (downs[:, None] - downs)[apart]))
        rests = slopes - fan * downs
        scatter = np.median(np.abs(rests - np.median(rests)))
        if FAN[0] < abs(fan) * shape[0] < FAN[1] and abs(fan) * np.ptp(downs) > FAN_CLEARNESS * scatter:
            return float(np.median(rests)), fan
    return float(np.median(slopes)), 0.0


def _rise(strips: list[Strip]) -> float:
    letters = sum(len(strip.letters) for strip in strips)
    return sum(strip.rise for strip in strips) / math.sqrt(0.4 * letters) if letters else 0.0
