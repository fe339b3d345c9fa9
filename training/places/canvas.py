"""A picture of a few cells, drawn on in cells: a spot is (x, y), and colours are blue, green and red."""

from __future__ import annotations

import colorsys
from itertools import pairwise
from random import Random

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from vision.page import Box, Pixels

CELLS = 6
SCALE = 64
"""The side of a cell, in pixels."""
SIDE = CELLS * SCALE
_SHIFT = 3

Colour = tuple[float, ...]
Spot = tuple[float, float]
Path = NDArray[np.float64]
Dashes = tuple[float, float]
"""The length from one dash to the next, and the share of it that is inked."""

WHITE: Colour = (255, 255, 255)


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(a + (b - a) * share for a, b in zip(first, second, strict=True))


def hue(rng: Random, saturation: tuple[float, float], value: tuple[float, float]) -> Colour:
    return tuple(255 * c for c in colorsys.hsv_to_rgb(rng.random(), rng.uniform(*saturation), rng.uniform(*value)))


def lightness(colour: Colour) -> float:
    return (0.2 * colour[0] + 0.5 * colour[1] + 0.3 * colour[2]) / 255


def arc(radius: float, start: float = 0, stop: float = 360, centre: Spot = (0, 0), count: int = 28) -> Path:
    angles = np.radians(start + (stop - start) / (count - 1) * np.arange(count))
    return np.asarray(np.column_stack([np.cos(angles), np.sin(angles)]) * radius + centre)


def rounded(width: float, height: float, radius: float) -> Path:
    """A rectangle around the origin."""
    x, y = width / 2 - radius, height / 2 - radius
    corners = ((x, y), (-x, y), (-x, -y), (x, -y))
    return np.vstack([arc(radius, 90 * i, 90 * i + 90, corner, 5) for i, corner in enumerate(corners)])


def turned(points: ArrayLike, degrees: float) -> Path:
    """Clockwise about the origin."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(np.asarray(points, float) @ np.array([[cos, sin], [-sin, cos]]))


class PlaceCanvas:
    def __init__(self, ground: Colour) -> None:
        self.image: Pixels = np.empty((SIDE, SIDE, 3), np.uint8)
        cv2.rectangle(self.image, (0, 0), (SIDE, SIDE), ground, -1)

    def block(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        x, y = round(left * SCALE), round(top * SCALE)
        far = (max(round(right * SCALE) - 1, x), max(round(bottom * SCALE) - 1, y))
        cv2.rectangle(self.image, (x, y), far, colour, -1)

    def rule(self, start: Spot, end: Spot, width: float, colour: Colour, dashes: Dashes | None = None) -> None:
        """A level or upright line with square ends."""
        (left, right), (top, bottom), half = sorted((start[0], end[0])), sorted((start[1], end[1])), width / 2
        if dashes is None:
            self.block(left - half, top - half, right + half, bottom + half, colour)
            return
        period, share = dashes
        along, stop = (left, right) if top == bottom else (top, bottom)
        while along < stop:
            until = min(along + period * share, stop)
            if top == bottom:
                self.block(along, top - half, until, top + half, colour)
            else:
                self.block(left - half, along, left + half, until, colour)
            along += period

    def stroke(self, points: ArrayLike, width: float, colour: Colour, closed: bool = False) -> None:
        thickness = max(round(width * SCALE - 0.5), 1)
        cv2.polylines(self.image, [_fixed(points)], closed, colour, thickness, cv2.LINE_AA, _SHIFT)

    def dashed(self, points: ArrayLike, width: float, colour: Colour, dashes: Dashes) -> None:
        for start, end in pairwise(np.asarray(points, float)):
            count = max(round(float(np.hypot(*(end - start))) / dashes[0]), 1)
            shares = (np.arange(count)[:, None, None] + np.array([[0], [dashes[1]]])) / count
            pieces = list(_fixed(start + shares * (end - start)))
            cv2.polylines(self.image, pieces, False, colour, max(round(width * SCALE - 0.5), 1), cv2.LINE_AA, _SHIFT)

    def shape(self, points: ArrayLike, inside: Colour | None, outline: Colour | None = None, width: float = 0) -> None:
        if inside is not None:
            cv2.fillPoly(self.image, [_fixed(points)], inside, cv2.LINE_AA, _SHIFT)
        if outline is not None:
            self.stroke(points, width, outline, closed=True)

    def disc(self, centre: Spot, radius: float, colour: Colour) -> None:
        middle = tuple(round((place * SCALE - 0.5) * 2**_SHIFT) for place in centre)
        cv2.circle(self.image, middle, round(radius * SCALE * 2**_SHIFT), colour, -1, cv2.LINE_AA, _SHIFT)

    def stamp(self, cover: Pixels, box: Box, paint: Colour | Pixels, strength: float = 1.0) -> None:
        """Paints through a stencil that is stretched over a box."""
        left, top = round(box.left * SCALE), round(box.top * SCALE)
        width, height = max(round(box.width * SCALE), 1), max(round(box.height * SCALE), 1)
        x, y = max(left, 0), max(top, 0)
        ground = self.image[y : max(top + height, 0), x : max(left + width, 0)]
        if not ground.size:
            return
        shown = np.s_[y - top : y - top + ground.shape[0], x - left : x - left + ground.shape[1]]
        method = cv2.INTER_AREA if len(cover) > 2 * height else cv2.INTER_LINEAR
        alpha = cv2.resize(cover, (width, height), interpolation=method)[shown] * np.float32(strength / 255)
        if isinstance(paint, tuple):
            layer = cv2.rectangle(np.empty_like(ground), (0, 0), (width, height), paint, -1)
        else:
            layer = cv2.resize(paint, (width, height), interpolation=method)[shown]
        ground[:] = cv2.blendLinear(layer, ground, alpha, 1 - alpha)


def _fixed(points: ArrayLike) -> NDArray[np.int32]:
    return np.asarray(np.asarray(points) * (SCALE << _SHIFT) - (3.5,), np.int32)
