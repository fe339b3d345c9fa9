"""Antiknight."""

from puzzlelens.kit import *
from solvers.variants._shared import check_gaps, never_apart_by, pairs, unless_latin


def rules(model: Model, numbers: Numbers) -> None:
    with model.rule("cells a knight's move apart have different numbers"):
        never_apart_by([0], numbers, pairs(model.grid, [(1, 2), (1, -2), (2, 1), (2, -1)]))


def check(filled: Filled) -> Violations:
    return check_gaps(filled, (1, 2), 0, "equal numbers are a knight's move apart")


VARIANT = Variant(
    "antiknight",
    "Antiknight",
    unless_latin,
    aliases=("Anti Knight", "No Knight Step"),
    wording=Wording(
        "Cells that are a chess knight's move apart never hold the same number.",
        phrases=("A knight cannot jump or leap between equal digits.",),
    ),
    rules=rules,
    check=check,
)
