"""Numbers in white circles. An empty circle is "?"."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from puzzles import marks
from puzzles.alphabets import (
    NUMBER_PATTERN,
)
from puzzles.clues.kind import CellKind
from puzzles.forms import DIGITS
from puzzles.grid import Point
from puzzles.marks import Drawn
from puzzles.puzzle import Puzzle


class CircledNumber(CellKind):
    pattern = rf"{NUMBER_PATTERN}|\?"
    hint = "a number, or ? for an empty circle"
    typed = True
    buttons = (*DIGITS, ("?", "Empty circle"))
    signs: ClassVar = {"○": "?", "◯": "?", "o": "?", "O": "?"}

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, "circle-white")
        if text != "?":
            yield marks.text(point, text)
