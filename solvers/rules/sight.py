"""How far a cell sees along shaded cells."""

from __future__ import annotations

from puzzles.grid import Cell
from solvers.facts import Count
from solvers.formula import Lit
from solvers.rules.layout import DIRECTIONS, Step
from solvers.rules.shading import Shading


def run_from(cell: Cell, step: Step, shaded: Shading, most: int | None = None) -> Count:
    """How many cells of the set follow a cell in one direction without a gap. It stops counting at `most`."""
    return Count(_streak(cell, step, shaded, most))


def seen_from(cell: Cell, shaded: Shading, most: int | None = None) -> Count:
    """The runs from a cell in all four directions, without the cell itself. Each is counted up to `most`."""
    return Count([lit for step in DIRECTIONS for lit in _streak(cell, step, shaded, most)])


def _streak(cell: Cell, step: Step, shaded: Shading, most: int | None) -> list[Lit]:
    streak, get, (dr, dc) = shaded.unbroken.setdefault((cell, step), []), shaded.lits.get, step
    r, c, more = cell[0] + dr * len(streak), cell[1] + dc * len(streak), []
    for _ in range(len(streak), len(shaded.lits) if most is None else most):
        if not (lit := get((r := r + dr, c := c + dc))):
            break
        more.append(lit)
    if more:
        shaded.model.extend_streak(streak, more)
    return streak[:most]
