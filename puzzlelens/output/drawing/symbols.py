"""The shapes of each of `marks.SYMBOLS`."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.scene import Area, Circle, Lettering, Path, Point, Shape, Tone
from puzzles.marks import WAYS

SHIP_HALF = 0.38
USUAL_RADIUS = 0.34


class Stamp(NamedTuple):
    """Where and how a symbol is drawn."""

    at: Point
    ink: Tone
    width: float
    """Of its lines."""
    radius: float = USUAL_RADIUS

    def points(self, *offsets: Point) -> tuple[Point, ...]:
        """Offsets are for a symbol of the usual size."""
        scale = self.radius / USUAL_RADIUS
        return tuple((self.at[0] + x * scale, self.at[1] + y * scale) for x, y in offsets)

    def stroke(self, *offsets: Point) -> Path:
        return Path(self.points(*offsets), self.ink, self.width * 1.3, ends="round")

    def solid(self, *offsets: Point, fill: Tone | None = None) -> Path:
        return Path(self.points(*offsets), self.ink if fill else None, self.width, fill or self.ink, closed=True)


def symbol_shapes(name: str, stamp: Stamp) -> Sequence[Shape]:
    """What has no name here is shown as a question mark, in the colour of doubt."""
    family, _, variety = name.partition("-")
    if family not in _PAINTERS:
        return [Lettering(stamp.at, "?", 0.6, Tone.DOUBTFUL, face="bold")]
    return _PAINTERS[family](stamp, variety)


def heading(way: str) -> tuple[float, float]:
    """A step of length 1, down and to the right."""
    angle = WAYS.index(way) * math.pi / 4
    return round(-math.cos(angle), 6), round(math.sin(angle), 6)


def _fill(stamp: Stamp, shade: str) -> Tone:
    return {"white": Tone.PAPER, "grey": Tone.PALE}.get(shade, stamp.ink)


def _circle(stamp: Stamp, shade: str) -> Sequence[Shape]:
    small = stamp.radius < USUAL_RADIUS
    outline = None if shade == "grey" and not small else stamp.ink
    return [Circle(stamp.at, stamp.radius, outline, stamp.width * (0.8 if small else 1), _fill(stamp, shade))]


def _square(stamp: Stamp, shade: str) -> Sequence[Shape]:
    area = Area.about(stamp.at, stamp.radius + 0.02)
    if shade == "white":
        return [figures.box(area, stroke=stamp.ink, width=stamp.width * 0.72)]
    return [figures.box(area, _fill(stamp, shade), radii=(0.16 * (shade == "rounded"),) * 4)]


def _arrow(stamp: Stamp, way: str) -> Sequence[Shape]:
    return [figures.arrow(stamp.at, heading(way), stamp.radius * 2.1, 0.08, stamp.radius * 0.95, stamp.ink)]


def _arrows(stamp: Stamp, ways: str) -> Sequence[Shape]:
    steps = map(heading, ways)
    return [
        figures.arrow(stamp.points((dx * 0.2, dy * 0.2))[0], (dy, dx), 0.44, 0.06, 0.2, stamp.ink) for dy, dx in steps
    ]


def _less(stamp: Stamp, way: str) -> Sequence[Shape]:
    points = figures.turned(((-0.08, -0.13), (0.08, 0), (-0.08, 0.13)), stamp.at, heading(way))
    return [Path(points, stamp.ink, stamp.width * 0.8, ends="round")]


def _triangle(stamp: Stamp, corner: str) -> Sequence[Shape]:
    x, y = 0.5 if "E" in corner else -0.5, 0.5 if "S" in corner else -0.5
    return [stamp.solid((x, y), (-x, y), (x, -y))]


def _moon(stamp: Stamp, _: str) -> Sequence[Shape]:
    angles = [math.pi * (step / 12 - 0.5) for step in range(13)]
    rim = [(0.34 * math.cos(angle), 0.34 * math.sin(angle)) for angle in angles]
    hollow = [(0.1 * math.cos(angle), 0.34 * math.sin(angle)) for angle in reversed(angles)]
    return [
        Path(figures.turned(rim + hollow, stamp.points((-0.08, -0.04))[0], (0.5, 0.87)), fill=stamp.ink, closed=True)
    ]


def _spiked(stamp: Stamp, core: float, fill: Tone, spikes: int) -> Sequence[Shape]:
    steps = [(math.cos(2 * math.pi * n / spikes), math.sin(2 * math.pi * n / spikes)) for n in range(spikes)]
    rays = [stamp.stroke((x * core, y * core), (x * 0.34, y * 0.34)) for x, y in steps]
    return [*rays, Circle(stamp.at, core, stamp.ink, stamp.width, fill)]


def _tree(stamp: Stamp, _: str) -> Sequence[Shape]:
    side = [(0.2, -0.1), (0.1, -0.1), (0.32, 0.22), (0.06, 0.22), (0.06, 0.38)]
    return [stamp.solid((0, -0.38), *side, *((-x, y) for x, y in reversed(side)))]


def _tent(stamp: Stamp, _: str) -> Sequence[Shape]:
    return [
        stamp.solid((0, -0.3), (0.36, 0.3), (-0.36, 0.3), fill=Tone.PAPER),
        stamp.solid((0, 0), (0.12, 0.3), (-0.12, 0.3)),
    ]


_PAINTERS: dict[str, Callable[[Stamp, str], Sequence[Shape]]] = {
    "circle": _circle,
    "square": _square,
    "arrow": _arrow,
    "arrows": _arrows,
    "less": _less,
    "triangle": _triangle,
    "moon": _moon,
    "tree": _tree,
    "tent": _tent,
    "ship": lambda stamp, way: [figures.ship_piece(stamp.at, "^>v<"["NESW".index(way)], SHIP_HALF, stamp.ink)],
    "diamond": lambda stamp, _: [stamp.solid((0, -0.36), (0.36, 0), (0, 0.36), (-0.36, 0), fill=Tone.PAPER)],
    "dot": lambda stamp, _: [Circle(stamp.at, 0.1, fill=stamp.ink)],
    "star": lambda stamp, _: [figures.star(stamp.at, stamp.radius + 0.04, stamp.ink)],
    "cross": lambda stamp, _: figures.cross(stamp.at, stamp.radius * 0.7, stamp.ink, stamp.width * 1.3),
    "plus": lambda stamp, _: [stamp.stroke((-0.24, 0), (0.24, 0)), stamp.stroke((0, -0.24), (0, 0.24))],
    "minus": lambda stamp, _: [stamp.stroke((-0.24, 0), (0.24, 0))],
    "equals": lambda stamp, _: [stamp.stroke((-0.24, y), (0.24, y)) for y in (-0.11, 0.11)],
    "wave": lambda stamp, _: figures.waves(stamp.at, stamp.width * 0.78),
    "sun": lambda stamp, _: [Circle(stamp.at, 0.3, stamp.ink, stamp.width, Tone.PAPER)],
    "lamp": lambda stamp, _: _spiked(stamp, 0.2, Tone.WASH, 8),
    "mine": lambda stamp, _: _spiked(stamp, 0.24, stamp.ink, 8),
}
