"""Loop (Tapa)."""

from puzzlelens.kit import *
from solvers.genres.shading import tapa


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = single_loop(model, on_clues=False)
    for cell, lengths in model.clues("a clue gives the lengths of the loop's passes around it"):
        passes_around(cell, loop, lengths)
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_loop()
    yield from filled.flagged("a clue's cell is used", filled.visited.intersection(filled.printed))
    for cell, clue in filled.clues():
        passes = filled.groups(filled.visited.intersection(filled.around(cell)), filled.linked)
        yield from tapa.check_runs(filled, cell, clue, passes)


GENRE = Genre(
    "tapa-loop",
    "Loop (Tapa)",
    solutions.LOOP,
    "loop-turns",
    aliases=("Tapa-like Loop",),
    cells=(clues.RING_RUNS, clues.HOLE),
    parents=("tapa",),
    free_key=True,
    counts=True,
    largest_count=8,
    wording=Wording(
        "Draw one closed loop that steps between the centres of neighbouring cells and never visits a cell twice. It "
        "need not visit every cell. The loop avoids clue cells. A clue lists, in any order, how many cells each of the "
        "loop's passes takes in the ring around it.",
        phrases=("A cell has up to eight cells around it.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, tapa.TINY_CLUES),
    puzzlink=Puzzlink("tapaloop", link.LOOP_RUNS),
    penpa_tag="tapalikeloop",
)
