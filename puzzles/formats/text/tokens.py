"""Pieces of typed text that keep their place, so that a fault can name its line and column."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzles.alphabets import plain_signs
from puzzles.errors import MalformedPuzzleError, shown

NUMBER = "([0-9]{1,4})"
CELL = f"r{NUMBER}c{NUMBER}"


class Token(NamedTuple):
    """A piece of the text, with its line and column from 1."""

    text: str
    line: int
    column: int = 1

    def part(self, start: int, end: int | None = None) -> Token:
        return Token(self.text[start:end], self.line, self.column + start)

    def stripped(self) -> Token:
        return self.part(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))

    def find(self, pattern: str) -> list[Token]:
        return [self.part(*found.span()) for found in re.finditer(pattern, self.text)]

    def match(self, pattern: str, what: str) -> re.Match[str]:
        """The whole text, in small letters and plain signs, against a pattern. `what` says what is expected."""
        if found := re.fullmatch(pattern, plain_signs(self.text).lower()):
            return found
        raise self.error(f"expected {what}, not {shown(self.text)}")

    def cells(self, pattern: str, what: str) -> list[list[int]]:
        """The cells that a pattern with a CELL for each finds, counted from 0."""
        numbers = [int(number) - 1 for number in self.match(pattern, what).groups()]
        return [numbers[start : start + 2] for start in range(0, len(numbers), 2)]

    def error(self, problem: str) -> MalformedPuzzleError:
        return MalformedPuzzleError(f"line {self.line}, column {self.column}: {problem}")


@dataclass
class Field:
    name: Token
    lines: list[Token] = field(default_factory=list)

    @property
    def filled(self) -> list[Token]:
        return [line.stripped() for line in self.lines if line.text.strip(" \t,;\xa0")]
