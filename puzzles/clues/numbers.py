"""Numbers in cells: plain, given, unknown or coded."""

from __future__ import annotations

import re

from puzzles import expect, limits
from puzzles.addresses import fault
from puzzles.alphabets import (
    NUMBER_PATTERN,
)
from puzzles.clues.kind import CellKind
from puzzles.forms import DIGITS, Choices, as_they_are
from puzzles.puzzle import Puzzle


class Number(CellKind):
    """Any count."""

    pattern = NUMBER_PATTERN
    hint = f"a number up to {limits.MAX_CLUE}"
    typed = True
    buttons = DIGITS


class EveryNumber(Number):
    """A number in each cell of the grid."""

    def validate(self, puzzle: Puzzle) -> None:
        for cell in puzzle.grid.cells:
            if cell not in puzzle.clues:
                raise fault(("cells", *cell), f"is empty, and {puzzle.definition.name} has a number in every cell")


class Digit(CellKind):
    """A given from 1 to the grid's side."""

    pattern = "[1-9][0-9]{0,2}"
    hint = "a number from 1"

    def respelled(self, text: str) -> str | None:
        return "" if text == "0" else str(int(text, 36)) if re.fullmatch("[A-Za-z]", text) else None

    def choices(self, puzzle: Puzzle) -> Choices:
        return as_they_are(range(1, puzzle.rows + 1))

    def validate(self, puzzle: Puzzle) -> None:
        for cell, text in self.clues(puzzle).items():
            expect.within(int(text), 1, puzzle.rows, ("cells", *cell))


class Unknown(CellKind):
    pattern = r"\?"
    hint = "?"
    buttons = (("?", "?"),)


class Cipher(CellKind):
    """A letter that stands for a number."""

    pattern = "[A-Z]"
    hint = "a letter for a number"
    typed = True
