"""The ink that stands out from the ground of each cell, without the grid's lines."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Cell
from vision.detectors.board import PITCH, Board, Floats, pixels
from vision.detectors.fills import Fills
from vision.page import Box

INSET = 0.075
"""How much of each side of a cell is left to its line."""
CORE = 0.16
"""A cell has a blot if there is ink further inside than this."""
FAINTEST = 0.13
SPECK = 0.0025
"""The area, in cells, up to which a piece of ink is dirt."""
LINE_SHARE = 0.9
"""A row or column of pixels near a side, with this much of it inked, is the edge of a line."""
DARK_GROUND = 0.6


@dataclass(frozen=True, eq=False)
class Blot:
    mask: NDArray[np.uint8]
    """1 for ink, over the whole cell in the board's pixels."""
    ink: Floats
    """How far each pixel stands out from the ground."""
    contrast: float
    pieces: tuple[Box, ...]
    """The connected pieces, largest first, in the pixels of `mask`."""


def find_blots(board: Board, fills: Fills) -> dict[Cell, Blot]:
    margin = (1 - board.view.lattice.box_side) / 2
    inset, core = pixels(margin + INSET), pixels(margin + CORE)
    cores = board.cells[:, :, core:-core, core:-core]
    dark = fills.tone > DARK_GROUND
    contrast = np.where(dark, fills.tone - cores.min(axis=(2, 3)), cores.max(axis=(2, 3)) - fills.tone)
    blots = {}
    for r, c in np.argwhere(contrast > FAINTEST).tolist():
        ink = (board.cells[r, c] - fills.tone[r, c]) * np.float32(-1 if dark[r, c] else 1)
        if blot := _blot(ink, float(contrast[r, c]), inset, core):
            blots[r, c] = blot
    return blots


def _blot(ink: Floats, contrast: float, inset: int, core: int) -> Blot | None:
    mask = np.zeros((PITCH, PITCH), np.uint8)
    window = mask[inset:-inset, inset:-inset]
    window[:] = ink[inset:-inset, inset:-inset] > 0.45 * contrast
    _strip_lines(window, core - inset + 1)
    count, owners, stats, _ = cv2.connectedComponentsWithStats(mask)
    pieces = []
    keep = np.zeros(count, np.uint8)
    for index, (left, top, width, height, area) in enumerate(stats.tolist()[1:], 1):
        sliver = min(left + width, top + height, PITCH - left, PITCH - top) <= core + 1
        if area > SPECK * PITCH**2 and not sliver:
            keep[index] = 1
            pieces.append((-area, Box(left, top, left + width, top + height)))
    return (
        Blot(keep[np.asarray(owners, np.int32)], ink, contrast, tuple(box for _, box in sorted(pieces)))
        if pieces
        else None
    )


def _strip_lines(window: NDArray[np.uint8], depth: int) -> None:
    """Clear the rows and columns at the sides that a thick or displaced line runs along."""
    full_rows, full_columns = (window.sum(axis=axis) >= LINE_SHARE * len(window) for axis in (1, 0))
    for lines, full in ((window, full_rows), (window.T, full_columns)):
        for side, inked in ((lines, full), (lines[::-1], full[::-1])):
            if inked[0] and not inked[: depth + 1].all():
                side[: int(inked.argmin())] = 0
