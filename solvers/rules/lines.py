"""Lines between the centres of neighbouring cells."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product

from puzzles.grid import Border, Cell, Grid, facing
from puzzles.puzzle import Solution
from solvers.facts import Count, Fact
from solvers.formula import FALSE, TRUE, Lit, Truth, negated
from solvers.model import Model, Stroke
from solvers.rules.layout import EAST, NORTH, SOUTH, WEST, Step, in_rows
from solvers.rules.shading import Shading

VISITED = ("cells on the line", "cells off the line")


_EXITS = {counts: "".join(map(str.__mul__, "NESW", counts)) or "." for counts in product(range(3), repeat=4)}
"""A cell's text, by the number of its lines to the north, east, south and west."""

NOWHERE = -1
"""A place without a cell or a link."""


class Lines:
    """Any links between some cells. Set `shaded` to have cells that no line enters drawn shaded.

    Links are listed by the places of their cells. Those count in reading order, with a spare column and a spare row.
    """

    def __init__(self, model: Model, cells: Iterable[Cell], grid: Grid | None = None, *, doubles: bool = False) -> None:
        self.model = model
        self.grid = grid or model.grid
        self.shaded = Shading(model, {})
        self.stride = stride = self.grid.cols + 1
        self.places = {cell: cell[0] * stride + cell[1] for cell in cells}
        used = set(self.places.values())
        slots = [2 * place for place in used if place + 1 in used]
        slots += [2 * place + 1 for place in used if place + stride in used]
        self._links = model.many(len(slots))
        table = [FALSE] * (2 * stride * (self.grid.rows + 1))
        for slot, link in zip(sorted(slots), self._links, strict=True):
            table[slot] = link
        east, south = table[::2], table[1::2]
        self.towards = {NORTH: south[-stride:] + south[:-stride], EAST: east, SOUTH: south, WEST: east[-1:] + east[:-1]}
        """For each direction, the link that leaves each place that way."""
        self._doubles = dict(zip(self._links, model.many(len(slots)), strict=True)) if doubles else {}
        model.add_columns(negated(self._doubles.values()), self._links)
        self._arms: dict[tuple[Cell, Step], list[Lit]] = {}

    @cached_property
    def sides(self) -> list[list[Lit]]:
        """Four columns: the links to the north, east, south and west of each cell."""
        return [[links[place] for place in self.places.values()] for links in self.towards.values()]

    @cached_property
    def lits(self) -> dict[Border, Lit]:
        lits: dict[Border, Lit] = {}
        for cell, east, south in zip(self.places, self.sides[1], self.sides[2], strict=True):
            if east != FALSE:
                lits[cell, (cell[0], cell[1] + 1)] = east
            if south != FALSE:
                lits[cell, (cell[0] + 1, cell[1])] = south
        return lits

    @cached_property
    def ways(self) -> dict[Cell, list[tuple[Cell, Lit]]]:
        """For each cell, the cells that it may be linked to, and the links."""
        ways: dict[Cell, list[tuple[Cell, Lit]]] = {cell: [] for cell in self.places}
        for (a, b), link in self.lits.items():
            ways[a].append((b, link))
            ways[b].append((a, link))
        return ways

    @cached_property
    def on(self) -> Shading:
        """The cells that a line enters."""
        on = Shading.free(self.model, self.places, VISITED, self.grid)
        with self.model.always():
            self.model.add_columns(negated(on.lits.values()), *self.sides)
            for links in self.sides:
                self.model.add_columns(on.lits.values(), negated(links))
        return on

    @property
    def links(self) -> dict[Border, Fact]:
        """For each pair of cells that may be linked, whether they are."""
        return {border: Fact(lit) for border, lit in self.lits.items()}

    def link(self, a: Cell, b: Cell) -> Fact:
        """That a line runs straight from one cell to the other."""
        links = self.towards.get((b[0] - a[0], b[1] - a[1]))
        return Fact(links[self.places.get(a, NOWHERE)] if links else FALSE)

    def double(self, a: Cell, b: Cell) -> Fact:
        """That two lines do."""
        return Fact(self._doubles.get(self.link(a, b).lit, FALSE))

    def exit(self, cell: Cell, step: Step, after: int = 0) -> Fact:
        """That a line takes this step from the cell, or from the one that is `after` such steps further on."""
        if after:
            cell = cell[0] + after * step[0], cell[1] + after * step[1]
        links = self.towards.get(step)
        return Fact(links[self.places.get(cell, NOWHERE)] if links else FALSE)

    def exits(self, cell: Cell) -> Count:
        """How many lines leave a cell. A double one counts twice."""
        place = self.places.get(cell, NOWHERE)
        links = [link for side in self.towards.values() if (link := side[place]) != FALSE]
        return Count(links + [self._doubles[link] for link in links] if self._doubles else links)

    def limit_exits(self, most: int) -> None:
        """No cell is linked to more than so many others."""
        self.model.between_each(list(zip(*self.sides, strict=True)), 0, most, apart=True)

    def straight(self, cell: Cell) -> Fact:
        return (self.exit(cell, NORTH) & self.exit(cell, SOUTH)) | (self.exit(cell, EAST) & self.exit(cell, WEST))

    def turns(self, cell: Cell) -> Fact:
        return (self.exit(cell, NORTH) | self.exit(cell, SOUTH)) & (self.exit(cell, EAST) | self.exit(cell, WEST))

    def arm(self, cell: Cell, step: Step, most: int | None = None) -> Count:
        """How many steps a line runs straight on from a cell in one direction. It stops counting at `most`."""
        return Count(self.streak(cell, step, most))

    def reaches(self, cell: Cell, step: Step, length: int) -> Fact:
        """That an arm is at least so many steps long."""
        streak = [TRUE, *self.streak(cell, step, max(0, length))]
        return Fact(streak[-1] if len(streak) > length else FALSE)

    def steps_along(self, cell: Cell, step: Step) -> Count:
        """How many steps in one direction lines take between a cell and the edge of the grid, gaps or not."""
        return Count([link for link in self._ahead(cell, step) if link != FALSE])

    def streak(self, cell: Cell, step: Step, most: int | None = None) -> list[Lit]:
        """For each length up to `most`, whether an arm is at least that long."""
        streak = self._arms.setdefault((cell, step), [])
        if most is None or len(streak) < most:
            self.model.extend_streak(streak, self.runway(cell, step)[len(streak) : most])
        return streak[:most]

    def runway(self, cell: Cell, step: Step) -> list[Lit]:
        """The links of the longest arm that there may be."""
        links = self._ahead(cell, step)
        return links[: links.index(FALSE)]

    def _ahead(self, cell: Cell, step: Step) -> list[Lit]:
        """The links from a cell to the edge of the grid. The last is FALSE, as it would leave the grid."""
        (r, c), stride = cell, self.stride
        if step not in self.towards or not (0 <= r < self.grid.rows and 0 <= c < self.grid.cols):
            return [FALSE]
        if step[0]:
            return self.towards[step][r * stride + c :: step[0] * stride]
        return self.towards[step][r * stride : (r + 1) * stride][c :: step[1]]

    def crossings(self, cells: Iterable[Cell]) -> Count:
        """How often lines cross the outline of some cells."""
        return Count(self.ways_out([self.places[cell] for cell in cells if cell in self.places]))

    def ways_out(self, places: Iterable[int]) -> list[Lit]:
        """The links that have just one end at some places."""
        (north, east, south, west), stride, inside, links = self.towards.values(), self.stride, set(places), []
        for place in inside:
            if place - stride not in inside:
                links.append(north[place])
            if place + 1 not in inside:
                links.append(east[place])
            if place + stride not in inside:
                links.append(south[place])
            if place - 1 not in inside:
                links.append(west[place])
        return [link for link in links if link != FALSE]

    def draw(self, truth: Truth) -> Solution:
        stride, (_, east, south, _) = self.stride, self.towards.values()
        across, down = (self._counts(links[:-stride], truth) for links in (east, south))
        texts = list(map(_EXITS.__getitem__, zip([0] * stride + down, across, down, [0, *across], strict=False)))
        for (r, c), lit in self.shaded.lits.items():
            if lit in truth and texts[r * stride + c] == ".":
                texts[r * stride + c] = "#"
        del texts[stride - 1 :: stride]
        return in_rows(texts, self.grid.cols)

    def _counts(self, links: list[Lit], truth: Truth) -> list[int]:
        if self._doubles:
            return [(link in truth) + (self._doubles.get(link) in truth) for link in links]
        return [link in truth for link in links]

    def signature(self, truth: Truth) -> list[Lit]:
        lits = (*self._links, *self._doubles.values(), *self.shaded.lits.values())
        return [lit if lit in truth else -lit for lit in lits]

    def strokes(self, solution: Solution) -> Iterator[Stroke]:
        for (a, b), link in self.lits.items():
            out, back = facing(a, b)
            for times in range(1, solution[a[0]][a[1]].count(out) + 1):
                yield Stroke({a: out * times, b: back * times}, [self._doubles[link] if times > 1 else link], True)
        for r, c in self.model.cells:
            if solution[r][c] in (".", "#"):
                yield Stroke({(r, c): solution[r][c]}, [-self.on.lit((r, c))])


def lines(model: Model, cells: Iterable[Cell] | None = None, *, doubles: bool = False) -> Lines:
    """Links between the cells of the grid, or between some. Nothing is required of them yet."""
    return Lines(model, model.cells if cells is None else cells, doubles=doubles)
