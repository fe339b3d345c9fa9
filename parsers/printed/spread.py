"""An example beside its printed solution, and the ink that the solution adds to it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from puzzles.grid import Border, Cell
from puzzles.reading import Reading
from vision.detectors.board import PAD, PITCH, Floats, pixels
from vision.diagram import Diagram
from vision.evidence import Label
from vision.page import Box

SLACK = 0.04
"""How far, in cells, the two pictures may be out of register."""
INSIDE = 0.36
"""How far from its centre a cell is clear of its borders."""
LOOP_WIDTH = 0.17
"""How far a loop's stroke reaches to each side."""
LINK_AT = (0.07, 0.16)
"""The stretch, on each side of a border, over which a stroke that crosses it is looked for."""
EDGE_WIDTH, EDGE_LENGTH = 0.12, 0.2
"""How far from the middle of an edge, across and along, its line is weighed."""
CAGE_LABELS = 0.36
"""The middle of a cage's label lies at most this far below the top of its cell."""


@dataclass(frozen=True, eq=False)
class Spread:
    reading: Reading
    example: Diagram
    printed: Diagram

    @cached_property
    def _added(self) -> Floats:
        known = cv2.dilate(self.example.board.ink, np.ones((2 * pixels(SLACK) + 1,) * 2, np.uint8))
        return np.asarray(np.maximum(self.printed.board.ink - known, 0), np.float32)

    def added(self, cell: Cell) -> Floats:
        """The added ink inside a cell."""
        return _patch(self._added, cell[0] + 0.5, cell[1] + 0.5, INSIDE, INSIDE)

    def added_beside_loop(self, cell: Cell) -> float:
        """The added ink in a cell's four quarters, where no loop runs."""
        ink = self.added(cell)
        keep = pixels(INSIDE - LOOP_WIDTH)
        ends = [*range(keep), *range(-keep, 0)]
        return float(ink[np.ix_(ends, ends)].mean())

    @staticmethod
    def link(diagram: Diagram, border: Border) -> float:
        """The ink of a stroke across a border, less what lies beside it."""
        strip = _across(diagram.board.ink, border, LINK_AT[1], INSIDE)
        length, middle = pixels(LINK_AT[1] - LINK_AT[0]), strip.shape[1] // 2
        halves = (strip[:length].mean(axis=0), strip[-length:].mean(axis=0))
        sway = pixels(LOOP_WIDTH / 2)
        stroke = min(half[middle - sway : middle + sway].max() for half in halves)
        return float(stroke - min(half.min() for half in halves))

    def line(self, border: Border) -> float:
        """How much heavier an edge is drawn than the ground on its darker side. It may be part of the frame."""
        profile = np.sort(_across(self.printed.board.ink, border, EDGE_WIDTH, EDGE_LENGTH), axis=1)
        solid = profile[:, profile.shape[1] // 4]
        ground = max(solid[0], solid[-1])
        return float(np.maximum(solid - ground, 0).mean() / max(1 - ground, 0.3))

    def labels(self, cell: Cell) -> list[Label]:
        """The glyphs in one of the puzzle's cells, which need not be the lattice's."""
        assert self.reading.mesh is not None
        centre = self.reading.mesh[cell[0] : cell[0] + 2, cell[1] : cell[1] + 2].mean(axis=(0, 1))
        r, c = (int(place) for place in self.example.view.to_places(centre))
        box = Box(c, r, c + 1, r + 1).grown((self.printed.view.lattice.box_side - 1) / 2)
        labels = [label for label in self.printed.labels.get((r, c), ()) if label.text and box.holds(*label.box.centre)]
        if self.reading.puzzle.cages:
            labels = [label for label in labels if label.box.centre[1] > r + CAGE_LABELS]
        return labels


def _patch(ink: Floats, y: float, x: float, up: float, aside: float) -> Floats:
    row, col = PAD + round(y * PITCH), PAD + round(x * PITCH)
    return ink[row - pixels(up) : row + pixels(up), col - pixels(aside) : col + pixels(aside)]


def _across(ink: Floats, border: Border, across: float, along: float) -> Floats:
    """The patch around the middle of an edge, turned so that the edge lies level."""
    (r0, c0), (r1, c1) = border
    y, x = (r0 + r1 + 1) / 2, (c0 + c1 + 1) / 2
    return _patch(ink, y, x, across, along) if c0 == c1 else _patch(ink, y, x, along, across).T
