"""Labels that come in pairs, each at one end of a path."""

from __future__ import annotations

from collections import Counter

from puzzles.addresses import fault
from puzzles.clues.kind import CellKind
from puzzles.forms import DIGITS
from puzzles.puzzle import Puzzle
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight


class Pair(CellKind):
    pattern = "[0-9]{1,3}|[A-Z]"
    hint = "a number or a letter"
    typed = True
    buttons = DIGITS[1:]

    def validate(self, puzzle: Puzzle) -> None:
        ends = self.clues(puzzle)
        counts = Counter(ends.values())
        for cell, text in ends.items():
            if counts[text] != 2:
                times = "only once" if counts[text] == 1 else f"{counts[text]} times"
                raise fault(("cells", *cell), f"{text} stands {times}, and a path has two ends")

    def from_glyphs(self, text: str, parser: Parser) -> str | None:
        return text if self.has(text) and text.isalpha() == parser.sight.lettered else None

    def may_be_in(self, sight: Sight) -> bool:
        return len(sight.texts) > 2
