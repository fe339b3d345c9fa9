"""Thermo."""

from itertools import pairwise
from random import Random

from puzzlelens.kit import *
from solvers.variants._shared import unless_free_for


def rules(model: Model, numbers: Numbers) -> None:
    for cells in model.each("thermometers", "numbers rise along a thermometer, from its bulb"):
        model.require(numbers[lower] < numbers[higher] for lower, higher in pairwise(cells))


def check(filled: Filled) -> Violations:
    for cells in filled.puzzle.thermometers:
        if filled.values(cells) != sorted(set(filled.values(cells))):
            yield filled.broken("the numbers on a thermometer do not rise", cells)


def _one_more(rng: Random, puzzle: Puzzle) -> Keys:
    return {
        "thermometers": (*puzzle.thermometers, tuple(rng.sample(rng.choice(blocks(puzzle.grid)), rng.randint(2, 3))))
    }


VARIANT = Variant(
    "thermo",
    "Thermo",
    unless_free_for("thermometers"),
    aliases=("Thermometer",),
    needs=(clues.THERMO_LINES,),
    wording=Wording(
        "Along each thermometer, the numbers strictly increase from the round bulb to each end.",
        phrases=("Digits grow or rise from the bulb to the flat tip of a thermometer.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(start=_one_more, more=_one_more),
)
