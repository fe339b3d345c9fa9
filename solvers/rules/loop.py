"""One closed loop through the centres of cells."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from itertools import compress

from puzzles.grid import Cell, Grid
from solvers.facts import Count
from solvers.formula import FALSE, Lit, Truth
from solvers.model import Model
from solvers.rules.connectivity import spread
from solvers.rules.lines import Lines
from solvers.rules.shading import Shading, avoids_clues, clue_free_cells

ON_LOOP = ("the loop's cells", "cells off the loop")
SIDES = ("cells inside the loop", "cells outside the loop")


class Loop(Lines):
    """Lines that are one loop, which never branches or meets itself."""

    def __init__(self, model: Model, cells: Iterable[Cell], grid: Grid | None = None, *, is_full: bool = False) -> None:
        super().__init__(model, cells, grid)
        self.on = Shading.free(model, self.ways, ON_LOOP, self.grid)
        on = self.on.lits
        clauses = []
        for cell, ways in self.ways.items():
            if is_full:
                model.exactly([link for _, link in ways], 2)
            else:
                clauses += _two_or_none(on[cell], [link for _, link in ways])
        model.add_all(clauses)
        if model.selective:
            self._colour_sides()
        else:
            model.when_stuck(self._colour_sides)
        with model.rule("there is exactly one loop"):
            model.add(*on.values())
            model.lazily(self._cut_subloops)

    def _colour_sides(self) -> bool:
        """Inside and outside give the solver the parity arguments that people use. Easy loops are found without."""
        return "inside" not in vars(self) and bool(self.inside)

    @cached_property
    def inside(self) -> Shading:
        """For each corner of the grid's cells, named by the cell above and left of it: whether the loop encloses it."""
        corners = Grid(self.grid.rows - 1, self.grid.cols - 1)
        inside = Shading.free(self.model, corners.cells, SIDES, corners)
        sides, clauses = inside.lits, list[tuple[Lit, ...]]()
        for border in self.grid.borders:
            (r, c), (other_row, _) = border
            a, b = sides.get((r, c), FALSE), sides.get((r - 1, c) if other_row == r else (r, c - 1), FALSE)
            if link := self.lits.get(border):
                clauses += (-link, a, b), (-link, -a, -b), (link, -a, b), (link, a, -b)
            else:
                clauses += (-a, b), (a, -b)
        with self.model.always():
            self.model.add_all(clauses)
        return inside

    def _cycles(self, truth: Truth) -> list[list[Cell]]:
        left = dict.fromkeys(compress(self.on.lits, map(truth.__contains__, self.on.lits.values())))
        cycles, ways = [], self.ways
        while left:
            cycle = [left.popitem()[0]]
            for cell in cycle:
                for other, link in ways[cell]:
                    if link in truth and other in left:
                        del left[other]
                        cycle.append(other)
                        break
            cycles.append(cycle)
        return cycles

    def _cut_subloops(self, truth: Truth) -> bool:
        cycles = self._cycles(truth)
        if len(cycles) < 2:
            return False
        cycles.sort(key=len)
        elsewhere = self.model.implied_by(self.on.of(spread(cycles.pop())))
        for cycle in cycles:
            cells = set(cycle)
            ways_out = [link for cell in cycle for other, link in self.ways[cell] if other not in cells]
            self.model.add(-elsewhere, -self.model.implied_by(self.on.of(spread(cycle))), *ways_out)
        return True

    def signature(self, truth: Truth) -> list[Lit]:
        """No loop contains another, so its links alone tell it apart."""
        return [link for link in self.lits.values() if link in truth] + self.shaded.signature(truth)


def single_loop(model: Model, cells: Iterable[Cell] | None = None, *, on_clues: bool = True) -> Loop:
    """A loop through some cells of the grid, or of those given; with `on_clues=False`, through none with a clue."""
    if on_clues:
        return Loop(model, model.cells if cells is None else cells)
    loop = Loop(model, clue_free_cells(model) if cells is None else cells)
    avoids_clues(loop.on)
    return loop


def loop_on_grid_lines(model: Model) -> Loop:
    """A loop through the corners of cells, where the top left corner of a cell has that cell's coordinates."""
    points = Grid(model.grid.rows + 1, model.grid.cols + 1)
    return Loop(model, points.cells, points)


def sides_of(cell: Cell, loop: Loop) -> Count:
    """How many of a cell's four sides a loop on the grid lines runs along."""
    r, c = cell
    return Count([loop.link(a, b).lit for a in ((r, c), (r + 1, c + 1)) for b in ((r, c + 1), (r + 1, c))])


def _two_or_none(on: Lit, links: list[Lit]) -> list[tuple[Lit, ...]]:
    """A cell on the loop has two links, and any other cell has none."""
    match links:
        case [a, b, c, d]:
            return [
                *((on, -a), (on, -b), (on, -c), (on, -d)),
                *((-on, a, b, c), (-on, a, b, d), (-on, a, c, d), (-on, b, c, d)),
                *((-a, -b, -c), (-a, -b, -d), (-a, -c, -d), (-b, -c, -d)),
            ]
        case [a, b, c]:
            return [(on, -a), (on, -b), (on, -c), (-on, a, b), (-on, a, c), (-on, b, c), (-a, -b, -c)]
        case [a, b]:
            return [(on, -a), (on, -b), (-on, a), (-on, b)]
        case _:
            return [(-lit,) for lit in (on, *links)]
