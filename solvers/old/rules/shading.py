"""Shaded cells, and the rules about them that look at a few cells at a time."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import cached_property
from itertools import compress, pairwise

from puzzles.grid import Cell, Grid
from puzzles.puzzle import Puzzle, Solution
from solvers.old.model import FALSE, Lit, Model, Truth
from solvers.old.rules.layout import cell_clues, open_cells, open_regions
from solvers.old.rules.masks import Mask, Masks, places


class Shading:
    """A set of cells that is to be found. A cell that has no literal, in the grid or outside it, is not in the set."""

    def __init__(self, model: Model, grid: Grid, lits: dict[Cell, Lit]) -> None:
        self.model = model
        self.grid = grid
        self.lits = lits
        self.masks = Masks(grid)

    @classmethod
    def free(cls, model: Model, grid: Grid, cells: Iterable[Cell]) -> Shading:
        """A new variable for each of some cells."""
        cells = list(cells)
        return cls(model, grid, dict(zip(cells, model.many(len(cells)), strict=True)))

    def __getitem__(self, cell: Cell) -> Lit:
        return self.lits.get(cell, FALSE)

    def __invert__(self) -> Shading:
        """The other cells, of those that have a literal."""
        return Shading(self.model, self.grid, {cell: -lit for cell, lit in self.lits.items()})

    def of(self, cells: Iterable[Cell]) -> list[Lit]:
        return [self.lits[cell] for cell in cells if cell in self.lits]

    def beside(self, cell: Cell) -> list[Lit]:
        r, c = cell
        return self.of(((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)))

    def under(self, mask: Mask) -> list[Lit]:
        return [self._by_place[place] for place in places(mask)]

    @cached_property
    def possible(self) -> Mask:
        return self.masks.of(self.lits)

    def mask(self, truth: Truth) -> Mask:
        """The cells that are in the set."""
        return self.masks.of(compress(self.lits, map(truth.__contains__, self.lits.values())))

    @cached_property
    def _by_place(self) -> dict[int, Lit]:
        return {self.masks.place(cell): lit for cell, lit in self.lits.items()}

    def draw(self, truth: Truth) -> Solution:
        rows, cols, lits = self.grid.rows, self.grid.cols, self.lits
        return tuple(tuple(["#" if lits.get((r, c)) in truth else "." for c in range(cols)]) for r in range(rows))

    def marks(self, truth: Truth) -> list[Lit]:
        return [lit if lit in truth else -lit for lit in self.lits.values()]


def shading(model: Model, puzzle: Puzzle) -> Shading:
    """Any cell of the grid may be shaded."""
    return Shading.free(model, puzzle.grid, open_cells(puzzle))


def given_shades(shaded: Shading, puzzle: Puzzle, marks: Container[str]) -> None:
    """A cell with one of these marks is shaded, and a cell with any other clue is not."""
    for cell, text in cell_clues(puzzle):
        with shaded.model.clue("cells", *cell):
            shaded.model.add(shaded[cell] if text in marks else -shaded[cell])


def line_counts(shaded: Shading, puzzle: Puzzle) -> None:
    """A number beside a row or column counts its shaded cells."""
    for (side, index), count in puzzle.outside.items():
        assert isinstance(count, int)
        with shaded.model.clue(side, index):
            shaded.model.exactly(shaded.of(puzzle.grid.line(side, index)), count)


def region_counts(shaded: Shading, puzzle: Puzzle, count: int) -> None:
    """Each outlined region has this many shaded cells."""
    for region in open_regions(puzzle):
        with shaded.model.clue("regions", *region[0]):
            shaded.model.exactly(shaded.of(region), count)


def blocks(shaded: Shading) -> list[tuple[Lit, Lit, Lit, Lit]]:
    """The four literals of each 2x2 block, in reading order."""
    rows = [[shaded.lits.get((r, c), FALSE) for c in range(shaded.grid.cols)] for r in range(shaded.grid.rows)]
    return [block for upper, lower in pairwise(rows) for block in zip(upper, upper[1:], lower, lower[1:], strict=False)]


def no_2x2(shaded: Shading) -> None:
    shaded.model.add_all([(-a, -b, -c, -d) for a, b, c, d in blocks(shaded)])


def no_shared_edge(shaded: Shading) -> None:
    lits = shaded.lits
    shaded.model.add_all(
        [(-lit, -lits[other]) for (r, c), lit in lits.items() for other in ((r, c + 1), (r + 1, c)) if other in lits]
    )


def no_shared_corner(shaded: Shading) -> None:
    """No two shaded cells are diagonal neighbours."""
    shaded.model.add_all([clause for a, b, c, d in blocks(shaded) for clause in ((-a, -d), (-b, -c))])


def no_corner_contact(shaded: Shading) -> None:
    """Shaded cells that are diagonal neighbours have a shaded neighbour in common."""
    shaded.model.add_all([clause for a, b, c, d in blocks(shaded) for clause in ((-a, -d, b, c), (-b, -c, a, d))])


def no_touching(shaded: Shading) -> None:
    """No two shaded cells share an edge or a corner."""
    if min(shaded.grid.rows, shaded.grid.cols) == 1:
        no_shared_edge(shaded)
    for block in blocks(shaded):
        shaded.model.at_most(block, 1)
