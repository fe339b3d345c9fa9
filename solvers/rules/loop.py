"""One closed loop through the centres of cells."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from itertools import combinations, compress

from puzzles.grid import Cell, Grid
from solvers.facts import Count
from solvers.formula import FALSE, TRUE, Lit, Scope, Truth, negated
from solvers.model import Model
from solvers.rules.connectivity import spread
from solvers.rules.layout import EAST, SOUTH
from solvers.rules.lines import NOWHERE, Lines
from solvers.rules.shading import Shading, avoids_clues, clue_free_cells

ON_LOOP = ("the loop's cells", "cells off the loop")
SIDES = ("cells inside the loop", "cells outside the loop")


class Loop(Lines):
    """Lines that are one loop, which never branches or meets itself."""

    def __init__(self, model: Model, cells: Iterable[Cell], grid: Grid | None = None, *, is_full: bool = False) -> None:
        super().__init__(model, cells, grid)
        self._escapes = model.escapes
        self._sure: set[int] = set()
        """The places that every solution visits."""
        self.limit_exits(2)
        if is_full:
            model.between_each(list(zip(*map(negated, self.sides), strict=True)), 0, 2, apart=True)
            self.on = Shading(model, dict.fromkeys(self.places, TRUE), ON_LOOP, grid=self.grid)
            self._sure.update(self.places.values())
        if model.selective:
            self._define_sides_and_cells()
        else:
            model.before_search(self._no_dead_ends)
            model.when_stuck(self._define_sides_and_cells)
        with model.rule("there is exactly one loop"):
            model.add(*(self.on.lits.values() if model.selective else self.towards[EAST]))
            model.lazily(self._cut_subloops)
            if not model.selective:
                model.before_search(self._no_squares)

    def visit(self, cell: Cell) -> None:
        """The loop goes through a cell. This says `require(loop.on[cell])` at less cost."""
        place = self.places.get(cell, NOWHERE)
        if "on" in vars(self):
            self.model.add(self.on.lit(cell))
        else:
            self.model.between([links[place] for links in self.towards.values()], 2, 4)
        if self.model.escapes == self._escapes:
            self._sure.add(place)

    @cached_property
    def on(self) -> Shading:
        """The cells that the loop goes through. Each has two links, and any other cell has none."""
        model = self.model
        on = Shading.free(model, self.places, ON_LOOP, self.grid)
        off = negated(on.lits.values())
        with Scope(model, self._escapes):
            for links in self.sides:
                model.add_columns(on.lits.values(), negated(links))
            for three in combinations(self.sides, 3):
                model.add_columns(off, *three)
        return on

    def _no_dead_ends(self) -> None:
        """This follows from `on` and from `inside`, and is stated only where no rule has asked for either."""
        if not {"on", "inside"} & vars(self).keys():
            for i, links in enumerate(self.sides):
                self.model.add_columns(negated(links), *self.sides[:i], *self.sides[i + 1 :])

    def _no_squares(self) -> None:
        """The commonest stray loop goes round one corner. It is ruled out while the other half has some of the loop."""
        stride, places = self.stride, self.places.values()
        middle = max(0, self.grid.rows // 2 - 1) * stride
        upper = self._witness([place for place in places if place < middle])
        lower = self._witness([place for place in places if place >= middle + stride])
        across, down = negated(self.towards[EAST]), negated(self.towards[SOUTH])
        self.model.add_columns(
            [-lower] * middle + [-upper] * (len(down) - middle), across, across[stride:], down, down[1:]
        )

    def turning(self, cells: Iterable[Cell]) -> Count:
        """In how many of some cells the loop turns."""
        places = [self.places[cell] for cell in cells if cell in self.places]
        north, east, south, west = ([links[place] for place in places] for links in self.towards.values())
        turns = self.model.many(len(places))
        goes_on = negated(turns)
        # A cell has two exits or none, so it is a turn just where it has one on an axis, and then it has on both.
        with self.model.always():
            for one, other in ((north, south), (east, west)):
                not_one, not_other = negated(one), negated(other)
                self.model.add_columns(goes_on, one, other)
                self.model.add_columns(goes_on, not_one, not_other)
                self.model.add_columns(turns, not_one, other)
                self.model.add_columns(turns, one, not_other)
        return Count(turns)

    def _define_sides_and_cells(self) -> bool:
        """Inside and outside give the solver the parity arguments that people use. Easy loops are found without."""
        return not {"on", "inside"} <= vars(self).keys() and bool(self.on and self.inside)

    @cached_property
    def inside(self) -> Shading:
        """For each corner of the grid's cells, named by the cell above and left of it: whether the loop encloses it."""
        corners = Grid(self.grid.rows - 1, self.grid.cols - 1)
        inside = Shading.free(self.model, corners.cells, SIDES, corners)
        stride, (_, east, south, _) = self.stride, self.towards.values()
        sides = [FALSE] * (stride * self.grid.rows)
        for (r, c), lit in inside.lits.items():
            sides[r * stride + c] = lit
        # A link is drawn just where its two sides differ.
        links = east[: len(sides)] + south[: len(sides) - stride]
        here, there = sides + sides[:-stride], [FALSE] * stride + sides[:-stride] + [FALSE] + sides[:-stride]
        not_links, not_here, not_there = map(negated, (links, here, there))
        with self.model.always():
            self.model.add_columns(not_links, here, there)
            self.model.add_columns(not_links, not_here, not_there)
            self.model.add_columns(links, not_here, there)
            self.model.add_columns(links, here, not_there)
        return inside

    def _cycles(self, truth: Truth) -> list[list[int]]:
        """The places of each. A walk rubs out the links behind it."""
        stride, cycles = self.stride, []
        east, south = [link in truth for link in self.towards[EAST]], [link in truth for link in self.towards[SOUTH]]
        for place in compress(range(len(east)), east):
            cycle: list[int] = []
            cycles.append(cycle)
            while True:
                if east[place]:
                    east[place] = False
                    place += 1
                elif south[place]:
                    south[place] = False
                    place += stride
                elif east[place - 1]:
                    place -= 1
                    east[place] = False
                elif south[place - stride]:
                    place -= stride
                    south[place] = False
                else:
                    break
                cycle.append(place)
        return cycles

    def _witness(self, places: list[int]) -> Lit:
        """A literal that only a loop through one of some places needs. It holds if the last has a link to the east."""
        if not self._sure.isdisjoint(places):
            return TRUE
        some = spread(places[::-1])
        if "on" in vars(self):
            return self.model.implied_by(self.on.of([divmod(place, self.stride) for place in some]))
        east, south = self.towards[EAST], self.towards[SOUTH]
        return self.model.implied_by([east[place] for place in some] + [south[place] for place in some[::2]])

    def _cut_subloops(self, truth: Truth) -> bool:
        cycles = self._cycles(truth)
        if len(cycles) < 2:
            return False
        cycles.sort(key=len)
        elsewhere = self._witness(cycles.pop())
        for cycle in cycles:
            self.model.add(-elsewhere, -self._witness(cycle), *self.ways_out(cycle))
        return True

    def signature(self, truth: Truth) -> list[Lit]:
        """No loop contains another, so its links alone tell it apart."""
        return list(filter(truth.__contains__, self._links)) + self.shaded.signature(truth)


def single_loop(model: Model, cells: Iterable[Cell] | None = None, *, on_clues: bool = True) -> Loop:
    """A loop through some cells of the grid, or of those given; with `on_clues=False`, through none with a clue."""
    if on_clues:
        return Loop(model, model.cells if cells is None else cells)
    loop = Loop(model, clue_free_cells(model) if cells is None else cells)
    if not loop.places.keys().isdisjoint(model.printed):
        avoids_clues(loop.on)
    return loop


def loop_on_grid_lines(model: Model) -> Loop:
    """A loop through the corners of cells, where the top left corner of a cell has that cell's coordinates."""
    points = Grid(model.grid.rows + 1, model.grid.cols + 1)
    return Loop(model, points.cells, points)


def sides_of(cell: Cell, loop: Loop) -> Count:
    """How many of a cell's four sides a loop on the grid lines runs along."""
    north, east, south, west = loop.towards.values()
    first, last = loop.places.get(cell, NOWHERE), loop.places.get((cell[0] + 1, cell[1] + 1), NOWHERE)
    return Count([east[first], south[first], north[last], west[last]])
