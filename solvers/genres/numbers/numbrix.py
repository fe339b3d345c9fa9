"""Numbrix."""

from puzzlelens.kit import *
from solvers.genres.numbers.hidato import check_path


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    return numbered_path(model, neighbours, "successive numbers share an edge")


def check(filled: Filled) -> Violations:
    return check_path(filled, filled.beside)


GENRE = Genre(
    "numbrix",
    "Numbrix",
    solutions.LONG_NUMBERS,
    cells=(clues.NUMBER, clues.HOLE),
    parents=("hidato",),
    wording=Wording(
        "Fill the white cells with the numbers from 1 to the number of those cells, once each, so that consecutive "
        "numbers share an edge.",
        phrases=("Each number must touch the next one along an edge, never diagonally.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(2, 3), (1, 5)], "1,2,3,5,#", candidates=every.orders),
)
