"""A number or a letter in each cell, givens included."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from puzzles.grid import Cell, centre
from puzzles.marks import Drawn, MarkKind, Marks, fill, text
from puzzles.solutions.kind import (
    EMPTY_SIGNS,
    MARKED,
    UNMARKED,
    UNTOUCHED,
    PenpaMode,
    SolutionKind,
    figure_in,
    is_filled,
    seen,
)

if TYPE_CHECKING:
    from puzzles.puzzle import Puzzle

NUMBER = r"0|[1-9][0-9]{0,3}"
LETTER = r"[^\W_]"

_AS_DIGITS = str.maketrans("OoIl|", "00111")
_MOST_SINGLE_DIGIT = 9


@dataclass(frozen=True, repr=False)
class Writing(SolutionKind):
    pattern: str
    """What may be written in a cell."""
    empty: str = UNTOUCHED
    """The value of a cell with nothing written in it, where the rules have such cells: "#" black, or "." blank."""

    def allows(self, puzzle: Puzzle, value: str) -> bool:
        return value in (UNTOUCHED, MARKED, self.empty) or bool(re.fullmatch(self.pattern, value))

    def words(self, value: str) -> str:
        return {MARKED: "is black", UNMARKED: "stays empty"}.get(value, f"is {value}")

    def is_given(self, puzzle: Puzzle, cell: Cell, value: str) -> bool:
        return puzzle.clues.get(cell) == value or (value == MARKED and cell in puzzle.clues)

    def draw_cell(self, cell: Cell, values: Mapping[Cell, str]) -> Iterator[Drawn]:
        if values[cell] == MARKED:
            yield fill(centre(cell), "grey")
        elif values[cell] != UNMARKED:
            yield text(centre(cell), values[cell])

    def read_cell(self, puzzle: Puzzle, marks: Marks, cell: Cell) -> str:
        if written := self.spelled(puzzle, seen(marks, MarkKind.TEXT, centre(cell))):
            return written
        crossed_out = is_filled(marks, cell) or figure_in(marks, cell) in (*EMPTY_SIGNS, "square-black")
        return self.empty if crossed_out else UNTOUCHED

    def spelled(self, puzzle: Puzzle, glyphs: str) -> str:
        """The value that some glyphs stand for, if any. In a large grid of numbers, A is 10."""
        spellings = [glyphs.upper().replace("−", "-"), glyphs.translate(_AS_DIGITS)]
        if re.fullmatch("[A-Za-z]", glyphs) and _MOST_SINGLE_DIGIT < int(glyphs, 36) <= puzzle.cols:
            spellings.insert(1, str(int(glyphs, 36)))
        if glyphs.upper() == "X" and puzzle.letters and "X" not in puzzle.letters:
            return UNTOUCHED
        return next((spelling for spelling in spellings if re.fullmatch(self.pattern, spelling)), UNTOUCHED)


_DIGITS = PenpaMode("sudoku", "1", ("number",))
_TEXT = PenpaMode("number", "1", ("number",))

NUMBERS = Writing("numbers", "contents", ("numbers",), _DIGITS, NUMBER)
"""A cell that takes no number, as in Kakuro, is "#"."""
LONG_NUMBERS = Writing("long-numbers", "contents", ("numbers",), _TEXT, NUMBER)
"""Numbers that often have several digits, as in Hidato."""
NUMBERS_OR_BLACK = Writing("numbers-or-black", "contents shaded=X", ("numbers", "shading"), _DIGITS, NUMBER, MARKED)
NUMBERS_OR_BLANK = Writing("numbers-or-blank", "contents", ("numbers",), _TEXT, NUMBER, UNMARKED)
LETTERS = Writing("letters", "contents", ("letters",), _TEXT, LETTER, UNMARKED)
VALUES = Writing("values", "whole-values", ("numbers",), _TEXT, r"-[0-9]+|[0-9A-Z]+")
"""One row of unknowns, with no grid."""
