"""Slitherlink."""

from __future__ import annotations

from puzzles.grid import Grid
from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.layout import number_clues
from solvers.old.rules.loop import Loop
from solvers.old.rules.shading import Shading


def slitherlink(model: Model, puzzle: Puzzle) -> Shading:
    dots = Grid(puzzle.rows + 1, puzzle.cols + 1)
    loop = Loop(model, dots, dots.cells)
    for (r, c), count in number_clues(puzzle):
        sides = [loop.link(a, b) for a in ((r, c), (r + 1, c + 1)) for b in ((r, c + 1), (r + 1, c))]
        with model.clue("cells", r, c):
            model.exactly(sides, count)
    return loop.inside
