"""Masyu."""

from __future__ import annotations

from puzzles.grid import STEPS, Cell
from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.layout import cell_clues, open_cells
from solvers.old.rules.loop import Loop

AXES = ((STEPS["N"], STEPS["S"]), (STEPS["E"], STEPS["W"]))


def masyu(model: Model, puzzle: Puzzle) -> Loop:
    loop = Loop(model, puzzle.grid, open_cells(puzzle))
    for cell, colour in cell_clues(puzzle):
        with model.clue("cells", *cell):
            model.add(loop.on[cell])
            circle = _turn_between_straights if colour == "B" else _straight_beside_a_turn
            circle(loop, cell)
    return loop


def _turn_between_straights(loop: Loop, cell: Cell) -> None:
    for axis in AXES:
        loop.model.exactly([loop.exit(cell, step) for step in axis], 1)
        loop.model.add_all((-loop.exit(cell, step), loop.exit(cell, step, after=1)) for step in axis)


def _straight_beside_a_turn(loop: Loop, cell: Cell) -> None:
    for one, other in AXES:
        loop.model.same([loop.exit(cell, one)], [loop.exit(cell, other)])
        loop.model.add(-loop.exit(cell, one), -loop.exit(cell, one, after=1), -loop.exit(cell, other, after=1))
