"""Where the cells of a grid lie on a page."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from puzzles.grid import Grid
from vision.page import Box, Pixels, Points

SIDES = ("top", "right", "bottom", "left")
NEWTON_STEPS = 4
EXACTLY_EVEN, NEARLY_EVEN = 0.002, 0.012
"""How far a mesh may stray from an even one, in cells, and be sampled as that: to measure lines, and to see them."""


@dataclass(frozen=True, eq=False)
class Lattice:
    mesh: Points
    """The corners of the cells: (rows + 1, cols + 1, 2), as x and y in page pixels."""
    kind: Literal["lines", "dots", "boxes", "letters", "islands", "bare"] = "lines"
    """What shows the cells: lines of any style, dots at their corners, separate boxes; or nothing but their contents,
    which are a block of letters, circled numbers, or any other marks."""
    box_side: float = 1.0
    """The side of a separate box, in cells. The mesh runs midway between boxes."""
    cut_off: tuple[str, ...] = ()
    """The sides at which the grid runs out of the picture."""
    plain: bool = False
    """Whether nearly all of its lines show, just where the mesh has them."""

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.mesh.shape[0] - 1, self.mesh.shape[1] - 1)

    @cached_property
    def pitch(self) -> float:
        """The side of a cell, in page pixels."""
        steps = [np.linalg.norm(np.diff(self.mesh, axis=axis), axis=2).mean() for axis in (0, 1)]
        return float(np.mean(steps))

    @cached_property
    def box(self) -> Box:
        points = self.mesh.reshape(-1, 2)
        return Box(*map(float, points.min(axis=0)), *map(float, points.max(axis=0)))

    def turned(self, quarters: int) -> Lattice:
        """The same cells, numbered so that a View shows them turned anticlockwise, as `np.rot90` would."""
        cut_off = tuple(SIDES[(SIDES.index(side) - quarters) % 4] for side in self.cut_off)
        return replace(self, mesh=np.ascontiguousarray(np.rot90(self.mesh, quarters)), cut_off=cut_off)

    def transformed(self, homography: ArrayLike) -> Lattice:
        """The same cells in another picture, given the 3x3 matrix from this page's pixels to that picture's."""
        return replace(self, mesh=projected(self.mesh, homography).astype(np.float32))

    def shifted(self, x: float, y: float) -> Lattice:
        return replace(self, mesh=self.mesh + np.array([x, y], np.float32))

    def to_page(self, places: ArrayLike) -> Points:
        """Page pixels (..., 2) as x and y, for places (..., 2) as y and x in cells. They may lie outside the grid."""
        at = np.asarray(places, np.float64)
        cell = np.clip(np.floor(at).astype(int), 0, np.array(self.mesh.shape[:2]) - 2)
        row, col = cell[..., 0], cell[..., 1]
        down, across = (at - cell)[..., :1], (at - cell)[..., 1:]
        upper = self.mesh[row, col] * (1 - across) + self.mesh[row, col + 1] * across
        lower = self.mesh[row + 1, col] * (1 - across) + self.mesh[row + 1, col + 1] * across
        return np.asarray(upper * (1 - down) + lower * down, np.float32)

    def to_places(self, points: ArrayLike) -> Points:
        """The inverse of `to_page`: places as y and x in cells, for page pixels as x and y."""
        target = np.asarray(points, np.float64)
        rows, cols = self.mesh.shape[0] - 1, self.mesh.shape[1] - 1
        corners = np.array([(0, 0), (0, cols), (rows, cols), (rows, 0)], np.float32)
        flatten = cv2.getPerspectiveTransform(self.to_page(corners), corners)
        aim = places = projected(target, flatten)
        for _ in range(NEWTON_STEPS):
            places = places + np.clip(aim - projected(self.to_page(places), flatten), -1, 1)
        return places.astype(np.float32)


def projected(points: ArrayLike, homography: ArrayLike) -> NDArray[np.float64]:
    """Points (..., 2) after a 3x3 perspective transform."""
    matrix = np.asarray(homography, np.float64)
    raised = np.asarray(points, np.float64) @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(raised[..., :2] / raised[..., 2:])


def extended(mesh: Points, by: int) -> Points:
    """The mesh with more cells on every side, each line going straight on at its last step."""
    steps = np.arange(1, by + 1, dtype=np.float32)[:, None, None]
    for _ in range(2):
        before = mesh[0] + steps[::-1] * (mesh[0] - mesh[1])
        after = mesh[-1] + steps * (mesh[-1] - mesh[-2])
        mesh = np.concatenate([before, mesh, after]).swapaxes(0, 1)
    return np.ascontiguousarray(mesh, np.float32)


def pixel_map(mesh: Points, cell: int) -> Points:
    """For `cv2.remap`: where each pixel of the flattened mesh lies, at an even number of pixels a cell."""
    size = (mesh.shape[1] * cell, mesh.shape[0] * cell)
    half = cell // 2
    return np.asarray(cv2.resize(mesh, size, interpolation=cv2.INTER_LINEAR)[half:-half, half:-half], np.float32)


def pitch_of(mesh: Points) -> float:
    """The side of a cell, judged by the diagonals alone."""
    diagonals = math.dist(mesh[0, 0], mesh[-1, -1]) + math.dist(mesh[0, -1], mesh[-1, 0])
    return diagonals / 2 / math.hypot(mesh.shape[0] - 1, mesh.shape[1] - 1)


def flattened(image: Pixels, mesh: Points, cell: int, even: float = EXACTLY_EVEN) -> Pixels:
    """What a mesh covers, at an even number of pixels a cell. Beyond the picture, its border goes on."""
    if (placing := _even_placing(mesh, cell, even)) is not None:
        size = (mesh.shape[1] - 1) * cell, (mesh.shape[0] - 1) * cell
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return np.asarray(cv2.warpAffine(image, placing, size, None, flags, cv2.BORDER_REPLICATE), np.uint8)
    where = pixel_map(mesh, cell)
    # OpenCV samples four channels more than twice as fast as three.
    is_colour = image.ndim == 3
    source = cv2.cvtColor(image, cv2.COLOR_BGR2BGRA) if is_colour else image
    flat = cv2.remap(source, where, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    return np.asarray(cv2.cvtColor(flat, cv2.COLOR_BGRA2BGR) if is_colour else flat, np.uint8)


def _even_placing(mesh: Points, cell: int, even: float) -> NDArray[np.float64] | None:
    """For `cv2.warpAffine`, which is several times quicker than a map of pixels. None unless the mesh is even."""
    terms, inverse = _even_terms(*mesh.shape[:2])
    points = mesh.reshape(-1, 2)
    fit = inverse @ points
    if np.abs(terms @ fit - points).max() > even * math.hypot(*fit[0]):
        return None
    return np.asarray(fit.T @ [[1 / cell, 0, 0.5 / cell], [0, 1 / cell, 0.5 / cell], [0, 0, 1]], np.float64)


@lru_cache(maxsize=256)
def _even_terms(rows: int, cols: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The x, y and 1 of each corner of a mesh, and the matrix that fits them to points."""
    y, x = np.divmod(np.arange(rows * cols), cols)
    terms = np.column_stack([x, y, np.ones(rows * cols)])
    return terms, np.linalg.inv(terms.T @ terms) @ terms.T


def halved(image: Pixels) -> Pixels:
    """Each 2x2 pixels averaged, so that x becomes (x + 0.5) / 2 - 0.5."""
    even = image[: image.shape[0] // 2 * 2, : image.shape[1] // 2 * 2]
    return np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8)


def in_reading_order(lattices: list[Lattice]) -> list[Lattice]:
    """Row by row. A grid is in the row of a higher one if it begins above that one's middle, or ends within it."""
    rows: list[list[Lattice]] = []
    for lattice in sorted(lattices, key=lambda lattice: lattice.box.top):
        first = rows[-1][0].box if rows else None
        if first and (lattice.box.top < first.centre[1] or lattice.box.centre[1] < first.bottom):
            rows[-1].append(lattice)
        else:
            rows.append([lattice])
    return [lattice for row in rows for lattice in sorted(row, key=lambda lattice: lattice.box.left)]
