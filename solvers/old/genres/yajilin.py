"""Yajilin, Castle Wall, and their hybrid."""

from __future__ import annotations

from puzzles.grid import ARROWS, Cell
from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.layout import cell_clues, clue_free_cells, ray
from solvers.old.rules.loop import Loop
from solvers.old.rules.shading import Shading, no_shared_edge


def yajilin(model: Model, puzzle: Puzzle) -> Loop:
    loop = _loop_around_clues(model, puzzle)
    _unused_cells_apart(loop, puzzle)
    for cell, text in cell_clues(puzzle):
        with model.clue("cells", *cell):
            _count_unused(loop, cell, text)
    return loop


def castle_wall(model: Model, puzzle: Puzzle) -> Loop:
    loop = _loop_around_clues(model, puzzle)
    for cell, text in cell_clues(puzzle):
        with model.clue("cells", *cell):
            _side_by_colour(loop, cell, text[0])
            _count_segments(loop, cell, text[1:])
    return loop


def yajilin_castle_wall(model: Model, puzzle: Puzzle) -> Loop:
    loop = _loop_around_clues(model, puzzle)
    _unused_cells_apart(loop, puzzle)
    for cell, text in cell_clues(puzzle):
        with model.clue("cells", *cell):
            _side_by_colour(loop, cell, text[0])
            count = _count_unused if text[0] == "g" else _count_segments
            count(loop, cell, text[1:])
    return loop


def _loop_around_clues(model: Model, puzzle: Puzzle) -> Loop:
    loop = Loop(model, puzzle.grid, clue_free_cells(model, puzzle))
    model.add_all((-model.selector("cells", *cell), -loop.on[cell]) for cell, _ in cell_clues(puzzle))
    return loop


def _unused_cells_apart(loop: Loop, puzzle: Puzzle) -> None:
    model = loop.model
    loop.unused = Shading(model, loop.grid, (~loop.on).lits)
    for cell, _ in cell_clues(puzzle):
        if cell in loop.on.lits:  # Its clue may be dropped, and only then may it count as unused.
            loop.unused.lits[cell] = unused = model.new()
            model.add_all([(-unused, -loop.on[cell]), (-unused, -model.selector("cells", *cell))])
    no_shared_edge(loop.unused)


def _count_unused(loop: Loop, cell: Cell, arrow: str) -> None:
    if arrow:
        loop.model.exactly(loop.unused.of(ray(loop.grid, cell, ARROWS[arrow[-1]])), int(arrow[:-1]))


def _count_segments(loop: Loop, cell: Cell, arrow: str) -> None:
    if arrow:
        step = ARROWS[arrow[-1]]
        loop.model.exactly([loop.exit(other, step) for other in ray(loop.grid, cell, step)], int(arrow[:-1]))


def _side_by_colour(loop: Loop, cell: Cell, colour: str) -> None:
    """A white cell is inside the loop, and a black one outside."""
    if colour != "g":
        loop.model.add(loop.inside[cell] if colour == "w" else -loop.inside[cell])
