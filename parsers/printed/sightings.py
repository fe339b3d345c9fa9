"""What a print shows at one place, beside what it should show."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzles.grid import Grid, Point, cells_at
from puzzles.marks import COVERED, NOTHING, UNKNOWN, Mark, MarkKind, Marks, Place

SHOWN_SHARE = 0.6
"""A print shows an aspect if so many of the places at which either has something agree."""
SURE, CERTAIN = 0.9, 0.99
"""The chance of another value from which a place is wrong if its peers bear that out, and if it has none."""
DARK = 0.5
"""The strength from which a fill hides the borders beside it."""


class SeenEntry(NamedTuple):
    place: Place
    true: str
    shown: str
    """Both are NOTHING for a blank."""
    chance: float
    """That the true value is what is printed."""
    sureness: float
    """That the shown one is."""
    is_clue: bool = False

    @property
    def agrees(self) -> bool:
        return self.true == self.shown


Aspect = list[SeenEntry]
"""All places of one sort: the lines between cells, the entries, the numbers beside the grid."""


def sighted(place: Place, true: str, guesses: Iterable[tuple[str, float]], is_clue: bool = False) -> SeenEntry:
    """The guesses are in the terms of the true value, and may repeat. With none, the place is blank."""
    chances: dict[str, float] = {}
    for value, chance in guesses:
        chances[value] = chances.get(value, 0.0) + chance
    chances = chances or {NOTHING: 1.0}
    shown = max(chances, key=chances.__getitem__)
    sureness = 0.0 if shown in (UNKNOWN, COVERED) else chances[shown]
    return SeenEntry(place, true, shown, chances.get(true, 0.0), sureness, is_clue)


def presence(mark: Mark | None, name: str, *blank: str) -> list[tuple[str, float]]:
    """A mark's guesses, where it matters only whether it is there."""
    return [
        (NOTHING if value in (NOTHING, *blank) else value if value == COVERED else name, chance)
        for value, chance in (mark.guesses if mark else ())
    ]


def agreement(sightings: Iterable[SeenEntry]) -> float:
    """The share of the places that agree, among those at which either has something."""
    telling = [each.agrees for each in sightings if each.true or each.shown]
    return sum(telling) / len(telling) if telling else 0.0


def is_shown(aspect: Sequence[SeenEntry]) -> bool:
    return agreement(aspect) >= SHOWN_SHARE


def is_edge(point: Point) -> bool:
    return point[0] % 2 != point[1] % 2


def is_inside(point: Point, grid: Grid) -> bool:
    return 0 <= point[0] <= 2 * grid.rows and 0 <= point[1] <= 2 * grid.cols


def is_hidden(edge: Point, marks: Marks) -> bool:
    """Whether a dark cell, or one that is no part of the grid, lies beside an edge."""
    fills = (marks.table.get(Place(MarkKind.FILL, (2 * r + 1, 2 * c + 1))) for r, c in cells_at(edge))
    return any(fill and fill.value and (fill.value == "black" or fill.strength >= DARK) for fill in fills)
