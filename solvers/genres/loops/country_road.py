"""Country Road."""

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = single_loop(model)
    for room in model.each_region("the loop passes through every region exactly once"):
        model.require(visits(loop, room, 1))
    with model.rule("neighbours in different regions are not both unused"):
        count_in_each(loop.on, model.region_borders, least=1)
    region_counts(loop.on)
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_loop()
    yield from filled.visits(1)
    unused = set(filled.cells) - filled.visited
    for a, b in filled.pairs(unused):
        if filled.region_of[a] is not filled.region_of[b]:
            yield filled.broken("two neighbours in different regions are both unused", [a, b])
    yield from filled.region_counts(filled.visited, "cells that the loop uses")


GENRE = Genre(
    "country-road",
    "Country Road",
    solutions.LOOP,
    cells=(clues.ROOM_NUMBER, clues.HOLE),
    needs=(clues.REGIONS,),
    counts=True,
    wording=Wording(
        f"{LOOP} It need not visit every cell. It passes through every outlined region exactly once. A number is how "
        "many cells of its region the loop visits. Two neighbouring cells in different regions are never both unused.",
        phrases=(
            "The loop enters and leaves each region once, and never comes back to it.",
            "The cells on both sides of a border cannot both be empty.",
            "A number's own cell need not be on the loop.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, "1,2,3,4,5", start=tiny.rooms(1, 3, 4, 5), clues=2),
    puzzlink=Puzzlink("country", link.ROOMS, link.ROOM_NUMBERS),
    penpa_tag="country road",
)
