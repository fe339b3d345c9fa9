"""Word lists, in one column or several."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import cv2
import numpy as np

from puzzles.marks import Guess
from vision.detectors.outside.blobs import Blob, Pairs, joint_mask
from vision.detectors.outside.phrases import FLUSH, LEADING, MAX_LISTED, is_capitals, words_of
from vision.detectors.outside.writing import GlyphRun, TextReader, runs_of
from vision.evidence import Label, reweighed
from vision.page import Box, enclosing

LIKE_HEIGHT = 1.35
SAME_HEIGHT = 1.12
BREAK = 4.5
"""The widest gap within a column whose words come in groups, in glyph heights."""
MIXED_HEIGHT = 1.6
ODD = 0.3
"""The chance that a first or last line in other type is a heading or caption."""
TITLE, SET_OFF, BOLDER = 0.7, 1.3, 1.25
"""The same for a first line whose distance from the next, or whose strokes, exceed the usual ones by these factors."""
WORD_WIDTH, BLURRED_WIDTH, ABREAST = 1.3, 1.5, 0.3
"""In heights: the width of a word, that of one too blurred to pass as such, and the overlap of columns."""
PALE_DECOY, CYAN_DECOY = 0.9, 0.6
"""The chances that pale italics, and upright cyan, are ornaments."""
CELL_STEP, SPARSE = 0.12, 0.7
"""A row of clues steps by a cell, to within this, and inks less than this share of its length."""
LARGER = 1.2
"""The factor by which a heading exceeds the list's type."""
SLANT_BLUR, STEEP = 0.7, 0.4
"""For measuring slant: the blur in pixels, and the share of the steepest edge that counts."""
_TITLES = re.compile(r"(WORDS?|WORD(LIST|BANK)|LIST(OFWORDS)?|(WORDSTO|TO)FIND):?|.*:")
COLUMN_GAP = 10.0
"""The widest gap between columns, in glyph heights."""
COLUMN_SPACE = 0.7
MIN_ASPECT = 0.95
CYAN = 0.55
"""Cyan ink takes at most this share as much of the blue light as of the red."""
PALE = 0.75
"""Of the darkness of the list's other words."""
ITALIC = 0.06
"""The least slant of italics, beyond that of the list's other words."""
SETTLED = 0.97
WIDEST_GLYPH = 1.5
OPINION_WEIGHT = 20
"""How many times likelier a reading becomes when another reader is sure of it."""
UNHEARD_OF = 0.3
"""The share of the unassigned chance that goes to a reading which only the other reader has."""


@dataclass(frozen=True, eq=False)
class ListItem:
    """One line of a list."""

    label: Label
    decoy: float
    """The chance that it is no part of the list: an ornament in cyan italics, or a heading."""

    @property
    def box(self) -> Box:
        return self.label.box


def blocks_of(phrases: Sequence[GlyphRun]) -> list[list[GlyphRun]]:
    """Phrases of one size of type that stand in columns, and columns that stand side by side."""
    columns = _columns([run for run in phrases if run.box.width >= MIN_ASPECT * run.height and not _is_sparse(run)])
    boxes = [enclosing(run.box for run in column) for column in columns]
    pairs = Pairs.of(boxes)
    a, b = pairs.first, pairs.second
    heights = np.array([median(run.height for run in column) for column in columns])
    capitals = np.array([in_capitals(column) for column in columns], bool)
    counts, tops = np.array([len(column) for column in columns]), np.array([box.top for box in boxes])
    low, high = np.sort([heights[a], heights[b]], axis=0)
    alike = (capitals[a] == capitals[b]) & (high <= LIKE_HEIGHT * low)
    abreast = (np.minimum(counts[a], counts[b]) > 2) & (tops[b] - tops[a] < 0.5 * high) & (high <= MIXED_HEIGHT * low)
    wide = np.array([box.width for box in boxes]) > WORD_WIDTH * heights
    linked = (alike | abreast) & wide[a] & wide[b] & (-pairs.gap_y > ABREAST * low) & (pairs.gap_x <= COLUMN_GAP * high)
    return [[run for column in block for run in column] for block in pairs.groups(columns, linked)]


def _columns(runs: Sequence[GlyphRun]) -> list[list[GlyphRun]]:
    """Lines in capitals need only overlap. Others must be flush or centred, and no sentences."""
    pairs = Pairs.of([run.box for run in runs], BREAK * max((run.height for run in runs), default=0))
    a, b = pairs.first, pairs.second
    heights = np.array([run.height for run in runs])
    capitals = np.array([is_capitals(run) for run in runs], bool)
    short = np.array([len(words_of(run)) <= MAX_LISTED for run in runs], bool)
    edges = np.array([(run.box.left, run.box.centre[0], run.box.right) for run in runs]).reshape(-1, 3)
    low, high = np.sort([heights[a], heights[b]], axis=0)
    flush = np.abs(edges[a] - edges[b]).min(axis=1) < FLUSH * high
    alike = capitals[a] & capitals[b] & (high <= LIKE_HEIGHT * low)
    mixed = flush & (short | capitals)[a] & (short | capitals)[b] & (high <= MIXED_HEIGHT * low)
    leading = np.where(alike & flush & (high <= SAME_HEIGHT * low), BREAK, LEADING)
    return pairs.groups(runs, (alike | mixed) & (pairs.gap_x < 0) & (pairs.gap_y <= leading * high))


def in_capitals(runs: Sequence[GlyphRun]) -> bool:
    return sum(map(is_capitals, runs)) * 2 > len(runs)


def is_list(runs: Sequence[GlyphRun]) -> bool:
    return sum(run.box.width > WORD_WIDTH * run.height for run in runs) >= 2


def completed(runs: Sequence[GlyphRun], blobs: Sequence[Blob]) -> list[GlyphRun]:
    """A list, with the words between its lines that were too blurred or too odd to pass as such."""
    box, height = enclosing(run.box for run in runs), median(run.height for run in runs)
    used = {blob for run in runs for blob in run.blobs}
    rest = runs_of([blob for blob in blobs if blob not in used and box.holds(*blob.box.centre)], COLUMN_SPACE)
    return [
        *runs,
        *(
            run
            for run in rest
            if height / MIXED_HEIGHT < run.height < height * MIXED_HEIGHT and run.box.width > BLURRED_WIDTH * height
            if sum(_is_above_or_below(run, other) and other.box.gap(run.box) < LEADING * height for other in runs) > 1
        ),
    ]


def in_reading_order(runs: Sequence[GlyphRun]) -> list[GlyphRun]:
    """Down each column in turn."""
    pairs = Pairs.of([run.box for run in runs], reach_y=np.inf)
    columns = sorted(pairs.groups(runs, pairs.gap_x < 0), key=lambda column: min(run.box.left for run in column))
    return [run for column in columns for run in sorted(column, key=lambda run: (run.box.top, run.box.left))]


def items_of(text_reader: TextReader, runs: Sequence[GlyphRun]) -> list[ListItem]:
    """The lines of a list as they read. A lone sign beside it is none of them."""
    runs = in_reading_order(runs)
    return [
        ListItem(_with_opinions(text_reader, run, label), decoy)
        for run, label, decoy in zip(runs, text_reader.read(runs), _decoys(text_reader, runs), strict=True)
        if len(label.text) > 1 or any(_is_above_or_below(run, other) for other in runs)
    ]


def _decoys(text_reader: TextReader, runs: Sequence[GlyphRun]) -> list[float]:
    """In a grey scan, cyan is merely pale."""
    cyan = np.array([_is_cyan(text_reader, run) for run in runs])
    slants = np.array([_slant(text_reader, run) for run in runs])
    strengths = np.array([text_reader.surroundings.strength(run.blobs) for run in runs])
    italic = slants - np.percentile(slants, 30) > ITALIC
    pale = strengths < PALE * np.percentile(strengths, 70)
    odd = [run in (runs[0], runs[-1]) and _is_odd(run, runs) for run in runs]
    title = np.array([_is_title(text_reader, run, runs) for run in runs])
    signs = [cyan & italic, pale & italic, title, cyan & (cyan.mean() < 0.5), pale | odd]
    return [float(chance) for chance in np.select(signs, (1.0, PALE_DECOY, TITLE, CYAN_DECOY, ODD), 0.0)]


def _is_title(text_reader: TextReader, run: GlyphRun, runs: Sequence[GlyphRun]) -> bool:
    """Whether it stands alone above the rest, and is bolder, or set off from them, or names the list."""
    rest = [other for other in runs if other is not run]
    if len(rest) < 3 or any(other.box.top < run.box.bottom for other in rest):
        return False
    tops = np.sort([other.box.top for other in rest])
    steps = np.diff(tops)[np.diff(tops) > run.height / 2]
    is_set_off = len(steps) > 0 and tops[0] - run.box.top > SET_OFF * steps.max()
    is_bolder = _weight(run) > BOLDER * median(map(_weight, rest))
    return bool(is_set_off or is_bolder or _TITLES.fullmatch(text_reader.read([run])[0].text.upper()))


def _weight(run: GlyphRun) -> float:
    """The width of its strokes: twice their area over their outline."""
    mask = np.pad(joint_mask(run.blobs), 1)
    return 2 * int(mask.sum()) / int(np.count_nonzero(np.diff(mask, axis=0)) + np.count_nonzero(np.diff(mask, axis=1)))


def _is_sparse(run: GlyphRun) -> bool:
    """Whether it is a row of separate marks, as clues and column numbers are."""
    steps = np.diff([blob.box.centre[0] for blob in run.glyphs])
    inked = sum(blob.box.width for blob in run.glyphs) / run.box.width
    return len(steps) > 0 and bool((np.abs(steps - 1) < CELL_STEP).all() and inked < SPARSE)


def _is_above_or_below(run: GlyphRun, other: GlyphRun) -> bool:
    return other is not run and other.box.left < run.box.right and run.box.left < other.box.right


def _is_odd(run: GlyphRun, runs: Sequence[GlyphRun]) -> bool:
    if len(runs) > 3 and not any(_is_above_or_below(run, other) for other in runs):
        return True
    larger = run.height > LARGER * median(other.height for other in runs)
    return in_capitals(runs) and (larger or not is_capitals(run))


def _is_cyan(text_reader: TextReader, run: GlyphRun) -> bool:
    if chars := text_reader.typed(run.box):
        red, _, blue = (255 - part for part in chars[0].colour)
        return blue < CYAN * red - 10
    taken = text_reader.surroundings.tint(run.blobs)
    return bool(taken[0] < CYAN * taken[2])


def _slant(text_reader: TextReader, run: GlyphRun) -> float:
    """By how much its upright strokes lean to the right, for each unit of their height."""
    if any(char.italic for char in text_reader.typed(run.box)):
        return 2 * ITALIC
    ink = cv2.GaussianBlur(text_reader.surroundings.crop(run.blobs).astype(np.float32), (3, 3), SLANT_BLUR)
    across, down = (cv2.Scharr(ink, -1, *order) for order in ((1, 0), (0, 1)))
    upright = (np.abs(down) < 0.5 * np.abs(across)) & (np.abs(across) > STEEP * np.abs(across).max())
    return float(np.median(down[upright] / across[upright])) if upright.any() else 0.0


def _with_opinions(text_reader: TextReader, run: GlyphRun, label: Label) -> Label:
    """Where a line is in doubt, weighs in the reader of prose, and the line spelt glyph by glyph."""
    if label.guesses[0].chance >= SETTLED:
        return label
    opinions = []
    if words := text_reader.recognised(label.box):
        opinions.append(
            Guess("".join(word.text for word in words).upper(), min(word.confidence for word in words) ** 2)
        )
    if run.glyphs == list(run.blobs) and all(blob.box.width < WIDEST_GLYPH * run.height for blob in run.blobs):
        glyphs = [glyph.guesses[0] for glyph in text_reader.read([GlyphRun((blob,)) for blob in run.blobs])]
        if all(len(glyph.value) == 1 for glyph in glyphs):
            opinions.append(Guess("".join(glyph.value for glyph in glyphs), min(glyph.chance for glyph in glyphs) ** 2))
    guesses = label.guesses
    for text, trust in opinions:
        if all(text != guess.value for guess in guesses):
            guesses = (*guesses, Guess(text, UNHEARD_OF * (1 - sum(guess.chance for guess in guesses))))
        guesses = reweighed(guesses, {text: 1 + OPINION_WEIGHT * trust})
    return Label(guesses, label.box)
