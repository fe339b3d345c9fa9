"""The short lines of text that stand apart from any paragraph: entries of lists, tags, sums."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import median

import numpy as np

from vision.detectors.outside.blobs import Blob, Pairs, thickness
from vision.detectors.outside.writing import GlyphRun, is_bar, runs_of

MIN_HEIGHT = 0.11
"""Cells."""
PHRASE_GAP = 1.8
"""The widest space within a phrase, in glyph heights, as are the next."""
COLUMN_GAP = 0.7
DOUBLE_SPACE = 1.2
TAB = 12.0
SPACE = 0.3
FLUSH = 0.35
"""By how much the left ends of the lines of a column differ."""
LEADING = 2.4
"""The widest gap between the lines of a column."""
PARAGRAPH_LEADING = 1.0
LONGEST = 24
"""The width of the longest phrase that is no prose."""
TALLER = 1.6
SOLID = 0.48
"""No letter is as thick as this share of its height."""
COMMA_HEIGHT = 0.6
MAX_LISTED = 2
"""Words in one item of a running list."""
MAX_WORDS = 4
MAX_SLOPE = 0.04
SMALL_LETTER = 0.17
"""By how much a small letter falls short of the top of its line."""
MERGED = 2.0
"""A blob that is wider than so many heights holds several letters."""
SMALL_SHARE = 0.3
SPECK, FIGURE_HEIGHT = 0.25, 0.35
"""Shares of a line's height: below the first, a blob is a dot; below the second, no figure."""
NARROW_FIGURE, WIDE_FIGURE, BOX_FILL = 0.7, 1.6, 0.96
"""A bullet or a tick box: its width over its height, and the share of its box that a square fills."""
EQUALS_HEIGHT, EQUALS_WIDTH = 0.7, 1.15
"""A blurred equals sign is lower than this share of its line, and wider than so many of its heights."""
LEVEL, TIGHT = 0.6, 0.3
"""The share of their height that phrases on one line have in common, and that two lines may."""
COMMA_WIDTH, COMMA_TOP, COMMA_LENGTH, COMMA_TAIL = 1.2, 0.55, 1.3, 1.08
"""A comma: its width and length in its other side, and its top and tail in heights of the line."""


def phrases_of(blobs: Sequence[Blob]) -> list[GlyphRun]:
    """Lines of text, cut between columns."""
    runs = [part for run in runs_of(blobs, PHRASE_GAP) for part in _without_figures(run)]
    lines = [run for run in runs if run.height >= MIN_HEIGHT or _is_equals(run.blobs)]
    parts = [line.split(max(COLUMN_GAP, 2 * _letter_gap(line))) for line in lines]
    boxes = np.array([part.box for line in parts for part in line]).reshape(-1, 4)
    phrases = []
    for line in parts:
        blobs_so_far = list(line[0].blobs)
        for before, part in pairwise(line):
            if _starts_column(part, before, boxes):
                phrases.append(GlyphRun(tuple(blobs_so_far)))
                blobs_so_far = []
            blobs_so_far += part.blobs
        phrases.append(GlyphRun(tuple(blobs_so_far)))
    return _with_whole_sums(phrases)


def _without_figures(line: GlyphRun) -> list[GlyphRun]:
    """The parts of a line between the arrows, circles, bullets and tick boxes that stand in it."""
    if len(line.blobs) < 3:
        return [line]
    height = median(blob.box.height for blob in line.blobs if blob.box.height > SPECK * line.height)
    alone = [
        part.blobs[0] for part in line.split(SPACE * height / line.height + _letter_gap(line)) if len(part.blobs) == 1
    ]
    figures = [blob for blob in alone if _is_figure(blob, height)]
    if not figures:
        return [line]
    return runs_of([blob for blob in line.blobs if blob not in figures], PHRASE_GAP)


def _is_figure(blob: Blob, height: float) -> bool:
    if blob.box.height < FIGURE_HEIGHT * height or not NARROW_FIGURE < blob.box.width / blob.box.height < WIDE_FIGURE:
        return False
    if blob.box.height < EQUALS_HEIGHT * height and blob.box.width > EQUALS_WIDTH * blob.box.height:
        return False  # a blurred equals sign
    solid = thickness(blob.mask) > SOLID * blob.mask.shape[0]
    return bool(blob.box.height > TALLER * height or solid or blob.body.mean() > BOX_FILL)


def _is_equals(blobs: Sequence[Blob]) -> bool:
    return len(blobs) == 2 and all(map(is_bar, blobs)) and blobs[1].box.left < blobs[0].box.centre[0]


def _with_whole_sums(phrases: list[GlyphRun]) -> list[GlyphRun]:
    """Joins what stands on the two sides of an equals sign, however wide the tab stops are."""
    opens = np.array([_is_equals(run.blobs[:2]) for run in phrases], bool)
    closes = np.array([_is_equals(run.blobs[-2:]) for run in phrases], bool)
    if not opens.any() and not closes.any():
        return phrases
    pairs = Pairs.of([run.box for run in phrases])
    lefts = np.array([run.box.left for run in phrases])
    ordered = lefts[pairs.first] < lefts[pairs.second]
    before, after = np.where(ordered, (pairs.first, pairs.second), (pairs.second, pairs.first))
    level = (pairs.gap_x > 0) & (pairs.gap_x < TAB * pairs.high) & (-pairs.gap_y > LEVEL * pairs.low)
    linked = np.zeros(len(before), bool)
    for signs, ends in ((opens, after), (closes, before)):
        for index in np.flatnonzero(signs):
            if len(choices := np.flatnonzero(level & (ends == index))):
                linked[choices[pairs.gap_x[choices].argmin()]] = True
    return [GlyphRun.of([blob for run in group for blob in run.blobs]) for group in pairs.groups(phrases, linked)]


def apart_from_prose(lines: Sequence[GlyphRun]) -> list[GlyphRun]:
    """Leaves out sentences and the short last lines of their paragraphs, and parts running lists at their commas."""
    phrases = [part for line in lines for part in _items(line)]
    prose = np.array([run.box.width > LONGEST * run.height or len(words_of(run)) > MAX_WORDS for run in phrases], bool)
    pairs = Pairs.of([run.box for run in phrases], reach_y=1)
    follows = prose[pairs.first] & (pairs.gap_x < 0) & (pairs.gap_y < PARAGRAPH_LEADING * pairs.high)
    tails = set(pairs.second[follows].tolist())
    return [run for i, run in enumerate(phrases) if not prose[i] and (i not in tails or is_capitals(run))]


def _items(line: GlyphRun) -> list[GlyphRun]:
    """The words of a running list in capitals; else the line itself."""
    if len(line.glyphs) < 3 or not is_capitals(line) or any(map(_is_equals, pairwise(line.blobs))):
        return [line]
    parts = between_commas(line)
    if len(parts) == 1 and len(words := words_of(line)) > 1:
        wide = line.split((COLUMN_GAP if len(words) > 2 else DOUBLE_SPACE) + 2 * _letter_gap(line))
        parts = words if len(wide) == len(words) else parts
    fit = all(len(words_of(part)) <= MAX_LISTED and len(part.glyphs) > 1 and is_capitals(part) for part in parts)
    return parts if fit else [line]


def between_commas(run: GlyphRun) -> list[GlyphRun]:
    parts = groupby(run.blobs, lambda blob: _is_comma(blob, run))
    return [GlyphRun(tuple(blobs)) for is_comma, blobs in parts if not is_comma]


def words_of(phrase: GlyphRun) -> list[GlyphRun]:
    return phrase.split(SPACE + _letter_gap(phrase))


def is_capitals(run: GlyphRun) -> bool:
    """Whether its glyphs reach one height, allowing for a slope."""
    merged = [blob for blob in run.glyphs if blob.box.width > MERGED * run.height]
    if sum(blob.box.width for blob in merged if _has_small_letters(blob)) > SMALL_SHARE * run.box.width:
        return False
    if len(run.glyphs) < 2:
        return True
    x, tops = np.array([(blob.box.left, blob.box.top) for blob in run.glyphs]).T
    if len(tops) >= 4:
        half = len(tops) // 2
        slope = (tops[half:].min() - tops[:half].min()) / max(x[half:].mean() - x[:half].mean(), 1e-6)
        tops = tops - np.clip(slope, -MAX_SLOPE, MAX_SLOPE) * x
    return bool((tops - np.sort(tops)[len(tops) // 10] > SMALL_LETTER * run.height).mean() < SMALL_SHARE)


def _has_small_letters(word: Blob) -> bool:
    """Whether a word whose letters have run together reaches its full height only here and there."""
    tops = word.mask.argmax(axis=0)
    return bool((tops > SMALL_LETTER * len(word.mask)).mean() > 1 - SMALL_SHARE)


def _letter_gap(run: GlyphRun) -> float:
    gaps = sorted(b.box.left - a.box.right for a, b in pairwise(run.blobs))
    return max(gaps[len(gaps) // 3], 0) / run.height if gaps else 0.0


def _starts_column(part: GlyphRun, before: GlyphRun, boxes: np.typing.NDArray[np.float64]) -> bool:
    """Whether the gap before a part goes on through the lines above and below, one of which starts with it."""
    left, top, right, bottom = boxes.T
    height = part.height
    gap = np.maximum(top - part.box.bottom, part.box.top - bottom)
    neighbours = (gap > -TIGHT * height) & (gap < LEADING * height)
    flush = neighbours & (np.abs(left - part.box.left) < FLUSH * height)
    crossing = neighbours & (left < before.box.right) & (right > part.box.left)
    return bool(flush.any() and not crossing.any())


def _is_comma(blob: Blob, run: GlyphRun) -> bool:
    """Small, upright, at the foot of the glyph before it, and not under it as the dot of a "?" is."""
    box = blob.box
    if box.height > COMMA_HEIGHT * run.height or box.width > COMMA_WIDTH * box.height:
        return False
    x = box.centre[0]
    if any(other is not blob and other.box.left < x < other.box.right for other in run.blobs):
        return False
    before = [other for other in run.glyphs if other.box.right <= x]
    if not before or box.top <= before[-1].box.top + COMMA_TOP * run.height:
        return False
    # A full stop is round, and sits on the line.
    return box.height > COMMA_LENGTH * box.width or box.bottom > before[-1].box.top + COMMA_TAIL * run.height
