"""One number, letter or other symbol in each cell."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic

from puzzles.grid import Cell
from puzzles.puzzle import HOLE, Solution
from solvers.facts import Fact, as_fact
from solvers.formula import FALSE, TRUE, Lit, Truth
from solvers.model import Model, Stroke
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
            self._values[cell] = Value(self.model, self.lits.get(cell, {}))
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
        places: dict[T, list[Lit]] = {}
        for options in filter(None, map(self.lits.get, cells)):
            for symbol, lit in options.items():
                if symbol in places:
                    places[symbol].append(lit)
                else:
                    places[symbol] = [lit]
        return places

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
    domains = list(map(tuple, options.values()))
    sizes = list(map(len, domains))
    new = iter(model.many(sum(sizes) - sizes.count(1)))
    lits = [{values[0]: TRUE} if len(values) == 1 else dict(zip(values, new)) for values in domains]  # noqa: B905
    model.between_each([own.values() for own, size in zip(lits, sizes, strict=True) if size != 1], 1, 1, apart=True)
    return Symbols(model, dict(zip(options, lits, strict=True)), absent)


def symbols_where(model: Model, facts: Mapping[Cell, Mapping[T, Fact | bool]], absent: str = HOLE) -> Symbols[T]:
    """Each cell holds the symbol whose fact holds, and exactly one does. Any solution can be drawn this way."""
    lits = {
        cell: {
            symbol: fact.lit or fact.literal(model) if isinstance(fact, Fact) else as_fact(fact).lit
            for symbol, fact in own.items()
        }
        for cell, own in facts.items()
    }
    model.between_each([own.values() for own in lits.values()], 1, 1)
    return Symbols(model, lits, absent)


def givens(filled: Symbols[Any]) -> None:
    """The symbols that are printed in cells stay. A "?" may be any."""
    for cell, text in filled.model.clues():
        if text != "?":
            filled.model.add(*[lit for symbol, lit in filled.lits.get(cell, {}).items() if str(symbol) == text])


def all_different(filled: Symbols[Any], cells: Iterable[Cell], but: Iterable[Any] = ()) -> None:
    """No symbol repeats in some cells, but for those named, such as a blank."""
    cells, free = list(filter(filled.lits.__contains__, cells)), set(but)
    places = filled.places(cells)
    if len(places) < len(cells) and not free:  # Counting is quick here, and very slow by clauses.
        filled.model.add()
    if shared := [lits for symbol, lits in places.items() if len(lits) > 1 and symbol not in free]:
        filled.model.between_each(shared, 0, 1)


def never_alike(filled: Symbols[Any], pairs: Iterable[tuple[Cell, Cell]], but: Collection[Any] = ()) -> None:
    """The two cells of each pair have different symbols, or one of those named."""
    lits = filled.lits
    options = ((lits[a], lits[b]) for a, b in pairs if a in lits and b in lits)
    filled.model.add_all(
        (-lit, -second[symbol])
        for first, second in options
        for symbol, lit in first.items()
        if symbol in second and symbol not in but
    )


def spaced_by_value(numbers: Numbers, line: Iterable[Cell]) -> None:
    """Two copies of a number in a line have at least that many cells between them."""
    options = [numbers.lits.get(cell, {}) for cell in line]
    numbers.model.add_all(
        [
            (-lit, -later[number])
            for i, own in enumerate(options, 1)
            for number, lit in own.items()
            for later in options[i : i + number]
            if number in later
        ]
    )


def all_equal(filled: Symbols[T], cells: Iterable[Cell], value: Value[T]) -> None:
    """Each of some cells holds the value, or something that is none of its options, such as a blank."""
    same = value.lits
    options = filter(None, map(filled.lits.get, cells))
    filled.model.add_all([(-lit, same[symbol]) for own in options for symbol, lit in own.items() if symbol in same])


def first_met(filled: Symbols[T], cells: Sequence[Cell], symbol: T, blank: T) -> None:
    """The first of some cells that is not blank holds the symbol, and there is such a cell."""
    places = [filled.lit(cell, symbol) for cell in cells]
    filled.model.add_all([places, *[[filled.lit(cell, blank), *places[:i]] for i, cell in enumerate(cells, 1)]])


def each_once(filled: Symbols[T], cells: Iterable[Cell], wanted: Iterable[T]) -> None:
    """Each of the wanted symbols is in exactly one of the cells."""
    places = filled.places(cells)
    filled.model.between_each([places.get(symbol, ()) for symbol in wanted], 1, 1)
