"""Numbers in small circles where grid lines meet, the frame included."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar

from puzzles import expect, limits, marks
from puzzles.addresses import fault
from puzzles.clues.kind import Layer
from puzzles.clues.outside_numbers import outside_number
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import CELL, Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import DIGITS, EMPTY, Form, Question
from puzzles.genre import Genre
from puzzles.grid import STEPS, Point
from puzzles.marks import Drawn, MarkKind, Place
from puzzles.puzzle import Address, PointNumber, Puzzle
from puzzles.sight.chances import legible
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight
from puzzles.sight.spot import CIRCLES


def _number(value: Any, at: Address) -> PointNumber:
    row, col, number = values.items(value, at, "[row line, column line, number]", (3,))
    return PointNumber(values.integer(row, at), values.integer(col, at), values.count(number, at))


def _typed(item: Token) -> list[int | str]:
    what = "the cell below and right of a point, and its number, as in r1c3=2"
    row, col, number = item.match(rf"{CELL}\s?=\s?(\w+)", what).groups()
    return [int(row) - 1, int(col) - 1, number]


class Points(Layer):
    readers: ClassVar = {"points": values.each(_number)}
    items: ClassVar = {"points": "point"}
    handle = "point"

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("points", typed.items("points", "="), _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("points", (f"{lines.cell((row, col))}={value}" for row, col, value in puzzle.points))

    def validate(self, puzzle: Puzzle) -> None:
        for i, (row, col, value) in enumerate(puzzle.points):
            if not (0 <= row <= puzzle.rows and 0 <= col <= puzzle.cols):
                raise fault(("points", i), "is outside the grid")
            expect.count(puzzle, value, 0, limits.MAX_CLUE, ("points", i))
        expect.distinct((point[:2] for point in puzzle.points), "points")

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"points": tuple(sorted(puzzle.points, key=lambda point: point[:2]))}

    def describe(self, key: str, item: Any) -> str | None:
        row = f"below row {item.row}" if item.row else "above row 1"
        return f"the number {row}, " + (f"right of column {item.col}" if item.col else "left of column 1")

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        for row, col, value in puzzle.points:
            yield marks.symbol((2 * row, 2 * col), "circle-white")
            yield marks.text((2 * row, 2 * col), value)

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        y, x = point
        return None if y % 2 or x % 2 else Question((self.handle, y // 2, x // 2), Form("Number", (*DIGITS[:5], EMPTY)))

    def text_at(self, puzzle: Puzzle, place: tuple[int, int]) -> str:
        return next((str(point.value) for point in puzzle.points if point[:2] == place), "")

    def with_text(self, puzzle: Puzzle, place: tuple[int, int], text: str) -> Puzzle:
        points = [point for point in puzzle.points if point[:2] != place]
        points += [PointNumber(*place, values.count(text, ("points",)))] if text else []
        return replace(puzzle, points=tuple(sorted(points, key=lambda point: point[:2])))

    def read(self, parser: Parser) -> dict[str, Any]:
        points: list[PointNumber] = []
        for (y, x), spot in parser.sight.spots.items():
            if y % 2 or x % 2 or not spot.text or not parser.sight.is_inside((y, x)):
                continue
            options = legible(spot.text, lambda text: outside_number(text, 0, 4, parser)) if spot.says else []
            if options:
                number = parser.choose(("points", len(points)), options, key=("point", y, x))
                points.append(PointNumber(y // 2, x // 2, number))
            elif spot.says == "?":
                parser.account_for(spot)
        if not points:
            raise parser.lacks("numbers where its lines meet")
        return {"points": tuple(points)}

    def only_narrows(self, puzzle: Puzzle) -> bool:
        return True

    def may_be_in(self, sight: Sight) -> bool:
        return any(spot.says and not (y % 2 or x % 2) for (y, x), spot in sight.spots.items())

    def claims(self, parser: Parser) -> Iterable[Place]:
        """The outline of a circle makes the lines that end at it look heavy."""
        circles = [point for point, spot in parser.sight.spots.items() if spot.figure in CIRCLES]
        return (Place(MarkKind.BORDER, (y + dy, x + dx)) for y, x in circles for dy, dx in STEPS.values())
