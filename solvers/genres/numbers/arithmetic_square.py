"""Arithmetic Square."""

import math
import operator
from random import Random

from puzzlelens.kit import *
from solvers.genres.numbers.tomtom import APPLY

Ratio = tuple[int, int]
"""A numerator and a positive denominator."""

_HOLDS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    values = range(1, len(model.cells) + 1)
    numbers = symbols(model, dict.fromkeys(model.cells, values))
    with model.rule("each number is used once"):
        each_once(numbers, model.cells, values)
    givens(numbers)
    for key, side in (("across", "left"), ("down", "top")):
        for index, equation in enumerate(model.each(key, "each line is true, when worked from its start")):
            _left_to_right(numbers, puzzle.grid.line(side, index), equation)
    return numbers


def _left_to_right(numbers: Numbers, cells: list[Cell], equation: Equation) -> None:
    ops = ("+", *equation.ops)

    def step(state: Ratio, position: int, number: int) -> Ratio:
        above, below = state
        match ops[position]:
            case "+":
                above += number * below
            case "-":
                above -= number * below
            case "*":
                above *= number
            case _:
                below *= number
        common = math.gcd(above, below)
        return above // common, below // common

    def accepts(state: Ratio) -> bool:
        excess = state[0] - equation.value * state[1]
        return equation.rel == ("=" if excess == 0 else ">" if excess > 0 else "<")

    machine(numbers, cells, (0, 1), step, accepts)


def check(filled: Filled) -> Violations:
    filled.expect(range(1, len(filled.cells) + 1))
    yield from filled.givens_kept()
    yield from filled.no_repeats(filled.cells, "square")
    for (name, line), equation in zip(filled.lines(), filled.puzzle.across + filled.puzzle.down, strict=True):
        result, *rest = filled.values(line)
        for op, number in zip(equation.ops, rest, strict=True):
            result = APPLY[op](result, number)
        if not _HOLDS[equation.rel](result, equation.value):
            yield filled.broken(f"a {name} gives {result}, which is not {equation.rel} {equation.value}", line)


def _equations(rng: Random, puzzle: Puzzle) -> Keys:
    def some(lines: int, boxes: int) -> tuple[Equation, ...]:
        signs = [tuple(rng.choices("+-*/", k=boxes - 1)) for _ in range(lines)]
        return tuple(Equation(ops, rng.choice("<<>>="), rng.randint(-2, 8)) for ops in signs)

    return {"across": some(puzzle.rows, puzzle.cols), "down": some(puzzle.cols, puzzle.rows)}


GENRE = Genre(
    "arithmetic-square",
    "Arithmetic Square",
    solutions.NUMBERS,
    "contents",
    aliases=("Number Crosswords",),
    cells=(clues.NUMBER,),
    needs=(clues.EQUATIONS,),
    board=Board.BOXES,
    wording=Wording(
        "Put the numbers from 1 up into the boxes, once each, so that every row and column is true. Work from left to "
        "right and from top to bottom, with no precedence among the operations.",
        phrases=(
            "The six equations and inequalities must hold.",
            "A partial result may be negative or a fraction, and need not be integral.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(2, 2), (2, 3), (1, 4)], "1,2,3", start=_equations, clues=1, candidates=every.orders),
)
