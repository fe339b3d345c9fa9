"""Easy as ABC."""

from __future__ import annotations

from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.layout import rows_and_columns
from solvers.old.rules.symbols import Letters, each_once, givens, symbols

BLANK = "."


def easy_as_abc(model: Model, puzzle: Puzzle) -> Letters:
    letters = symbols(model, puzzle.grid, dict.fromkeys(puzzle.grid.cells, (*puzzle.letters, BLANK)))
    givens(letters, puzzle, str)
    blanks = puzzle.rows - len(puzzle.letters)
    for line in rows_and_columns(puzzle.grid):
        each_once(letters, line, puzzle.letters)
        model.exactly([letters[cell][BLANK] for cell in line], blanks)
    for (side, index), first in puzzle.outside.items():
        assert isinstance(first, str)
        with model.clue(side, index):
            _met_first(letters, puzzle.grid.line(side, index)[: blanks + 1], first)
    return letters


def _met_first(letters: Letters, front: list[Cell], first: str) -> None:
    """The letter is in one of these cells, with only blanks before it."""
    places = [letters[cell][first] for cell in front]
    letters.model.add(*places)
    letters.model.add_all((letters[cell][BLANK], *places[: i + 1]) for i, cell in enumerate(front))
