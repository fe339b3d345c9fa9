"""Lines that are not the grid's: from centre to centre, as a loop runs, and from corner to corner of a cell."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Border, Cell
from vision.detectors.board import PITCH, Board, chance_of, pixels
from vision.detectors.fills import Fills

LINK_LENGTH, LINK_SWAY, LINK_SIDES = 0.22, 0.08, 0.4
"""A link runs this far past its edge, this near to the edge's middle, and is darker than the ground this far off."""
LINK_FROM, LINK_DOUBT = 0.13, 0.015
DIAGONAL_SIDES = 0.1
"""A diagonal is darker, or lighter, than the ground this far to each side."""
DIAGONAL_FROM, DIAGONAL_DOUBT = 0.055, 0.008
LEAST_CHANCE = 0.02


def find_links(board: Board) -> dict[Border, float]:
    """The chance that a stroke joins two cells' centres, where there is one."""
    strips = board.strips(pixels(LINK_LENGTH), pixels(LINK_SIDES))
    middle, sway = strips.shape[2] // 2, pixels(LINK_SWAY)
    stroke = strips[..., middle - sway : middle + sway].max(axis=2).min(axis=1)
    ends = strips[:, (0, 1, 2, -3, -2, -1)]
    sides = np.maximum(ends[..., :middle].min(axis=2), ends[..., middle:].min(axis=2)).max(axis=1)
    lead = np.where(board.inner, stroke - sides, 0)
    return {
        board.edges[index]: chance
        for index in np.flatnonzero(lead > LINK_FROM / 2)
        if (chance := chance_of((lead[index] - LINK_FROM) / LINK_DOUBT)) > LEAST_CHANCE
    }


def find_diagonals(board: Board, fills: Fills) -> dict[Cell, tuple[float, float]]:
    """The chances of a falling and of a rising diagonal, solid or dashed, in each cell that may have one."""
    leads = []
    for cells in (board.cells, board.cells[..., ::-1]):
        band = cells[:, :, *_diagonal_band()]
        line, sides = band[..., 1:-1], band[..., (0, -1)]
        darker, lighter = line.max(axis=3) - sides.max(axis=3), sides.min(axis=3) - line.min(axis=3)
        step = np.abs(sides[..., 0] - sides[..., 1])
        # Each third must show it, as a dashed line does and a glyph does not.
        thirds = [part.clip(0).reshape(*part.shape[:2], 3, -1).mean(axis=3).min(axis=2) for part in (darker, lighter)]
        halved = np.sort(step, axis=2)[..., 1] / 2
        leads.append(np.maximum(np.maximum(thirds[0], thirds[1] * (fills.darkness > 0.3)), halved))
    falling, rising = leads
    return {
        (r, c): (
            chance_of((falling[r, c] - DIAGONAL_FROM) / DIAGONAL_DOUBT),
            chance_of((rising[r, c] - DIAGONAL_FROM) / DIAGONAL_DOUBT),
        )
        for r, c in np.argwhere(np.maximum(falling, rising) > DIAGONAL_FROM / 2).tolist()
    }


@cache
def _diagonal_band() -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The rows and columns of pixels along a cell's falling diagonal, by step along it and step across it."""
    side = pixels(DIAGONAL_SIDES / 2**0.5)
    along = np.arange(PITCH // 2 - 12, PITCH // 2 + 12)[:, None]
    across = np.array([-side, -1, 0, 1, side])
    return along + across, along - across
