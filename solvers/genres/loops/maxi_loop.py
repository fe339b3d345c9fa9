"""Maxi Loop."""

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = full_loop(model)
    for room, number in model.region_numbers("a number is the length of the loop's longest stay in its region"):
        model.require(longest_stay(loop, room, number))
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_full_loop()
    for cell, number in filled.numbers():
        room = filled.region_of[cell]
        yield from filled.counted(max(map(len, filled.stays(room)), default=0), number, "the longest stay", room)


GENRE = Genre(
    "maxi-loop",
    "Maxi Loop",
    solutions.LOOP,
    cells=(clues.ROOM_NUMBER, clues.HOLE),
    needs=(clues.REGIONS,),
    counts=True,
    wording=Wording(
        f"{LOOP} It visits every white cell. It may enter an outlined region any number of times. A number is the "
        "greatest number of cells that the loop visits in succession within that region: no visit is longer, and at "
        "least one is that long.",
        phrases=(
            "No stay in a region is longer than its number, and the longest is exactly so long.",
            "The loop may visit a region several times, or more than once.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((4, 4), (3, 6)), "1,2,3,4,5,6", start=tiny.rooms(2, 3, 4)),
    puzzlink=Puzzlink("maxi", link.ROOMS, link.ROOM_NUMBERS),
    penpa_tag="maxi loop",
)
