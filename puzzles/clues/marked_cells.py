"""Cells with a shape behind their contents: where a word starts, and where a number is odd or even."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from puzzles import expect, marks
from puzzles.addresses import cell_name, fault
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import CELL
from puzzles.formats.text.typed import Typed
from puzzles.forms import PRESENT, Form, Question
from puzzles.genre import Genre
from puzzles.grid import Cell, Point, cells_at, centre
from puzzles.marks import Drawn, MarkKind, Place
from puzzles.puzzle import HOLE, Puzzle
from puzzles.sight.chances import EITHER, or_else
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight
from puzzles.sight.spot import CIRCLES, SQUARES, Spot


class MarkedCells(Layer):
    symbols: ClassVar[Mapping[str, str]]
    """For each key, how its cells are drawn."""
    form: Form
    """Its choices are in the order of the keys."""

    @property
    def needed_keys(self) -> tuple[str, ...]:
        return ()

    def from_text(self, typed: Typed, genre: Genre) -> None:
        for key in self.keys:
            typed.take_list(key, typed.items(key), lambda item: item.cells(CELL, "a cell such as r2c5")[0])

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return [line for key in self.keys for line in lines.listed(key, map(lines.cell, getattr(puzzle, key)))]

    def validate(self, puzzle: Puzzle) -> None:
        for key in self.keys:
            for i, cell in enumerate(getattr(puzzle, key)):
                expect.inside(puzzle, [cell], (key, i))
                if puzzle.clues.get(cell) == HOLE:
                    raise fault((key, i), f"{cell_name(cell)} is not part of the grid")
            expect.distinct(getattr(puzzle, key), key)

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {key: tuple(sorted(getattr(puzzle, key))) for key in self.keys}

    def describe(self, key: str, item: Any) -> str | None:
        return f"the {self.items[key]} at {cell_name(item)}"

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        return [marks.symbol(centre(cell), self.symbols[key]) for key in self.keys for cell in getattr(puzzle, key)]

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        return Question((self.handle, *cells[0]), self.form) if len(cells := cells_at(point)) == 1 else None

    def text_at(self, puzzle: Puzzle, place: tuple[int, int]) -> str:
        return next((answer for key, answer in self._answers().items() if place in getattr(puzzle, key)), "")

    def with_text(self, puzzle: Puzzle, place: tuple[int, int], text: str) -> Puzzle:
        changes: dict[str, Any] = {}
        for key, answer in self._answers().items():
            cells = set(getattr(puzzle, key)) - {place}
            changes[key] = tuple(sorted(cells | {place} if text == answer else cells))
        return replace(puzzle, **changes)

    def _answers(self) -> dict[str, str]:
        return {key: answer for key, (answer, _) in zip(self.keys, self.form.choices, strict=False)}

    def chance(self, key: str, spot: Spot, sight: Sight) -> float:
        """That a cell is one of a key's."""
        return spot.shows(self.symbols[key])

    def claims(self, parser: Parser) -> Iterable[Place]:
        spots = parser.sight.cells.values()
        marked = (spot for spot in spots if any(self.chance(key, spot, parser.sight) > 0.5 for key in self.keys))
        return (place for spot in marked for place in spot.marks if place.kind in (MarkKind.SYMBOL, MarkKind.FILL))

    def read(self, parser: Parser) -> dict[str, Any]:
        found: dict[str, list[Cell]] = {key: [] for key in self.keys}
        for key, cells in found.items():
            for cell, spot in parser.sight.cells.items():
                chance = self.chance(key, spot, parser.sight) if spot.marks else 0.0
                if chance and parser.choose((key, len(cells)), or_else({cell: chance}, None), (key, cell)):
                    cells.append(cell)
        return {key: tuple(cells) for key, cells in found.items()}

    def only_narrows(self, puzzle: Puzzle) -> bool:
        return True


class Starts(MarkedCells):
    readers: ClassVar = {"starts": values.each(values.cell)}
    items: ClassVar = {"starts": "start square"}
    symbols: ClassVar = {"starts": "square-white"}
    handle = "start"
    form = Form("Start square", ((PRESENT, "A word starts here"), ("", "None")))

    def chance(self, key: str, spot: Spot, sight: Sight) -> float:
        return spot.shows("square-white", *SQUARES) or (
            EITHER if spot.shade == "grey" and not sight.colour_steps else 0.0
        )


class Parity(MarkedCells):
    readers: ClassVar = dict.fromkeys(("odd", "even"), values.each(values.cell))
    items: ClassVar = {"odd": "odd circle", "even": "even square"}
    symbols: ClassVar = {"odd": "circle-grey", "even": "square-grey"}
    handle = "parity"
    form = Form("Odd or even", (("odd", "● Odd"), ("even", "■ Even"), ("", "Either")))
    has_discs = True

    def chance(self, key: str, spot: Spot, sight: Sight) -> float:
        if key == "odd":
            return spot.symbol.chance(*CIRCLES) if spot.symbol else 0.0
        return spot.shows("square-white", *SQUARES) or (0.0 if spot.figure else spot.shades["grey"] * EITHER)

    def is_typical(self, puzzle: Puzzle) -> bool:
        return len(puzzle.odd + puzzle.even) > 1
