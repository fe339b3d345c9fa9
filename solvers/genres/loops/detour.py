"""Detour."""

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = full_loop(model)
    for room, number in model.region_numbers("a number counts the loop's turns in its region"):
        model.require(loop.turning(room) == number)
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_full_loop()
    yield from filled.region_counts(filled.having("NE", "ES", "SW", "NW"), "turns")


GENRE = Genre(
    "detour",
    "Detour",
    solutions.LOOP,
    cells=(clues.ROOM_NUMBER, clues.HOLE),
    needs=(clues.REGIONS,),
    counts=True,
    wording=Wording(
        f"{LOOP} It visits every white cell. It may enter an outlined region any number of times. A number is how many "
        "times the loop turns within that region.",
        phrases=("The loop may visit a region several times, or more than once.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((4, 4), (3, 6)), "0,1,2,3,4,5", start=tiny.rooms(2, 3, 4)),
    puzzlink=Puzzlink("detour", link.ROOMS, link.ROOM_NUMBERS),
    penpa_tag="detour",
)
