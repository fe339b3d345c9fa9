"""What solvers draw that is no glyph: shading, crosses, stars, ships, lamps, arrows, loops and borders."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from puzzles.marks import WAYS
from training.handwriting.allographs import Path
from training.handwriting.pen import Pen

_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)], np.float64)


def _round(angles: Path) -> Path:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _turn(angle: float) -> Path:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


class Sketcher:
    """One person's way with each of `vision.handwriting.classes.FIGURES`."""

    def __init__(self, pen: Pen) -> None:
        self.pen = pen
        dice = self.dice = pen.dice
        self.size = dice.uniform(0.27, 0.43)
        """Half the width of a full-size figure, in cells."""
        self.shading = dice.choices(
            ("zigzag", "hatch", "crosshatch", "solid", "coil", "loose"), (28, 24, 8, 20, 6, 14)
        )[0]
        self.star = dice.choices(("pentagram", "outline", "solid", "asterisk"), (35, 15, 12, 38))[0]
        self.angle = dice.choices((-0.8, 0.8, dice.uniform(0, np.pi)), (6, 1, 3))[0] + dice.gauss(0, 0.2)
        self.gap = dice.uniform(0.06, 0.2) + 0.008 * pen.width
        self.habit = dice.random()
        self.wander = dice.uniform(0.015, 0.075)

    def draw(self, figure: str, centre: Path) -> None:
        pen, dice = self.pen, self.dice
        at, size = pen.shaken(centre, 0.035), self.size * dice.uniform(0.85, 1.12)
        kind, _, way = figure.partition("-")
        if figure == "shading":
            self.shade(pen.shaken(centre, 0.02), np.full(2, size + 0.07))
        elif figure in ("cross", "small-cross", "plus"):
            size = dice.uniform(0.06, 0.11) + 0.07 * self.habit if figure == "small-cross" else size
            self._rays(at, size * (0.85 if figure == "plus" else 1.35), 2, 0 if figure == "plus" else np.pi / 4)
        elif figure == "dot":
            self.dot(pen.shaken(at, 0.03))
        elif figure in ("ring", "disc"):
            self.ring(at, size * dice.uniform(0.65, 1), filled=figure == "disc")
        elif figure == "box":
            pen.corners(at + _SQUARE * size * 0.9)
        elif figure == "star":
            self._star(at, size * 1.05)
        elif figure == "lamp":
            self._lamp(at, size)
        elif figure == "tent":
            outline = at + np.array([(-1, 0.9), (0, -1), (1, 0.9), (-1, 0.9)]) * size
            pen.corners(outline[: 3 if self.habit < 0.25 else 4])
            if self.habit > 0.8:
                pen.fill(outline)
        elif figure == "wave":
            for down in (0,) if self.habit < 0.5 else (-0.1, 0.1):
                pen.curve(at + np.column_stack([np.linspace(-size, size, 5), down + 0.06 * (-1) ** np.arange(5)]))
        elif figure in ("minus", "/", "\\"):
            reach = {"minus": (0.8 * size, 0), "/": (0.43, -0.43), "\\": (0.43, 0.43)}[figure]
            pen.corners([pen.shaken(centre, 0.02) - reach, centre + reach], 0.03)
        elif kind == "triangle":
            self._triangle(centre, way)
        else:
            self._arrow(at, size * 1.1, way)

    def dot(self, centre: Path) -> None:
        radius = 0.008 + 0.05 * self.habit * self.dice.uniform(0.6, 1.2)
        self.pen.curve(centre + radius * _round(np.arange(6) * 2.2), 0.005, 1)

    def ring(self, centre: Path, radius: float, filled: bool = False) -> None:
        dice = self.dice
        angles = dice.uniform(0, 7) + np.linspace(0, dice.uniform(5.9, 7.2), 10)
        outline = centre + _round(angles) * radius * (dice.uniform(0.9, 1.12), dice.uniform(0.9, 1.12))
        self.pen.curve(outline, 0.01)
        if filled and self.habit < 0.25:
            self.pen.fill(outline)
        elif filled and self.habit < 0.6:
            steps = int(radius / (0.03 + 0.2 * self.gap) * 6)
            self.pen.curve(centre + _round(np.arange(steps) * 1.1) * np.linspace(radius, 0, steps)[:, None], 0.008, 1)
        elif filled:
            across = np.linspace(-0.95, 0.95, int(radius / 0.018) + 4)
            along = np.sqrt(1 - across**2) * (-1) ** np.arange(len(across))
            self.pen.corners(centre + np.column_stack([along, across]) @ _turn(self.angle) * radius, 0.01)

    def shade(self, centre: Path, half: Path) -> None:
        """A rectangle, by its half width and height."""
        pen, dice = self.pen, self.dice
        angle = self.angle + dice.gauss(0, 0.1)
        if self.shading == "solid":
            if self.habit < 0.4:
                pen.fill(pen.shaken(centre + _SQUARE[:4] * half * dice.uniform(0.8, 1), 0.025))
            for turn in (0, dice.uniform(0.3, 1.6)):
                turns = self._sweeps(centre, half, angle + turn, 0.06).reshape(-1, 2) - centre
                reach = np.linalg.norm(turns / half, axis=1, keepdims=True)
                pen.corners(
                    centre + turns / reach ** (4 * self.gap * (self.habit > 0.3)), bolder=1
                )  # corners stay free
        elif self.shading in ("hatch", "crosshatch"):
            for turn in (0, 1.5) if self.shading == "crosshatch" else (0,):
                for ends in self._sweeps(centre, half, angle + turn, self.gap * (1.3 if turn else 1)):
                    pen.trace(pen.shaken(ends, 0.02))
        elif self.shading == "coil":
            spots = dice.arrays.uniform(-0.5, 0.5, (30, 2)) + 0.6 * _round(np.arange(30) * 1.9)
            pen.curve(centre + spots * half)
        else:
            loose = self.shading == "loose"
            half = half * (dice.uniform(0.6, 0.95) if loose else 1)
            sweeps = self._sweeps(centre, half, angle, self.gap * (0.8 if loose else 0.5))
            turns = sweeps[np.arange(len(sweeps)), np.arange(len(sweeps)) % 2]
            (pen.curve if self.habit < 0.5 else pen.corners)(turns, 0.045 if loose else 0.02)

    def capsule(self, first: Path, last: Path) -> None:
        """A ship outlined in one go, from the centre of its first cell to that of its last."""
        half = np.linspace(-np.pi / 2, np.pi / 2, 5) + np.arctan2(*(last - first)[::-1])
        bow, stern = last + self.size * _round(half), first - self.size * _round(half)
        self.pen.curve([*bow, (bow[-1] + stern[0]) / 2, *stern, (stern[-1] + bow[0]) / 2, bow[0]])

    def route(self, stops: Sequence[Path], along_lines: bool = False) -> None:
        """A line through cell centres or corners, in strokes that stop and overlap now and then."""
        pen, dice = self.pen, self.dice
        points = np.array(stops) + dice.arrays.normal(0, self.wander * (0.55 if along_lines else 1), (len(stops), 2))
        start = 0
        while start < len(points) - 1:
            piece = points[start : start + dice.randint(2, 3 if self.habit < 0.25 else 9)]
            start += len(piece) - 1
            if self.habit > 0.6:
                near = 0.1 if along_lines else 0.5 * (self.habit - 0.45)
                steps = np.stack([piece[:-1] + share * np.diff(piece, axis=0) for share in (near, 1 - near)], axis=1)
                pen.curve([piece[0], *steps.reshape(-1, 2), piece[-1]], 0.012, int(along_lines))
            else:
                pen.corners(piece, 0.02, int(along_lines))
            if dice.chance(0.5 if along_lines and self.habit < 0.4 else 0.05):
                pen.corners(piece, 0.025)

    def _sweeps(self, centre: Path, half: Path, angle: float, gap: float) -> Path:
        """The ends of parallel strokes across a rectangle."""
        along, across = _turn(angle) + 1e-6
        reach = float(np.abs(across) @ half) * 0.88
        starts = np.linspace(-reach, reach, max(int(2 * reach / gap), 4))[:, None] * across
        limits = np.sort(np.stack([(-half - starts) / along, (half - starts) / along]), axis=0)
        spans = np.column_stack([limits[0].max(axis=1), limits[1].min(axis=1)])
        return np.asarray(centre + starts[:, None] + spans[..., None] * along)

    def _rays(self, centre: Path, radius: float, count: int, angle: float) -> None:
        for way in _round(angle + self.dice.gauss(0, 0.08) + np.arange(count) * np.pi / count):
            self.pen.corners([centre - radius * way, centre + radius * way], 0.06 * radius)

    def _star(self, centre: Path, radius: float) -> None:
        up = self.dice.gauss(-np.pi / 2, 0.15)
        if self.star == "asterisk":
            self._rays(centre, radius * 0.95, 3 if self.habit < 0.5 else 4, up * self.dice.randrange(2))
        elif self.star == "pentagram":
            self.pen.corners(centre + radius * _round(up + np.arange(6) * 0.8 * np.pi))
        else:
            outline = centre + radius * _round(up + np.arange(11) * np.pi / 5) * np.resize((1, 0.45), 11)[:, None]
            self.pen.corners(outline, 0.012)
            if self.star == "solid":
                self.pen.fill(outline)

    def _lamp(self, centre: Path, radius: float) -> None:
        if self.habit < 0.5:
            self.ring(centre, radius * 0.5)
            for way in _round(np.linspace(0, 2 * np.pi, self.dice.randint(6, 9))[1:]):
                self.pen.corners([centre + 0.7 * radius * way, centre + 1.15 * radius * way], 0.01)
        else:
            self.ring(centre - (0, 0.3 * radius), radius * 0.65)
            self.pen.corners(centre + radius * np.array([(-0.3, 0.3), (-0.3, 1), (0.3, 1), (0.3, 0.3)]), 0.012)

    def _triangle(self, centre: Path, corner: str) -> None:
        x, y = (0.45 if "E" in corner else -0.45), (0.45 if "S" in corner else -0.45)
        tip, first, second = centre + np.array([(x, y), (-x, y), (x, -y)])
        self.pen.corners([first, second])
        if self.habit < 0.4:
            self.pen.fill(self.pen.shaken([tip, first, second], 0.02))
        else:
            shares = np.linspace(1, 0.1, int(1.5 / self.gap))
            self.pen.corners([tip + share * ((first, second)[n % 2] - tip) for n, share in enumerate(shares)])

    def _arrow(self, centre: Path, radius: float, way: str) -> None:
        turn = _turn((WAYS.index(way) - 2) * np.pi / 4 + self.dice.gauss(0, 0.07)) * radius
        barb = self.dice.uniform(0.3, 0.55)
        self.pen.corners(centre + np.array([(-1, 0), (1, 0)]) @ turn, 0.012)
        self.pen.corners(centre + np.array([(0.9 - barb, -barb), (1, 0), (0.9 - barb, barb)]) @ turn, 0.015)
