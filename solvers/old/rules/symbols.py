"""One number or letter in each cell."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from puzzles.grid import Cell, Grid
from puzzles.puzzle import HOLE, Puzzle, Solution
from solvers.old.model import FALSE, TRUE, Lit, Model, Truth
from solvers.old.rules.layout import cell_clues, rows_and_columns

Symbol = TypeVar("Symbol", int, str)


class Symbols(Generic[Symbol]):
    """For each cell, a literal for each symbol that it may hold. Other cells are drawn as `absent`."""

    def __init__(self, model: Model, grid: Grid, lits: dict[Cell, dict[Symbol, Lit]], absent: str = HOLE) -> None:
        self.model = model
        self.grid = grid
        self.lits: dict[Cell, dict[Symbol, Lit]] = lits
        self._absent = absent

    def __getitem__(self, cell: Cell) -> dict[Symbol, Lit]:
        return self.lits[cell]

    def holds(self, cell: Cell, symbol: Symbol) -> Lit:
        return self.lits[cell].get(symbol, FALSE) if cell in self.lits else FALSE

    def places(self, cells: Iterable[Cell]) -> dict[Symbol, list[Lit]]:
        """For each symbol, its literals in some cells."""
        places: dict[Symbol, list[Lit]] = defaultdict(list)
        for cell in cells:
            for symbol, lit in self.lits[cell].items():
                places[symbol].append(lit)
        return dict(places)

    def draw(self, truth: Truth) -> Solution:
        rows = [[self._absent] * self.grid.cols for _ in range(self.grid.rows)]
        for (r, c), options in self.lits.items():
            for symbol, lit in options.items():
                if lit in truth:
                    rows[r][c] = str(symbol)
                    break
        return tuple(map(tuple, rows))

    def marks(self, truth: Truth) -> list[Lit]:
        return [lit for options in self.lits.values() for lit in options.values() if lit in truth]


Numbers = Symbols[int]
Letters = Symbols[str]


def symbols(model: Model, grid: Grid, domains: Mapping[Cell, Sequence[Symbol]], absent: str = HOLE) -> Symbols[Symbol]:
    """Each cell holds exactly one symbol of its domain."""
    lits = {}
    for cell, domain in domains.items():
        options = model.many(len(domain))
        model.exactly(options, 1)
        lits[cell] = dict(zip(domain, options, strict=True))
    return Symbols(model, grid, lits, absent)


def givens(filled: Symbols[Symbol], puzzle: Puzzle, kind: type[Symbol]) -> None:
    """The symbols that are printed in cells stay."""
    for cell, text in cell_clues(puzzle):
        with filled.model.clue("cells", *cell):
            filled.model.add(filled.holds(cell, kind(text)))


def all_different(filled: Symbols[Symbol], cells: Sequence[Cell]) -> None:
    places = filled.places(cells)
    if len(places) < len(cells):  # Counting is quick here, and very slow by clauses.
        filled.model.add()
    for lits in places.values():
        filled.model.at_most(lits, 1)


def each_once(filled: Symbols[Symbol], cells: Iterable[Cell], wanted: Iterable[Symbol]) -> None:
    places = filled.places(cells)
    for symbol in wanted:
        filled.model.exactly(places.get(symbol, ()), 1)


def latin_square(model: Model, puzzle: Puzzle, boxes: Sequence[list[Cell]] = ()) -> Numbers:
    """Each number from 1 to the side is once in every row, column and box, and the givens stay."""
    values = range(1, puzzle.rows + 1)
    houses = [*rows_and_columns(puzzle.grid), *boxes]
    known = {} if model.selective else {cell: int(text) for cell, text in cell_clues(puzzle)}
    missing = [set(values).difference(map(known.get, house)) for house in houses]
    domains = {cell: set(values) for cell in puzzle.grid.cells if cell not in known}
    for house, wanted in zip(houses, missing, strict=True):
        for cell in house:
            if cell in domains:
                domains[cell] &= wanted
    numbers = symbols(model, puzzle.grid, {cell: sorted(domain) for cell, domain in domains.items()})
    for house, wanted in zip(houses, missing, strict=True):
        empty = [cell for cell in house if cell in domains]
        if len(empty) != len(wanted) or len(house) != len(values):
            model.add()
        each_once(numbers, empty, wanted)
    numbers.lits.update({cell: {value: TRUE} for cell, value in known.items()})
    if model.selective:
        givens(numbers, puzzle, int)
    return numbers
