"""One number beside a row or column."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from puzzles import expect, limits, marks
from puzzles.clues.kind import OutsideKind
from puzzles.formats import values
from puzzles.forms import EMPTY, Form, as_they_are
from puzzles.grid import centre
from puzzles.marks import Drawn
from puzzles.puzzle import Address, OutsideClue, Puzzle


class Counts(OutsideKind):
    """A number about the whole line."""

    sides: tuple[str, ...] = ("top", "left")
    least = 0

    def from_json(self, value: Any, at: Address) -> OutsideClue:
        return values.count(value, at)

    def check(self, puzzle: Puzzle, at: Address, clue: Any) -> None:
        expect.count(puzzle, clue, self.least, limits.MAX_CLUE, at)


class Views(Counts):
    """A number on any side, about the line as seen from there."""

    sides = OutsideKind.sides
    least = 1

    def form(self, puzzle: Puzzle) -> Form:
        return Form("Clue", (*as_they_are(range(1, puzzle.rows + 1)), EMPTY))


class Poles(Counts):
    """How many + a line has, in `top` and `left`, and how many -, in `bottom` and `right`."""

    sides = OutsideKind.sides

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        yield from super().draw(puzzle)
        yield marks.text(centre((-1, -1)), "+")
        yield marks.text(centre((puzzle.rows, puzzle.cols)), "−")
