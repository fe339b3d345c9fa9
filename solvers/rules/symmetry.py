"""Areas that look the same after a half turn about a dot."""

from __future__ import annotations

from puzzles.grid import Cell
from puzzles.puzzle import Dot
from solvers.formula import TRUE
from solvers.model import Model
from solvers.rules.connectivity import rooted
from solvers.rules.shading import Shading

EXTRA_REACH = 2
"""The area of a dot that a search leaves out may reach this much further than any symmetric one."""


def symmetric_areas(model: Model) -> list[Shading]:
    """For each of the puzzle's dots, a connected area around it that touches no other dot."""
    dots = model.puzzle.dots
    free = set(model.cells).difference(*[dot.cells for dot in dots])
    areas = [_loose(model, i, free) if model.selective else _symmetric(model, dot, free) for i, dot in enumerate(dots)]
    with model.rule("each area is connected"):
        for dot, area in zip(dots, areas, strict=True):
            rooted(area, dot.cells)
    return areas


def _opposite(dot: Dot, cell: Cell) -> Cell:
    return dot.y - 1 - cell[0], dot.x - 1 - cell[1]


def _symmetric(model: Model, dot: Dot, free: set[Cell]) -> Shading:
    """One variable for each pair of opposite cells that the area can reach."""
    lits = dict.fromkeys(dot.cells, TRUE)
    front = dot.cells
    for r, c in front:
        for cell in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if cell in free and cell not in lits and (opposite := _opposite(dot, cell)) in free:
                lits[cell] = lits[opposite] = model.new()
                front.append(cell)
    return Shading(model, lits)


def _loose(model: Model, index: int, free: set[Cell]) -> Shading:
    dot = model.puzzle.dots[index]
    reach = set(_symmetric(model, dot, free).lits)
    for _ in range(EXTRA_REACH):
        reach |= {other for cell in reach for other in model.grid.neighbours(cell)}
    area = Shading.free(model, sorted(reach & free))
    with model.clue("dots", index, rule="an area looks the same after a half turn about its dot"):
        model.add_all((-lit, area.lit(_opposite(dot, cell))) for cell, lit in area.lits.items())
    return Shading(model, area.lits | dict.fromkeys(dot.cells, TRUE))
