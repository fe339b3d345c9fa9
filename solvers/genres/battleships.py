"""Battleships, Star Battle, and their hybrid."""

from __future__ import annotations

from collections import Counter

from puzzles.grid import ARROWS, Cell
from puzzles.puzzle import Puzzle
from solvers.model import Lit, Model
from solvers.rules.layout import cell_clues, rows_and_columns
from solvers.rules.shading import Shading, line_counts, no_shared_corner, no_touching, region_counts, runs, shading


def battleships(model: Model, puzzle: Puzzle) -> Shading:
    ships = shading(model, puzzle)
    no_shared_corner(ships)
    with model.clue("fleet"):
        _fleet(ships, puzzle.fleet)
    line_counts(ships, puzzle)
    for cell, piece in cell_clues(puzzle):
        with model.clue("cells", *cell):
            _given_piece(ships, cell, piece)
    return ships


def star_battle(model: Model, puzzle: Puzzle) -> Shading:
    assert puzzle.stars is not None
    stars = shading(model, puzzle)
    no_touching(stars)
    with model.clue("stars"):
        for line in rows_and_columns(puzzle.grid):
            model.exactly(stars.of(line), puzzle.stars)
        region_counts(stars, puzzle, puzzle.stars)
    return stars


def star_battleships(model: Model, puzzle: Puzzle) -> Shading:
    ships = battleships(model, puzzle)
    region_counts(ships, puzzle, 2)
    return ships


def _fleet(ships: Shading, fleet: tuple[int, ...]) -> None:
    """The groups of ship cells, which are straight because none touches at a corner, have these lengths."""
    model, counts = ships.model, Counter(fleet)
    hulls: dict[int, list[Lit]] = {length: [] for length in counts}
    covers: dict[Cell, list[Lit]] = {cell: [] for cell in ships.lits}
    for line in rows_and_columns(ships.grid):
        for cells, run in runs(ships, line, sorted(counts.keys() - {1})):
            hulls[len(cells)].append(run)
            for cell in cells:
                covers[cell].append(run)
    if 1 in counts:
        for cell, lit in ships.lits.items():
            hulls[1].append(single := model.all_of([lit, *[-other for other in ships.beside(cell)]]))
            covers[cell].append(single)
    for length, count in counts.items():
        model.exactly(hulls[length], count)
    for cell, lits in covers.items():
        model.exactly([-ships[cell], *lits], 1)
    model.exactly(list(ships.lits.values()), sum(fleet))


def _given_piece(ships: Shading, cell: Cell, piece: str) -> None:
    model = ships.model
    model.add(-ships[cell] if piece == "~" else ships[cell])
    behind = {end: ships[cell[0] - dr, cell[1] - dc] for end, (dr, dc) in ARROWS.items()}
    if piece == "+":
        model.add_all((behind[across], behind[down]) for across in "<>" for down in "^v")
    elif piece == "o" or piece in ARROWS:
        model.require(lit if end == piece else -lit for end, lit in behind.items())
