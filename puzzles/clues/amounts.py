"""One number that holds for the whole puzzle: of stars, of stitches, of mines."""

from __future__ import annotations

import re
from typing import Any, ClassVar

from puzzles import expect, limits
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.marks import Legend
from puzzles.puzzle import Puzzle
from puzzles.sight.chances import as_count
from puzzles.sight.parser import Parser

CELLS_PER_STAR = 4
"""Stars that may not touch need a side of so many cells for each."""


class Amount(Layer):
    one_clue = True
    least, most = 1, limits.MAX_GRID_SIDE
    caption: str
    """How it is printed, with {} for the number."""
    in_legend = True
    printed: str
    """A pattern for its tag, in capitals and without spaces. The one group that matches is the number."""

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_one(self.keys[0])

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed(self.keys[0], self._given(puzzle))

    def validate(self, puzzle: Puzzle) -> None:
        for amount in self._given(puzzle):
            expect.within(amount, self.least, self.most, self.keys)

    def legend(self, puzzle: Puzzle) -> Legend:
        return Legend(tuple(map(self.caption.format, self._given(puzzle))))

    def _given(self, puzzle: Puzzle) -> list[int]:
        return [getattr(puzzle, key) for key in self.keys if puzzle.has(key)]

    def read(self, parser: Parser) -> dict[str, Any]:
        return parser.tag(self.keys[0], self._from_tag)

    def _from_tag(self, text: str) -> int | None:
        found = re.fullmatch(self.printed, re.sub("[☆*✩✭⭐]|STARS?", "★", text.upper()))
        return as_count(next(filter(None, found.groups()))) if found else None


class Stars(Amount):
    readers: ClassVar = {"stars": values.integer}
    forms: ClassVar = {"stars": Form("Stars", hint="in each row, column and region")}
    title = "the number of stars"
    caption = "{}★"
    printed = r"\(?(?:([1-9I])[-×X]?★|★[×X:=]?([1-9])|N=([1-9]))\)?"

    def guesses(self, puzzle: Puzzle) -> list[int]:
        return list(range(1, max(min(puzzle.rows, puzzle.cols) // CELLS_PER_STAR, 1) + 1))


class Stitches(Amount):
    readers: ClassVar = {"stitches": values.integer}
    forms: ClassVar = {"stitches": Form("Stitches", hint="between two regions, if not 1")}
    title = "the number of stitches"
    caption = "Stitches: {}"
    printed = r"(?:STITCHES[:=]?|N=|×)?([1-4])|([1-4])(?:STITCH(?:ES)?|÷)"


class Total(Amount):
    readers: ClassVar = {"total": values.integer}
    forms: ClassVar = {"total": Form("Total", hint="how many there are in all, if that is given")}
    least, most = 0, limits.MAX_CLUE
    caption = "Total: {}"
    printed = r"\(?(?:(\d+)(?:M[I1]NES|×\W?)|(?:M[I1]NES|T[O0]TAL|[●•✱💣]?[×X])[:=]?(\d+))\)?|\((\d+)\)"
