"""A puzzle and its solution as immutable values. The fields are the keys of the JSON format."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.genre import Genre
from puzzles.grid import SIDES, Border, Cell, Grid, cells_at

Address = tuple[Any, ...]
"""A path into a puzzle: `("cells", 2, 3)`, `("top", 4)`, `("cages", 0)`, `("stars",)`, `("border", cell, cell)`."""

Matrix = tuple[tuple[str, ...], ...]

Solution = Matrix
"""One string for each cell. The genre's `SolutionKind` says what the strings mean."""

OutsideClue = int | str | tuple[int | str, ...] | None

HOLE = "#"


class Dot(NamedTuple):
    """A circle, placed in half cells: the centre of cell (r, c) is (2r + 1, 2c + 1)."""

    y: int
    x: int
    letter: str = ""

    @property
    def cells(self) -> list[Cell]:
        """The one, two or four cells that it touches."""
        return cells_at((self.y, self.x))


class Cage(NamedTuple):
    cells: tuple[Cell, ...]
    value: int | None
    op: str | None

    @property
    def label(self) -> str:
        """Its clue as text: "12+", "12", "+" or ""."""
        return f"{'' if self.value is None else self.value}{self.op or ''}"


class Equation(NamedTuple):
    """One line of an Arithmetic Square."""

    ops: tuple[str, ...]
    rel: str
    value: int


class PointNumber(NamedTuple):
    """A number where grid lines meet. The top left corner of cell (r, c) is the point (r, c)."""

    row: int
    col: int
    value: int | str


class EdgeClue(NamedTuple):
    """A dot ("W", "G" or "B") or a sign ("=" or "x") between two cells, the upper or left one first."""

    first: Cell
    second: Cell
    value: str


class Marker(NamedTuple):
    """A designated row or column, or a dotted cell when both are set."""

    row: int | None = None
    col: int | None = None

    @property
    def name(self) -> str:
        """As it is typed, from 1: "r3", "c2" or "r3c2"."""
        return "".join(f"{axis}{index + 1}" for axis, index in zip("rc", self, strict=True) if index is not None)


@dataclass(frozen=True)
class Puzzle:
    """The clues of one puzzle. `cells` and the four sides always have their full size; other layers may be empty."""

    genre: str
    rows: int
    cols: int
    cells: Matrix = ()
    regions: tuple[tuple[int, ...], ...] = ()
    walls: tuple[Border, ...] = ()
    top: tuple[OutsideClue, ...] = ()
    bottom: tuple[OutsideClue, ...] = ()
    left: tuple[OutsideClue, ...] = ()
    right: tuple[OutsideClue, ...] = ()
    dots: tuple[Dot, ...] = ()
    less: tuple[tuple[Cell, Cell], ...] = ()
    cages: tuple[Cage, ...] = ()
    stars: int | None = None
    fleet: tuple[int, ...] = ()
    shapes: tuple[tuple[str, ...], ...] = ()
    shape_letters: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    starts: tuple[Cell, ...] = ()
    all_given: bool = False
    across: tuple[Equation, ...] = ()
    down: tuple[Equation, ...] = ()
    letters: str = ""
    numbers: tuple[int, ...] = ()
    sums: tuple[tuple[str, int], ...] = ()
    terms: tuple[str, ...] = ()
    total: int | None = None
    key: str | None = None
    markers: tuple[Marker, ...] = ()
    variants: tuple[str, ...] = ()
    strict: bool | None = None
    """Whether the genre's `stricter` rule holds. None where nothing says."""
    entries: Matrix = ()
    """A solver's own work so far, with "" for a cell that is untouched."""
    points: tuple[PointNumber, ...] = ()
    edge_dots: tuple[EdgeClue, ...] = ()
    edge_signs: tuple[EdgeClue, ...] = ()
    thermometers: tuple[tuple[Cell, ...], ...] = ()
    odd: tuple[Cell, ...] = ()
    even: tuple[Cell, ...] = ()
    dominoes: tuple[tuple[int, int], ...] = ()
    stitches: int | None = None
    catalogue: Catalogue = field(default=CATALOGUE, compare=False, repr=False, kw_only=True)
    """Where its genre is found. This is no key of the format."""

    def __post_init__(self) -> None:
        if not self.cells:
            object.__setattr__(self, "cells", (("",) * self.cols,) * self.rows)
        for side in SIDES:
            if not getattr(self, side):
                object.__setattr__(self, side, (None,) * (self.rows if side in ("left", "right") else self.cols))

    @property
    def definition(self) -> Genre:
        """Its genre, with its variants applied."""
        return self.catalogue.definition(self.genre, self.variants)

    def has(self, key: str) -> bool:
        """Whether anything is given under a key of the JSON format."""
        value = getattr(self, key)
        if key in ("cells", "entries"):
            return any(map(any, value))
        if key in SIDES:
            return any(clue is not None for clue in value)
        return bool(value) or (value is not None and getattr(Puzzle, key, 0) is None and value != "")

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.rows, self.cols)

    @cached_property
    def clues(self) -> dict[Cell, str]:
        """The cells that are not empty, holes included."""
        return {(r, c): text for r, row in enumerate(self.cells) for c, text in enumerate(row) if text}

    @cached_property
    def outside(self) -> dict[tuple[str, int], int | str | tuple[int | str, ...]]:
        """The outside clues that are given, by side and line."""
        return {(side, i): clue for side in SIDES for i, clue in enumerate(getattr(self, side)) if clue is not None}

    @cached_property
    def region_cells(self) -> list[list[Cell]]:
        """The cells of each outlined region."""
        groups: dict[int, list[Cell]] = {}
        for r, row in enumerate(self.regions):
            for c, region in enumerate(row):
                groups.setdefault(region, []).append((r, c))
        return list(groups.values())


KEY_NAMES = tuple(key.name for key in fields(Puzzle) if not key.kw_only)
"""The keys of the JSON format."""
