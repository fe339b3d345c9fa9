"""Thermometers, each a list of cells from its bulb."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from statistics import median_high
from typing import Any, ClassVar

from puzzles import expect, marks
from puzzles.addresses import cell_name, fault
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import CELL, Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.grid import Cell, between, cells_at, centre
from puzzles.marks import NOTHING, Drawn, MarkKind, Place
from puzzles.puzzle import Puzzle
from puzzles.sight.chances import or_else
from puzzles.sight.parser import CURE, Parser
from puzzles.sight.sight import Sight
from puzzles.sight.spot import CIRCLES

BULB_SHARE = 0.7
"""A circle with less than this share of the usual bulb's width is the round end of a line."""


def _typed(item: Token) -> list[list[int]]:
    what = "a thermometer's cells from its bulb, as in r1c1-r1c2-r2c2"
    return [part.stripped().cells(CELL, what)[0] for part in item.find("[^-–>]+")]


class Thermometers(Layer):
    """Outlined tubes along rows and columns. No two share a cell."""

    readers: ClassVar = {"thermometers": values.each(values.cells)}
    items: ClassVar = {"thermometers": "thermometer"}
    forms: ClassVar = {"thermometers": Form("Thermometers", hint="each from its bulb: r1c1-r1c2-r2c2", long=True)}
    bulb, stem = "circle-white", "tube"
    has_discs = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("thermometers", typed.items("thermometers", "->"), _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("thermometers", ("-".join(map(lines.cell, cells)) for cells in puzzle.thermometers))

    def validate(self, puzzle: Puzzle) -> None:
        expect.at_most(puzzle.thermometers, len(puzzle.grid.cells), ("thermometers",), "thermometers")
        for i, cells in enumerate(puzzle.thermometers):
            at = ("thermometers", i)
            if not cells or len(set(cells)) < len(cells):
                raise fault(at, "has a cell twice" if cells else "has no cells")
            expect.inside(puzzle, cells, at)
            for first, second in pairwise(cells):
                if not self.may_join(first, second):
                    raise fault(at, f"{cell_name(second)} does not follow {cell_name(first)}")
        self.check_overlap(puzzle)

    def may_join(self, first: Cell, second: Cell) -> bool:
        return abs(first[0] - second[0]) + abs(first[1] - second[1]) == 1

    def check_overlap(self, puzzle: Puzzle) -> None:
        taken: set[Cell] = set()
        for i, cells in enumerate(puzzle.thermometers):
            if shared := taken.intersection(cells):
                raise fault(("thermometers", i), f"{cell_name(min(shared))} is already in another one")
            taken.update(cells)

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"thermometers": tuple(sorted(puzzle.thermometers))}

    def describe(self, key: str, item: Any) -> str | None:
        return f"the thermometer from {cell_name(item[0])}" if item else None

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        for cells in filter(None, puzzle.thermometers):
            yield marks.symbol(centre(cells[0]), self.bulb)
            for first, second in pairwise(cells):
                slope = (first[0] - second[0]) * (first[1] - second[1])
                yield marks.line(between(first, second), self.stem, "\\" if slope > 0 else "/" if slope else "")

    def claims(self, parser: Parser) -> Iterable[Place]:
        """The bulbs, and what stands where a stem crosses a line of the grid."""
        sight = parser.sight
        bulbs = (Place(MarkKind.SYMBOL, spot.point) for spot in sight.cells.values() if spot.figure in CIRCLES)
        stems = (place.point for place, mark in sight.marks.of(MarkKind.LINE) if mark.value)
        return *bulbs, *(Place(MarkKind.BORDER, point) for point in stems)

    def read(self, parser: Parser) -> dict[str, Any]:
        """Each is traced from its bulb to every end."""
        sight = parser.sight
        sizes = {cell: spot.size or 1 for cell, spot in sight.cells.items() if spot.figure in CIRCLES}
        bulbs = [cell for cell, size in sizes.items() if size >= BULB_SHARE * median_high(sizes.values())]
        joins: dict[Cell, list[Cell]] = {cell: [] for cell in sight.grid.cells}
        for place, mark in sight.marks.of(MarkKind.LINE):
            cells, printed = cells_at(place.point), (1 - mark.chance(NOTHING)) * (1 - mark.by_hand)
            a, b = (cells[1], cells[2]) if len(cells) == 4 and place.part == "/" else (cells[0], cells[-1])
            if (
                a != b
                and a in joins
                and b in joins
                and self.may_join(a, b)
                and parser.choose(("thermometers",), or_else({True: printed}, False), key=place)
            ):
                joins[a].append(b)
                joins[b].append(a)
        found: list[tuple[Cell, ...]] = []
        paths: list[tuple[Cell, ...]] = [(bulb,) for bulb in bulbs]
        while paths and len(found) <= len(joins):
            path = paths.pop()
            onward = [cell for cell in joins[path[-1]] if cell not in path[-2:]]
            if any(cell in path or cell in bulbs for cell in onward):
                parser.problems.append(
                    f"the thermometer from {cell_name(path[0])} cannot be followed to its end. {CURE}"
                )
                break
            found += [] if onward else [path]
            paths += [(*path, cell) for cell in onward]
        if not bulbs or all(len(path) == 1 for path in found):
            raise parser.lacks("thermometers")
        return {"thermometers": tuple(sorted(found))}

    def may_be_in(self, sight: Sight) -> bool:
        return any(mark.value and not sight.is_cell(place.point) for place, mark in sight.marks.of(MarkKind.LINE))


class ThermoLines(Thermometers):
    """Thick grey lines, which may run diagonally. One that branches is listed once for each end."""

    bulb, stem = "circle-grey", "thick"

    def may_join(self, first: Cell, second: Cell) -> bool:
        return max(abs(first[0] - second[0]), abs(first[1] - second[1])) == 1

    def check_overlap(self, puzzle: Puzzle) -> None:
        expect.distinct(puzzle.thermometers, "thermometers")

    def read(self, parser: Parser) -> dict[str, Any]:
        fields = super().read(parser)
        if lone := [cells for cells in fields["thermometers"] if len(cells) == 1]:
            parser.problems.append(f"the bulb at {cell_name(lone[0][0])} has no line. {CURE}")
        return fields
