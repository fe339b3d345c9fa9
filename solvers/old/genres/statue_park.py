"""Statue Park."""

from __future__ import annotations

from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.connectivity import connected
from solvers.old.rules.layout import open_cells
from solvers.old.rules.pieces import Pieces, Placement, pieces_apart, placements, shape_bank
from solvers.old.rules.shading import Shading, given_shades


def statue_park(model: Model, puzzle: Puzzle) -> Shading:
    forms, counts = shape_bank(puzzle.shapes)
    room = [cell for cell in open_cells(puzzle) if model.selective or puzzle.clues.get(cell) != "W"]
    black = {cell for cell, colour in puzzle.clues.items() if colour == "B"}
    options = placements(model, forms, [room])
    statues = Pieces(model, puzzle.grid, (one for one in options if model.selective or not _touched(one, black)))
    if model.selective:
        model.add_all(
            (-lit, -statues.covered[c]) for lit, one in statues.placements.items() for c in _touched(one, black)
        )
    shaded = Shading(model, puzzle.grid, {cell: statues.covered[cell] for cell in open_cells(puzzle)})
    for kind, count in counts.items():
        model.exactly(statues.of_kind.get(kind, ()), count)
    pieces_apart(statues)
    connected(~shaded)
    given_shades(shaded, puzzle, {"B"})
    return shaded


def _touched(placement: Placement, cells: set[Cell]) -> set[Cell]:
    """Those of some cells that a statue would touch. Ruling such statues out early makes the search far shorter."""
    near = [other for r, c in placement.cells for other in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1))]
    return cells.intersection(near).difference(placement.cells)
