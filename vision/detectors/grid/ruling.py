"""The edges that show in a patch of cells, and the cells that they enclose."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np

from vision.detectors.grid.edges import Levels, Mask
from vision.page import Pixels


class Span(NamedTuple):
    """A rectangle of cells, by the numbers of the lines around it."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def cells(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    @property
    def corners(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom + 1), slice(self.left, self.right + 1)

    @property
    def level(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom + 1), slice(self.left, self.right)

    @property
    def upright(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right + 1)


class SeenLines(NamedTuple):
    """The edges of one direction."""

    shows: Mask
    exact: Mask
    """It shows just where the fitted mesh has it."""
    is_line: Mask
    weight: Levels


@dataclass(frozen=True)
class SeenRuling:
    level: SeenLines
    """(rows + 1, cols)"""
    upright: SeenLines
    """(rows, cols + 1)"""
    enclosed: Mask
    filled: Mask
    """Cells so dark that they may hide their lines."""
    inked: Mask
    """Cells with something in them."""

    @property
    def shape(self) -> tuple[int, int]:
        return self.enclosed.shape[0], self.enclosed.shape[1]

    @property
    def density(self) -> float:
        """The share of the inner edges that show exactly and are joined to the outline."""
        rows, cols = self.shape
        drawn = _drawn(self.level.exact, self.upright.exact, self.filled)
        drawn[[0, -1]] = drawn[:, [0, -1]] = 1
        cv2.floodFill(drawn, None, (0, 0), (2,))
        level, upright = (drawn[::2, 1::2] == 2) & self.level.exact, (drawn[1::2, ::2] == 2) & self.upright.exact
        joined = np.count_nonzero(level[1:-1]) + np.count_nonzero(upright[:, 1:-1])
        return float(joined / max(2 * rows * cols - rows - cols, 1))

    def within(self, span: Span) -> SeenRuling:
        return SeenRuling(
            SeenLines._make(layer[span.level] for layer in self.level),
            SeenLines._make(layer[span.upright] for layer in self.upright),
            *(layer[span.cells] for layer in (self.enclosed, self.filled, self.inked)),
        )

    def sides(self) -> list[SeenRuling]:
        """The ruling mirrored so that its top, its left, its bottom and its right in turn are on top."""
        swapped = SeenRuling(
            SeenLines._make(layer.T for layer in self.upright),
            SeenLines._make(layer.T for layer in self.level),
            *(layer.T for layer in (self.enclosed, self.filled, self.inked)),
        )
        return [self, swapped, self._upside_down(), swapped._upside_down()]

    def _upside_down(self) -> SeenRuling:
        return replace(
            self,
            level=SeenLines._make(layer[::-1] for layer in self.level),
            upright=SeenLines._make(layer[::-1] for layer in self.upright),
            enclosed=self.enclosed[::-1],
            filled=self.filled[::-1],
            inked=self.inked[::-1],
        )


def enclosed_cells(level: Mask, upright: Mask, filled: Mask, known: Span) -> Mask:
    """The cells around the known ones that cannot be reached from outside without crossing an edge.

    Only edges that are joined to the known cells count, so a box or the paper's edge around the grid does not.
    """
    drawn = _drawn(level, upright, filled)
    drawn[2 * known.top : 2 * known.bottom + 1, 2 * known.left : 2 * known.right + 1] = 1
    cv2.floodFill(drawn, None, (2 * known.left, 2 * known.top), (2,))
    ways = np.ones((drawn.shape[0] + 2, drawn.shape[1] + 2), np.uint8)
    ways[1::2, 1::2] = 0
    ways[1::2, 2:-1:2] = ~(level & (drawn[::2, 1::2] == 2))
    ways[2:-1:2, 1::2] = ~(upright & (drawn[1::2, ::2] == 2))
    cv2.floodFill(ways, None, (0, 0), (0,))
    count, parts = cv2.connectedComponents(np.ascontiguousarray(ways[2:-1:2, 2:-1:2]), connectivity=4)
    sizes = np.bincount(parts[known.cells].ravel(), minlength=count)
    sizes[0] = 0
    return np.asarray((parts == sizes.argmax()) & (parts > 0))


def _drawn(level: Mask, upright: Mask, filled: Mask) -> Pixels:
    """A picture with a pixel for each corner, edge and cell, in which edges and filled cells join corners."""
    drawn = np.zeros((2 * filled.shape[0] + 1, 2 * filled.shape[1] + 1), np.uint8)
    drawn[1::2, 1::2] = filled
    drawn = np.asarray(cv2.dilate(drawn, np.ones((3, 3), np.uint8)), np.uint8)
    drawn[::2, ::2] = 1
    drawn[::2, 1::2] |= level
    drawn[1::2, ::2] |= upright
    return drawn


def span_of(cells: Mask) -> Span:
    left, top, width, height = cv2.boundingRect(cells.astype(np.uint8))
    return Span(top, left, top + height, left + width)
