"""A division into pieces whose shapes are too many to list."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import repeat

from puzzles.grid import Border, Cell
from solvers.facts import Count, Fact, all_of
from solvers.formula import FALSE, TRUE, Lit, Truth, negated
from solvers.model import Model
from solvers.rules.division import Division
from solvers.rules.layout import neighbours
from solvers.rules.pieces import Placement
from solvers.rules.shading import Shading

LONGEST_PATH = 24
"""Longer paths to a piece's root are not stated beforehand."""


class FreePiece:
    """Two or more connected cells of an area, or none at all. `piece[cell]` says that it has the cell.

    With `twins`, each of its cells brings another one along, which `at_least` does not count.
    """

    def __init__(
        self, model: Model, area: Collection[Cell], most: int | None = None, twins: Mapping[Cell, Cell] | None = None
    ) -> None:
        self._model = model
        self.own = dict(zip(area, model.many(len(area)), strict=True))
        self.lits = self.own | ({twins[cell]: lit for cell, lit in self.own.items()} if twins else {})
        self._sizes = model.many(len(area) if most is None else max(0, min(most, len(area))))
        self.used = self.at_least(1)
        self.size = Count(self._sizes)
        lacks, smaller = negated(self.own.values()), negated(self._sizes)
        model.add_columns(smaller[1:], self._sizes)
        model.add_columns(lacks, repeat(self.used.lit))
        model.add_columns(lacks, *Shading(model, self.own).sides(self.own))
        model.exactly([*self.own.values(), *smaller], len(self._sizes))

    def __getitem__(self, cell: Cell) -> Fact:
        return Fact(self.lits.get(cell, FALSE))

    def at_least(self, size: int) -> Fact:
        return Fact(TRUE if size < 1 else self._sizes[size - 1] if size <= len(self._sizes) else FALSE)

    def grows_from(self, root: Cell) -> None:
        """The piece, if it is used, has this cell. Each other cell needs a path to it that is shorter than the size."""
        model, steps = self._model, distances(root, self.own)
        model.require(self.used == self[root], (~self[cell] for cell in self.own if cell not in steps))
        model.add_all([(-self.own[cell], self.at_least(least + 1).lit) for cell, least in steps.items() if least])
        shorter = Shading(model, {root: self[root].lit})
        for length in range(1, min(len(self._sizes), LONGEST_PATH)):
            # Paths between two cells are all of even length, or all of odd length.
            cells = [cell for cell, least in steps.items() if 0 < least <= length and (length - least) % 2 == 0]
            own, near = [self.own[cell] for cell in cells], model.many(len(cells))
            model.add_columns(negated(near), own)
            model.add_columns(negated(near), *shorter.sides(cells))
            model.add_columns(negated(own), near, repeat(self.at_least(length + 3).lit))
            shorter = Shading(model, {root: self[root].lit, **dict(zip(cells, near, strict=True))})

    def beside(self, cells: Collection[Cell]) -> list[Lit]:
        near = dict.fromkeys(other for cell in cells for other in neighbours(cell))
        return [self.own[other] for other in near if other in self.own and other not in cells]


class Patchwork(Division):
    """Each cell is in exactly one of the free pieces or of the placements."""

    def __init__(self, model: Model, pieces: Iterable[FreePiece], placements: Iterable[Placement] = ()) -> None:
        super().__init__(model)
        self._pieces = list(pieces)
        self._free: dict[Cell, list[FreePiece]] = {cell: [] for cell in model.cells}
        self._fixed: dict[Cell, list[tuple[Lit, Placement]]] = {cell: [] for cell in model.cells}
        spans: dict[Border, list[Lit]] = {border: [] for border in self.borders}
        for placement in placements:
            lit = model.new()
            for cell in placement.cells:
                self._fixed[cell].append((lit, placement))
            for border in placement.borders:
                spans[border].append(lit)
        for piece in self._pieces:
            both: dict[tuple[Lit, Lit], Lit] = {}
            for (r, c), lit in piece.lits.items():
                self._free[r, c].append(piece)
                for other in ((r, c + 1), (r + 1, c)):
                    if other in piece.lits:
                        beside = piece.lits[other]
                        pair = (lit, beside) if lit < beside else (beside, lit)
                        if pair not in both:
                            both[pair] = lit if lit == beside else model.conjunction(pair)
                        spans[(r, c), other].append(both[pair])
        for cell, free in self._free.items():
            model.exactly([piece.lits[cell] for piece in free] + [lit for lit, _ in self._fixed[cell]], 1)
        self._lits = {border: model.one_of(lits) for border, lits in spans.items()}
        model.lazily(self._connect)

    def sized(self, cell: Cell, size: int) -> Fact:
        """That the cell's piece has this size. That of a placement is its kind."""
        free = (piece[cell].implies(piece.at_least(size) & ~piece.at_least(size + 1)) for piece in self._free[cell])
        return all_of([*free, Count([lit for lit, placement in self._fixed[cell] if placement.kind != size]) == 0])

    def _connect(self, truth: Truth) -> bool:
        faulty = False
        for piece in (piece for piece in self._pieces if piece.used.lit in truth):
            groups = self.grid.components(cell for cell, lit in piece.own.items() if lit in truth)
            if len(groups) > 1:
                faulty = True
                witnesses = [self.model.implied_by([piece.own[cell] for cell in group]) for group in groups]
                for i, group in enumerate(groups):
                    self.model.add(-witnesses[i], -witnesses[i - 1], *piece.beside(group))
        return faulty


def connected_parts(area: Collection[Cell], start: Cell, most: int) -> Iterator[list[Cell]]:
    """Every connected set of up to so many cells of an area that has the start among them."""
    first = [other for other in neighbours(start) if other in area]
    growing = [([start], first, {start, *first})]
    while growing:
        part, options, seen = growing.pop()
        yield part
        if len(part) == most - 1:
            yield from ([*part, cell] for cell in options)
        elif len(part) < most:
            for i, cell in enumerate(options, 1):
                new = [other for other in neighbours(cell) if other in area and other not in seen]
                growing.append(([*part, cell], options[i:] + new, seen.union(new)))


def distances(start: Cell, area: Collection[Cell], most: int | None = None) -> dict[Cell, int]:
    """The fewest steps from a cell to each one that it reaches through an area, in up to so many."""
    steps, front = {start: 0}, [start]
    for cell in front:
        for other in neighbours(cell) if most is None or steps[cell] < most else ():
            if other in area and other not in steps:
                steps[other] = steps[cell] + 1
                front.append(other)
    return steps
