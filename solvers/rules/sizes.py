"""A division into regions of any shape, where regions that share an edge differ in size."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from puzzles.grid import Cell
from puzzles.puzzle import HOLE, Solution
from solvers.formula import FALSE, Lit, Truth
from solvers.model import Model, Stroke
from solvers.rules.division import Division
from solvers.rules.shading import Shading
from solvers.rules.symbols import symbols

SMALL_SIZES = (1, 2, 3)
OTHER = 0
"""Stands for every size that is neither small nor named, as a region may be of any size."""


class Sizes(Division):
    """It is drawn with each cell's size. `named` are the sizes that other rules ask about, and some may be `known`."""

    def __init__(self, model: Model, named: Iterable[int], known: Mapping[Cell, int]) -> None:
        super().__init__(model)
        self._named = sorted({*SMALL_SIZES, *[size for size in named if 0 < size <= len(model.cells)]})
        options = {cell: [known[cell]] if cell in known else [OTHER, *self._named] for cell in model.cells}
        self._sizes = symbols(model, options)
        self._of_size: dict[int, Shading] = {}
        self._lits = dict(zip(self.borders, model.many(len(self.borders)), strict=True))
        self._exits: dict[Cell, list[tuple[Cell, Lit]]] = {cell: [] for cell in model.cells}
        for (a, b), joined in self._lits.items():
            self._exits[a].append((b, joined))
            self._exits[b].append((a, joined))
        model.add_all(clause for cell in model.cells for clause in self._local_clauses(cell))
        model.lazily(self._cut)

    def of_size(self, size: int) -> Shading:
        """The cells of the regions of a size, which has to be small or named."""
        if size not in self._of_size:
            self._of_size[size] = self._sizes.cells_with(size)
        return self._of_size[size]

    def _local_clauses(self, cell: Cell) -> Iterator[tuple[Lit, ...]]:
        holds, exits = self._sizes.lit, self._exits[cell]
        for other, joined in exits:
            here, there = self._sizes.lits[cell], self._sizes.lits[other]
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
        holds = self._sizes.lit
        clauses = []
        unnamed: dict[Cell, tuple[list[Cell], list[Lit]]] = {}
        for cells, tree in self._regions(truth):
            label = next(size for size, lit in self._sizes.lits[cells[0]].items() if lit in truth)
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
        self.model.add_all(clauses)
        return bool(clauses)

    def draw(self, truth: Truth) -> Solution:
        sizes = {cell: str(len(cells)) for cells, _ in self._regions(truth) for cell in cells}
        return tuple(tuple(sizes.get((r, c), HOLE) for c in range(self.grid.cols)) for r in range(self.grid.rows))

    def strokes(self, solution: Solution) -> Iterator[Stroke]:
        """A region of a size that has no name is written all at once."""
        for piece in super().strokes(solution):
            if (size := len(piece.writes)) in self._named:
                yield from (Stroke({cell: str(size)}, [self._sizes.lit(cell, size)]) for cell in piece.writes)
            else:
                yield piece
