"""Fillomino."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from puzzles.grid import Cell
from puzzles.puzzle import HOLE, Puzzle, Solution
from solvers.old.model import FALSE, Lit, Model, Truth
from solvers.old.rules.areas import area
from solvers.old.rules.layout import number_clues, open_cells
from solvers.old.rules.shading import Shading
from solvers.old.rules.symbols import Numbers, symbols

SMALL_SIZES = (1, 2, 3)
OTHER = 0
"""Stands for every size that is neither small nor given, as a region without a number may be of any size."""


def fillomino(model: Model, puzzle: Puzzle) -> Regions:
    clues = number_clues(puzzle)
    named = sorted({*SMALL_SIZES, *[size for _, size in clues if size]})
    known = {} if model.selective else dict(clues)
    domains = {cell: [known[cell]] if cell in known else [OTHER, *named] for cell in open_cells(puzzle)}
    regions = Regions(symbols(model, puzzle.grid, domains), named)
    of_size = {size: regions.of_size(size) for size in named}
    for cell, size in clues:
        with model.clue("cells", *cell):
            if size:
                area(of_size[size], cell, size, of_size[size].possible)
            else:
                model.add()
    return regions


class Regions:
    """A division into regions, each labelled with its size, where neighbouring regions differ in size."""

    def __init__(self, sizes: Numbers, named: list[int]) -> None:
        self._model, self._grid, self._sizes, self._named = sizes.model, sizes.grid, sizes, named
        borders = [(a, b) for a, b in sizes.grid.borders if a in sizes.lits and b in sizes.lits]
        self._joined = dict(zip(borders, self._model.many(len(borders)), strict=True))
        self._exits: dict[Cell, list[tuple[Cell, Lit]]] = {cell: [] for cell in sizes.lits}
        for (a, b), joined in self._joined.items():
            self._exits[a].append((b, joined))
            self._exits[b].append((a, joined))
        self._model.add_all(clause for cell in sizes.lits for clause in self._local_clauses(cell))
        self._model.lazily(self._cut)

    def of_size(self, size: int) -> Shading:
        return Shading(self._model, self._grid, {c: lits[size] for c, lits in self._sizes.lits.items() if size in lits})

    def _local_clauses(self, cell: Cell) -> Iterator[tuple[Lit, ...]]:
        holds, exits = self._sizes.holds, self._exits[cell]
        for other, joined in exits:
            here, there = self._sizes[cell], self._sizes[other]
            yield from [(-joined, -lit, there.get(size, FALSE)) for size, lit in here.items()]
            if cell < other:
                yield from [
                    (joined, -lit, -there[size]) for size, lit in here.items() if size != OTHER and size in there
                ]
        links = [joined for _, joined in exits]
        yield holds(cell, 1), *links
        yield from ((-holds(cell, 1), -link) for link in links)
        yield from ((-holds(cell, 2), -a, -b) for a, b in combinations(links, 2))
        for other, joined in exits:
            if cell < other:
                rest = [link for _, link in exits + self._exits[other] if link != joined]
                yield holds(cell, 2), -joined, *rest

    def _regions(self, truth: Truth) -> list[tuple[list[Cell], list[Lit]]]:
        """Each region's cells, with the links by which all but the first were reached."""
        left = dict.fromkeys(self._exits)
        regions = []
        while left:
            cells, tree = [left.popitem()[0]], []
            for cell in cells:
                for other, link in self._exits[cell]:
                    if link in truth and other in left:
                        del left[other]
                        cells.append(other)
                        tree.append(link)
            regions.append((cells, tree))
        return regions

    def _unlike(self, cells: list[Cell], tree: list[Lit]) -> list[Lit]:
        """The ways in which these cells can cease to be exactly one region."""
        members = set(cells)
        ways_out = [link for cell in cells for other, link in self._exits[cell] if other not in members]
        return [*[-link for link in tree], *ways_out]

    def _cut(self, truth: Truth) -> bool:
        holds = self._sizes.holds
        clauses = []
        unnamed: dict[Cell, tuple[list[Cell], list[Lit]]] = {}
        for cells, tree in self._regions(truth):
            label = next(size for size, lit in self._sizes[cells[0]].items() if lit in truth)
            due = len(cells) if len(cells) in self._named else OTHER
            if OTHER != label < len(cells):
                clauses.append([-holds(cells[0], label), *[-link for link in tree[:label]]])
            if label != due:
                clauses.append([holds(cells[0], due), *self._unlike(cells, tree)])
            elif label == OTHER:
                unnamed.update(dict.fromkeys(cells, (cells, tree)))
        for cell, (cells, tree) in unnamed.items():
            for other, link in self._exits[cell]:
                if cell < other and other in unnamed and link not in truth:
                    if unnamed[other][0] is cells:
                        clauses.append([link, *[-joint for joint in tree]])
                    elif len(unnamed[other][0]) == len(cells):
                        clauses.append(self._unlike(cells, tree) + self._unlike(*unnamed[other]))
        self._model.add_all(clauses)
        return bool(clauses)

    def draw(self, truth: Truth) -> Solution:
        sizes = {cell: str(len(cells)) for cells, _ in self._regions(truth) for cell in cells}
        return tuple(tuple(sizes.get((r, c), HOLE) for c in range(self._grid.cols)) for r in range(self._grid.rows))

    def marks(self, truth: Truth) -> list[Lit]:
        return [link if link in truth else -link for link in self._joined.values()]
