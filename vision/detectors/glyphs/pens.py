"""Tells print from handwriting where the network is in doubt: by a label's shape, and by the inks of its grid."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Point
from vision.detectors.glyphs.runs import StrokeRun
from vision.detectors.places import Places
from vision.page import Box
from vision.view import View

SURE = 0.8
FEWEST = 4
"""The cells that must be surely written by hand for a grid to count as being solved."""
LEAST_HAND = 0.1
"""The least odds of handwriting that the network leaves to a label in such a grid."""
SHAPE_WEIGHT, SUREST_SHAPE = 0.6, 0.9
"""How much the glyph reader's odds of a pen count, and the chance up to which it is believed."""
INK_SPREADS = (0.05, 0.05, 0.2, 0.1)
"""How alike the strokes of one ink are in their two tints, and as shares in darkness and in height."""
OTHER_INK = 0.005
"""How likely any ink is under a pen, or a press, that has shown none like it."""
MISJUDGED = 2
"""How many cells the network may have given to the wrong ink."""
FAINTEST = 0.02
INTERIOR = 0.12
"""In cells: what is left to the grid's lines."""


class Inks:
    def __init__(self, view: View, places: Places) -> None:
        self._view = view
        cells = [(2 * r + 1, 2 * c + 1) for r, c in view.grid.cells] if view.page.origin == "picture" else []
        seen = {cell: (places.chance("hand", cell), places.chance("text", cell)) for cell in cells}
        written = [cell for cell, (hand, text) in seen.items() if min(hand, 1 - text) > SURE]
        printed = [cell for cell, (hand, text) in seen.items() if min(1 - hand, text) > SURE]
        self.has_pen = len(written) >= FEWEST
        self._written, self._printed = (
            {cell: self._ink(self._interior(cell)) for cell in own if self.has_pen} for own in (written, printed)
        )

    def pen(self, run: StrokeRun, point: Point, odds: float) -> float:
        """The chance that a run is handwritten, given the network's odds."""
        if self.has_pen:
            shape, ink = min(max(run.seen.pen, 1 - SUREST_SHAPE), SUREST_SHAPE), self._ink(run.box)
            odds = max(odds, LEAST_HAND) * (shape / (1 - shape)) ** SHAPE_WEIGHT
            odds *= _likeness(ink, point, self._written) / _likeness(ink, point, self._printed)
        return odds / (1 + odds)

    def _interior(self, cell: Point) -> Box:
        x, y = self._view.pixel(cell[1] / 2), self._view.pixel(cell[0] / 2)
        return Box(x, y, x, y).grown((0.5 - INTERIOR) * self._view.cell)

    def _ink(self, box: Box) -> NDArray[np.float64]:
        """How much more blue, and red, than green the strokes in a box let through, their darkness and height."""
        left, top, right, bottom = map(round, box)
        patch = self._view.colour[top : bottom + 1, left : right + 1]
        pixels, light = patch.reshape(-1, 3), patch.sum(axis=2, dtype=np.int32)
        order, height = np.argsort(light, axis=None), (light.min(axis=1) <= (light.min() + light.max()) / 2).sum()
        count = min(self._view.cell, len(order) // 4 + 1)
        kept = (pixels[order[:count]].mean(axis=0) + 1) / (pixels[order[-len(order) // 4 :]].mean(axis=0) + 1)
        return np.asarray(
            np.array([*(kept[[0, 2]] - kept[1]), math.log(max(1 - kept[1], FAINTEST)), math.log(height)]) / INK_SPREADS
        )


def _likeness(ink: NDArray[np.float64], point: Point, known: dict[Point, NDArray[np.float64]]) -> float:
    others = np.array([other for at, other in known.items() if at != point]).reshape(-1, len(ink))
    alike = np.sort(np.exp(-0.5 * ((others - ink) ** 2).sum(axis=1)))[:-MISJUDGED]
    return OTHER_INK + float(alike.sum()) / max(len(others), 1)
