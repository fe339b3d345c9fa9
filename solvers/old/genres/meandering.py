"""Meandering Words, and Meandering Wordsearch."""

from __future__ import annotations

from collections import Counter

from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.old.genres.word_search import letter_grid, sightings
from solvers.old.model import Lit, Model
from solvers.old.rules.layout import open_regions
from solvers.old.rules.shading import Shading, no_touching
from solvers.old.rules.symbols import Letters, Numbers, each_once, symbols


def meandering_words(model: Model, puzzle: Puzzle) -> Letters:
    return _words_in_regions(model, puzzle)[0]


def meandering_wordsearch(model: Model, puzzle: Puzzle) -> Letters:
    letters, uses = _words_in_regions(model, puzzle)
    for word, copies in Counter(puzzle.words).items():
        with model.clue("words", puzzle.words.index(word)):
            all_used = model.new()
            with model.when(all_used):
                model.at_least(uses[word], copies)
            model.add(all_used, *sightings(letters, word))
    return letters


def _words_in_regions(model: Model, puzzle: Puzzle) -> tuple[Letters, dict[str, list[Lit]]]:
    """The letters, and for each word the literals that say that a region holds it."""
    letters = letter_grid(model, puzzle)
    for letter in letters.places(letters.lits):
        no_touching(Shading(model, puzzle.grid, {cell: letters.holds(cell, letter) for cell in letters.lits}))
    uses: dict[str, list[Lit]] = {word: [] for word in puzzle.words}
    for region in open_regions(puzzle):
        words = [word for word in uses if len(word) == len(region)]
        choices = dict(zip(words, model.many(len(words)), strict=True))
        for word, choice in choices.items():
            uses[word].append(choice)
        with model.clue("regions", *region[0]):
            model.exactly(list(choices.values()), 1)
            if choices:
                _spell(letters, _path(model, puzzle, region), choices)
    for word, copies in Counter(puzzle.words).items():
        model.at_most(uses[word], copies)
    return letters, uses


def _path(model: Model, puzzle: Puzzle, region: list[Cell]) -> Numbers:
    """Each cell's place on a path through the whole region."""
    steps = range(len(region))
    place = symbols(model, puzzle.grid, dict.fromkeys(region, steps))
    each_once(place, region, steps)
    model.add_all(
        (-place[cell][step], *[place.holds(other, step + way) for other in puzzle.grid.neighbours(cell)])
        for cell in region
        for step in steps
        for way in (-1, 1)
        if step + way in steps
    )
    for i, start in enumerate(puzzle.starts):
        if start in place.lits:
            model.add(-model.selector("starts", i), place[start][0])
    return place


def _spell(letters: Letters, place: Numbers, choices: dict[str, Lit]) -> None:
    """The letters along the path are those of the chosen word."""
    model = letters.model
    for step in range(len(place.lits)):
        by_letter: dict[str, list[Lit]] = {}
        for word, choice in choices.items():
            by_letter.setdefault(word[step], []).append(choice)
        for letter, words in by_letter.items():
            due = model.one_of(words)
            model.add(-due, *[letters.holds(cell, letter) for cell in place.lits])
            for cell, steps in place.lits.items():
                holds = letters.holds(cell, letter)
                model.add_all([(-steps[step], -due, holds), (-steps[step], due, -holds)])
    for cell, steps in place.lits.items():
        for letter, lit in letters[cell].items():
            model.add(-lit, *[choice for word, choice in choices.items() if letter in word])
            model.add(-lit, *[at for step, at in steps.items() if any(word[step] == letter for word in choices)])
