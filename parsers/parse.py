"""A picture's grid as a puzzle, with its way back to the pixels."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.genre import Genre
from puzzles.reading import Reading, read
from puzzles.sight.frame import Frame
from vision.diagram import Diagram
from vision.lattice import Lattice
from vision.page import Points


def parse(
    diagram: Diagram, genre: Genre, given: Mapping[str, Any] | None = None, catalogue: Catalogue = CATALOGUE
) -> Reading:
    """The likeliest reading. Raises as `puzzles.reading.read` does."""
    return located(read(diagram.marks, genre, given or {}, catalogue=catalogue), diagram.view.lattice)


def located(reading: Reading, lattice: Lattice) -> Reading:
    """The reading with its mesh."""
    return replace(reading, mesh=mesh_of(reading.frame, lattice))


def mesh_of(frame: Frame | None, lattice: Lattice) -> Points:
    """The corners of a puzzle's cells."""
    if frame is None:
        return lattice.mesh
    corners = np.moveaxis(np.mgrid[: frame.grid.rows + 1, : frame.grid.cols + 1], 0, 2)
    return lattice.to_page(corners * frame.step + np.array(frame[:2]) / 2)
