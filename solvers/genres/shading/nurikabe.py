"""Nurikabe."""

from collections.abc import Iterator

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    sea = shading(model)
    connected(sea)
    no_2x2(sea)
    islands(~sea)
    return sea


def check(filled: Filled) -> Violations:
    yield from filled.connected(filled.shaded, "the shaded cells")
    yield from filled.no_2x2(filled.shaded)
    yield from filled.clues_unshaded()
    for island in filled.groups(filled.unshaded):
        if (numbers := len(filled.printed.keys() & island)) != 1:
            yield filled.broken(f"an island has {numbers} numbers, not one", island)
    for cell, size in filled.numbers():
        if cell in filled.unshaded:
            yield from filled.counted(len(filled.piece_of[cell]), size, "the size of an island", filled.piece_of[cell])


def _candidates(puzzle: Puzzle) -> Iterator[Matrix]:
    return every.fillings(puzzle, [cell for cell in puzzle.grid.cells if puzzle.clues.get(cell, "B") == "B"], "#.")


GENRE = Genre(
    "nurikabe",
    "Nurikabe",
    solutions.SHADING,
    "shaded-runs",
    cells=(clues.NUMBER, clues.UNKNOWN, clues.HOLE, clues.TYPED_SHADED),
    counts=True,
    wording=Wording(
        "Shade a connected sea that fills no 2x2 block. Each island that remains holds one clue, which is its area. A "
        "question mark stands for any area.",
        phrases=(
            "Islands never touch along an edge, but may touch at corners.",
            "The sea has no pools, and is also called water or a river.",
            "Each number is how many white cells its island has.",
            "Each group of connected white cells is an island, with exactly one number in it.",
            "Two islands never share an edge, but may touch at a corner.",
            "Islands are separated from each other by shaded cells.",
            "An island's size counts the numbered cell itself.",
            "The unshaded cells need not be connected.",
        ),
        shaded=("sea", "wall", "stream"),
        unshaded=("island",),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(3, 3), (3, 4), (2, 5)], "0,1,2,3,4,5,6,?,#,B", candidates=_candidates),
    puzzlink=Puzzlink("nurikabe", link.NUMBERS),
    penpa_tag="nurikabe",
)
