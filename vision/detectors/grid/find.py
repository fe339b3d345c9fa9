"""Every grid on a page, in reading order."""

from __future__ import annotations

from vision.detectors.grid.blots import blot_lattices
from vision.detectors.grid.boxes import box_lattices
from vision.detectors.grid.ornaments import is_ornament
from vision.detectors.grid.pyramid import Pyramid, overlap
from vision.detectors.grid.ruled import ruled_lattices
from vision.detectors.grid.shapes import shapes_of
from vision.lattice import Lattice
from vision.page import Page

SEARCH_PIXELS = 1_800_000
"""Seeds are first sought in a copy of the page that is no larger."""


def find_lattices(page: Page) -> list[Lattice]:
    """The grids of a page. The axes of each are those nearest to the page's own."""
    pyramid = Pyramid(page.grey)
    last = len(pyramid.levels) - 1
    level = next((level for level, grey in enumerate(pyramid.levels) if grey.size <= SEARCH_PIXELS), last)
    found = _found(pyramid, level)
    return _in_reading_order([lattice for lattice in found if not is_ornament(pyramid, lattice, found)])


def _found(pyramid: Pyramid, level: int) -> list[Lattice]:
    shapes = shapes_of(pyramid, level)
    found = list(box_lattices(pyramid, shapes.holes))
    found += ruled_lattices(pyramid, shapes, found)
    found += blot_lattices(pyramid, level, found)
    kept: list[Lattice] = []
    for lattice in sorted(found, key=lambda lattice: -lattice.box.width * lattice.box.height):
        if all(overlap(lattice.mesh, other.mesh) < 0.3 for other in kept):
            kept.append(lattice)
    return kept


def _in_reading_order(lattices: list[Lattice]) -> list[Lattice]:
    """Row by row. A grid is in the row of a higher one if it begins above that one's middle, or ends within it."""
    rows: list[list[Lattice]] = []
    for lattice in sorted(lattices, key=lambda lattice: lattice.box.top):
        first = rows[-1][0].box if rows else None
        if first and (lattice.box.top < first.centre[1] or lattice.box.centre[1] < first.bottom):
            rows[-1].append(lattice)
        else:
            rows.append([lattice])
    return [lattice for row in rows for lattice in sorted(row, key=lambda lattice: lattice.box.left)]
