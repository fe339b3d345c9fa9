"""Easy as ABC."""

from puzzlelens.kit import *

BLANK = "."


def rules(model: Model, puzzle: Puzzle) -> Letters:
    letters = symbols(model, dict.fromkeys(model.cells, (*puzzle.letters, BLANK)))
    givens(letters)
    blanks, spare = letters.cells_with(BLANK), puzzle.rows - len(puzzle.letters)
    with model.rule("each row and each column has each letter once"):
        for line in (lines := rows_and_columns(puzzle.grid)):
            each_once(letters, line, puzzle.letters)
        count_in_each(blanks, lines, spare, spare)
    for line, first in model.outside("a letter beside the grid is the first one met from there"):
        first_met(letters, line[: spare + 1], first, BLANK)
    return letters


def check(filled: Filled) -> Violations:
    filled.expect([*filled.puzzle.letters, BLANK])
    yield from filled.givens_kept()
    for name, line in filled.lines():
        if sorted("".join(filled.along(line)).replace(BLANK, "")) != sorted(filled.puzzle.letters):
            yield filled.broken(f"a {name} does not have each letter once", line)
    for line, first in filled.outside():
        if "".join(filled.along(line)).lstrip(BLANK)[:1] != first:
            yield filled.broken(f"the first letter that a clue meets is not {first}", line)


def _squares(puzzle: Puzzle) -> set[Matrix]:
    names = dict(zip("1234", puzzle.letters, strict=False))
    return {tuple(tuple(names.get(n, BLANK) for n in row) for row in square) for square in every.latin_squares(puzzle)}


GENRE = Genre(
    "easy-as-abc",
    "Easy as ABC",
    solutions.LETTERS,
    "contents",
    aliases=("Easy As", "ABC", "ABC End View"),
    cells=(clues.LETTER, clues.BLANK),
    outside=clues.FIRST_LETTERS,
    needs=(clues.LETTERS,),
    square=True,
    wording=Wording(
        "Write each of the given letters once in each row and each column, and leave the other cells blank. A letter "
        "beside the grid is the first one met from there. A cross is a blank.",
        phrases=("A clue is the first letter seen in its row or column.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(
        [(4, 4)],
        "A,B,.",
        ("A", "B"),
        lambda rng, puzzle: {"letters": "ABCD"[: rng.randint(2, 4)]},
        clues=6,
        candidates=_squares,
    ),
    puzzlink=Puzzlink("easyasabc", link.LETTER_RANGE, link.FIRST_LETTERS, link.GIVEN_LETTERS),
    penpa_tag="easy as abc",
)
