"""Clues that are one small picture in a cell: stones, crosses, moons, trees."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import ClassVar

from puzzles import marks, solutions
from puzzles.alphabets import NUMBER_PATTERN
from puzzles.clues.kind import CellKind
from puzzles.forms import DIGITS
from puzzles.grid import Point
from puzzles.marks import UNKNOWN, Drawn
from puzzles.puzzle import Puzzle
from puzzles.sight.chances import EITHER, Chances, narrow, number_in
from puzzles.sight.parser import Parser
from puzzles.sight.spot import CIRCLES, DISCS, SQUARES, Spot

SMALLEST_STONE = 0.4
"""A width, in cells."""


class Figure(CellKind):
    symbols: ClassVar[Mapping[str, str]]
    """For each clue, how it is drawn."""
    others: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """For each clue, how else it may be drawn."""
    turn = CellKind.DRAWN

    def has(self, text: str) -> bool:
        return text in self.symbols

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, self.symbols[text])

    def read(self, spot: Spot, parser: Parser) -> Chances:
        return {text: spot.shows(symbol, *self.others.get(text, ())) for text, symbol in self.symbols.items()}


class Stone(Figure):
    symbols: ClassVar = {"B": "circle-black", "W": "circle-white"}
    hint = "B (black) or W (white)"
    buttons = (("B", "Black"), ("W", "White"))
    signs: ClassVar = {"●": "B", "○": "W", "◯": "W"}
    others: ClassVar[Mapping[str, tuple[str, ...]]] = {"B": ("circle-grey",)}
    looks = ("black",)
    has_discs = black_or_white = True

    def read(self, spot: Spot, parser: Parser) -> Chances:
        if (spot.size or 1) < SMALLEST_STONE or (spot.says and spot.figure):
            return {}
        chances = super().read(spot, parser)
        if parser.genre.solution is solutions.SHADING:  # a given may also be drawn as a player would
            chances = {"B": chances["B"] + spot.shows(*SQUARES), "W": chances["W"] + spot.shows("cross")}
            if spot.shade == "black" and spot.bare and not any(_is_solid(each) for each in parser.sight.cells.values()):
                chances["B"] = max(chances["B"], EITHER)
        return chances


class Bit(Stone):
    """One of two symbols, which sources also print as 1 and 0, or X and O."""

    signs: ClassVar = Stone.signs | {"1": "B", "0": "W", "X": "B", "O": "W", "x": "B", "o": "W"}
    others: ClassVar = {"B": ("circle-grey", "moon", "cross", "square-black"), "W": ("sun", "square-white")}

    def read(self, spot: Spot, parser: Parser) -> Chances:
        if spot.says and not spot.figure:
            return narrow(spot.text, self.signs.get)
        return super().read(spot, parser)


class NumberedStone(CellKind):
    """A stone with its number: "B4", "W2"."""

    pattern = f"[BW]{NUMBER_PATTERN}"
    hint = "B or W and a number, as in B4"
    typed = True
    parts = (Stone.buttons, DIGITS[1:])
    turn = CellKind.DRAWN
    has_discs = black_or_white = True

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        return marks.symbol(point, Stone.symbols[text[0]]), marks.text(point, text[1:])

    def read(self, spot: Spot, parser: Parser) -> Chances:
        stones = (
            {"B": spot.symbol.chance(*DISCS), "W": spot.symbol.chance("circle-white")}
            if spot.figure and spot.symbol
            else {}
        )
        numbers = narrow(spot.text, number_in(range(1, len(parser.grid.cells))))
        return {stone + text: shade * chance for stone, shade in stones.items() for text, chance in numbers.items()}


class Snake(Figure):
    symbols: ClassVar = {"O": "circle-black", "X": "cross"}
    hint = "O (an end) or X (not snake)"
    buttons = (("O", "An end"), ("X", "Not snake"))
    signs: ClassVar = {"*": "X", "○": "O", "●": "O"}
    others: ClassVar = {"O": ("circle-white", "circle-grey", *SQUARES)}
    looks = ("black",)
    has_discs = True

    def read(self, spot: Spot, parser: Parser) -> Chances:
        chances = super().read(spot, parser) if (spot.size or 1) >= SMALLEST_STONE or spot.figure == "cross" else {}
        if not any(chances.values()) and spot.bare and spot.fill:
            marked = [each for each in parser.sight.cells.values() if each.shade != "white" or each.figure in CIRCLES]
            return {"O": 1 - spot.shades["white"]} if len(marked) <= 2 else {}
        return chances


class Blank(Figure):
    """A cell that is given as staying empty."""

    symbols: ClassVar = {".": "cross"}
    hint = "a given blank"
    buttons = ((".", "Given blank"),)
    others: ClassVar = {".": ("minus", "dot")}


class MoonOrSun(Figure):
    symbols: ClassVar = {"M": "moon", "S": "circle-white"}
    hint = "M (a moon) or S (a sun)"
    buttons = (("M", "Moon"), ("S", "Sun"))
    signs: ClassVar = {"☾": "M", "☽": "M", "○": "S", "☀": "S"}
    others: ClassVar = {"M": ("circle-black", UNKNOWN), "S": ("sun",)}
    has_discs = True

    def is_typical(self, puzzle: Puzzle) -> bool:
        return set(self.clues(puzzle).values()) == set(self.symbols)


class Tree(Figure):
    symbols: ClassVar = {"T": "tree"}
    hint = "T (a tree)"
    buttons = (("T", "Tree"),)
    others: ClassVar = {"T": (UNKNOWN, *DISCS)}
    has_discs = True

    def is_typical(self, puzzle: Puzzle) -> bool:
        return bool(self.clues(puzzle))


class Star(Figure):
    """Printed in a cell, as the goal of a path."""

    symbols: ClassVar = {"*": "star"}
    hint = "* (a star)"
    buttons = (("*", "Star"),)
    signs: ClassVar = {"★": "*", "☆": "*"}


class Pole(Figure):
    """A given half of a magnet."""

    symbols: ClassVar = {"+": "plus", "-": "minus"}
    hint = "+ or -"
    buttons = (("+", "+"), ("-", "−"))


def _is_solid(spot: Spot) -> bool:
    return spot.figure in (*DISCS, *SQUARES)
