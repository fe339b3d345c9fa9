"""The first letter that is seen from beside a line."""

from __future__ import annotations

from typing import Any

from puzzles.addresses import fault
from puzzles.clues.kind import OutsideKind
from puzzles.errors import shown
from puzzles.formats import values
from puzzles.forms import EMPTY, Form, as_they_are
from puzzles.puzzle import Address, OutsideClue, Puzzle
from puzzles.sight.chances import as_letter
from puzzles.sight.parser import Parser


class FirstLetters(OutsideKind):
    def from_json(self, value: Any, at: Address) -> OutsideClue:
        return values.word(value, at)

    def check(self, puzzle: Puzzle, at: Address, clue: Any) -> None:
        if clue not in tuple(puzzle.letters):
            raise fault(at, f"{shown(clue)} is not one of the letters {shown(puzzle.letters)}")

    def form(self, puzzle: Puzzle) -> Form:
        return Form("Clue", (*as_they_are(puzzle.letters), EMPTY))

    def from_glyphs(self, text: str, length: int, parser: Parser) -> int | str | None:
        return as_letter(text)

    def may_be(self, text: str) -> bool:
        return text.isalnum()
