"""What a drawing is made of: paths, circles and text.

All lengths are in cells. The grid's top left corner is at (0, 0), and y runs down.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Literal, NamedTuple

from puzzles.puzzle import Address

Point = tuple[float, float]

# Backends bring their own fonts. These shares of the font size are what the layout allows for.
CAP_HEIGHT = 0.72
CAPITAL_WIDTH = 0.72
DIGIT_WIDTH = 0.6
SPACE_WIDTH = 0.32


class Tone(Enum):
    """What a colour is for. A palette says what it is."""

    INK = auto()
    PAPER = auto()
    RULING = auto()  # the lines between cells
    PALE = auto()  # grey clue cells, answer circles and dots
    GREY = auto()
    DECOY = auto()
    PEN = auto()  # the solution's lines and text
    SHADE = auto()  # the solution's shaded cells
    WASH = auto()  # shading that other marks must show through
    DOUBTFUL = auto()
    REPAIRED = auto()
    FINDING = auto()


Paint = Tone | str
"""A string is a colour of its own, as "#rrggbb"."""


class Ring(StrEnum):
    """Why a clue is pointed out."""

    DOUBTFUL = auto()
    REPAIRED = auto()
    FINDING = auto()


class ScenePart(StrEnum):
    """The layers of a drawing, from the bottom up."""

    FILLS = auto()  # the ground of the cells
    SHADING = auto()  # the solution's
    BOARD = auto()  # the empty grid
    LINES = auto()  # the solution's, which run under the clues
    CLUES = auto()  # all that is given in the grid and its margins
    SOLUTION = auto()
    KEY = auto()  # markers, answer circles and column numbers
    LISTS = auto()  # words, fleets, shape banks and tags
    RINGS = auto()


SOLUTION_PARTS = (ScenePart.SHADING, ScenePart.LINES, ScenePart.SOLUTION)
PUZZLE_PARTS = (ScenePart.FILLS, ScenePart.BOARD, ScenePart.CLUES)


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def about(cls, centre: Point, half_width: float, half_height: float | None = None) -> Area:
        x, y = centre
        half_height = half_width if half_height is None else half_height
        return cls(x - half_width, y - half_height, x + half_width, y + half_height)

    @classmethod
    def around(cls, areas: Iterable[Area]) -> Area:
        lefts, tops, rights, bottoms = zip(*list(areas) or [cls(0, 0, 0, 0)], strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> Area:
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, dx: float, dy: float) -> Area:
        return Area(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)


@dataclass(frozen=True)
class Path:
    points: tuple[Point, ...]
    stroke: Paint | None = None
    width: float = 0.0
    fill: Paint | None = None
    closed: bool = False
    dash: tuple[float, float] | None = None
    """The lengths of a dash and of a gap. Dashes of no length, with round ends, are dots."""
    ends: Literal["butt", "round", "square"] = "butt"

    @property
    def area(self) -> Area:
        return Area.around(Area.about(point, self.width / 2) for point in self.points)

    def moved(self, dx: float, dy: float) -> Path:
        return replace(self, points=tuple((x + dx, y + dy) for x, y in self.points))


@dataclass(frozen=True)
class Circle:
    at: Point
    radius: float
    stroke: Paint | None = None
    width: float = 0.0
    fill: Paint | None = None

    @property
    def area(self) -> Area:
        return Area.about(self.at, self.radius + self.width / 2)

    def moved(self, dx: float, dy: float) -> Circle:
        return replace(self, at=(self.at[0] + dx, self.at[1] + dy))


@dataclass(frozen=True)
class Lettering:
    at: Point
    """Halfway up the capitals, at the start or in the middle of the text."""
    text: str
    size: float
    fill: Tone = Tone.INK
    anchor: Literal["start", "middle"] = "middle"
    face: Literal["regular", "bold", "italic"] = "regular"

    @property
    def baseline(self) -> float:
        return self.at[1] + CAP_HEIGHT * self.size / 2

    @property
    def area(self) -> Area:
        half = text_width(self.text) * self.size / 2
        x, y = self.at
        return Area.about((x + half if self.anchor == "start" else x, y), half, self.size / 2)

    def moved(self, dx: float, dy: float) -> Lettering:
        return replace(self, at=(self.at[0] + dx, self.at[1] + dy))


Shape = Path | Circle | Lettering


def text_width(text: str) -> float:
    """About how wide some text is, in font sizes."""
    return sum(SPACE_WIDTH if char in " ,." else CAPITAL_WIDTH if char.isalpha() else DIGIT_WIDTH for char in text)


@dataclass(frozen=True)
class Scene:
    parts: Mapping[ScenePart, tuple[Shape, ...]]
    title: str = ""
    targets: Mapping[Address, Area] = field(default_factory=dict)
    """Where to tap to edit a clue, given or not. Later ones lie on top."""

    @property
    def shapes(self) -> list[Shape]:
        """In the order of painting."""
        return [shape for part in ScenePart for shape in self.parts.get(part, ())]

    @cached_property
    def area(self) -> Area:
        return Area.around(shape.area for shape in self.shapes)

    def only(self, *parts: ScenePart) -> Scene:
        """Some layers alone, each where it was."""
        return replace(self, parts={part: shapes for part, shapes in self.parts.items() if part in parts})
