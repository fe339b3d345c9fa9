"""Entry Exit."""

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = full_loop(model)
    for room in model.each_region("the loop passes through every region exactly once"):
        model.require(visits(loop, room, 1))
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_full_loop()
    yield from filled.visits(1)


GENRE = Genre(
    "entry-exit",
    "Entry Exit",
    solutions.LOOP,
    cells=(clues.HOLE,),
    needs=(clues.REGIONS,),
    wording=Wording(
        f"{LOOP} It visits every white cell, and no black cell. It passes through every outlined region exactly once.",
        phrases=("Black cells belong to no region.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, start=tiny.both(tiny.rooms(1, 3, 4, 5), tiny.holes(0, 0, 1))),
)
