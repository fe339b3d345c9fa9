"""Grids that are drawn with lines or fills: grown from single cells, and from frames."""

from __future__ import annotations

import math
from itertools import chain

import numpy as np

from vision.detectors.grid.cut_off import cut_sides
from vision.detectors.grid.fit import divided
from vision.detectors.grid.growth import Growth, grown
from vision.detectors.grid.period import divisions
from vision.detectors.grid.pyramid import Pyramid, area, overlap, pitch_of, within
from vision.detectors.grid.shapes import Shape, Shapes, alike, distances, measures, steps_to
from vision.lattice import Lattice, extended
from vision.page import Points

MOST_FAILURES = 24
TRIES = 3
"""The seeds that are tried within a grid that is not plainly right."""
MOST_FRAMES = 10
FULLNESS = 0.62
"""The share of its bounding rectangle that a grid fills. A pentomino has less."""
DENSITY = 0.3
SPARSE, SOLID = 0.7, 2.0
"""Below that density, the lines must have this purity: the strokes of letters also fall on a mesh here and there."""
FEW_CELLS, PURE = 12, 1.0
"""So small a grid must be whole and this pure: rows of print pass for lines at a very large pitch."""
EXACTNESS = 0.7
"""The share of the edges that show which lie just on the mesh."""
PLAIN = 0.9
"""The share of all its edges that a grid shows if it is plainly right."""
REGULAR = 1.3
"""How much wider a row may be than the next."""
STRETCH = 1.4
"""How much longer than wide a seed may be."""
TOUCHING = 1.3
"""The most sides from the middle of a hole to that of the next cell."""
CELL_CORNERS = np.array([[(-0.5, -0.5), (0.5, -0.5)], [(-0.5, 0.5), (0.5, 0.5)]], np.float32)


def ruled_lattices(pyramid: Pyramid, shapes: Shapes, taken: list[Lattice]) -> list[Lattice]:
    found = _from_holes(pyramid, shapes.holes, taken)
    settled = [growth.mesh for growth in found if _is_plain(growth)] + [lattice.mesh for lattice in taken]
    found += _from_frames(pyramid, shapes.frames, settled, [growth.mesh for growth in _best(found)])
    return [Lattice(growth.mesh, cut_off=cut_sides(pyramid, growth)) for growth in _best(found)]


def _from_holes(pyramid: Pyramid, holes: list[Shape], taken: list[Lattice]) -> list[Growth]:
    """Holes in the midst of others like them go first."""
    found: list[Growth] = []
    centres, sides = measures(holes)
    tries = np.zeros(len(holes), int)
    for lattice in taken:
        tries[within(lattice.mesh, centres)] = TRIES
    apart = distances(centres, centres) / sides[:, None]
    neighbours = alike(sides, sides) & (apart > 0.8) & (apart < 1.9)
    company = neighbours.sum(axis=1)
    failures = 0
    for seed in np.lexsort((-sides, -np.minimum(company, 8))):
        axes = None if tries[seed] >= TRIES else holes[seed].axes
        if axes is None or np.hypot(*axes.T).max() > STRETCH * np.hypot(*axes.T).min():
            continue
        steps = steps_to(axes, centres[neighbours[seed]] - centres[seed])
        axes = axes * np.where(steps < TOUCHING, steps, 1)[:, None]
        growth = _at_its_pitch(pyramid, grown(pyramid, centres[seed] + CELL_CORNERS @ axes))
        is_grid = growth is not None and _is_grid(growth)
        if growth is not None:
            pitch = pitch_of(growth.mesh)
            inside = within(growth.mesh, centres)
            if not inside[seed]:
                inside = within(extended(growth.mesh, 2), centres)
            same = inside & alike(np.array([pitch, sides[seed]], np.float32), sides).any(axis=0)
            tries[same] += 1 if growth.completeness < PLAIN and is_grid else TRIES
            if is_grid:
                found.append(growth)
                tries[inside & ((sides > pitch) | (company < 4))] += TRIES if _is_plain(growth) else 0
        failures += not is_grid
        if failures == MOST_FAILURES:
            break
    return found


def _from_frames(pyramid: Pyramid, frames: list[Shape], settled: list[Points], known: list[Points]) -> list[Growth]:
    """A frame of about the size of a known grid may hold its solution, and is first divided like it."""
    found: list[Growth] = []
    tried: list[Points] = []
    for frame in frames:
        centre = np.array([frame.centre], np.float32)
        if any(frame.side**2 < 1.2 * area(mesh) and within(mesh, centre)[0] for mesh in settled):
            continue
        quad = frame.quad
        if quad is None or any(np.abs(quad - other).max() < 0.04 * frame.side for other in tried):
            continue
        tried.append(quad)
        for mesh in chain(_divided_alike(quad, known), divisions(pyramid, quad)):
            growth = _at_its_pitch(pyramid, grown(pyramid, mesh))
            if growth is not None and _is_grid(growth):
                found.append(growth)
                if _is_plain(growth):
                    settled = [*settled, growth.mesh]
                    break
        if len(tried) == MOST_FRAMES:
            break
    return found


def _divided_alike(frame: Points, known: list[Points]) -> list[Points]:
    def sides(mesh: Points) -> Points:
        return np.array([math.dist(mesh[0, 0], mesh[-1, 0]), math.dist(mesh[0, 0], mesh[0, -1])], np.float32)

    peers = [mesh for mesh in known if alike(sides(mesh), sides(frame)).diagonal().all() and not overlap(mesh, frame)]
    nearest = sorted(peers, key=lambda mesh: math.dist(mesh[0, 0], frame[0, 0]))[:1]
    return [divided(frame, mesh.shape[0] - 1, mesh.shape[1] - 1) for mesh in nearest]


def _is_grid(growth: Growth) -> bool:
    rows, cols = growth.shape
    if rows == 1:
        drawn = all((lines.exact & lines.is_line).all() for lines in (growth.ruling.level, growth.ruling.upright))
        return cols >= 3 and drawn and growth.purity > SOLID
    if min(rows, cols) < 3 or growth.fullness < FULLNESS or growth.density < DENSITY:
        return False
    if growth.density < SPARSE and growth.purity < SOLID:
        return False
    if rows * cols <= FEW_CELLS and (growth.fullness < 1 or growth.purity < PURE):
        return False
    showing = np.count_nonzero(growth.ruling.level.shows) + np.count_nonzero(growth.ruling.upright.shows)
    return bool(growth.edge_count >= EXACTNESS * showing and _is_regular(growth.mesh))


def _is_regular(mesh: Points) -> bool:
    for axis in (0, 1):
        widths = np.linalg.norm(np.diff(mesh, axis=axis), axis=2).mean(axis=1 - axis)
        if np.abs(np.diff(np.log(widths))).max() > np.log(REGULAR):
            return False
    return True


def _is_plain(growth: Growth) -> bool:
    """So surely a whole grid that other seeds within it need not be tried."""
    return min(growth.shape) > 3 and growth.completeness >= PLAIN


def _at_its_pitch(pyramid: Pyramid, growth: Growth | None) -> Growth | None:
    """A loop through the middles of cells halves the pitch, but its lines never reach the frame."""
    if growth is None:
        return None
    for parts in (2, 3):
        if min(growth.shape) >= 3 * parts and not any(count % parts for count in growth.shape):
            ends = [side.upright.exact[0, 1:-1] for side in growth.ruling.sides()]
            main = np.concatenate([end[parts - 1 :: parts] for end in ends])
            between = np.concatenate([np.delete(end, np.s_[parts - 1 :: parts], axis=0) for end in ends])
            if between.mean() < 0.2 * main.mean():
                return grown(pyramid, growth.mesh[::parts, ::parts])
    return growth


def _merit(growth: Growth) -> float:
    return float(growth.edge_count * pitch_of(growth.mesh) * growth.density**0.5 * growth.fullness)


def _best(found: list[Growth]) -> list[Growth]:
    kept: list[Growth] = []
    for growth in sorted(found, key=_merit, reverse=True):
        if all(overlap(growth.mesh, other.mesh) < 0.3 for other in kept):
            kept.append(growth)
    return kept
