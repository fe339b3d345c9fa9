"""The short lines of text that stand apart from any paragraph: entries of lists, tags, sums."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from vision.detectors.outside.blobs import Blob, Pairs
from vision.detectors.outside.writing import Run, runs_of

MIN_HEIGHT = 0.11
"""Cells."""
PHRASE_GAP = 1.8
"""The widest space within a phrase, in glyph heights, as are the next."""
COLUMN_GAP = 0.7
SPACE = 0.3
FLUSH = 0.35
"""By how much the left ends of the lines of a column differ."""
LEADING = 2.4
"""The widest gap between the lines of a column."""
PARAGRAPH_LEADING = 1.0
LONGEST = 24
"""The width of the longest phrase that is no prose."""
MAX_WORDS = 4
MAX_SLOPE = 0.04
SMALL_LETTER = 0.17
"""By how much a small letter falls short of the top of its line."""
SMALL_SHARE = 0.3


def phrases_of(blobs: Sequence[Blob]) -> list[Run]:
    """Lines of text, cut between columns."""
    lines = [run for run in runs_of(blobs, PHRASE_GAP) if run.height >= MIN_HEIGHT]
    parts = [line.split(max(COLUMN_GAP, 2 * _letter_gap(line))) for line in lines]
    boxes = np.array([part.box for line in parts for part in line]).reshape(-1, 4)
    phrases = []
    for line in parts:
        blobs_so_far = list(line[0].blobs)
        for before, part in pairwise(line):
            if _starts_column(part, before, boxes):
                phrases.append(Run(tuple(blobs_so_far)))
                blobs_so_far = []
            blobs_so_far += part.blobs
        phrases.append(Run(tuple(blobs_so_far)))
    return phrases


def apart_from_prose(phrases: Sequence[Run]) -> list[Run]:
    """Leaves out sentences, and the short last lines of their paragraphs."""
    if not phrases:
        return []
    prose = np.array(
        [
            not is_capitals(run) and (run.box.width > LONGEST * run.height or len(words_of(run)) > MAX_WORDS)
            for run in phrases
        ]
    )
    pairs = Pairs.of([run.box for run in phrases], reach_y=1)
    follows = prose[pairs.first] & (pairs.gap_x < 0) & (pairs.gap_y < PARAGRAPH_LEADING * pairs.high)
    tails = set(pairs.second[follows].tolist())
    return [run for i, run in enumerate(phrases) if not prose[i] and (i not in tails or is_capitals(run))]


def words_of(phrase: Run) -> list[Run]:
    return phrase.split(SPACE + _letter_gap(phrase))


def is_capitals(run: Run) -> bool:
    """Whether its glyphs reach one height, allowing for a slope."""
    x, tops = np.array([(blob.box.left, blob.box.top) for blob in run.glyphs]).T
    if len(tops) >= 4:
        half = len(tops) // 2
        slope = (tops[half:].min() - tops[:half].min()) / max(x[half:].mean() - x[:half].mean(), 1e-6)
        tops = tops - np.clip(slope, -MAX_SLOPE, MAX_SLOPE) * x
    return bool((tops - np.sort(tops)[len(tops) // 10] > SMALL_LETTER * run.height).mean() < SMALL_SHARE)


def _letter_gap(run: Run) -> float:
    gaps = sorted(b.box.left - a.box.right for a, b in pairwise(run.blobs))
    return max(gaps[len(gaps) // 3], 0) / run.height if gaps else 0.0


def _starts_column(part: Run, before: Run, boxes: np.typing.NDArray[np.float64]) -> bool:
    """Whether the gap before a part goes on through the lines above and below, one of which starts with it."""
    left, top, right, bottom = boxes.T
    height = part.height
    gap = np.maximum(top - part.box.bottom, part.box.top - bottom)
    neighbours = (gap > -0.3 * height) & (gap < LEADING * height)
    flush = neighbours & (np.abs(left - part.box.left) < FLUSH * height)
    crossing = neighbours & (left < before.box.right) & (right > part.box.left)
    return bool(flush.any() and not crossing.any())
