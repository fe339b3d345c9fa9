"""A part of a grid while it is being drawn: its picture, its style, and what is true of each place."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

import cv2
import numpy as np

from puzzles.grid import Point
from training.places.canvas import CELLS, SCALE, SIDE, WHITE, Colour, PlaceCanvas, Spot, hue, lightness, mixed
from vision.detectors.places.form import HEADS
from vision.page import Box

PLACES = 2 * CELLS + 1
IGNORED = -100
"""A target that the loss leaves out."""
FRAMED = 0.28
"""How often the grid ends at each side of the picture."""
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}

_HEAD = {head: index for index, head in enumerate(HEADS)}


def spot(point: Point) -> Spot:
    return point[1] / 2, point[0] / 2


def moved(point: Point, step: Point, times: int = 1) -> Point:
    return point[0] + times * step[0], point[1] + times * step[1]


def beside(edge: Point) -> tuple[Point, Point]:
    """The two cells of an edge."""
    step = (1 - edge[0] % 2, 1 - edge[1] % 2)
    return moved(edge, step, -1), moved(edge, step)


def ends(edge: Point) -> tuple[Spot, Spot]:
    step = (edge[0] % 2, edge[1] % 2)
    return spot(moved(edge, step, -1)), spot(moved(edge, step))


class PlaceScene:
    """Points are in half cells from the picture's top left corner, as `puzzles.marks` counts them from the grid's."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.rows, self.cols = (range(self.often(FRAMED), CELLS - self.often(FRAMED)) for _ in range(2))
        self.photo = self.often(0.4)
        self.paper = WHITE if self.often(0.75) else hue(rng, (0, 0.3), (0.72, 1))
        self.ink = (rng.uniform(0, 60),) * 3 if self.often(0.85) else hue(rng, (0.3, 1), (0.2, 0.6))
        self.canvas = PlaceCanvas(WHITE if self.often(0.5) else self.paper)
        self.canvas.block(self.cols.start, self.rows.start, self.cols.stop, self.rows.stop, self.paper)
        self.box_side = 1.0
        self.line_width = 0.0
        """That of its heaviest lines."""
        self.hardship, self.least_hardship = 1.0, 0.0
        """How much blur its finest marks can bear, from 0 to 1, and how much it gets all the same."""
        self.truth = np.zeros((len(HEADS), PLACES, PLACES), np.int8)
        self.sizes = np.zeros((PLACES, PLACES), np.float32)
        self.print = np.zeros((SIDE, SIDE), np.uint8)
        """The boxes of printed text."""
        self.grounds: dict[Point, Colour] = {}
        self.outlined: dict[Point, int] = {}
        """The regions that its borders show."""
        self.taken: set[Point] = set()
        self._seed = rng.getrandbits(32)
        ys, xs = (range(2 * span.start, 2 * span.stop + 1) for span in (self.rows, self.cols))
        self.cells = [(y, x) for y in ys[1::2] for x in xs[1::2]]
        self.corners = [(y, x) for y in ys[::2] for x in xs[::2]]
        edges = [(y, x) for y in ys for x in xs if (y + x) % 2]
        self.frame = [edge for edge in edges if not all(map(self.holds, beside(edge)))]
        self.edges = [edge for edge in edges if edge not in self.frame]
        self.slots = [(y, x) for y in range(1, PLACES, 2) for x in range(1, PLACES, 2) if not self.holds((y, x))]

    def holds(self, cell: Point) -> bool:
        """Whether a cell is of the grid, which goes on beyond the picture where it has no frame."""
        return all(
            min(max(at // 2, 0), CELLS - 1) in span for at, span in zip(cell, (self.rows, self.cols), strict=True)
        )

    def often(self, chance: float) -> bool:
        return self.rng.random() < chance

    def style(self, name: str) -> Random:
        """The same dice for the same name, so that like marks of a scene look alike."""
        return Random(self._seed + sum(name.encode()))

    def some(self, points: list[Point], least: float, most: float) -> Iterator[Point]:
        """A share of the points that are still free, which are then taken."""
        share = self.rng.uniform(least, most)
        for point in points:
            if point not in self.taken and self.often(share):
                self.taken.add(point)
                yield point

    def ground(self, point: Point) -> Colour:
        return self.grounds.get(point, self.paper)

    def on(self, point: Point, colour: Colour) -> Colour:
        """A colour for print at a point: the one given, unless it would not show there."""
        ground = lightness(self.ground(point))
        if ground - lightness(colour) > 0.2:
            return colour
        return self.paper if ground < 0.5 else self.ink

    def tint(self, darkness: float) -> Colour:
        return mixed(self.paper, self.ink, darkness)

    def note(self, head: str, point: Point, value: str | None) -> None:
        """With None, any answer will do."""
        if 0 <= point[0] < PLACES and 0 <= point[1] < PLACES:
            self.truth[_HEAD[head], point[0], point[1]] = IGNORED if value is None else HEADS[head].index(value)

    def noted(self, head: str, point: Point) -> bool:
        return bool(self.truth[_HEAD[head], point[0], point[1]])

    def note_print(self, box: Box) -> None:
        left, top, right, bottom = (round(side * SCALE) for side in box)
        cv2.rectangle(self.print, (left, top), (right - 1, bottom - 1), 255, -1)

    def regions(self, most_joined: float = 0.98) -> dict[Point, int]:
        """A random division of the cells, with a ring of them around the picture."""
        rng = self.rng
        cells = [(y, x) for y in range(-1, PLACES + 1, 2) for x in range(-1, PLACES + 1, 2)]
        if self.often(most_joined - 0.7):
            height, dy, dx = rng.choice((4, 6, 6)), rng.randrange(0, 6, 2), rng.randrange(0, 6, 2)
            return {(y, x): (y + dy) // height * 9 + (x + dx) // 6 for y, x in cells}
        names = {cell: index for index, cell in enumerate(cells)}
        joined = rng.uniform(0.5, most_joined)
        for cell in cells:
            if self.often(joined):
                names[cell] = names.get(moved(cell, rng.choice(((-2, 0), (0, -2)))), names[cell])
        return names
