"""Skyscrapers, as a variant."""

from puzzlelens.kit import *
from solvers.genres.numbers import skyscrapers
from solvers.variants._shared import unless_free_for

VARIANT = Variant(
    "skyscrapers",
    "Skyscrapers",
    unless_free_for("top"),
    aliases=("Skyscraper",),
    outside=clues.VIEWS,
    wording=Wording(
        "The numbers are the heights of buildings. A clue beside the grid counts the buildings that are visible from "
        "there, where a taller one hides all lower ones behind it."
    ),
    rules=skyscrapers.views,
    check=skyscrapers.check_views,
    tiny=Tiny(outside=(1, 2, 3, 4)),
)
