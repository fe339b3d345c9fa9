"""Lines along the two long diagonals. They only remind of a rule, so they have no key, and need not be printed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from puzzles import marks
from puzzles.clues.kind import Layer
from puzzles.formats.text.typed import Typed
from puzzles.genre import Genre
from puzzles.grid import centre
from puzzles.marks import Drawn, MarkKind, Place
from puzzles.puzzle import Puzzle
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight

SHOWN_SHARE = 0.5
"""The share of each line that must be seen for the rule to be told from the drawing."""


class LongDiagonals(Layer):
    readers: ClassVar = {}

    def from_text(self, typed: Typed, genre: Genre) -> None:
        """There is nothing to type."""

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return []

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        return [drawn for line in _lines(puzzle.rows) for drawn in line]

    def claims(self, parser: Parser) -> Iterable[Place]:
        """From centre to centre they look the same, and where they cross they make a cross."""
        side = 2 * parser.grid.rows
        for place, mark in parser.sight.marks.table.items():
            y, x = place.point
            if x in (y, side - y) and ((place.kind is MarkKind.LINE and place.part) or mark.value == "cross"):
                yield place

    def may_be_in(self, sight: Sight) -> bool:
        lines = _lines(sight.grid.rows)
        return all(
            sum(bool(sight.marks.value(place)) for place, _ in line) >= SHOWN_SHARE * len(line) for line in lines
        )

    def only_narrows(self, puzzle: Puzzle) -> bool:
        return True


def _lines(side: int) -> tuple[list[Drawn], list[Drawn]]:
    falling = [marks.line(centre((i, i)), slant="\\") for i in range(side)]
    return falling, [marks.line(centre((i, side - 1 - i)), slant="/") for i in range(side)]
