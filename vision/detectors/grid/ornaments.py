"""Small lattices that are no grids: icons, pieces of a shape bank, and pictures that explain a clue."""

from __future__ import annotations

import numpy as np

from vision.detectors.grid.edges import quantile
from vision.detectors.grid.fit import widened
from vision.detectors.grid.outlines import area
from vision.detectors.grid.pyramid import Pyramid
from vision.lattice import Lattice, extended

MOST_CELLS = 25
LARGEST = 0.02
"""The share of the page that an ornament covers at most."""
ICON = 0.17
"""An icon's pitch is less than this share of that of the page's largest grid."""
EXAMPLE = 0.3
"""An example's is more than this share."""
FRAGMENT = 0.15
"""Something cut off that has less than this share of that grid's area only stands beside it."""
DARK = 0.55
"""The share of the paper's grey level below which a pixel is dark."""
SHADED = 0.5
"""The share of dark pixels in a shaded lattice."""
INKED = 0.3
"""The contrast of a glyph, as a share of the greatest around it."""
CELL = 4
APART, PAPER = 0.7, 0.8
"""The share of a row's glyphs that stand apart, and the quantile of the grey levels that is the paper's."""


def may_be_ornament(lattice: Lattice) -> bool:
    """Whether it is small enough for its pixels to be looked at."""
    return lattice.grid.rows == 1 or lattice.grid.rows * lattice.grid.cols <= MOST_CELLS


def is_ornament(pyramid: Pyramid, lattice: Lattice, found: list[Lattice]) -> bool:
    """A small shaded grid is one unless it has a twin, with which it may be an example and its solution."""
    if lattice.grid.rows == 1:
        return _is_shaded(pyramid, lattice) or not _is_labelled(pyramid, lattice)
    largest = max(found, key=lambda other: area(other.mesh))
    if lattice.cut_off and area(lattice.mesh) < FRAGMENT * area(largest.mesh):
        return True
    if not may_be_ornament(lattice) or area(lattice.mesh) > LARGEST * pyramid.levels[0].size:
        return False
    if lattice.pitch < ICON * largest.pitch:
        return True
    twins = [twin for twin in found if twin.grid == lattice.grid]
    is_example = len(twins) > 1 and min(lattice.mesh.shape[:2]) > 4 and lattice.pitch > EXAMPLE * largest.pitch
    return not is_example and all(_is_shaded(pyramid, twin) for twin in twins)


def _is_labelled(pyramid: Pyramid, row: Lattice) -> bool:
    """Whether a glyph stands above, in or below every cell of a single row. A bar in a shape bank has one at most."""
    cols, cell = row.grid.cols, 4 * CELL
    flat = pyramid.flattened(extended(row.mesh, 1), cell)[:, cell:-cell].reshape(3, cell, cols, cell).astype(np.float32)
    ranges = np.ptp(flat[:, 3:-3], axis=1)
    ink = max(float(np.ptp(flat)) * INKED, 1)
    glyphs = np.ptp(flat[:, 3:-3, :, 3:-3], axis=(1, 3)) > ink
    apart = (ranges[:, 1:, 0] < ink).mean(axis=1) > APART
    return bool((glyphs.all(axis=1) & apart).any())


def _is_shaded(pyramid: Pyramid, lattice: Lattice) -> bool:
    flat = pyramid.flattened(widened(lattice.mesh, 1), CELL).astype(np.float32)
    cells = flat[CELL:-CELL, CELL:-CELL]
    if lattice.kind == "boxes":
        cells = cells.reshape(lattice.grid.rows, CELL, -1, CELL)[:, 1:-1, :, 1:-1]
    return bool((cells < DARK * quantile(flat, PAPER)).mean() > SHADED)
