"""Circled numbers in rows and columns with nothing between them, as in Hashi."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.limits import MAX_GRID_SIDE
from vision.detectors.grid.circled import is_ruled, with_outer_rows
from vision.detectors.grid.fit import places
from vision.detectors.grid.outlines import within
from vision.detectors.grid.points import PointGrid
from vision.detectors.grid.pyramid import Pyramid
from vision.detectors.grid.shapes import Seeds, Shape, alike, distances
from vision.lattice import Lattice, extended, projected
from vision.page import Points

ROUND = 0.76
"""The share of its enclosing circle that a circle fills, seen at a slant. A square fills 0.64."""
CORNERED = 0.84
"""What fills this share of its box has corners, as the end of a ship has. A circle fills 0.79."""
SMALLEST = 12
"""The width within a circle that has room for a number, in pixels."""
FEWEST, FEWEST_LINES, MOST = 5, 3, 600
"""Islands, the rows and columns that they stand in, and the circles that are looked at."""
PITCHES = (0.55, 3.2)
"""In widths of a circle. Where no two islands are neighbours, a circle may be wider than a cell."""
SLANT = math.radians(30)
NEIGHBOURS, MOST_PARTS, MOST_SEEDS = 6, 4, 4
"""The step to each of a seed's nearest circles is tried whole, and cut in up to so many parts."""
ON_PLACE, LEVEL = (0.1, 0.19), 0.005
"""By how much of a cell an island may miss its place: where the rows slope by less than this, and elsewhere."""
SAME_STEP = 0.04
FARTHEST = 4.5
"""Cells from an island to the nearest other one."""
PERSPECTIVE_FROM = 9
"""The islands from which a slanted view is fitted."""
NEARLY_ALL = 0.93
"""A coarser lattice is preferred if it holds this share of the islands of the fullest."""
PARTNERED, NUMBERED = 0.9, 0.7
"""The shares of the islands that have another in their row or column, and ink in them."""
INKED = 40
"""The contrast of a number, in grey levels."""
ON_CORNER, FEWEST_ON_CORNERS = 0.15, 3
"""A grid has circles on its points if so many lie within this share of a cell of them."""


def island_lattices(pyramid: Pyramid, shapes: Seeds, taken: list[Lattice]) -> Iterator[Lattice]:
    """Each is the smallest grid that has a cell for every island."""
    centres, widths = _circles(shapes)
    for lattice in taken:
        free = ~within(extended(lattice.mesh, 1), centres)
        centres, widths = centres[free], widths[free]
    for _ in range(MOST_SEEDS + len(centres) // FEWEST // MOST_SEEDS):
        like = alike(widths, widths)
        company = (like & (distances(centres, centres) < FARTHEST * widths)).sum(axis=1)
        if len(centres) < FEWEST or like[seed := int(company.argmax())].sum() < FEWEST:
            return
        peers = np.flatnonzero(like[seed])
        grid = _best_grid(centres[peers], int(np.searchsorted(peers, seed)), float(widths[seed]))
        used = [seed] if grid is None else peers[grid.members]
        if grid is not None and _are_numbered(pyramid, grid.points[grid.members], float(widths[seed])):
            if is_ruled(pyramid, points := grid.smooth()):
                yield Lattice(with_outer_rows(pyramid, points))
            else:
                yield Lattice(grid.mesh_around(), "islands")
        centres, widths = np.delete(centres, used, axis=0), np.delete(widths, used)


def beyond_circles(pyramid: Pyramid, shapes: Seeds, ruled: list[Lattice]) -> Iterator[Lattice]:
    """The ruled grids, each with the rows that circles on its points have hidden."""
    centres, _ = _circles(shapes)
    for lattice in ruled:
        on_corners = distances(centres, lattice.mesh.reshape(-1, 2)) < ON_CORNER * lattice.pitch
        mesh = with_outer_rows(pyramid, lattice.mesh) if on_corners.sum() >= FEWEST_ON_CORNERS else lattice.mesh
        yield lattice if mesh is lattice.mesh else Lattice(mesh)


@lru_cache(maxsize=1)
def _circles(shapes: Seeds) -> tuple[Points, Points]:
    """Their middles and widths."""
    circles = [shape for shape in (*shapes.holes, *shapes.frames) if _is_round(shape)][:MOST]
    centres = np.array([circle.centre for circle in circles], np.float32).reshape(-1, 2)
    widths = np.array([circle.side * 2 / math.sqrt(math.pi) for circle in circles], np.float32)
    # A ring has an inside and an outside, and is seen at several levels.
    once = ~np.triu(distances(centres, centres) < widths / 4, 1).any(axis=0)
    return centres[once], widths[once]


def _is_round(hole: Shape) -> bool:
    if hole.side < SMALLEST or hole.area < ROUND * math.pi * cv2.minEnclosingCircle(hole.contour)[1] ** 2:
        return False
    return hole.area < CORNERED * math.prod(cv2.minAreaRect(hole.contour)[1])


def _best_grid(points: Points, seed: int, width: float) -> PointGrid | None:
    grids = [(abs(step), grid) for step in _steps(points, seed, width) if (grid := _grown(points, seed, step))]
    most = max((len(grid.members) for _, grid in grids), default=0)
    full = [(pitch, grid) for pitch, grid in grids if len(grid.members) >= NEARLY_ALL * most]
    return max(full, key=lambda each: each[0])[1] if full else None


def _steps(points: Points, seed: int, width: float) -> list[complex]:
    """What the step from a cell to the next on its right may be."""
    offsets = (points - points[seed]) @ np.array([1, 1j])
    steps: list[complex] = []
    for offset, parts in product(sorted(offsets.tolist(), key=abs)[1 : NEIGHBOURS + 1], range(1, MOST_PARTS + 1)):
        step = max((offset * 1j**quarters / parts for quarters in range(4)), key=lambda each: each.real)
        is_new = all(abs(step - other) > SAME_STEP * abs(step) for other in steps)
        if is_new and PITCHES[0] < abs(step) / width < PITCHES[1] and abs(np.angle(step)) < SLANT:
            steps.append(step)
    return steps


def _grown(points: Points, seed: int, step: complex) -> PointGrid | None:
    """Takes in the points that lie on places of the lattice, the nearest first, and fits the lattice again to them."""
    to_page = np.array([[-step.imag, step.real, points[seed, 0]], [step.real, step.imag, points[seed, 1]], [0, 0, 1]])
    apart = distances(points, points) / abs(step)
    members = np.arange(len(points)) == seed
    cells = np.zeros((len(points), 2))
    allowed = ON_PLACE[0] if abs(step.imag) < LEVEL * step.real else ON_PLACE[1]
    while True:
        at = projected(points, np.linalg.inv(to_page))
        misses = np.abs(at - at.round()).max(axis=1)
        gaps = np.where(members | (misses > allowed), np.inf, apart[members].min(axis=0))
        if gaps.min() > FARTHEST:
            return _as_grid(points, members, cells.astype(np.intp))
        new = gaps < gaps.min() + 1
        cells[new], members = at[new].round(), members | new
        to_page = _refitted(to_page, cells[members], points[members])


def _refitted(to_page: NDArray[np.float64], cells: NDArray[np.float64], points: Points) -> NDArray[np.float64]:
    """The fit is held gently to the last one, as a few islands may all stand in one line."""
    anchors = places(1, 1).reshape(-1, 2) + cells[0]
    cells, seen = np.vstack([cells, anchors]), np.vstack([points, projected(anchors, to_page)])
    if len(points) >= PERSPECTIVE_FROM and (plane := cv2.findHomography(cells, seen)[0]) is not None:
        return np.asarray(plane, np.float64)
    affine = np.linalg.lstsq(np.column_stack([cells, np.ones(len(cells))]), seen, rcond=None)[0]
    return np.vstack([affine.T, (0, 0, 1)])


def _as_grid(points: Points, members: NDArray[np.bool_], cells: NDArray[np.intp]) -> PointGrid | None:
    rows, cols = (cells[members] - cells[members].min(axis=0)).T
    partnered = (np.bincount(rows)[rows] > 1) | (np.bincount(cols)[cols] > 1)
    if len(rows) < FEWEST or partnered.mean() < PARTNERED or max(rows.max(), cols.max()) >= MAX_GRID_SIDE:
        return None
    index = np.full((rows.max() + 1, cols.max() + 1), -1, np.intp)
    index[rows, cols] = np.flatnonzero(members)
    return PointGrid(index, points) if min(len(set(rows)), len(set(cols))) >= FEWEST_LINES else None


def _are_numbered(pyramid: Pyramid, centres: Points, width: float) -> bool:
    middle = (round(width / 2),) * 2
    patches = [cv2.getRectSubPix(pyramid.levels[0], middle, centre) for centre in centres.tolist()]
    return bool(np.mean([np.ptp(patch) > INKED for patch in patches]) >= NUMBERED)
