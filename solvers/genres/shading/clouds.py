"""Clouds."""

from itertools import product

from puzzlelens.kit import *
from solvers.genres.shading.chocona import check_rectangles


def rules(model: Model, puzzle: Puzzle) -> Shading:
    clouds = shading(model, ("cloud cells", "clear cells"))
    given_shades(clouds, "B")
    rectangular(clouds)
    line_counts(clouds)
    with model.rule("clouds do not touch, even at a corner"):
        no_checkerboard(clouds)
    with model.rule("a cloud is at least two cells wide and two high"):
        for cell, (back, forth) in product(model.cells, AXES):
            model.require(clouds[cell].implies(clouds[moved(cell, back)] | clouds[moved(cell, forth)]))
    return clouds


def check(filled: Filled) -> Violations:
    yield from filled.givens_kept({"B": "#"})
    yield from check_rectangles(filled, least_side=2)
    yield from filled.no_checkerboard(filled.shaded, "two clouds touch at a corner")
    yield from filled.line_counts(filled.shaded, "cloud cells")


GENRE = Genre(
    "clouds",
    "Clouds",
    solutions.SHADING,
    aliases=("Radar", "Rain Clouds"),
    cells=(clues.SHADED, clues.BLANK),
    outside=clues.COUNTS,
    counts=True,
    wording=Wording(
        "Shade some rectangles, each at least two cells wide and two cells high. No two rectangles touch, even at a "
        "corner. A number beside the grid is how many cells of its row or column are shaded.",
        phrases=(
            "Clouds never touch each other, not even diagonally.",
            "Every cloud is a rectangle or a square of at least 2x2 cells.",
        ),
        shaded=("cloud",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(3, 3), (2, 5)], "B,.", outside=(0, 2, 3)),
    penpa_tag="clouds",
)
