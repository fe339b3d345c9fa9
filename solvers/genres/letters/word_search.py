"""Word Search."""

from collections.abc import Iterator
from random import Random

from puzzlelens.kit import *
from solvers.budget import Budget
from solvers.outcome import Outcome
from solvers.search import prove

SPARE_LETTERS = "AB"
"""A cell that no word decides may hold any letter. Two are enough to show that."""


def rules(model: Model, puzzle: Puzzle) -> Letters:
    letters = letter_grid(model, SPARE_LETTERS)
    for word in model.each("words", "each word lies along a straight line"):
        model.require(in_a_line(letters, word))
    return letters


def letter_grid(model: Model, spare: str = "") -> Letters:
    """Each cell holds a letter of the words, a given letter or a spare one, and the given letters stay."""
    alphabet = sorted(set(spare).union(*model.puzzle.words, model.printed.values()))
    letters = symbols(model, {cell: model.certain.get(cell, alphabet) for cell in model.cells})
    givens(letters)
    return letters


def prove_and_locate(puzzle: Puzzle, budget: Budget) -> Outcome:
    """Also says where the words are, or which are missing from a grid that has all its letters."""
    outcome = prove(puzzle, budget)
    if outcome.status == "solved":
        return Outcome(outcome.status, outcome.solutions, found=_located(puzzle, outcome.solutions[0]))
    if outcome.status == "no-solution" and len(puzzle.clues) == len(puzzle.grid.cells):
        found = _located(puzzle, puzzle.cells)
        missing = ", ".join(word for word in puzzle.words if word not in found)
        return Outcome(outcome.status, note=f"not in the grid: {missing}", found=found)
    return outcome


def _located(puzzle: Puzzle, letters: Matrix) -> dict[str, tuple[Cell, Cell]]:
    """The first and last cell of each word that can be read in a grid."""
    options = {(r, c): letters[r][c] for r, c in puzzle.grid.cells}
    places = {word: next(lines_for(word, options), None) for word in puzzle.words}
    return {word: (cells[0], cells[-1]) for word, cells in places.items() if cells}


def check(filled: Filled) -> Violations:
    yield from check_letters(filled)
    for word in words_in_no_line(filled):
        yield filled.broken(f"{word} is not in the grid")


def check_letters(filled: Filled) -> Violations:
    filled.expect(text for text in filled.texts.values() if text.isalnum())
    return filled.givens_kept()


def words_in_no_line(filled: Filled) -> list[str]:
    texts: dict[tuple[str, int], str] = {}
    for (r, c), letter in filled.texts.items():
        for line in (("row", r), ("column", c), ("falling", r - c), ("rising", r + c)):
            texts[line] = texts.get(line, "") + letter
    text = " ".join(texts.values())
    return [word for word in dict.fromkeys(filled.puzzle.words) if word not in text and word[::-1] not in text]


def _hidden_words(rng: Random, puzzle: Puzzle) -> Keys:
    return tiny.filled_with("ABC", 4)(rng, puzzle) | {"words": tiny.words(rng, (3, 3, rng.randint(1, 3)), "ABC")}


def _candidates(puzzle: Puzzle) -> Iterator[Matrix]:
    alphabet = sorted(set(SPARE_LETTERS).union(*puzzle.words, puzzle.clues.values()) - {"#"})
    return every.fillings(puzzle, every.empty(puzzle), alphabet, puzzle.clues)


GENRE = Genre(
    "word-search",
    "Word Search",
    solutions.LETTERS,
    "missing-letters",
    aliases=("Wordsearch", "Word Find"),
    cells=(clues.LETTER, clues.HOLE),
    needs=(clues.WORDS,),
    full=True,
    solver=prove_and_locate,
    wording=Wording(
        "Find each listed word along a straight line, in any of the eight directions. Where letters have been left "
        "out, restore them.",
        phrases=(
            "Letters in the middle of the grid may be missing.",
            "Words run forwards or in reverse, also along diagonals.",
            "Words may run across, down or diagonally, and backwards, and may cross.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(3, 3), (3, 4)], "#", start=_hidden_words, clues=1, candidates=_candidates),
    penpa_tag="wordsearch",
)
