"""Four Winds."""

from __future__ import annotations

from itertools import pairwise, takewhile

from puzzles.grid import STEPS, Cell
from puzzles.puzzle import Puzzle
from solvers.old.model import Lit, Model
from solvers.old.rules.layout import cell_clues, ray
from solvers.old.rules.symbols import Letters, Symbols


def four_winds(model: Model, puzzle: Puzzle) -> Letters:
    winds: dict[Cell, dict[str, Lit]] = {cell: {} for cell in puzzle.grid.cells if cell not in puzzle.clues}
    for source, text in cell_clues(puzzle):
        covered = []
        for name, step in STEPS.items():
            cells = list(takewhile(winds.__contains__, ray(puzzle.grid, source, step)))
            line = model.many(len(cells))
            model.add_all((nearer, -further) for nearer, further in pairwise(line))
            for cell, lit in zip(cells, line, strict=True):
                winds[cell][name] = lit
            covered += line
        if text != "?":
            with model.clue("cells", *source):
                model.exactly(covered, int(text))
    for options in winds.values():
        model.exactly(list(options.values()), 1)
    return Symbols(model, puzzle.grid, winds, absent=".")
