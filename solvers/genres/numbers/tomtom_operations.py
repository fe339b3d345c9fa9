"""Tom Tom (Operations)."""

from puzzlelens.kit import *
from solvers.genres.numbers import tomtom

GENRE = Genre(
    "tomtom-operations",
    "Tom Tom (Operations)",
    solutions.NUMBERS,
    "contents",
    cells=(clues.DIGIT,),
    needs=(clues.CAGES,),
    parents=("tomtom",),
    square=True,
    latin=True,
    wording=Wording(
        "Fill the grid with the numbers from 1 to its width, so that no number repeats in a row or a column. The label "
        "of an outlined cage is the result of combining its numbers by the operation shown, or by any one of the four "
        "if none is shown. Subtraction and division start from the largest number. A cage may repeat a number. Where "
        "only an operation is shown, its result is a whole number, which may be 0.",
        phrases=("The result is neither negative nor fractional.",),
    ),
    rules=tomtom.rules,
    check=tomtom.check,
    tiny=tomtom.TINY,
)
