"""Lines between the centres of neighbouring cells."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from puzzles.grid import Border, Cell, Grid
from puzzles.puzzle import Solution
from solvers.facts import Count, Fact
from solvers.formula import FALSE, Lit, Truth
from solvers.model import Model, Stroke
from solvers.rules.layout import EAST, NORTH, SOUTH, WEST, Step, moved
from solvers.rules.shading import Shading

VISITED = ("cells on the line", "cells off the line")


class Lines:
    """Any links between some cells. Set `shaded` to have cells that no line enters drawn shaded."""

    def __init__(self, model: Model, cells: Iterable[Cell], grid: Grid | None = None, *, doubles: bool = False) -> None:
        self.model = model
        self.grid = grid or model.grid
        self.shaded = Shading(model, {})
        self.ways: dict[Cell, list[tuple[Cell, Lit]]] = {cell: [] for cell in cells}
        borders = [((r, c), other) for r, c in self.ways for other in ((r, c + 1), (r + 1, c)) if other in self.ways]
        self.lits: dict[Border, Lit] = dict(zip(borders, model.many(len(borders)), strict=True))
        for (a, b), link in self.lits.items():
            self.ways[a].append((b, link))
            self.ways[b].append((a, link))
        self._doubles = {link: model.new() for link in self.lits.values()} if doubles else {}
        model.add_all((-double, link) for link, double in self._doubles.items())
        self._arms: dict[tuple[Cell, Step], list[Lit]] = {}

    @cached_property
    def on(self) -> Shading:
        """The cells that a line enters."""
        lits = {cell: -self.model.conjunction([-link for _, link in ways]) for cell, ways in self.ways.items()}
        return Shading(self.model, lits, VISITED, grid=self.grid)

    @property
    def links(self) -> dict[Border, Fact]:
        """For each pair of cells that may be linked, whether they are."""
        return {border: Fact(lit) for border, lit in self.lits.items()}

    def link(self, a: Cell, b: Cell) -> Fact:
        """That a line runs straight from one cell to the other."""
        return Fact(self._lit(a, b))

    def double(self, a: Cell, b: Cell) -> Fact:
        """That two lines do."""
        return Fact(self._doubles.get(self._lit(a, b), FALSE))

    def exit(self, cell: Cell, step: Step, after: int = 0) -> Fact:
        """That a line takes this step from the cell, or from the one that is `after` such steps further on."""
        a = moved(cell, step, after) if after else cell
        b = a[0] + step[0], a[1] + step[1]
        return Fact(self.lits.get((a, b) if a < b else (b, a), FALSE))

    def exits(self, cell: Cell) -> Count:
        """How many lines leave a cell. A double one counts twice."""
        links = [link for _, link in self.ways.get(cell, ())]
        return Count(links + [self._doubles[link] for link in links if self._doubles])

    def straight(self, cell: Cell) -> Fact:
        return (self.exit(cell, NORTH) & self.exit(cell, SOUTH)) | (self.exit(cell, EAST) & self.exit(cell, WEST))

    def turns(self, cell: Cell) -> Fact:
        return (self.exit(cell, NORTH) | self.exit(cell, SOUTH)) & (self.exit(cell, EAST) | self.exit(cell, WEST))

    def arm(self, cell: Cell, step: Step, most: int | None = None) -> Count:
        """How many steps a line runs straight on from a cell in one direction. It stops counting at `most`."""
        lits = self._arms.setdefault((cell, step), [])
        here = moved(cell, step, len(lits))
        while (most is None or len(lits) < most) and (link := self._lit(here, here := moved(here, step))) != FALSE:
            lits.append(self.model.conjunction((lits[-1], link)) if lits else link)
        return Count(lits[:most])

    def crossings(self, cells: Iterable[Cell]) -> Count:
        """How often lines cross the outline of some cells."""
        inside = dict.fromkeys(cells)
        return Count([link for cell in inside for other, link in self.ways.get(cell, ()) if other not in inside])

    def _lit(self, a: Cell, b: Cell) -> Lit:
        return self.lits.get((a, b) if a < b else (b, a), FALSE)

    def draw(self, truth: Truth) -> Solution:
        rows = [[""] * self.grid.cols for _ in range(self.grid.rows)]
        drawn = [(a, b, 1 + (self._doubles.get(link) in truth)) for (a, b), link in self.lits.items() if link in truth]
        for way, end, across in (("N", 1, False), ("E", 0, True), ("S", 0, False), ("W", 1, True)):
            for link in drawn:
                if (link[0][0] == link[1][0]) == across:
                    r, c = link[1] if end else link[0]
                    rows[r][c] += way * link[2]
        for (r, c), lit in self.shaded.lits.items():
            rows[r][c] = rows[r][c] or "#" * (lit in truth)
        return tuple(tuple([text or "." for text in row]) for row in rows)

    def signature(self, truth: Truth) -> list[Lit]:
        lits = (*self.lits.values(), *self._doubles.values(), *self.shaded.lits.values())
        return [lit if lit in truth else -lit for lit in lits]

    def strokes(self, solution: Solution) -> Iterator[Stroke]:
        for (a, b), link in self.lits.items():
            out, back = "EW" if a[0] == b[0] else "SN"
            for times in range(1, solution[a[0]][a[1]].count(out) + 1):
                yield Stroke({a: out * times, b: back * times}, [self._doubles[link] if times > 1 else link], True)
        for r, c in self.model.cells:
            if solution[r][c] in (".", "#"):
                yield Stroke({(r, c): solution[r][c]}, [-self.on.lit((r, c))])


def lines(model: Model, cells: Iterable[Cell] | None = None, *, doubles: bool = False) -> Lines:
    """Links between the cells of the grid, or between some. Nothing is required of them yet."""
    return Lines(model, model.cells if cells is None else cells, doubles=doubles)
