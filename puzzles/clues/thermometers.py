"""Thermometers, each a list of cells from its bulb."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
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
from puzzles.grid import Cell, between, centre
from puzzles.marks import Drawn
from puzzles.puzzle import Puzzle


def _typed(item: Token) -> list[list[int]]:
    what = "a thermometer's cells from its bulb, as in r1c1-r1c2-r2c2"
    return [part.stripped().cells(CELL, what)[0] for part in item.find("[^-–>]+")]


class Thermometers(Layer):
    """Outlined tubes along rows and columns. No two share a cell."""

    readers: ClassVar = {"thermometers": values.each(values.cells)}
    items: ClassVar = {"thermometers": "thermometer"}
    forms: ClassVar = {"thermometers": Form("Thermometers", hint="each from its bulb: r1c1-r1c2-r2c2", long=True)}
    bulb, stem = "circle-white", "tube"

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


class ThermoLines(Thermometers):
    """Thick grey lines, which may run diagonally. One that branches is listed once for each end."""

    bulb, stem = "circle-grey", "thick"

    def may_join(self, first: Cell, second: Cell) -> bool:
        return max(abs(first[0] - second[0]), abs(first[1] - second[1])) == 1

    def check_overlap(self, puzzle: Puzzle) -> None:
        expect.distinct(puzzle.thermometers, "thermometers")
