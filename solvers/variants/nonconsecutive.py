"""Nonconsecutive."""

from puzzlelens.kit import *
from solvers.variants._shared import check_gaps, never_apart_by, unless_latin


def rules(model: Model, numbers: Numbers) -> None:
    with model.rule("neighbours never differ by 1"):
        never_apart_by((-1, 1), numbers, model.grid.borders)


def check(filled: Filled) -> Violations:
    return check_gaps(filled, (0, 1), 1, "neighbours are consecutive")


VARIANT = Variant(
    "nonconsecutive",
    "Nonconsecutive",
    unless_latin,
    aliases=("Non Consecutive",),
    wording=Wording(
        "Numbers in cells that share an edge never differ by 1.",
        phrases=("Adjacent cells never hold consecutive numbers.",),
    ),
    rules=rules,
    check=check,
)
