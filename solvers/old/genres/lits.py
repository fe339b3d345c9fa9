"""LITS, and LITS (Tapa)."""

from __future__ import annotations

from puzzles.puzzle import Puzzle
from puzzles.shapes import TETROMINOES, from_rows, turns
from solvers.old.genres.tapa import ring_runs
from solvers.old.model import Model
from solvers.old.rules.connectivity import connected, regions_connected
from solvers.old.rules.layout import open_regions
from solvers.old.rules.pieces import Pieces, placements, same_kinds_apart
from solvers.old.rules.shading import Shading, no_2x2, shading

FORMS = {letter: turns(from_rows(TETROMINOES[letter])) for letter in "LITS"}


def lits(model: Model, puzzle: Puzzle) -> Shading:
    regions = open_regions(puzzle)
    pieces = Pieces(model, puzzle.grid, placements(model, FORMS, regions, puzzle.walls))
    wall = shading(model, puzzle) if model.selective else pieces.covered
    for region in regions:
        with model.clue("regions", *region[0]):
            model.exactly(pieces.starting_in(region), 1 if len(region) >= 4 else 0)
            model.same(wall.of(region), [pieces.covered[cell] for cell in region if cell in wall.lits])
    no_2x2(wall)
    area = puzzle.regions
    same_kinds_apart(pieces, [(a, b) for a, b in pieces.contacts() if area[a[0]][a[1]] != area[b[0]][b[1]]])
    if model.selective:
        connected(wall)
    else:
        regions_connected(wall, [region for region in regions if len(region) >= 4])
    return wall


def lits_tapa(model: Model, puzzle: Puzzle) -> Shading:
    wall = lits(model, puzzle)
    ring_runs(wall, puzzle)
    return wall
