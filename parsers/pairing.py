"""Which diagram is the printed solution of which. A solution repeats its puzzle's ink, and adds much more."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import permutations

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.view import View

TILE = 16
"""Pixels to a cell in the small pictures that are compared."""
MIDDLE = 3
"""So many pixels from a cell's centre, no ink is the plain grid's, even if every cell has some there."""
INK = 70
"""A mark is at least this much darker than the plain grid at the same spot of a cell."""
FAINT_INK = 30
"""The same for what is added to a puzzle whose marks are repeated: a loop may be thin and grey."""
SAME_SCALE = 1.1
OTHER_SCALE = 1.7
"""A solution may be printed smaller or larger than its puzzle, by at most this factor."""
REPEATED = 0.85
"""The share of a puzzle's marks that its solution repeats."""
SAME_CELL = 0.6
"""The same within one cell, and for the places of outside clues."""
FEW_CLUES, SLOT_RIM = 4, 0.3
"""Fewer inked slots may be a caption. Their ink is looked for this far within them, in cells."""
ADDED = 0.12
"""The share of the cells, at least, to which a solution adds a mark."""
ADDED_TO_BLANK = 0.3
"""The same, where the puzzle has too few marks inside for their repetition to prove anything."""
MARKED_CELL = 0.012
"""The share of a cell that a mark covers, at least."""
FEW_MARKS = 2
"""A grid with fewer marked cells is blank."""


class _Print:
    """A grid's ink, small."""

    def __init__(self, view: View) -> None:
        self.view = view

    @cached_property
    def ink(self) -> NDArray[np.int16]:
        rows, cols = self.view.grid.rows, self.view.grid.cols
        inside = self.view.ink[self.view.window(0, 0, rows, cols)]
        return cv2.resize(inside, (cols * TILE, rows * TILE), interpolation=cv2.INTER_AREA).astype(np.int16)

    @cached_property
    def near(self) -> NDArray[np.int16]:
        """The darkest ink within a pixel, which forgives a slight shift."""
        return np.asarray(cv2.dilate(self.ink, np.ones((3, 3), np.uint8)), np.int16)

    @cached_property
    def marks(self) -> NDArray[np.bool_]:
        """The ink that is not the plain grid or its frame."""
        rows, cols = self.view.grid.rows, self.view.grid.cols
        plain = np.percentile(self.near.reshape(rows, TILE, cols, TILE), 20, axis=(0, 2))
        middle = slice(TILE // 2 - MIDDLE, TILE // 2 + MIDDLE)
        plain[middle, middle] = plain.min()
        return _without_frame(self.ink - np.tile(plain, (rows, cols)) > INK)

    @cached_property
    def margin(self) -> NDArray[np.bool_]:
        """Which of the slots around the grid have ink in their middles."""
        rows, cols = self.view.grid.rows, self.view.grid.cols
        slots = [(r, c) for r in range(rows) for c in (-1, cols)] + [(r, c) for c in range(cols) for r in (-1, rows)]
        middles = (self.view.window(r + SLOT_RIM, c + SLOT_RIM, r + 1 - SLOT_RIM, c + 1 - SLOT_RIM) for r, c in slots)
        return np.array([self.view.ink[middle].max(initial=0) > 2 * INK for middle in middles])

    def shares(self, marks: NDArray[np.bool_]) -> NDArray[np.float64]:
        """How much of each cell some marks cover."""
        return np.asarray(marks.reshape(self.view.grid.rows, TILE, self.view.grid.cols, TILE).mean(axis=(1, 3)))


def pair_solutions(views: Sequence[View], may_pair: Callable[[int, int], bool]) -> dict[int, int]:
    """For each view whose printed solution is among the others, that one's index. The views are in reading order."""
    prints = [_Print(view) for view in views]
    candidates = [
        (a, b)
        for a, b in permutations(range(len(views)), 2)
        if views[a].grid == views[b].grid and _scale(views[a], views[b]) < OTHER_SCALE and may_pair(a, b)
    ]

    def remoteness(pair: tuple[int, int]) -> tuple[bool, bool, float]:
        """A solution most often has its puzzle's size, follows it, and is nearest to it."""
        a, b = pair
        return _scale(views[a], views[b]) > SAME_SCALE, b < a, views[a].lattice.box.gap(views[b].lattice.box)

    pairs: dict[int, int] = {}
    for a, b in sorted(candidates, key=remoteness):
        if not {a, b} & {*pairs, *pairs.values()} and _solves(prints[b], prints[a]):
            pairs[a] = b
    return pairs


def _scale(one: View, other: View) -> float:
    return max(one.lattice.pitch / other.lattice.pitch, other.lattice.pitch / one.lattice.pitch)


def _solves(solution: _Print, puzzle: _Print) -> bool:
    is_blank = np.count_nonzero(puzzle.shares(puzzle.marks) > MARKED_CELL) < FEW_MARKS
    if not _repeats(solution, puzzle) or (is_blank and _have_other_clues(solution, puzzle)):
        return False
    ink, share = (INK, ADDED_TO_BLANK) if is_blank else (FAINT_INK, ADDED)
    if (puzzle.shares(_without_frame(solution.ink - puzzle.near > ink)) > MARKED_CELL).mean() >= share:
        return True
    # A scan in pure black and white loses grey shading, which leaves a copy of the puzzle.
    is_copy = not is_blank and _repeats(puzzle, solution) and not _have_other_clues(solution, puzzle)
    return is_copy and puzzle.view.page.is_one_bit


def _repeats(solution: _Print, puzzle: _Print) -> bool:
    """Both most of the ink and most of the marked cells must be there again: a few fills can be most of the ink."""
    marks, kept = puzzle.shares(puzzle.marks), puzzle.shares(puzzle.marks & (solution.near > puzzle.ink // 2))
    marked = marks > MARKED_CELL
    if not marked.any():
        return True
    return bool(min(kept.sum() / marks.sum(), (kept > SAME_CELL * marks)[marked].mean()) >= REPEATED)


def _have_other_clues(one: _Print, other: _Print) -> bool:
    """Whether both have outside clues, and in other places."""
    fewer = min(one.margin.sum(), other.margin.sum())
    return bool(fewer >= FEW_CLUES and (one.margin & other.margin).sum() < SAME_CELL * fewer)


def _without_frame(marks: NDArray[np.bool_]) -> NDArray[np.bool_]:
    edge = TILE // 8
    return np.pad(marks[edge:-edge, edge:-edge], edge)
