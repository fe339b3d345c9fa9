"""Reads the prose of scans and photos.

Each line is cut out along its own baseline and scaled to one height, and the lines are stacked on sheets for
Tesseract. That undoes curl and skew, keeps diagrams out, and spares Tesseract its layout analysis.
"""

from __future__ import annotations

import math
import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, islice
from statistics import median

import cv2
import numpy as np

from vision.lattice import Lattice
from vision.ocr.strips import Strip, find_strips, ink_of, long_lines, with_banners_inverted
from vision.ocr.tesseract import Word, read_words
from vision.ocr.text_lines import LARGEST_SIDE, Setting, set_lines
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
INK_AND_PAPER = (0.02, 0.65)
"""The quantiles of a line's pixels that are made black and white."""
RUNNING_LETTERS, SHARP, SAME_TYPE = 45, 15, 0.13
"""Running text has so many letters to a line, so many pixels high, and within this share of the usual height."""
LINE_STEPS = (1.4, 2.2)
"""From one baseline of a paragraph to the next, in heights."""
PLAIN = 1.08
"""Strokes that are less than this much heavier than those of the prose have no bold words among them."""
PAGE_LETTERS = 12_000
SNAPSHOT_LETTERS = 500
"""How much is read of the text around a puzzle that is not on a whole page, from the nearest."""
TITLE_LETTERS = 3.5
OUTLINED_LETTERS = 14


@dataclass(frozen=True, eq=False)
class Prose:
    """The lines of a page that are yet to be read."""

    strips: list[Strip]
    pictures: list[Pixels]
    running: list[bool]
    weight: tuple[float, float]
    """The usual stroke and height."""
    move: Move
    """From the page to the picture in which the strips lie."""

    def words(self, read: Sequence[list[Word]]) -> tuple[Text, ...]:
        """Those that were read in each picture, on the page."""
        return tuple(
            _placed(word, strip, _is_bold(strip, *self.weight), self.move)
            for strip, words in zip(self.strips, read, strict=True)
            if _is_text(words, strip.height / self.weight[1])
            for word in words
        )


@dataclass(frozen=True, eq=False)
class SetProse:
    """The prose of some pages, set on sheets."""

    pages: list[Prose]
    setting: Setting

    def words(self, read: Sequence[list[Word]]) -> list[tuple[Text, ...]]:
        """Those of each page, from those of each sheet."""
        lines = iter(self.setting.words(read))
        return [prose.words(list(islice(lines, len(prose.strips)))) for prose in self.pages]


def read_prose(prose: Prose) -> tuple[Text, ...]:
    """Raises what `read_words` raises."""
    plan, sheets = set_prose([prose])
    return plan.words([read_words(sheet) for sheet in sheets])[0]


def set_prose(pages: Sequence[Prose]) -> tuple[SetProse, list[Pixels]]:
    """With the sheets for `read_words`."""
    lines = [picture for prose in pages for picture in prose.pictures]
    setting, sheets = set_lines(lines, [is_so for prose in pages for is_so in prose.running])
    return SetProse([replace(prose, pictures=[]) for prose in pages], setting), sheets


def find_prose(page: Page, lattices: Sequence[Lattice], whole: bool) -> Prose | None:
    """The lines that stand outside the grids and are not in the text layer."""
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
        return None
    prose = long_lines(strips) or strips
    weight = median(strip.stroke for strip in prose), median(strip.height for strip in prose)
    if not whole:
        grids = [lattice.transformed(move.matrix).box for lattice in lattices]
        strips.sort(key=lambda strip: min((grid.gap(strip.box) for grid in grids), default=0) / strip.height)
    lengths = list(accumulate(strip.length for strip in strips))
    strips = strips[: bisect(lengths, PAGE_LETTERS if whole else SNAPSHOT_LETTERS) + 1]
    running = [_is_running(strip, weight[1]) for strip in strips]
    full = [strip for strip, is_so in zip(strips, running, strict=True) if is_so]
    running = [is_so or _ends_paragraph(strip, full, weight[0]) for strip, is_so in zip(strips, running, strict=True)]
    # Cut at one scale, a word looks the same in every line.
    strips = [replace(one, type_height=weight[1]) if is_so else one for one, is_so in zip(strips, running, strict=True)]
    return Prose(strips, [_cut(grey, strip) for strip in strips], running, weight, move)


def _is_running(strip: Strip, usual: float) -> bool:
    """Whether it is a full line of the page's usual type, and sharp enough to be read in the quick way."""
    return strip.length >= RUNNING_LETTERS and usual >= SHARP and abs(strip.height / usual - 1) < SAME_TYPE


def _ends_paragraph(strip: Strip, full: Sequence[Strip], stroke: float) -> bool:
    """Whether it is a shorter line in the same type, right under one of running text."""
    for above in full:
        height = above.height
        step = (strip.base_at(0) - above.base_at(0)) / height
        if abs(strip.box.left - above.box.left) < height / 2 and LINE_STEPS[0] < step < LINE_STEPS[1]:
            return strip.height < (1 + SAME_TYPE) * height and strip.stroke < PLAIN * stroke and strip.is_close_set
    return False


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


def _cut(grey: Pixels, strip: Strip) -> Pixels:
    """The line with a straight baseline, at full contrast."""
    step = strip.height / LETTER_PIXELS
    along = np.arange(-ENDS * strip.height, strip.box.width + ENDS * strip.height, step, dtype=np.float32)[
        :LARGEST_SIDE
    ]
    down = (np.arange(round((ABOVE + BELOW) * LETTER_PIXELS), dtype=np.float32) - ABOVE * LETTER_PIXELS) * step
    ys = np.polyval(strip.baseline, along).astype(np.float32) + (down[:, None] - 0.5)
    xs = np.tile(along + strip.box.left, (len(ys), 1))
    row = cv2.remap(grey, xs, ys, cv2.INTER_CUBIC, borderMode=cv2.BORDER_CONSTANT, borderValue=255)
    counts = np.bincount(row[::2, ::2].ravel()).cumsum()
    dark, paper = np.searchsorted(counts, np.array(INK_AND_PAPER) * counts[-1]).tolist()
    gain = 255 / max(paper - dark, 1)
    return np.asarray(cv2.addWeighted(row, gain, row, 0, -dark * gain), np.uint8)


def _placed(word: Word, strip: Strip, bold: bool, move: Move) -> Text:
    step = strip.height / LETTER_PIXELS
    left, right = (x * step - ENDS * strip.height for x in (word.box.left, word.box.right))
    bases = [strip.base_at(x) for x in (left, right)]
    top = min(bases) + max(word.box.top * step - ABOVE * strip.height, -TALLEST * strip.height)
    bottom = max(bases) + min(word.box.bottom * step - ABOVE * strip.height, DEEPEST * strip.height)
    box = move.box_before(Box(strip.box.left + left, top, strip.box.left + right, bottom))
    return Text(word.text, box, TYPE_SIZE * strip.height, bold, confidence=word.confidence)
