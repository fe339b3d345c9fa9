"""Reads pictures of lines of text with one run of Tesseract, whose time goes by the length of what it is given."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from vision.ocr.repeats import originals, word_spans
from vision.ocr.tesseract import Word, read_words
from vision.page import Box, Pixels

# Lengths are in pixels of a line whose capitals are 23 high.
LEADING, MARGIN = 9, 24
LARGEST_SIDE = 30_000
"""Tesseract refuses a larger picture."""
NARROWED = 0.75
"""Running text is read as well at this share of its width."""
SHORTEST_REPEAT = 20
"""A single glyph is always read where it stands."""
SPACE, ROW = 14, 1500
"""Between the words of running text, and the length of the rows that they are set in."""


class _Part(NamedTuple):
    """A word of running text, or the whole of another line."""

    line: int
    left: int
    right: int


def read_lines(lines: Sequence[Pixels], running: Sequence[bool]) -> list[list[Word]]:
    """The words of each line, in its own pixels. The lines are of one height. In running text, repeats are skipped."""
    whole = [_Part(line, 0, picture.shape[1]) for line, picture in enumerate(lines) if not running[line]]
    words = [_Part(line, *span) for line in np.flatnonzero(running).tolist() for span in word_spans(lines[line])]
    long = [part for part in words if part.right - part.left >= SHORTEST_REPEAT]
    firsts = originals([lines[line][:, left:right] for line, left, right in long])
    source = {part: part for part in whole + words} | {part: long[at] for part, at in zip(long, firsts, strict=True)}
    rows = _in_rows([part for part in words if source[part] == part])
    read = _read(lines, [*(([part], 1.0) for part in whole), *((row, NARROWED) for row in rows)])
    found: list[list[Word]] = [[] for _ in lines]
    for part, original in source.items():
        found[part.line] += [_moved(word, part.left) for word in read.get(original, ())]
    return found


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


def _read(lines: Sequence[Pixels], rows: list[tuple[list[_Part], float]]) -> dict[_Part, list[Word]]:
    """The words of each part, from its own left end. Each row comes with the share of its width that it is set at."""
    pitch = len(lines[0]) + LEADING
    rows = rows[: LARGEST_SIDE // pitch - 2]
    pictures = [_set(lines, row, scale) for row, scale in rows]
    sheet = np.full((pitch * (len(rows) + 2), max(each.shape[1] for each in pictures) + 2 * MARGIN), 255, np.uint8)
    for index, picture in enumerate(pictures, 1):
        sheet[index * pitch :, MARGIN:][: picture.shape[0], : picture.shape[1]] = picture
    by_row: list[list[Word]] = [[] for _ in rows]
    for word in read_words(sheet):
        if 0 <= (index := int(word.box.centre[1] // pitch) - 1) < len(rows):
            left, right = ((x - MARGIN) / rows[index][1] for x in (word.box.left, word.box.right))
            top, bottom = (y - (index + 1) * pitch for y in (word.box.top, word.box.bottom))
            by_row[index].append(word._replace(box=Box(left, top, right, bottom)))
    read: dict[_Part, list[Word]] = {}
    for (row, _), words in zip(rows, by_row, strict=True):
        read |= _shared_out(words, row)
    return read


def _set(lines: Sequence[Pixels], row: list[_Part], scale: float) -> Pixels:
    space = np.full((len(lines[0]), SPACE), 255, np.uint8)
    picture = np.hstack([each for line, left, right in row for each in (lines[line][:, left:right], space)])
    narrow = cv2.resize(picture, None, fx=scale, fy=1, interpolation=cv2.INTER_AREA)
    return np.asarray(narrow[:, : LARGEST_SIDE - 2 * MARGIN], np.uint8)


def _shared_out(words: list[Word], row: list[_Part]) -> dict[_Part, list[Word]]:
    """Tesseract's boxes are rough, so words go to parts in order where there are as many of each."""
    widths = np.array([part.right - part.left for part in row])
    starts = np.cumsum(widths + SPACE) - widths - SPACE
    shared: dict[_Part, list[Word]] = {}
    for index, word in enumerate(words):
        overlaps = np.minimum(starts + widths, word.box.right) - np.maximum(starts, word.box.left)
        at = index if len(words) == len(row) and overlaps[index] > 0 else int(overlaps.argmax())
        left, right = np.clip((word.box.left - starts[at], word.box.right - starts[at]), 0, widths[at]).tolist()
        shared.setdefault(row[at], []).append(word._replace(box=word.box._replace(left=left, right=right)))
    if len(row) > 1:
        for part, (first, *rest) in shared.items():
            if not rest:
                shared[part] = [first._replace(box=first.box._replace(left=0, right=part.right - part.left))]
    return shared


def _moved(word: Word, by: float) -> Word:
    return word._replace(box=word.box._replace(left=word.box.left + by, right=word.box.right + by))
