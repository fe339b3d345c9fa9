"""The runs in the ring of cells around a clue, as in Tapa: "1 3", "? 2"."""

from __future__ import annotations

import re

from puzzles.clues.kind import CellKind


class RingRuns(CellKind):
    pattern = "0|[1-8?](?: [1-8?]){0,3}"
    hint = "0, or up to four of 1 to 8 and ?"
    typed = True

    def respelled(self, text: str) -> str | None:
        return " ".join(re.sub(r"[\s,]", "", text)) or None

    def standard(self, text: str) -> str:
        return " ".join(sorted(text.split()))
