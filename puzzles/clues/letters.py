"""Letters in cells, and the range of letters that a puzzle uses."""

from __future__ import annotations

from typing import Any, ClassVar

from puzzles import expect, shapes
from puzzles.addresses import fault
from puzzles.alphabets import (
    tidy_letters,
)
from puzzles.clues.kind import CellKind, Layer
from puzzles.errors import shown
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.typed import Typed
from puzzles.forms import Choices, Form, as_they_are
from puzzles.genre import Board, Genre
from puzzles.marks import Legend
from puzzles.puzzle import Address, Puzzle


class Letter(CellKind):
    pattern = r"[^\W_]"
    hint = "one letter"
    typed = True

    def has(self, text: str) -> bool:
        return super().has(text) and text == text.upper()

    def choices(self, puzzle: Puzzle) -> Choices:
        return as_they_are(puzzle.letters)

    def validate(self, puzzle: Puzzle) -> None:
        for cell, text in self.clues(puzzle).items():
            if puzzle.letters and text not in puzzle.letters:
                raise fault(("cells", *cell), f"{text} is not one of the letters {shown(puzzle.letters)}")


class Pentomino(CellKind):
    """The letter of one of the twelve shapes."""

    pattern = f"[{''.join(shapes.PENTOMINOES)}]"
    hint = f"one of {''.join(shapes.PENTOMINOES)}"
    buttons = as_they_are(shapes.PENTOMINOES)


def _letters(value: Any, at: Address) -> str:
    if isinstance(value, list):
        return "".join(values.word(letter, at) for letter in value)
    return tidy_letters(values.text(value, at))


class Letters(Layer):
    readers: ClassVar = {"letters": _letters}
    forms: ClassVar = {"letters": Form("Letters", hint="such as ABC or A-D")}
    one_clue = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_one("letters", lambda item: tidy_letters(item.text))

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("letters", puzzle.letters, "")

    def validate(self, puzzle: Puzzle) -> None:
        at = ("letters",)
        expect.word(puzzle.letters, at)
        if len(set(puzzle.letters)) < len(puzzle.letters):
            raise fault(at, f"{shown(puzzle.letters)} repeats a letter")
        if puzzle.definition.board is Board.ROW:
            expect.length(puzzle.letters, puzzle.cols, at, "letters, one for each column")
        elif len(puzzle.letters) > puzzle.cols:
            raise fault(at, f"{len(puzzle.letters)} letters do not fit in a line of {puzzle.cols} cells")

    def legend(self, puzzle: Puzzle) -> Legend:
        span = f"{puzzle.letters[:1]}-{puzzle.letters[-1:]}"
        return Legend((f"{{{span if tidy_letters(span) == puzzle.letters else ', '.join(puzzle.letters)}}}",))
