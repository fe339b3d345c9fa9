"""What is drawn in and around a square grid, with no genre in mind.

A place is a point in half cells: (odd, odd) is a cell, (even, even) a corner, and the others are edges. The slots
beside the grid are the cells that lie outside it: (-1, 1) is above the first cell, and (-3, 1) above that.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

from puzzles.grid import Grid, Point


class MarkKind(StrEnum):
    """A place can hold one mark of each kind."""

    FILL = auto()
    """A cell's ground: one of FILLS, or a colour as "#rrggbb". With the part "symbol", the colour of its disc."""
    TEXT = auto()
    """Glyphs: "7", "12+", "A", "?". Several numbers in one cell have spaces between them: "1 3". An arrow beside a
    number may be a glyph, "2→", or a symbol of its own."""
    SYMBOL = auto()
    """One of SYMBOLS."""
    BORDER = auto()
    """On an edge, "heavy" or "absent". The grid's ordinary line is no mark."""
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

WEAK = 0.5
MOST_GUESSES = 24

WAYS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
CORNERS = ("NW", "NE", "SW", "SE")

FILLS = ("black", "grey", "absent")
LINES = ("thin", "double", "thick", "tube")
"""A loop's line, two bridges, the grey line of a Thermo Sudoku, and the outlined stem of a thermometer."""
SYMBOLS = (
    *(f"{shape}-{shade}" for shape in ("circle", "square") for shade in ("white", "grey", "black")),
    *("square-rounded", "diamond"),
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
    strength: float = 1.0
    """From 0 to 1: how dark a fill is, or how much any other mark is printed like a clue. One below WEAK may be a
    smudge, show-through or uneven ink. It can be read where a genre expects it, and counts against no genre."""

    @property
    def value(self) -> str:
        return self.guesses[0].value

    def chance(self, *values: str) -> float:
        return sum(guess.chance for guess in self.guesses if guess.value in values)


def certain(value: str, by_hand: bool = False) -> Mark:
    return Mark((Guess(value, 1.0),), float(by_hand))


def mark_of(chances: Mapping[str, float], by_hand: float = 0.0, size: float | None = None, strength: float = 1) -> Mark:
    """What the chances leave of 1 goes to NOTHING."""
    whole = {**chances, NOTHING: max(1 - sum(chance for value, chance in chances.items() if value), 0.0)}
    return Mark(_ranked(whole), by_hand, size, strength)


def joined(marks: Sequence[Mark], space: str = "") -> Mark:
    """Several texts as one, in the order given. Beside print, what was written by hand reads as nothing."""
    if len(marks) == 1:
        return marks[0]
    by_hand = min(mark.by_hand for mark in marks) if all(mark.by_hand > 0.5 for mark in marks) else 0.0
    guesses: tuple[Guess, ...] = (Guess(NOTHING, 1.0),)
    for mark in marks:
        absent = 0.0 if by_hand else mark.by_hand
        own = [*((value, chance * (1 - absent)) for value, chance in mark.guesses), (NOTHING, absent)]
        chances: dict[str, float] = {}
        for start in guesses:
            for end, chance in own:
                value = (start.value + space + end).strip()
                chances[value] = chances.get(value, 0.0) + start.chance * chance
        guesses = _ranked(chances)[:MOST_GUESSES]
    shown = [mark for mark in marks if mark.value] or marks
    size = max((mark.size for mark in shown if mark.size), default=None)
    return Mark(guesses, by_hand, size, max(mark.strength for mark in shown))


def _ranked(chances: Mapping[str, float]) -> tuple[Guess, ...]:
    ranked = sorted((Guess(*item) for item in chances.items() if item[1] > 0), key=lambda guess: -guess.chance)
    return tuple(ranked) or (Guess(NOTHING, 0.0),)


_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Listing(Generic[_Item]):
    """One reading of a list beside a grid."""

    items: tuple[_Item, ...]
    chance: float = 1.0
    cut_off: bool = False
    """Whether it may go on beyond the edge of the picture."""
    whole: bool = True
    """Whether every mark among its items was made out."""
    foreign: bool = False
    """Whether it holds an item that is not of its kind, such as a bent ship."""


class ListLine(NamedTuple):
    """A line of a list."""

    text: Mark
    stray: float = 0.0
    """The chance that it is no part of the list, but an ornament or a heading."""


class BankShape(NamedTuple):
    rows: tuple[str, ...]
    """Of "#" and "."."""
    letter: Mark | None = None


@dataclass(frozen=True)
class Legend:
    """What belongs to a grid but stands at no place of it.

    The fields say what is drawn. Parsers use the properties, which give the alternatives too, the likeliest first;
    vision looks for each when it is first asked for.
    """

    lines: tuple[str, ...] = ()
    """Short texts: a range, a number of stars, the words of a list."""
    ships: tuple[int, ...] = ()
    shapes: tuple[tuple[str, ...], ...] = ()
    """Each as rows of "#" and ".", where any other character is a cell that shows it."""

    @property
    def tags(self) -> Sequence[Mark]:
        """Short texts that stand alone."""
        return [certain(line.replace(" ", "")) for line in self.lines]

    @property
    def notes(self) -> Sequence[str]:
        """Remarks in words."""
        return self.lines

    @property
    def underneath(self) -> Sequence[Mark]:
        """The terms of a row of numbers under the grid."""
        rows = (line.replace(",", " ").split() for line in self.lines)
        return [certain(term) for term in next((row for row in rows if "".join(row).isdigit()), ())]

    @property
    def lists(self) -> Sequence[Listing[ListLine]]:
        return [Listing(tuple(map(ListLine, self.tags)))] if self.lines else []

    @property
    def dominoes(self) -> Sequence[Listing[tuple[Mark, Mark]]]:
        pairs = (line.split("-") for line in self.lines if line.count("-") == 1)
        return [Listing(tuple((certain(first), certain(second)) for first, second in pairs))]

    @property
    def fleets(self) -> Sequence[Listing[int]]:
        return [Listing(self.ships)] if self.ships else []

    @property
    def banks(self) -> Sequence[Listing[BankShape]]:
        return [Listing(tuple(map(_bank_shape, self.shapes)))] if self.shapes else []


def _bank_shape(rows: tuple[str, ...]) -> BankShape:
    letter = "".join(rows).replace("#", "").replace(".", "")[:1]
    plain = tuple("".join("." if char == "." else "#" for char in row) for row in rows)
    return BankShape(plain, certain(letter) if letter else None)


@dataclass(frozen=True)
class Marks:
    grid: Grid
    table: Mapping[Place, Mark] = field(default_factory=dict)
    ruling: Ruling = Ruling.LINES
    legend: Legend = Legend()
    cut_off: tuple[str, ...] = ()
    """The sides at which the grid runs out of the picture."""
    inverted: bool = False
    """Whether the print is light on dark. "black" then stands for the colour of the print."""

    def value(self, place: Place) -> str:
        return self.table[place].value if place in self.table else NOTHING

    def of(self, kind: MarkKind) -> Iterator[tuple[Place, Mark]]:
        return ((place, mark) for place, mark in self.table.items() if place.kind is kind)


def slot(grid: Grid, side: str, line: int, depth: int = 0) -> Point:
    """The slot beside a row or column, counted from the grid outwards."""
    near, along = -1 - 2 * depth, 2 * line + 1
    across = {"top": near, "left": near, "bottom": 2 * grid.rows - near, "right": 2 * grid.cols - near}[side]
    return (across, along) if side in ("top", "bottom") else (along, across)


INWARDS = {"top": "S", "bottom": "N", "left": "E", "right": "W"}
"""The way that the marker of a row or column points. Its letter, if it has one, is a text in the same slot."""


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


def stroke_ends(place: Place) -> tuple[Point, Point]:
    """The two points that a border or a line joins, the upper or left one first."""
    y, x = place.point
    if place.part:
        dy, dx = 1, 1 if place.part == "\\" else -1
    else:
        dy, dx = (y % 2, x % 2) if place.kind is MarkKind.BORDER else (x % 2, y % 2)
    return (y - dy, x - dx), (y + dy, x + dx)
