"""Odd Even."""

from random import Random

from puzzlelens.kit import *
from solvers.variants._shared import unless_free_for


def rules(model: Model, numbers: Numbers) -> None:
    for cell in model.each("odd", "a circle holds an odd number"):
        model.require(numbers[cell].where(lambda n: n % 2 == 1))
    for cell in model.each("even", "a square holds an even number"):
        model.require(numbers[cell].where(lambda n: n % 2 == 0))


def check(filled: Filled) -> Violations:
    odd = {cell for cell in filled.cells if filled[cell][-1] in "13579"}
    yield from filled.flagged("a circle holds an even number", set(filled.puzzle.odd) - odd)
    yield from filled.flagged("a square holds an odd number", odd.intersection(filled.puzzle.even))


def _one_more(rng: Random, puzzle: Puzzle) -> Keys:
    key = rng.choice(("odd", "even"))
    return {key: (*getattr(puzzle, key), rng.choice(puzzle.grid.cells))}


VARIANT = Variant(
    "odd-even",
    "Odd Even",
    unless_free_for("odd"),
    aliases=("Even Odd",),
    allows=(clues.PARITY,),
    wording=Wording("A cell with a grey circle holds an odd number, and a cell with a grey square an even one."),
    rules=rules,
    check=check,
    tiny=Tiny(start=_one_more, more=_one_more),
)
