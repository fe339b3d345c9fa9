"""Killer."""

import math
from functools import lru_cache
from itertools import combinations
from random import Random

from puzzlelens.kit import *
from solvers.variants._shared import unless_free_for

MAX_SETS = 3000
"""A cage with more sets of numbers than this is added up by a machine instead."""


def rules(model: Model, numbers: Numbers) -> None:
    side = model.grid.rows
    for cells, value, _ in model.each("cages", "the numbers of a cage differ, and add up to its clue"):
        all_different(numbers, cells)
        if value is not None and math.comb(side, len(cells)) <= MAX_SETS:
            one_multiset(numbers, cells, _sets(side, len(cells), value))
        elif value is not None:
            adds_up(numbers, cells, value)


@lru_cache(maxsize=1024)
def _sets(side: int, size: int, value: int) -> list[tuple[int, ...]]:
    return [chosen for chosen in combinations(range(1, side + 1), size) if sum(chosen) == value]


def check(filled: Filled) -> Violations:
    for cells, value, _ in filled.puzzle.cages:
        yield from filled.no_repeats(cells, "cage")
        if value is not None:
            yield from filled.counted(sum(filled.values(cells)), value, "the sum of a cage", cells)


def _one_more(rng: Random, puzzle: Puzzle) -> Keys:
    cells = sorted(rng.choice(blocks(puzzle.grid))[rng.randrange(2) : rng.randint(3, 4)])
    return {"cages": (*puzzle.cages, Cage(tuple(cells), rng.choice([None, *range(3, 11)]), None))}


VARIANT = Variant(
    "killer",
    "Killer",
    unless_free_for("cages"),
    aliases=("Sumdoku",),
    needs=(clues.SUM_CAGES,),
    wording=Wording(
        "The numbers in a dashed cage add up to the small clue in its corner. No number repeats within a cage."
    ),
    rules=rules,
    check=check,
    tiny=Tiny(start=_one_more, more=_one_more),
)
