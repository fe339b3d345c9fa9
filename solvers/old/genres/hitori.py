"""Hitori."""

from __future__ import annotations

from puzzles.puzzle import Puzzle
from solvers.old.model import Lit, Model
from solvers.old.rules.connectivity import connected
from solvers.old.rules.layout import rows_and_columns
from solvers.old.rules.shading import Shading, no_shared_edge, shading


def hitori(model: Model, puzzle: Puzzle) -> Shading:
    struck = shading(model, puzzle)
    no_shared_edge(struck)
    connected(~struck)
    shown = {cell: -lit for cell, lit in struck.lits.items()}
    if model.selective:
        shown = {cell: model.all_of([lit, model.selector("cells", *cell)]) for cell, lit in shown.items()}
    for line in rows_and_columns(puzzle.grid):
        copies: dict[str, list[Lit]] = {}
        for cell in line:
            copies.setdefault(puzzle.clues[cell], []).append(shown[cell])
        for lits in copies.values():
            model.at_most(lits, 1)
    return struck
