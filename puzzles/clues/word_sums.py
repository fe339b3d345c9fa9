"""Words with the sums of their letters, and the numbers that the letters may be."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, ClassVar

from puzzles import expect, limits
from puzzles.addresses import fault
from puzzles.alphabets import tidy_letters
from puzzles.clues.number_range import Range, printed_range
from puzzles.errors import shown
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.grid import Grid
from puzzles.marks import Legend, Place
from puzzles.puzzle import Address, Puzzle
from puzzles.sight.chances import as_integer, as_letters, legible
from puzzles.sight.choices import PrintedSolutionError
from puzzles.sight.frame import Frame
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight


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

    def frame(self, sight: Sight) -> Frame | None:
        """The letters may have a row of cells."""
        return Frame(2, 0, Grid(1, sight.grid.cols)) if sight.grid.rows == 2 else None

    def claims(self, parser: Parser) -> Iterable[Place]:
        return parser.sight.marks.table

    def read(self, parser: Parser) -> dict[str, Any]:
        if all(spot.says.isdigit() for spot in parser.sight.cells.values()):
            raise PrintedSolutionError(
                f"this looks like a printed solution of {parser.genre.name}: every cell is filled in"
            )
        readers = {"numbers": _read_numbers, "sums": _read_sums}
        return {key: read(parser) for key, read in readers.items() if key not in parser.given}


def _read_numbers(parser: Parser) -> tuple[int, ...]:
    rows = [legible(term, lambda text: as_integer(text.strip(",(){}"))) for term in parser.legend.underneath]
    if rows and all(rows):
        return tuple(parser.choose(("numbers", i), options) for i, options in enumerate(rows))
    if found := parser.tag("numbers", printed_range):
        return tuple(found["numbers"])
    parser.problems.append("the row of allowed numbers under the cells cannot be read: pass --set numbers=[...]")
    return ()


def _read_sums(parser: Parser) -> tuple[tuple[str, int], ...]:
    letters = set(tidy_letters("".join(map(str, parser.given.get("letters") or parser.puzzle.letters))))

    def convert(text: str) -> tuple[str, int] | None:
        parts = re.fullmatch(r"([^=:]+)[=:]+([^=:]+)", text) or re.fullmatch(r"(\D+)[-(](\d+)\)?", text)
        if not parts:
            return None
        word, total = as_letters(parts[1].replace("+", "")), as_integer(parts[2].rstrip(","))
        return (word, total) if word and set(word) <= letters and total is not None else None

    cure = """pass --set 'sums=[["CAB", 11], ...]'"""
    for listing in parser.legend.lists:
        texts = [entry.text for entry in listing.items if not entry.text.value.startswith("{")]
        rows = [legible(text, convert) for text in texts]
        if 2 * sum(map(bool, rows)) <= len(rows):
            continue
        for text, options in zip(texts, rows, strict=True):
            if not options and re.search("[A-Z].*[=0-9]|=", text.value):
                parser.problems.append(f"the sum that reads as {text.value[:40]} does not fit the letters: {cure}")
        return tuple(parser.choose(("sums", i), options) for i, options in enumerate(filter(None, rows)))
    parser.problems.append(f"no list of sums in the picture: {cure}")
    return ()
