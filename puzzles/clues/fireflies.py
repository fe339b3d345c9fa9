"""A circle with a dot on its rim, and mostly a number: "2>", "^"."""

from __future__ import annotations

from collections.abc import Iterable

from puzzles import marks
from puzzles.alphabets import (
    NUMBER_PATTERN,
)
from puzzles.clues.kind import CellKind
from puzzles.grid import WAY_OF_ARROW, Point
from puzzles.marks import Drawn
from puzzles.puzzle import Puzzle


class Firefly(CellKind):
    pattern = f"{NUMBER_PATTERN}?[<>^v]"
    hint = "the side of the dot, after the number if there is one: 2> or ^"
    typed = True

    def respelled(self, text: str) -> str | None:
        return "".join(text.split()).lower()

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, "circle-white")
        yield marks.symbol(point, "dot", WAY_OF_ARROW[text[-1]])
        if text[:-1]:
            yield marks.text(point, text[:-1])
