"""Signs between cells that point at the smaller number."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar

from puzzles import expect, marks
from puzzles.addresses import edge_place, fault
from puzzles.alphabets import plain_signs
from puzzles.clues.kind import Layer
from puzzles.errors import shown
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import CELL, Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form, Question
from puzzles.genre import Genre
from puzzles.grid import STEPS, Cell, Point, between, cells_at
from puzzles.marks import Drawn, Place
from puzzles.puzzle import Puzzle
from puzzles.sight.chances import narrow, or_else
from puzzles.sight.parser import Parser

_GLYPHS = dict.fromkeys("<^∧", "<") | dict.fromkeys(">vV∨", ">")

_ACROSS = Form("Sign", (("<", "< Left is smaller"), (">", "> Right is smaller"), ("", "No sign")))
_DOWN = Form("Sign", (("<", "∧ Upper is smaller"), (">", "∨ Lower is smaller"), ("", "No sign")))
_WAY_OF_STEP = {step: way for way, step in STEPS.items()}


def _typed(item: Token) -> list[list[int]]:
    cells = item.cells(rf"{CELL}\s?[<>]\s?{CELL}", "two cells and a sign, as in r1c1<r1c2")
    return cells if "<" in plain_signs(item.text) else cells[::-1]


def _written(smaller: Cell, larger: Cell) -> str:
    first, second = map(lines.cell, sorted((smaller, larger)))
    return f"{first}{'<' if smaller < larger else '>'}{second}"


class Less(Layer):
    readers: ClassVar = {"less": values.each(values.pair)}
    items: ClassVar = {"less": "sign"}
    title = "the signs"
    handle = "sign"

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("less", typed.items("less", "<>"), _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("signs", (_written(*pair) for pair in puzzle.less))

    def validate(self, puzzle: Puzzle) -> None:
        expect.neighbours(puzzle, puzzle.less, "less")

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"less": tuple(sorted(puzzle.less))}

    def describe(self, key: str, item: Any) -> str | None:
        return f"the sign {edge_place(*item)}"

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        for smaller, larger in puzzle.less:
            if way := _WAY_OF_STEP.get((smaller[0] - larger[0], smaller[1] - larger[1])):
                yield marks.symbol(between(smaller, larger), f"less-{way}")

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        if len(cells := cells_at(point)) != 2:
            return None
        return Question(("border", *cells), _ACROSS if point[0] % 2 else _DOWN)

    def text_at(self, puzzle: Puzzle, place: tuple[int, int]) -> str:
        edge = tuple(cells_at(place))
        return "<" if edge in puzzle.less else ">" if edge[::-1] in puzzle.less else ""

    def with_text(self, puzzle: Puzzle, place: tuple[int, int], text: str) -> Puzzle:
        first, *_, second = cells_at(place)
        less = [pair for pair in puzzle.less if set(pair) != {first, second}]
        if text in ("<", "^", ">", "v"):
            less.append((first, second) if text in ("<", "^") else (second, first))
        elif text:
            raise fault(("border", first, second), f"{shown(text)} is not <, > or nothing")
        return replace(puzzle, less=tuple(sorted(less)))

    def claims(self, parser: Parser) -> Iterable[Place]:
        """Signs cut the lines that they stand on, and their arms may pass for lines."""
        signed = [spot for spot in parser.sight.edges.values() if spot.figure.startswith("less")]
        return (place for spot in signed for place in spot.marks)

    def read(self, parser: Parser) -> dict[str, Any]:
        pairs = []
        for (a, b), spot in parser.sight.edges.items():
            first, second = "WE" if a[0] == b[0] else "NS"
            chances = {"<": spot.shows(f"less-{first}"), ">": spot.shows(f"less-{second}")}
            if not spot.symbol:
                chances = narrow(spot.text, _GLYPHS.get)
                parser.accounted.update(spot.marks if chances else ())
            if any(chances.values()) and (way := parser.choose(("border", a, b), or_else(chances, ""), ("sign", a, b))):
                pairs.append((a, b) if way == "<" else (b, a))
        return {"less": tuple(sorted(pairs))}

    def only_narrows(self, puzzle: Puzzle) -> bool:
        return True

    def is_typical(self, puzzle: Puzzle) -> bool:
        return bool(puzzle.less) or not (self in puzzle.definition.needs or puzzle.definition.parents)
