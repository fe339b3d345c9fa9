"""One number, letter or other symbol in each cell."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic

from puzzles.grid import Cell
from puzzles.puzzle import HOLE, Solution
from solvers.facts import Fact, as_fact
from solvers.formula import FALSE, TRUE, Lit, Truth
from solvers.model import Model, Stroke
from solvers.rules.layout import rows_and_columns
from solvers.rules.shading import SHADED, Names, Shading
from solvers.values import T, Value


class Symbols(Generic[T]):
    """`filled[cell]` is a value, drawn as its text. A cell that has none is drawn as `absent`."""

    def __init__(self, model: Model, lits: dict[Cell, dict[T, Lit]], absent: str = HOLE) -> None:
        self.model, self.grid = model, model.grid
        self.lits = lits
        self._absent = absent
        self._values: dict[Cell, Value[T]] = {}

    def __getitem__(self, cell: Cell) -> Value[T]:
        if cell not in self._values:
            self._values[cell] = Value(self.lits.get(cell, {}))
        return self._values[cell]

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.lits

    @property
    def cells(self) -> list[Cell]:
        return list(self.lits)

    def of(self, cells: Iterable[Cell]) -> list[Value[T]]:
        """The values of those of some cells that have one."""
        return [self[cell] for cell in cells if cell in self.lits]

    def cells_with(self, symbol: T, names: Names = SHADED) -> Shading:
        """The set of the cells that hold a symbol."""
        return Shading(self.model, {cell: lits[symbol] for cell, lits in self.lits.items() if symbol in lits}, names)

    def lit(self, cell: Cell, symbol: T) -> Lit:
        return self.lits[cell].get(symbol, FALSE) if cell in self.lits else FALSE

    def places(self, cells: Iterable[Cell]) -> dict[T, list[Lit]]:
        """For each symbol, its literals in some cells."""
        places: dict[T, list[Lit]] = defaultdict(list)
        for cell in cells:
            for symbol, lit in self.lits.get(cell, {}).items():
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

    def signature(self, truth: Truth) -> list[Lit]:
        return [lit for options in self.lits.values() for lit in options.values() if lit in truth]

    def strokes(self, solution: Solution) -> Iterator[Stroke]:
        for r, c in self.model.cells:
            lits = [lit for symbol, lit in self.lits.get((r, c), {}).items() if str(symbol) == solution[r][c]]
            yield Stroke({(r, c): solution[r][c]}, lits)


Numbers = Symbols[int]
Letters = Symbols[str]


def symbols(model: Model, options: Mapping[Cell, Iterable[T]], absent: str = HOLE) -> Symbols[T]:
    """Each cell holds exactly one of its options."""
    lits = {}
    for cell, domain in options.items():
        values = list(domain)
        if len(values) == 1:
            lits[cell] = {values[0]: TRUE}
            continue
        chosen = model.many(len(values))
        model.exactly(chosen, 1)
        lits[cell] = dict(zip(values, chosen, strict=True))
    return Symbols(model, lits, absent)


def symbols_where(model: Model, facts: Mapping[Cell, Mapping[T, Fact | bool]], absent: str = HOLE) -> Symbols[T]:
    """Each cell holds the symbol whose fact holds, and exactly one does. Any solution can be drawn this way."""
    lits = {}
    for cell, own in facts.items():
        options = [
            fact.lit or fact.literal(model) if isinstance(fact, Fact) else as_fact(fact).lit for fact in own.values()
        ]
        model.exactly(options, 1)
        lits[cell] = dict(zip(own, options, strict=True))
    return Symbols(model, lits, absent)


def givens(filled: Symbols[Any]) -> None:
    """The symbols that are printed in cells stay. A "?" may be any."""
    for cell, text in filled.model.clues():
        if text != "?":
            filled.model.add(*[lit for symbol, lit in filled.lits.get(cell, {}).items() if str(symbol) == text])


def all_different(filled: Symbols[Any], cells: Iterable[Cell], but: Iterable[Any] = ()) -> None:
    """No symbol repeats in some cells, but for those named, such as a blank."""
    cells, free = [cell for cell in cells if cell in filled], set(but)
    places = filled.places(cells)
    if len(places) < len(cells) and not free:  # Counting is quick here, and very slow by clauses.
        filled.model.add()
    for symbol, lits in places.items():
        if symbol not in free:
            filled.model.at_most(lits, 1)


def each_once(filled: Symbols[T], cells: Iterable[Cell], wanted: Iterable[T]) -> None:
    """Each of the wanted symbols is in exactly one of the cells."""
    places = filled.places(cells)
    for symbol in wanted:
        filled.model.exactly(places.get(symbol, ()), 1)


def latin_square(model: Model, boxes: Sequence[list[Cell]] = ()) -> Numbers:
    """Each number from 1 to the side is once in every row, column and box, and the givens stay."""
    side = model.grid.rows
    values = range(1, side + 1)
    houses = [*rows_and_columns(model.grid), *boxes]
    known = {cell: int(text) for cell, text in model.certain.items()}
    missing = [set(values).difference(map(known.get, house)) for house in houses]
    domains = {cell: set(values) for cell in model.cells if cell not in known}
    for house, wanted in zip(houses, missing, strict=True):
        for cell in house:
            if cell in domains:
                domains[cell] &= wanted
    numbers = symbols(model, {cell: sorted(domain) for cell, domain in domains.items()})
    for i, (house, wanted) in enumerate(zip(houses, missing, strict=True)):
        empty = [cell for cell in house if cell in domains]
        if len(empty) != len(wanted) or len(house) != side:
            model.add()
        with model.rule(f"each {('row', 'column', 'box')[min(i // side, 2)]} has each number once"):
            each_once(numbers, empty, wanted)
    numbers.lits.update({cell: {value: TRUE} for cell, value in known.items()})
    if not known:
        givens(numbers)
    return numbers
