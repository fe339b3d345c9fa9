"""Hidato."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    return numbered_path(model, surroundings, "successive numbers touch at an edge or a corner")


def check(filled: Filled) -> Violations:
    return check_path(filled, filled.around)


def check_path(filled: Filled, near: Callable[[Cell], Sequence[Cell]]) -> Violations:
    filled.expect(range(1, len(filled.cells) + 1))
    yield from filled.givens_kept()
    yield from filled.no_repeats(filled.cells, "grid")
    for cell, following in pairwise(sorted(filled.cells, key=lambda cell: int(filled.texts[cell]))):
        if following not in near(cell):
            yield filled.broken("successive numbers are apart", [cell, following])


GENRE = Genre(
    "hidato",
    "Hidato",
    solutions.LONG_NUMBERS,
    aliases=("Hidoku", "Number Snake"),
    cells=(clues.NUMBER, clues.HOLE),
    wording=Wording(
        "Fill the white cells with the numbers from 1 to the number of those cells, once each, so that consecutive "
        "numbers touch at an edge or a corner. The path of the numbers may cross itself diagonally.",
        phrases=(
            "Each number must touch the next one, diagonally or along an edge.",
            "Consecutive numbers are connected diagonally or along an edge.",
            "Consecutive numbers may touch only at a corner.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(2, 3), (1, 5)], "1,2,3,5,#", candidates=every.orders),
    penpa_tag="hidato",
)
