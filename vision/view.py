"""A grid and its margins, flattened so that every cell is the same square."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from puzzles.grid import Grid
from vision.lattice import Lattice
from vision.page import Page, Pixels, Points

CELL_PIXELS = 64
MARGIN_CELLS = 1


@dataclass(frozen=True, eq=False)
class View:
    """Places are (y, x) in cells: the grid's top left corner is (0, 0), and its first cell's centre (0.5, 0.5)."""

    page: Page
    lattice: Lattice
    margin: int = MARGIN_CELLS
    """How many cells are shown beyond each side."""
    cell: int = CELL_PIXELS
    """The side of a cell, in the view's pixels."""

    @property
    def grid(self) -> Grid:
        return self.lattice.grid

    @cached_property
    def colour(self) -> Pixels:
        """The page's own colours."""
        mesh = self._extended(self.margin + 1)
        size = (mesh.shape[1] * self.cell, mesh.shape[0] * self.cell)
        skip = self.cell * 3 // 2
        where = cv2.resize(mesh, size, interpolation=cv2.INTER_LINEAR)[skip:-skip, skip:-skip]
        flat = cv2.remap(self.page.image, where[..., 0], where[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        return np.asarray(flat, np.uint8)

    @cached_property
    def ink(self) -> Pixels:
        """0 for the paper and 255 for full ink, with the light evened out and a dark theme inverted."""
        grey = cv2.cvtColor(self.colour, cv2.COLOR_BGR2GRAY).astype(np.float32)
        full, paper = np.percentile(grey[::2, ::2], (0.5, 90))
        return np.asarray(np.clip((paper - grey) * 255 / max(paper - full, 1), 0, 255), np.uint8)

    def pixel(self, place: float) -> int:
        """The row or column of the view's pixels at a y or x in cells."""
        return round((place + self.margin) * self.cell)

    def window(self, top: float, left: float, bottom: float, right: float) -> tuple[slice, slice]:
        """A rectangle in cells, as an index into `ink` or `colour`."""
        y0, x0, y1, x1 = (max(self.pixel(place), 0) for place in (top, left, bottom, right))
        return slice(y0, y1), slice(x0, x1)

    def _extended(self, by: int) -> Points:
        padded = np.pad(self.lattice.mesh, ((by, by), (by, by), (0, 0)), "reflect", reflect_type="odd")
        return np.asarray(padded, np.float32)
