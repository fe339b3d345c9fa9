"""Tapa."""

from collections import Counter

from puzzlelens.kit import *

TINY_CLUES = "0,1,2,3,4,5,1 1,1 2,1 3,2 2,1 1 1,?,? ?,1 ?,7,8,#"


def rules(model: Model, puzzle: Puzzle) -> Shading:
    wall = shading(model, on_clues=False)
    connected(wall)
    no_2x2(wall)
    ring_clues(model, wall)
    return wall


def ring_clues(model: Model, wall: Shading) -> None:
    for cell, lengths in model.clues("a clue gives the lengths of the shaded runs around it"):
        runs_around(cell, wall, lengths)


def check(filled: Filled) -> Violations:
    yield from filled.connected(filled.shaded, "the shaded cells")
    yield from filled.no_2x2(filled.shaded)
    yield from check_ring_clues(filled)


def check_ring_clues(filled: Filled) -> Violations:
    yield from filled.clues_unshaded()
    for cell, clue in filled.clues():
        yield from check_runs(filled, cell, clue, filled.groups(filled.shaded.intersection(filled.around(cell))))


def check_runs(filled: Filled, cell: Cell, clue: str, runs: list[list[Cell]]) -> Violations:
    found = [str(length) for length in sorted(map(len, runs))]
    wanted = [length for length in clue.split() if length != "0"]
    if len(found) != len(wanted) or (Counter(wanted) - Counter(found)).keys() - {"?"}:
        yield filled.broken(f"the runs around a clue are {' '.join(found) or 0}, not {clue}", [cell])


GENRE = Genre(
    "tapa",
    "Tapa",
    solutions.SHADING,
    "shaded-runs",
    cells=(clues.RING_RUNS, clues.HOLE, clues.TYPED_SHADED),
    counts=True,
    largest_count=8,
    wording=Wording(
        "Shade a connected wall that fills no 2x2 block. A clue cell stays unshaded, and lists in any order the "
        "lengths of the shaded runs in the ring of cells around it.",
        phrases=(
            "A cell with a clue is not part of the wall.",
            "The shaded group may touch itself at a corner.",
            "The unshaded cells need not be connected.",
        ),
        shaded=("wall",),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(cells=TINY_CLUES),
    puzzlink=Puzzlink("tapa", link.WALL_RUNS),
    penpa_tag="tapa",
)
