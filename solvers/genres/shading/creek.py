"""Creek."""

from itertools import product
from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    for i, (r, c, printed) in enumerate(puzzle.points):
        for number in model.readings(printed, "points", i, rule="a number counts the shaded cells around its point"):
            model.require(shaded.count([(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)]) == number)
    connected(~shaded)
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.connected(filled.unshaded, "the unshaded cells")
    for i, point in enumerate(filled.puzzle.points):
        around = filled.texts.keys() & product((point.row - 1, point.row), (point.col - 1, point.col))
        for number in filled.readings(point.value, "points", i):
            found = len(filled.shaded.intersection(around))
            yield from filled.counted(found, number, "the number of shaded cells around a point", around)


def one_more_point(rng: Random, puzzle: Puzzle) -> Keys:
    point = PointNumber(rng.randint(0, puzzle.rows), rng.randint(0, puzzle.cols), rng.randint(0, 3))
    return {"points": (*puzzle.points, point)}


GENRE = Genre(
    "creek",
    "Creek",
    solutions.SHADING,
    aliases=("Kuriku",),
    needs=(clues.POINTS,),
    counts=True,
    largest_count=4,
    wording=Wording(
        "Shade some cells so that all unshaded cells are connected. A number on a grid point is how many of the cells "
        "around that point are shaded.",
        phrases=(
            "A number counts the shaded cells that touch its circle at a corner, of the up to four there.",
            "The shaded cells need not be connected.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(start=one_more_point, more=one_more_point, clues=4),
    puzzlink=Puzzlink("creek", link.POINT_NUMBERS, link.OLD_FORMS),
    penpa_tag="creek",
)
