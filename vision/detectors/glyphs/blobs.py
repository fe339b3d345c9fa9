"""Connected strokes, and how they group into runs of glyphs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from vision.components import components
from vision.detectors.glyphs.strokes import grain_of, odd
from vision.page import Box, Pixels, enclosing

OUTLINE = 0.42
"""A stroke ends at this share of the darkest ink near it."""
LEAST_INK = 22
GRAIN_FACTOR = 3.0
"""Ink is at least this many times darker than the paper's grain."""
HALO = 2
"""Pixels around a stroke that go with it into a crop."""

# Shares of a blob's own size.
ENCLOSED_HEIGHT = 0.27
DOT = 0.42
DOT_GAP = 0.55
SHARED_BOX = 0.45
LIKE_HEIGHT = 0.72
SHARED_LINE = 0.78
GLYPH_GAP = 0.52
SIGN_GAP = 0.7


class GlyphBlob(NamedTuple):
    box: Box
    """In pixels."""
    parts: tuple[int, ...] = ()
    """Its components in the Patch."""
    text: str = ""
    """What the text layer has here."""

    @property
    def size(self) -> float:
        return max(self.box.width, self.box.height)


def joined(blobs: Iterable[GlyphBlob]) -> GlyphBlob:
    ordered = sorted(blobs)
    parts = tuple(part for blob in ordered for part in blob.parts)
    text = "".join(blob.text for blob in ordered) if all(blob.text for blob in ordered) else ""
    return GlyphBlob(enclosing(blob.box for blob in ordered), parts, text)


@dataclass(frozen=True, eq=False)
class Patch:
    """A part of a picture's strokes, split into components. Boxes are in the whole picture's pixels."""

    strokes: Pixels
    left: int
    top: int
    reach: float
    """How near, in pixels, darker ink sets the level of a stroke's outline."""
    light: bool = False

    @cached_property
    def _components(self) -> tuple[np.ndarray, np.ndarray]:
        grain = grain_of(self.strokes)
        smooth = cv2.GaussianBlur(self.strokes, (3, 3), 0.8 if grain > 2 else 0.5)
        side = odd(2 * self.reach)
        level = cv2.convertScaleAbs(cv2.dilate(smooth, np.ones((side, side), np.uint8)), alpha=OUTLINE)
        inked = (smooth > level) & (smooth > min(round(max(LEAST_INK, GRAIN_FACTOR * grain)), 100))
        return components(inked.view(np.uint8))

    @property
    def numbers(self) -> np.ndarray:
        """The component of each pixel; 0 for the ground."""
        return self._components[0]

    def blobs(self, least: float) -> list[GlyphBlob]:
        """The components that are at least some pixels long."""
        stats = self._components[1]
        large = np.flatnonzero(stats[:, 2:4].max(axis=1) >= least)
        return [
            GlyphBlob(Box(self.left + x, self.top + y, self.left + x + width, self.top + y + height), (number,))
            for number, (x, y, width, height, _) in zip(large.tolist(), stats[large].tolist(), strict=True)
            if number
        ]

    def index(self, box: Box) -> tuple[slice, slice]:
        top, left = max(round(box.top) - self.top, 0), max(round(box.left) - self.left, 0)
        return np.s_[top : max(round(box.bottom) - self.top, 0), left : max(round(box.right) - self.left, 0)]

    def peak(self, blob: GlyphBlob) -> int:
        return int(self.strokes[self.index(blob.box)].max(initial=0))

    def crop(self, blob: GlyphBlob) -> Pixels:
        """A blob's ink, with the faint strokes within its box but without its neighbours'."""
        index = self.index(blob.box.grown(HALO))
        ink = self.strokes[index]
        if not blob.parts:
            return ink
        numbers, stats = self._components
        numbers = numbers[index]
        held = np.bincount(numbers.ravel())
        held[[0, *(part for part in blob.parts if part < len(held))]] = 0
        others = np.flatnonzero(held)
        others = others[held[others] < stats[others, cv2.CC_STAT_AREA]]
        if not len(others):
            return ink
        foreign = np.isin(numbers, others)
        near_foreign = cv2.dilate(foreign.view(np.uint8), np.ones((3, 3), np.uint8)) > 0
        return np.where(near_foreign, np.uint8(0), ink)


def without_enclosures(blobs: Sequence[GlyphBlob], least: float) -> list[GlyphBlob]:
    """Leaves out the circles and squares, of at least some pixels, that stand around a glyph."""

    def encloses(outer: Box, inner: Box) -> bool:
        within = outer.left < inner.left and outer.top < inner.top
        within = within and inner.right < outer.right and inner.bottom < outer.bottom
        return within and max(inner.width, inner.height) > ENCLOSED_HEIGHT * outer.height

    def is_enclosure(box: Box) -> bool:
        is_roomy = min(box.width, box.height) >= max(least, 0.8 * box.height)
        return is_roomy and any(encloses(box, other.box) for other in blobs)

    return [blob for blob in blobs if not is_enclosure(blob.box)]


def glyphs_of(blobs: Sequence[GlyphBlob]) -> list[GlyphBlob]:
    """Puts together the parts of one glyph: the dots of ÷ and ?, the bars of =, the pieces of a broken stroke."""
    return merged(blobs, _one_glyph)


def runs_of(glyphs: Sequence[GlyphBlob]) -> list[GlyphBlob]:
    """Puts together the glyphs that stand close on one line."""
    runs: list[GlyphBlob] = []
    for glyph in sorted(glyphs):
        before = next((run for run in reversed(runs) if runs_on(run.box, glyph.box)), None)
        if before:
            runs[runs.index(before)] = joined((before, glyph))
        else:
            runs.append(glyph)
    return runs


def merged(blobs: Sequence[GlyphBlob], belong: Callable[[GlyphBlob, GlyphBlob], bool]) -> list[GlyphBlob]:
    """Joins each blob to those that it belongs with. The test gets the larger one first."""
    groups: list[list[GlyphBlob]] = []
    for blob in sorted(blobs, key=lambda blob: -blob.size):
        home = next((group for group in groups if any(belong(member, blob) for member in group)), None)
        if home:
            home.append(blob)
        else:
            groups.append([blob])
    return [joined(group) if len(group) > 1 else group[0] for group in groups]


def shared_width(a: Box, b: Box) -> float:
    return min(a.right, b.right) - max(a.left, b.left)


def shared_height(a: Box, b: Box) -> float:
    return min(a.bottom, b.bottom) - max(a.top, b.top)


def _one_glyph(large: GlyphBlob, small: GlyphBlob) -> bool:
    a, b = large.box, small.box
    if large.text or small.text or shared_width(a, b) < 0.5 * min(a.width, b.width):
        return False
    gap = -shared_height(a, b)
    if gap < 0:
        return a.overlap(b) > SHARED_BOX * b.width * b.height
    if max(a.height, b.height) < DOT * a.width and b.width > 0.8 * a.width:
        return gap < DOT_GAP * a.width
    if small.size < DOT * large.size and b.width < 1.8 * b.height + 1:
        centred = abs(a.centre[0] - b.centre[0]) < 0.3 * a.width + 1
        return centred and gap < (DOT_GAP if a.height < DOT * a.width else DOT_GAP / 2) * large.size
    return small.size > 0.7 * large.size and gap < 2 * large.size and _is_dot(a) and _is_dot(b)


def _is_dot(box: Box) -> bool:
    return max(box.width, box.height) <= 5 and abs(box.width - box.height) <= 1


def runs_on(run: Box, glyph: Box) -> bool:
    gap = glyph.left - run.right
    short, tall = sorted((run.height, glyph.height))
    if shared_height(run, glyph) < SHARED_LINE * short or gap < -0.5 * glyph.width:
        return False
    if short >= LIKE_HEIGHT * tall:
        return gap <= GLYPH_GAP * tall
    # A sign after a number is lower than its digits. What is smaller and stands before it is a label of its own.
    return glyph.height < run.height and gap <= SIGN_GAP * tall and max(glyph.width, glyph.height) > 0.2 * tall
