"""Whether a grid goes on where the picture does not show it."""

from __future__ import annotations

import numpy as np

from vision.detectors.grid.extent import has_frame_at
from vision.detectors.grid.growth import Growth
from vision.detectors.grid.pyramid import Pyramid
from vision.lattice import pitch_of
from vision.page import Points

NAMES = ("top", "left", "bottom", "right")
CELL = 32
STUB = slice(5, 11)
"""The pixels beyond the outline in which lines that go on are looked for."""
STUB_SHARE, STUB_EXCESS = 0.45, 2.5
"""A stub is between these multiples of its line's strength within the grid."""
GOING_ON = 0.6
"""The share of the lines that must go on."""
NO_ROOM = STUB.stop / CELL
FAINTEST = 3
OUTSIDE = -0.3
"""The depth in the picture, in cells, at which a corner's cell can no longer be read."""


def cut_sides(pyramid: Pyramid, growth: Growth) -> tuple[str, ...]:
    """The sides at which the lines go on past the last whole row, or the last row leaves the picture."""
    if min(growth.shape) < 3:
        return ()
    meshes = _each_on_top(growth.mesh)
    depths = [pyramid.depth(mesh[:2]) / pitch_of(mesh) for mesh in meshes]
    cropped = _cropped_at_a_line(growth, [bool(outer.mean() > NO_ROOM) for outer, _ in depths])
    cut = []
    for name, mesh, (outer, inner), is_cropped in zip(NAMES, meshes, depths, cropped, strict=True):
        leaves_picture = ((outer < OUTSIDE) & (inner > outer + 0.5)).any()
        # Beyond a frame, with room for a row, lines that go on lead to outside clues.
        is_closed = growth.boxed_sides or (outer[len(outer) // 2] > 1 and growth.is_framed)
        if is_cropped or leaves_picture or (not is_closed and _goes_on(pyramid, mesh, growth.gauging.light_lines)):
            cut.append(name)
    return tuple(cut)


def _cropped_at_a_line(growth: Growth, rooms: list[bool]) -> list[bool]:
    """With no room for stubs, an oblong grid is taken to be cut where it lacks the outline that it has elsewhere."""
    if all(rooms) or growth.shape[0] == growth.shape[1]:
        return [False] * 4
    sides = growth.ruling.sides()
    frames = [has_frame_at(side, 0) for side in sides]
    mostly = sum(room and frame for room, frame in zip(rooms, frames, strict=True)) >= 2
    return [
        not (rooms[index] or frames[index]) and (mostly or (rooms[index - 2] and not side.level.shows[0].all()))
        for index, side in enumerate(sides)
    ]


def _each_on_top(mesh: Points) -> list[Points]:
    swapped = mesh.transpose(1, 0, 2)
    return [mesh, swapped, mesh[::-1], swapped[::-1]]


def _goes_on(pyramid: Pyramid, mesh: Points, light_lines: bool) -> bool:
    band = np.concatenate([2 * mesh[:1] - mesh[1:2], mesh[:2]])
    ends = mesh[0, 1:-1] + (band[0, 1:-1] - mesh[0, 1:-1]) * STUB.stop / CELL
    seen = pyramid.depth(ends) > 0
    if np.count_nonzero(seen) < 2:
        return False
    flat = pyramid.flattened(np.ascontiguousarray(band), CELL).astype(np.float32) * (-1 if light_lines else 1)
    stubs, lines = _ridges(flat[CELL - 1 :: -1][STUB]), _ridges(flat[CELL + STUB.start : -STUB.start])
    seen &= lines > FAINTEST
    going_on = seen & (stubs > np.maximum(STUB_SHARE * lines, FAINTEST)) & (stubs < STUB_EXCESS * lines)
    return bool(np.count_nonzero(going_on) >= max(GOING_ON * np.count_nonzero(seen), min(len(seen), 3)))


def _ridges(band: Points) -> Points:
    """The depth of each inner upright line, in the fainter half of a band."""
    lines = np.arange(CELL, band.shape[1], CELL)[:, None] + np.arange(-2, 2)
    halves = np.array([half.mean(axis=0) for half in np.array_split(band, 2)])
    ridges = np.minimum(halves[:, lines - 4], halves[:, lines + 4]) - halves[:, lines]
    return np.asarray(ridges.max(axis=2).min(axis=0), np.float32)
