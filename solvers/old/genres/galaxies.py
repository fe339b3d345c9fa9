"""Spiral Galaxies, and Spiral Galaxies + Tetrominoes."""

from __future__ import annotations

from puzzles.grid import Cell, Grid
from puzzles.puzzle import Dot, Puzzle
from puzzles.shapes import TETROMINOES
from solvers.old.model import TRUE, Model
from solvers.old.rules.connectivity import rooted
from solvers.old.rules.layout import open_cells
from solvers.old.rules.pieces import Pieces, pieces_apart, placements, shape_bank
from solvers.old.rules.shading import Shading, given_shades
from solvers.old.rules.symbols import Letters, Symbols

SHADED = "#"
EXTRA_REACH = 2


def spiral_galaxies(model: Model, puzzle: Puzzle) -> Letters:
    return _galaxies(model, puzzle, Shading(model, puzzle.grid, {}))


def galaxies_tetrominoes(model: Model, puzzle: Puzzle) -> Letters:
    forms, counts = shape_bank(puzzle.shapes or TETROMINOES.values())
    touched = {cell for dot in puzzle.dots for cell in dot.cells}
    room = [cell for cell in open_cells(puzzle) if cell not in touched]
    pieces = Pieces(model, puzzle.grid, placements(model, forms, [room]))
    for kind, count in counts.items():
        model.at_most(pieces.of_kind.get(kind, ()), count)
    pieces_apart(pieces)
    given_shades(pieces.covered, puzzle, {"B"})
    return _galaxies(model, puzzle, pieces.covered)


def _galaxies(model: Model, puzzle: Puzzle, shaded: Shading) -> Letters:
    """Each cell that is not shaded is in one galaxy, which is connected and symmetric about its dot."""
    owners = {cell: {SHADED: shaded[cell]} if cell in shaded.lits else {} for cell in open_cells(puzzle)}
    free = set(owners).difference(*[dot.cells for dot in puzzle.dots])
    for i, dot in enumerate(puzzle.dots):
        galaxy = _optional_galaxy(model, puzzle, i, free) if model.selective else _galaxy(model, puzzle.grid, dot, free)
        rooted(galaxy, dot.cells)
        for cell, lit in galaxy.lits.items():
            owners[cell][str(i)] = lit
    for options in owners.values():
        model.exactly(list(options.values()), 1)
    return Symbols(model, puzzle.grid, owners)


def _opposite(dot: Dot, cell: Cell) -> Cell:
    return dot.y - 1 - cell[0], dot.x - 1 - cell[1]


def _galaxy(model: Model, grid: Grid, dot: Dot, free: set[Cell]) -> Shading:
    """One variable for each pair of opposite cells that the galaxy can reach."""
    lits = dict.fromkeys(dot.cells, TRUE)
    front = dot.cells
    for r, c in front:
        for cell in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if cell in free and cell not in lits and (opposite := _opposite(dot, cell)) in free:
                lits[cell] = lits[opposite] = model.new()
                front.append(cell)
    return Shading(model, grid, lits)


def _optional_galaxy(model: Model, puzzle: Puzzle, index: int, free: set[Cell]) -> Shading:
    """The galaxy of a dot that is dropped need not be symmetric, and may reach a little further."""
    dot = puzzle.dots[index]
    reach = set(_galaxy(model, puzzle.grid, dot, free).lits)
    for _ in range(EXTRA_REACH):
        reach |= {other for cell in reach for other in puzzle.grid.neighbours(cell)}
    galaxy = Shading.free(model, puzzle.grid, sorted(reach & free))
    with model.clue("dots", index):
        model.add_all((-lit, galaxy[_opposite(dot, cell)]) for cell, lit in galaxy.lits.items())
    return Shading(model, puzzle.grid, galaxy.lits | dict.fromkeys(dot.cells, TRUE))
