"""Diagonal."""

from puzzlelens.kit import *
from solvers.variants._shared import unless_latin


def rules(model: Model, numbers: Numbers) -> None:
    side = model.grid.rows
    others = {one for cell in numbers.cells for one in numbers[cell].options if not isinstance(one, int)}
    with model.rule("no number repeats on a long diagonal"):
        for cells in ([(i, i) for i in range(side)], [(i, side - 1 - i) for i in range(side)]):
            if others:
                all_different(numbers, cells, but=others)
            else:
                each_once(numbers, cells, range(1, side + 1))


def check(filled: Filled) -> Violations:
    numbered = [cell for cell in filled.cells if filled.values([cell])]
    yield from filled.no_repeats([(r, c) for r, c in numbered if r == c], "diagonal")
    yield from filled.no_repeats([(r, c) for r, c in numbered if r + c == filled.grid.rows - 1], "diagonal")


VARIANT = Variant(
    "diagonal",
    "Diagonal",
    unless_latin,
    aliases=("X",),
    allows=(clues.LONG_DIAGONALS,),
    wording=Wording(
        "No number repeats on either of the two main diagonals.",
        phrases=("Each of the main diagonals contains every number once.",),
    ),
    rules=rules,
    check=check,
)
