"""A printed grid, small enough to be kept until its puzzle is known."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Point
from puzzles.marks import Legend, Marks
from puzzles.puzzle import Puzzle
from puzzles.reading import Sight
from puzzles.reading.frames import framed
from puzzles.sight.frame import Frame

if TYPE_CHECKING:
    from vision.diagram import Diagram

PITCH = 24
"""Pixels to a cell."""


@dataclass(frozen=True, eq=False)
class PrintedGrid:
    marks: Marks
    pixels: NDArray[np.uint8]
    """In colour, flattened."""
    origin: tuple[float, float]
    """The pixel, y and x, of the grid's top left corner."""
    step: int = 1
    """Printed cells to one of the marks' grid."""
    frame: Frame | None = None

    @classmethod
    def of(cls, diagram: Diagram) -> PrintedGrid:
        view = diagram.view
        scale = PITCH / view.cell
        pixels = np.asarray(cv2.resize(view.colour, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
        return cls(replace(diagram.marks, legend=Legend()), pixels, (view.margin * PITCH,) * 2)

    def laid_on(self, puzzle: Puzzle) -> PrintedGrid | None:
        """With the puzzle's own cells, where it has more or others. None if it has another size."""
        if self.marks.grid == puzzle.grid:
            return self
        sight, frame = framed(Sight(self.marks), puzzle.definition)
        if frame is None or frame.grid != puzzle.grid:
            return None
        origin = self.origin[0] + frame.top * PITCH / 2, self.origin[1] + frame.left * PITCH / 2
        return PrintedGrid(sight.marks, self.pixels, origin, frame.step, frame)

    def patch(self, point: tuple[float, float] | Point, reach: int) -> NDArray[np.float32] | None:
        """The square of pixels about a point, if all of it is in the picture."""
        y, x = (round(start + half * self.step * PITCH / 2) for start, half in zip(self.origin, point, strict=True))
        square = self.pixels[max(y - reach, 0) : max(y + reach, 0), max(x - reach, 0) : max(x + reach, 0)]
        return square.astype(np.float32) if square.shape[:2] == (2 * reach, 2 * reach) else None
