"""Arithmetic Square and Letter Weights."""

from __future__ import annotations

import math
from collections import Counter

from puzzles.grid import Cell
from puzzles.puzzle import Equation, Puzzle
from solvers.old.model import Model
from solvers.old.rules.symbols import Numbers, all_different, each_once, givens, symbols
from solvers.old.rules.tables import machine, total

Ratio = tuple[int, int]
"""A numerator and a positive denominator."""


def arithmetic_square(model: Model, puzzle: Puzzle) -> Numbers:
    grid = puzzle.grid
    values = range(1, len(grid.cells) + 1)
    numbers = symbols(model, grid, dict.fromkeys(grid.cells, values))
    each_once(numbers, grid.cells, values)
    givens(numbers, puzzle, int)
    for key, side, equations in (("across", "left", puzzle.across), ("down", "top", puzzle.down)):
        for i, equation in enumerate(equations):
            with model.clue(key, i):
                _left_to_right(numbers, grid.line(side, i), equation)
    return numbers


def letter_weights(model: Model, puzzle: Puzzle) -> Numbers:
    grid = puzzle.grid
    weights = symbols(model, grid, dict.fromkeys(grid.cells, puzzle.numbers))
    if len(puzzle.numbers) == puzzle.cols:
        each_once(weights, grid.cells, puzzle.numbers)
    else:
        all_different(weights, grid.cells)
    for i, (word, value) in enumerate(puzzle.sums):
        counts = Counter((0, puzzle.letters.index(letter)) for letter in word)
        with model.clue("sums", i):
            total(weights, list(counts), value, list(counts.values()))
    return weights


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
