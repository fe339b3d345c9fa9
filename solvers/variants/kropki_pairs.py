"""Kropki Pairs."""

from puzzlelens.kit import *
from solvers.variants._shared import one_more_dot, unless_free_for


def rules(model: Model, numbers: Numbers) -> None:
    for a, b, colour in model.each("edge_dots"):
        if colour == "W":
            with model.rule("a white dot joins numbers that differ by 1"):
                model.require(related(numbers[a], numbers[b], lambda m, n: abs(m - n) == 1))
        else:
            with model.rule("a black dot joins a number and its double"):
                model.require(related(numbers[a], numbers[b], lambda m, n: m == 2 * n or n == 2 * m))


def check(filled: Filled) -> Violations:
    for a, b, colour in filled.puzzle.edge_dots:
        low, high = sorted(filled.values([a, b]))
        if high - low != (1 if colour == "W" else low):
            yield filled.broken("a dot does not hold", [a, b])


VARIANT = Variant(
    "kropki-pairs",
    "Kropki Pairs",
    unless_free_for("edge_dots"),
    needs=(clues.EDGE_DOTS,),
    wording=Wording(
        "A white dot joins two numbers that differ by 1. A black dot joins a number and its double. Between 1 and 2 "
        "the dot may have either colour. Not all possible dots are given.",
        phrases=(
            "Numbers across a black dot have the ratio 1:2.",
            "Adjacent cells with a white circle between them hold consecutive digits.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(start=one_more_dot("WB"), more=one_more_dot("WB")),
)
