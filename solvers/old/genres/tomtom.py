"""TomTom, Tom Tom (Operations) and SkyTomTom."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import combinations_with_replacement

from puzzles.alphabets import OPERATIONS
from puzzles.grid import Cell
from puzzles.puzzle import Cage, Puzzle
from solvers.old.genres.skyscrapers import skylines
from solvers.old.model import TRUE, Model
from solvers.old.rules.symbols import Numbers, latin_square
from solvers.old.rules.tables import machine, one_multiset, total

MAX_MULTISETS = 3000
"""A cage with more multisets of numbers than this is read by a machine instead."""


def tomtom(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = latin_square(model, puzzle)
    for i, cage in enumerate(puzzle.cages):
        # A sum or product is always a whole number, so these cages say nothing.
        if cage.value is not None or cage.op in ("-", "/"):
            with model.clue("cages", i):
                _cage(numbers, cage)
    return numbers


def skytomtom(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = tomtom(model, puzzle)
    skylines(numbers, puzzle)
    return numbers


def _cage(numbers: Numbers, cage: Cage) -> None:
    model, side, size = numbers.model, numbers.grid.rows, len(cage.cells)
    ops = (cage.op,) if cage.op else OPERATIONS
    if math.comb(side + size - 1, size) <= MAX_MULTISETS:
        repeats = min(len({r for r, _ in cage.cells}), len({c for _, c in cage.cells}))
        fits = {multiset for op in ops for multiset in _multisets(side, size, repeats, op).get(cage.value, ())}
        one_multiset(numbers, cage.cells, sorted(fits))
        return
    choices = model.many(len(ops)) if len(ops) > 1 else [TRUE]
    model.add(*choices)
    for op, choice in zip(ops, choices, strict=True):
        with model.when(choice):
            if op in "+*":
                assert cage.value is not None
                (total if op == "+" else _product)(numbers, cage.cells, cage.value)
            else:
                _from_largest(numbers, cage._replace(op=op))


@lru_cache(maxsize=256)
def _multisets(side: int, size: int, repeats: int, op: str) -> dict[int | None, list[tuple[int, ...]]]:
    """The multisets by their result. Under None are all whose result is a whole number."""
    by_result: dict[int | None, list[tuple[int, ...]]] = {None: []}
    for multiset in combinations_with_replacement(range(1, side + 1), size):
        if any(a == b for a, b in zip(multiset, multiset[repeats:], strict=False)):
            continue
        rest = sum(multiset[:-1]) if op in "+-" else math.prod(multiset[:-1])
        if (result := _result(op, multiset[-1], rest)) is not None:
            by_result.setdefault(result, []).append(multiset)
            by_result[None].append(multiset)
    return by_result


def _result(op: str | None, largest: int, rest: int) -> int | None:
    """The largest number with the sum or product of the rest, if that gives a whole number."""
    match op:
        case "+":
            return largest + rest
        case "*":
            return largest * rest
        case "-":
            return largest - rest if largest >= rest else None
        case _:
            return None if largest % rest else largest // rest


def _product(numbers: Numbers, cells: tuple[Cell, ...], value: int) -> None:
    """The state is the factor that is still missing."""
    machine(numbers, cells, value, lambda left, _, n: None if left % n else left // n, lambda left: left == 1)


def _from_largest(numbers: Numbers, cage: Cage) -> None:
    """The state is the largest number so far, and the sum or product of the others."""
    neutral = 0 if cage.op == "-" else 1

    def step(state: tuple[int, int], _: int, number: int) -> tuple[int, int] | None:
        smaller, largest = sorted((state[0], number))
        rest = state[1] + smaller if cage.op == "-" else state[1] * smaller
        return (largest, rest) if rest <= numbers.grid.rows else None

    def accepts(state: tuple[int, int]) -> bool:
        result = _result(cage.op, *state)
        return result is not None and cage.value in (None, result)

    machine(numbers, cage.cells, (neutral, neutral), step, accepts)
