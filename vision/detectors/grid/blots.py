"""Lattices of lone blots of ink: dots at the corners of cells, and letters in their middles."""

from __future__ import annotations

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.limits import MAX_GRID_SIDE
from vision.components import patch_stats
from vision.detectors.grid.edges import Mask, quantile
from vision.detectors.grid.fit import widened
from vision.detectors.grid.outlines import outline
from vision.detectors.grid.points import PointGrid, middles, point_grid, steps_at
from vision.detectors.grid.pyramid import Pyramid, on_page
from vision.detectors.grid.shapes import distances, grain
from vision.lattice import Lattice, pitch_of
from vision.page import Pixels, Points

NEIGHBOURHOOD = 25
FAINTEST, GRAIN_FACTOR = 18, 4
"""A blot is this much darker than the mean of so many pixels square around it, and more on grainy paper."""
CLEARANCE, CROWDED = 0.27, 1.25
"""The blank around a lone blot, as a share of its size, and the ink in it and the blot, as a share of the blot's."""
TINY, SOLID, ROUND = 7, (0.62, 0.5), 1.35
"""A dot fills a share of its box, a smaller one if it has only so many pixels across, and is no more oblong."""
FAT = 0.76
"""What fills so much of its box is no letter, and needs less blank around it."""
MOST_BLOTS = 3000
MOST_TESTED, MOST_SEEDS = 500, 200
PEERS = 1.5
"""How much larger than another a blot of the same lattice may be."""
CENTRED = 0.12
"""How far a seed may stand from where its neighbours would have it, in cells."""
RING = 1.7
"""From the corner of a ring of letters to its third nearest, in cells, at least."""
LARGEST_DOT = 0.48
"""In cells."""
LETTER_SIZES = (0.27, 0.85)
DOT_STRETCH, LETTER_STRETCH = 1.3, 1.7
"""How much longer than wide a cell may be."""
VARIED = 0.11
"""Letters differ in their amount of ink by at least this share. Dots, rings and boxes do not."""
GUTTER, CLEAR_GUTTERS = 0.35, 0.7
"""The ink in a gutter, as a share of that in a column, and the share of the gutters that have no more."""
MANY_DOTS, INK_AMONG_DOTS = 20, 0.25
"""Fewer dots must all be there, with no greater share of ink among them."""
FULLNESS = 0.7
CELL = 8
WHOLE, UNLIKE = 0.8, 0.3
"""An outer row has a blot in this share of its cells, and its mean cell differs from the grid's by no more."""
SMALLEST_LETTER = 5
"""In pixels of the level."""
SMALLEST_PITCH = 9
"""In pixels of the level."""
RAGGED = 0.15
"""With this share of letters beyond its side, a block is the start of a list of words in a typewriter's font."""
FEWEST_LETTERS = 4
"""Along each side."""
PAPER = 0.9
"""The quantile of the grey levels that is the paper's."""
PRESENT = 0.3
"""The share of the usual blot's strength at which a cell has one."""


def blot_lattices(pyramid: Pyramid, level: int, taken: list[Lattice]) -> Iterator[Lattice]:
    grey = pyramid.levels[level]
    paper = cv2.blur(grey, (NEIGHBOURHOOD, NEIGHBOURHOOD))
    if noise := grain(grey):
        # The dark side of a shadow's edge is below the mean too, and would join the blots along it.
        paper = cv2.min(paper, cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((NEIGHBOURHOOD,) * 2, np.uint8)))
    darker = cv2.subtract(paper, grey)
    mask = np.asarray(cv2.threshold(darker, FAINTEST + GRAIN_FACTOR * noise, 1, cv2.THRESH_BINARY)[1], np.uint8)
    for lattice in taken:
        cv2.fillConvexPoly(mask, (outline(lattice.mesh) / 2**level).astype(np.int32), (0,))
    centres, sizes, areas, solid = _lone_blots(mask)
    centres, sizes = on_page(centres, level), sizes * 2**level
    for grid, size in _grids(centres[solid], sizes[solid], DOT_STRETCH):
        mesh = grid.mesh_around()
        if max(size / LARGEST_DOT, SMALLEST_PITCH * 2**level) < pitch_of(mesh) and _stand_clear(pyramid, grid):
            yield Lattice(middles(_completed(pyramid, mesh)), "dots")
    glyphs = sizes >= SMALLEST_LETTER * 2**level
    for grid, size in _grids(centres[glyphs], sizes[glyphs], LETTER_STRETCH):
        inks = areas[glyphs][grid.members]
        is_list = grid.strays > RAGGED * len(grid.members)
        if not is_list and min(grid.index.shape) >= FEWEST_LETTERS and inks.std() > VARIED * inks.mean():
            mesh = grid.mesh_around()
            if LETTER_SIZES[0] < size / pitch_of(mesh) < LETTER_SIZES[1] and _has_gutters(pyramid, mesh):
                yield Lattice(_completed(pyramid, mesh), "letters")


def _stand_clear(pyramid: Pyramid, dots: PointGrid) -> bool:
    """Whether a few dots are more than full stops that happen to line up in a paragraph."""
    if len(dots.members) >= MANY_DOTS:
        return True
    flat = pyramid.flattened(dots.smooth(), 4 * CELL).astype(np.float32)
    return dots.fullness == 1 and bool((flat < quantile(flat, PAPER) - FAINTEST).mean() < INK_AMONG_DOTS)


def _has_gutters(pyramid: Pyramid, mesh: Points) -> bool:
    """Whether blank gutters run between the columns and between the rows, as they do not in prose."""
    flat = pyramid.flattened(mesh, 2 * CELL)
    ink = cv2.morphologyEx(flat, cv2.MORPH_BLACKHAT, np.ones((2 * CELL + 1, 2 * CELL + 1), np.uint8))
    for axis in (0, 1):
        profile = ink.mean(axis=axis, dtype=np.float32)
        gutters = profile[CELL:-CELL].reshape(-1, 2 * CELL)[:, CELL - 2 : CELL + 2].min(axis=1)
        columns = profile.reshape(-1, 2 * CELL)[:, CELL - 3 : CELL + 3].mean(axis=1)
        if quantile(gutters, CLEAR_GUTTERS) > GUTTER * quantile(columns, 0.5):
            return False
    return True


def _completed(pyramid: Pyramid, mesh: Points) -> Points:
    """With the outer rows that look like the others on the whole, though their blots touch something."""
    while max(mesh.shape) <= MAX_GRID_SIDE:
        wider = widened(mesh, 1)
        rows, cols = wider.shape[0] - 1, wider.shape[1] - 1
        cells = pyramid.flattened(wider, CELL).reshape(rows, CELL, cols, CELL).transpose(0, 2, 1, 3).astype(np.float32)
        cells -= cells.mean(axis=(2, 3), keepdims=True)
        cells[pyramid.depth(middles(wider)) < 0] = 0
        usual = cells[1:-1, 1:-1].mean(axis=(0, 1))
        rings = cells[0, 1:-1], cells[1:-1, -1], cells[-1, 1:-1], cells[1:-1, 0]
        top, right, bottom, left = (int(_is_like(ring, usual)) for ring in rings)
        if not top + right + bottom + left:
            break
        mesh = wider[1 - top : rows + bottom, 1 - left : cols + right]
    return np.ascontiguousarray(mesh)


def _is_like(row: Points, usual: Points) -> bool:
    energy = np.square(usual).sum() + 1
    strengths = (row * usual).sum(axis=(1, 2)) / energy
    return bool((strengths > PRESENT).mean() > WHOLE and np.square(row.mean(axis=0) - usual).sum() < UNLIKE * energy)


def _lone_blots(mask: Pixels) -> tuple[Points, Points, Points, Mask]:
    """Their middles, sizes and areas, and which of them are solid and round like dots."""
    stats = patch_stats(mask)
    x, y, width, height, area = stats[stats[:, cv2.CC_STAT_AREA] >= 3].T
    size = np.maximum(width, height)
    solid = (area > np.where(size > TINY, *SOLID) * width * height) & (size <= ROUND * np.minimum(width, height) + 1)
    clear = np.where(solid & (area > FAT * width * height), 2, np.rint(CLEARANCE * size).astype(int))
    clear = np.maximum(clear, np.where(size > TINY, 2, 3))
    sums = cv2.integral(mask)
    top, left = np.maximum(y - clear, 0), np.maximum(x - clear, 0)
    bottom, right = np.minimum(y + height + clear, mask.shape[0]), np.minimum(x + width + clear, mask.shape[1])
    nearby = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
    lone = np.flatnonzero(nearby < CROWDED * area)[:MOST_BLOTS]
    centres = np.column_stack([x + (width - 1) / 2, y + (height - 1) / 2])
    return centres[lone].astype(np.float32), size[lone].astype(np.float32), area[lone].astype(np.float32), solid[lone]


def _grids(centres: Points, sizes: Points, stretch: float) -> Iterator[tuple[PointGrid, float]]:
    """Grids of at least 3x3 blots of one size, with that size."""
    if len(centres) < 9:
        return
    done = np.zeros(len(centres), bool)
    for seed in _likely_seeds(centres, sizes, stretch)[:MOST_SEEDS]:
        if done[seed]:
            continue
        peers = np.flatnonzero(_are_peers(sizes[seed, None], sizes))
        start = int(np.searchsorted(peers, seed))
        steps = steps_at(centres[peers], start, stretch)
        if steps is not None:
            grid = point_grid(centres[peers], start, steps)
            done[peers[grid.members]] = True
            if min(grid.index.shape) >= 3 and (grid.fullness > FULLNESS or grid.is_ring):
                yield grid, float(np.median(sizes[peers[grid.members]]))


def _likely_seeds(centres: Points, sizes: Points, stretch: float) -> NDArray[np.intp]:
    """The blots that stand in the middle of their four nearest peers, and then those at the corner of a ring."""
    some = np.arange(0, len(centres), len(centres) // MOST_TESTED + 1)
    apart = distances(centres[some], centres)
    apart[(apart == 0) | ~_are_peers(sizes[some, None], sizes)] = 1e9
    nearest = np.argpartition(apart, (1, 4), axis=1)[:, :4]
    lengths = np.take_along_axis(apart, nearest, axis=1)
    offsets = centres[nearest] - centres[some, None]
    off = np.hypot(*offsets.mean(axis=1).T) / lengths[:, 0]
    middle = np.flatnonzero((off < CENTRED) & (lengths.max(axis=1) < stretch * lengths[:, 0]))
    slant = np.abs((offsets[:, 0] * offsets[:, 1]).sum(axis=1)) / lengths[:, :2].prod(axis=1)
    alone = lengths[:, 2:].min(axis=1) > RING * lengths[:, 0]
    corner = np.flatnonzero((slant < CENTRED) & (lengths[:, 1] < (1 + CENTRED) * lengths[:, 0]) & alone)
    return np.asarray(some[np.concatenate([middle[np.argsort(off[middle], kind="stable")], corner])], np.intp)


def _are_peers(first: Points, second: Points) -> Mask:
    return np.asarray((first < PEERS * second + 1) & (second < PEERS * first + 1))
