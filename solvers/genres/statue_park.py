"""Statue Park."""

from __future__ import annotations

from puzzles.puzzle import Puzzle
from solvers.model import Model
from solvers.rules.connectivity import connected
from solvers.rules.layout import open_cells
from solvers.rules.pieces import Pieces, pieces_apart, placements, shape_bank
from solvers.rules.shading import Shading, given_shades


def statue_park(model: Model, puzzle: Puzzle) -> Shading:
    forms, counts = shape_bank(puzzle.shapes)
    room = [cell for cell in open_cells(puzzle) if model.selective or puzzle.clues.get(cell) != "W"]
    statues = Pieces(model, puzzle.grid, placements(model, forms, [room]))
    shaded = Shading(model, puzzle.grid, {cell: statues.covered[cell] for cell in open_cells(puzzle)})
    for kind, count in counts.items():
        model.exactly(statues.of_kind.get(kind, ()), count)
    pieces_apart(statues)
    connected(~shaded)
    given_shades(shaded, puzzle, {"B"})
    return shaded
