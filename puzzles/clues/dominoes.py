"""The set of dominoes to be found. Without one, it has every pair of the numbers in the grid."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

from puzzles import expect, limits
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import NUMBER, Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.marks import Legend, MarkKind, Place
from puzzles.puzzle import Address, Puzzle
from puzzles.sight.chances import as_count, legible
from puzzles.sight.parser import Parser


def _domino(value: Any, at: Address) -> tuple[int, int]:
    low, high = sorted(values.integer(half, at) for half in values.items(value, at, "two numbers", (2,)))
    return low, high


def _typed(item: Token) -> list[str]:
    return list(item.match(rf"{NUMBER} ?[-|] ?{NUMBER}", "a domino such as 0-3").groups())


class Dominoes(Layer):
    readers: ClassVar = {"dominoes": values.each(_domino)}
    items: ClassVar = {"dominoes": "domino"}
    forms: ClassVar = {"dominoes": Form("Dominoes", hint="such as 0-0 0-1 1-1; none for the whole set", long=True)}
    one_clue = True
    in_legend = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("dominoes", typed.items("dominoes", "-|"), _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("dominoes", self.legend(puzzle).lines)

    def validate(self, puzzle: Puzzle) -> None:
        expect.at_most(puzzle.dominoes, limits.MAX_GRID_SIDE**2 // 2, ("dominoes",), "dominoes")
        for i, domino in enumerate(puzzle.dominoes):
            for half in domino:
                expect.within(half, 0, limits.MAX_CLUE, ("dominoes", i))

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"dominoes": tuple(sorted(puzzle.dominoes))}

    def legend(self, puzzle: Puzzle) -> Legend:
        return Legend(tuple(f"{low}-{high}" for low, high in puzzle.dominoes))

    def read(self, parser: Parser) -> dict[str, Any]:
        """A list is the set if it would cover the numbers. Without one, the set is the usual one."""
        count = len(parser.puzzle.clues) - len(parser.holes)
        for listing in parser.legend.dominoes:
            halves = [legible(half, as_count) for domino in listing.items for half in domino]
            if len(halves) == count and all(halves):
                read = [parser.choose(("dominoes", i // 2), each, ("domino", i)) for i, each in enumerate(halves)]
                return {"dominoes": tuple((min(pair), max(pair)) for pair in zip(read[::2], read[1::2], strict=True))}
        return {}

    def claims(self, parser: Parser) -> Iterable[Place]:
        """The list may stand as close to the grid as outside clues would."""
        return (place for place in parser.sight.places(MarkKind.TEXT) if not parser.sight.is_inside(place.point))
