"""Clues that are one small picture in a cell: stones, crosses, moons, trees."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import ClassVar

from puzzles import marks
from puzzles.alphabets import (
    NUMBER_PATTERN,
)
from puzzles.clues.kind import CellKind
from puzzles.grid import Point
from puzzles.marks import Drawn
from puzzles.puzzle import Puzzle


class Figure(CellKind):
    symbols: ClassVar[Mapping[str, str]]
    """For each clue, how it is drawn."""

    def has(self, text: str) -> bool:
        return text in self.symbols

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, self.symbols[text])


class Stone(Figure):
    symbols: ClassVar = {"B": "circle-black", "W": "circle-white"}
    hint = "B (black) or W (white)"
    buttons = (("B", "Black"), ("W", "White"))
    signs: ClassVar = {"●": "B", "○": "W", "◯": "W"}


class Bit(Stone):
    """One of two symbols, which sources also print as 1 and 0, or X and O."""

    signs: ClassVar = Stone.signs | {"1": "B", "0": "W", "X": "B", "O": "W", "x": "B", "o": "W"}


class NumberedStone(CellKind):
    """A stone with its number: "B4", "W2"."""

    pattern = f"[BW]{NUMBER_PATTERN}"
    hint = "B or W and a number, as in B4"
    typed = True

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        return marks.symbol(point, Stone.symbols[text[0]]), marks.text(point, text[1:])


class Snake(Figure):
    symbols: ClassVar = {"O": "circle-black", "X": "cross"}
    hint = "O (an end) or X (not snake)"
    buttons = (("O", "An end"), ("X", "Not snake"))
    signs: ClassVar = {"*": "X", "○": "O", "●": "O"}


class Blank(Figure):
    """A cell that is given as staying empty."""

    symbols: ClassVar = {".": "cross"}
    hint = "a given blank"
    buttons = ((".", "Given blank"),)


class MoonOrSun(Figure):
    symbols: ClassVar = {"M": "moon", "S": "circle-white"}
    hint = "M (a moon) or S (a sun)"
    buttons = (("M", "Moon"), ("S", "Sun"))
    signs: ClassVar = {"☾": "M", "☽": "M", "○": "S", "☀": "S"}


class Tree(Figure):
    symbols: ClassVar = {"T": "tree"}
    hint = "T (a tree)"
    buttons = (("T", "Tree"),)


class Pole(Figure):
    """A given half of a magnet."""

    symbols: ClassVar = {"+": "plus", "-": "minus"}
    hint = "+ or -"
    buttons = (("+", "+"), ("-", "−"))
