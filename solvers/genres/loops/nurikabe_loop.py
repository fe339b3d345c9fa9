"""Nurikabe Loop."""

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = single_loop(model, on_clues=False)
    islands(~loop.on)
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_loop()
    yield from filled.flagged("the loop visits a clue", filled.visited.intersection(filled.printed))
    island_of = {cell: group for group in filled.groups(set(filled.cells) - filled.visited) for cell in group}
    for cell, island in island_of.items():
        if cell == island[0]:
            yield from filled.counted(len(filled.printed.keys() & island), 1, "the number of an island's clues", island)
    for cell, number in filled.numbers():
        yield from filled.counted(len(island_of.get(cell, ())), number, "the size of an island", [cell])


GENRE = Genre(
    "nurikabe-loop",
    "Nurikabe Loop",
    solutions.LOOP,
    aliases=("Nuriloop",),
    cells=(clues.NUMBER, clues.UNKNOWN, clues.HOLE),
    counts=True,
    wording=Wording(
        f"{LOOP} It visits no cell with a number. The cells that it does not visit form connected groups, or islands. "
        "Each island holds exactly one number, which is its size."
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, "1,2,2,3,4,5,?"),
)
