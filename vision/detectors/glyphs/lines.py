"""Words and numbers anywhere on a page."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

import cv2
import numpy as np

from vision.detectors.glyphs import peers
from vision.detectors.glyphs.blobs import GlyphBlob, Patch, glyphs_of, joined, shared_height, without_enclosures
from vision.detectors.glyphs.runs import LEAST_GLYPH_CHANCE, read_blobs, review
from vision.detectors.glyphs.strokes import without_fills
from vision.detectors.glyphs.text_layer import spelled, with_typeset
from vision.evidence import Label
from vision.ocr.reader import GlyphReader
from vision.page import Box, Page, Pixels

SMALLEST_TYPE = 5
"""In pixels."""
WORKING_TYPE = 16
"""Smaller type is enlarged before it is split into glyphs."""
LEAST_CONTRAST = 25
MOST_BLOBS = 1500
"""More than this is a photograph's texture or a page of prose, not a list of clues."""

# In heights of the type.
SPACE = 0.35
NARROW = 0.5
"""A narrower glyph, such as 1, still takes up this width."""
WIDEST_TRACKING = 1.3
TRACKING_FACTOR = 1.6
"""A space is this much wider than the usual gap between a line's letters."""
LINE_GAP = 3.0
TALLEST = 3.5
SMALLEST_WORD = 0.35


def line_labels(page: Page, box: Box, reader: GlyphReader) -> list[Label]:
    """The words in a box of the page, line by line, in page pixels. Letters that are spaced out stay one word."""
    left, top = max(round(box.left), 0), max(round(box.top), 0)
    grey = page.grey[top : max(round(box.bottom), 0), left : max(round(box.right), 0)]
    if min(grey.shape) < SMALLEST_TYPE or int(grey.max()) - int(grey.min()) < LEAST_CONTRAST:
        return []
    ink, light = _ink(grey)
    type_height = _type_height(ink)
    zoom = 2 if type_height < WORKING_TYPE else 1
    ink = np.asarray(cv2.resize(ink, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC), np.uint8)
    type_height *= zoom
    patch = Patch(without_fills(ink, 0.9 * type_height), left * zoom, top * zoom, 0.25 * type_height, light)
    blobs = [blob for blob in patch.blobs(2) if blob.box.height <= TALLEST * type_height]
    chars = [
        GlyphBlob(Box(*(side * zoom for side in char.box)), (), spelled(char.text))
        for char in page.chars_in(box)
        if spelled(char.text)
    ]
    blobs = sorted(blobs, key=lambda blob: -blob.size)[:MOST_BLOBS]
    lines = _lines(with_typeset(without_enclosures(blobs, 1.2 * type_height), chars))
    words = [word for line in lines for word in _words(line) if word.text or word.size >= SMALLEST_WORD * type_height]
    runs = read_blobs([(patch, word) for word in words])
    peers.discount_faint(runs, page)
    peers.favour_own_kind(runs)
    review(runs, reader)
    return [
        Label(run.seen.guesses, Box(*(side / zoom for side in run.box)), light)
        for run in runs
        if run.glyph_chance >= LEAST_GLYPH_CHANCE
    ]


def _ink(grey: Pixels) -> tuple[Pixels, bool]:
    """Stretched to the full range, and whether the print is lighter than its ground."""
    darkest, ground, lightest = np.percentile(grey, (0.2, 50, 99.8))
    light = bool(lightest - ground > 1.5 * (ground - darkest))
    beyond = grey.astype(np.float32) - ground if light else ground - grey.astype(np.float32)
    scale = 200 / max(lightest - ground if light else ground - darkest, 2 * LEAST_CONTRAST)
    return np.clip(40 + beyond * scale, 0, 255).astype(np.uint8), light


def _type_height(ink: Pixels) -> float:
    thin = without_fills(ink, min(max(ink.shape) / 4 + 9, 41))
    _, inked = cv2.threshold(thin, 0, 1, cv2.THRESH_OTSU)
    heights = cv2.connectedComponentsWithStats(inked)[2][1:, cv2.CC_STAT_HEIGHT]
    heights = heights[heights >= SMALLEST_TYPE]
    return float(np.percentile(heights, 70, method="lower")) if len(heights) else float(min(ink.shape))


def _lines(blobs: Sequence[GlyphBlob]) -> list[list[GlyphBlob]]:
    """Runs of blobs on one level, in reading order. Tall blobs found the lines; dots and signs join them."""
    lines: list[list[GlyphBlob]] = []
    bounds: list[Box] = []
    for blob in sorted(blobs, key=lambda blob: (-round(np.log2(max(blob.box.height, 1))), blob.box.left)):
        fits = [(_fit(box, blob.box), i) for i, box in enumerate(bounds)]
        fit, i = max(fits, default=(0, 0))
        if fit > 0:
            lines[i].append(blob)
            bounds[i] = bounds[i].union(blob.box)
        else:
            lines.append([blob])
            bounds.append(blob.box)

    def level_and_place(i: int) -> tuple[float, float]:
        middle = bounds[i].centre[1]
        return min(box.top for box in bounds if box.top <= middle <= box.bottom), bounds[i].left

    return [sorted(glyphs_of(lines[i])) for i in sorted(range(len(lines)), key=level_and_place)]


def _fit(line: Box, box: Box) -> float:
    """Above 0 if a blob belongs to a line, and the higher the better."""
    if line.gap(box) > LINE_GAP * line.height:
        return 0
    if box.height < 0.45 * line.height:
        return shared_height(line.grown(0.2 * line.height), box) / max(box.height, 1) - 0.5
    return shared_height(line, box) / min(line.height, box.height) - 0.55


def _words(line: list[GlyphBlob]) -> list[GlyphBlob]:
    height = median(sorted(blob.box.height for blob in line)[len(line) // 2 :])

    def bearing(box: Box) -> float:
        return max(NARROW * height - box.width, 0) / 2 if box.height > 0.8 * height else 0

    gaps = [(b.box.left - a.box.right - bearing(a.box) - bearing(b.box)) / max(height, 1) for a, b in pairwise(line)]
    close = [gap for gap in gaps if gap < WIDEST_TRACKING]
    is_tracked = len(close) >= 2 and all(blob.box.height > 0.8 * height for blob in line)
    space = max(SPACE, min(TRACKING_FACTOR * median(close), WIDEST_TRACKING)) if is_tracked else SPACE
    words = [[line[0]]]
    for gap, blob in zip(gaps, line[1:], strict=True):
        if gap > space:
            words.append([])
        words[-1].append(blob)
    return [joined(word) for word in words]
