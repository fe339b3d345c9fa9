"""Simple Loop."""

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    return full_loop(model)


def check(filled: Filled) -> Violations:
    return filled.one_full_loop()


GENRE = Genre(
    "simple-loop",
    "Simple Loop",
    solutions.LOOP,
    "loop-letters or loop-turns",
    aliases=("Loop", "Pure Loop", "Rundreise"),
    cells=(clues.HOLE, clues.LETTER),
    wording=Wording(f"{LOOP} It visits every white cell, and no black cell. Letters serve only the answer."),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, start=tiny.holes(0, 1, 2, 3), more=tiny.holes(2), clues=1),
    puzzlink=Puzzlink("simpleloop", link.HOLES),
    penpa_tag="simple loop",
)
