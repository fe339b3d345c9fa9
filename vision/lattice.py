"""Where the cells of a grid lie on a page."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import numpy as np

from puzzles.grid import Grid
from vision.page import Box, Points


@dataclass(frozen=True, eq=False)
class Lattice:
    mesh: Points
    """The corners of the cells: (rows + 1, cols + 1, 2), as x and y in page pixels."""
    kind: Literal["lines", "dots", "boxes", "letters"] = "lines"
    """What shows the cells: lines of any style, dots at their corners, separate boxes, or only a block of letters."""
    box_side: float = 1.0
    """The side of a separate box, in cells. The mesh runs midway between boxes."""
    cut_off: tuple[str, ...] = ()
    """The sides at which the grid runs out of the picture."""

    @property
    def grid(self) -> Grid:
        return Grid(self.mesh.shape[0] - 1, self.mesh.shape[1] - 1)

    @property
    def pitch(self) -> float:
        """The side of a cell, in page pixels."""
        steps = [np.linalg.norm(np.diff(self.mesh, axis=axis), axis=2).mean() for axis in (0, 1)]
        return float(np.mean(steps))

    @property
    def box(self) -> Box:
        points = self.mesh.reshape(-1, 2)
        return Box(*map(float, points.min(axis=0)), *map(float, points.max(axis=0)))
