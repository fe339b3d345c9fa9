"""What the genres share that number each region from 1."""

from collections.abc import Iterator
from itertools import permutations

from puzzlelens.kit import *


def numbered_regions(model: Model) -> Numbers:
    known = {cell: int(text) for cell, text in model.certain.items() if text.isdigit()}
    options: dict[Cell, list[int]] = {}
    for region in model.regions:
        taken = list(map(known.get, region))
        rest = [number for number in range(1, len(region) + 1) if number not in taken]
        for cell in region:
            options[cell] = [known[cell]] if cell in known else rest
    numbers = symbols(model, options)
    if not model.is_sure:
        givens(numbers)
    for region in model.each_region("a region has each number from 1 to its size once"):
        each_once(numbers, region, range(1, len(region) + 1))
    return numbers


def check_regions(filled: Filled) -> Violations:
    for region in filled.regions:
        if set(filled.along(region)) != set(map(str, range(1, len(region) + 1))):
            filled.expect(range(1, len(region) + 1), region)
            yield from filled.no_repeats(region, "region")
    yield from filled.givens_kept()


def numberings(puzzle: Puzzle) -> Iterator[Matrix]:
    orders = (
        [dict(zip(region, map(str, order), strict=True)) for order in permutations(range(1, len(region) + 1))]
        for region in every.regions(puzzle)
    )
    return every.merged(puzzle, orders, "#")
