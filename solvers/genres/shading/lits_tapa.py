"""LITS (Tapa)."""

from puzzlelens.kit import *
from solvers.genres.shading import lits, tapa


def rules(model: Model, puzzle: Puzzle) -> Shading:
    wall = lits.rules(model, puzzle)
    avoids_clues(wall)
    tapa.ring_clues(model, wall)
    return wall


def check(filled: Filled) -> Violations:
    yield from lits.check(filled)
    yield from tapa.check_ring_clues(filled)


GENRE = Genre(
    "lits-tapa",
    "LITS (Tapa)",
    solutions.SHADING,
    "tetromino-letters",
    cells=(clues.RING_RUNS, clues.HOLE),
    needs=(clues.REGIONS,),
    allows=(clues.WALLS,),
    parents=("lits", "tapa"),
    counts=True,
    largest_count=8,
    wording=Wording(
        "Shade one tetromino in each outlined region. The shading is connected and fills no 2x2 block. Tetrominoes "
        "that are alike, even if turned or flipped, share no edge. A clue cell stays unshaded, and lists in any order "
        "the lengths of the shaded runs in the ring of cells around it.",
        phrases=(
            "A cell with a clue is not part of the wall.",
            "The shaded group may touch itself at a corner.",
            "The four shapes need not all be used.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(4, 4), (3, 5)], tapa.TINY_CLUES, start=tiny.rooms(3, 4), candidates=every.shadings_by_region(0, 4)),
)
