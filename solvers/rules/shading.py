"""Shaded cells, and the rules about them that look at a few cells at a time."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import combinations, compress, pairwise

from puzzles.grid import Cell, Grid
from puzzles.puzzle import Solution
from solvers.facts import Count, Fact, as_fact
from solvers.formula import FALSE, TRUE, Lit, Truth
from solvers.model import Model, Stroke
from solvers.rules.layout import DIRECTIONS, Step, moved
from solvers.rules.masks import Mask, Masks, places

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
        lits = {cell: -lit for cell in among if (lit := self.lits.get(cell, FALSE)) != TRUE}
        return Shading(self.model, lits, (self.names[1], self.names[0]), grid=self.grid, among=among)

    def count(self, cells: Iterable[Cell] | None = None) -> Count:
        """How many of some cells, or of all, are in the set."""
        return Count(list(self.lits.values()) if cells is None else self.of(cells))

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

    def under(self, mask: Mask) -> list[Lit]:
        return [self._by_place[place + 1] for place in places(mask)]

    @cached_property
    def possible(self) -> Mask:
        return sum(self._bits)

    def mask(self, truth: Truth) -> Mask:
        """The cells that are in the set."""
        return sum(compress(self._bits, map(truth.__contains__, self.lits.values())))

    @cached_property
    def _bits(self) -> list[Mask]:
        stride = self.masks.stride
        return [1 << r * stride + c for r, c in self.lits]

    @cached_property
    def _by_place(self) -> dict[int, Lit]:
        return dict(zip(map(int.bit_length, self._bits), self.lits.values(), strict=True))

    @cached_property
    def unbroken(self) -> dict[tuple[Cell, Step], list[Lit]]:
        """The literals that `run_from` has made so far."""
        return {}

    def draw(self, truth: Truth) -> Solution:
        rows, cols, lits = self.grid.rows, self.grid.cols, self.lits
        return tuple(tuple(["#" if lits.get((r, c)) in truth else "." for c in range(cols)]) for r in range(rows))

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
        model.add_all((-model.selector("cells", *c), -shaded.lits[c]) for c in model.printed if c in shaded.lits)


def given_shades(shaded: Shading, texts: Container[str]) -> None:
    """A cell with one of these clues is shaded, and a cell with any other clue is not."""
    for cell, text in shaded.model.clues():
        shaded.model.require(shaded[cell] == (text in texts))


def line_counts(shaded: Shading) -> None:
    """A number beside a row or column counts its shaded cells."""
    for line, number in shaded.model.outside(f"a number beside the grid counts the {shaded.name} of its line"):
        shaded.model.require(shaded.count(line) == number)


def region_counts(shaded: Shading) -> None:
    """A number in a region counts its shaded cells."""
    for region, number in shaded.model.region_numbers(f"a number counts the {shaded.name} of its region"):
        shaded.model.require(shaded.count(region) == number)


def run_from(cell: Cell, step: Step, shaded: Shading, most: int | None = None) -> Count:
    """How many cells of the set follow a cell in one direction without a gap. It stops counting at `most`."""
    lits = shaded.unbroken.setdefault((cell, step), [])
    while (most is None or len(lits) < most) and (lit := shaded.lits.get(moved(cell, step, len(lits) + 1))):
        lits.append(shaded.model.conjunction((lits[-1], lit)) if lits else lit)
    return Count(lits[:most])


def seen_from(cell: Cell, shaded: Shading, most: int | None = None) -> Count:
    """The runs from a cell in all four directions, without the cell itself. Each is counted up to `most`."""
    return Count([term for step in DIRECTIONS for term in run_from(cell, step, shaded, most).terms])


def _blocks(shaded: Shading) -> list[tuple[Lit, Lit, Lit, Lit]]:
    """The four literals of each 2x2 block, in reading order."""
    rows = [[shaded.lits.get((r, c), FALSE) for c in range(shaded.grid.cols)] for r in range(shaded.grid.rows)]
    return [block for upper, lower in pairwise(rows) for block in zip(upper, upper[1:], lower, lower[1:], strict=False)]


def no_2x2(shaded: Shading) -> None:
    with shaded.model.rule(f"{shaded.name} fill no 2x2 block"):
        shaded.model.add_all([(-a, -b, -c, -d) for a, b, c, d in _blocks(shaded)])


def never_adjacent(shaded: Shading) -> None:
    """No two cells of the set share an edge."""
    lits = shaded.lits
    with shaded.model.rule(f"{shaded.name} share no edge"):
        shaded.model.add_all(
            [(-lit, -lits[near]) for (r, c), lit in lits.items() for near in ((r, c + 1), (r + 1, c)) if near in lits]
        )


def never_diagonal(shaded: Shading) -> None:
    """No two cells of the set are diagonal neighbours."""
    with shaded.model.rule(f"{shaded.name} do not touch at a corner"):
        shaded.model.add_all([clause for a, b, c, d in _blocks(shaded) for clause in ((-a, -d), (-b, -c))])


def never_touching(shaded: Shading) -> None:
    """No two cells of the set share an edge or a corner."""
    with shaded.model.rule(f"{shaded.name} do not touch, even at a corner"):
        if min(shaded.grid.rows, shaded.grid.cols) == 1:
            never_adjacent(shaded)
        for block in _blocks(shaded):
            if block.count(FALSE) < 3:
                shaded.model.at_most(block, 1)


def no_checkerboard(shaded: Shading) -> None:
    """Cells of the set that are diagonal neighbours have a neighbour in common that is in the set."""
    with shaded.model.rule(f"{shaded.name} never meet at a corner alone"):
        shaded.model.add_all([one for a, b, c, d in _blocks(shaded) for one in ((-a, -d, b, c), (-b, -c, a, d))])


def rectangular(shaded: Shading) -> None:
    """Each group is a rectangle, which is so when no 2x2 block has exactly three cells of the set."""
    with shaded.model.rule(f"each group of {shaded.name} is a rectangle"):
        shaded.model.add_all(
            one
            for a, b, c, d in _blocks(shaded)
            for one in ((a, -b, -c, -d), (-a, b, -c, -d), (-a, -b, c, -d), (-a, -b, -c, d))
        )


def path_with(ends: Shading, shaded: Shading) -> None:
    """The ends are cells of the set that have one neighbour in it. Every other cell of the set has two."""
    clauses: list[tuple[Lit, ...]] = []
    for cell, lit in shaded.lits.items():
        end, beside = ends.lit(cell), shaded.beside(cell)
        clauses += (-end, lit), (-lit, *beside)
        clauses += [(-end, -a, -b) for a, b in combinations(beside, 2)]
        clauses += [(-lit, -a, -b, -c) for a, b, c in combinations(beside, 3)]
        clauses += [(-lit, end, *others) for others in combinations(beside, max(0, len(beside) - 1))]
    shaded.model.add_all(clauses)
