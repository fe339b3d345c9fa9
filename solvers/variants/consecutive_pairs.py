"""Consecutive Pairs."""

from puzzlelens.kit import *
from solvers.variants import kropki_pairs
from solvers.variants._shared import one_more_dot, unless_free_for

VARIANT = Variant(
    "consecutive-pairs",
    "Consecutive Pairs",
    unless_free_for("edge_dots"),
    needs=(clues.WHITE_EDGE_DOTS,),
    wording=Wording(
        "A white dot joins two consecutive numbers, which differ by 1. Not all possible dots are given.",
        phrases=("Adjacent cells with a circle between them hold consecutive digits.",),
    ),
    rules=kropki_pairs.rules,
    check=kropki_pairs.check,
    tiny=Tiny(start=one_more_dot("W"), more=one_more_dot("W")),
)
