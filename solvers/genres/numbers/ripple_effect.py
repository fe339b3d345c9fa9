"""Ripple Effect."""

from itertools import groupby, pairwise, product

from puzzlelens.kit import (
    STEPS,
    Filled,
    Genre,
    Model,
    Numbers,
    Puzzle,
    Puzzlink,
    Tiny,
    Violations,
    Wording,
    clues,
    link,
    rows_and_columns,
    solutions,
    tiny,
)
from solvers.genres.numbers._rooms import check_regions, numbered_regions, numberings


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = numbered_regions(model)
    lines = rows_and_columns(puzzle.grid)
    if not puzzle.strict:
        lines = [list(run) for line in lines for _, run in groupby(line, numbers.__contains__)]
    with model.rule("two copies of a number in a line have at least that many cells between them"):
        for number in range(1, max(map(len, model.regions)) + 1):
            copies = numbers.cells_with(number)
            for line in lines:
                places = [i for i, cell in enumerate(line) if cell in copies.cells]
                starts = [i for i, following in pairwise(places) if following - i <= number]
                model.require(copies.count(line[i : i + number + 1]) <= 1 for i in starts)
    return numbers


def check(filled: Filled) -> Violations:
    yield from check_regions(filled)
    for cell, step in product(filled.cells, (STEPS["E"], STEPS["S"])):
        for other in filled.beyond(cell, step, None if filled.puzzle.strict else filled.region_of)[: int(filled[cell])]:
            if filled[other] == filled[cell]:
                yield filled.broken("two copies of a number are too close", [cell, other])


GENRE = Genre(
    "ripple-effect",
    "Ripple Effect",
    solutions.NUMBERS,
    aliases=("Hakyuu", "Hakyukoka"),
    cells=(clues.NUMBER, clues.UNKNOWN, clues.HOLE),
    needs=(clues.REGIONS,),
    stricter="The distance between equal numbers also counts across holes in the grid.",
    wording=Wording(
        "Fill each region with the numbers from 1 to its size, once each. Two equal numbers in a row"
        " or column have "
        "at least that many cells between them.",
        phrases=(
            "Two 1s never share an edge.",
            ("Equal numbers in a line are at a distance greater than their value."),
            "There are at least as many cells between them as their value.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(2, 4), (1, 7)], "1,2,3,#", start=tiny.rooms(2, 3), candidates=numberings),
    puzzlink=Puzzlink("ripple", link.ROOMS, link.NUMBERS),
    penpa_tag="ripple effect",
)
