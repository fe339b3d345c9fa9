"""The equations along the rows and columns of an Arithmetic Square."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from itertools import pairwise
from typing import Any, ClassVar

from puzzles import expect, limits, marks
from puzzles.alphabets import OPERATIONS, RELATIONS, plain_signs, printed_signs, tidy_operation
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.grid import Grid, Point, between, centre
from puzzles.marks import Drawn, MarkKind, Place, Ruling
from puzzles.puzzle import Address, Equation, Puzzle
from puzzles.sight.chances import as_integer, legible, options_of
from puzzles.sight.choices import MisfitError, Option
from puzzles.sight.frame import Frame
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight

LEGIBLE_SHARE = 0.6
"""The share of its signs and results that a grid must show, to have equations at all."""
LONGEST_LINE = 13
_ENDS = {"across": "right", "down": "bottom"}
_TURNED = {"^": "<", "∧": "<", "A": "<", "V": ">", "∨": ">"}
"""Under a column, a relation may point up or down."""

_HINT = "one to a line, such as _ + _ x _ = 11"


def equation_text(equation: Equation) -> str:
    return f"_{''.join(f' {op} _' for op in equation.ops)} {equation.rel} {equation.value}".replace("*", "x")


def _equation(value: Any, at: Address) -> Equation:
    line = values.members(value, at, "ops", "rel", "value")
    ops = tuple(tidy_operation(values.text(op, at)) for op in values.items(line["ops"], at, "a list of operations"))
    relation = plain_signs(values.text(line.get("rel", "="), at)).strip()
    return Equation(ops, relation, values.integer(line.get("value"), at))


def _typed(item: Token) -> dict[str, Any]:
    bare = item._replace(text=re.sub(r"[\s_.□☐?]", "", item.text))
    ops, rel, value = bare.match(r"([-+*/:x]*)([=<>])(-?[0-9]+)", "an equation such as _ + _ x _ = 8").groups()
    return {"ops": list(ops), "rel": rel, "value": value}


class Equations(Layer):
    readers: ClassVar = dict.fromkeys(("across", "down"), values.each(_equation))
    items: ClassVar = {"across": "the equation of row", "down": "the equation of column"}
    forms: ClassVar = {key: Form(f"Equations {key}", hint=_HINT, long=True) for key in ("across", "down")}

    def from_text(self, typed: Typed, genre: Genre) -> None:
        for key in self.keys:
            typed.take_list(key, [item.stripped() for line in typed.lines(key) for item in line.find("[^,;]+")], _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        written = []
        for key in filter(puzzle.has, self.keys):
            written += [f"{key}:", *(lines.INDENT + equation_text(each) for each in getattr(puzzle, key))]
        return written

    def validate(self, puzzle: Puzzle) -> None:
        for key, count, boxes in (("across", puzzle.rows, puzzle.cols), ("down", puzzle.cols, puzzle.rows)):
            expect.length(getattr(puzzle, key), count, (key,), "equations")
            for i, equation in enumerate(getattr(puzzle, key)):
                expect.length(equation.ops, boxes - 1, (key, i), "operations")
                for op in equation.ops:
                    expect.one_of(op, OPERATIONS, (key, i))
                expect.one_of(equation.rel, RELATIONS, (key, i))
                expect.within(equation.value, -limits.MAX_VALUE, limits.MAX_VALUE, (key, i))
        for cell, text in puzzle.clues.items():
            expect.within(int(text), 1, puzzle.rows * puzzle.cols, ("cells", *cell))

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        for side, equations in (("right", puzzle.across), ("bottom", puzzle.down)):
            for line, equation in enumerate(equations):
                for op, edge in zip(equation.ops, pairwise(puzzle.grid.line(side, line)[::-1]), strict=False):
                    yield marks.text(between(*edge), printed_signs(op))
                yield marks.text(marks.slot(puzzle.grid, side, line), f"{equation.rel}{equation.value}")

    def frame(self, sight: Sight) -> Frame | None:
        """A chequered grid has a cell for each sign and result."""
        rows, cols = sight.grid.rows, sight.grid.cols
        chequered = sight.marks.ruling is not Ruling.BOXES and rows % 2 == cols % 2 == 1 and min(rows, cols) >= 5
        signed = any(spot.says for spot in sight.edges.values())
        return Frame(-1, -1, Grid(rows // 2, cols // 2), 2) if chequered and not signed else None

    def claims(self, parser: Parser) -> Iterable[Place]:
        sight = parser.sight
        return (
            place for place in sight.marks.table if not (place.kind is MarkKind.TEXT and sight.is_cell(place.point))
        )

    def read(self, parser: Parser) -> dict[str, Any]:
        grid = parser.grid
        if not 2 <= min(grid.rows, grid.cols) <= max(grid.rows, grid.cols) <= LONGEST_LINE:
            raise parser.lacks("equations across and down")
        lines = {key: [_parts(parser.sight, side, line) for line in grid.lines(side)] for key, side in _ENDS.items()}
        parts = [options for each in lines.values() for line in each for options in line]
        if sum(map(bool, parts)) < LEGIBLE_SHARE * len(parts):
            raise MisfitError("the grid has no operators between its cells and no results beside it")
        return {
            key: tuple(_chosen(line, (key, i), parser) for i, line in enumerate(each))
            for key, each in lines.items()
            if key not in parser.given
        }


def _operation(text: str) -> str | None:
    return sign if (sign := tidy_operation(text)) in OPERATIONS else None


def _relation(text: str) -> str | None:
    return sign if (sign := _TURNED.get(text.upper(), text)) in RELATIONS else None


def _parts(sight: Sight, side: str, line: int) -> list[list[Option]]:
    """The options for a line's operators, its relation and its result. The last two may be one text."""

    def options(point: Point, convert: Callable[[str], Hashable | None]) -> list[Option]:
        spot = sight.at(point)
        return legible(spot.text, convert) or options_of(spot.written(convert))

    cells, end = sight.grid.line(side, line)[::-1], marks.slot(sight.grid, side, line)
    rim = (end[0] + centre(cells[-1])[0]) // 2, (end[1] + centre(cells[-1])[1]) // 2
    operators = [options(between(*edge), _operation) for edge in pairwise(cells)]
    if sight.at(rim).text or sight.at(rim).symbol:
        return [*operators, options(rim, _relation), options(end, as_integer)]
    relation = options(end, lambda text: _relation(text[0]) or "=")
    return [*operators, relation, options(end, lambda text: as_integer(text.lstrip("=<> ")))]


def _chosen(parts: list[list[Option]], at: Address, parser: Parser) -> Equation:
    names = [*(f"operator {i}" for i in range(1, len(parts) - 1)), "relation", "result"]
    taken: list[Any] = [*"+" * (len(parts) - 2), "=", 0]
    for i, options in enumerate(parts):
        if options:
            taken[i] = parser.choose(at, options, key=(*at, i))
        else:
            line = f"{'row' if at[0] == 'across' else 'column'} {at[1] + 1}"
            parser.problems.append(f"the {names[i]} of {line} cannot be read: pass --set {at[0]}=[...]")
    return Equation(tuple(taken[:-2]), *taken[-2:])
