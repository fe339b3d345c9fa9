"""Letters in cells, and the range of letters that a puzzle uses."""

from __future__ import annotations

import re
from string import ascii_uppercase
from typing import Any, ClassVar

from puzzles import expect, shapes, solutions
from puzzles.addresses import fault
from puzzles.alphabets import plain_signs, tidy_letters
from puzzles.clues.kind import CellKind, Layer
from puzzles.errors import shown
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.typed import Typed
from puzzles.forms import Choices, Form, as_they_are
from puzzles.genre import Board, Genre
from puzzles.grid import enclosed
from puzzles.marks import UNKNOWN, Legend
from puzzles.puzzle import Address, Puzzle
from puzzles.sight.chances import as_letter, legible, strung
from puzzles.sight.choices import MisfitError
from puzzles.sight.outlines import loose_ends
from puzzles.sight.parser import Parser


class Letter(CellKind):
    pattern = r"[^\W_]"
    hint = "one letter"
    typed = True
    looks = (UNKNOWN,)

    def has(self, text: str) -> bool:
        return super().has(text) and text == text.upper()

    def choices(self, puzzle: Puzzle) -> Choices:
        return as_they_are(puzzle.letters)

    def validate(self, puzzle: Puzzle) -> None:
        for cell, text in self.clues(puzzle).items():
            if puzzle.letters and text not in puzzle.letters:
                raise fault(("cells", *cell), f"{text} is not one of the letters {shown(puzzle.letters)}")

    def from_glyphs(self, text: str, parser: Parser) -> str | None:
        """Where letters only name groups of cells, some sources print numbers."""
        numbered = isinstance(parser.genre.solution, solutions.Shading) and not parser.sight.lettered
        return text.upper() if len(text) == 1 and (text.isdigit() if numbered else text.isalpha()) else None

    def completes(self, puzzle: Puzzle) -> str | None:
        rows = {frozenset(row) - {"", "."} for row in puzzle.cells}
        return "its letters are written in" if puzzle.letters and rows == {frozenset(puzzle.letters)} else None


class Pentomino(CellKind):
    """The letter of one of the twelve shapes."""

    pattern = f"[{''.join(shapes.PENTOMINOES)}]"
    hint = f"one of {''.join(shapes.PENTOMINOES)}"
    buttons = as_they_are(shapes.PENTOMINOES)
    looks = (UNKNOWN,)

    def is_typical(self, puzzle: Puzzle) -> bool:
        """Without letters, closed walls are rooms, and a hybrid is only its other parent."""
        return bool(self.clues(puzzle)) or not (puzzle.definition.parents or _are_closed(puzzle))


def _letters(value: Any, at: Address) -> str:
    if isinstance(value, list):
        return "".join(values.word(letter, at) for letter in value)
    return tidy_letters(values.text(value, at))


class Letters(Layer):
    readers: ClassVar = {"letters": _letters}
    forms: ClassVar = {"letters": Form("Letters", hint="such as ABC or A-D")}
    one_clue = True
    in_legend = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_one("letters", lambda item: tidy_letters(item.text))

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("letters", puzzle.letters, "")

    def validate(self, puzzle: Puzzle) -> None:
        at = ("letters",)
        expect.word(puzzle.letters, at)
        if len(set(puzzle.letters)) < len(puzzle.letters):
            raise fault(at, f"{shown(puzzle.letters)} repeats a letter")
        if puzzle.definition.board is Board.ROW:
            expect.length(puzzle.letters, puzzle.cols, at, "letters, one for each column")
        elif len(puzzle.letters) > puzzle.cols:
            raise fault(at, f"{len(puzzle.letters)} letters do not fit in a line of {puzzle.cols} cells")

    def legend(self, puzzle: Puzzle) -> Legend:
        span = f"{puzzle.letters[:1]}-{puzzle.letters[-1:]}"
        return Legend((f"{{{span if tidy_letters(span) == puzzle.letters else ', '.join(puzzle.letters)}}}",))

    def read(self, parser: Parser) -> dict[str, Any]:
        if parser.genre.board is Board.ROW:
            stacks = (parser.sight.stacks.get(("top", col), {}) for col in range(parser.grid.cols))
            heads = [legible(next((spot.text for spot in stack.values()), None), as_letter) for stack in stacks]
            if all(heads):
                return {"letters": parser.choose(("letters",), strung(heads, ""))}
            if any(heads) or not parser.legend.tags:
                raise MisfitError("not every cell of the row has a letter above it")
        if not (found := parser.tag("letters", _printed_range)):
            parser.problems.append("""no range of letters in the picture: pass --set 'letters="ABC"'""")
        return found

    def guesses(self, puzzle: Puzzle) -> list[str]:
        """From A on, as far as the clues go or further."""
        seen = {str(clue) for clue in (*puzzle.outside.values(), *puzzle.clues.values())} - {"."}
        ranges = (ascii_uppercase[:count] for count in range(2, puzzle.cols + 1))
        return [letters for letters in ranges if seen <= set(letters)] if len(seen) > 1 else []


def _printed_range(text: str) -> str | None:
    text = plain_signs(text).upper().strip("()[]{}")
    if span := re.fullmatch(r"([A-Z])(?:[-~〜∼…]|\.\.\.?|TO)([A-Z])", text):
        return tidy_letters(f"{span[1]}-{span[2]}") if span[1] < span[2] else None
    letters = text.replace(",", "")
    listed = re.fullmatch(r"[A-Z](,[A-Z])+", text) and len(set(letters)) == len(letters)
    return letters if listed or (len(text) > 2 and text == tidy_letters(f"A-{text[-1]}")) else None


def _are_closed(puzzle: Puzzle) -> bool:
    return not loose_ends(enclosed(puzzle.grid, set(puzzle.walls)), puzzle.walls)
