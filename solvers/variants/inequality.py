"""Inequality."""

from puzzlelens.kit import *
from solvers.genres.numbers import futoshiki
from solvers.variants._shared import unless_free_for

VARIANT = Variant(
    "inequality",
    "Inequality",
    unless_free_for("less"),
    aliases=("Greater Than",),
    needs=(clues.LESS,),
    wording=Wording("Each inequality sign between two cells points at the smaller number."),
    rules=futoshiki.obey_signs,
    check=futoshiki.check_signs,
    tiny=Tiny(start=futoshiki.one_more_sign, more=futoshiki.one_more_sign),
)
