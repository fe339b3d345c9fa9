"""Snake."""

from __future__ import annotations

from itertools import combinations

from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.connectivity import connected
from solvers.old.rules.layout import cell_clues
from solvers.old.rules.shading import Shading, line_counts, no_2x2, no_corner_contact, shading


def snake(model: Model, puzzle: Puzzle) -> Shading:
    body = shading(model, puzzle)
    ends = _path_ends(body)
    connected(body)
    no_2x2(body)
    no_corner_contact(body)
    line_counts(body, puzzle)
    for cell, mark in cell_clues(puzzle):
        with model.clue("cells", *cell):
            model.add(ends[cell] if mark == "O" else -body[cell])
    return body


def _path_ends(body: Shading) -> Shading:
    """Two shaded cells, the ends, have one shaded neighbour. Every other has two."""
    model = body.model
    ends = Shading.free(model, body.grid, body.lits)
    model.exactly(list(ends.lits.values()), 2)
    for cell, lit in body.lits.items():
        end, beside = ends[cell], body.beside(cell)
        model.add_all(
            [
                (-end, lit),
                (-lit, *beside),
                *[(-end, -a, -b) for a, b in combinations(beside, 2)],
                *[(-lit, -a, -b, -c) for a, b, c in combinations(beside, 3)],
                *[(-lit, end, *beside[:i], *beside[i + 1 :]) for i in range(len(beside))],
            ]
        )
    return ends
