"""Finds the lines of text in a picture without reading them: where they run, how large they are, which way up."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.components import components, patch_stats
from vision.page import Box, Pixels

LETTER_WIDTH, OFF_BASE = 0.65, 0.08
"""In heights: the usual letter's width, and how far off the baseline it may end."""
BANNER_HOLES = 0.01
"""The letters of a banner take at least this share of its height squared."""
STROKE_AREA, WORD_REACH, ELONGATED = 1.5, 0.45, 0.7
"""For the direction of text: a letter's area in sides, the share of its size that joins words, and their length."""
JOINED = 1.4
"""A blob that is wider than so many heights is several letters."""
STOP_GAP, STOP_SIZE, ON_BASE = 0.4, 0.35, 0.12
"""A full stop, in heights of the letter before it."""
STROKE_FACTOR = 2.4
"""Twice, and more as a pixel outline is longer than the true one."""

Floats = NDArray[np.float64]

INK = (110, 200)
"""The grey level that parts ink from white paper is taken from the picture, within these."""
LEAST_HEIGHT = 5
"""Of a letter, in pixels."""
MOST_HEIGHT = 0.075
"""Of a letter, as a share of the picture's long side."""
# These are in units of a letter's height.
LONGEST_BLOB = 9.0
LINK = 0.85
"""How far a letter reaches out to each side for its neighbours."""
CORE = 0.18
"""Half the height of the band in which it does so."""
LEAST_FILL = 0.16
"""The share of its box that a letter inks. Frames, circles and arrows' outlines ink less."""
CLOSE_SET = 0.55
BANNER_SHAPE = 2.5
BANNER_FILL = 0.55
BENT_LETTERS = 25
"""A line with so many letters may bend."""
SLOPED_LETTERS = 8
TALL_SHARE = 0.8
"""The quantile of a line's letters that has the height of a capital."""
USUAL_END = 0.3
"""The quantile of their tops, and of their bottoms, at which small letters end."""
OFF_LINE = 0.22
"""A letter that passes the line's usual top or bottom by this share of its height ascends or descends."""


@dataclass(frozen=True, eq=False)
class Strip:
    """A line of text that runs roughly from left to right."""

    letters: Floats
    """Left, top, right and bottom of each."""
    stroke: float
    """The width of the strokes."""
    type_height: float | None = None
    """The height of its capitals, where other lines tell it better."""

    @cached_property
    def box(self) -> Box:
        return Box(*self.letters[:, :2].min(axis=0).tolist(), *self.letters[:, 2:].max(axis=0).tolist())

    @cached_property
    def height(self) -> float:
        """That of the capitals and tall letters."""
        heights = np.sort(self.letters[:, 3] - self.letters[:, 1])
        return self.type_height or float(heights[int(len(heights) * TALL_SHARE)])

    @property
    def length(self) -> float:
        """Roughly in letters, also where blur has joined them."""
        return self.box.width / (LETTER_WIDTH * self.height)

    @property
    def is_close_set(self) -> bool:
        """As words are, and rows of clues are not."""
        return bool((self.letters[:, 2] - self.letters[:, 0]).sum() > CLOSE_SET * self.box.width)

    @cached_property
    def baseline(self) -> Floats:
        """The coefficients of y as a polynomial of the distance from the line's left end."""
        count = len(self.letters)
        if count < SLOPED_LETTERS:
            return np.sort(self.letters[:, 3])[[(count - 1) // 2]]
        powers = np.vander(self._along / self.box.width, 3 if count >= BENT_LETTERS else 2)
        bottoms, weights = self.letters[:, 3], np.ones(count)
        for _ in range(3):
            weighted = powers.T * weights
            fit = np.linalg.solve(weighted @ powers + 1e-9 * np.eye(len(weighted)), weighted @ bottoms)
            weights = 1 / (1 + ((bottoms - powers @ fit) / (OFF_BASE * self.height)) ** 2)
        return np.asarray(fit / self.box.width ** np.arange(len(fit))[::-1], np.float64)

    def base_at(self, along: float) -> float:
        return reduce(lambda total, factor: total * along + factor, self.baseline.tolist(), 0.0)

    @property
    def slope(self) -> float:
        return (self.base_at(self.box.width) - self.base_at(0)) / self.box.width

    @property
    def rise(self) -> int:
        """How many more letters ascend than descend. In Latin print that stands upright, it is many more."""
        powers = np.vander(self._along / self.box.width, 3)
        middle = powers @ np.linalg.lstsq(powers, self.letters[:, 1] + self.letters[:, 3], rcond=None)[0] / 2
        tops, bottoms = self.letters[:, 1] - middle, self.letters[:, 3] - middle
        reach, usual = OFF_LINE * self.height * TALL_SHARE, round(USUAL_END * (len(tops) - 1))
        return int((tops < np.sort(tops)[-1 - usual] - reach).sum() - (bottoms > np.sort(bottoms)[usual] + reach).sum())

    @property
    def _along(self) -> Floats:
        return np.asarray((self.letters[:, 0] + self.letters[:, 2]) / 2 - self.box.left, np.float64)


def ink_of(grey: Pixels) -> Pixels:
    """255 where a picture with white paper has ink."""
    level, _ = cv2.threshold(grey[::3, ::3], 0, 255, cv2.THRESH_OTSU)
    return np.asarray(cv2.threshold(grey, min(max(level, INK[0]), INK[1]), 255, cv2.THRESH_BINARY_INV)[1], np.uint8)


def with_banners_inverted(grey: Pixels) -> Pixels:
    """Light letters on a dark bar become dark letters on white."""
    result = grey.copy()
    contours, family = cv2.findContours(ink_of(grey), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    parents = family[0, :, 3] if contours else np.zeros(0, int)
    for index in np.flatnonzero(np.bincount(parents[parents >= 0]) >= 4).tolist():
        x, y, width, height = cv2.boundingRect(contours[index])
        short, long = sorted(cv2.minAreaRect(contours[index])[1])
        holes = sum(cv2.contourArea(contours[hole]) for hole in np.flatnonzero(parents == index).tolist())
        solid = cv2.contourArea(contours[index]) - holes > BANNER_FILL * short * long
        if (
            solid
            and long > BANNER_SHAPE * short > BANNER_SHAPE * 3 * LEAST_HEIGHT
            and holes > BANNER_HOLES * short * short
        ):
            bar = np.zeros((height, width), np.uint8)
            cv2.drawContours(bar, contours, index, 255, cv2.FILLED, offset=(-x, -y))
            patch = result[y : y + height, x : x + width]
            ground = float(np.median(patch[bar > 0]))
            inverse = (255 - (patch - ground) * 255 / max(float(patch[bar > 0].max()) - ground, 1)).clip(0, 255)
            inside = cv2.erode(bar, np.ones((5, 5), np.uint8), borderValue=0) > 0
            patch[cv2.dilate(bar, np.ones((5, 5), np.uint8)) > 0] = 255
            patch[inside] = inverse[inside]
    return result


def text_direction(ink: Pixels) -> float:
    """The angle at which words run, from -90 to 90 degrees clockwise. It is 0 for a picture with no words."""
    labels, stats = components(ink)
    sides = stats[:, 2:4].max(axis=1)
    letters = (sides >= LEAST_HEIGHT) & (sides < MOST_HEIGHT * max(ink.shape)) & (stats[:, 4] > STROKE_AREA * sides)
    if not letters.any():
        return 0.0
    reach = (
        max(round(float(np.median(sides[letters].clip(max=2 * stats[letters, 2:4].min(axis=1)))) * WORD_REACH), 2) | 1
    )
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (reach, reach))
    inked, lettered = np.flatnonzero(ink > 0), np.zeros(ink.size, np.uint8)
    lettered[inked] = letters[labels.ravel()[inked]]
    words = cv2.dilate(lettered.reshape(ink.shape), disc)
    votes = []
    for contour in cv2.findContours(words, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if len(contour) > 12 and (moments := cv2.moments(contour))["m00"]:
            axis = complex(moments["mu20"] - moments["mu02"], 2 * moments["mu11"]) / (moments["mu20"] + moments["mu02"])
            if abs(axis) > ELONGATED:
                votes.append(axis * math.sqrt(moments["m00"]))
    if not votes:
        return 0.0
    axes = np.array(votes)
    agreed = np.abs(np.angle(axes[:, None] / axes[None, :200])) < math.radians(20)
    best = agreed[:, (np.abs(axes) @ agreed).argmax()]
    return math.degrees(np.angle(axes[best].sum())) / 2


def find_strips(ink: Pixels) -> list[Strip]:
    """From the top. A single letter makes a strip only if a stop follows it, or in the row of a table."""
    stats = patch_stats(ink).astype(np.float64)
    left, top, width, height, area = stats.T
    boxes = np.column_stack([left, top, left + width, top + height])
    is_letter = (height >= LEAST_HEIGHT) & (height < MOST_HEIGHT * max(ink.shape)) & (width < LONGEST_BLOB * height)
    is_letter &= (area > LEAST_FILL * width * height) & (height < 12 * width + LEAST_HEIGHT)
    strips, singles = [], []
    candidates = boxes[is_letter]
    for group in _linked(candidates, ink.shape):
        letters = candidates[group]
        if (
            len(group) > 1
            or _has_stop(letters[0], boxes)
            or letters[0, 2] - letters[0, 0] > JOINED * np.ptp(letters[0, 1::2])
        ):
            strips.append(Strip(letters, _stroke(ink, letters)))
        else:
            singles.append(letters)
    words = np.array(
        [(strip.box.top, strip.box.bottom, strip.height) for strip in strips if 4 <= len(strip.letters) < BENT_LETTERS]
    )
    strips += [Strip(letters, _stroke(ink, letters)) for letters in singles if _is_in_row(letters[0], words)]
    return sorted(_without_punctuation(strips), key=lambda strip: strip.box.top)


def long_lines(strips: Sequence[Strip]) -> list[Strip]:
    """Those that are surely prose: long, and closely set."""
    return [
        strip
        for strip in strips
        if strip.length >= BENT_LETTERS and len(strip.letters) >= SLOPED_LETTERS and strip.is_close_set
    ]


def _linked(letters: Floats, shape: tuple[int, ...]) -> list[NDArray[np.intp]]:
    """The indices of the letters of each line. Their middles are drawn out sideways until they touch."""
    if not len(letters):
        return []
    heights, middles = letters[:, 3] - letters[:, 1], (letters[:, 1] + letters[:, 3]) / 2
    reach, core = LINK * heights, CORE * np.minimum(heights, 2 * np.median(heights))
    bands = np.column_stack([(letters[:, 0] - reach) / 2, middles - core, (letters[:, 2] + reach) / 2, middles + core])
    canvas = np.zeros((shape[0] + 1, shape[1] // 2 + 1), np.uint8)
    for x0, y0, x1, y1 in bands.clip(0).astype(int).tolist():
        canvas[y0 : y1 + 1, x0 : x1 + 1] = 1
    lines = cv2.connectedComponents(canvas, connectivity=4)[1][middles.astype(int), (letters[:, 0] / 2).astype(int)]
    order = np.lexsort((letters[:, 0], lines))
    return np.split(order, np.flatnonzero(np.diff(lines[order])) + 1)


def _without_punctuation(strips: list[Strip]) -> list[Strip]:
    """The commas and dots of large type make small strips of their own, within their line."""
    boxes = np.array([strip.box for strip in strips]).reshape(-1, 4)
    heights = np.array([strip.height for strip in strips])

    def is_within_line(strip: Strip) -> bool:
        x, y = strip.box.centre
        within = (
            (boxes[:, 0] < x) & (x < boxes[:, 2] + heights / 2) & (boxes[:, 1] < y) & (y < boxes[:, 3] + heights / 4)
        )
        return bool((within & (heights > 2 * strip.height)).any())

    return [strip for strip in strips if len(strip.letters) >= BENT_LETTERS or not is_within_line(strip)]


def _is_in_row(letter: Floats, words: Floats) -> bool:
    """Whether it is level with a short line of its own size, as a figure in a table is."""
    top, bottom, height = words.reshape(-1, 3).T
    middle = (letter[1] + letter[3]) / 2
    return bool(((top < middle) & (middle < bottom) & (np.abs(letter[3] - letter[1] - height) < height / 5)).any())


def _has_stop(letter: Floats, marks: Floats) -> bool:
    height = letter[3] - letter[1]
    after = (marks[:, 0] >= letter[2] - 1) & (marks[:, 0] < letter[2] + STOP_GAP * height)
    low = (marks[:, 1] > letter[3] - STOP_SIZE * height) & (np.abs(marks[:, 3] - letter[3]) < ON_BASE * height)
    return bool((after & low & (marks[:, 2] - marks[:, 0] < STOP_SIZE * height)).any())


def _stroke(ink: Pixels, letters: Floats) -> float:
    """Twice the area over the length of the outline."""
    (left, top), (right, bottom) = letters[:, :2].min(axis=0).astype(int), letters[:, 2:].max(axis=0).astype(int)
    patch = ink[top:bottom, left:right]
    edges = np.count_nonzero(patch[1:] != patch[:-1]) + np.count_nonzero(patch[:, 1:] != patch[:, :-1])
    return float(STROKE_FACTOR * np.count_nonzero(patch) / max(int(edges), 1))
