"""Cave."""

from __future__ import annotations

from puzzles.grid import STEPS, Cell
from puzzles.puzzle import Puzzle
from solvers.old.model import Lit, Model
from solvers.old.rules.connectivity import connected, reaches_edge
from solvers.old.rules.layout import number_clues, ray
from solvers.old.rules.shading import Shading, given_shades, no_corner_contact, shading


def cave(model: Model, puzzle: Puzzle) -> Shading:
    rock = shading(model, puzzle)
    inside = ~rock
    connected(inside)
    reaches_edge(rock)
    no_corner_contact(rock)  # It follows from the two rules above, and spares them many rounds.
    given_shades(rock, puzzle, ())
    for cell, count in number_clues(puzzle):
        with model.clue("cells", *cell):
            sights = [_sight(inside, ray(puzzle.grid, cell, step)[:count]) for step in STEPS.values()]
            model.exactly([seen for sight in sights for seen in sight], count - 1)
    return rock


def _sight(inside: Shading, cells: list[Cell]) -> list[Lit]:
    """For each cell of a ray, whether it and all before it are in the cave."""
    seen = inside.of(cells[:1])
    for cell in cells[1:]:
        seen.append(inside.model.all_of([seen[-1], inside[cell]]))
    return seen
