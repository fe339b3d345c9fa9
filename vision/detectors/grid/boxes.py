"""Grids of separate boxes, and single rows of them."""

from __future__ import annotations

from collections.abc import Iterator

import cv2
import numpy as np

from puzzles.limits import MAX_GRID_SIDE
from vision.detectors.grid.edges import Mask, quantile
from vision.detectors.grid.fit import widened
from vision.detectors.grid.outlines import within
from vision.detectors.grid.points import middles, point_grid
from vision.detectors.grid.pyramid import Pyramid
from vision.detectors.grid.shapes import Seeds, distances, steps_to
from vision.lattice import SIDES, Lattice, pitch_of
from vision.page import Points

APART = (1.16, 2.9)
"""From the middle of a box to that of the next, in sides."""
DIAGONAL = 1.6
"""A box's eight neighbours lie within this many times the distance to the nearest."""
CELL = 48
MOST_SAMPLED = 30
WIDEST = 0.87
"""A box's side, in cells. Wider ones are the cells of a grid with double lines."""
FAINTEST = 8
"""The contrast of an outline, in grey levels."""
WIDEST_TILE = 0.74
"""The same for boxes that have a fill and no outline."""
OUTLINE_SHARE = 0.4
"""A side of a box shows if it has this share of the usual strength."""
WHOLE = 0.7
"""The share of an outer row's boxes that must show."""
DRAWN = 0.88
"""The share of all the boxes' sides that must."""
MOTTLE, MOTTLED = 90, 0.25
"""A difference of grey between boxes, and the share of them that may differ so."""
BRIDGED = 0.3
"""The contrast in the gaps, as a share of the outline's, at which the boxes are cells of a ruled grid."""
UNEVEN_BLUR, UNEVEN_FEWEST = 0.025, 16
"""Unevenly spaced outlines coincide only after this blur, in cells. It is tried on a full set of so many boxes."""
PEERS, SAME_BOX, FULLNESS = 1.5, 0.3, 0.6
"""Holes of one grid differ by a factor, are the same within a share of a side, and give this share of the boxes."""
LEAST_STEP, TALLER = 1.1, 1.4
"""The least step across, in sides, and how much longer the step down may be."""
BAND, OUTLINE_LEVEL, HOLLOW, SIDE_SLACK = 0.35, 0.6, 0.7, 0.15
"""For the usual box: the share of a side that is sampled, the contrasts on and within it, and its error in cells."""


def box_lattices(pyramid: Pyramid, shapes: Seeds) -> Iterator[Lattice]:
    """Grown from holes whose nearest like stands apart from them."""
    holes, centres, sides, apart = shapes.holes, shapes.centres, shapes.sides, shapes.apart
    nearest = apart.min(axis=1, initial=np.inf)
    company = (apart < DIAGONAL * np.minimum(nearest, APART[1])[:, None]).sum(axis=1)
    done = (nearest < APART[0]) | (nearest > APART[1]) | (company < 2)
    for seed in np.argsort(-company, kind="stable"):
        axes = None if done[seed] else holes[seed].axes
        if axes is None:
            continue
        steps = _steps(axes, centres[np.isfinite(apart[seed])] - centres[seed])
        if steps is None:
            continue
        # The cells of a ruled grid nearby may be as large, but they touch.
        is_peer = (sides < PEERS * sides[seed]) & (sides > sides[seed] / PEERS) & (nearest > nearest[seed] / PEERS)
        peers = np.flatnonzero(is_peer)
        grid = point_grid(centres[peers], int(np.searchsorted(peers, seed)), steps)
        done |= (distances(centres, centres[peers[grid.members]]) < SAME_BOX * sides[seed]).any(axis=1)
        if grid.index.shape[1] >= 2 and len(grid.members) >= 3 and grid.fullness >= FULLNESS:
            mesh = grid.mesh_around()
            about = float(np.hypot(*axes[0]) / np.hypot(*steps[0]))
            side = _box_side(pyramid, mesh, about)
            if side is None and grid.fullness == 1 and len(grid.members) >= UNEVEN_FEWEST:
                side = _box_side(pyramid, mesh, about, UNEVEN_BLUR)
            if side is not None:
                lattice = _completed(pyramid, mesh, side)
                if lattice is None:
                    continue
                done |= within(lattice.mesh, centres)
                if lattice.grid.cols >= 3 and lattice.grid.rows != 2 and not _is_mottled(pyramid, lattice):
                    yield lattice


def _completed(pyramid: Pyramid, mesh: Points, side: float) -> Lattice | None:
    """With the outer rows whose boxes gave no holes, as signs or strokes cross them. None if many are missing."""
    while True:
        wider = widened(mesh, 1)
        outlines = _outlines(pyramid, wider, side)
        shows = outlines > OUTLINE_SHARE * quantile(outlines[1:-1, 1:-1], 0.5)
        rings = shows[0, 1:-1], shows[1:-1, -1], shows[-1, 1:-1], shows[1:-1, 0]
        top, right, bottom, left = (int(ring.all(axis=(1, 2)).mean() > WHOLE) for ring in rings)
        if not top + right + bottom + left or max(mesh.shape) > MAX_GRID_SIDE:
            break
        mesh = wider[1 - top : len(wider) - 1 + bottom, 1 - left : wider.shape[1] - 1 + right]
    if shows[1:-1, 1:-1].all(axis=3).mean() < DRAWN:
        return None
    rims = wider[0], wider[:, -1], wider[-1], wider[:, 0]
    cut_off = tuple(
        name
        for facing, (name, ring, rim) in enumerate(zip(SIDES, rings, rims, strict=True))
        if _are_begun(ring, (facing + 2) % 4) and pyramid.depth(rim).mean() < 0
    )
    if len(cut_off) == 1 and mesh.shape[0] == mesh.shape[1]:
        cut_off = ()  # Grids of boxes are square, so what goes on is the edge of a window.
    return Lattice(np.ascontiguousarray(mesh), "boxes", side, cut_off)


def _are_begun(shows: Mask, side: int) -> bool:
    """Whether most of the boxes show one side and the corners at its ends."""
    begun = shows[:, side].all(axis=1) & shows[:, (side + 1) % 4, 0] & shows[:, side - 1, -1]
    return bool(begun.mean() > WHOLE)


def _outlines(pyramid: Pyramid, mesh: Points, side: float) -> Points:
    """How strongly a box shows: (row, col, side, quarter of that side), both clockwise from the top left."""
    rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
    cell = CELL * 2 // 3
    cells = pyramid.flattened(mesh, cell).reshape(rows, cell, cols, cell).transpose(0, 2, 1, 3).astype(np.float32)
    gap, quarter = round((1 - side) * cell / 2), max(int(side * cell / 4) - 1, 1)
    strengths = []
    for facing in range(4):
        band = np.rot90(cells, facing, (2, 3))[
            ..., max(gap - 4, 0) : gap + 4, cell // 2 - 2 * quarter : cell // 2 + 2 * quarter
        ]
        quarters = band.reshape(*band.shape[:3], 4, quarter).sum(axis=4)
        strengths.append(np.abs(quarters[:, :, 2:] - quarters[:, :, :-2]).max(axis=2))
    seen = pyramid.depth(middles(mesh)) > -0.5 * side * pitch_of(mesh)
    return np.asarray(np.stack(strengths, axis=2) * seen[..., None, None], np.float32)


def _is_mottled(pyramid: Pyramid, boxes: Lattice) -> bool:
    """Whether many boxes are black and many white, as in a shaded solution or a fleet with boxes to tick."""
    tones = pyramid.flattened(boxes.mesh, 4).reshape(boxes.grid.rows, 4, -1, 4).mean(axis=(1, 3), dtype=np.float32)
    return bool((np.abs(tones - quantile(tones, 0.5)) > MOTTLE).mean() > MOTTLED)


def _steps(axes: Points, offsets: Points) -> Points | None:
    """The steps across and down to a box's neighbours. In a single row, the step down is made up."""
    across, down = steps_to(axes, offsets)
    if not LEAST_STEP < across < APART[1]:
        return None
    return np.asarray(axes * np.array([[across], [down if down < TALLER * across else across]]), np.float32)


def _box_side(pyramid: Pyramid, mesh: Points, about: float, blur: float = 0.0) -> float | None:
    """From the middle of one outline to that of the other, in cells. None unless the usual cell shows a lone box."""
    rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
    flat = pyramid.flattened(mesh, CELL)
    flat = np.asarray(cv2.GaussianBlur(flat, (0, 0), blur * CELL), np.uint8) if blur else flat
    cells = flat.reshape(rows, CELL, cols, CELL).transpose(0, 2, 1, 3).reshape(-1, CELL, CELL)
    some = cells[:: len(cells) // MOST_SAMPLED + 1].astype(np.float32)
    gaps = some[:, [0, 1, -2, -1]][..., [0, 1, -2, -1]].mean(axis=(1, 2), keepdims=True)
    usual = np.sort(some - gaps, axis=0)[len(some) // 2]
    half, band = CELL // 2, round(BAND * about * CELL)
    expected = (1 - about) * half
    sides = []
    for cell in (usual, usual.T):
        folded = np.abs((cell + cell[::-1])[:half] / 2 - cell[0, 0])
        contrast = folded[: round(expected) + 3, half - band : half + band].min(axis=1)
        outline = np.flatnonzero(contrast > OUTLINE_LEVEL * contrast.max())
        if contrast.max() < FAINTEST or folded[: len(contrast), 0].max() > BRIDGED * contrast.max():
            return None
        hollow = folded[outline[0] + 5, half - band : half + band].mean() < HOLLOW * contrast.max()
        outline = outline[outline < outline[0] + 3]
        sides.append(1 - (2 * np.average(outline, weights=contrast[outline]) + 1) / CELL)
        if not hollow and max(about, sides[-1]) > WIDEST_TILE:
            return None
    return float(np.mean(sides)) if max(sides) < WIDEST and abs(np.mean(sides) - about) < SIDE_SLACK else None
