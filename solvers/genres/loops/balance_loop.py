"""Balance Loop."""

from itertools import combinations

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = single_loop(model)
    for cell, text in model.clues():
        colour, number = text.rstrip("0123456789?"), text.lstrip("BW")
        with model.rule("the loop visits every circle"):
            loop.visit(cell)
        if colour and number.isdigit() and model.is_sure:
            _against_half(loop, cell, colour, int(number))
        elif colour:
            _arm_against_arm(loop, cell, colour)
        if number.isdigit() and not (colour == "W" and model.is_sure):
            arms = total(loop.arm(cell, step, most=max(1, int(number))) for step in DIRECTIONS)
            model.require(arms == int(number), rule="a number is the sum of its two arms")
    return loop


def _arm_against_arm(loop: Loop, cell: Cell, colour: str) -> None:
    exits = {step: loop.exit(cell, step) for step in DIRECTIONS}
    with loop.model.rule("arms are equal at white, and unequal at black"):
        for one, other in combinations(DIRECTIONS, 2):
            with loop.model.when(exits[one] & exits[other]):
                equal = equal_arms(loop, (cell, one), (cell, other))
                loop.model.require(equal if colour == "W" else ~equal)


def _against_half(loop: Loop, cell: Cell, colour: str, both: int) -> None:
    """Where their sum is known, two arms are equal just if one is half of it."""
    half, odd = divmod(both, 2)
    if odd or not half:
        loop.model.require(colour == "B")
        return
    for step in DIRECTIONS:
        reaches, passes = (loop.reaches(cell, step, length) for length in (half, half + 1))
        if colour == "W":
            loop.model.require(loop.exit(cell, step).implies(reaches), ~passes)
        else:
            loop.model.require(reaches.implies(passes))


def check(filled: Filled) -> Violations:
    yield from filled.one_loop()
    for cell, text in filled.clues():
        arms = [filled.arm(cell, way) for way in "NESW" if way in filled[cell]]
        if not arms:
            yield filled.broken("the loop misses a circle", [cell])
        elif text[0] == "W" and len(set(arms)) > 1:
            yield filled.broken("the arms of a white circle differ", [cell])
        elif text[0] == "B" and len(set(arms)) == 1:
            yield filled.broken("the arms of a black circle are equal", [cell])
        yield from filled.counted(sum(arms), text.lstrip("BW") or "?", "the sum of a circle's arms", [cell])


GENRE = Genre(
    "balance-loop",
    "Balance Loop",
    solutions.LOOP,
    cells=(clues.STONE, clues.NUMBERED_STONE, clues.NUMBER, clues.HOLE),
    wording=Wording(
        f"{LOOP} It need not visit every cell. It visits every circle, and may go straight or turn there. The two "
        "straight segments from a circle, each measured to the next turn, are of equal length at a white circle and of "
        "different lengths at a black circle. A number is the sum of the two lengths.",
        phrases=(
            "A number is the total of the lengths of both arms.",
            "The two arms are equal at a white circle, and differ at a black circle.",
            "The loop may turn or go straight in a cell with a circle or a clue.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, "B,W,B3,B4,B5,B6,W2,W4,W6"),
    puzzlink=Puzzlink("balance", link.NUMBERED_STONES, link.FULL),
    penpa_tag="balanceloop",
)
