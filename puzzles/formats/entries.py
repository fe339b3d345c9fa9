"""A solver's own work as people type it, turned into the values of a solution."""

from __future__ import annotations

from collections.abc import Iterator

from puzzles import solutions
from puzzles.alphabets import plain_signs, tidy_clue
from puzzles.grid import STEPS, Cell
from puzzles.puzzle import Matrix, Puzzle
from puzzles.solutions.kind import MARKED, UNMARKED, UNTOUCHED

_BLANKS = frozenset("._-0?")
"""What people type for a cell that they have not filled, where it is no value of the solution."""
_STARS = frozenset("*★☆⭐")


def plain_entry(text: str) -> str:
    """A raised dot is a dot here, and no sign of multiplication."""
    return plain_signs(text.replace("·", UNMARKED)).strip()


def tidy_entries(puzzle: Puzzle) -> Matrix:
    """What is no entry in any spelling is left as it came. The puzzle has to be valid but for its entries."""
    rows = enumerate(puzzle.entries)
    return tuple(tuple(_tidy(puzzle, (r, c), text) for c, text in enumerate(row)) for r, row in rows)


def _tidy(puzzle: Puzzle, cell: Cell, text: str) -> str:
    genre = puzzle.definition
    as_clue = tidy_clue(genre, text)
    if not text or (text == "0" and not as_clue and 0 not in puzzle.numbers):
        return UNTOUCHED
    for spelling in _spellings(puzzle, text, as_clue):
        if genre.solution.allows(puzzle, spelling):
            return spelling
    # People copy the grid and fill it in, so its clues stand among their entries.
    return UNTOUCHED if text in _BLANKS or as_clue == puzzle.clues.get(cell) else text


def _spellings(puzzle: Puzzle, text: str, as_clue: str) -> Iterator[str]:
    yield from (text, text.upper())
    if set(text.upper()) <= set(STEPS):
        yield "".join(way * text.upper().count(way) for way in STEPS)
    if text in _STARS and puzzle.definition.solution is solutions.STARS:
        yield MARKED
    if text.isalpha() and as_clue.isdecimal() and int(as_clue) <= puzzle.rows:  # A is 10 in a large Sudoku
        yield as_clue
