"""Mid-Loop."""

from random import Random

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = single_loop(model)
    for dot in model.each("dots", "a dot is the middle of a straight stretch of the loop"):
        first, last = ((dot.y - 1) // 2, (dot.x - 1) // 2), (dot.y // 2, dot.x // 2)
        if first == last:
            loop.visit(first)
            model.require(equal_arms(loop, (first, one), (first, other)) for one, other in AXES)
        else:
            back, forth = (WEST, EAST) if first[0] == last[0] else (NORTH, SOUTH)
            model.require(loop.link(first, last), equal_arms(loop, (first, back), (last, forth)))
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_loop()
    middles = set()
    for (r, c), exits in filled.texts.items():
        if "E" in exits and "W" not in exits:
            middles.add((2 * r + 1, 2 * c + 1 + filled.arm((r, c), "E")))
        if "S" in exits and "N" not in exits:
            middles.add((2 * r + 1 + filled.arm((r, c), "S"), 2 * c + 1))
    for dot in filled.puzzle.dots:
        if (dot.y, dot.x) not in middles:
            yield filled.broken("a dot is not the middle of a straight stretch", dot.cells)


def _one_more_dot(rng: Random, puzzle: Puzzle) -> Keys:
    places = [Dot(y, x) for y in range(1, 2 * puzzle.rows) for x in range(1, 2 * puzzle.cols) if y % 2 or x % 2]
    return {"dots": (*puzzle.dots, rng.choice(places))}


GENRE = Genre(
    "mid-loop",
    "Mid-Loop",
    solutions.LOOP,
    cells=(clues.HOLE,),
    needs=(clues.BLACK_DOTS,),
    wording=Wording(
        f"{LOOP} It need not visit every cell. It runs straight through every dot. Each dot is the middle of the "
        "straight segment that it lies on, measured from turn to turn. Other segments need no dot.",
        phrases=("A straight segment need not hold a dot or circle.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, start=_one_more_dot, more=_one_more_dot, clues=2),
    puzzlink=Puzzlink("midloop", link.BLACK_DOTS, link.FULL),
    penpa_tag="midloop",
)
