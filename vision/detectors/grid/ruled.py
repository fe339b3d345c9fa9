"""Grids that are drawn with lines or fills: grown from single cells, and from frames."""

from __future__ import annotations

import cv2
import numpy as np

from vision.detectors.grid.growth import Growth, grown
from vision.detectors.grid.period import divisions
from vision.detectors.grid.pyramid import Pyramid, outline, pitch_of
from vision.detectors.grid.shapes import Shapes, alike, distances, measures
from vision.lattice import Lattice
from vision.page import Points

MOST_FAILURES = 30
MOST_FRAMES = 12
FULLNESS = 0.62
"""The share of its bounding rectangle that a grid fills. A pentomino has less."""
DENSITY = 0.3
STRETCH = 1.4
"""How much longer than wide a seed may be."""


def ruled_lattices(pyramid: Pyramid, shapes: Shapes, taken: list[Lattice]) -> list[Lattice]:
    found: list[Growth] = []
    centres, sides = measures(shapes.holes)
    done = np.zeros(len(centres), bool)
    for lattice in taken:
        done |= within(lattice.mesh, centres)
    apart = distances(centres, centres) / sides[:, None]
    company = (alike(sides, sides) & (apart > 0.8) & (apart < 1.9)).sum(axis=1)
    failures = 0
    for seed in np.lexsort((-sides, -np.minimum(company, 8))):
        axes = None if done[seed] else shapes.holes[seed].axes
        if axes is None or np.hypot(*axes.T).max() > STRETCH * np.hypot(*axes.T).min():
            continue
        mesh = centres[seed] + np.array([[(-0.5, -0.5), (0.5, -0.5)], [(-0.5, 0.5), (0.5, 0.5)]], np.float32) @ axes
        growth = _at_its_pitch(pyramid, grown(pyramid, mesh))
        if growth is not None and _is_grid(growth):
            found.append(growth)
            pitch = pitch_of(growth.mesh)
            same = alike(np.array([pitch], np.float32), sides)[0]
            done |= within(growth.mesh, centres) & (same | (_is_plain(growth) & ((sides > pitch) | (company < 4))))
        else:
            if growth is not None:
                done |= within(growth.mesh, centres) & alike(sides[seed, None], sides)[0]
            failures += 1
            if failures == MOST_FAILURES:
                break
    tried: list[Points] = []
    for frame in shapes.frames:
        meshes = [growth.mesh for growth in found if _is_plain(growth)] + [lattice.mesh for lattice in taken]
        centre = np.array([frame.centre], np.float32)
        if any(within(mesh, centre)[0] and frame.side**2 < 1.15 * area(mesh) for mesh in meshes):
            continue
        quad = frame.quad
        if quad is None or any(np.abs(quad - other).max() < 0.04 * frame.side for other in tried):
            continue
        tried.append(quad)
        for mesh in divisions(pyramid, quad):
            growth = _at_its_pitch(pyramid, grown(pyramid, mesh))
            if growth is not None and _is_grid(growth):
                found.append(growth)
        if len(tried) == MOST_FRAMES:
            break
    return [Lattice(growth.mesh) for growth in _best(found)]


def area(mesh: Points) -> float:
    return float(cv2.contourArea(outline(mesh)))


def overlap(first: Points, second: Points) -> float:
    """The share of the smaller mesh that lies in the other."""
    return float(cv2.intersectConvexConvex(outline(first), outline(second))[0]) / max(min(area(first), area(second)), 1)


def within(mesh: Points, points: Points) -> np.typing.NDArray[np.bool_]:
    corners = outline(mesh)
    sides, offsets = corners[[1, 2, 3, 0]] - corners, points[:, None] - corners
    return np.asarray((sides[:, 0] * offsets[..., 1] >= sides[:, 1] * offsets[..., 0]).all(axis=1))


def _is_grid(growth: Growth) -> bool:
    rows, cols = growth.shape
    if rows == 1:
        return cols >= 3 and growth.density == 1 and bool(growth.ruling.upright.is_line.all())
    return min(rows, cols) >= 3 and growth.fullness >= FULLNESS and growth.density >= DENSITY


def _is_plain(growth: Growth) -> bool:
    """So surely a whole grid that other seeds within it need not be tried."""
    rows, cols = growth.shape
    return min(rows, cols) > 3 and growth.edge_count > 0.9 * (2 * rows * cols + rows + cols)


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
    import os
    if os.environ.get("G"):
        for g in found: print("   ", g.shape, f"{pitch_of(g.mesh):.0f} d{g.density:.2f} f{g.fullness:.2f}", round(_merit(g)), g.mesh[0,0].round())
    for growth in sorted(found, key=_merit, reverse=True):
        if all(overlap(growth.mesh, other.mesh) < 0.3 for other in kept):
            kept.append(growth)
    return kept
