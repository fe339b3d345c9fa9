"""Sets pictures of lines of text on sheets for Tesseract, whose time goes by the length of what it is given."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple

import cv2
import numpy as np

from vision.ocr.quoted import quoted_symbol
from vision.ocr.repeats import originals
from vision.ocr.tesseract import Word
from vision.ocr.word_spans import BASELINE, final_stop, word_spans
from vision.page import Box, Pixels

# Lengths are in pixels of a line whose capitals are 23 high.
LEADING, MARGIN = 9, 24
LARGEST_SIDE = 30_000
"""Tesseract refuses a larger picture."""
NARROWED = 0.75
"""Running text is read as well at this share of its width."""
SHORTEST_REPEAT = 14
"""A thin glyph is always read where it stands."""
SPACE, ROW = 14, 1500
"""Between the words of running text, and the length of the rows that they are set in."""
SHORT_ROW = 800
"""Shorter rows are set together, as blank paper takes time too."""
ROW_COST = 25
"""A row takes as much time as this much more text would."""
SHARE = 40_000
"""The length of text that is worth a run of Tesseract of its own."""


class _Part(NamedTuple):
    """A word of running text without its final stop or comma, or the whole of another line."""

    line: int
    left: int
    right: int


class _Row(NamedTuple):
    parts: list[_Part]
    scale: float
    """The share of its width that it is set at."""

    @property
    def length(self) -> float:
        return self.scale * sum(part.right - part.left + SPACE for part in self.parts)

    @property
    def cost(self) -> float:
        return self.length + ROW_COST


@dataclass(frozen=True)
class Setting:
    """Where the parts of some lines stand on the sheets."""

    lines: int
    pitch: int
    sheets: list[list[_Row]]
    originals: dict[_Part, _Part]
    """For each part, the one that is read for it."""
    stops: dict[_Part, tuple[str, int]]
    """What follows a part, and where that ends."""
    known: dict[_Part, list[Word]]
    """The parts that were read without Tesseract."""

    def words(self, read: Sequence[Sequence[Word]]) -> list[list[Word]]:
        """The words of each line in its own pixels, from those of each sheet."""
        by_part = dict(self.known)
        for rows, words in zip(self.sheets, read, strict=True):
            for row, own in zip(rows, self._by_row(rows, words), strict=True):
                by_part |= _shared_out(own, row.parts)
        found: list[list[Word]] = [[] for _ in range(self.lines)]
        for part, original in self.originals.items():
            own = [_moved(word, part.left) for word in by_part.get(original, ())]
            if own and part in self.stops:
                stop, right = self.stops[part]
                own[-1] = own[-1]._replace(text=own[-1].text + stop, box=own[-1].box._replace(right=right))
            found[part.line] += own
        return found

    def _by_row(self, rows: list[_Row], words: Sequence[Word]) -> list[list[Word]]:
        by_row: list[list[Word]] = [[] for _ in rows]
        for word in words:
            if 0 <= (index := int(word.box.centre[1] // self.pitch) - 1) < len(rows):
                left, right = ((x - MARGIN) / rows[index].scale for x in (word.box.left, word.box.right))
                top, bottom = (y - (index + 1) * self.pitch for y in (word.box.top, word.box.bottom))
                by_row[index].append(word._replace(box=Box(left, top, right, bottom)))
        return by_row


def set_lines(lines: Sequence[Pixels], running: Sequence[bool]) -> tuple[Setting, list[Pixels]]:
    """The lines are of one height. What is printed more than once is set once."""
    whole = [_Part(line, 0, picture.shape[1]) for line, picture in enumerate(lines) if not running[line]]
    words, stops = [], {}
    for line in np.flatnonzero(running).tolist():
        for left, right in word_spans(lines[line]):
            stop, width = final_stop(lines[line][:, left:right])
            words.append(_Part(line, left, left + width))
            if stop:
                stops[words[-1]] = stop, right
    long = [part for part in whole + words if part.right - part.left >= SHORTEST_REPEAT]
    firsts = originals([lines[line][:, left:right] for line, left, right in long])
    source = {part: part for part in whole + words} | {part: long[at] for part, at in zip(long, firsts, strict=True)}
    rows = [_Row([part], 1.0) for part in whole if source[part] == part]
    new = [part for part in words if source[part] == part]
    known = {
        part: [Word(text, Box(0, 0, part.right - part.left, BASELINE), 1.0, (0, 0, 0))]
        for part in new
        if (text := quoted_symbol(lines[part.line][:, part.left : part.right]))
    }
    rows += [_Row(parts, NARROWED) for parts in _in_rows([part for part in new if part not in known])]
    pitch = len(lines[0]) + LEADING
    sheets = _in_sheets(rows, LARGEST_SIDE // pitch - 2)
    return Setting(len(lines), pitch, sheets, source, stops, known), [_sheet(lines, own, pitch) for own in sheets]


def _in_rows(parts: list[_Part]) -> list[list[_Part]]:
    rows: list[list[_Part]] = []
    length = ROW
    for part in parts:
        if length >= ROW:
            rows.append([])
            length = 0
        rows[-1].append(part)
        length += part.right - part.left
    if len(rows) > 1 and length < ROW / 2:
        rows[-2:] = [rows[-2] + rows[-1]]  # A few words do not tell the size of their type.
    return rows


def _in_sheets(rows: list[_Row], most_rows: int) -> list[list[_Row]]:
    """Equal shares, and an even number of them if several. They do not go by the cores, lest the results do."""
    total = sum(row.cost for row in rows)
    count = 2 * math.ceil(total / SHARE / 2) if total > SHARE / 2 else 1
    rows = sorted(rows, key=lambda row: count > 1 and row.length > SHORT_ROW)
    starts = accumulate((row.cost for row in rows), initial=0.0)
    shares = groupby(zip(rows, starts, strict=False), lambda pair: int(pair[1] * count / total))
    sheets = [[row for row, _ in share] for _, share in shares]
    return [sheet[start : start + most_rows] for sheet in sheets for start in range(0, len(sheet), most_rows)]


def _sheet(lines: Sequence[Pixels], rows: list[_Row], pitch: int) -> Pixels:
    pictures = [_set(lines, row) for row in rows]
    sheet = np.full((pitch * (len(rows) + 2), max(each.shape[1] for each in pictures) + 2 * MARGIN), 255, np.uint8)
    for index, picture in enumerate(pictures, 1):
        sheet[index * pitch :, MARGIN:][: picture.shape[0], : picture.shape[1]] = picture
    return sheet


def _set(lines: Sequence[Pixels], row: _Row) -> Pixels:
    space = np.full((len(lines[0]), SPACE), 255, np.uint8)
    picture = np.hstack([each for line, left, right in row.parts for each in (lines[line][:, left:right], space)])
    narrow = cv2.resize(picture, None, fx=row.scale, fy=1, interpolation=cv2.INTER_AREA)
    return np.asarray(narrow[:, : LARGEST_SIDE - 2 * MARGIN], np.uint8)


def _shared_out(words: list[Word], row: list[_Part]) -> dict[_Part, list[Word]]:
    """Tesseract's boxes are rough, so words go to parts in order where there are as many of each."""
    widths = [part.right - part.left for part in row]
    starts = list(accumulate((width + SPACE for width in widths), initial=0))

    def overlap(word: Word, at: int) -> float:
        return min(starts[at] + widths[at], word.box.right) - max(starts[at], word.box.left)

    shared: dict[_Part, list[Word]] = {}
    for at, word in enumerate(words):
        if len(words) != len(row) or overlap(word, at) <= 0:
            at = max(range(len(row)), key=lambda other: overlap(word, other))
        left, right = (min(max(x - starts[at], 0), widths[at]) for x in (word.box.left, word.box.right))
        shared.setdefault(row[at], []).append(word._replace(box=word.box._replace(left=left, right=right)))
    if len(row) > 1:
        for part, (first, *rest) in shared.items():
            if not rest:
                shared[part] = [first._replace(box=first.box._replace(left=0, right=part.right - part.left))]
    return shared


def _moved(word: Word, by: float) -> Word:
    left, top, right, bottom = word.box
    return Word(word.text, Box(left + by, top, right + by, bottom), word.confidence, word.line)
