"""Brings a picture upright and finds its grids."""

from __future__ import annotations

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from vision.detectors.grid import find_lattices
from vision.detectors.grid.outlines import within
from vision.lattice import Lattice, in_reading_order, projected
from vision.ocr.reader import GlyphReader
from vision.page import Page, Points
from vision.straighten.bearing import Bearing, bearing_of
from vision.straighten.moves import Move, framed, levelling, rotation, tilt
from vision.straighten.paper import find_paper, flattening
from vision.straighten.shade import without_shade
from vision.straighten.turns import upright_turns
from vision.view import view_of

PAGE_LINES = 2
PAGE_SPAN = 52
"""A booklet's page has so many lines of prose, and one of so many letters. A newspaper's columns are narrower."""
SURE_TEXT = 3.5
LIKELY_TEXT = 2.0
"""Of `Bearing.sureness`."""
SURE_GLYPHS = 0.9
WITNESSES = 2
"""How many of the largest grids are asked which way is up."""
LEAST_SKEW, MOST_SKEW = 0.25, 45
"""In degrees. Less is not worth the blur of turning; more is a quarter turn."""
SQUARE = (0.04, 0.3)
"""Cells that are out of square by a share between these are foreshortened."""
CROWDED = 1.3
"""A lattice with more letters of running text than this to a cell is no grid."""
THIN = 2
THIN_CROWDED = 0.5
"""The same for one of so few rows or columns."""
FEW_BOXES = 3
"""Round letters pass for so many boxes. More boxes, with their signs and digits, pass for letters instead."""
RIM = 0.01
SHEET_SKEW = 4.0
"""The most by which text may slope against the edges of its sheet."""


class Upright(NamedTuple):
    page: Page
    lattices: list[Lattice]
    whole: bool
    """Whether the picture shows a page with prose, and not just a puzzle."""


def upright(page: Page, reader: GlyphReader, is_upright: bool = False, is_photo: bool = False) -> Upright:
    """A whole page goes by its prose, and is laid flat. Anything else is only turned by quarters.

    A photo most often is no whole page, so its grids are sought while another thread looks for prose.
    """
    with ThreadPoolExecutor(1) as beside:
        looking = beside.submit(bearing_of, page.grey)
        found = find_lattices(page) if is_photo else None
    bearing = looking.result()
    if is_upright and abs(bearing.degrees) > MOST_SKEW:
        bearing = bearing._replace(degrees=math.remainder(bearing.degrees, 90), fan=0.0)
    corners = find_paper(page.image) if bearing.sureness >= LIKELY_TEXT else None
    is_wide = bearing.lines >= PAGE_LINES and bearing.span >= PAGE_SPAN and bearing.sureness >= LIKELY_TEXT
    whole = is_wide or (corners is not None and bearing.sureness >= SURE_TEXT and _is_in_view(corners, page))
    # Capitals and other scripts can make upright prose look upside down, so the grids are asked about that too.
    is_upright |= whole and bearing.sureness >= SURE_TEXT and not _is_overturned(bearing.degrees)
    letters = projected(bearing.letters, page.to_source)
    if whole:
        page = _flattened(page, corners, bearing)
        bearing = bearing._replace(degrees=0.0)
    lattices = _without_prose(page, find_lattices(page) if whole or found is None else found, letters)
    turns = 0 if is_upright else _turns(page, lattices, bearing, reader)
    if turns:
        move = rotation(page.image.shape, -90 * turns)
        page = move.page(page)
        lattices = in_reading_order([lattice.turned(turns).transformed(move.matrix) for lattice in lattices])
        if not lattices or any(lattice.grid.cols == 1 for lattice in lattices):
            lattices = _without_prose(page, find_lattices(page), letters)  # A single row is only found lying level.
    if whole and (stretch := _squaring(page, lattices)):
        page, lattices = stretch.page(page), [lattice.transformed(stretch.matrix) for lattice in lattices]
    return Upright(replace(page, may_be_turned=True) if turns is None else page, lattices, whole)


def _is_overturned(degrees: float) -> bool:
    return abs(math.remainder(degrees, 360)) > 180 - MOST_SKEW


def _without_prose(page: Page, lattices: list[Lattice], letters: NDArray[np.float64]) -> list[Lattice]:
    """The lattices, but for those that are only a pattern in the prose, whose letters are given in source pixels."""
    points = projected(letters, np.linalg.inv(page.to_source))

    def is_prose(lattice: Lattice) -> bool:
        grid = lattice.grid
        # In a grid that is plainly ruled, a solver's hatching passes for letters.
        if lattice.plain or (lattice.kind == "boxes" and grid.rows * grid.cols > FEW_BOXES):
            return False
        inside = within(lattice.mesh, points.astype(np.float32)).sum()
        is_thin = min(grid.rows, grid.cols) <= THIN
        return bool(inside > (THIN_CROWDED if is_thin else CROWDED) * grid.rows * grid.cols)

    return [lattice for lattice in lattices if not is_prose(lattice)]


def _squaring(page: Page, lattices: list[Lattice]) -> Move | None:
    """Neither a sheet's corners nor its lines of text tell its proportions, but its square cells do."""
    steps = [
        np.diff(lattice.mesh, axis=0).mean(axis=(0, 1)) / np.diff(lattice.mesh[..., 0], axis=1).mean()
        for lattice in lattices
        if lattice.kind != "letters"
    ]
    if not steps:
        return None
    lean, height = np.median(steps, axis=0).tolist()
    if not SQUARE[0] < math.hypot(lean, height - 1) < SQUARE[1]:
        return None
    return framed(np.array([[1, -lean / height, 0], [0, 1 / height, 0], [0, 0, 1]]), page.image.shape)


def _is_in_view(corners: Points, page: Page) -> bool:
    """Whether the sheet lies within the picture, but for one corner."""
    shares = corners / page.image.shape[1::-1]
    return bool((np.abs(shares - 0.5) > 0.5 - RIM).any(axis=1).sum() <= 1)


def _flattened(page: Page, corners: Points | None, bearing: Bearing) -> Page:
    degrees = bearing.degrees
    if corners is not None and (move := _sheet_move(corners, degrees)):
        flat = move.page(page)
        return replace(flat, image=without_shade(flat.image))
    if abs(math.remainder(degrees, 90)) < LEAST_SKEW:
        degrees = 90.0 * round(degrees / 90)
    return levelling(page.image.shape, degrees, bearing.fan).page(page)


def _sheet_move(corners: Points, degrees: float) -> Move | None:
    across = corners[1] + corners[2] - corners[0] - corners[3]
    left_over = degrees + math.degrees(math.atan2(across[1], across[0]))
    if abs(math.remainder(left_over, 90)) > SHEET_SKEW:
        return None
    return Move(*flattening(np.roll(corners, round(left_over / 90), axis=0)))


def _turns(page: Page, lattices: list[Lattice], bearing: Bearing, reader: GlyphReader) -> int | None:
    """Anticlockwise quarters: by the glyphs in the grids, else by the text around them. None if neither tells."""
    for lattice in sorted(lattices, key=lambda lattice: -lattice.box.width * lattice.box.height)[:WITNESSES]:
        quarters, chance = upright_turns(view_of(page, lattice), reader)
        if chance >= SURE_GLYPHS:
            return quarters
    degrees = bearing.degrees + tilt(lattices)
    if bearing.sureness >= (LIKELY_TEXT if bearing.lines and not _is_overturned(degrees) else SURE_TEXT):
        return -round(degrees / 90) % 4
    return None
