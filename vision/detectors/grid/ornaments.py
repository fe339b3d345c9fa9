"""Small lattices that are no grids: icons, pieces of a shape bank, and pictures that explain a clue."""

from __future__ import annotations

import numpy as np

from vision.detectors.grid.edges import quantile
from vision.detectors.grid.fit import widened
from vision.detectors.grid.pyramid import Pyramid, area
from vision.lattice import Lattice

MOST_CELLS = 25
LARGEST = 0.02
"""The share of the page that an ornament covers at most."""
ICON = 0.17
"""An icon's pitch is less than this share of that of the page's largest grid."""
DARK = 0.55
"""The share of the paper's grey level below which a pixel is dark."""
SHADED = 0.5
CELL = 4


def is_ornament(pyramid: Pyramid, lattice: Lattice, found: list[Lattice]) -> bool:
    """A small shaded grid is one unless it has an unshaded twin, whose solution it may be."""
    if lattice.grid.rows * lattice.grid.cols > MOST_CELLS or area(lattice.mesh) > LARGEST * pyramid.levels[0].size:
        return False
    if lattice.pitch < ICON * max(found, key=lambda other: area(other.mesh)).pitch:
        return True
    return all(_is_shaded(pyramid, twin) for twin in found if twin.grid == lattice.grid)


def _is_shaded(pyramid: Pyramid, lattice: Lattice) -> bool:
    flat = pyramid.flattened(widened(lattice.mesh, 1), CELL).astype(np.float32)
    return bool((flat[CELL:-CELL, CELL:-CELL] < DARK * quantile(flat, 0.8)).mean() > SHADED)
