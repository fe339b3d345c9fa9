"""A grid and its margins, flattened so that every cell is the same square."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np
from numpy.typing import ArrayLike

from puzzles.grid import Grid
from vision.lattice import NEARLY_EVEN, Lattice, extended, flattened, halved, pitch_of, pixel_map
from vision.lighting import Lighting, Mask, lighting_of
from vision.page import Page, Pixels, Points

CELL_PIXELS = 64
MARGIN_CELLS = 1
CELL_SIZES = (32, 48, 64)
"""What `view_of` chooses from."""
LARGEST_SIDE = 2400
"""The pixels across a view, above which `view_of` takes smaller cells."""
SHRINK_FROM = 1.15
"""Page pixels to a view pixel, above which the page is averaged down first, lest hairlines fall between samples."""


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
        """The page's own colours. What lies outside the picture has the paper's."""
        flat = self._flattened(self.cell)
        if not self._within_picture:
            flat[~self.seen] = self._lighting.paper_colour
        return flat

    @cached_property
    def ink(self) -> Pixels:
        """0 for the paper and 255 for full ink, with the light evened out and a dark theme inverted."""
        ink = self._lighting.ink(self.colour)
        if not self._within_picture:
            ink[~self.seen] = 0
        return ink

    @property
    def dark_theme(self) -> bool:
        """Whether the print is light on dark, so that `ink` shows it inverted."""
        return self._lighting.dark_theme

    @cached_property
    def seen(self) -> Mask:
        """Which of the view's pixels lie within the picture."""
        return self._seen(self.cell)

    def pixel(self, place: float) -> int:
        """The row or column of the view's pixels at a y or x in cells."""
        return round((place + self.margin) * self.cell)

    def window(self, top: float, left: float, bottom: float, right: float) -> tuple[slice, slice]:
        """A rectangle in cells, as an index into `ink` or `colour`."""
        y0, x0, y1, x1 = (max(self.pixel(place), 0) for place in (top, left, bottom, right))
        return slice(y0, y1), slice(x0, x1)

    def to_page(self, places: ArrayLike) -> Points:
        """Page pixels (..., 2) as x and y, for places (..., 2) as y and x."""
        return self.lattice.to_page(places)

    def to_places(self, points: ArrayLike) -> Points:
        """Places (..., 2) as y and x, for page pixels (..., 2) as x and y."""
        return self.lattice.to_places(points)

    @cached_property
    def _lighting(self) -> Lighting:
        small, seen = self._flattened(Lighting.CELL), self._seen(Lighting.CELL)
        return lighting_of(small, seen, self.margin, self.page.origin == "vector")

    @cached_property
    def _within_picture(self) -> bool:
        mesh = extended(self.lattice.mesh, self.margin)
        return bool(mesh.min() >= 0 and (mesh <= np.array(self.page.image.shape[1::-1]) - 1).all())

    def _seen(self, cell: int) -> Mask:
        if self._within_picture:
            return np.ones([(count + 2 * self.margin) * cell for count in (self.grid.rows, self.grid.cols)], bool)
        height, width = self.page.image.shape[:2]
        where = pixel_map(extended(self.lattice.mesh, self.margin), cell)
        return np.asarray(cv2.inRange(where, np.array([-0.5, -0.5]), np.array([width - 0.5, height - 0.5])) > 0)

    @cached_property
    def _source(self) -> tuple[Pixels, Points]:
        """The part of the page that is shown, at no more than the view's own scale, and the mesh with margins on it."""
        mesh = extended(self.lattice.mesh, self.margin)
        size = np.array(self.page.image.shape[1::-1])
        low = np.clip(np.floor(mesh.min(axis=(0, 1))).astype(int) - 2, 0, size - 1)
        high = np.clip(np.ceil(mesh.max(axis=(0, 1))).astype(int) + 3, low + 1, size)
        part = self.page.image[low[1] : high[1], low[0] : high[0]]
        return _reduced(part, (mesh - low).astype(np.float32), self.lattice.pitch / self.cell)

    def _flattened(self, cell: int) -> Pixels:
        part, mesh = self._source
        if cell < self.cell:
            part, mesh = _reduced(part, mesh, pitch_of(mesh) / cell)
        return flattened(part, mesh, cell, NEARLY_EVEN)


@lru_cache(maxsize=1)
def view_of(page: Page, lattice: Lattice, margin: int = MARGIN_CELLS) -> View:
    """A view whose cells are as large as the page's detail and the grid's size call for.

    The last one is kept: the grid that tells which way is up is most often the next to be read.
    """
    span = max(lattice.grid.rows, lattice.grid.cols) + 2 * margin
    affordable = [size for size in CELL_SIZES if size * span <= LARGEST_SIDE] or [CELL_SIZES[0]]
    enough = [size for size in affordable if size >= 2 * lattice.pitch]
    return View(page, lattice, margin, enough[0] if enough else affordable[-1])


def _reduced(image: Pixels, mesh: Points, by: float) -> tuple[Pixels, Points]:
    """The picture and a mesh on it, made smaller by about a factor. Halving is the quick way, so it goes first."""
    if by < SHRINK_FROM or min(image.shape[:2]) < 2 * by:
        return image, mesh
    for _ in range(int(math.log2(by * SHRINK_FROM))):
        image, mesh, by = halved(image), np.asarray(mesh / 2 - 0.25, np.float32), by / 2
    if by >= SHRINK_FROM:
        image = np.asarray(cv2.GaussianBlur(image, (3, 3), 0.36 * by), np.uint8)
    return image, mesh
