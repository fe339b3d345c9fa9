"""How a flattened grid is lit and printed: what is paper and what is full ink, at each place."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.page import Pixels

Levels = NDArray[np.float32]
Mask = NDArray[np.bool_]

STROKE = 7
"""Strokes up to this wide, in sixteenths of a cell, are closed over to show what they are printed on."""
SAMPLES = 4
"""Samples of the paper along a cell."""
DARK_GROUND = 135
"""The grey level that nearly all cells of a dark theme stay under."""
PLAINLY_LIGHT = 0.6
"""With this share of its pixels above that level, a grid needs no closer look."""
PAPER_PERCENTILE = 88
"""Where the lit paper ranks among the grounds of a grid's cells."""
SOFT_STEP = 0.09
"""The greatest change of light over half a cell, as a share, that counts as shadow and not as a fill's edge."""
STEEP_STEP, SOFT_BEND = 0.7, 0.3
"""A greater change is shadow too, up to the first of these, if its slope is even to within that share of it."""
DEEPEST_SHADOW = 0.3
"""What has less than this share of the lit paper's level is a table or a fill, wherever it reaches."""
DIM = 10
"""Added to levels before they are compared, as the darkest are mostly grain."""
PAPER_LIKE = 0.92
"""The share of the expected light above which a sample is paper."""
EVEN = 0.015
"""Paper whose level varies by less than this share is lit evenly."""
INK_PERCENTILE = 0.4
"""Where full ink ranks among its pixels, from the dark end."""
PHOTO_CONTRAST, EVEN_CONTRAST, RENDERED_CONTRAST = 0.2, 0.4, 0.85
"""Full ink is at least this share darker than the paper, so that grain is not blown up and pale print stays pale."""
FRAME = 2
"""How far a frame reaches out of its grid, in sixteenths of a cell."""


@dataclass(frozen=True, eq=False)
class Lighting:
    CELL: ClassVar[int] = 16
    """The pixels a cell at which lighting is measured."""

    dark_theme: bool
    paper_colour: tuple[int, ...]
    paper: Levels | float
    """The paper's tone: a coarse map of the whole view, or one level."""
    least_contrast: float
    margins: tuple[float, float]
    """The share of the view's height, and of its width, that each margin takes."""

    def ink(self, colour: Pixels) -> Pixels:
        """0 for paper and 255 for the darkest print in the grid."""
        tone = _tone(colour, self.paper_colour, self.dark_theme)
        if isinstance(self.paper, float):
            share = cv2.convertScaleAbs(tone, alpha=255 / self.paper)
        else:
            paper = cv2.resize(np.clip(self.paper, 1, 255).astype(np.uint8), tone.shape[::-1])
            share = cv2.divide(tone, paper, scale=255)
        top, left = (round(size * part) for size, part in zip(share.shape, self.margins, strict=True))
        inner = share[top : share.shape[0] - top, left : share.shape[1] - left]
        counts = np.cumsum(cv2.calcHist([inner], [0], None, [256], [0, 256]))
        darkest = int(np.searchsorted(counts, counts[-1] * INK_PERCENTILE / 100))
        contrast = max(255 - darkest, 255 * self.least_contrast)
        table = np.clip((255 - np.arange(256)) * 255 / contrast, 0, 255).astype(np.uint8)
        return np.asarray(cv2.LUT(share, table), np.uint8)


def lighting_of(small: Pixels, seen: Mask, margin: int, rendered: bool) -> Lighting:
    """From a view at `Lighting.CELL` pixels a cell. A rendered page has no shadows."""
    grey = np.asarray(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), np.uint8)
    skip = margin * Lighting.CELL
    inside = np.zeros_like(seen)
    inside[skip : seen.shape[0] - skip, skip : seen.shape[1] - skip] = True
    if (inside & seen).any():
        inside &= seen
    dark_theme = _is_dark_theme(grey, inside)
    step = Lighting.CELL // SAMPLES
    every = np.s_[step // 2 :: step, step // 2 :: step]
    paper_colour = _paper_colour(small[every][inside[every]], grey[every][inside[every]], dark_theme)
    tone = _tone(small, paper_colour, dark_theme)
    ground = cv2.morphologyEx(cv2.blur(tone, (2, 2)), cv2.MORPH_CLOSE, np.ones((STROKE, STROKE), np.uint8))
    levels = np.maximum(ground[every].astype(np.float32), 1)
    top = float(np.percentile(levels[inside[every]], PAPER_PERCENTILE))
    bright = levels[inside[every] & (levels > top * PAPER_LIKE)]
    beyond = max(skip - FRAME, 0)
    margins = beyond / small.shape[0], beyond / small.shape[1]
    if rendered or np.percentile(np.abs(bright - top), 80) <= EVEN * top:
        return Lighting(dark_theme, paper_colour, top, RENDERED_CONTRAST if rendered else EVEN_CONTRAST, margins)
    return Lighting(dark_theme, paper_colour, _light(levels, top, inside[every], seen[every]), PHOTO_CONTRAST, margins)


def _is_dark_theme(grey: Pixels, inside: Mask) -> bool:
    """Dark cells nearly throughout, with strokes that are lighter. A Kakuro or a shaded solution has light cells."""
    if (grey[inside] > DARK_GROUND).mean() > PLAINLY_LIGHT:
        return False
    ground = cv2.medianBlur(grey, STROKE + 2)[inside]
    if np.percentile(ground, 85) > DARK_GROUND:
        return False
    strokes = grey[inside].astype(np.float32) - ground
    return bool((strokes**3).mean() > 0)


def _paper_colour(colours: Pixels, greys: Pixels, dark_theme: bool) -> tuple[int, ...]:
    order = np.argsort(255 - greys if dark_theme else greys, kind="stable")
    lightest = order[len(order) * 3 // 4 : max(len(order) * 19 // 20, len(order) * 3 // 4 + 1)]
    return tuple(int(level) for level in np.median(colours[lightest], axis=0))


def _tone(colour: Pixels, paper_colour: tuple[int, ...], dark_theme: bool) -> Pixels:
    """Grey, high for paper, in which coloured print is darker than its brightness alone would make it."""
    paper = np.array(paper_colour, np.float64)
    if dark_theme:
        colour, paper = np.asarray(cv2.bitwise_not(colour), np.uint8), 255 - paper
    grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)
    gains = (paper @ (0.114, 0.587, 0.299) + 1) / (paper + 1)
    blue, green, red = (
        channel if abs(gain - 1) < EVEN else cv2.convertScaleAbs(channel, alpha=gain)
        for channel, gain in zip(cv2.split(colour), gains, strict=True)
    )
    return np.asarray(cv2.addWeighted(grey, 0.6, cv2.min(cv2.min(blue, green), red), 0.4, 0), np.uint8)


def _light(levels: Levels, top: float, inside: Mask, seen: Mask) -> Levels:
    """The paper's level everywhere. Shadows shade into the lit paper or reach out of the grid; fills do neither."""
    logs = np.log(levels + DIM)
    change = cv2.morphologyEx(logs, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    bend = np.maximum(*(np.abs(cv2.Sobel(logs, cv2.CV_32F, *order, ksize=1)) for order in ((2, 0), (0, 2))))
    soft = (change < SOFT_STEP) | ((change < STEEP_STEP) & (bend < SOFT_BEND * change))
    count, parts = cv2.connectedComponents((soft & seen).astype(np.uint8), connectivity=4)
    lit = inside & (levels >= top * PAPER_LIKE)
    is_paper = np.bincount(parts[lit], minlength=count) > 0
    bright = seen & (levels > DEEPEST_SHADOW * top)
    within, beyond = (np.bincount(parts[bright & where], minlength=count) for where in (inside, ~inside))
    is_paper |= np.minimum(within, beyond) >= 2 * SAMPLES**2
    is_paper[0] = False
    paper = is_paper[parts.astype(np.intp)] | lit
    for _ in range(3):
        paper |= seen & (levels >= _spread(levels, paper) * PAPER_LIKE)
    return _spread(levels, paper)


def _spread(levels: Levels, known: Mask) -> Levels:
    """The known levels, smoothed, and carried into the gaps between them."""
    weighted = np.dstack([levels * known, known.astype(np.float32)])
    total = np.asarray(cv2.GaussianBlur(weighted, (5, 5), 1), np.float32)
    total += 0.01 * cv2.blur(cv2.blur(weighted, (9, 9)), (9, 9))
    total += 1e-5 * weighted.mean(axis=(0, 1))
    return np.asarray(total[..., 0] / total[..., 1], np.float32)
