"""What is drawn in and around a square grid, with no genre in mind.

A place is a point in half cells: (odd, odd) is a cell, (even, even) a corner, and the others are edges. The slots
beside the grid are the cells that lie outside it: (-1, 1) is above the first cell, and (-3, 1) above that.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from puzzles.grid import Grid, Point


class MarkKind(StrEnum):
    """A place can hold one mark of each kind."""

    FILL = auto()
    """A cell's ground: one of FILLS, or a colour as "#rrggbb"."""
    TEXT = auto()
    """Glyphs: "7", "12+", "A", "?". Several numbers in one cell have spaces between them: "1 3"."""
    SYMBOL = auto()
    """One of SYMBOLS."""
    BORDER = auto()
    """On an edge, one of BORDERS. The grid's ordinary line is no mark."""
    CAGE = auto()
    """"dashed": an outline just inside a cell. The place's part is the side: "N", "E", "S" or "W"."""
    LINE = auto()
    """One of LINES. On an edge it joins the two cells' centres. On a corner it joins the centres of two cells that
    meet there, and on a cell two of its corners; the place's part is then "\\" or "/"."""


class Ruling(StrEnum):
    """How the cells are shown."""

    LINES = auto()
    DASHES = auto()
    DOTS = auto()  # only their corners
    BOXES = auto()  # apart from each other
    NONE = auto()  # by nothing but their contents


NOTHING = ""
UNKNOWN = "<unknown>"
"""Print that is none of the values below."""
COVERED = "<covered>"
"""The place cannot be seen: a finger, glare or a smudge lies on it."""

WAYS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
CORNERS = ("NW", "NE", "SW", "SE")

FILLS = ("black", "grey", "absent")
BORDERS = ("heavy", "absent")
LINES = ("thin", "double", "thick", "tube")
"""A loop's line, two bridges, the grey line of a Thermo Sudoku, and the outlined stem of a thermometer."""
SYMBOLS = (
    *(f"{shape}-{shade}" for shape in ("circle", "square") for shade in ("white", "grey", "black")),
    *("dot", "star", "cross", "plus", "minus", "equals", "wave", "moon", "sun", "tree", "tent", "lamp", "mine"),
    *(f"ship-{way}" for way in "NESW"),  # the end that points that way
    *(f"arrow-{way}" for way in WAYS),
    *(f"arrows-{ways}" for ways in ("NE", "NS", "NW", "ES", "EW", "SW", "NES", "NEW", "NSW", "ESW", "NESW")),
    *(f"less-{way}" for way in "NESW"),  # an inequality sign, by the way that its tip points
    *(f"triangle-{corner}" for corner in CORNERS),  # half of a cell, by the corner that it fills
)
"""A "dot" is small, as on the rim of a firefly. A circle on an edge or a corner is a circle, whatever its size."""


class Place(NamedTuple):
    kind: MarkKind
    point: Point
    part: str = ""
    """One of CORNERS for a small text in a corner of a cell; a side for a dot on the rim of a circle; see MarkKind."""


Drawn = tuple[Place, str]
"""A value at a place."""


class Guess(NamedTuple):
    value: str
    chance: float


@dataclass(frozen=True)
class Mark:
    guesses: tuple[Guess, ...]
    """Likeliest first, with chances that add up to at most 1. NOTHING may be among them."""
    by_hand: float = 0.0
    """The chance that someone wrote it on the print."""
    size: float | None = None
    """In cells, where it was measured: the height of a text, or the width of a symbol."""

    @property
    def value(self) -> str:
        return self.guesses[0].value

    def chance(self, *values: str) -> float:
        return sum(guess.chance for guess in self.guesses if guess.value in values)


def certain(value: str, by_hand: bool = False) -> Mark:
    return Mark((Guess(value, 1.0),), float(by_hand))


@dataclass(frozen=True)
class Legend:
    """What belongs to a grid but stands at no place of it."""

    lines: tuple[str, ...] = ()
    """Short texts: a range, a number of stars, the words of a list."""
    ships: tuple[int, ...] = ()
    shapes: tuple[tuple[str, ...], ...] = ()
    """Each as rows of "#" and ".", where any other character is a cell that shows it."""


@dataclass(frozen=True)
class Marks:
    grid: Grid
    table: Mapping[Place, Mark] = field(default_factory=dict)
    ruling: Ruling = Ruling.LINES
    legend: Legend = Legend()

    def value(self, place: Place) -> str:
        return self.table[place].value if place in self.table else NOTHING

    def of(self, kind: MarkKind) -> Iterator[tuple[Place, Mark]]:
        return ((place, mark) for place, mark in self.table.items() if place.kind is kind)


def table_of(drawn: Iterable[Drawn]) -> dict[Place, Mark]:
    return {place: certain(value) for place, value in drawn}


def fill(point: Point, value: str) -> Drawn:
    return Place(MarkKind.FILL, point), value


def text(point: Point, value: object, corner: str = "") -> Drawn:
    return Place(MarkKind.TEXT, point, corner), str(value)


def symbol(point: Point, value: str, side: str = "") -> Drawn:
    return Place(MarkKind.SYMBOL, point, side), value


def border(point: Point, value: str = "heavy") -> Drawn:
    return Place(MarkKind.BORDER, point), value


def cage_side(point: Point, side: str) -> Drawn:
    return Place(MarkKind.CAGE, point, side), "dashed"


def line(point: Point, value: str = "thin", slant: str = "") -> Drawn:
    return Place(MarkKind.LINE, point, slant), value
