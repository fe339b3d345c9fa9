"""The rings under a grid in which the answer is written, one for each dotted cell."""

from __future__ import annotations

import numpy as np

from vision.detectors.outside.surroundings import FAINTEST, Surroundings

DEPTHS = np.arange(0.55, 1.8, 0.06)
RADII = np.arange(0.32, 0.56, 0.03)
"""In cells: how far under the grid their middles may be, and where their outlines may run."""
SHOWN = 0.9
"""The share of an outline that must be seen."""
_ANGLES = np.radians(np.arange(0, 360, 15))


def ringed_columns(surroundings: Surroundings) -> set[int]:
    grid = surroundings.lattice.grid
    x = np.arange(grid.cols)[:, None, None] + 0.5 + np.outer(np.cos(_ANGLES), RADII) - surroundings.box.left
    y = grid.rows + DEPTHS[:, None, None, None] + np.outer(np.sin(_ANGLES), RADII) - surroundings.box.top
    height, width = surroundings.ink.shape
    ink = surroundings.ink[
        (y * surroundings.cell).astype(int).clip(0, height - 1), (x * surroundings.cell).astype(int).clip(0, width - 1)
    ]
    # An outline has paper beside it, which a fill or a blur of text has not.
    outlines = (ink.max(axis=3) > FAINTEST / 2) & (ink.min(axis=3) < ink.max(axis=3) / 2)
    rings = outlines.mean(axis=2) >= SHOWN
    return set(np.flatnonzero(rings[rings.sum(axis=1).argmax()]).tolist())
