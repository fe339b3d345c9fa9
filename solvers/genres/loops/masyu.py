"""Masyu."""

from puzzlelens.kit import *

_RULES = {
    "B": "the loop turns in a black circle, and goes straight through the cells beside it",
    "W": "the loop goes straight through a white circle, and turns just before or after",
}


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = single_loop(model)
    for cell, colour in model.clues():
        facts: list[Fact] = []
        for one, other in AXES:
            a, b = loop.exit(cell, one), loop.exit(cell, other)
            a_goes_on, b_goes_on = loop.exit(cell, one, 1), loop.exit(cell, other, 1)
            if colour == "B":
                facts += a != b, a.implies(a_goes_on), b.implies(b_goes_on)
            else:
                facts += a == b, ~all_of((a, a_goes_on, b_goes_on))
        with model.rule(_RULES[colour]):
            loop.visit(cell)
            model.require(facts)
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_loop()
    for cell, colour in filled.clues():
        straight, *straight_on = [exits in ("NS", "EW") for exits in filled.along([cell, *filled.linked(cell)])]
        if not straight_on:
            yield filled.broken("the loop misses a circle", [cell])
        elif colour == "W" and (not straight or all(straight_on)):
            yield filled.broken("the loop does not go straight through a white circle and turn next to it", [cell])
        elif colour == "B" and (straight or not all(straight_on)):
            yield filled.broken("the loop does not turn in a black circle and go straight on both sides", [cell])


GENRE = Genre(
    "masyu",
    "Masyu",
    solutions.LOOP,
    cells=(clues.STONE, clues.HOLE),
    aliases=("Pearl",),
    wording=Wording(
        "Draw one closed loop that steps between the centres of neighbouring cells and never visits a cell twice. It "
        "need not visit every cell. It runs straight through every white circle, with a turn just before or just "
        "after. It turns at every black circle, and runs straight through the cells before and after.",
        phrases=(
            "At least one of the two cells next to a white circle holds a turn.",
            "The loop may turn in both cells next to a white circle.",
            "From a black circle the loop extends at least two cells in both directions.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, "B,W,W,#"),
    puzzlink=Puzzlink("mashu", link.STONES, link.FULL, aliases=("masyu", "pearl")),
    penpa_tag="masyu",
)
