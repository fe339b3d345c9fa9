"""One number beside a row or column."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from puzzles import expect, limits, marks, solutions
from puzzles.clues.kind import OutsideKind, empty_sides
from puzzles.formats import values
from puzzles.forms import EMPTY, Form, as_they_are
from puzzles.grid import centre
from puzzles.marks import Drawn
from puzzles.puzzle import Address, OutsideClue, Puzzle
from puzzles.sight.chances import as_count
from puzzles.sight.parser import Parser

_SIGNS = {"+": "plus", "-": "minus"}
_UNSIGNED = "The signs of the two bands of numbers were not seen: the outer band was taken for +."


class Counts(OutsideKind):
    """A number about the whole line."""

    sides: tuple[str, ...] = ("top", "left")
    least = 0

    def from_json(self, value: Any, at: Address) -> OutsideClue:
        return values.count(value, at)

    def check(self, puzzle: Puzzle, at: Address, clue: Any) -> None:
        expect.count(puzzle, clue, self.least, limits.MAX_CLUE, at)

    def from_glyphs(self, text: str, length: int, parser: Parser) -> int | str | None:
        return outside_number(text, self.least, length, parser)


class Views(Counts):
    """A number on any side, about the line as seen from there."""

    sides = OutsideKind.sides
    least = 1

    def form(self, puzzle: Puzzle) -> Form:
        return Form("Clue", (*as_they_are(range(1, puzzle.rows + 1)), EMPTY))


class Poles(Counts):
    """How many + a line has, in `top` and `left`, and how many -, in `bottom` and `right`."""

    sides = OutsideKind.sides
    banded = True

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        yield from super().draw(puzzle)
        yield marks.text(centre((-1, -1)), "+")
        yield marks.text(centre((puzzle.rows, puzzle.cols)), "−")

    def read(self, parser: Parser) -> dict[str, Any]:
        """Each band has its sign in the corner at one of its ends."""
        sides, stacks = empty_sides(parser.grid), parser.sight.stacks
        for (side, line), stack in stacks.items():
            for depth, spot in stack.items():
                if depth < 2:
                    plus, minus = ("top", "bottom") if side in ("top", "bottom") else ("left", "right")
                    kept = plus if self._sign(side, depth, parser) == "+" else minus
                    clue = self.read_one(spot, side, (kept, line), parser)
                    sides[kept][line] = sides[kept][line] if clue is None else clue
        return {side: tuple(clues) for side, clues in sides.items()}

    def _sign(self, side: str, depth: int, parser: Parser) -> str:
        sight = parser.sight

        def printed(depth: int) -> str | None:
            y, x = marks.slot(sight.grid, side, 0, depth)
            ends = (
                spot for point, spot in sight.spots.items() if not sight.is_inside(point) and not sight.slot_of(point)
            )
            in_band = [
                spot for spot in ends if (spot.point[0] == y if side in ("top", "bottom") else spot.point[1] == x)
            ]
            return next((sign for sign, name in _SIGNS.items() for spot in in_band if spot.shows(name) > 0.5), None)

        if sign := printed(depth):
            return sign
        if not any(1 in stack for place, stack in sight.stacks.items() if place[0] == side):
            return "+" if side in ("top", "left") else "-"
        if other := printed(1 - depth):
            return "-" if other == "+" else "+"
        if _UNSIGNED not in parser.caveats:
            parser.caveats.append(_UNSIGNED)
        return "+" if depth else "-"


def outside_number(text: str, least: int, length: int, parser: Parser) -> int | str | None:
    """It counts cells of its line, unless they hold numbers to be summed. A variant may bend it by one, or code it."""
    genre = parser.genre
    if genre.coded and len(text) == 1 and text.isalpha():
        return text
    summed = genre.solution in (solutions.NUMBERS_OR_BLACK, solutions.NUMBERS_OR_BLANK)
    bend, most = bool(genre.variants), max(length * (length + 1) // 2, 45) if summed else length
    number = as_count(text)
    return number if number is not None and least - bend <= number <= most + bend else None
