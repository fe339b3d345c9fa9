"""SkyTomTom."""

from dataclasses import replace

from puzzlelens.kit import *
from solvers.genres.numbers import skyscrapers, tomtom


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    heights = tomtom.rules(model, puzzle)
    skyscrapers.views(model, heights)
    return heights


def check(filled: Filled) -> Violations:
    yield from tomtom.check(filled)
    yield from skyscrapers.check_views(filled)


GENRE = Genre(
    "skytomtom",
    "SkyTomTom",
    solutions.NUMBERS,
    "contents",
    cells=(clues.DIGIT,),
    outside=clues.VIEWS,
    needs=(clues.CAGES,),
    parents=("skyscrapers", "tomtom"),
    square=True,
    latin=True,
    wording=Wording(
        "Fill the grid with the numbers from 1 to its width, so that no number repeats in a row or a column. The label "
        "of an outlined cage is the result of combining its numbers by the operation shown, or by any one of the four "
        "if none is shown. Subtraction and division start from the largest number. A cage may repeat a number. The "
        "numbers are the heights of buildings. A clue beside the grid counts the buildings that are visible from "
        "there, where a taller one hides all lower ones behind it."
    ),
    rules=rules,
    check=check,
    tiny=replace(tomtom.TINY, outside=(1, 2, 3, 4)),
)
