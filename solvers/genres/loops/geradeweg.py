"""Geradeweg."""

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = single_loop(model)
    for cell, text in model.clues("each straight stretch at a clue is as long as its number"):
        loop.visit(cell)
        if text == "?":
            for one, other in ((one, other) for one in (NORTH, SOUTH) for other in (EAST, WEST)):
                with model.when(loop.exit(cell, one) & loop.exit(cell, other)):
                    model.require(equal_arms(loop, (cell, one), (cell, other)))
            continue
        for axis in AXES:
            stretch_through(loop, cell, axis, int(text))
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_loop()
    for cell, text in filled.clues():
        lengths = {filled.arm(cell, one) + filled.arm(cell, other) for one, other in ("NS", "EW")} - {0}
        if not lengths:
            yield filled.broken("the loop misses a clue", [cell])
        elif len(lengths) > 1:
            yield filled.broken("the two stretches at a clue differ in length", [cell])
        else:
            yield from filled.counted(min(lengths), text, "the length of a clue's stretch", [cell])


GENRE = Genre(
    "geradeweg",
    "Geradeweg",
    solutions.LOOP,
    aliases=("Straight Loop",),
    cells=(clues.CIRCLED_NUMBER, clues.HOLE),
    counts=True,
    wording=Wording(
        f"{LOOP} It need not visit every cell. It visits every clue, and may go straight or turn there. Each straight "
        "segment that touches a clue is as long as the number, measured from turn to turn. A ? or an empty circle "
        "stands for any one number.",
        phrases=("The loop may turn or go straight in a cell with a circle or a clue.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, "1,2,2,3,4,?"),
    puzzlink=Puzzlink("geradeweg", link.NUMBERS, link.FULL),
    penpa_tag="geradeweg",
)
