"""Word lists, in one column or several."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from vision.detectors.outside.blobs import Pairs, joint_mask
from vision.detectors.outside.phrases import LEADING, is_capitals
from vision.detectors.outside.writing import Run, Scribe
from vision.evidence import Guess, Label
from vision.page import Box

LIKE_HEIGHT = 1.35
COLUMN_GAP = 10.0
"""The widest gap between columns, in glyph heights."""
MIN_ASPECT = 0.95
CYAN = 0.55
"""Cyan ink takes at most this share as much of the blue light as of the red."""
PALE = 0.75
"""Of the darkness of the list's other words."""
SLANTS = np.array([-0.1, 0.0, 0.1, 0.2, 0.3])
ITALIC = 0.15


@dataclass(frozen=True, eq=False)
class Entry:
    """One line of a list."""

    label: Label
    decoy: float
    """The chance that it is set in cyan italics, as a mere ornament."""

    @property
    def box(self) -> Box:
        return self.label.box


def blocks_of(phrases: Sequence[Run]) -> list[list[Run]]:
    """Phrases of one size of type that stand in columns or rows."""
    runs = [run for run in phrases if run.box.width >= MIN_ASPECT * run.height and not _is_sparse(run)]
    if not runs:
        return []
    pairs = Pairs.of([run.box for run in runs], reach_y=LEADING * max(run.height for run in runs))
    heights = np.array([run.height for run in runs])
    low, high = np.sort([heights[pairs.first], heights[pairs.second]], axis=0)
    stacked = (pairs.gap_x < 0) & (pairs.gap_y <= LEADING * high)
    level = (-pairs.gap_y > 0.3 * low) & (pairs.gap_x <= COLUMN_GAP * high)
    return pairs.groups(runs, (stacked | level) & (high <= LIKE_HEIGHT * low))


def in_capitals(phrases: Sequence[Run]) -> list[Run]:
    """Those that are set in capitals, and the blurred ones that stand between two such."""
    capitals = [run for run in phrases if is_capitals(run)]

    def is_between(run: Run) -> bool:
        column = [
            other.box.top - run.box.top
            for other in capitals
            if other.box.left < run.box.right and run.box.left < other.box.right
            if other.box.gap(run.box) < LEADING * run.height and other.box.width > MIN_ASPECT * other.height
        ]
        return min(column, default=0) < 0 < max(column, default=0)

    return [run for run in phrases if run in capitals or is_between(run)]


def in_reading_order(runs: Sequence[Run]) -> list[Run]:
    """Down each column in turn."""
    pairs = Pairs.of([run.box for run in runs], reach_y=np.inf)
    columns = sorted(pairs.groups(runs, pairs.gap_x < 0), key=lambda column: min(run.box.left for run in column))
    return [run for column in columns for run in sorted(column, key=lambda run: (run.box.top, run.box.left))]


def entries_of(scribe: Scribe, runs: Sequence[Run]) -> list[Entry]:
    """The lines of a list as they read."""
    runs = in_reading_order(runs)
    sheet = scribe.sheet
    cyan = [_is_cyan(scribe, run) for run in runs]
    strengths = [sheet.strength(run.blobs) for run in runs]
    usual = median(strengths)
    entries = []
    for run, label, is_cyan, strength in zip(runs, scribe.read(runs), cyan, strengths, strict=True):
        decoy = 0.0
        if is_cyan and not all(cyan):
            decoy = 1.0 if _is_italic(scribe, run) else 0.6 if 2 * sum(cyan) < len(cyan) else 0.0
        elif strength < PALE * usual and _is_italic(scribe, run):
            decoy = 0.9
        entries.append(Entry(_with_prose(scribe, label), decoy))
    return entries


def _is_sparse(run: Run) -> bool:
    """Whether it is a row of separate marks, as clues and column numbers are."""
    return sum(blob.box.width for blob in run.blobs) < 0.4 * run.box.width


def _is_cyan(scribe: Scribe, run: Run) -> bool:
    if chars := scribe.typed(run.box):
        red, _, blue = (255 - part for part in chars[0].colour)
        return blue < CYAN * red - 10
    taken = scribe.sheet.tint(run.blobs)
    return bool(taken[0] < CYAN * taken[2])


def _is_italic(scribe: Scribe, run: Run) -> bool:
    if any(char.italic for char in scribe.typed(run.box)):
        return True
    y, x = np.nonzero(joint_mask(run.blobs))
    sharpness = [(np.bincount(np.rint(x + slant * y + y.max()).astype(int)) ** 2).sum() for slant in SLANTS]
    return bool(SLANTS[np.argmax(sharpness)] >= ITALIC)


def _with_prose(scribe: Scribe, label: Label) -> Label:
    """Weighs in what the reader of prose made of the same place."""
    words = scribe.recognised(label.box)
    if not words or label.guesses[0].chance == 1:
        return label
    text = "".join(word.text for word in words).upper()
    trust = min(word.confidence for word in words) ** 2
    weights = {guess.text: guess.chance for guess in label.guesses}
    weights[text] = (weights.get(text, 0.0) + 0.02 * trust) * (1 + 20 * trust)
    total = max(sum(weights.values()), 1.0)
    return Label(
        tuple(Guess(text, weight / total) for text, weight in sorted(weights.items(), key=lambda one: -one[1])),
        label.box,
    )
