"""A circle with a dot on its rim, and mostly a number: "2>", "^"."""

from __future__ import annotations

from collections.abc import Iterable

from puzzles import marks
from puzzles.alphabets import NUMBER_PATTERN
from puzzles.clues.circled_numbers import circled
from puzzles.clues.kind import CellKind
from puzzles.forms import ARROW_BUTTONS, DIGITS
from puzzles.grid import WAY_OF_ARROW, Point
from puzzles.marks import Drawn, MarkKind
from puzzles.puzzle import Puzzle
from puzzles.sight.chances import FOREIGN_BELOW, Chances
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight
from puzzles.sight.spot import Spot


class Firefly(CellKind):
    pattern = f"{NUMBER_PATTERN}?[<>^v]"
    hint = "the side of the dot, after the number if there is one: 2> or ^"
    typed = True
    parts = (DIGITS, ARROW_BUTTONS)
    has_discs = True

    def respelled(self, text: str) -> str | None:
        return "".join(text.split()).lower()

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, "circle-white")
        yield marks.symbol(point, "dot", WAY_OF_ARROW[text[-1]])
        if text[:-1]:
            yield marks.text(point, text[:-1])

    def read(self, spot: Spot, parser: Parser) -> Chances:
        dots = {arrow: spot.mark(MarkKind.SYMBOL, way) for arrow, way in WAY_OF_ARROW.items()}
        sides = {arrow: dot.chance("dot") for arrow, dot in dots.items() if dot}
        total = max(sum(sides.values()), FOREIGN_BELOW)
        numbers = circled(spot, parser, "")
        return {
            text + arrow: chance * side / total for text, chance in numbers.items() for arrow, side in sides.items()
        }

    def may_be_in(self, sight: Sight) -> bool:
        return any(place.part for place in sight.places(MarkKind.SYMBOL))
