"""Letter Weights."""

from collections import Counter
from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    weights = symbols(model, dict.fromkeys(model.cells, puzzle.numbers))
    with model.rule("each letter has a different one of the numbers"):
        if len(puzzle.numbers) == puzzle.cols:
            each_once(weights, model.cells, puzzle.numbers)
        else:
            all_different(weights, model.cells)
    for word, value in model.each("sums", "the letters of a word add up to its total"):
        times = Counter((0, puzzle.letters.index(letter)) for letter in word)
        adds_up(weights, list(times), value, list(times.values()))
    return weights


def check(filled: Filled) -> Violations:
    filled.expect(filled.puzzle.numbers)
    yield from filled.no_repeats(filled.cells, "row")
    cell_of = dict(zip(filled.puzzle.letters, filled.cells, strict=True))
    for word, wanted in filled.puzzle.sums:
        cells = [cell_of[letter] for letter in word]
        yield from filled.counted(sum(filled.values(cells)), wanted, f"the sum of {word}", cells)


def _sums(rng: Random, puzzle: Puzzle) -> Keys:
    sums = tuple((word, rng.randint(0, 16)) for word in tiny.words(rng, (3, rng.randint(1, 5)), "ABCD"))
    return {"letters": "ABCD", "numbers": tuple(rng.sample(range(-2, 9), rng.randint(4, 5))), "sums": sums}


GENRE = Genre(
    "letter-weights",
    "Letter Weights",
    solutions.VALUES,
    "whole-values",
    needs=(clues.LETTERS, clues.WORD_SUMS),
    board=Board.ROW,
    wording=Wording(
        "Give each letter a different one of the numbers under the boxes, so that the letters of each word add up to "
        "its total."
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(1, 4)], start=_sums, candidates=every.orders),
)
