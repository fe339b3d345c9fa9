"""Grids of separate boxes, and single rows of them."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from vision.detectors.grid.points import point_grid
from vision.detectors.grid.pyramid import Pyramid
from vision.detectors.grid.shapes import Shape, alike, distances, measures
from vision.lattice import Lattice
from vision.page import Points

APART = (1.16, 2.9)
"""From the middle of a box to that of the next, in sides."""
IN_LINE = 0.2
"""How far a neighbour may lie off a box's axis, in sides."""
CELL = 48
WIDEST = 0.87
"""A box's side, in cells. Wider ones are the cells of a grid with double lines."""
FAINTEST = 8
BRIDGED = 0.3
"""The contrast in the gaps, as a share of the outline's, at which the boxes are cells of a ruled grid."""


def box_lattices(pyramid: Pyramid, holes: list[Shape]) -> Iterator[Lattice]:
    if len(holes) < 3:
        return
    centres, sides = measures(holes)
    apart = distances(centres, centres) / sides[:, None]
    similar = alike(sides, sides) & (apart > 0.5)
    nearest = np.where(similar, apart, np.inf).min(axis=1)
    company = (similar & (apart < 1.6 * np.minimum(nearest, APART[1])[:, None])).sum(axis=1)
    done = (nearest < APART[0]) | (nearest > APART[1]) | (company < 2)
    for seed in np.argsort(-company, kind="stable"):
        axes = None if done[seed] else holes[seed].axes
        if axes is None:
            continue
        steps = _steps(axes, centres[similar[seed]] - centres[seed])
        if steps is None:
            continue
        peers = np.flatnonzero((sides < 1.5 * sides[seed]) & (sides > sides[seed] / 1.5))
        peers = np.array([peer for peer in peers if holes[peer].quad is not None])
        grid = point_grid(centres[peers], int(np.searchsorted(peers, seed)), steps)
        done |= (distances(centres, centres[peers[grid.members]]) < 0.3 * sides[seed]).any(axis=1)
        rows, cols = grid.index.shape
        if cols >= 3 and rows != 2 and grid.fullness >= 0.75:
            mesh = grid.mesh_around()
            side = _box_side(pyramid, mesh, float(np.hypot(*axes[0]) / np.hypot(*steps[0])))
            if side is not None:
                yield Lattice(mesh, "boxes", side)


def _steps(axes: Points, offsets: Points) -> Points | None:
    """The steps across and down to a box's neighbours. In a single row, the step down is made up."""
    at = offsets @ np.linalg.inv(axes)
    lengths = []
    for axis in (0, 1):
        along = np.abs(at[np.abs(at[:, 1 - axis]) < IN_LINE * np.abs(at[:, axis]), axis])
        lengths.append(along.min() if along.size else np.inf)
    across, down = lengths
    if not 1.1 < across < APART[1]:
        return None
    return np.asarray(axes * np.array([[across], [down if down < 1.4 * across else across]]), np.float32)


def _box_side(pyramid: Pyramid, mesh: Points, about: float) -> float | None:
    """From the middle of one outline to that of the other, in cells. None unless the usual cell shows a lone box."""
    rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
    cells = pyramid.flattened(mesh, CELL).reshape(rows, CELL, cols, CELL).transpose(0, 2, 1, 3).reshape(-1, CELL, CELL)
    usual = np.median(cells[:: len(cells) // 30 + 1], axis=0)
    half, band = CELL // 2, round(0.35 * about * CELL)
    expected = (1 - about) * half
    sides = []
    for cell in (usual, usual.T):
        folded = np.abs((cell + cell[::-1])[:half] / 2 - cell[0, 0])
        contrast = folded[: round(expected) + 3, half - band : half + band].min(axis=1)
        outline = np.flatnonzero(contrast > 0.6 * contrast.max())
        if contrast.max() < FAINTEST or folded[: len(contrast), 0].max() > BRIDGED * contrast.max():
            return None
        outline = outline[outline < outline[0] + 3]
        sides.append(1 - (2 * np.average(outline, weights=contrast[outline]) + 1) / CELL)
    return float(np.mean(sides)) if max(sides) < WIDEST and abs(np.mean(sides) - about) < 0.15 else None
