"""One closed loop through the centres of cells."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import compress

from puzzles.grid import STEPS, Border, Cell, Grid
from puzzles.puzzle import Solution
from solvers.old.model import FALSE, Lit, Model, Truth
from solvers.old.rules.connectivity import spread
from solvers.old.rules.layout import Step
from solvers.old.rules.shading import Shading


class Loop:
    """A loop through some of the given cells. `unused` is drawn shaded, for the genres that have such cells."""

    def __init__(self, model: Model, grid: Grid, cells: Iterable[Cell]) -> None:
        self.model = model
        self.grid = grid
        self.on = Shading.free(model, grid, cells)
        self.unused = Shading(model, grid, {})
        on = self.on.lits
        borders = [((r, c), other) for r, c in on for other in ((r, c + 1), (r + 1, c)) if other in on]
        self.links: dict[Border, Lit] = dict(zip(borders, model.many(len(borders)), strict=True))
        self._exits: dict[Cell, list[tuple[Cell, Lit]]] = {cell: [] for cell in on}
        for (a, b), link in self.links.items():
            self._exits[a].append((b, link))
            self._exits[b].append((a, link))
        model.add_all(
            clause for cell, exits in self._exits.items() for clause in _two_or_none(on[cell], [e for _, e in exits])
        )
        model.add(*on.values())
        self.inside = self._sides()
        """For each corner of the grid's cells, named by the cell above and left of it: whether the loop encloses it."""
        model.lazily(self._cut_subloops)

    def link(self, a: Cell, b: Cell) -> Lit:
        """Whether the loop runs straight from one cell to the other."""
        return self.links.get((a, b) if a < b else (b, a), FALSE)

    def exit(self, cell: Cell, step: Step, after: int = 0) -> Lit:
        """Whether the loop takes this step from the cell, or from the one that is `after` such steps further on."""
        r, c = cell[0] + after * step[0], cell[1] + after * step[1]
        return self.link((r, c), (r + step[0], c + step[1]))

    def _sides(self) -> Shading:
        corners = Grid(self.grid.rows - 1, self.grid.cols - 1)
        inside = Shading.free(self.model, corners, corners.cells)
        sides, clauses = inside.lits, list[tuple[Lit, ...]]()
        for border in self.grid.borders:
            (r, c), (other_row, _) = border
            a, b = sides.get((r, c), FALSE), sides.get((r - 1, c) if other_row == r else (r, c - 1), FALSE)
            if link := self.links.get(border):
                clauses += (-link, a, b), (-link, -a, -b), (link, -a, b), (link, a, -b)
            else:
                clauses += (-a, b), (a, -b)
        self.model.add_all(clauses)
        return inside

    def _cycles(self, truth: Truth) -> list[list[Cell]]:
        left = dict.fromkeys(compress(self.on.lits, map(truth.__contains__, self.on.lits.values())))
        cycles = []
        while left:
            cycle = [left.popitem()[0]]
            for cell in cycle:
                for other, link in self._exits[cell]:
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
            ways_out = [link for cell in cycle for other, link in self._exits[cell] if other not in cells]
            self.model.add(-elsewhere, -self.model.implied_by(self.on.of(spread(cycle))), *ways_out)
        return True

    def draw(self, truth: Truth) -> Solution:
        rows = [["."] * self.grid.cols for _ in range(self.grid.rows)]
        for (r, c), exits in self._exits.items():
            if steps := [(other[0] - r, other[1] - c) for other, link in exits if link in truth]:
                rows[r][c] = "".join([name for name, step in STEPS.items() if step in steps])
            elif self.unused[r, c] in truth:
                rows[r][c] = "#"
        return tuple(map(tuple, rows))

    def marks(self, truth: Truth) -> list[Lit]:
        return [link for link in self.links.values() if link in truth]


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
