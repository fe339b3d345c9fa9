"""All that is drawn in and around one grid, as evidence. Each layer is looked for when it is first asked for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from puzzles.grid import Border, Cell, Grid
from puzzles.marks import Guess, Marks
from vision.around import Around
from vision.detectors.arrows import find_arrows
from vision.detectors.blots import Blot, find_blots
from vision.detectors.board import Board
from vision.detectors.borders import Borders, find_borders
from vision.detectors.circles import Circle, find_circles
from vision.detectors.fills import Fills
from vision.detectors.glyphs import cell_labels, labels_in
from vision.detectors.insets import find_insets
from vision.detectors.leftovers import Leftover, find_leftovers
from vision.detectors.signs import Sign, find_signs, sign_box
from vision.detectors.strokes import find_diagonals, find_links
from vision.detectors.symbols import Symbol, find_symbols
from vision.evidence import Label
from vision.lattice import Lattice
from vision.marking import marks_of
from vision.ocr.reader import GlyphReader
from vision.page import Box
from vision.view import View

SMALLEST_LETTERED = 0.21
"""The least radius, in cells, of a circle that has room for a letter."""
ARROW_CLEARANCE, SIGN_CLEARANCE = 0.04, 0.18
"""In cells: the room that is left around the label beside an arrow, and to the signs on a cell's sides."""
INSIDE_OUTLINE = 0.8
"""The share of a circle's radius within which its letter stands."""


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
    def board(self) -> Board:
        return Board(self.view)

    @cached_property
    def labels(self) -> dict[Cell, list[Label]]:
        return cell_labels(self.view, self.reader)

    @cached_property
    def fills(self) -> Fills:
        return Fills(self.board)

    @cached_property
    def borders(self) -> Borders:
        return find_borders(self.board, self.fills)

    @cached_property
    def blots(self) -> dict[Cell, Blot]:
        return find_blots(self.board, self.fills)

    @cached_property
    def symbols(self) -> dict[Cell, Symbol]:
        return find_symbols(self.blots)

    @cached_property
    def circles(self) -> list[Circle]:
        """In reading order. A round letter O is among them."""
        return find_circles(self.board)

    @cached_property
    def circle_labels(self) -> dict[Circle, list[Label]]:
        roomy = [circle for circle in self.circles if circle.marked and circle.radius >= SMALLEST_LETTERED]
        windows = [circle.box.grown((INSIDE_OUTLINE - 1) * circle.radius) for circle in roomy]
        return dict(zip(roomy, labels_in(self.view, self.reader, windows, discs=True), strict=True)) if roomy else {}

    @cached_property
    def arrow_labels(self) -> dict[Cell, list[Label]]:
        """For each cell with a drawn arrow, the labels beside it and then the arrow as a label."""
        arrows = find_arrows(self.blots)
        beside = labels_in(self.view, self.reader, [arrow.rest.grown(ARROW_CLEARANCE) for arrow in arrows.values()])
        return {
            cell: [*labels, Label((Guess(arrow.way, 1.0),), arrow.rest)]
            for (cell, arrow), labels in zip(arrows.items(), beside, strict=True)
        }

    @cached_property
    def signs(self) -> dict[Border, Sign]:
        return find_signs(self.board)

    @cached_property
    def labels_beside_signs(self) -> dict[Cell, list[Label]]:
        """The labels in the middle of each labelled cell that a sign reaches into, read without that sign."""
        signed = {cell for border, sign in self.signs.items() if sign.chance > 0.5 for cell in border}
        cells = sorted(signed & self.labels.keys()) if self.view.lattice.kind != "boxes" else []
        windows = [Box(c, r, c + 1, r + 1).grown(-SIGN_CLEARANCE) for r, c in cells]
        return dict(zip(cells, labels_in(self.view, self.reader, windows), strict=True))

    @cached_property
    def links(self) -> dict[Border, float]:
        """The chance that a stroke joins two cells' centres, as a loop does."""
        return find_links(self.board)

    @cached_property
    def diagonals(self) -> dict[Cell, tuple[float, float]]:
        """The chances of a falling and of a rising diagonal."""
        return find_diagonals(self.board, self.fills)

    @cached_property
    def insets(self) -> list[tuple[Cell, str]]:
        """The cells with a dashed line along a side, each with that side."""
        return find_insets(self.board)

    @cached_property
    def leftovers(self) -> dict[Cell, Leftover]:
        known = [label.box for labels in self.labels.values() for label in labels if label.text or label.pen > 0.5]
        known += [circle.box for circle in self.circles if circle.chance > 0.5]
        known += [sign_box(border) for border, sign in self.signs.items() if sign.chance > 0.5]
        split = [cell for cell, chances in self.diagonals.items() if max(chances) > 0.5]
        known += [Box(c, r, c + 1, r + 1) for r, c in (*self.symbols, *split)]
        return find_leftovers(self.blots, known)
