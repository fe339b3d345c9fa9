"""The short labels that stand in line with a grid's rows and columns."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

import numpy as np

from puzzles.grid import Grid
from vision.detectors.outside.blobs import Blob, Pairs, thickness
from vision.detectors.outside.slots import Slot, slots_of
from vision.detectors.outside.surroundings import Surroundings
from vision.detectors.outside.writing import GlyphRun, TextReader, is_bar, runs_of
from vision.evidence import Label
from vision.page import Box

HEIGHT = (0.17, 0.92)
"""Of a clue, in cells."""
MAX_WIDTH = 1.05
MAX_GLYPHS = 3
OFF_CENTRE = 0.3
MIN_DEPTH = 0.16
"""What is nearer is a sliver of the frame."""
FIRST_GAP = 0.95
"""The widest gap between the grid and the nearest clue of a line, in cells."""
NEXT_GAP = 0.95
WORD_GAP = 0.95
"""Between the words of a sentence, in their heights."""
SAME_TIER = 0.22
"""Cells by which the depths of labels in one tier differ."""
EXACT = 0.1
"""Clues that are set alike differ by less: in cells for their places, and as a share for their heights."""
FEWEST_KEYS, KEY_STEP = 4, 0.04
"""A keypad has so many keys in a row, and their step differs from a cell by more than this share."""
COUNTING_SHARE = 0.7
"""The share of the lines that must show their own number, for a tier to be coordinates."""
SOLID = 0.62
"""No glyph is as thick as this share of its height."""
RING_RADII = np.arange(0.36, 0.56, 0.03)
RING_INK = 30
RING_SHARE = 0.85
SAME_TYPE, FIGURE_HEIGHT = 1.7, 0.85
"""The words of a sentence differ in height by less than a factor; figures reach this share of their line."""
WIDEST_CLUE = 2.8
"""In its heights."""
OVERHANG, IN_COLUMN, WIDE_CLUE_HEIGHT = 0.2, 0.12, 0.4
"""In cells, for wide clues that run together: beyond the grid, off their columns, and their least height."""
FURTHER_OUT, POSSIBLE = 0.4, 0.1
"""Coordinates stand so many cells beyond the clues; a reading of this chance may be one."""
_AS_DIGITS = str.maketrans("IO", "10")
_CIRCLE = np.exp(2j * np.pi * np.arange(24) / 24)


@dataclass(frozen=True, eq=False)
class MarginLabel:
    slot: Slot
    run: GlyphRun
    label: Label


Margins = dict[tuple[str, int], list[MarginLabel]]
"""By side and line, from the grid outwards."""


def margin_labels(text_reader: TextReader, blobs: Sequence[Blob], others: Sequence[Box]) -> list[MarginLabel]:
    """Every label that stands by a line: no prose, answer circle or clue of a neighbouring grid."""
    surroundings = text_reader.surroundings
    words, in_sentences = _short_words(blobs, surroundings.grid_box)
    keys = _keypad(text_reader, words)
    placed = _placed([word for word in words if word not in keys], surroundings.grid_box, others)
    # A clue may stand as close to a caption as the caption's words do to each other.
    placed += [one for one in _placed(in_sentences, surroundings.grid_box, others) if _has_fellows(one, placed)]
    placed.sort(key=lambda one: (one[0].side, one[0].line, one[0].depth))
    chained = [
        one for _, line in groupby(placed, lambda one: one[0][:2]) for one in _chain(list(line), surroundings, others)
    ]
    labels = text_reader.read([run for _, run in chained])
    return [MarginLabel(slot, run, label) for (slot, run), label in zip(chained, labels, strict=True)]


def clue_labels(labels: list[MarginLabel], grid: Grid) -> Margins:
    """Those that are no coordinates."""
    margins: Margins = {}
    for label in _without_coordinates(labels, grid):
        margins.setdefault((label.slot.side, label.slot.line), []).append(label)
    return margins


def _placed(words: Sequence[GlyphRun], grid: Box, others: Sequence[Box]) -> list[tuple[Slot, GlyphRun]]:
    return [
        (slot, run)
        for run in words
        if HEIGHT[0] <= run.box.height <= HEIGHT[1]
        for slot in slots_of(run.box, grid)
        if abs(slot.off) <= OFF_CENTRE
        and slot.depth >= MIN_DEPTH
        and not any(slot.is_behind(other, grid) for other in others)
        and not (_is_solid(run) or _ends_a_range(run))
    ]


def _has_fellows(one: tuple[Slot, GlyphRun], clues: Sequence[tuple[Slot, GlyphRun]]) -> bool:
    """Whether it is printed and placed just as two clues are, one of them on its own side."""
    slot, run = one
    sides = [
        other.side
        for other, clue in clues
        if abs(other.depth - slot.depth) < EXACT and abs(clue.height / run.height - 1) < EXACT
        if abs(abs(other.off) - abs(slot.off)) < EXACT
    ]
    return len(sides) >= 2 and slot.side in sides


def _keypad(text_reader: TextReader, words: Sequence[GlyphRun]) -> set[GlyphRun]:
    """An app's keys under or beside a grid: numbers that count up in even steps, which are not those of the cells."""
    grid = text_reader.surroundings.grid_box
    keys: set[GlyphRun] = set()
    for along in (0, 1):
        beyond = [word for word in words if word.box[1 - along] > grid[3 - along] and word.height >= HEIGHT[0]]
        boxes = [word.box if along == 0 else Box(*(word.box[at] for at in (1, 0, 3, 2))) for word in beyond]
        pairs = Pairs.of(boxes)
        for row in pairs.groups(beyond, pairs.gap_y < 0):
            row.sort(key=lambda word: word.box[along])
            steps = np.diff([word.box.centre[along] for word in row])
            if len(row) >= FEWEST_KEYS and abs(np.median(steps) - 1) > KEY_STEP and _count_up(text_reader.read(row)):
                keys.update(row)
    return keys


def _count_up(labels: Sequence[Label]) -> bool:
    numbers = [int(label.text) for label in labels if label.text.isdecimal()]
    return sum(b == a + 1 for a, b in pairwise(numbers)) >= max(COUNTING_SHARE * (len(labels) - 1), FEWEST_KEYS - 1)


def _short_words(blobs: Sequence[Blob], grid: Box) -> tuple[list[GlyphRun], list[GlyphRun]]:
    """The short words: those that stand apart, and those in a sentence with a long one."""
    words = [part for run in runs_of(blobs) for part in _by_column(run, grid)]
    pairs = Pairs.of([word.box for word in words])
    linked = (
        (-pairs.gap_y > 0.5 * pairs.low) & (pairs.gap_x < WORD_GAP * pairs.high) & (pairs.high < SAME_TYPE * pairs.low)
    )
    apart: list[GlyphRun] = []
    in_sentences: list[GlyphRun] = []
    for sentence in pairs.groups(words, linked):
        if all(map(_is_short, sentence)) or _is_row_of_figures(sentence, grid):
            apart += sentence
        else:
            in_sentences += filter(_is_short, sentence)
    return apart, in_sentences


def _is_row_of_figures(sentence: list[GlyphRun], grid: Box) -> bool:
    """The several numbers of one row may stand as close as the glyphs of a word."""
    if sentence[0].box.bottom < grid.top or sentence[0].box.top > grid.bottom:
        return False
    run = GlyphRun.of([blob for word in sentence for blob in word.blobs])
    beside = run.box.right < grid.left or run.box.left > grid.right
    alike = all(blob.box.height > FIGURE_HEIGHT * run.height and blob.box.width < blob.box.height for blob in run.blobs)
    return beside and alike and run.box.gap(grid) < FIRST_GAP and len(run.blobs) <= grid.width / 2 + 1


def _is_solid(run: GlyphRun) -> bool:
    """As a ship or a piece of a bank is."""
    mask = run.glyphs[0].mask
    return bool(thickness(mask) > SOLID * mask.shape[0])


def _ends_a_range(run: GlyphRun) -> bool:
    return len(run.blobs) > 1 and is_bar(run.blobs[0]) and run.blobs[1].box.left > run.blobs[0].box.right


def _is_short(word: GlyphRun) -> bool:
    return len(word.glyphs) <= MAX_GLYPHS and word.box.width <= min(MAX_WIDTH, WIDEST_CLUE * word.box.height)


def _by_column(run: GlyphRun, grid: Box) -> list[GlyphRun]:
    """Wide clues of neighbouring columns may stand as close as the glyphs of a word."""
    if run.box.width < 1 or run.box.left < grid.left - OVERHANG or run.box.right > grid.right + OVERHANG:
        return [run]
    parts = [GlyphRun(tuple(part)) for _, part in groupby(run.blobs, lambda blob: math.floor(blob.box.centre[0]))]
    centred = all(abs(part.box.centre[0] % 1 - 0.5) < IN_COLUMN and len(part.blobs) <= 2 for part in parts)
    return parts if centred and run.height > WIDE_CLUE_HEIGHT and not any(map(is_bar, run.blobs)) else [run]


def _chain(
    line: list[tuple[Slot, GlyphRun]], surroundings: Surroundings, others: Sequence[Box]
) -> list[tuple[Slot, GlyphRun]]:
    """The labels of one line, as far as each follows closely on the last."""
    chain: list[tuple[Slot, GlyphRun]] = []
    reached = 0.0
    for slot, run in line:
        distance = run.box.gap(surroundings.grid_box)
        gap = distance - reached
        if gap > (NEXT_GAP if chain else FIRST_GAP) or _is_ringed(run.box, surroundings):
            break
        if any(run.box.gap(other) < gap and slots_of(run.box, other) for other in others):
            break
        chain.append((slot, run))
        reached = distance + 2 * (slot.depth - distance)
    return chain


def _is_ringed(box: Box, surroundings: Surroundings) -> bool:
    """Whether a mark is an answer circle, or stands in one."""
    x, y = ((place - start) * surroundings.cell for place, start in zip(box.centre, surroundings.box[:2], strict=True))
    points = complex(x, y) + RING_RADII[:, None] * _CIRCLE * surroundings.cell
    rows = np.clip(points.imag.astype(int), 0, surroundings.ink.shape[0] - 1)
    ink = surroundings.ink[rows, np.clip(points.real.astype(int), 0, surroundings.ink.shape[1] - 1)]
    inked = ink - ink.min(axis=0) > RING_INK
    return bool((inked[:-2] | inked[1:-1] | inked[2:]).mean(axis=1).max() >= RING_SHARE)


def _without_coordinates(marks: list[MarginLabel], grid: Grid) -> list[MarginLabel]:
    """Drops the tiers that merely count the lines, unless they are printed like the clues of the other sides."""
    tiers = tiers_of(marks)
    counting = [
        tier for tier in tiers if _counts(tier, grid.rows if tier[0].slot.side in ("left", "right") else grid.cols)
    ]
    clues = [mark for tier in tiers if tier not in counting for mark in tier if mark.label.text]
    if len(clues) >= 2:
        height = median(mark.run.height for mark in clues)
        depth = median(mark.slot.depth for mark in clues)
        stacked = [tier[0].slot.depth for tier in tiers if tier not in counting and len(tier) > 1]
        depth = max([depth, *stacked])
        counting = [
            tier
            for tier in counting
            if not 0.9 < median(mark.run.height for mark in tier) / height < 1.1
            or tier[0].slot.depth > depth + FURTHER_OUT
        ]
    return [mark for mark in marks if not any(mark in tier for tier in counting)]


def tiers_of(marks: list[MarginLabel]) -> list[list[MarginLabel]]:
    ordered = sorted(marks, key=lambda mark: (mark.slot.side, mark.slot.depth))
    tiers = [ordered[:1]] if ordered else []
    for last, mark in pairwise(ordered):
        if mark.slot.side != last.slot.side or mark.slot.depth - last.slot.depth > SAME_TIER:
            tiers.append([])
        tiers[-1].append(mark)
    return tiers


def _counts(tier: list[MarginLabel], lines: int) -> bool:
    """Whether a tier reads 1, 2, 3, or 0, 1, 2, or a, b, c, from either end. What is illegible does not tell."""
    numbers = [str(number) for number in range(lines + 1)]
    last_digits = [number[-1] for number in numbers]
    legible = sum(mark.label.text.isalnum() for mark in tier)
    for names in (numbers[1:], numbers[:-1], last_digits[1:], [chr(ord("A") + line) for line in range(lines)]):
        for ordered in (names, names[::-1]):
            right = sum(_may_read(mark.label, ordered[mark.slot.line]) for mark in tier)
            if right >= max(COUNTING_SHARE * legible, 3):
                return True
    return False


def _may_read(label: Label, name: str) -> bool:
    return any(
        name in (text.upper(), text.translate(_AS_DIGITS)) for text, chance in label.guesses if chance > POSSIBLE
    )
