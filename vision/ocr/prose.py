"""Reads the prose of a scan or photo.

Each line is cut out along its own baseline and scaled to one height, and the lines are stacked on one sheet for a
single call of Tesseract. That undoes curl and skew, keeps diagrams out, and spares Tesseract its layout analysis.
"""

from __future__ import annotations

import math
import re
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from statistics import median

import cv2
import numpy as np

from vision.lattice import Lattice
from vision.ocr.strips import Strip, find_strips, ink_of, long_lines, with_banners_inverted
from vision.ocr.tesseract import Layout, Word, read_words
from vision.page import Box, Page, Pixels, Points, Text
from vision.straighten.moves import Move, rotation, tilt
from vision.straighten.shade import dark_on_white

LETTER_PIXELS = 23
"""The height of capitals on the sheet."""
# These are in units of that height.
ABOVE = 1.3
BELOW = 0.45
TALLEST = 1.1
DEEPEST = 0.3
ENDS = 0.7
LEADING = 0.4
TYPE_SIZE = 1.38
BOLD = 1.22
"""Strokes this much heavier than those of the page's prose."""
GRID_RIM = 0.12
"""Masked around a grid, in cells."""
LEAST_TILT = 4.0
"""Text that slopes by more degrees is turned before its lines are looked for."""
LEAST_CONFIDENCE = 0.35
LARGE = 2.2
LARGE_CONFIDENCE = 0.5
"""What is so many times taller than the prose is a drawing, unless it is read this surely."""
SHEET_PIXELS = 30_000
"""Tesseract refuses a larger side."""
PAGE_LETTERS = 12_000
SNAPSHOT_LETTERS = 500
"""How much is read of the text around a puzzle that is not on a whole page, from the nearest."""
TITLE_LETTERS = 3.5
OUTLINED_LETTERS = 14


def read_prose(page: Page, lattices: Sequence[Lattice], whole: bool) -> tuple[Text, ...]:
    """The words that stand outside the grids and are not in the text layer. Raises what `read_words` raises."""
    grey = dark_on_white(page.grey)
    for lattice in lattices:
        cv2.fillPoly(grey, [_outline(lattice).round().astype(np.int32)], 255)
    for word in page.words:
        left, top, right, bottom = (max(round(side), 0) for side in word.box.grown(2))
        grey[top:bottom, left:right] = 255
    slope = tilt(lattices)
    move = rotation(grey.shape, -slope if abs(slope) > LEAST_TILT and not whole else 0)
    grey = with_banners_inverted(move.picture(grey, 255))
    strips = find_strips(ink_of(grey))
    if not any(_is_worth_reading(strip, page) for strip in strips):
        return ()
    prose = long_lines(strips) or strips
    weight = median(strip.stroke for strip in prose), median(strip.height for strip in prose)
    if not whole:
        grids = [lattice.transformed(move.matrix).box for lattice in lattices]
        strips.sort(key=lambda strip: min((grid.gap(strip.box) for grid in grids), default=0) / strip.height)
    lengths = list(accumulate(strip.length for strip in strips))
    strips = strips[: bisect(lengths, PAGE_LETTERS if whole else SNAPSHOT_LETTERS) + 1]
    return tuple(
        _placed(word, strip, _is_bold(strip, *weight), move)
        for strip, words in zip(strips, _read(grey, strips), strict=False)
        if _is_text(words, strip.height / weight[1])
        for word in words
    )


def _is_worth_reading(strip: Strip, page: Page) -> bool:
    """On a page with a text layer, a few marks in a row are ships or shapes."""
    if page.words and page.origin == "vector":
        return len(strip.letters) >= OUTLINED_LETTERS
    return strip.length >= TITLE_LETTERS and strip.is_close_set


def _is_text(words: Sequence[Word], size: float) -> bool:
    """`size` is relative to the page's prose. Tesseract is unsure of shapes, but also of names that it reads right."""
    if size > LARGE:
        return sum(word.confidence for word in words) > LARGE_CONFIDENCE * len(words)
    sure = sum(word.confidence for word in words) > LEAST_CONFIDENCE * len(words)
    return sure or any(re.search("[A-Za-z][a-z]{3}", word.text) for word in words)


def _outline(lattice: Lattice) -> Points:
    """Just outside the grid's ink."""
    rim = GRID_RIM - (1 - lattice.box_side) / 2
    ys, xs = (np.linspace(-rim, side + rim, side + 1) for side in (lattice.grid.rows, lattice.grid.cols))
    places = np.stack(np.meshgrid(ys, xs, indexing="ij"), axis=-1)
    return lattice.to_page(np.concatenate([places[0], places[:, -1], places[-1, ::-1], places[::-1, 0]]))


def _is_bold(strip: Strip, stroke: float, height: float) -> bool:
    return strip.stroke > BOLD * stroke * math.sqrt(max(strip.height / height, 1))


def _read(grey: Pixels, strips: Sequence[Strip]) -> list[list[Word]]:
    pitch = round((ABOVE + BELOW + LEADING) * LETTER_PIXELS)
    rows = [_cut(grey, strip)[:, : SHEET_PIXELS - 2 * pitch] for strip in strips[: SHEET_PIXELS // pitch - 2]]
    sheet = np.full((pitch * (len(rows) + 2), max(row.shape[1] for row in rows) + 2 * pitch), 255, np.uint8)
    for index, row in enumerate(rows, 1):
        sheet[index * pitch :, pitch:][: row.shape[0], : row.shape[1]] = row
    found: list[list[Word]] = [[] for _ in rows]
    for word in read_words(sheet, Layout.BLOCK):
        index = int(word.box.centre[1] // pitch) - 1
        if 0 <= index < len(rows):
            left, top, right, bottom = word.box
            base = (index + 1) * pitch
            found[index].append(word._replace(box=Box(left - pitch, top - base, right - pitch, bottom - base)))
    return found


def _cut(grey: Pixels, strip: Strip) -> Pixels:
    """The line with a straight baseline, at full contrast."""
    step = strip.height / LETTER_PIXELS
    along = np.arange(-ENDS * strip.height, strip.box.width + ENDS * strip.height, step)[:SHEET_PIXELS]
    down = np.arange(-ABOVE * strip.height, BELOW * strip.height, step)
    ys = (np.polyval(strip.baseline, along) + down[:, None] - 0.5).astype(np.float32)
    xs = np.broadcast_to(along + strip.box.left, ys.shape).astype(np.float32)
    row = cv2.remap(grey, xs, ys, cv2.INTER_CUBIC, borderMode=cv2.BORDER_CONSTANT, borderValue=255)
    dark, paper = np.percentile(row[::2, ::2], (2, 65))
    return np.asarray(((row - dark) * (255 / max(paper - dark, 1))).clip(0, 255), np.uint8)


def _placed(word: Word, strip: Strip, bold: bool, move: Move) -> Text:
    step = strip.height / LETTER_PIXELS
    left, right = (x * step - ENDS * strip.height for x in (word.box.left, word.box.right))
    bases = np.polyval(strip.baseline, (left, right)).tolist()
    top = min(bases) + max(word.box.top * step - ABOVE * strip.height, -TALLEST * strip.height)
    bottom = max(bases) + min(word.box.bottom * step - ABOVE * strip.height, DEEPEST * strip.height)
    box = move.box_before(Box(strip.box.left + left, top, strip.box.left + right, bottom))
    return Text(word.text, box, TYPE_SIZE * strip.height, bold, confidence=word.confidence)
