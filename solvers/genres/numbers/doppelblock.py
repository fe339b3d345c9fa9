"""Doppelblock."""

from collections.abc import Iterator
from typing import Any

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Symbols[Any]:
    values = range(1, puzzle.rows - 1)
    numbers: Symbols[Any] = symbols(model, dict.fromkeys(model.cells, ("#", *values)))
    black = numbers.cells_with("#")
    for cell, text in model.clues():
        model.require(black[cell] if text == "B" else numbers[cell] == int(text))
    with model.rule("each line has two black cells, and each number once"):
        for line in rows_and_columns(puzzle.grid):
            each_once(numbers, line, values)
            model.require(black.count(line) == 2)
    for line, clue in model.outside("a number beside the grid is the sum between the two black cells of its line"):
        machine(numbers, line, (0, clue), read_on, lambda state: state == (2, 0))
    return numbers


def read_on(state: tuple[int, int], position: int, value: Any) -> tuple[int, int] | None:
    """The state is how many black cells have been passed, and what the sum still lacks."""
    passed, lacking = state
    if value == "#":
        return (passed + 1, lacking) if passed == 0 or (passed, lacking) == (1, 0) else None
    return state if passed != 1 else (passed, lacking - value) if value <= lacking else None


def check(filled: Filled) -> Violations:
    wanted = sorted(["#", "#", *map(str, range(1, filled.grid.rows - 1))])
    for name, line in filled.lines():
        if sorted(filled[cell] for cell in line) != wanted:
            yield filled.broken(f"a {name} does not have two black cells and each number once", line)
    yield from filled.givens_kept({"B": "#"})
    for line, clue in filled.outside():
        ends = [i for i, cell in enumerate(line) if cell in filled.shaded] or [0]
        yield from filled.counted(
            sum(filled.values(line[ends[0] : ends[-1]])), clue, "the sum between two black cells", line
        )


def squares(puzzle: Puzzle) -> Iterator[Matrix]:
    """Each solution is a Latin square with its two largest numbers blacked out."""
    black = {str(puzzle.rows - 1), str(puzzle.rows)}
    for square in every.latin_squares(puzzle):
        yield tuple(tuple("#" if text in black else text for text in row) for row in square)


GENRE = Genre(
    "doppelblock",
    "Doppelblock",
    solutions.NUMBERS_OR_BLACK,
    aliases=("Double Block", "Smashed Sums"),
    cells=(clues.DIGIT, clues.SHADED),
    outside=clues.COUNTS,
    square=True,
    wording=Wording(
        "Shade two cells in every row and column, and fill the other cells with the numbers from 1 to two less than "
        "the grid's width, so that no number repeats in a row or a column. A number beside the grid is the sum of the "
        "numbers between the two shaded cells of its row or column.",
        phrases=("Each row has exactly two shaded cells.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(4, 4)], "1,2,B", outside=(0, 1, 2, 3), candidates=squares),
    puzzlink=Puzzlink("doppelblock", link.COUNTS, link.GIVEN_NUMBERS),
    penpa_tag="doppelblock",
)
