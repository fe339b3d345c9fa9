"""A list of words, and the rule that every copy of a given letter is given."""

from __future__ import annotations

import re
from typing import Any, ClassVar

from puzzles import expect, limits
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import PRESENT, Form
from puzzles.genre import Genre
from puzzles.marks import Legend
from puzzles.puzzle import Address, Puzzle


def _typed(typed_lines: list[Token]) -> list[Token]:
    """Words are parted by commas, or stand one to a line; only failing that are they parted by spaces."""
    listed = any(re.search("[,;]", line.text) for line in typed_lines)
    one_each = 2 * sum(len(line.text.split()) == 1 for line in typed_lines) > len(typed_lines)
    pattern = r"[^,;\t]+" if listed or one_each else r"\S+"
    return [word for line in typed_lines for item in line.find(pattern) if (word := item.stripped()).text]


class Words(Layer):
    readers: ClassVar = {"words": values.each(values.word)}
    items: ClassVar = {"words": "word"}
    forms: ClassVar = {"words": Form("Words", hint="with commas between them, or one to a line", long=True)}
    title = "the word list"

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("words", _typed(typed.lines("words")))

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("words", puzzle.words, ", ")

    def validate(self, puzzle: Puzzle) -> None:
        expect.at_most(puzzle.words, limits.MAX_WORDS, ("words",), "words")
        for i, word in enumerate(puzzle.words):
            expect.word(word, ("words", i))

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"words": tuple(sorted(puzzle.words))}

    def describe(self, key: str, item: Any) -> str | None:
        return f"the word {item}"

    def legend(self, puzzle: Puzzle) -> Legend:
        return Legend(puzzle.words)


class AllGiven(Layer):
    readers: ClassVar = {"all_given": values.flag}
    forms: ClassVar = {"all_given": Form("All copies of a given letter are given", ((PRESENT, "Yes"), ("", "No")))}
    title = "the rule that all copies of a letter are given"

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_flag("all_given")

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return ["all given: yes"] if puzzle.all_given else []

    def addresses(self, puzzle: Puzzle) -> list[Address]:
        return []

    def legend(self, puzzle: Puzzle) -> Legend:
        return Legend(("All copies of a given letter are given",) if puzzle.all_given else ())
