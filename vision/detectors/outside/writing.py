"""Blobs gathered into words and lines, and read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from puzzles.marks import Guess
from vision.detectors.outside.blobs import Blob, Numbers, Pairs, box_of
from vision.detectors.outside.surroundings import Surroundings
from vision.detectors.outside.text_boxes import text_boxes
from vision.evidence import Label
from vision.ocr.reader import GlyphReader
from vision.page import Box, Pixels, Text

TALLEST = 1.1
"""Cells: anything taller is no glyph."""
LETTER_GAP = 0.26
"""Between the glyphs of a word, in their heights."""
LETTER_STEP = 1.02
"""From one glyph of a word to the next, in their heights: narrow figures stand far apart."""
MARK_HEIGHT = 0.45
"""Dots, dashes and commas are no higher than this share of their line."""
FRAMED = 0.27
"""A blob whose box holds another of at least this share of its height is a frame, and no glyph."""
TYPED_COVER = 0.55
"""The share of a run's width that characters of the text layer must span, to stand for it."""
DOT_REACH = 0.15
"""Cells between a glyph and its dot."""
FRAME_WIDTH = 1.3
"""How much wider a frame is than what it holds."""
MARK_LEVEL = 0.2
"""The share of its height that a dash or comma has in common with its line."""
DOT_SIZE, DOT_GAP = 0.3, 0.25
"""The dot of an "i" or a "?", in heights of its glyph."""
BROKEN_OVERLAP, CRACK = 0.6, 0.12
"""The parts of a broken glyph overlap by a share of their width, and are a share of their height apart."""
BAR_OVERLAP, BAR_GAP = 0.8, 0.6
"""The same for the bars of an equals sign, both in their widths."""
SAME_LINE, SAME_TYPE, CLOSE_SET = 0.6, 1.6, 0.3
"""The letters of a word, in their heights: what they have in common, the taller, and the gap between them."""
WORD_SLACK = 0.6
"""By how many heights the width of recognised words may differ from that of their ink."""


@dataclass(frozen=True, eq=False)
class GlyphRun:
    """Blobs on one line, from left to right."""

    blobs: tuple[Blob, ...]

    @classmethod
    def of(cls, blobs: Sequence[Blob]) -> GlyphRun:
        return cls(tuple(sorted(blobs, key=lambda blob: blob.box.left)))

    @cached_property
    def box(self) -> Box:
        return box_of(self.blobs)

    @cached_property
    def glyphs(self) -> list[Blob]:
        """The blobs that are no mere dots and dashes."""
        return [blob for blob in self.blobs if blob.box.height > MARK_HEIGHT * self.box.height] or list(self.blobs)

    @cached_property
    def height(self) -> float:
        """Of its taller glyphs, whatever its slope."""
        heights = sorted(blob.box.height for blob in self.glyphs)
        return heights[len(heights) * 3 // 4]

    def split(self, gap: float) -> list[GlyphRun]:
        """Its parts, between gaps of at least so many heights."""
        parts: list[list[Blob]] = []
        reached = -np.inf
        for blob in self.blobs:
            if blob.box.left - reached >= gap * self.height:
                parts.append([])
            parts[-1].append(blob)
            reached = max(reached, blob.box.right)
        return [GlyphRun(tuple(part)) for part in parts]


def runs_of(blobs: Sequence[Blob], gap: float = LETTER_GAP) -> list[GlyphRun]:
    """Words, or with a wider gap (in glyph heights) whole phrases."""
    blobs = [blob for blob in blobs if blob.box.height <= TALLEST]
    if not blobs:
        return []
    pairs = Pairs.of([blob.box for blob in blobs], reach_y=DOT_REACH)
    widths = np.array([blob.box.width for blob in blobs])
    narrow = np.minimum(widths[pairs.first], widths[pairs.second])
    held = (-pairs.gap_x >= narrow - 1e-6) & (-pairs.gap_y >= pairs.low - 1e-6) & (pairs.low > FRAMED * pairs.high)
    if frames := set(pairs.first[held & (widths[pairs.first] > FRAME_WIDTH * narrow)].tolist()):
        return runs_of([blob for i, blob in enumerate(blobs) if i not in frames], gap)
    level = -pairs.gap_y >= np.where(pairs.low > MARK_HEIGHT * pairs.high, 0.5, MARK_LEVEL) * pairs.low
    close = (pairs.gap_x <= gap * pairs.high) | (pairs.step_x <= LETTER_STEP * pairs.low)
    dotted = (pairs.gap_x < 0) & (pairs.low < DOT_SIZE * pairs.high) & (pairs.gap_y < DOT_GAP * pairs.high)
    dotted &= pairs.step_x < DOT_SIZE * pairs.high
    broken = (
        (-pairs.gap_x > BROKEN_OVERLAP * narrow)
        & (pairs.gap_y < CRACK * pairs.low)
        & (pairs.low + pairs.high < TALLEST)
    )
    bars = np.array([is_bar(blob) for blob in blobs])
    equals = (
        bars[pairs.first]
        & bars[pairs.second]
        & (-pairs.gap_x > BAR_OVERLAP * narrow)
        & (pairs.gap_y < BAR_GAP * narrow)
    )
    equals &= np.maximum(widths[pairs.first], widths[pairs.second]) < TALLEST
    return [GlyphRun.of(group) for group in pairs.groups(blobs, (level & close) | dotted | broken | equals)]


def is_bar(blob: Blob) -> bool:
    return blob.box.width > 2 * blob.box.height


def clear_of_letters(figures: Sequence[Blob], blobs: Sequence[Blob]) -> list[Blob]:
    """Leaves out the figures that stand in a word with blobs of another kind, as an "o" or a "D" does."""
    chosen = set(figures)
    is_figure = np.array([blob in chosen for blob in blobs], bool)
    pairs = Pairs.of([blob.box for blob in blobs])
    word = (
        (-pairs.gap_y > SAME_LINE * pairs.low)
        & (pairs.high < SAME_TYPE * pairs.low)
        & (np.abs(pairs.gap_x) < CLOSE_SET * pairs.low)
    )
    a, b = pairs.first[word], pairs.second[word]
    for _ in range(2):
        is_figure[np.concatenate([a[~is_figure[b]], b[~is_figure[a]]])] = False
    return [blob for blob, kept in zip(blobs, is_figure.tolist(), strict=True) if kept]


class TextReader:
    """Reads runs: from the text layer where it has them, else with the glyph reader."""

    def __init__(self, surroundings: Surroundings, reader: GlyphReader) -> None:
        self.surroundings = surroundings
        self.reader = reader
        self._guesses: dict[tuple[Blob, ...], tuple[Guess, ...]] = {}

    def read(self, runs: Sequence[GlyphRun]) -> list[Label]:
        """A label for each run, without spaces."""
        unseen = []
        for run in runs:
            if run.blobs not in self._guesses and (chars := self.typed(run.box)):
                self._guesses[run.blobs] = (Guess("".join(char.text for char in chars), 1.0),)
            elif run.blobs not in self._guesses:
                unseen.append(run.blobs)
        if unseen:
            self._guesses |= zip(
                unseen, self.reader.read([self.surroundings.crop(blobs) for blobs in unseen]), strict=True
            )
        return [Label(self._guesses[run.blobs], run.box) for run in runs]

    def typed(self, box: Box) -> list[Text]:
        """The characters of the text layer that make up what is in a box, from left to right."""
        chars, boxes = self.surroundings.page.chars, self.surroundings.char_boxes
        inside = _within(box, boxes)
        spanned = boxes[inside[-1], 2] - boxes[inside[0], 0] if inside else 0
        return (
            [chars[index] for index in inside if chars[index].text.strip()]
            if spanned >= TYPED_COVER * box.width
            else []
        )

    def printed_on(self, box: Box, body: Pixels) -> str:
        """The characters of the text layer that lie on a figure, given its box and its silhouette there."""
        cell, boxes = self.surroundings.cell, self.surroundings.char_boxes
        inside = _within(box.grown(-1 / cell), boxes)
        x, y = (((boxes[inside, :2] + boxes[inside, 2:]) / 2 - box[:2]) * cell).astype(int).T
        return "".join(self.surroundings.page.chars[index].text for index in compress(inside, body[y, x]))

    def recognised(self, box: Box) -> list[Text]:
        """The words of the page's prose that make up what is in a box, from left to right."""
        inside = _within(box, self._word_boxes)
        spanned = self._word_boxes[inside[-1], 2] - self._word_boxes[inside[0], 0] if inside else 0
        return (
            [self.surroundings.page.words[index] for index in inside]
            if abs(spanned - box.width) < WORD_SLACK * box.height
            else []
        )

    @cached_property
    def _word_boxes(self) -> Numbers:
        return self.surroundings.placed(text_boxes(self.surroundings.page).words)


def _within(box: Box, boxes: Numbers) -> list[int]:
    """Which of some boxes have their middles in another, from left to right."""
    level = np.flatnonzero(np.abs(boxes[:, 1] + boxes[:, 3] - box.top - box.bottom) < box.height)
    middles = [((boxes.item(index, 0) + boxes.item(index, 2)) / 2, index) for index in level.tolist()]
    return [index for x, index in sorted(middles) if box.left < x < box.right]
