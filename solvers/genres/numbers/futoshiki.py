"""Futoshiki."""

from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = latin_square(model)
    obey_signs(model, numbers)
    return numbers


def obey_signs(model: Model, numbers: Numbers) -> None:
    for smaller, larger in model.each("less", "a sign points at the smaller number"):
        model.require(numbers[smaller] < numbers[larger])


def check(filled: Filled) -> Violations:
    yield from filled.latin_square()
    yield from check_signs(filled)


def check_signs(filled: Filled) -> Violations:
    for pair in filled.puzzle.less:
        smaller, larger = filled.values(pair)
        if smaller >= larger:
            yield filled.broken("a sign does not hold", pair)


def one_more_sign(rng: Random, puzzle: Puzzle) -> Keys:
    return {"less": (*puzzle.less, rng.choice(puzzle.grid.borders)[:: rng.choice((1, -1))])}


GENRE = Genre(
    "futoshiki",
    "Futoshiki",
    solutions.NUMBERS,
    cells=(clues.DIGIT,),
    allows=(clues.LESS,),
    board=Board.BOXES,
    square=True,
    latin=True,
    aliases=("Unequal",),
    wording=Wording(
        "Fill the grid with the numbers from 1 to its width, so that no number repeats in a row or a column. Each sign "
        "between two cells points at the smaller number.",
        phrases=(
            "The inequality signs, greater than and less than, must hold.",
            "The signs between cells say which number is greater than the other.",
            "The numbers obey the signs for greater than and less than.",
            "A sign is an arrow that points to the smaller number.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(4, 4)], "1,2,3,4", more=one_more_sign, clues=6),
    puzzlink=Puzzlink("minarism", link.SIGNS),
)
