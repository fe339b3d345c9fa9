"""A picture's grid as a puzzle, with its way back to the pixels."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.genre import Genre
from puzzles.reading import Reading, read
from vision.diagram import Diagram
from vision.lattice import Lattice


def parse(
    diagram: Diagram, genre: Genre, given: Mapping[str, Any] | None = None, catalogue: Catalogue = CATALOGUE
) -> Reading:
    """The likeliest reading. Raises as `puzzles.reading.read` does."""
    return located(read(diagram.marks, genre, given or {}, catalogue=catalogue), diagram.view.lattice)


def located(reading: Reading, lattice: Lattice) -> Reading:
    """The reading with its mesh."""
    if not (frame := reading.frame):
        return replace(reading, mesh=lattice.mesh)
    corners = np.moveaxis(np.mgrid[: frame.grid.rows + 1, : frame.grid.cols + 1], 0, 2)
    return replace(reading, mesh=lattice.to_page(corners * frame.step + np.array(frame[:2]) / 2))
