"""A solver draws the same few figures all over a sheet, with the same force. Each is weighed against the others."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from puzzles.grid import Cell
from vision.handwriting.classes import GLYPH_CLASSES, HEADS, Floats
from vision.handwriting.network import SeenSheet

SURE, LEAST_PEERS = 0.8, 2
USUAL_ODDS = 8.0
"""How much likelier a figure is, against print, if the sheet has others like it."""
LEAST_CHANCE = 0.03
ERASED, ERASED_ODDS = 0.45, 30.0
"""A figure with less than this share of the ink that its peers have is so much likelier to have been rubbed out."""
STROKE_PERCENTILE = 92
INSET = 0.15
LEAST_DRAWN, MOST_GLYPHS = 6, 0.15
"""A sheet is drawn on, not written on, if so many cells have figures or lines, and glyphs are a smaller share."""

_FIRST_FIGURE = GLYPH_CLASSES.stop
_SMALL = [HEADS["written"].index(figure) for figure in ("dot", "small-cross")]


def is_drawn_on(sheet: SeenSheet) -> bool:
    written = sheet.heads["written"]
    drawn = np.maximum(written[..., _FIRST_FIGURE:].sum(axis=2), sheet.crossed) > SURE
    glyphs = written[..., 1:_FIRST_FIGURE].sum(axis=2) > 0.5
    return bool(drawn.sum() >= LEAST_DRAWN and glyphs.sum() < MOST_GLYPHS * drawn.sum())


def with_habits_weighed(sheet: SeenSheet) -> SeenSheet:
    written, printed = sheet.heads["written"].copy(), sheet.heads["printed"].copy()
    margin, is_drawn = sheet.view.margin, is_drawn_on(sheet)
    places = {cell: (cell[0] + margin, cell[1] + margin) for cell in sheet.view.grid.cells}
    figures = {cell: _FIRST_FIGURE + int(written[at][_FIRST_FIGURE:].argmax()) for cell, at in places.items()}
    inks = {cell: _ink(sheet, cell) for cell, at in places.items() if written[at][figures[cell]] > 0.5}
    for cell, at in places.items():
        figure, own = figures[cell], written[at]
        peers = [inks[other] for other in inks if other != cell and figures[other] == figure]
        is_usual = len(peers) >= LEAST_PEERS and figure not in _SMALL
        may_be_erased = is_usual and own[figure] > LEAST_CHANCE and printed[at][0] > 0.5
        if may_be_erased and _ink(sheet, cell) < ERASED * np.median(peers):
            own[0] += own[figure] * ERASED_ODDS
            own /= own.sum()
        elif is_usual and own[figure] > LEAST_CHANCE and printed[at][-1] > LEAST_CHANCE:
            own[figure] *= USUAL_ODDS
            own /= own.sum()
            _move(printed[at], -1, 0, max(printed[at][-1] - own[0], 0))
        elif is_drawn and (glyphs := own[1:_FIRST_FIGURE].sum()) > LEAST_CHANCE and own[_FIRST_FIGURE:].sum() < 0.5:
            # Among lines and shading, a lone glyph is a clue of an unusual look.
            own[1:_FIRST_FIGURE] = 0
            own[0] += glyphs
            _move(printed[at], 0, -1, min(glyphs, printed[at][0]))
    return replace(sheet, heads={**sheet.heads, "written": written, "printed": printed})


def _ink(sheet: SeenSheet, cell: Cell) -> float:
    """How sharply a cell's strokes stand out. An eraser leaves them both paler and softer."""
    darkness = sheet.darkness[sheet.window(cell, INSET)].mean(axis=2)
    steps = cv2.morphologyEx(darkness, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return float(np.percentile(steps, STROKE_PERCENTILE))


def _move(chances: Floats, source: int, target: int, amount: float) -> None:
    chances[source] -= amount
    chances[target] += amount
