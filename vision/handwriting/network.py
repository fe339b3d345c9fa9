"""Runs the first network for handwriting over a grid and its margin."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Lock

import cv2
import numpy as np

from puzzles.grid import Border, Cell, Point, facing
from vision.handwriting.classes import CELL, HEADS, SIDES, Floats, contrast_of, darkness_of, paper_of
from vision.ocr.network import softmax
from vision.page import Pixels
from vision.view import View

SHIFTS = ((0, 0), (1, 1), (-1, -1), (1, -1), (-1, 1))
"""In pixels. The scores are averaged over these, so that none hangs on how the ink falls on the network's strides."""
LEAST_CHANCE = 1e-5

_ONE_AT_A_TIME = Lock()


@dataclass(frozen=True, eq=False)
class SeenSheet:
    """What the network makes of a view. Its pictures have CELL pixels a cell, and take in the view's margin."""

    view: View
    heads: dict[str, Floats]
    """For each of HEADS, the chances by row, column and class."""
    by_hand: Floats
    """The chance that a pixel has handwriting on it."""
    printed: Floats
    """The share of the light that the print alone would stop."""
    paper: Floats
    darkness: Floats

    def chances(self, head: str, cell: Cell) -> dict[str, float]:
        chances = self.heads[head][cell[0] + self.view.margin, cell[1] + self.view.margin].tolist()
        return {value: chance for value, chance in zip(HEADS[head], chances, strict=True) if chance > LEAST_CHANCE}

    def present(self, head: str) -> Floats:
        """For each cell of the view, the chance of anything but NOTHING."""
        return 1 - self.heads[head][..., 0]

    @property
    def crossed(self) -> Floats:
        """For each cell of the view, the chance that a line by hand leaves it."""
        return np.asarray(np.max([self.present(f"line {side}") for side in SIDES], axis=0), np.float32)

    def border_heads(self, border: Border) -> list[tuple[str, Cell]]:
        """The two heads that speak of a line along a border, each with its index."""
        margin = self.view.margin
        return [
            (f"border {side}", (r + margin, c + margin)) for (r, c), side in zip(border, facing(*border), strict=True)
        ]

    def outlined(self, border: Border) -> float:
        """The chance of a line by hand along a border."""
        first, second = (self.heads[head][at][0] for head, at in self.border_heads(border))
        return 1 - float(first + second) / 2

    def pixel(self, point: Point) -> tuple[int, int]:
        y, x = (half * CELL // 2 + self.view.margin * CELL for half in point)
        return y, x

    def ink_at(self, point: Point, reach: int) -> float:
        """The print's mean darkness within some pixels of a point."""
        y, x = self.pixel(point)
        return float(self.printed[y - reach : y + reach, x - reach : x + reach].mean())

    def window(self, cell: Cell, inset: float = 0) -> tuple[slice, slice]:
        """A cell's pixels, less a rim that is given in cells."""
        top, left = ((at + self.view.margin) * CELL for at in cell)
        rim = round(inset * CELL)
        return slice(max(top + rim, 0), top + CELL - rim), slice(max(left + rim, 0), left + CELL - rim)


def first_look(view: View) -> SeenSheet:
    size = [(count + 2 * view.margin) * CELL for count in (view.grid.cols, view.grid.rows)]
    colour: Pixels = np.asarray(cv2.resize(view.colour, size, interpolation=cv2.INTER_AREA), np.uint8)
    colour = 255 - colour if view.dark_theme else colour
    paper = paper_of(colour)
    darkness = darkness_of(colour, paper)
    rim = view.margin * CELL
    contrast = contrast_of(darkness[rim : size[1] - rim, rim : size[0] - rim])
    shifted = (np.roll(darkness / contrast, shift, (0, 1)).transpose(2, 0, 1)[None] for shift in SHIFTS)
    outputs = [forward("sheet", each, "scores", "planes") for each in shifted]
    scores = np.mean([scores[0] for scores, _ in outputs], axis=0).transpose(1, 2, 0)
    unshifted = [np.roll(planes[0], (-y, -x), (1, 2)) for (_, planes), (y, x) in zip(outputs, SHIFTS, strict=True)]
    mask, printed = np.mean(unshifted, axis=0)
    ends = np.cumsum([len(values) for values in HEADS.values()])[:-1]
    heads = dict(zip(HEADS, map(softmax, np.split(scores, ends, axis=2)), strict=True))
    return SeenSheet(view, heads, 0.5 + 0.5 * np.tanh(mask / 2), np.clip(printed * contrast, 0, 1), paper, darkness)


def forward(name: str, darkness: Floats, *outputs: str) -> list[Floats]:
    with _ONE_AT_A_TIME:
        network = _network(name)
        network.setInput(np.ascontiguousarray(darkness))
        return [np.array(output, np.float32) for output in network.forward(outputs)]


@cache
def _network(name: str) -> cv2.dnn.Net:
    return cv2.dnn.readNetFromONNX(np.frombuffer(Path(__file__).with_name(f"{name}.onnx").read_bytes(), np.uint8))
