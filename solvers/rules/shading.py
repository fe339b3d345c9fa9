"""A set of cells that is to be found, and the clues that count it or give a part of it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import compress, repeat

from puzzles.grid import Cell, Grid
from puzzles.puzzle import Solution
from solvers.facts import Count, Fact, as_fact
from solvers.formula import FALSE, TRUE, Lit, Truth
from solvers.model import Model, Stroke
from solvers.rules.layout import DIRECTIONS, Step, in_rows
from solvers.rules.masks import Mask, Masks

Names = tuple[str, str]
"""What the cells of a set are called in the names of rules, and what the others are."""

SHADED: Names = ("shaded cells", "unshaded cells")


class Shading:
    """A set of cells that is to be found. `shaded[cell]` is a fact, and `~shaded` is the set of the other cells.

    A hole, or a cell outside the grid, is in neither set.
    """

    def __init__(
        self,
        model: Model,
        lits: dict[Cell, Lit],
        names: Names = SHADED,
        *,
        grid: Grid | None = None,
        among: Collection[Cell] | None = None,
    ) -> None:
        self.model = model
        self.grid = grid or model.grid
        self.lits = lits
        """For the cells that may be in the set."""
        self.names = names
        self.masks = Masks(self.grid)
        self._among = among

    @classmethod
    def free(cls, model: Model, cells: Iterable[Cell], names: Names = SHADED, grid: Grid | None = None) -> Shading:
        """A new variable for each of some cells."""
        cells = list(cells)
        return cls(model, dict(zip(cells, model.many(len(cells)), strict=True)), names, grid=grid)

    def __getitem__(self, cell: Cell) -> Fact:
        return Fact(self.lits.get(cell, FALSE))

    def __invert__(self) -> Shading:
        among = self._among or (self.model.cells if self.grid is self.model.grid else self.grid.cells)
        lits = {
            cell: -lit for cell, lit in zip(among, map(self.lits.get, among, repeat(FALSE)), strict=True) if lit != TRUE
        }
        return Shading(self.model, lits, (self.names[1], self.names[0]), grid=self.grid, among=among)

    def named(self, names: Names) -> Shading:
        """The same set, with other names for it and for the rest."""
        return Shading(self.model, self.lits, names, grid=self.grid, among=self._among)

    def within(self, cells: Iterable[Cell]) -> Shading:
        """The part of the set that lies among some cells."""
        lits = {cell: self.lits[cell] for cell in cells if cell in self.lits}
        return Shading(self.model, lits, self.names, grid=self.grid, among=self._among)

    def count(self, cells: Iterable[Cell] | None = None) -> Count:
        """How many of some cells, or of all, are in the set."""
        return Count(list(self.lits.values()) if cells is None else list(filter(None, map(self.lits.get, cells))))

    @property
    def cells(self) -> Collection[Cell]:
        """Those that may be in the set."""
        return self.lits.keys()

    @property
    def name(self) -> str:
        return self.names[0]

    def lit(self, cell: Cell) -> Lit:
        return self.lits.get(cell, FALSE)

    def of(self, cells: Iterable[Cell]) -> list[Lit]:
        return list(filter(None, map(self.lits.get, cells)))

    def beside(self, cell: Cell) -> list[Lit]:
        r, c = cell
        return list(filter(None, map(self.lits.get, ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)))))

    def sides(self, cells: Collection[Cell]) -> list[list[Lit]]:
        """Four columns: the literals north, east, south and west of some cells."""
        get, cols = self.lits.get, self.grid.cols
        if 3 * len(cells) < len(self.grid.cells):
            return [[get((r + dr, c + dc), FALSE) for r, c in cells] for dr, dc in DIRECTIONS]
        lits, edge = self.by_cell(), [FALSE] * cols
        east, west = [*lits[1:], FALSE], [FALSE, *lits[:-1]]
        east[cols - 1 :: cols] = west[::cols] = [FALSE] * self.grid.rows
        columns = [edge + lits[:-cols], east, lits[cols:] + edge, west]
        if tuple(cells) == self.grid.cells:
            return columns
        picks = [r * cols + c for r, c in cells]
        return [[column[i] for i in picks] for column in columns]

    def under(self, mask: Mask) -> list[Lit]:
        lits, by_length = [], self._by_length
        while length := mask.bit_length():
            lits.append(by_length[length])
            mask ^= 1 << length - 1
        return lits[::-1]

    def by_cell(self) -> list[Lit]:
        """The literal of each cell of the grid, in reading order."""
        if tuple(self.lits) == self.grid.cells:
            return list(self.lits.values())
        return list(map(self.lits.get, self.grid.cells, repeat(FALSE)))

    @cached_property
    def possible(self) -> Mask:
        return sum(self._bits)

    def mask(self, truth: Truth) -> Mask:
        """The cells that are in the set."""
        return sum(compress(self._bits, [lit in truth for lit in self.lits.values()]))

    @cached_property
    def sure(self) -> Mask:
        """The cells that are in the set whatever the solution."""
        return self.mask({TRUE})

    @cached_property
    def _bits(self) -> list[Mask]:
        stride = self.masks.stride
        return [1 << r * stride + c for r, c in self.lits]

    @cached_property
    def _by_length(self) -> dict[int, Lit]:
        """The literals by the length of their cell's mask."""
        return dict(zip(map(int.bit_length, self._bits), self.lits.values(), strict=True))

    @cached_property
    def unbroken(self) -> dict[tuple[Cell, Step], list[Lit]]:
        """The literals that `run_from` has made so far."""
        return {}

    def draw(self, truth: Truth) -> Solution:
        return in_rows(["#" if lit in truth else "." for lit in self.by_cell()], self.grid.cols)

    def signature(self, truth: Truth) -> list[Lit]:
        return [lit if lit in truth else -lit for lit in self.lits.values()]

    def strokes(self, solution: Solution) -> Iterator[Stroke]:
        for r, c in self.model.cells:
            yield Stroke({(r, c): solution[r][c]}, [self.lit((r, c)) * (1 if solution[r][c] == "#" else -1)])


def shading(model: Model, names: Names = SHADED, *, on_clues: bool = True) -> Shading:
    """Any cell may be shaded; with `on_clues=False`, any that has no clue."""
    if on_clues:
        return Shading.free(model, model.cells, names)
    shaded = Shading.free(model, clue_free_cells(model), names)
    avoids_clues(shaded)
    return shaded


def cells_where(model: Model, facts: Mapping[Cell, Fact | bool], names: Names = SHADED) -> Shading:
    """The set of the cells whose fact holds."""
    lits = {cell: as_fact(fact).literal(model) for cell, fact in facts.items()}
    return Shading(model, {cell: lit for cell, lit in lits.items() if lit != FALSE}, names)


def clue_free_cells(model: Model) -> list[Cell]:
    """The cells without a clue, and those whose clue a search may leave out."""
    return model.cells if model.selective else [cell for cell in model.cells if cell not in model.printed]


def avoids_clues(shaded: Shading) -> None:
    """No cell with a clue is in the set."""
    model = shaded.model
    with model.rule(f"{shaded.name} hold no clue"):
        model.add_all([(-model.selector("cells", *c), -shaded.lits[c]) for c in model.printed if c in shaded.lits])


def given_shades(shaded: Shading, texts: Container[str]) -> None:
    """A cell with one of these clues is shaded, and a cell with any other clue is not."""
    add, get = shaded.model.add, shaded.lits.get
    for cell, text in shaded.model.clues():
        add(get(cell, FALSE) if text in texts else -get(cell, FALSE))


def count_in_each(shaded: Shading, areas: Iterable[Iterable[Cell]], least: int, most: int | None = None) -> None:
    """Each of some areas has at least so many cells of the set, and at most so many."""
    model, get = shaded.model, shaded.lits.get
    groups = [list(filter(None, map(get, area))) for area in areas]
    if least == 1 and most is None:
        model.add_all(groups)
    else:
        for lits in groups:
            model.between(lits, least, len(lits) if most is None else most)


def clue_counts(shaded: Shading, near: Callable[[Cell], Iterable[Cell]], rule: str) -> None:
    """A number in a cell counts the cells of the set that are near it, such as its `neighbours`."""
    model, get = shaded.model, shaded.lits.get
    for cell, number in model.numbers(rule):
        model.between(list(filter(None, map(get, near(cell)))), number, number)


def line_counts(shaded: Shading) -> None:
    """A number beside a row or column counts its shaded cells."""
    for line, number in shaded.model.outside(f"a number beside the grid counts the {shaded.name} of its line"):
        shaded.model.between(shaded.of(line), number, number)


def region_counts(shaded: Shading) -> None:
    """A number in a region counts its shaded cells."""
    for region, number in shaded.model.region_numbers(f"a number counts the {shaded.name} of its region"):
        shaded.model.between(shaded.of(region), number, number)
