"""A grid whose size, or corners, or both, a user has given."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from puzzles.errors import InputError
from vision.detectors.grid.fit import divided
from vision.detectors.grid.growth import snapped
from vision.detectors.grid.outlines import area, outline
from vision.detectors.grid.period import divisions
from vision.detectors.grid.pyramid import Pyramid
from vision.detectors.grid.shapes import shapes_of
from vision.lattice import Lattice
from vision.page import Page, Points

NEAR_CORNER = 0.6
"""Cells within which a grid that was found must have its corners, to be the one that is meant."""
SMALLEST_PITCH = 6


def imposed_lattices(
    page: Page, found: list[Lattice], size: tuple[int, int] | None, corners: Points | None
) -> list[Lattice]:
    """Those of the found ones that fit, or else an even mesh drawn to the nearest lines. Raises InputError."""
    frame = None if corners is None else _as_cell(corners)
    sized = [lattice for lattice in found if size in (None, (lattice.grid.rows, lattice.grid.cols))]
    if fitting := [lattice for lattice in sized if frame is None or _fills(lattice, frame)]:
        return [replace(lattice, cut_off=()) for lattice in fitting]
    pyramid = Pyramid(page.grey)
    if frame is None:
        frame = _largest_frame(pyramid, found)
    mesh = divided(frame, *size) if size else next(divisions(pyramid, frame), None)
    if mesh is None:
        raise InputError("the cells between those corners cannot be counted: give the grid's size too")
    if Lattice(mesh).pitch < SMALLEST_PITCH:
        raise InputError("the cells of a grid of that size would be too small to read: check the size and the corners")
    return [Lattice(snapped(pyramid, mesh))]


def _as_cell(corners: Points) -> Points:
    """The mesh of one cell with those corners, along the page's nearest axes."""
    offsets = corners - corners.mean(axis=0)
    clockwise = corners[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
    first = (np.roll(clockwise, -1, axis=0) - clockwise)[:, 0].argmax()
    return np.asarray(np.roll(clockwise, -first, axis=0)[[0, 1, 3, 2]].reshape(2, 2, 2), np.float32)


def _fills(lattice: Lattice, frame: Points) -> bool:
    return bool(np.abs(outline(lattice.mesh) - outline(frame)).max() < NEAR_CORNER * lattice.pitch)


def _largest_frame(pyramid: Pyramid, found: list[Lattice]) -> Points:
    if found:
        return divided(max((lattice.mesh for lattice in found), key=area), 1, 1)
    for frame in shapes_of(pyramid, pyramid.search_level).frames:
        if frame.quad is not None:
            return frame.quad
    raise InputError("no outline of a grid was found: give its four corners too")
