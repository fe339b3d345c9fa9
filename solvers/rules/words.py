"""Words that are read in a grid of letters: along straight lines, as a crossword, or along a path."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from itertools import pairwise

from puzzles.grid import Border, Cell
from solvers.facts import Fact, any_of
from solvers.formula import Lit
from solvers.rules.layout import EAST, SOUTH
from solvers.rules.shading import Shading
from solvers.rules.symbols import Letters, Numbers, each_once, symbols

_EIGHT_WAYS = ((0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1))


def lines_for(word: str, options: Mapping[Cell, Container[str]]) -> Iterator[list[Cell]]:
    """The straight lines, in eight directions, whose cells can hold a word's letters."""
    for (r, c), first in options.items():
        if word[0] in first:
            for dr, dc in _EIGHT_WAYS:
                if all(word[i] in options.get((r + i * dr, c + i * dc), ()) for i in reversed(range(1, len(word)))):
                    yield [(r + i * dr, c + i * dc) for i in range(len(word))]


def in_a_line(letters: Letters, word: str) -> Fact:
    """That a word can be read along a straight line."""
    model = letters.model
    model.budget.build(len(letters.lits))
    lines = (zip(cells, word, strict=True) for cells in lines_for(word, letters.lits))
    return any_of([Fact(model.conjunction([letters.lits[cell][one] for cell, one in line])) for line in lines])


def crossword(letters: Letters, used: Shading) -> None:
    """The runs of used cells, across and down, are the puzzle's words, each as often as it is listed."""
    model, words = letters.model, letters.model.puzzle.words
    spelled: dict[Lit, list[Lit]] = {lit: [] for lits in letters.lits.values() for lit in lits.values()}
    spans: dict[Border, list[Lit]] = {border: [] for border in model.grid.borders}
    for word, copies in Counter(words).items():
        entries = []
        for cells, ends in _slots(letters, word):
            entries.append(entry := model.new())
            needed = [letters.lits[cell][letter] for cell, letter in zip(cells, word, strict=True)]
            model.add_all([(-entry, lit) for lit in (*needed, *[-used.lit(end) for end in ends])])
            for lit in needed:
                spelled[lit].append(entry)
            for border in pairwise(cells):
                spans[border].append(entry)
        with model.clue("words", words.index(word), rule="each listed word is in the grid, across or down"):
            model.exactly(entries, copies)
    with model.rule("there is no word but the listed ones"):
        model.add_all((-used.lit(a), -used.lit(b), *entries) for (a, b), entries in spans.items())
        model.add_all(
            (-lit, *spelled[lit])
            for cell, lits in letters.lits.items()
            for lit in lits.values()
            if lit != -used.lit(cell)
        )


def _slots(letters: Letters, word: str) -> Iterator[tuple[list[Cell], list[Cell]]]:
    """The cells that could hold a word, each time with the cells that then have to be blank."""
    letters.model.budget.build(len(letters.lits) * len(word))
    for r, c in letters.lits:
        if len(word) == 1:
            if word in letters.lits[r, c]:
                yield [(r, c)], letters.grid.neighbours((r, c))
            continue
        for dr, dc in (EAST, SOUTH):
            if all(letter in letters.lits.get((r + i * dr, c + i * dc), ()) for i, letter in enumerate(word)):
                before, *cells, after = ((r + i * dr, c + i * dc) for i in range(-1, len(word) + 1))
                yield cells, [before, after]


def spelled_along_a_path(letters: Letters, cells: list[Cell], chosen: Mapping[str, Fact]) -> Numbers:
    """A path through all the cells spells the one word that is chosen. Gives each cell's place on it, from 0."""
    model = letters.model
    choices = {word: fact.literal(model) for word, fact in chosen.items()}
    steps = range(len(cells))
    place = symbols(model, dict.fromkeys(cells, steps))
    each_once(place, cells, steps)
    model.add_all(
        (-place.lits[cell][step], *[place.lit(other, step + way) for other in model.grid.neighbours(cell)])
        for cell in cells
        for step in steps
        for way in (-1, 1)
        if step + way in steps
    )
    for step in steps:
        by_letter: dict[str, list[Lit]] = {}
        for word, choice in choices.items():
            by_letter.setdefault(word[step], []).append(choice)
        for letter, words in by_letter.items():
            due = model.one_of(words)
            model.add(-due, *[letters.lit(cell, letter) for cell in cells])
            for cell, at in place.lits.items():
                holds = letters.lit(cell, letter)
                model.add_all([(-at[step], -due, holds), (-at[step], due, -holds)])
    for cell, at in place.lits.items():
        for letter, lit in letters.lits[cell].items():
            model.add(-lit, *[choice for word, choice in choices.items() if letter in word])
            model.add(-lit, *[here for step, here in at.items() if any(word[step] == letter for word in choices)])
    return place
