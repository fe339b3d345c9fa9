"""The equations along the rows and columns of an Arithmetic Square."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, ClassVar

from puzzles import expect, limits, marks
from puzzles.alphabets import (
    OPERATIONS,
    RELATIONS,
    plain_signs,
    printed_signs,
    tidy_operation,
)
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.grid import between
from puzzles.marks import Drawn
from puzzles.puzzle import Address, Equation, Puzzle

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
