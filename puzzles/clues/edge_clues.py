"""Dots and signs on the edge between two cells."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from puzzles import expect, marks
from puzzles.addresses import edge_place
from puzzles.alphabets import plain_signs
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import CELL, Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import EMPTY, Form, Question
from puzzles.genre import Genre
from puzzles.grid import Point, between, cells_at
from puzzles.marks import Drawn, MarkKind
from puzzles.puzzle import Address, EdgeClue, Puzzle
from puzzles.sight.chances import PLAUSIBLE, or_else
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight


def _clue(value: Any, at: Address) -> EdgeClue:
    *cells, clue = values.items(value, at, "two cells and what stands between them", (3,))
    first, second = sorted(values.pair(cells, at))
    return EdgeClue(first, second, _tidy(values.text(clue, at)))


def _tidy(text: str) -> str:
    sign = plain_signs(text).strip().upper()
    return "x" if sign in ("X", "*") else sign


def _typed(item: Token) -> list[Any]:
    what = "two cells and what stands between them, as in r1c1|r1c2:W"
    *numbers, clue = item.match(rf"{CELL} ?[-|/] ?{CELL} ?: ?(.)", what).groups()
    r1, c1, r2, c2 = (int(number) - 1 for number in numbers)
    return [[r1, c1], [r2, c2], clue]


class EdgeClues(Layer):
    symbols: ClassVar[Mapping[str, str]]
    """For each clue, how it is drawn."""
    captions: ClassVar = {"W": "White", "G": "Grey", "B": "Black", "=": "= Alike", "x": "× Unlike"}

    def clues(self, puzzle: Puzzle) -> tuple[EdgeClue, ...]:
        found: tuple[EdgeClue, ...] = getattr(puzzle, self.keys[0])
        return found

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list(self.keys[0], typed.items(self.keys[0], "|:"), _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        items = (f"{lines.cell(first)}|{lines.cell(second)}:{clue}" for first, second, clue in self.clues(puzzle))
        return lines.listed(self.keys[0].replace("_", " "), items)

    def validate(self, puzzle: Puzzle) -> None:
        expect.neighbours(puzzle, [(clue.first, clue.second) for clue in self.clues(puzzle)], self.keys[0])
        for i, clue in enumerate(self.clues(puzzle)):
            expect.one_of(clue.value, list(self.symbols), (self.keys[0], i))

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {self.keys[0]: tuple(sorted(self.clues(puzzle)))}

    def describe(self, key: str, item: Any) -> str | None:
        return f"the {self.items[key]} {edge_place(item.first, item.second)}"

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        return [
            marks.symbol(between(a, b), self.symbols[clue]) for a, b, clue in self.clues(puzzle) if clue in self.symbols
        ]

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        choices = (*((clue, self.captions[clue]) for clue in self.symbols), EMPTY)
        form = Form(self.items[self.keys[0]].capitalize(), choices)
        return Question((self.handle, *point), form) if len(cells_at(point)) == 2 else None

    def text_at(self, puzzle: Puzzle, place: tuple[int, int]) -> str:
        return next((clue for first, second, clue in self.clues(puzzle) if between(first, second) == place), "")

    def with_text(self, puzzle: Puzzle, place: tuple[int, int], text: str) -> Puzzle:
        kept = [clue for clue in self.clues(puzzle) if between(clue.first, clue.second) != place]
        kept += [_clue([*cells_at(place), text], self.keys[:1])] if text else []
        changes: dict[str, Any] = {self.keys[0]: tuple(sorted(kept))}
        return replace(puzzle, **changes)

    def read(self, parser: Parser) -> dict[str, Any]:
        found: list[EdgeClue] = []
        for edge, spot in parser.sight.edges.items():
            chances = {clue: spot.shows(symbol) for clue, symbol in self.symbols.items()}
            if "B" in chances and "G" not in chances:
                chances["B"] += spot.shows("circle-grey", "dot")
            if sum(chances.values()) > PLAUSIBLE:
                at = self.keys[0], len(found)
                if clue := parser.choose(at, or_else(chances, ""), key=(self.handle, *edge)):
                    found.append(EdgeClue(*edge, clue))
                    parser.account_for(spot, MarkKind.TEXT)
        return {self.keys[0]: tuple(found)}

    def may_be_in(self, sight: Sight) -> bool:
        return len(sight.edges) > 1

    def is_typical(self, puzzle: Puzzle) -> bool:
        return len(self.clues(puzzle)) > 1


class EdgeDots(EdgeClues):
    """White and black."""

    readers: ClassVar = {"edge_dots": values.each(_clue)}
    items: ClassVar = {"edge_dots": "dot"}
    handle = "edge-dot"
    symbols: ClassVar = {"W": "circle-white", "B": "circle-black"}


class WhiteEdgeDots(EdgeDots):
    symbols: ClassVar = {"W": "circle-white"}


class WallDots(EdgeDots):
    """White, grey and black. Each lies on a wall, whether or not `walls` lists it."""

    symbols: ClassVar = EdgeDots.symbols | {"G": "circle-grey"}

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        walls = {*puzzle.walls, *((clue.first, clue.second) for clue in puzzle.edge_dots)}
        return super().canonical(puzzle) | {"walls": tuple(sorted(walls))}

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        return *super().draw(puzzle), *(marks.border(between(a, b)) for a, b, _ in puzzle.edge_dots)


class EdgeSigns(EdgeClues):
    """Such as "=" between cells that are alike, and "x" between unlike ones."""

    readers: ClassVar = {"edge_signs": values.each(_clue)}
    items: ClassVar = {"edge_signs": "sign"}
    handle = "edge-sign"
    symbols: ClassVar = {"=": "equals", "x": "cross"}

    def only_narrows(self, puzzle: Puzzle) -> bool:
        return True
