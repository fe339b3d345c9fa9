"""Labels that come in pairs, each at one end of a path."""

from __future__ import annotations

import math
from collections import Counter
from itertools import combinations

from puzzles.addresses import fault
from puzzles.clues.kind import CellKind
from puzzles.forms import DIGITS
from puzzles.grid import Cell
from puzzles.marks import MarkKind
from puzzles.puzzle import Puzzle
from puzzles.sight.chances import Chances
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight, noted
from puzzles.sight.spot import DISCS, SQUARES, Spot, colour_of

SAME_COLOUR = 40
"""The distance of red, green and blue within which two discs are a pair."""


class Pair(CellKind):
    pattern = "[0-9]{1,3}|[A-Z]"
    hint = "a number or a letter"
    typed = True
    buttons = DIGITS[1:]
    has_discs = True
    looks = (*DISCS, *SQUARES)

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
        return len(sight.texts) + len(_colour_labels(sight)) > 2

    def read(self, spot: Spot, parser: Parser) -> Chances:
        label = _colour_labels(parser.sight).get(spot.cell)
        return {label: 1.0} if label and not spot.says else super().read(spot, parser)


@noted
def _colour_labels(sight: Sight) -> dict[Cell, str]:
    """Where the ends are coloured discs with no text: the two that are nearest in colour get one number, and so on."""
    marks = {cell: spot.mark(MarkKind.FILL, "symbol") for cell, spot in sight.cells.items() if not sight.texts}
    colours = {cell: colour for cell, mark in marks.items() if mark and (colour := colour_of(mark.value))}
    labels: dict[Cell, str] = {}
    pairs = sorted(combinations(colours, 2), key=lambda pair: math.dist(colours[pair[0]], colours[pair[1]]))
    for pair in pairs:
        if labels.keys().isdisjoint(pair) and math.dist(colours[pair[0]], colours[pair[1]]) < SAME_COLOUR:
            labels |= dict.fromkeys(pair, str(len(labels) // 2 + 1))
    return labels
