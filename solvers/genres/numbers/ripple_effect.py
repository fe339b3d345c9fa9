"""Ripple Effect."""

from puzzlelens.kit import *
from solvers.genres.numbers._rooms import check_regions, numbered_regions, numberings


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = numbered_regions(model)
    with model.rule("two copies of a number in a line have at least that many cells between them"):
        for line in rows_and_columns(puzzle.grid) if puzzle.strict else stretches(puzzle.grid, model.region_of):
            spaced_by_value(numbers, line)
    return numbers


def check(filled: Filled) -> Violations:
    yield from check_regions(filled)
    for _, line in filled.lines():
        for run in [line] if filled.puzzle.strict else filled.runs(line, filled.region_of):
            texts = filled.along(run)
            for i, text in enumerate(texts):
                if text.isdigit() and text in texts[i + 1 : i + 1 + int(text)]:
                    yield filled.broken("two copies of a number are too close", [run[i], run[texts.index(text, i + 1)]])


GENRE = Genre(
    "ripple-effect",
    "Ripple Effect",
    solutions.NUMBERS,
    aliases=("Hakyuu", "Hakyukoka"),
    cells=(clues.NUMBER, clues.UNKNOWN, clues.HOLE),
    needs=(clues.REGIONS,),
    stricter="The distance between equal numbers also counts across holes in the grid.",
    wording=Wording(
        "Fill each region with the numbers from 1 to its size, once each. Two equal numbers in a row or column have at "
        "least that many cells between them.",
        phrases=(
            "Two 1s never share an edge.",
            "Equal numbers in a line are at a distance greater than their value.",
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
