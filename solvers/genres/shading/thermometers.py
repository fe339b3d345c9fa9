"""Thermometers."""

from itertools import pairwise
from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    mercury = shading(model, ("filled cells", "empty cells"))
    line_counts(mercury)
    for cells in model.each("thermometers", "a thermometer is filled from its bulb, without a gap"):
        from_the_start(mercury, cells)
    bare = set(model.cells).difference(*puzzle.thermometers)
    model.require(mercury.count(bare) == 0, rule="only thermometers are filled")
    return mercury


def check(filled: Filled) -> Violations:
    yield from filled.line_counts(filled.shaded, "filled cells")
    yield from filled.flagged(
        "a cell of no thermometer is filled", filled.shaded.difference(*filled.puzzle.thermometers)
    )
    for cells in filled.puzzle.thermometers:
        level = len(filled.shaded.intersection(cells))
        if not filled.shaded.issuperset(cells[:level]):
            yield filled.broken("a thermometer is not filled from its bulb", cells)


def tubes(rng: Random, puzzle: Puzzle) -> Keys:
    """A winding line through the grid, cut into pieces."""
    side = rng.choice(("left", "top"))
    path = [cell for i in puzzle.grid.lines(side) for cell in puzzle.grid.line(side, i)[:: (-1) ** i]]
    cuts = sorted({0, len(path), *rng.sample(range(2, len(path) - 1, 2), len(path) // 4)})
    return {"thermometers": tuple(tuple(path[a:b][:: rng.choice((1, -1))]) for a, b in pairwise(cuts))}


GENRE = Genre(
    "thermometers",
    "Thermometers",
    solutions.SHADING,
    aliases=("Thermometer",),
    outside=clues.COUNTS,
    needs=(clues.THERMOMETERS,),
    counts=True,
    wording=Wording(
        "Fill each thermometer from its bulb, without a gap, for any length. A thermometer may also stay empty. A "
        "number beside the grid is how many cells of its row or column are filled.",
        phrases=(
            "A thermometer may bend.",
            "The mercury rises from the round end towards the top, and skips no cell.",
            "A thermometer may be empty, partly filled or full.",
        ),
        shaded=("mercury",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(outside=(0, 1, 2), start=tubes),
    penpa_tag="thermometers",
)
