"""The runs in the ring of cells around a clue, as in Tapa: "1 3", "? 2"."""

from __future__ import annotations

import re

from puzzles import solutions
from puzzles.clues.kind import CellKind
from puzzles.puzzle import Puzzle
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight

FEW_CLUES = 8


class RingRuns(CellKind):
    pattern = "0|[1-8?](?: [1-8?]){0,3}"
    hint = "0, or up to four of 1 to 8 and ?"
    typed = True

    def respelled(self, text: str) -> str | None:
        return " ".join(re.sub(r"[\s,]", "", text)) or None

    def standard(self, text: str) -> str:
        return " ".join(sorted(text.split()))

    def from_glyphs(self, text: str, parser: Parser) -> str | None:
        runs = text.replace(",", "").replace(" ", "")
        if not re.fullmatch(r"[0-8?]|[1-7?]{2,4}", runs):
            return None
        cells = sum(1 if run == "?" else int(run) for run in runs)
        # Shaded runs have gaps between them, and the runs of a line need none.
        gaps = len(runs) if len(runs) > 1 and not isinstance(parser.genre.solution, solutions.Lines) else 0
        return " ".join(sorted(runs)) if cells + gaps <= 8 or parser.genre.variants else None

    def may_be_in(self, sight: Sight) -> bool:
        return bool(sight.texts) and not sight.cornered

    def confirms(self, puzzle: Puzzle) -> bool:
        """A few single numbers could be those of many genres."""
        texts = self.clues(puzzle).values()
        return len(texts) > FEW_CLUES or any(" " in text for text in texts)
