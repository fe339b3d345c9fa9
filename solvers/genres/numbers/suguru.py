"""Suguru."""

from puzzlelens.kit import *
from solvers.genres.numbers._rooms import check_regions, numbered_regions, numberings


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = numbered_regions(model)
    with model.rule("equal numbers do not touch, even at a corner"):
        for number in range(1, max(map(len, model.regions)) + 1):
            never_touching(numbers.cells_with(number))
    return numbers


def check(filled: Filled) -> Violations:
    yield from check_regions(filled)
    for r, c in filled.cells:
        for other in ((r, c + 1), (r + 1, c - 1), (r + 1, c), (r + 1, c + 1)):
            if filled.texts.get(other) == filled.texts[r, c]:
                yield filled.broken("equal numbers touch", [(r, c), other])


GENRE = Genre(
    "suguru",
    "Suguru",
    solutions.NUMBERS,
    aliases=("Tectonic", "Capsules", "Number Blocks", "Kemaru"),
    cells=(clues.NUMBER, clues.HOLE),
    needs=(clues.REGIONS,),
    wording=Wording(
        "Fill each region with the numbers from 1 to its size, once each. Equal numbers never touch, even at a corner.",
        phrases=(
            "Neighbouring cells hold different numbers, diagonal neighbours too.",
            "A region of five cells holds 1 to 5; larger and smaller ones occur.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(2, 4), (1, 7)], "1,2,3,#", start=tiny.rooms(2, 3), candidates=numberings),
    penpa_tag="suguru",
)
