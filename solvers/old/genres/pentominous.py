"""Pentominous, and Pentominous (Spiral Galaxies)."""

from __future__ import annotations

from puzzles.puzzle import Puzzle
from puzzles.shapes import PENTOMINOES, from_rows, turns
from solvers.old.model import Lit, Model
from solvers.old.rules.layout import cell_clues, open_cells
from solvers.old.rules.pieces import Pieces, placements, same_kinds_apart
from solvers.old.rules.symbols import Letters, Symbols, givens

FORMS = {letter: turns(from_rows(rows)) for letter, rows in PENTOMINOES.items()}


def pentominous(model: Model, puzzle: Puzzle) -> Letters:
    return _letters(_pentominoes(model, puzzle), puzzle)


def pentominous_galaxies(model: Model, puzzle: Puzzle) -> Letters:
    pieces = _pentominoes(model, puzzle)
    around: dict[tuple[int, int], list[Lit]] = {}
    for lit, (_, cells, _) in pieces.placements.items():
        # Cells are in reading order, so a half turn pairs each with the one as far from the other end.
        centres = {(a[0] + b[0] + 1, a[1] + b[1] + 1) for a, b in zip(cells, reversed(cells), strict=True)}
        if len(centres) == 1:
            around.setdefault(centres.pop(), []).append(lit)
    for i, dot in enumerate(puzzle.dots):
        with model.clue("dots", i):
            model.add(*around.get((dot.y, dot.x), ()))
    return _letters(pieces, puzzle)


def _pentominoes(model: Model, puzzle: Puzzle) -> Pieces:
    cells = open_cells(puzzle)
    if len(cells) % 5:
        model.add()
        cells = []
    known = {} if model.selective else dict(cell_clues(puzzle))
    options = (
        placement
        for letter, forms in FORMS.items()
        for placement in placements(model, {letter: forms}, [[c for c in cells if known.get(c, letter) == letter]])
    )
    pieces = Pieces(model, puzzle.grid, options)
    model.require(pieces.covered[cell] for cell in cells)
    same_kinds_apart(pieces, pieces.contacts())
    for i, (a, b) in enumerate(puzzle.walls):
        joined = pieces.joined((min(a, b), max(a, b)))
        with model.clue("walls", i):
            model.add(-joined)
    return pieces


def _letters(pieces: Pieces, puzzle: Puzzle) -> Letters:
    letters = Symbols(pieces.model, puzzle.grid, pieces.kinds)
    givens(letters, puzzle, str)
    return letters
