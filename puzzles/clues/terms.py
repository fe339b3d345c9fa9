"""A sequence with blanks."""

from __future__ import annotations

import re
from typing import Any, ClassVar

from puzzles import expect, limits
from puzzles.addresses import fault
from puzzles.alphabets import plain_signs
from puzzles.clues.kind import Layer
from puzzles.errors import shown
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.marks import Legend
from puzzles.puzzle import Puzzle
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight


class Terms(Layer):
    readers: ClassVar = {"terms": values.each(lambda value, at: plain_signs(values.text(value, at)).strip().upper())}
    items: ClassVar = {"terms": "term"}
    forms: ClassVar = {"terms": Form("Terms", hint="with ? for each blank, such as 2 3 5 8 ?")}
    in_legend = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("terms", typed.items("terms"))

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("terms", puzzle.terms)

    def validate(self, puzzle: Puzzle) -> None:
        expect.at_most(puzzle.terms, limits.MAX_TERMS, ("terms",), "terms")
        for i, term in enumerate(puzzle.terms):
            if not re.fullmatch(r"\?|-[0-9]{1,30}|[0-9A-Z]{1,30}", term):
                raise fault(("terms", i), f"{shown(term)} is not a whole number, capital letters or ?")
        if puzzle.terms.count("?") != puzzle.cols:
            raise fault(("terms",), f"has {puzzle.terms.count('?')} blanks (?), but cols is {puzzle.cols}")

    def legend(self, puzzle: Puzzle) -> Legend:
        return Legend((", ".join(puzzle.terms),))

    def read(self, parser: Parser) -> dict[str, Any]:
        raise parser.lacks("a row of terms and no grid")

    def may_be_in(self, sight: Sight) -> bool:
        return False
