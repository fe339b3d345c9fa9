"""The inside of a grid at one small scale, cut up in the ways that the detectors of marks need."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from puzzles.grid import Border, Grid
from vision.view import View

Floats = NDArray[np.float32]

PITCH = 40
"""The side of a cell, in the board's pixels."""
PAD = PITCH // 2
"""How many pixels are kept beyond each side of the grid."""


def pixels(cells: float) -> int:
    """A length in cells, in the board's pixels."""
    return round(cells * PITCH)


def chance_of(log_odds: float) -> float:
    return 1 / (1 + math.exp(-max(log_odds, -30)))


@dataclass(frozen=True, eq=False)
class InkBoard:
    view: View

    @cached_property
    def grid(self) -> Grid:
        return self.view.grid

    @cached_property
    def ink(self) -> Floats:
        """0 for paper and 1 for full ink."""
        grid = self.grid
        inside = self.view.ink[self.view.window(-0.5, -0.5, grid.rows + 0.5, grid.cols + 0.5)]
        method = cv2.INTER_AREA if self.view.cell > 1.5 * PITCH else cv2.INTER_LINEAR
        small = cv2.resize(inside, ((grid.cols + 1) * PITCH, (grid.rows + 1) * PITCH), interpolation=method)
        return np.asarray(small * np.float32(1 / 255), np.float32)

    @cached_property
    def cells(self) -> Floats:
        """The ink by row, column, y and x."""
        return self.ink[PAD:-PAD, PAD:-PAD].reshape(self.grid.rows, PITCH, self.grid.cols, PITCH).swapaxes(1, 2)

    @cached_property
    def edges(self) -> tuple[Border, ...]:
        """Every side of every cell, the level ones first. A side on the frame names one cell beyond the grid."""
        rows, cols = self.grid.rows, self.grid.cols
        level = [((r - 1, c), (r, c)) for r in range(rows + 1) for c in range(cols)]
        upright = [((r, c - 1), (r, c)) for c in range(cols + 1) for r in range(rows)]
        return (*level, *upright)

    @cached_property
    def inner(self) -> NDArray[np.bool_]:
        """Which of `edges` lie between two cells."""
        grid = self.grid
        return np.array([a in grid and b in grid for a, b in self.edges])

    def strips(self, across: int, along: int) -> Floats:
        """A patch around the middle of each of `edges`, reaching so many pixels each way.

        Every patch is turned so that its edge lies level, with the edge's first cell above it.
        """
        size = (2 * across, 2 * along)
        parts = [
            sliding_window_view(ink, size)[PAD - across :: PITCH, PITCH - along :: PITCH][: lines + 1, :count]
            for ink, lines, count in (
                (self.ink, self.grid.rows, self.grid.cols),
                (self.ink.T, self.grid.cols, self.grid.rows),
            )
        ]
        return np.concatenate([part.reshape(-1, *size) for part in parts])

    def beside(self, values: Floats) -> Floats:
        """For each of `edges`, the larger of a value that its two cells have. Beyond the grid it is 0."""
        parts = [np.pad(table, ((1, 1), (0, 0))) for table in (values, values.T)]
        return np.concatenate([np.maximum(part[:-1], part[1:]).ravel() for part in parts])
