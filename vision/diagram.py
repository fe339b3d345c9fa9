"""All that is drawn in and around one grid, as evidence. Each layer is looked for when it is first asked for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzles.grid import Border, Grid, Point, between
from puzzles.marks import Mark, Marks, Place
from vision.around import Around
from vision.detectors.board import InkBoard
from vision.detectors.borders import Borders, find_borders
from vision.detectors.cages import find_cage_sides
from vision.detectors.fills import Fills
from vision.detectors.glyphs import grid_labels
from vision.detectors.places import Places, judge_places
from vision.evidence import Label
from vision.lattice import Lattice
from vision.marking import marks_of
from vision.ocr.reader import GlyphReader
from vision.pixel_art import smoothed
from vision.view import View

UNRULED = 0.3
"""The network's chance of no line from which it agrees."""


@dataclass(frozen=True, eq=False)
class Diagram:
    view: View
    reader: GlyphReader
    others: Sequence[Lattice] = ()
    """The page's other grids."""

    @property
    def grid(self) -> Grid:
        return self.board.grid

    @cached_property
    def marks(self) -> Marks:
        return marks_of(self)

    @cached_property
    def around(self) -> Around:
        return Around(self.view, self.reader, self.others)

    @cached_property
    def board(self) -> InkBoard:
        return InkBoard(self.view)

    @cached_property
    def places(self) -> Places:
        return judge_places(self._smooth_view)

    @cached_property
    def _smooth_view(self) -> View:
        return smoothed(self.view)

    @cached_property
    def labels(self) -> dict[Point, list[Label]]:
        return grid_labels(self._smooth_view, self.reader, self.places, {side.point for side in self.cage_sides})

    @cached_property
    def cage_sides(self) -> dict[Place, Mark]:
        return find_cage_sides(self.view, self.places)

    @cached_property
    def fills(self) -> Fills:
        return Fills(self.board)

    @cached_property
    def borders(self) -> Borders:
        return find_borders(self.board, self.fills)

    @cached_property
    def absent(self) -> frozenset[Border]:
        """The edges with no line. Among faint lines in a whole frame, the network has to agree."""
        absent = self.borders.absent
        if not self.borders.faint or not absent.issubset(self.grid.borders):
            return absent
        return frozenset(edge for edge in absent if self.places.chance("border", between(*edge), "absent") > UNRULED)
