"""Spiral Galaxies + Tetrominoes."""

from random import Random

from puzzlelens.kit import *
from solvers.genres.objects import statue_park
from solvers.genres.regions import spiral_galaxies


def rules(model: Model, puzzle: Puzzle) -> Letters:
    forms, copies = shape_bank(puzzle.shapes or TETROMINOES.values())
    touched = {cell for dot in puzzle.dots for cell in dot.cells}
    pieces = Pieces(model, placements(model, forms, [[cell for cell in model.cells if cell not in touched]]))
    model.require((pieces.count(kind) <= n for kind, n in copies.items()), rule="each shape is used once at most")
    pieces_apart(pieces)
    given_shades(pieces.covered, "B")
    return spiral_galaxies.galaxies(model, pieces.covered)


def check(filled: Filled) -> Violations:
    yield from spiral_galaxies.check_galaxies(filled)
    yield from filled.flagged("a given cell is not shaded", filled.printed.keys() - filled.shaded)
    yield from statue_park.check_bank(
        filled, filled.groups(filled.shaded), filled.puzzle.shapes or TETROMINOES.values()
    )


def _bank(rng: Random, puzzle: Puzzle) -> Keys:
    return {"shapes": rng.choice([(), (("##",), ("#",), ("##", "#."))])}


GENRE = Genre(
    "galaxies-tetrominoes",
    "Spiral Galaxies + Tetrominoes",
    solutions.GALAXIES,
    "galaxy-letters",
    aliases=("Galaxies + Tetrominoes",),
    cells=(clues.SHADED, clues.HOLE),
    needs=(clues.DOTS,),
    allows=(clues.SHAPES,),
    parents=("spiral-galaxies",),
    wording=Wording(
        "Cut the grid along its lines into galaxies. A galaxy holds one circle, and looks the same after a half turn "
        "about that circle. The letters serve only for the answer. Cells outside all galaxies form shaded tetrominoes, "
        "with each shape used once at most. Tetrominoes touch no circle and share no edge with one another. A grey "
        "cell is part of one."
    ),
    rules=rules,
    check=check,
    tiny=Tiny(
        [(3, 3), (2, 4)],
        "B,#",
        start=tiny.both(tiny.dots(1, 2, 2), _bank),
        candidates=lambda puzzle: spiral_galaxies.candidates(puzzle, "#"),
    ),
)
