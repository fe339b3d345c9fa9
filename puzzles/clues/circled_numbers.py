"""Numbers in white circles. An empty circle is "?"."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from puzzles import marks
from puzzles.alphabets import NUMBER_PATTERN
from puzzles.clues.kind import CellKind
from puzzles.clues.numbers import counts_for
from puzzles.forms import DIGITS
from puzzles.grid import Point
from puzzles.marks import NOTHING, Drawn
from puzzles.puzzle import Puzzle
from puzzles.sight.chances import EITHER, Chances, narrow, number_in
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight
from puzzles.sight.spot import CIRCLES, TWINS, Spot


class CircledNumber(CellKind):
    pattern = rf"{NUMBER_PATTERN}|\?"
    hint = "a number, or ? for an empty circle"
    typed = True
    buttons = (*DIGITS, ("?", "Empty circle"))
    signs: ClassVar = {"○": "?", "◯": "?", "o": "?", "O": "?"}
    has_discs = True

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, "circle-white")
        if text != "?":
            yield marks.text(point, text)

    def read(self, spot: Spot, parser: Parser) -> Chances:
        return circled(spot, parser, "?")

    def may_be_in(self, sight: Sight) -> bool:
        numbered = [spot for spot in sight.spots.values() if spot.says and sight.is_inside(spot.point)]
        return 2 * sum(spot.figure in CIRCLES for spot in numbered) > len(numbered)


def circled(spot: Spot, parser: Parser, empty: str) -> Chances:
    """The numbers that a cell may show, and the chance of an `empty` circle. The ring itself is no zero."""
    number = number_in(counts_for(parser))
    if not spot.says and spot.figure in CIRCLES:
        doubts = {text: chance for text, chance in narrow(spot.text, number).items() if text != "0"}
        return doubts | {empty: spot.shows(*CIRCLES[:2]) * (1 - sum(doubts.values()))}
    if spot.says in TWINS["circle-white"] and not spot.figure and spot.symbol:
        return {empty: 1.0}
    chances = narrow(spot.text, lambda text: empty if text == "?" else number(text.replace(" ", "")))
    for text, chance in narrow(spot.text, lambda text: text if " " in text else None).items():
        for part in filter(None, map(number, text.split())):  # a piece of the ring may pass for a second glyph
            chances[part] = chances.get(part, 0.0) + chance * (1 - EITHER)
    nothing = spot.text.chance(NOTHING) if spot.text else 1.0
    return chances | {
        empty: chances.get(empty, 0.0) + nothing * (spot.symbol.chance(*CIRCLES[:2]) if spot.symbol else 0)
    }
