"""Kropki."""

from random import Random

from puzzlelens.kit import *
from solvers.variants import kropki_pairs


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = latin_square(model)
    kropki_pairs.rules(model, numbers)
    dotted = {(dot.first, dot.second) for dot in puzzle.edge_dots}
    with model.rule("neighbours with no dot are neither successive nor a number and its double"):
        for a, b in puzzle.grid.borders:
            if (a, b) not in dotted:
                model.require(related(numbers[a], numbers[b], _take_no_dot))
    return numbers


def _take_no_dot(m: int, n: int) -> bool:
    return abs(m - n) != 1 and m != 2 * n and n != 2 * m


def check(filled: Filled) -> Violations:
    yield from filled.latin_square()
    yield from kropki_pairs.check(filled)
    dotted = {dot[:2] for dot in filled.puzzle.edge_dots}
    for border in filled.grid.borders:
        if border not in dotted and colours(filled, border):
            yield filled.broken("two numbers would have a dot between them", border)


def colours(filled: Filled, border: Border) -> str:
    """Those that a dot on a border may have."""
    low, high = sorted(filled.values(border))
    return "W" * (high - low == 1) + "B" * (high - low == low)


def all_dots(rng: Random, puzzle: Puzzle) -> Keys:
    """Those of a shuffled square."""
    rows, cols = (rng.sample(range(puzzle.rows), puzzle.rows) for _ in range(2))
    filled = Filled(puzzle, tuple(tuple(str((r + c) % puzzle.rows + 1) for c in cols) for r in rows))
    dots = ((border, colours(filled, border)) for border in puzzle.grid.borders)
    return {"edge_dots": tuple(EdgeClue(*border, rng.choice(options)) for border, options in dots if options)}


GENRE = Genre(
    "kropki",
    "Kropki",
    solutions.NUMBERS,
    cells=(clues.DIGIT,),
    needs=(clues.EDGE_DOTS,),
    square=True,
    latin=True,
    wording=Wording(
        "Fill the grid with the numbers from 1 to its width, so that no number repeats in a row or a column. A white "
        "dot joins numbers that differ by 1. A black dot joins a number and its double. Between 1 and 2 either dot may "
        "stand. All possible dots are given.",
        phrases=(
            "At a black dot, one number is twice the other, and the other is half of it.",
            "At a white dot, the numbers are consecutive.",
            "Neighbours with no dot between them are not consecutive, and neither is double the other.",
            "Neighbours with no dot never differ by 1.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(4, 4)], "1,2,3,4", start=all_dots, clues=1),
    puzzlink=Puzzlink("kropki", link.EDGE_DOTS),
    penpa_tag="kropki",
)
