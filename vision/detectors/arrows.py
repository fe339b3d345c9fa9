"""Arrows in cells, told by their form alone: a second opinion where the glyph reader knows no such arrow."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Cell
from vision.detectors.blots import Blot
from vision.detectors.board import PITCH
from vision.page import Box, enclosing

SHORTEST = 0.15
"""In cells."""
LOPSIDED = 0.3
"""The share of an arrow's ink that may be missing from its mirror image."""
HEAD = 1.7
"""An arrow's head is at least this many times as wide as its tail, and a bare triangle's base as its tip."""


class Arrow(NamedTuple):
    way: str
    """As a glyph: "↑", "←", "↓" or "→"."""
    rest: Box
    """Where the cell's other ink lies, in cells."""


def find_arrows(blots: dict[Cell, Blot]) -> dict[Cell, Arrow]:
    """The arrow of each cell that has just one, and something beside it."""
    arrows = {}
    for (r, c), blot in blots.items():
        ways = {
            piece: way
            for piece in (blot.pieces if len(blot.pieces) > 1 else ())
            if (way := _way(blot.mask[int(piece.top) : int(piece.bottom), int(piece.left) : int(piece.right)]))
        }
        if len(ways) == 1:
            left, top, right, bottom = enclosing([piece for piece in blot.pieces if piece not in ways])
            rest = Box(c + left / PITCH, r + top / PITCH, c + right / PITCH, r + bottom / PITCH)
            arrows[r, c] = Arrow(next(iter(ways.values())), rest)
    return arrows


def _way(mask: NDArray[np.uint8]) -> str | None:
    ways = [way for turns, way in enumerate("↑→↓←") if _points_up(np.rot90(mask, turns))]
    return ways[0] if len(ways) == 1 else None


def _points_up(mask: NDArray[np.uint8]) -> bool:
    height, width = mask.shape
    if height < SHORTEST * PITCH or width < 4 or not mask[:, (width - 1) // 2 : width // 2 + 1].max(axis=1).all():
        return False
    if (mask > mask[:, ::-1]).sum() > LOPSIDED * mask.sum():
        return False
    spans = width - mask.argmax(axis=1) - mask[:, ::-1].argmax(axis=1)
    widest = np.flatnonzero(spans >= spans.max() - 1)
    if spans.max() < HEAD * spans[0] or widest[0] < 1:
        return False
    if widest[-1] >= height - 2:  # no tail: a filled triangle, and not a 1 on its serif
        return bool(spans[height // 2] > 0.35 * width and 0.4 < mask.mean() < 0.7 and height < 1.5 * width)
    steps = np.diff(spans)
    barbed = -steps.min() > steps.max()
    return bool(barbed and widest[0] < 0.65 * height and spans.max() >= HEAD * spans[-max(height // 5, 2) :].max())
