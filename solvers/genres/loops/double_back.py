"""Double Back."""

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = full_loop(model)
    for room in model.each_region("the loop passes through every region exactly twice"):
        model.require(visits(loop, room, 2))
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_full_loop()
    yield from filled.visits(2)


GENRE = Genre(
    "double-back",
    "Double Back",
    solutions.LOOP,
    cells=(clues.HOLE,),
    needs=(clues.REGIONS,),
    wording=Wording(
        f"{LOOP} It visits every white cell, and no black cell. It passes through every outlined region exactly twice.",
        phrases=(
            "The loop crosses the outline of each region exactly four times.",
            "The loop enters each region twice and leaves it twice.",
            "Black cells belong to no region.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, start=tiny.both(tiny.rooms(2, 3, 4), tiny.holes(0, 0, 1))),
    puzzlink=Puzzlink("doubleback", link.ROOMS, link.HOLES),
    penpa_tag="double back",
)
