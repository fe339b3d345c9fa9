"""One drawing's marks, sorted by place, with what has been worked out from them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from puzzles.grid import SIDES, Border, Cell, Point, between, centre
from puzzles.marks import INWARDS, NOTHING, WEAK, Mark, MarkKind, Marks, Place, Ruling
from puzzles.sight.spot import Spot, colour_of, in_print

FEWEST_BY_HAND = 4
FEWEST_COLOURS = 3
OTHER_COLOUR = 20
"""The distance of red, green and blue from which two fills differ."""
STRAY_SHARE = 0.1
"""The share of the changes of colour that may lie off the heavy borders, where those part the regions."""
GUIDE_SHARE = 0.85
CORNERED_SHARE = 0.8
MOST_NAMED = 5

_RULINGS = {Ruling.DOTS: "grid of dots", Ruling.BOXES: "grid of boxes", Ruling.NONE: "block"}
_Rest = ParamSpec("_Rest")
_Result = TypeVar("_Result")


def noted(work: Callable[Concatenate[Sight, _Rest], _Result]) -> Callable[Concatenate[Sight, _Rest], _Result]:
    """Keeps a function of a sight and of hashable arguments: repair and inference read the same marks many times."""

    @wraps(work)
    def recall(sight: Sight, /, *args: _Rest.args, **kwargs: _Rest.kwargs) -> _Result:
        return sight.recall((work, args, tuple(kwargs.items())), lambda: work(sight, *args, **kwargs))

    return recall


def symbol_name(value: str) -> str:
    """As "black circle" for "circle-black"."""
    shape, _, look = value.partition("-")
    names = {"less": "inequality sign", "ship": "ship's end", "arrows": "arrow", "equals": "equals sign"}
    return f"{look} {shape}" if look.islower() else names.get(shape, shape if shape.isalpha() else "unknown mark")


def article(name: str) -> str:
    return f"an {name}" if name[0] in "aeiou8" or name.startswith(("11x", "18x")) else f"a {name}"


class Sight:
    def __init__(self, marks: Marks) -> None:
        self.marks, self.grid, self.legend = marks, marks.grid, marks.legend
        self._notes: dict[Hashable, Any] = {}
        by_point: dict[Point, dict[Place, Mark]] = {}
        for place, mark in marks.table.items():
            by_point.setdefault(place.point, {})[place] = mark
        self.spots = {point: Spot(point, by_point[point]) for point in sorted(by_point)}
        """Those with a mark, in reading order."""

    def recall(self, key: Hashable, work: Callable[[], _Result]) -> _Result:
        if key not in self._notes:
            self._notes[key] = work()
        return cast(_Result, self._notes[key])

    def at(self, point: Point) -> Spot:
        return self.spots.get(point) or Spot(point, {})

    @cached_property
    def cells(self) -> dict[Cell, Spot]:
        return {cell: self.at(centre(cell)) for cell in self.grid.cells}

    @cached_property
    def edges(self) -> dict[Border, Spot]:
        """Those between two cells that have a symbol or a text."""
        spots = ((border, self.spots.get(between(*border))) for border in self.grid.borders)
        return {border: spot for border, spot in spots if spot and (spot.symbol or spot.text)}

    @cached_property
    def texts(self) -> list[str]:
        """The likeliest of each cell that has one."""
        return [spot.says for spot in self.cells.values() if spot.says]

    @cached_property
    def has_strong_texts(self) -> bool:
        """Whether most of them are printed like clues."""
        strong = (spot.text.strength >= WEAK for spot in self.cells.values() if spot.text and spot.says)
        return 2 * sum(strong) > len(self.texts)

    @cached_property
    def cornered(self) -> bool:
        """Whether nearly all of them are single texts in the top left corner, as those of rooms and cages are."""
        parts = ([place.part for place in spot.marks if place.kind is MarkKind.TEXT] for spot in self.cells.values())
        return sum(each == ["NW"] for each in parts) > CORNERED_SHARE * max(len(self.texts), 1)

    def is_inside(self, point: Point) -> bool:
        """Whether a point is within the frame, or on it."""
        return 0 <= point[0] <= 2 * self.grid.rows and 0 <= point[1] <= 2 * self.grid.cols

    def is_cell(self, point: Point) -> bool:
        return self.is_inside(point) and point[0] % 2 == point[1] % 2 == 1

    def places(self, kind: MarkKind) -> Iterator[Place]:
        return (place for place in self.marks.table if place.kind is kind)

    def slot_of(self, point: Point) -> tuple[str, int, int] | None:
        """The side, line and depth of a slot beside a row or column."""
        y, x = point
        depths = (-y, y - 2 * self.grid.rows, -x, x - 2 * self.grid.cols)
        beyond = [(side, depth) for side, depth in zip(SIDES, depths, strict=True) if depth > 0]
        if len(beyond) != 1 or not y % 2 == x % 2 == 1:
            return None
        side, depth = beyond[0]
        return side, (x if side in SIDES[:2] else y) // 2, depth // 2

    @cached_property
    def stacks(self) -> dict[tuple[str, int], dict[int, Spot]]:
        """By side, line and depth, from the grid outwards: the slots with a text that is no marker's letter."""
        slots = [(slot, spot) for point, spot in self.spots.items() if spot.text and (slot := self.slot_of(point))]
        stacks: dict[tuple[str, int], dict[int, Spot]] = {}
        for (side, line, depth), spot in sorted(slots, key=lambda item: item[0]):
            if spot.shows(f"arrow-{INWARDS[side]}") < 0.5:
                stacks.setdefault((side, line), {})[depth] = spot
        return stacks

    @cached_property
    def filled_by_hand(self) -> bool:
        """Whether someone has been solving the puzzle, so that stray ink is to be expected."""
        written = {place.point for place, mark in self.marks.table.items() if mark.by_hand > 0.5}
        return len(written) >= FEWEST_BY_HAND

    @cached_property
    def lettered(self) -> bool:
        """Whether the texts in its cells are rather letters than numbers."""
        texts = [text for text in self.texts if text not in ("O", "0", "I", "1")]
        return sum(map(str.isalpha, texts)) > sum(map(str.isdigit, texts))

    def _borders(self, value: str, least_strength: float) -> dict[Border, float]:
        marks = (
            (border, self.marks.table.get(Place(MarkKind.BORDER, between(*border)))) for border in self.grid.borders
        )
        printed = ((border, in_print(mark)) for border, mark in marks if mark and mark.strength >= least_strength)
        return {border: mark.chance(value) for border, mark in printed if mark}

    @cached_property
    def heavy(self) -> dict[Border, float]:
        """For each border, the chance that it is of the heavier kind, however slightly."""
        return dict.fromkeys(self.grid.borders, 0.0) | self._borders("heavy", 0.0)

    @cached_property
    def strongly_heavy(self) -> dict[Border, float]:
        """The same, for the borders that no fault of print or camera would make so."""
        return self._borders("heavy", WEAK)

    @cached_property
    def plainly_heavy(self) -> list[Border]:
        return [border for border, chance in self.strongly_heavy.items() if chance > 0.5]

    @cached_property
    def has_guide_lines(self) -> bool:
        """Whether the heavy borders only make lines across the whole grid: to help in counting, or by rounding."""
        heavy = [border for border, chance in self.heavy.items() if chance > 0.5]
        lines = {(a[0] == b[0], a[1] if a[0] == b[0] else a[0]) for a, b in heavy}
        return len(heavy) >= GUIDE_SHARE * sum(self.grid.rows if upright else self.grid.cols for upright, _ in lines)

    @cached_property
    def colour_steps(self) -> dict[Border, float]:
        """Where the fills go by region, in several colours: for each border, whether the colour changes there."""
        colours = {cell: colour_of(spot.fill.value if spot.fill else NOTHING) for cell, spot in self.cells.items()}
        if len(set(colours.values()) - {None}) < FEWEST_COLOURS or 2 * [*colours.values()].count(None) > len(colours):
            return {}
        white = (255, 255, 255)
        return {
            (a, b): float(math.dist(colours[a] or white, colours[b] or white) > OTHER_COLOUR)
            for a, b in self.grid.borders
        }

    @cached_property
    def partings(self) -> dict[Border, float]:
        """For each border, the chance that it parts two regions: by its weight, or else by colour."""
        changes = [border for border, step in self.colour_steps.items() if step]
        bare = sum(self.heavy[border] < 0.5 for border in changes)
        return self.colour_steps if bare > STRAY_SHARE * len(changes) else self.heavy

    @cached_property
    def description(self) -> str:
        """As "a 9x9 grid with heavy borders and 28 numbers"."""
        inside = (spot for point, spot in self.spots.items() if self.is_inside(point))
        counts = Counter(name for spot in inside if (name := _name(spot)))
        parts = ["heavy borders"] if self.plainly_heavy else []
        for name, count in counts.most_common(MOST_NAMED):
            parts.append(f"{count} {name}{'' if count == 1 else 'es' if name.endswith('s') else 's'}")
        listed = " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:]))) or "nothing in it"
        return article(f"{self.grid.rows}x{self.grid.cols} {_RULINGS.get(self.marks.ruling, 'grid')} with {listed}")


def _name(spot: Spot) -> str | None:
    """That of its main mark."""
    if set(spot.says) & set("←↑→↓"):
        return "arrow clue"
    if spot.symbol and spot.figure[:1].isalpha() and spot.symbol.strength >= WEAK:
        return symbol_name(spot.figure)
    if text := spot.says.replace(" ", ""):
        return "number" if text.isdigit() else "letter" if text.isalpha() else "label"
    return None if spot.shade == "white" else f"{spot.shade} cell"
