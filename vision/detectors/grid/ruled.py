"""Grids that are drawn with lines or fills: grown from single cells, and from frames."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import chain

import cv2
import numpy as np

from vision.detectors.grid.cut_off import cut_sides
from vision.detectors.grid.fit import divided
from vision.detectors.grid.framed import framed_mesh
from vision.detectors.grid.growth import Growth, grown
from vision.detectors.grid.outlines import area, outline, overlap, sides_of, within
from vision.detectors.grid.period import divisions
from vision.detectors.grid.pitch import with_pale_lines, without_halving
from vision.detectors.grid.pyramid import Pyramid
from vision.detectors.grid.shapes import Seeds, Shape, alike, steps_to
from vision.detectors.grid.verdict import FEWEST, best, is_grid, is_plain
from vision.lattice import Lattice, extended, pitch_of
from vision.page import Points

NEIGHBOURS = (0.8, 1.9)
"""The distances, in sides, at which the eight cells around a hole lie."""
TOUCHING = 1.3
"""The most sides from the middle of a hole to that of the next cell."""
STRETCH = 1.4
"""How much longer than wide a seed may be."""
LONE = 4
"""A hole with fewer neighbours is most often that of a letter or a circle."""
LETTER_HOLE = 0.7
"""Beside grids that are plainly right, a lone hole or a frame for cells under this share of theirs is a letter's."""
MOST_FAILURES, LONE_FAILURE = 24, 3
"""The seeds that may come to nothing, and how many a lone one counts for."""
COURSE = 24
"""A strip of more cells than this, and far longer than wide, is a course of bricks or tiles, and counts as lone."""
TRIES = 3
"""The seeds that are tried within a grid that is not plainly right."""
MOST_WASTED = (28_000_000, 55_000_000)
"""The effort that may come to nothing before a plain grid is found, and after. A wall would take any time."""
MOST_FRAMES, MOST_DIVISIONS = 24, 10
SAME_FRAME = 0.04
"""Frames are the same if their corners are no further apart than this share of their side."""
AROUND, AROUND_FRAMED = 1.2, 2.0
"""A frame is worth a look if its area is this many times that of the grid in it, or of one with a frame of its own."""
CELL_CORNERS = np.array([[(-0.5, -0.5), (0.5, -0.5)], [(-0.5, 0.5), (0.5, 0.5)]], np.float32)


def ruled_lattices(pyramid: Pyramid, shapes: Seeds, taken: list[Lattice]) -> list[Lattice]:
    """Those outside the lattices that are already taken."""
    search = _Search(pyramid, [lattice.mesh for lattice in taken])
    search.from_holes(shapes)
    search.from_frames(shapes.frames)
    return [
        Lattice(
            with_pale_lines(pyramid, grid),
            cut_off=cut_sides(pyramid, grid),
            plain=is_plain(grid),
        )
        for grid in best(search.grids)
    ]


class _Search:
    def __init__(self, pyramid: Pyramid, settled: list[Points]) -> None:
        self.pyramid = pyramid
        self.grids: list[Growth] = []
        self.settled = settled
        """The meshes that are plainly right."""
        self.doubtful: list[Points] = []
        """Meshes whose outline may be right though their cells are not."""
        self.wasted = 0

    def from_holes(self, shapes: Seeds) -> None:
        """Holes in the midst of others like them go first."""
        centres, sides = shapes.centres, shapes.sides
        tries = np.zeros(len(sides), int)
        for mesh in self.settled:
            tries[within(mesh, centres)] = TRIES
        neighbours = (shapes.apart > NEIGHBOURS[0]) & (shapes.apart < NEIGHBOURS[1])
        company = neighbours.sum(axis=1)
        failures, smallest = 0, self._smallest_cell()
        for seed in np.lexsort((-sides, np.where(company < LONE, 0, -np.minimum(company, 8)))):
            if tries[seed] >= TRIES or (company[seed] < LONE and sides[seed] < smallest):
                continue
            axes = shapes.holes[seed].axes
            if axes is None or np.hypot(*axes.T).max() > STRETCH * np.hypot(*axes.T).min():
                continue
            steps = steps_to(axes, centres[neighbours[seed]] - centres[seed])
            cell = centres[seed] + CELL_CORNERS @ (axes * np.where(steps < TOUCHING, steps, 1)[:, None])
            whole = framed_mesh(shapes, seed, cell) if company[seed] >= LONE and not tries[seed] else None
            growth = (whole is not None and self._grow(whole, is_guess=True)) or self._grow(cell)
            if growth is not None:
                inside = within(growth.gauging.mesh if growth.boxed_sides else growth.mesh, centres)
                if not inside[seed]:
                    inside = within(extended(growth.mesh, 2), centres)
                pitch = pitch_of(growth.mesh)
                same = alike(np.array([pitch, sides[seed]], np.float32), sides).any(axis=0)
                if self._has_settled(growth):
                    smallest = self._smallest_cell()
                    tries[inside & (same | (sides > pitch) | (company < LONE))] = TRIES
                tries[inside & same] += 1 if min(growth.shape) >= FEWEST else TRIES
            is_course = growth is not None and max(growth.shape) > max(COURSE, COURSE / 3 * min(growth.shape))
            if is_course or growth is None or not self.grids or self.grids[-1] is not growth:
                failures += LONE_FAILURE if is_course or company[seed] < LONE else 1
                if failures >= MOST_FAILURES:
                    return

    def from_frames(self, frames: list[Shape]) -> None:
        """A frame of about the size of a known grid may hold its solution, and is first divided like it."""
        known = [grid.mesh for grid in best(self.grids)]
        failures = 0
        for frame in self._open_frames(frames):
            for mesh in chain(_divided_alike(frame, known), divisions(self.pyramid, frame)):
                if self._has_settled(self._grow(mesh)):
                    failures = 0
                    break
                failures += 1
            if failures >= MOST_DIVISIONS:
                return

    def _open_frames(self, frames: list[Shape]) -> Iterator[Points]:
        """Each frame once, unless a settled grid has come to fill it."""
        corners = (divided(mesh, 1, 1) for mesh in self.doubtful[:])
        framed = [grid.mesh for grid in self.grids if is_plain(grid) and grid.is_framed]
        filled = [(outline(mesh), AROUND * area(mesh)) for mesh in self.settled]
        filled += [(outline(mesh), AROUND_FRAMED * area(mesh)) for mesh in framed]
        smallest = self._smallest_cell()
        quads = (
            frame.quad
            for frame in frames
            if frame.side / FEWEST >= smallest
            and not any(
                frame.side**2 < size and cv2.pointPolygonTest(each, frame.centre, False) > 0 for each, size in filled
            )
        )
        tried: list[Points] = []
        for quad in chain(corners, quads):
            if quad is None or any(
                area(quad) < AROUND * area(mesh) and overlap(quad, mesh) > 0.5 for mesh in self.settled
            ):
                continue
            if all(np.abs(quad - other).max() > SAME_FRAME * math.sqrt(area(quad)) for other in tried):
                tried.append(quad)
                yield quad
                if len(tried) == MOST_FRAMES:
                    return

    def _smallest_cell(self) -> float:
        return LETTER_HOLE * min(map(pitch_of, self.settled), default=0)

    def _has_settled(self, growth: Growth | None) -> bool:
        return growth is not None and bool(self.settled) and self.settled[-1] is growth.mesh

    def _grow(self, mesh: Points, is_guess: bool = False) -> Growth | None:
        """Grows a seed and notes what came of it. A guess at a whole grid counts only if it is plainly right."""
        before = self.pyramid.effort
        growth = grown(self.pyramid, mesh) if self.wasted < MOST_WASTED[bool(self.settled)] else None
        growth = growth and without_halving(self.pyramid, growth)
        grid = growth if growth and is_grid(growth) else None
        if grid and is_plain(grid) and (not is_guess or grid.mesh.shape == mesh.shape):
            self.grids.append(grid)
            self.settled.append(grid.mesh)
            return grid
        self.wasted += self.pyramid.effort - before
        if is_guess:
            return None
        if grid:
            self.grids.append(grid)
        if growth and min(growth.shape) >= FEWEST:
            self.doubtful.append(growth.mesh)
        return growth


def _divided_alike(frame: Points, known: list[Points]) -> list[Points]:
    size = sides_of(frame)
    peers = [mesh for mesh in known if alike(sides_of(mesh), size).diagonal().all() and not overlap(mesh, frame)]
    nearest = sorted(peers, key=lambda mesh: math.dist(mesh[0, 0], frame[0, 0]))[:1]
    return [divided(frame, mesh.shape[0] - 1, mesh.shape[1] - 1) for mesh in nearest]
