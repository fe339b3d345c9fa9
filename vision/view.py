"""A grid and its margins, flattened so that every cell is the same square."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike

from puzzles.grid import Grid
from vision.lattice import Lattice, extended, pixel_map
from vision.lighting import Lighting, lighting_of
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
        return self._flattened(self.margin, self.cell, self._lighting.paper_colour)

    @cached_property
    def ink(self) -> Pixels:
        """0 for the paper and 255 for full ink, with the light evened out and a dark theme inverted."""
        ink = self._lighting.ink(self.colour, self.margin)
        if not self._within_picture:
            ink[~self.seen] = 0
        return ink

    @property
    def dark_theme(self) -> bool:
        """Whether the print is light on dark, so that `ink` shows it inverted."""
        return self._lighting.dark_theme

    @cached_property
    def seen(self) -> np.typing.NDArray[np.bool_]:
        """Which of the view's pixels lie within the picture."""
        return self._seen(self.margin, self.cell)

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
        cell = Lighting.CELL
        small = self._flattened(self.margin, cell, None)
        return lighting_of(small, self._seen(self.margin, cell), self.margin, self.page.origin == "vector")

    @cached_property
    def _within_picture(self) -> bool:
        mesh = extended(self.lattice.mesh, self.margin)
        return bool(mesh.min() >= 0 and (mesh <= np.array(self.page.image.shape[1::-1]) - 1).all())

    def _seen(self, margin: int, cell: int) -> np.typing.NDArray[np.bool_]:
        if self._within_picture:
            return np.ones(((self.grid.rows + 2 * margin) * cell, (self.grid.cols + 2 * margin) * cell), bool)
        height, width = self.page.image.shape[:2]
        where = pixel_map(extended(self.lattice.mesh, margin), cell)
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

    def _flattened(self, margin: int, cell: int, outside: tuple[int, ...] | None) -> Pixels:
        part, mesh = self._source
        part, mesh = _reduced(part, mesh, min(self.lattice.pitch, self.cell) / cell)
        flat = cv2.remap(part, pixel_map(mesh, cell), None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)  # type: ignore[call-overload]
        if outside is not None and not self._within_picture:
            flat[~self.seen] = outside
        return np.asarray(flat, np.uint8)


def view_of(page: Page, lattice: Lattice, margin: int = MARGIN_CELLS) -> View:
    """A view whose cells are as large as the page's detail and the grid's size call for."""
    span = max(lattice.grid.rows, lattice.grid.cols) + 2 * margin
    affordable = [size for size in CELL_SIZES if size * span <= LARGEST_SIDE] or [CELL_SIZES[0]]
    enough = [size for size in affordable if size >= 2 * lattice.pitch]
    return View(page, lattice, margin, enough[0] if enough else affordable[-1])


def _reduced(image: Pixels, mesh: Points, by: float) -> tuple[Pixels, Points]:
    """The picture and a mesh on it, made smaller by about a factor. Halving is the quick way, so it goes first."""
    if by < SHRINK_FROM or min(image.shape[:2]) < 2 * by:
        return image, mesh
    for _ in range(int(math.log2(by * SHRINK_FROM))):
        even = image[: image.shape[0] // 2 * 2, : image.shape[1] // 2 * 2]
        image = np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8)
        mesh, by = (mesh + 0.5) / 2 - 0.5, by / 2
    if by >= SHRINK_FROM:
        image = np.asarray(cv2.GaussianBlur(image, (3, 3), 0.36 * by), np.uint8)
    return image, mesh
