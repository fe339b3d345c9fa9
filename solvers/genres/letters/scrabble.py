"""Scrabble."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from puzzlelens.kit import *

BLANK = "."


def rules(model: Model, puzzle: Puzzle) -> Letters:
    given = sorted(set(model.printed.values()))
    alphabet = sorted(
        set(given).union(BLANK, *puzzle.words).difference(model.certain.values() if puzzle.all_given else ())
    )
    letters = symbols(model, {cell: model.certain.get(cell, alphabet) for cell in model.cells}, BLANK)
    givens(letters)
    if puzzle.all_given:
        with model.clue("all_given", rule="all copies of a given letter are given"):
            model.require(letters[cell] != one for cell in model.cells if cell not in model.printed for one in given)
    used = cells_where(model, {cell: letters[cell] != BLANK for cell in model.cells}, ("letters", "blanks"))
    connected(used)
    crossword(letters, used)
    return letters


def check(filled: Filled) -> Violations:
    used = set(filled.cells) - filled.having(BLANK)
    yield from filled.givens_kept()
    yield from filled.connected(used, "the letters")
    if filled.puzzle.all_given:
        copies = filled.having(*filled.printed.values()).difference(filled.printed)
        yield from filled.flagged("a letter whose copies are all given stands elsewhere", copies)
    runs = [run for _, line in filled.lines() for run in filled.runs(line, used) if len(run) > 1]
    unused = Counter(filled.puzzle.words)
    for cells in runs + [[cell] for cell in used if used.isdisjoint(filled.beside(cell))]:
        word = "".join(filled[cell] for cell in cells)
        if unused[word]:
            unused[word] -= 1
        else:
            yield filled.broken(f"{word} is used too often" if word in unused else f"{word} is not in the list", cells)
    for word in +unused:
        yield filled.broken(f"{word} is not in the grid")


def _words(rng: Random, puzzle: Puzzle) -> Keys:
    lengths = rng.choice([(1,), (3, 2), (3, 3, 2), (2, 2, 2), (3, 3, 3)])
    return {"words": tiny.words(rng, lengths, "ABC"), "all_given": rng.random() < 0.5}


def _crossings(puzzle: Puzzle) -> Iterator[Matrix]:
    def places(word: str) -> Iterator[dict[Cell, str]]:
        for cell in puzzle.grid.cells:
            for step in (EAST, SOUTH):
                if moved(cell, step, len(word) - 1) in puzzle.grid:
                    yield {moved(cell, step, i): letter for i, letter in enumerate(word)}

    return every.merged(puzzle, map(places, puzzle.words))


GENRE = Genre(
    "scrabble",
    "Scrabble",
    solutions.LETTERS,
    "letters-only",
    aliases=("Criss-Cross",),
    cells=(clues.LETTER, clues.HOLE),
    needs=(clues.WORDS,),
    allows=(clues.ALL_GIVEN,),
    wording=Wording(
        "Lay every listed word in the grid once, across or down, so that they form one connected crossword with no "
        "other word in it. Given letters stay where they are.",
        phrases=(
            "Some cells stay empty.",
            "Adjacent letters in a row or a column belong to a word, and no two words touch otherwise.",
            "Every word has a blank cell or the edge of the grid at each end.",
            "All the letters are connected in a single group.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(3, 3), (2, 4)], "A,B,C,#", start=_words, candidates=_crossings),
)
