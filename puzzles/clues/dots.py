"""Circles on the centres, edges and corners of cells."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar

from puzzles import expect, marks
from puzzles.addresses import dot_place, fault
from puzzles.alphabets import (
    tidy_word,
)
from puzzles.clues.kind import Layer
from puzzles.errors import shown
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import NUMBER, Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form, Question
from puzzles.genre import Genre
from puzzles.grid import Point, cells_at
from puzzles.marks import Drawn
from puzzles.puzzle import HOLE, Address, Dot, Puzzle

PLAIN_DOT = "●"


def _dot(value: Any, at: Address) -> Dot:
    y, x, letter, *_ = [*values.items(value, at, "[y, x] or [y, x, letter]", (2, 3)), None]
    return Dot(values.integer(y, at), values.integer(x, at), "" if letter is None else values.word(letter, at))


def _typed(item: Token) -> list[int | str]:
    what = "a dot such as r2c3 (in a cell), r2c3-4 (on an edge) or r1-2c3-4=A (on a corner, with its letter)"
    found = item.match(rf"r{NUMBER}(?:-{NUMBER})?c{NUMBER}(?:-{NUMBER})?(?:\s?=\s?(\w+))?", what)
    dot: list[int | str] = []
    for first, second in (found.group(1, 2), found.group(3, 4)):
        if second and abs(int(second) - int(first)) != 1:
            raise item.error(f"{first} and {second} are not neighbouring lines")
        dot.append(int(first) + int(second or first) - 1)
    return [*dot, found[5] or ""]


def _written(dot: Dot) -> str:
    row, col = (str(half // 2 + 1) if half % 2 else f"{half // 2}-{half // 2 + 1}" for half in (dot.y, dot.x))
    return f"r{row}c{col}" + (f"={dot.letter}" if dot.letter else "")


class Dots(Layer):
    """White, and some with a letter for the answer."""

    readers: ClassVar = {"dots": values.each(_dot)}
    items: ClassVar = {"dots": "dot"}
    handle = "dot"
    symbol = "circle-white"

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("dots", typed.items("dots", "="), _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("dots", map(_written, puzzle.dots))

    def validate(self, puzzle: Puzzle) -> None:
        for i, dot in enumerate(puzzle.dots):
            if not (0 < dot.y < 2 * puzzle.rows and 0 < dot.x < 2 * puzzle.cols):
                raise fault(("dots", i), "is not inside the grid")
            if any(puzzle.clues.get(cell) == HOLE for cell in dot.cells):
                raise fault(("dots", i), "touches a cell that is not part of the grid")
            if not re.fullmatch(r"[^\W_]{0,3}", dot.letter):
                raise fault(("dots", i), f"{shown(dot.letter)} is not a letter")
        expect.distinct((dot[:2] for dot in puzzle.dots), "dots")

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"dots": tuple(sorted(puzzle.dots))}

    def describe(self, key: str, item: Any) -> str | None:
        return f"the dot {dot_place(item)}"

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        for y, x, letter in puzzle.dots:
            yield marks.symbol((y, x), self.symbol)
            if letter:
                yield marks.text((y, x), letter)

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        form = Form("Dot", ((PLAIN_DOT, "Plain dot"), ("", "No dot")), "the dot's letter, if it has one")
        return Question((self.handle, *point), form)

    def text_at(self, puzzle: Puzzle, place: tuple[int, int]) -> str:
        return next((dot.letter or PLAIN_DOT for dot in puzzle.dots if dot[:2] == place), "")

    def with_text(self, puzzle: Puzzle, place: tuple[int, int], text: str) -> Puzzle:
        dots = [dot for dot in puzzle.dots if dot[:2] != place]
        dots += [Dot(*place, tidy_word(text.replace(PLAIN_DOT, "")))] if text else []
        return replace(puzzle, dots=tuple(sorted(dots)))


class BlackDots(Dots):
    """Black, and never on a corner."""

    symbol = "circle-black"

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        for i, dot in enumerate(puzzle.dots):
            if len(dot.cells) > 2:
                raise fault(("dots", i), "lies on a corner, and not on a cell or an edge")

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        form = Form("Dot", ((PLAIN_DOT, "Dot"), ("", "No dot")))
        return Question((self.handle, *point), form) if len(cells_at(point)) <= 2 else None
