"""Rows of terms that commas or wide spaces set apart."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from vision.detectors.outside.blobs import Blob, box_array
from vision.detectors.outside.phrases import between_commas, is_capitals
from vision.detectors.outside.surroundings import Surroundings
from vision.detectors.outside.writing import GlyphRun, TextReader, runs_of
from vision.evidence import Label
from vision.lattice import Lattice
from vision.ocr.reader import GlyphReader
from vision.page import Box, Page, Text
from vision.view import View

LINES_TO_A_CELL = 3.0
"""With no grid to measure by, so many sizes of the page's type stand for a cell."""
TYPE_SHARE = 1 / 70
"""The usual size of type, as a share of a page's width."""
GLYPHS_TO_A_CELL = 2.0
CELL_PIXELS = 96
SET_OFF = 1.5
LIKE_HEIGHT = 1.5
FAINT = 0.5
"""Of the darkness of the other terms."""
ROW_GAP = 3.0
"""The widest gap within a row, in glyph heights, as is the next."""
TERM_GAP = 0.55
SPECK = 0.45
MIN_TERMS = 4
UNDER = 1.6
"""Cells from a grid to the line under it."""
MIN_HEIGHT = 0.15
IN_CAPITALS = 0.8
"""The share of a row's terms that are figures or capitals."""
WIDEST_GLYPH, NARROWEST_GLYPH, GLYPH_FILL = 1.3, 0.3, 0.2
"""A glyph's width in its heights, and the share of its box that it inks."""
OFF_LINE, SAME_TOP, WIDER_GAP = 0.1, 0.06, 1.15
"""How a further term may differ from the row: in cells off its line and its top, and as a factor of its gaps."""


class Row(NamedTuple):
    labels: list[Label]
    box: Box
    """In page pixels."""


def find_rows(page: Page, lines: Sequence[Text], box: Box, reader: GlyphReader) -> list[Row]:
    """The rows of figures or capitals in a box of a page, from the top down."""
    cell = LINES_TO_A_CELL * (median(line.size for line in lines) if lines else TYPE_SHARE * max(page.grey.shape))
    cell = max(cell, GLYPHS_TO_A_CELL * _large_glyph(page, box))
    # Surroundings are laid around a grid, so one cell that stands just off the box's corner serves as that.
    x, y = np.meshgrid(box.left + cell * np.array([-1.2, -0.2]), box.top + cell * np.array([-1.2, -0.2]))
    view = View(page, Lattice(np.dstack([x, y]).astype(np.float32)))
    surroundings = Surroundings(view, (box.width / cell + 1, box.height / cell + 1), CELL_PIXELS, contrast_reach=np.inf)
    inside = Box(*surroundings.placed(box_array([box]))[0])
    text_reader = TextReader(surroundings, reader)
    runs = runs_of([blob for blob in surroundings.blobs if inside.holds(*blob.box.centre)], ROW_GAP)
    rows = []
    for run in sorted(runs, key=lambda run: (run.box.top, run.box.left)):
        terms = _trimmed(terms_of(run), surroundings)
        if len(terms) >= MIN_TERMS and sum(map(is_capitals, terms)) >= IN_CAPITALS * len(terms):
            corners = surroundings.on_page(np.array(run.box).reshape(2, 2))
            rows.append(Row(text_reader.read(terms), Box(*corners.ravel().tolist())))
    return rows


def _large_glyph(page: Page, box: Box) -> float:
    """The height, in page pixels, of the largest glyphs of which a box holds enough for a row."""
    left, top, right, bottom = (max(round(side), 0) for side in box)
    grey = page.grey[top:bottom, left:right]
    if not grey.size:
        return 0.0
    dark = cv2.threshold(grey, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]
    width, height, area = cv2.connectedComponentsWithStats(dark)[2][1:, 2:].T
    heights = np.sort(
        height[
            (width < WIDEST_GLYPH * height) & (width > NARROWEST_GLYPH * height) & (area > GLYPH_FILL * width * height)
        ]
    )
    return float(heights[1 - MIN_TERMS]) if len(heights) >= MIN_TERMS else 0.0


def _trimmed(terms: list[GlyphRun], surroundings: Surroundings) -> list[GlyphRun]:
    """Leaves out what is much fainter or taller than the rest, at the ends of a row, and a number set off before it."""
    if len(terms) < MIN_TERMS:
        return terms
    first, *gaps = (b.box.left - a.box.right for a, b in pairwise(terms))
    if first > SET_OFF * max(gaps):
        terms = terms[1:]
    strengths = [surroundings.strength(term.blobs) for term in terms]
    least, tallest = FAINT * median(strengths), LIKE_HEIGHT * median(term.box.height for term in terms)
    sound = [i for i, term in enumerate(terms) if strengths[i] >= least and term.box.height <= tallest]
    return terms[sound[0] : sound[-1] + 1] if sound else []


def terms_under(grid: Box, blobs: Sequence[Blob]) -> list[GlyphRun]:
    """The terms of the first line under a grid. Those that are not right under it must follow at the same pace."""
    below = [blob for blob in blobs if grid.bottom < blob.box.top < grid.bottom + UNDER]
    tall = [blob for blob in below if grid.left < blob.box.centre[0] < grid.right and blob.box.height > MIN_HEIGHT]
    if not tall:
        return []
    first = min(tall, key=lambda blob: blob.box.top).box
    level = [blob for blob in below if first.top - OFF_LINE < blob.box.centre[1] < first.bottom + OFF_LINE]
    terms = terms_of(GlyphRun.of(level))
    under = [i for i, term in enumerate(terms) if grid.left < term.box.centre[0] < grid.right]
    if len(under) < 2:
        return []
    gaps = [b.box.left - a.box.right for a, b in pairwise(terms)]
    low, high = under[0], under[-1]
    widest = WIDER_GAP * max(gaps[low:high])

    def belongs(index: int, gap: float) -> bool:
        return gap <= widest and terms[index].box.width < 1 and abs(terms[index].box.top - first.top) < SAME_TOP

    while low and belongs(low - 1, gaps[low - 1]):
        low -= 1
    while high < len(gaps) and belongs(high + 1, gaps[high]):
        high += 1
    return terms[low : high + 1]


def terms_of(run: GlyphRun) -> list[GlyphRun]:
    """The parts of a line between its commas and its spaces."""
    terms = [term for part in between_commas(run) for term in part.split(TERM_GAP * run.height / part.height)]
    return [term for term in terms if max(term.box.width, term.box.height) > SPECK * run.height]
