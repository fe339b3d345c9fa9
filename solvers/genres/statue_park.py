"""Statue Park."""

from __future__ import annotations

from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.model import Model
from solvers.rules.connectivity import connected
from solvers.rules.layout import open_cells
from solvers.rules.pieces import Pieces, Placement, pieces_apart, placements, shape_bank
from solvers.rules.shading import Shading, given_shades


def statue_park(model: Model, puzzle: Puzzle) -> Shading:
    forms, counts = shape_bank(puzzle.shapes)
    known = {} if model.selective else puzzle.clues
    room = [cell for cell in open_cells(puzzle) if known.get(cell) != "W"]
    black = {cell for cell, colour in known.items() if colour == "B"}
    statues = Pieces(model, puzzle.grid, (p for p in placements(model, forms, [room]) if not _borders_on(p, black)))
    shaded = Shading(model, puzzle.grid, {cell: statues.covered[cell] for cell in open_cells(puzzle)})
    for kind, count in counts.items():
        model.exactly(statues.of_kind.get(kind, ()), count)
    pieces_apart(statues)
    connected(~shaded)
    given_shades(shaded, puzzle, {"B"})
    return shaded


def _borders_on(placement: Placement, cells: set[Cell]) -> bool:
    others = cells.difference(placement.cells)
    return any(not others.isdisjoint(((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1))) for r, c in placement.cells)
