"""Words with the sums of their letters, and the numbers that the letters may be."""

from __future__ import annotations

from typing import Any, ClassVar

from puzzles import expect, limits
from puzzles.addresses import fault
from puzzles.clues.number_range import Range
from puzzles.errors import shown
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.marks import Legend
from puzzles.puzzle import Address, Puzzle


def _sum(value: Any, at: Address) -> tuple[str, int]:
    word, total = values.items(value, at, "[word, sum]", (2,))
    return values.word(word, at), values.integer(total, at)


def _typed(item: Token) -> list[str]:
    return list(item.match(r"(\w+)\s?=\s?(-?[0-9]+)", "a word and its sum, as in CAB=11").groups())


class WordSums(Range):
    readers: ClassVar[dict[str, Any]] = {"sums": values.each(_sum)} | Range.readers
    items: ClassVar = Range.items | {"sums": "sum"}
    forms: ClassVar = Range.forms | {"sums": Form("Sums", hint="such as CAB=11 BEE=7", long=True)}
    least, most = -limits.MAX_CLUE, limits.MAX_CLUE

    def from_text(self, typed: Typed, genre: Genre) -> None:
        super().from_text(typed, genre)
        typed.take_list("sums", typed.items("sums", "="), _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return super().to_text(puzzle) + lines.listed("sums", (f"{word}={total}" for word, total in puzzle.sums))

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        if len(puzzle.numbers) < len(puzzle.letters):
            raise fault(("numbers",), f"{len(puzzle.numbers)} numbers are too few for {len(puzzle.letters)} letters")
        expect.at_most(puzzle.sums, limits.MAX_WORDS, ("sums",), "sums")
        for i, (word, total) in enumerate(puzzle.sums):
            expect.word(word, ("sums", i))
            if strays := sorted(set(word) - set(puzzle.letters)):
                raise fault(("sums", i), f"{strays[0]} is not one of the letters {shown(puzzle.letters)}")
            expect.within(total, -limits.MAX_VALUE, limits.MAX_VALUE, ("sums", i))

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return super().canonical(puzzle) | {"sums": tuple(sorted(puzzle.sums))}

    def addresses(self, puzzle: Puzzle) -> list[Address]:
        return [*(("sums", i) for i in range(len(puzzle.sums))), *[("numbers",)] * bool(puzzle.numbers)]

    def describe(self, key: str, item: Any) -> str | None:
        return f"the sum of {item[0]}" if key == "sums" else None

    def legend(self, puzzle: Puzzle) -> Legend:
        return Legend((*super().legend(puzzle).lines, *(f"{word} = {total}" for word, total in puzzle.sums)))
