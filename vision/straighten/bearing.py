"""Which way a picture's prose runs."""

from __future__ import annotations

import math
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.lattice import projected
from vision.ocr.strips import Strip, find_strips, ink_of, long_lines, text_direction
from vision.page import Pixels
from vision.straighten.moves import rotation
from vision.straighten.shade import dark_on_white, shrunk

SAMPLE_SIDE = 1500
SAMPLE_SLACK = 0.9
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
RISE_VARIANCE = 0.4
"""Of the rise of a line, for each of its letters."""


class Bearing(NamedTuple):
    degrees: float
    """The clockwise turn that sets the text level and upright."""
    sureness: float
    """Of upright against upside down, in standard deviations of chance."""
    lines: int
    """How many long lines there are."""
    span: float
    """The length of the longest, in letters."""
    letters: NDArray[np.float64]
    """The x and y in the picture of each letter that is part of running text."""
    fan: float
    """By how much the slope of the upright lines grows with each pixel down the page, as they run towards a point."""


def bearing_of(grey: Pixels) -> Bearing:
    small, _ = shrunk(grey, SAMPLE_SIDE)
    if (share := SAMPLE_SIDE / max(small.shape)) < SAMPLE_SLACK and min(small.shape) > 1:
        small = np.asarray(cv2.resize(small, None, fx=share, fy=share), np.uint8)
    factor = max(grey.shape) / max(small.shape)
    even = dark_on_white(small)
    ink = ink_of(even)
    degrees = -text_direction(ink)
    if abs(math.remainder(degrees, 90)) < NEARLY_LEVEL:
        degrees = 90.0 * round(degrees / 90)
    turn = rotation(even.shape, degrees)
    if degrees:
        ink = ink_of(turn.picture(even, 255))
    strips = find_strips(ink)
    prose = long_lines(strips)
    slope, fan = _slopes(prose, ink.shape)
    degrees -= math.degrees(math.atan(slope))
    words = [strip for strip in strips if len(strip.letters) >= WORDS_LETTERS]
    rise = _rise(words)
    boxes = np.concatenate([np.zeros((0, 4)), *(strip.letters for strip in words if strip.is_close_set)])
    letters = factor * projected((boxes[:, :2] + boxes[:, 2:]) / 2, np.linalg.inv(turn.matrix))
    span = max((strip.length for strip in prose), default=0)
    if rise < 0:
        degrees, fan = degrees + 180, -fan
    return Bearing(math.remainder(degrees, 360), abs(rise), len(prose), span, letters, fan / factor)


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
    return sum(strip.rise for strip in strips) / math.sqrt(RISE_VARIANCE * letters) if letters else 0.0
