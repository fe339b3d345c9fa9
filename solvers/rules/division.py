"""A division of the grid into pieces, seen as the borders that pieces span."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import count, repeat

from puzzles.grid import Border, Cell
from puzzles.puzzle import HOLE, Solution
from solvers.facts import Count, Fact
from solvers.formula import FALSE, Lit, Truth
from solvers.model import Model, Stroke
from solvers.rules.graphs import reached
from solvers.rules.layout import blocks, in_rows, neighbours
from solvers.rules.shading import Shading


class Division:
    """It is drawn with a number for each piece, from 0 in reading order."""

    def __init__(self, model: Model) -> None:
        self.model, self.grid = model, model.grid
        self._lits: dict[Border, Lit] = {}

    @cached_property
    def borders(self) -> list[Border]:
        """The edges between two cells of the grid."""
        cells = set(self.model.cells)
        return [(a, b) for a, b in self.grid.borders if a in cells and b in cells]

    def joined(self, a: Cell, b: Cell) -> Fact:
        """That two neighbouring cells are in one piece."""
        return Fact(self.lit((a, b) if a < b else (b, a)))

    def lit(self, border: Border) -> Lit:
        return self._lits.get(border, FALSE)

    def walls(self, cell: Cell) -> Count:
        """How many of a cell's four sides lie on the outline of its piece."""
        return Count([-self.joined(cell, other).lit for other in neighbours(cell)])

    def piece_of(self, cell: Cell, most: int | None = None) -> Shading:
        """The cells of this one's piece. With `most`, it is right only for a piece that has no more cells than that."""
        members = reached(self.model, [cell], {border: Fact(self.lit(border)) for border in self.borders}, most)
        return Shading(self.model, {member: fact.lit for member, fact in members.items()})

    def parts(self, truth: Truth) -> list[list[Cell]]:
        return self.grid.components(self.model.cells, lambda a, b: self.lit((a, b)) in truth)

    def draw(self, truth: Truth) -> Solution:
        names = {cell: name for name, part in zip(map(str, count()), self.parts(truth), strict=False) for cell in part}
        return in_rows(list(map(names.get, self.grid.cells, repeat(HOLE))), self.grid.cols)

    def signature(self, truth: Truth) -> list[Lit]:
        return [lit if lit in truth else -lit for lit in self._lits.values()]

    def strokes(self, solution: Solution) -> Iterator[Stroke]:
        names = {(r, c): solution[r][c] for r, c in self.model.cells}
        for piece in self.grid.components(names, lambda a, b: names[a] == names[b]):
            own = {cell: names[cell] for cell in piece}
            sides = [(cell, other) for cell in piece for other in neighbours(cell)]
            yield Stroke(own, [self.joined(a, b).lit * (1 if b in own else -1) for a, b in sides])


class _FreeDivision(Division):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._lits = dict(zip(self.borders, model.many(len(self.borders)), strict=True))
        for a, b, c, d in blocks(self.grid):
            around = [self.lit(border) for border in ((a, b), (a, c), (b, d), (c, d))]
            if FALSE not in around:
                model.add_all([lit if lit == wall else -lit for lit in around] for wall in around)
        model.lazily(self._no_wall_inside)

    def _no_wall_inside(self, truth: Truth) -> bool:
        piece = {cell: part for part in self.parts(truth) for cell in part}
        inner = [(a, b) for (a, b), lit in self._lits.items() if piece[a] is piece[b] and lit not in truth]
        for a, b in inner:
            ways, front = {a: [self._lits[a, b]]}, [a]
            for cell in front:
                for other in neighbours(cell):
                    if other not in ways and (link := self.joined(cell, other).lit) in truth:
                        ways[other] = [*ways[cell], -link]
                        front.append(other)
            self.model.add(*ways[b])
        return bool(inner)


def division(model: Model) -> Division:
    """The grid is cut into connected pieces of any shape. Where the shapes can be listed, `tiling` is far quicker."""
    return _FreeDivision(model)
