"""TomTom."""

import math
import operator
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import combinations, combinations_with_replacement
from random import Random
from typing import Any

from puzzlelens.kit import *

MAX_MULTISETS = 3000
"""A cage with more multisets of numbers than this is read by a machine instead."""


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = latin_square(model, options=_options(puzzle) if model.is_sure else None)
    for cage in model.each("cages", "the numbers of a cage give its result"):
        if cage.value is not None or cage.op in ("-", "/"):  # A sum or product is always a whole number.
            _cage(numbers, cage)
    return numbers


def _options(puzzle: Puzzle) -> dict[Cell, set[int]]:
    """The numbers that the cages leave for their cells."""
    options: dict[Cell, set[int]] = {}
    for cage in puzzle.cages:
        if cage.value is not None and (fits := _fits(puzzle.rows, cage)) is not None:
            options |= dict.fromkeys(cage.cells, set().union(*fits))
    return options


def _fits(side: int, cage: Cage) -> list[tuple[int, ...]] | None:
    """The multisets that give a cage's result, unless there are too many to list."""
    size = len(cage.cells)
    if math.comb(side + size - 1, size) > MAX_MULTISETS:
        return None
    repeats = min(map(len, map(set, zip(*cage.cells, strict=True))))
    if cage.op:
        return _multisets(side, size, repeats, cage.op).get(cage.value, [])
    return sorted({one for op in "+-*/" for one in _multisets(side, size, repeats, op).get(cage.value, ())})


def _cage(numbers: Numbers, cage: Cage) -> None:
    if (fits := _fits(numbers.grid.rows, cage)) is not None:
        one_multiset(numbers, cage.cells, fits)
        return
    model, ops = numbers.model, cage.op or "+-*/"
    chosen = model.choice(ops)
    for op in ops:
        with model.when(chosen == op):
            if op in "+*":
                assert cage.value is not None
                (adds_up if op == "+" else _product)(numbers, cage.cells, cage.value)
            else:
                _from_largest(numbers, cage._replace(op=op))


@lru_cache(maxsize=256)
def _multisets(side: int, size: int, repeats: int, op: str) -> dict[int | None, list[tuple[int, ...]]]:
    """The multisets by their result. Under None are all whose result is a whole number."""
    by_result: dict[int | None, list[tuple[int, ...]]] = {None: []}
    for multiset in (combinations_with_replacement if repeats > 1 else combinations)(range(1, side + 1), size):
        if any(map(operator.eq, multiset, multiset[repeats:])):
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


APPLY: dict[str, Callable[[Any, int], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}


def check(filled: Filled) -> Violations:
    yield from filled.latin_square()
    for cage in filled.puzzle.cages:
        numbers = sorted(map(int, filled.along(cage.cells)), reverse=True)
        results = [reduce(APPLY[op], numbers) for op in cage.op or APPLY]
        if cage.value is not None:
            if cage.value not in results:
                yield filled.broken(f"a cage does not give {cage.label}", cage.cells)
        elif not any(result >= 0 and result == int(result) for result in results):
            yield filled.broken("a cage does not give a whole number", cage.cells)


def _blank_cages(rng: Random, puzzle: Puzzle) -> Keys:
    outlined = replace(puzzle, **tiny.rooms(4, 5, 6, 7)(rng, puzzle))
    return {"cages": tuple(Cage(tuple(cells), None, None) for cells in outlined.region_cells)}


def _one_more_label(rng: Random, puzzle: Puzzle) -> Keys:
    cages, i = list(puzzle.cages), rng.randrange(len(puzzle.cages))
    cages[i] = Cage(cages[i].cells, rng.choice([None, 0, 1, 2, 3, 4, 6, 7, 8, 12, 24]), rng.choice([None, *APPLY]))
    return {"cages": tuple(cages)}


TINY = Tiny([(4, 4)], "1,2,3,4", start=_blank_cages, more=_one_more_label, clues=4)


GENRE = Genre(
    "tomtom",
    "TomTom",
    solutions.NUMBERS,
    "contents",
    aliases=("Tom Tom", "KenKen", "Ken Ken", "Calcudoku", "Mathdoku", "Keen", "KenDoku"),
    cells=(clues.DIGIT,),
    needs=(clues.CAGES,),
    square=True,
    latin=True,
    wording=Wording(
        "Fill the grid with the numbers from 1 to its width, so that no number repeats in a row or a column. The label "
        "of an outlined cage is the result of combining its numbers by the operation shown, or by any one of the four "
        "if none is shown. Subtraction and division start from the largest number. A cage may repeat a number."
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=TINY,
    penpa_tag="tomtom",
)
