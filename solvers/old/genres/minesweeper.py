"""Minesweeper."""

from __future__ import annotations

from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.layout import number_clues, surroundings
from solvers.old.rules.shading import Shading, given_shades, shading


def minesweeper(model: Model, puzzle: Puzzle) -> Shading:
    mines = shading(model, puzzle)
    given_shades(mines, puzzle, ())
    for cell, count in number_clues(puzzle):
        with model.clue("cells", *cell):
            model.exactly(mines.of(surroundings(cell)), count)
    if puzzle.total is not None:
        with model.clue("total"):
            model.exactly(list(mines.lits.values()), puzzle.total)
    return mines
