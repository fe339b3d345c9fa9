"""Sudoku."""

from dataclasses import replace
from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    boxed = puzzle if puzzle.regions else replace(puzzle, regions=usual_boxes(puzzle.rows))
    return latin_square(model, boxed.region_cells)


def check(filled: Filled) -> Violations:
    yield from filled.latin_square()
    boxes: dict[int, list[Cell]] = {}
    regions = filled.puzzle.regions or usual_boxes(filled.grid.rows)
    for r, c in filled.cells:
        boxes.setdefault(regions[r][c], []).append((r, c))
    for box in boxes.values():
        yield from filled.no_repeats(box, "box")


def _boxes(rng: Random, puzzle: Puzzle) -> Keys:
    return {"regions": rng.choice([(), ((0, 0, 0, 1), (0, 2, 1, 1), (2, 2, 1, 3), (2, 3, 3, 3))])}


GENRE = Genre(
    "sudoku",
    "Sudoku",
    solutions.NUMBERS,
    "contents",
    cells=(clues.DIGIT,),
    allows=(clues.BOXES,),
    square=True,
    latin=True,
    aliases=("Irregular Sudoku", "Jigsaw Sudoku", "Solo", "Number Place"),
    wording=Wording(
        "Fill the grid with the numbers from 1 to its width, so that no number repeats in a row or a column. No number "
        "repeats in an outlined box either."
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(4, 4)], "1,2,3,4", start=_boxes, clues=5),
    puzzlink=Puzzlink("sudoku", link.NUMBERS, sides=(4, 6, 9, 16, 25)),
    penpa_tag="classic",
)
