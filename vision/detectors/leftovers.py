"""Ink in cells that no label, circle, shape, sign or diagonal accounts for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from puzzles.grid import Cell
from vision.detectors.blots import Blot
from vision.detectors.board import PITCH
from vision.page import Box

HALO = 0.07
"""How far beyond its box, in cells, a mark accounts for ink."""
SMALLEST = 0.012
"""The area, in cells, below which ink is a speck."""


class Leftover(NamedTuple):
    area: float
    """In cells."""
    contrast: float


def find_leftovers(blots: dict[Cell, Blot], known: Iterable[Box]) -> dict[Cell, Leftover]:
    """`known` are the boxes, in cells, of the marks that were made out."""
    masks = {cell: blot.mask.copy() for cell, blot in blots.items()}
    for box in known:
        left, top, right, bottom = (round(place * PITCH) for place in box.grown(HALO))
        for r in range(top // PITCH, bottom // PITCH + 1):
            for c in range(left // PITCH, right // PITCH + 1):
                if (r, c) in masks:
                    y, x = r * PITCH, c * PITCH
                    masks[r, c][max(top - y, 0) : bottom - y, max(left - x, 0) : right - x] = 0
    return {
        cell: Leftover(area, float(blots[cell].ink[mask > 0].max()))
        for cell, mask in masks.items()
        if (area := float(mask.sum()) / PITCH**2) >= SMALLEST
    }
