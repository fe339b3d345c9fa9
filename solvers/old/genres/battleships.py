"""Battleships, Star Battle, and their hybrid."""

from __future__ import annotations

from collections import Counter

from puzzles.grid import ARROWS, Cell
from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.layout import cell_clues, rows_and_columns
from solvers.old.rules.runs import counts_by_size, covered_once, runs
from solvers.old.rules.shading import Shading, line_counts, no_shared_corner, no_touching, region_counts, shading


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
    lengths = sorted(counts.keys() - {1})
    hulls = [hull for line in rows_and_columns(ships.grid) for hull in runs(ships, line, lengths)]
    if 1 in counts:
        hulls += [([cell], model.all_of([lit, *[-o for o in ships.beside(cell)]])) for cell, lit in ships.lits.items()]
    covered_once(ships, ships.lits, hulls)
    counts_by_size(model, hulls, counts)
    model.exactly(list(ships.lits.values()), sum(fleet))


def _given_piece(ships: Shading, cell: Cell, piece: str) -> None:
    model = ships.model
    model.add(-ships[cell] if piece == "~" else ships[cell])
    behind = {end: ships[cell[0] - dr, cell[1] - dc] for end, (dr, dc) in ARROWS.items()}
    if piece == "+":
        model.add_all((behind[across], behind[down]) for across in "<>" for down in "^v")
    elif piece == "o" or piece in ARROWS:
        model.require(lit if end == piece else -lit for end, lit in behind.items())
