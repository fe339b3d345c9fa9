"""Scrabble."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from puzzles.grid import STEPS, Border, Cell
from puzzles.puzzle import Puzzle
from solvers.old.model import Lit, Model
from solvers.old.rules.connectivity import connected
from solvers.old.rules.layout import cell_clues, open_cells
from solvers.old.rules.shading import Shading
from solvers.old.rules.symbols import Letters, givens, symbols

BLANK = "."


def scrabble(model: Model, puzzle: Puzzle) -> Letters:
    letters = _letters(model, puzzle)
    filled = Shading(model, puzzle.grid, {cell: -letters.holds(cell, BLANK) for cell in letters.lits})
    connected(filled)
    spelled: dict[Lit, list[Lit]] = {lit: [] for lits in letters.lits.values() for lit in lits.values()}
    spans: dict[Border, list[Lit]] = {border: [] for border in puzzle.grid.borders}
    for word, copies in Counter(puzzle.words).items():
        entries = []
        for cells, ends in _slots(letters, word):
            entries.append(entry := model.new())
            needed = [letters[cell][letter] for cell, letter in zip(cells, word, strict=True)]
            model.add_all([(-entry, lit) for lit in (*needed, *[-filled[end] for end in ends])])
            for lit in needed:
                spelled[lit].append(entry)
            for border in pairwise(cells):
                spans[border].append(entry)
        with model.clue("words", puzzle.words.index(word)):
            model.exactly(entries, copies)
    model.add_all((-filled[a], -filled[b], *entries) for (a, b), entries in spans.items())
    model.add_all(
        (-lit, *spelled[lit]) for lits in letters.lits.values() for letter, lit in lits.items() if letter != BLANK
    )
    return letters


def _letters(model: Model, puzzle: Puzzle) -> Letters:
    """A letter or a blank in each cell. The given letters stay, and may be all the copies that there are."""
    clues = dict(cell_clues(puzzle))
    given = set(clues.values())
    alphabet = given.union(BLANK, *puzzle.words)
    known = {} if model.selective else clues
    open_choice = sorted(alphabet - given if puzzle.all_given and not model.selective else alphabet)
    letters = symbols(model, puzzle.grid, {cell: known.get(cell, open_choice) for cell in open_cells(puzzle)}, BLANK)
    givens(letters, puzzle, str)
    if puzzle.all_given:
        with model.clue("all_given"):
            model.require(
                -letters.holds(cell, one) for cell in letters.lits if cell not in clues for one in sorted(given)
            )
    return letters


def _slots(letters: Letters, word: str) -> Iterator[tuple[list[Cell], list[Cell]]]:
    """The cells that could hold a word, each time with the cells that then have to be blank."""
    letters.model.budget.build(len(letters.lits) * len(word))
    for r, c in letters.lits:
        if len(word) == 1:
            if word in letters[r, c]:
                yield [(r, c)], letters.grid.neighbours((r, c))
            continue
        for dr, dc in (STEPS["E"], STEPS["S"]):
            if all(letter in letters.lits.get((r + i * dr, c + i * dc), ()) for i, letter in enumerate(word)):
                before, *cells, after = ((r + i * dr, c + i * dc) for i in range(-1, len(word) + 1))
                yield cells, [before, after]
