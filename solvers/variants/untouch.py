"""Untouch."""

from puzzlelens.kit import *
from solvers.variants._shared import check_gaps, never_apart_by, pairs, unless_latin


def rules(model: Model, numbers: Numbers) -> None:
    with model.rule("cells that meet at a corner have different numbers"):
        never_apart_by([0], numbers, pairs(model.grid, [(1, 1), (1, -1)]))


def check(filled: Filled) -> Violations:
    return check_gaps(filled, (1, 1), 0, "equal numbers meet at a corner")


VARIANT = Variant(
    "untouch",
    "Untouch",
    unless_latin,
    aliases=("Anti-King", "No Touch", "Touchless"),
    wording=Wording(
        "Cells that touch diagonally, at a corner, never hold the same number.",
        phrases=("Equal digits never touch, not even at a corner.",),
    ),
    rules=rules,
    check=check,
)
