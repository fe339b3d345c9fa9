"""Futoshiki (Nonconsecutive)."""

from collections.abc import Sequence
from itertools import pairwise

from puzzlelens.kit import *
from solvers.genres.numbers import futoshiki
from solvers.variants import nonconsecutive


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = futoshiki.rules(model, puzzle)
    nonconsecutive.rules(model, numbers)
    return numbers


def check(filled: Filled) -> Violations:
    yield from futoshiki.check(filled)
    yield from nonconsecutive.check(filled)


def _has_gaps(row: Sequence[int]) -> bool:
    return all(abs(a - b) > 1 for a, b in pairwise(row))


GENRE = Genre(
    "futoshiki-nonconsecutive",
    "Futoshiki (Nonconsecutive)",
    solutions.NUMBERS,
    "contents",
    cells=(clues.DIGIT,),
    allows=(clues.LESS,),
    parents=("futoshiki",),
    board=Board.BOXES,
    square=True,
    latin=True,
    wording=Wording(
        "Fill the grid with the numbers from 1 to its width, so that no number repeats in a row or a column. Each sign "
        "between two cells points at the smaller number. Numbers in neighbouring cells always differ by more than 1.",
        phrases=(
            "The numbers obey the signs for greater than and less than.",
            "A sign is an arrow that points to the smaller number.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(
        [(5, 5)],
        "1,2,3,4",
        more=futoshiki.one_more_sign,
        candidates=lambda puzzle: every.squares(puzzle.rows, _has_gaps),
    ),
)
