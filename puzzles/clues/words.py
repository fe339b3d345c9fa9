"""A list of words, and the rule that every copy of a given letter is given."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, ClassVar

from puzzles import expect, limits
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import PRESENT, Form
from puzzles.genre import Genre
from puzzles.marks import Legend, Listing, ListLine, MarkKind, Place
from puzzles.puzzle import HOLE, Address, Puzzle
from puzzles.sight.chances import as_letters, distinct, legible
from puzzles.sight.choices import Option
from puzzles.sight.parser import Parser

HEADING = 0.05
"""The chance that a first line such as "WORDS" names the list and is no part of it."""
WORD_SHARE = 0.6
FEWEST_CROSSWORD_LETTERS = 12
_HEADINGS = r"(THE)?(WORDS?|LIST|WORD(LIST|BANK)|WORDSTOFIND|FIND(THESEWORDS)?)"
_NO_WORD = (
    r".*:|.*ANSWER:.*|\(.*\)|\d+(LETTERS?|POINTS?)|(PUZZLE|PAGE)\W*\w?\.?\d.*|\W*\d+\W*|WORD(LIST|BANK)|ALLCOPIESOF.*"
)
_CURE = """pass --set 'words=["ONE", "TWO", ...]'"""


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
    in_legend = True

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

    def claims(self, parser: Parser) -> Iterable[Place]:
        """A full grid of letters may be ruled in any way."""
        return parser.sight.places(MarkKind.BORDER) if parser.genre.full else ()

    def read(self, parser: Parser) -> dict[str, Any]:
        lists = [listing for listing in parser.legend.lists if _is_word_list(listing)]
        if not lists:
            parser.problems.append(f"no word list in the picture: {_CURE}")
            return {}
        listed = [[_best(entry) for entry in listing.items] for listing in lists]
        options = distinct(Option(words, listing.chance) for words, listing in zip(listed, lists, strict=True))
        index = listed.index(parser.choose(("words",), options)) if len(options) > 1 else 0
        parser.check_whole(lists[index], "the word list", _CURE)
        words: list[str] = []
        for line, entry in enumerate(lists[index].items):
            if entry.stray == 1 or _is_caption(entry):
                continue
            if not (options := _options(entry, first=not line)):
                after = f"after {words[-1]}" if words else "at its top"
                parser.problems.append(f"the word list cannot be read {after}: {_CURE}")
            elif word := parser.choose(("words", len(words)), options, key=("word", index, line)):
                words.append(word)
        return {"words": tuple(words)}


class AllGiven(Layer):
    readers: ClassVar = {"all_given": values.flag}
    forms: ClassVar = {"all_given": Form("All copies of a given letter are given", ((PRESENT, "Yes"), ("", "No")))}
    title = "the rule that all copies of a letter are given"
    in_legend = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_flag("all_given")

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return ["all given: yes"] if puzzle.all_given else []

    def addresses(self, puzzle: Puzzle) -> list[Address]:
        return []

    def legend(self, puzzle: Puzzle) -> Legend:
        return Legend(("All copies of a given letter are given",) if puzzle.all_given else ())

    def is_stated(self, sentence: str) -> bool:
        copies = (
            r"\b(?:all|every) (?:the )?(?:instance|cop[iy]|occurrence|appearance).* (?:given|supplied|shown|provided)"
        )
        return bool(re.search(copies, sentence.lower()) and not re.search(r"\b(?:not|may|might)\b", sentence.lower()))

    def read(self, parser: Parser) -> dict[str, Any]:
        return {"all_given": True} if any(map(self.is_stated, parser.legend.notes)) else {}

    def completes(self, puzzle: Puzzle) -> str | None:
        letters = [cell for cell, text in puzzle.clues.items() if text != HOLE]
        crossword = len(letters) >= FEWEST_CROSSWORD_LETTERS and len(puzzle.grid.components(letters)) == 1
        return "its words are written in" if crossword else None


def _is_caption(entry: ListLine) -> bool:
    """A blurred word may read as a number too, but not with any confidence."""
    text, chance = entry.text.guesses[0]
    return bool(re.fullmatch(_NO_WORD, text.upper())) and (chance >= 0.5 or any(map(str.isalpha, text)))


def _word(text: str) -> str | None:
    letters = as_letters(re.sub(r"^\d+[.)]|\(\d+\)$", "", text))
    return letters if len(letters) > 1 and letters.isalpha() else None


def _best(entry: ListLine) -> str:
    options = legible(entry.text, _word)
    return options[0].value if options else entry.text.value


def _is_word_list(listing: Listing[ListLine]) -> bool:
    texts = [_best(entry) for entry in listing.items if not _is_caption(entry)]
    return sum(len(text) > 1 and text.isalpha() for text in texts) >= max(2, WORD_SHARE * len(texts))


def _options(entry: ListLine, first: bool) -> list[Option]:
    options, absent = legible(entry.text, _word), entry.stray
    if first and re.fullmatch(_HEADINGS, _best(entry)):
        absent = 1 - HEADING if absent else HEADING
    if absent:
        return [*(Option(word, chance * (1 - absent)) for word, chance in options), Option(None, absent)]
    return options
