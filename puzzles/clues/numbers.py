"""Numbers in cells: plain, given, unknown or coded."""

from __future__ import annotations

import re
from collections.abc import Iterable

from puzzles import expect, limits
from puzzles.addresses import fault
from puzzles.alphabets import NUMBER_PATTERN
from puzzles.clues.kind import CellKind
from puzzles.forms import DIGITS, Choices, as_they_are
from puzzles.marks import UNKNOWN, MarkKind, Place
from puzzles.puzzle import Puzzle
from puzzles.sight.chances import FOREIGN_BELOW, Chances, number_in
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight, noted
from puzzles.sight.spot import Spot

NOTE_SHARE, NOTE_HEIGHT = 0.55, 0.28
"""A note has less than this share of a given's height; or it stands in a corner, and is this low."""
FEWEST_CAGES, CAGED = 3, 0.9


class Number(CellKind):
    """Any count."""

    pattern = NUMBER_PATTERN
    hint = f"a number up to {limits.MAX_CLUE}"
    typed = True
    buttons = DIGITS

    def from_glyphs(self, text: str, parser: Parser) -> str | None:
        return number_in(counts_for(parser))(text.replace(" ", ""))

    def is_typical(self, puzzle: Puzzle) -> bool:
        return bool(self.clues(puzzle)) or any((puzzle.outside, puzzle.across))

    def may_be_in(self, sight: Sight) -> bool:
        return not sight.cornered


class EveryNumber(Number):
    """A number in each cell of the grid."""

    def validate(self, puzzle: Puzzle) -> None:
        for cell in puzzle.grid.cells:
            if cell not in puzzle.clues:
                raise fault(("cells", *cell), f"is empty, and {puzzle.definition.name} has a number in every cell")

    def may_be_in(self, sight: Sight) -> bool:
        return 2 * len(sight.texts) > len(sight.cells)

    def read(self, spot: Spot, parser: Parser) -> Chances:
        """However faint a number is, it is there."""
        chances = super().read(spot, parser)
        total = sum(chances.values())
        return {text: chance / total for text, chance in chances.items()} if total > FOREIGN_BELOW else chances


class Digit(CellKind):
    """A given from 1 to the grid's side."""

    pattern = "[1-9][0-9]{0,2}"
    hint = "a number from 1"
    looks = (UNKNOWN,)

    def respelled(self, text: str) -> str | None:
        return "" if text == "0" else str(int(text, 36)) if re.fullmatch("[A-Za-z]", text) else None

    def choices(self, puzzle: Puzzle) -> Choices:
        return as_they_are(range(1, puzzle.rows + 1))

    def validate(self, puzzle: Puzzle) -> None:
        for cell, text in self.clues(puzzle).items():
            expect.within(int(text), 1, puzzle.rows, ("cells", *cell))

    def from_glyphs(self, text: str, parser: Parser) -> str | None:
        side = parser.grid.rows
        if side > 9 and len(text) == 1 and "A" <= text <= "Z":
            text = str(int(text, 36))
        elif side == 16 and text == "0":  # hexadecimal, from 0 to F
            text = "16"
        return number_in(range(1, side + 1))(text.replace(" ", ""))

    def read(self, spot: Spot, parser: Parser) -> Chances:
        return super().read(spot.without(_notes(parser.sight)), parser)

    def claims(self, parser: Parser) -> Iterable[Place]:
        """Small numbers are a player's notes, unless all stand where the labels of cages do. "B2" names a cell."""
        notes = _notes(parser.sight)
        numbers = [place for place in notes if parser.sight.marks.value(place)[:1].isdigit()]
        caged = len(numbers) >= FEWEST_CAGES and sum(place.part == "NW" for place in numbers) >= CAGED * len(numbers)
        texts = parser.sight.marks.of(MarkKind.TEXT)
        names = [
            place
            for place, mark in texts
            if re.fullmatch("[A-H][1-9I]", mark.value) and parser.sight.is_cell(place.point)
        ]
        return (*names, *(() if caged else notes))


class Unknown(CellKind):
    pattern = r"\?"
    hint = "?"
    buttons = (("?", "?"),)


class Cipher(CellKind):
    """A letter that stands for a number."""

    pattern = "[A-Z]"
    hint = "a letter for a number"
    typed = True


def counts_for(parser: Parser) -> range:
    """The numbers that may stand in a cell. A variant may bend them by one."""
    genre = parser.genre
    return range((genre.largest_count or len(parser.grid.cells)) + 1 + bool(genre.variants))


@noted
def _notes(sight: Sight) -> frozenset[Place]:
    texts = {place: mark for place, mark in sight.marks.of(MarkKind.TEXT) if mark.by_hand < 0.5}
    texts = {place: mark for place, mark in texts.items() if sight.is_cell(place.point)}
    heights = sorted(mark.size for mark in texts.values() if mark.size and mark.value.isalnum())
    # One of the tallest may have been enlarged by a smudge.
    tallest = heights[-1 - min(len(heights) // 4, 3)] if heights else 0.0
    return frozenset(
        place
        for place, mark in texts.items()
        if (mark.size or tallest) < NOTE_SHARE * tallest or (place.part and (mark.size or 0) < NOTE_HEIGHT)
    )
