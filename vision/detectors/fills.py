"""The ground of each cell: white, grey or black, and its colour."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Border, Cell
from vision.detectors.board import PITCH, Floats, InkBoard, chance_of, pixels

Shade = Literal["white", "grey", "black"]

CORNER_FROM, CORNER_TO = 0.075, 0.2
"""The ground is sampled in the corners of a cell, this far from its sides: no round or centred mark reaches there."""
GREY_FROM, GREY_DOUBT = 0.085, 0.008
BLACK_FROM, BLACK_DOUBT = 0.66, 0.025
"""The darkness at which each shade starts, and the step of darkness that changes its log odds by 1."""
PAPER_SPAN = 5
"""Paper is the lightest ground in a square of this many cells,"""
PAPER_DRIFT = 0.12
"""but at most this much darker than the lightest in the grid."""
SHARP_STEP = 0.06
"""A change of ink across a line that is smaller than this is one of light."""
OTHER_COLOUR, COLOUR_DOUBT = 9.0, 0.8
"""The distance of colours from which two grounds differ, and the step that changes the log odds by 1."""
STRONG_HUE = 25.0

_OPPONENTS = np.array([[0.045, 0.1, -0.5], [0.23, -0.5, 0.35], [0.117, 0.4, 0.15]], np.float32)


@dataclass(frozen=True, eq=False)
class Fills:
    board: InkBoard

    @cached_property
    def _corners(self) -> Floats:
        """The ink in each corner of each cell: top left, top right, bottom left, bottom right."""
        inset = (1 - self.board.view.lattice.box_side) / 2
        near = slice(pixels(inset + CORNER_FROM), pixels(inset + CORNER_TO))
        far = slice(PITCH - near.stop, PITCH - near.start)
        corners = np.stack([self.board.cells[:, :, y, x] for y in (near, far) for x in (near, far)], axis=2)
        ranked = np.sort(corners.reshape(*corners.shape[:3], -1), axis=3)
        return ranked[..., ranked.shape[3] // 4]

    @cached_property
    def tone(self) -> Floats:
        """The ink of each cell's ground. A ship's end darkens two corners, and a white arrow on black pales two."""
        _, second, third, _ = np.moveaxis(np.sort(self._corners, axis=2), 2, 0)
        return np.asarray(np.where((second > BLACK_FROM / 2) & (third > BLACK_FROM), third, second), np.float32)

    @cached_property
    def darkness(self) -> Floats:
        """How far each ground lies from the nearby paper (0) to full ink (1)."""
        nearby = cv2.erode(np.ascontiguousarray(self.tone), np.ones((PAPER_SPAN, PAPER_SPAN), np.uint8))
        paper = np.minimum(nearby, min(float(self.tone.min()) + PAPER_DRIFT, 0.5))
        darkness = np.asarray((self.tone - paper) / (1 - paper), np.float32)
        return darkness * ~self._in_shadow(darkness) if darkness.max() > GREY_FROM / 2 else darkness

    def _in_shadow(self, darkness: Floats) -> NDArray[np.bool_]:
        """The cells that shade into white paper. A fill starts sharply, at a line."""
        corners, grid = self._corners, self.board.grid
        joins = np.zeros((2 * grid.rows - 1, 2 * grid.cols - 1), np.uint8)
        joins[::2, ::2] = darkness < BLACK_FROM
        joins[::2, 1::2] = np.abs(corners[:, :-1, 1::2] - corners[:, 1:, ::2]).max(axis=2) < SHARP_STEP
        joins[1::2, ::2] = np.abs(corners[:-1, :, 2:] - corners[1:, :, :2]).max(axis=2) < SHARP_STEP
        patches = cv2.connectedComponents(joins, connectivity=4)[1][::2, ::2]
        return np.isin(patches, patches[darkness < GREY_FROM / 2])

    @cached_property
    def shaded(self) -> dict[Cell, Shade]:
        """The likeliest shade of each cell that is not white."""
        return {
            (r, c): "black" if self.darkness[r, c] > BLACK_FROM else "grey"
            for r, c in np.argwhere(self.darkness > GREY_FROM).tolist()
        }

    @cached_property
    def tinted(self) -> list[Cell]:
        """The cells that are not white for certain."""
        return [(r, c) for r, c in np.argwhere(self.darkness > GREY_FROM / 2).tolist()]

    def chances(self, cell: Cell) -> dict[Shade, float]:
        darkness = float(self.darkness[cell])
        black = chance_of((darkness - BLACK_FROM) / BLACK_DOUBT)
        white = chance_of((GREY_FROM - darkness) / GREY_DOUBT)
        return {"white": white, "grey": max(1 - white - black, 0.0), "black": black}

    @cached_property
    def colours(self) -> Floats:
        """The middle colour of each cell: lightness from 0 to 100, redness and yellowness, much as in CIELAB."""
        view, grid = self.board.view, self.board.grid
        inside = view.colour[view.window(0, 0, grid.rows, grid.cols)]
        tiles = inside.reshape(grid.rows, view.cell, grid.cols, view.cell, 3)
        spots = slice(view.cell // 6, view.cell * 5 // 6 + 1, max(view.cell // 6, 1))
        samples = tiles[:, spots, :, spots].transpose(0, 2, 4, 1, 3).reshape(grid.rows, grid.cols, 3, -1)
        middle = np.sort(samples, axis=3)[..., samples.shape[3] // 2]
        return np.asarray(middle @ _OPPONENTS, np.float32)

    def coloured(self, cell: Cell) -> bool:
        """Whether a ground has a strong hue that the grid's palest lacks, as an app's highlight does."""
        palest = np.unravel_index(self.tone.argmin(), self.tone.shape)
        return bool(np.linalg.norm((self.colours[cell] - self.colours[palest])[1:]) > STRONG_HUE)

    @cached_property
    def colour_steps(self) -> dict[Border, float]:
        """For each border, the chance that the grounds on its two sides differ in colour."""
        colours = self.colours
        down, across = (np.linalg.norm(np.diff(colours, axis=axis), axis=2) for axis in (0, 1))
        return {
            (a, b): chance_of(((across if a[0] == b[0] else down)[a] - OTHER_COLOUR) / COLOUR_DOUBT)
            for a, b in self.board.grid.borders
        }
