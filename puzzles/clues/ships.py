"""The given pieces of ships, and the fleet."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

from puzzles import expect, limits, marks
from puzzles.clues.kind import CellKind, Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.grid import WAY_OF_ARROW, Point
from puzzles.marks import Drawn, Legend
from puzzles.puzzle import Puzzle

SYMBOLS = {"~": "wave", "o": "circle-black", "+": "square-black", "?": "square-grey"}
SYMBOLS |= {end: f"ship-{way}" for end, way in WAY_OF_ARROW.items()}


class Ship(CellKind):
    pattern = r"[~o<>^v+?]"
    hint = "one of ~ o < > ^ v + ?"
    buttons = (
        *(("~", "≈ Water"), ("o", "● Single"), ("<", "◀ Left end"), (">", "▶ Right end")),
        *(("^", "▲ Top end"), ("v", "▼ Bottom end"), ("+", "■ Middle"), ("?", "Any part")),
    )
    signs: ClassVar = {"≈": "~", "●": "o"}

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, SYMBOLS[text])
        if text == "?":
            yield marks.text(point, text)


class Fleet(Layer):
    readers: ClassVar = {"fleet": values.each(values.integer)}
    items: ClassVar = {"fleet": "ship"}
    forms: ClassVar = {"fleet": Form("Fleet", hint="the length of each ship, such as 3 2 2 1 1 1")}
    one_clue = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("fleet", typed.items("fleet"))

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("fleet", puzzle.fleet)

    def validate(self, puzzle: Puzzle) -> None:
        expect.at_most(puzzle.fleet, limits.MAX_SHAPES, ("fleet",), "ships")
        for i, length in enumerate(puzzle.fleet):
            expect.within(length, 1, limits.MAX_GRID_SIDE, ("fleet", i))

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"fleet": tuple(sorted(puzzle.fleet, reverse=True))}

    def legend(self, puzzle: Puzzle) -> Legend:
        return Legend(ships=puzzle.fleet)
