"""Shaded cells, and the rules about them that look at a few cells at a time."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import combinations, compress, repeat

from puzzles.grid import Cell, Grid
from puzzles.puzzle import Solution
from solvers.facts import Count, Fact, as_fact
from solvers.formula import FALSE, TRUE, Lit, Truth, are_distinct, negated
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


def line_counts(shaded: Shading) -> None:
    """A number beside a row or column counts its shaded cells."""
    for line, number in shaded.model.outside(f"a number beside the grid counts the {shaded.name} of its line"):
        shaded.model.between(shaded.of(line), number, number)


def region_counts(shaded: Shading) -> None:
    """A number in a region counts its shaded cells."""
    for region, number in shaded.model.region_numbers(f"a number counts the {shaded.name} of its region"):
        shaded.model.between(shaded.of(region), number, number)


def run_from(cell: Cell, step: Step, shaded: Shading, most: int | None = None) -> Count:
    """How many cells of the set follow a cell in one direction without a gap. It stops counting at `most`."""
    return Count(_streak(cell, step, shaded, most))


def seen_from(cell: Cell, shaded: Shading, most: int | None = None) -> Count:
    """The runs from a cell in all four directions, without the cell itself. Each is counted up to `most`."""
    return Count([lit for step in DIRECTIONS for lit in _streak(cell, step, shaded, most)])


def _streak(cell: Cell, step: Step, shaded: Shading, most: int | None) -> list[Lit]:
    streak, get, (dr, dc) = shaded.unbroken.setdefault((cell, step), []), shaded.lits.get, step
    r, c, more = cell[0] + dr * len(streak), cell[1] + dc * len(streak), []
    for _ in range(len(streak), len(shaded.lits) if most is None else most):
        if not (lit := get((r := r + dr, c := c + dc))):
            break
        more.append(lit)
    if more:
        shaded.model.extend_streak(streak, more)
    return streak[:most]


def _blocks(lits: list[Lit], cols: int) -> list[list[Lit]]:
    """Of literals by cell, four columns: those at the top left, top right, bottom left and bottom right of a block."""
    lefts, rights = lits[:], lits[:]
    del lefts[cols - 1 :: cols], rights[::cols]
    upper = len(lefts) - cols + 1
    return [lefts[:upper], rights[:upper], lefts[cols - 1 :], rights[cols - 1 :]]


def _signed_blocks(shaded: Shading) -> list[list[Lit]]:
    """The four columns of the blocks, and then their negations."""
    lits = shaded.by_cell()
    return _blocks(lits, shaded.grid.cols) + _blocks(negated(lits), shaded.grid.cols)


def no_2x2(shaded: Shading) -> None:
    with shaded.model.rule(f"{shaded.name} fill no 2x2 block"):
        shaded.model.add_columns(*_blocks(negated(shaded.by_cell()), shaded.grid.cols))


def never_adjacent(shaded: Shading) -> None:
    """No two cells of the set share an edge."""
    with shaded.model.rule(f"{shaded.name} share no edge"):
        never_in_succession(shaded, 2)


def never_in_succession(shaded: Shading, length: int) -> None:
    """No row or column has so many cells of the set in succession."""
    clear, cols = negated(shaded.by_cell()), shaded.grid.cols
    shaded.model.add_columns(*[clear[i * cols :] for i in range(length)])
    rows = [lit for start in range(0, len(clear), cols) for lit in (*clear[start : start + cols], TRUE)]
    shaded.model.add_columns(*[rows[i:] for i in range(length)])


def never_diagonal(shaded: Shading) -> None:
    """No two cells of the set are diagonal neighbours."""
    with shaded.model.rule(f"{shaded.name} do not touch at a corner"):
        a, b, c, d = _blocks(negated(shaded.by_cell()), shaded.grid.cols)
        shaded.model.add_columns(a + b, d + c)


def never_touching(shaded: Shading) -> None:
    """No two cells of the set share an edge or a corner."""
    with shaded.model.rule(f"{shaded.name} do not touch, even at a corner"):
        if min(shaded.grid.rows, shaded.grid.cols) == 1:
            never_adjacent(shaded)
        blocks = zip(*_blocks(shaded.by_cell(), shaded.grid.cols), strict=True)
        crowded = [block for block in blocks if block.count(FALSE) < 3]
        shaded.model.between_each(crowded, 0, 1, apart=are_distinct(shaded.lits.values()))


def no_checkerboard(shaded: Shading) -> None:
    """Cells of the set that are diagonal neighbours have a neighbour in common that is in the set."""
    with shaded.model.rule(f"{shaded.name} never meet at a corner alone"):
        a, b, c, d, not_a, not_b, not_c, not_d = _signed_blocks(shaded)
        shaded.model.add_columns(not_a, not_d, b, c)
        shaded.model.add_columns(not_b, not_c, a, d)


def rectangular(shaded: Shading) -> None:
    """Each group is a rectangle, which is so when no 2x2 block has exactly three cells of the set."""
    with shaded.model.rule(f"each group of {shaded.name} is a rectangle"):
        columns = _signed_blocks(shaded)
        for missing in range(4):
            shaded.model.add_columns(*[columns[i if i == missing else i + 4] for i in range(4)])


def neighbour_counts(shaded: Shading, counts: Collection[int], cells: Iterable[Cell] | None = None) -> None:
    """The number of neighbours in the set is one of these, for each cell of the set, or each that is among some."""
    cells = [cell for cell in (shaded.lits if cells is None else cells) if cell in shaded.lits]
    _count_sides(shaded.model, [negated(shaded.of(cells))], shaded.sides(cells), counts)


def _count_sides(model: Model, unless: list[list[Lit]], sides: list[list[Lit]], counts: Collection[int]) -> None:
    """In each row of four columns, the number of literals that hold is one of these, unless one of some others does."""
    least, most, not_sides = min(counts, default=5), max(counts, default=4), list(map(negated, sides))
    for some in combinations(sides, max(0, 5 - least)):
        model.add_columns(*unless, *some)
    for some in combinations(not_sides, most + 1):
        model.add_columns(*unless, *some)
    for count in range(least, most):
        for held in () if count in counts else combinations(range(4), count):
            model.add_columns(*unless, *[not_sides[i] if i in held else sides[i] for i in range(4)])


def path_with(ends: Shading, shaded: Shading) -> None:
    """The ends are cells of the set that have one neighbour in it. Every other cell of the set has two."""
    model, clear, sides = shaded.model, negated(shaded.lits.values()), shaded.sides(shaded.lits)
    tips = [cell for cell in shaded.lits if cell in ends.lits]
    no_end = negated(ends.of(tips))
    model.add_columns(no_end, shaded.of(tips))
    _count_sides(model, [no_end], shaded.sides(tips), [1])
    _count_sides(model, [clear], sides, (1, 2))
    _count_sides(model, [clear, list(map(ends.lit, shaded.lits))], sides, (2, 3, 4))
