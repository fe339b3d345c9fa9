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

    def marked_cells(self, marks: NDArray[np.bool_]) -> int:
        cells = marks.reshape(self.view.grid.rows, TILE, self.view.grid.cols, TILE).mean(axis=(1, 3))
        return int((cells > MARKED_CELL).sum())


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
    marked = puzzle.marked_cells(puzzle.marks)
    if marked and (solution.near > puzzle.ink // 2)[puzzle.marks].mean() < REPEATED:
        return False
    ink, share = (FAINT_INK, ADDED) if marked >= FEW_MARKS else (INK, ADDED_TO_BLANK)
    added = puzzle.marked_cells(_without_frame(solution.ink - puzzle.near > ink))
    return added >= share * len(puzzle.view.grid.cells)


def _without_frame(marks: NDArray[np.bool_]) -> NDArray[np.bool_]:
    edge = TILE // 8
    return np.pad(marks[edge:-edge, edge:-edge], edge)
