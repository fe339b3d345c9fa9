"""Dashed lines that run inside the cells, along their sides, as the cages of a Killer Sudoku do."""

from __future__ import annotations

import numpy as np

from puzzles.grid import Cell
from vision.detectors.board import Board, pixels

NEAREST, FARTHEST = 0.05, 0.18
"""How far from its side, in cells, such a line runs."""
INWARDS = 0.05
"""It is darker than the ground this far inwards, and than the lane between it and the side."""
REACH = 0.38
"""How far from the middle of the side it is followed, in three stretches."""
FAINTEST = 0.15
GAP = 0.5
"""Between two dashes there is at most this share of their ink."""


def find_insets(board: Board) -> list[tuple[Cell, str]]:
    """Each such line, as its cell and its side."""
    step, near, far = pixels(INWARDS), pixels(NEAREST), pixels(FARTHEST)
    strips = board.strips(far + step + 1, pixels(REACH))
    middle = strips.shape[1] // 2
    sides = []
    for which, half in enumerate((strips[:, middle - 1 :: -1], strips[:, middle:])):
        lanes = np.minimum.accumulate(half, axis=1)[:, near - 1 : -step - 1]
        grounds = np.maximum(lanes, half[:, near + step :])
        stretches = (half[:, near:-step] - grounds).reshape(*grounds.shape[:2], 3, -1)
        dashes, gaps = stretches.max(axis=3), stretches.min(axis=3)
        dashed = ((dashes > FAINTEST) & (gaps < GAP * dashes)).all(axis=2).any(axis=1)
        for edge in (board.edges[index] for index in np.flatnonzero(dashed)):
            sides.append((edge[which], ("EW" if edge[0][0] == edge[1][0] else "SN")[which]))
    return sorted(side for side in sides if side[0] in board.grid)
