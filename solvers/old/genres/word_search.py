"""Word Search."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping

from puzzles.grid import Cell
from puzzles.puzzle import Puzzle, Solution
from solvers.old.model import Lit, Model
from solvers.old.rules.layout import cell_clues, open_cells
from solvers.old.rules.symbols import Letters, givens, symbols

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1))

SPARE_LETTERS = "AB"
"""A cell that no word decides may hold any letter. Two are enough to show that."""


def word_search(model: Model, puzzle: Puzzle) -> Letters:
    letters = letter_grid(model, puzzle, SPARE_LETTERS)
    for i, word in enumerate(puzzle.words):
        with model.clue("words", i):
            model.add(*sightings(letters, word))
    return letters


def letter_grid(model: Model, puzzle: Puzzle, spare: str = "") -> Letters:
    """Each cell holds a letter of the words, a given letter or a spare one, and the given letters stay."""
    clues = dict(cell_clues(puzzle))
    alphabet = sorted(set(spare).union(*puzzle.words, clues.values()))
    known = {} if model.selective else clues
    letters = symbols(model, puzzle.grid, {cell: known.get(cell, alphabet) for cell in open_cells(puzzle)})
    givens(letters, puzzle, str)
    return letters


def sightings(letters: Letters, word: str) -> list[Lit]:
    """For each line that could spell a word, a literal that implies that it does."""
    model = letters.model
    model.budget.build(len(letters.lits))
    found = []
    for cells in lines_for(word, letters.lits):
        found.append(sighting := model.new())
        model.add_all((-sighting, letters[cell][letter]) for cell, letter in zip(cells, word, strict=True))
    return found


def lines_for(word: str, options: Mapping[Cell, Container[str]]) -> Iterator[list[Cell]]:
    """The straight lines whose cells can hold a word's letters."""
    for (r, c), first in options.items():
        if word[0] in first:
            for dr, dc in DIRECTIONS:
                if all(word[i] in options.get((r + i * dr, c + i * dc), ()) for i in reversed(range(1, len(word)))):
                    yield [(r + i * dr, c + i * dc) for i in range(len(word))]


def located(puzzle: Puzzle, solution: Solution) -> dict[str, tuple[Cell, Cell]]:
    """The first and last cell of each word that can be read in a grid."""
    options = {(r, c): solution[r][c] for r, c in puzzle.grid.cells}
    lines = {word: next(lines_for(word, options), None) for word in puzzle.words}
    return {word: (cells[0], cells[-1]) for word, cells in lines.items() if cells}
