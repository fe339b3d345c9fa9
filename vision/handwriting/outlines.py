"""A line by hand along the grid's own may look like print. But it has the ink of the solver's other such lines."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from puzzles.grid import Point, between
from vision.handwriting.classes import CELL, SIDES, Floats
from vision.handwriting.network import SeenSheet

SURE, LEAST_PEERS = 0.8, 4
REACH, ENDS = 5, 5
"""In pixels: how far to each side of an edge its ink is summed, and how much of each end is left out."""
ALL_ALONG, PLAIN = 15, 35
"""The percentile along an edge at which its ink is taken, so that dots do not count, and that of a plain edge."""
HEAVIER, LEAST_GAP = 1.6, 0.25
"""Drawn edges tell by their ink if they have so many times that of the plain ones, and so much more."""
STEEPNESS, DOUBT, MOST_BY_INK = 12.0, 0.01, 0.9
"""Ink alone makes no edge so sure that it could be called a mistake."""


def with_outlines_weighed(sheet: SeenSheet) -> SeenSheet:
    borders = sheet.view.grid.borders
    chances = np.array([sheet.outlined(border) for border in borders]).clip(DOUBT, 1 - DOUBT)
    if min(np.count_nonzero(chances > SURE), np.count_nonzero(chances < 1 - SURE)) < LEAST_PEERS:
        return sheet
    grey = sheet.darkness.mean(axis=2)
    inks = np.array([_ink(sheet, grey, between(*border)) for border in borders])
    drawn, plain = np.median(inks[chances > SURE]), np.percentile(inks[chances < 1 - SURE], PLAIN)
    if drawn < max(HEAVIER * plain, plain + LEAST_GAP):
        return sheet
    by_ink = STEEPNESS * ((inks - plain) / (drawn - plain) - 0.5)
    raised = np.minimum(1 / (1 + (1 - chances) / chances * np.exp(-by_ink.clip(0))), MOST_BY_INK)
    heads = {f"border {side}": sheet.heads[f"border {side}"].copy() for side in SIDES}
    for at in np.flatnonzero((by_ink > 0) & (raised > chances)).tolist():
        for head, cell in sheet.border_heads(borders[at]):
            heads[head][cell] = 1 - raised[at], raised[at]
    return replace(sheet, heads={**sheet.heads, **heads})


def _ink(sheet: SeenSheet, grey: Floats, edge: Point) -> float:
    """The width in pixels of a black line that would be as heavy."""
    y, x = sheet.pixel(edge)
    grey, y, x = (grey.T, x, y) if edge[0] % 2 else (grey, y, x)
    strip = grey[y - REACH - 1 : y + REACH + 1, x - CELL // 2 + ENDS : x + CELL // 2 - ENDS]
    ground = np.median(strip[[0, -1]], axis=1).max()
    return float(np.percentile((strip - ground).clip(0).sum(axis=0), ALL_ALONG))
