"""The numbers that may be written, such as {1-6}."""

from __future__ import annotations

import re
from typing import Any, ClassVar

from puzzles import expect, limits
from puzzles.alphabets import plain_signs
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.marks import Legend
from puzzles.puzzle import Address, Puzzle
from puzzles.sight.chances import as_digits
from puzzles.sight.parser import Parser


def _numbers(value: Any, at: Address) -> tuple[int, ...]:
    span = isinstance(value, str) and re.fullmatch(
        r"\{?([0-9]{1,3}) ?[-~] ?([0-9]{1,3})\}?", plain_signs(value).strip()
    )
    return tuple(range(int(span[1]), int(span[2]) + 1) if span else values.each(values.integer)(value, at))


class Range(Layer):
    readers: ClassVar = {"numbers": _numbers}
    items: ClassVar = {"numbers": "number"}
    forms: ClassVar = {"numbers": Form("Numbers", hint="those to choose from, such as 1 2 3 4 5 or 1-5")}
    one_clue = True
    least, most = 0, limits.MAX_TERMS
    in_legend = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        items = typed.items("numbers")
        if len(items) == 1 and re.search("[0-9][-~–]", items[0].text):
            typed.take_one("numbers")
        else:
            typed.take_list("numbers", items)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("numbers", puzzle.numbers)

    def validate(self, puzzle: Puzzle) -> None:
        expect.at_most(puzzle.numbers, limits.MAX_TERMS, ("numbers",), "numbers")
        for i, number in enumerate(puzzle.numbers):
            expect.within(number, self.least, self.most, ("numbers", i))
        expect.distinct(puzzle.numbers, "numbers")

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"numbers": tuple(sorted(puzzle.numbers))}

    def legend(self, puzzle: Puzzle) -> Legend:
        numbers = sorted(puzzle.numbers)
        if len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            return Legend((f"{{{numbers[0]}-{numbers[-1]}}}",))
        return Legend((f"{{{', '.join(map(str, numbers))}}}",) if numbers else ())

    def read(self, parser: Parser) -> dict[str, Any]:
        if not (found := parser.tag("numbers", printed_range)) and self in parser.genre.needs:
            parser.problems.append("no range of numbers in the picture: pass --set numbers=[1,2,3,...]")
        return found


def printed_range(text: str) -> tuple[int, ...] | None:
    text = as_digits(text).strip("()[]{}")
    if span := re.fullmatch(r"([0-9])(?:[-~…]|\.\.\.?)([0-9]{1,2})", text):
        return tuple(range(int(span[1]), int(span[2]) + 1)) or None
    return tuple(map(int, text.split(","))) if re.fullmatch("[0-9]{1,2}(,[0-9]{1,2})+", text) else None
