"""The rules that give a sequence directly: formulas, well-known lists and recurrences."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import groupby, pairwise, product
from typing import NamedTuple

Number = int | Fraction
Known = Mapping[int, Number]
"""The terms that are shown, by their place."""

MAX_TERM = 10**100
MAX_FACTOR = 20
"""Larger coefficients than this fit a few terms by chance more often than by design."""

LIST_STARTS = 30
"""How far into a well-known list a sequence may start."""


class Fit(NamedTuple):
    rule: str
    choices: int
    """How many terms it takes to fix the rule."""
    cost: float
    """The choices, and a surcharge for a rule that is out of the ordinary."""
    values: Sequence[Number]


def proposals(known: Known, length: int) -> Iterator[Fit]:
    """Rules that are fixed by some of the terms. The caller holds them against the others."""
    yield from _polynomials(known, length)
    yield from _cycles(known, length)
    yield from _listed(known, length)
    yield from _linear_recurrences(known, length)
    yield from _other_recurrences(known, length)


def _polynomials(known: Known, length: int) -> Iterator[Fit]:
    for degree, which in enumerate(("", "", "second ", "third ", "fourth ")[: max(0, len(known) - 1)]):
        points = list(known.items())[: degree + 1]
        values = [
            sum(y * math.prod(Fraction(n - m, x - m) for m, _ in points if m != x) for x, y in points)
            for n in range(length)
        ]
        if degree == 1:
            rule = f"each term is the one before {_signed(values[1] - values[0])}"
        else:
            rule = f"the {which}differences are constant" if degree else "all terms are equal"
        yield Fit(rule, degree + 1, degree + 1 + (degree > 2), values)


def _cycles(known: Known, length: int) -> Iterator[Fit]:
    for period in range(2, len(known) * 2 // 3 + 1):
        cycle = {place % period: value for place, value in known.items()}
        if len(cycle) == period:
            yield Fit(f"{period} terms repeat", period, period, [cycle[n % period] for n in range(length)])


@cache
def _lists(count: int) -> dict[str, list[int]]:
    primes = [n for n in range(2, 8 * count) if all(n % d for d in range(2, math.isqrt(n) + 1))][:count]
    return {
        "primes": primes,
        "squares of primes": [p * p for p in primes],
        "products of two consecutive primes": [p * q for p, q in pairwise(primes)],
        "composite numbers": [n for n in range(4, 2 * count) if n not in primes],
        "squares": [n**2 for n in range(count)],
        "cubes": [n**3 for n in range(count)],
        "fourth powers": [n**4 for n in range(count)],
        "numbers to their own power": [n**n for n in range(1, count)],
        "factorials": [math.factorial(n) for n in range(count)],
    }


def _listed(known: Known, length: int) -> Iterator[Fit]:
    if any(value.denominator != 1 for value in known.values()):
        return
    (place, value), (last_place, last) = ((n, int(known[n])) for n in (min(known), max(known)))
    for name, members in _lists(LIST_STARTS + length + 1).items():
        for start, (order, way) in product(range(LIST_STARTS), (("", 1), (", falling", -1))):
            terms = members[start : start + length][::way]
            shift = value - terms[place]
            if shift == last - terms[last_place]:
                if not shift:
                    yield Fit(f"consecutive {name}{order}", 2, 2.5, terms)
                elif _plain(shift):
                    yield Fit(f"consecutive {name}{order}, {_signed(shift)}", 3, 3.5, [term + shift for term in terms])
            elif terms[place] and terms[last_place] * (factor := value // terms[place]) == last and _plain(factor):
                yield Fit(f"consecutive {name}{order}, times {factor}", 3, 3.5, [term * factor for term in terms])


def _linear_recurrences(known: Known, length: int) -> Iterator[Fit]:
    """Each is given as the factors of the terms before, oldest first, and a constant."""
    found: list[tuple[str, int, float, Sequence[Number], Number]] = [
        ("the sum of the two before", 2, 2.5, (1, 1), 0),
        ("the difference of the two before", 2, 3, (1, -1), 0),
        ("the sum of the three before", 3, 3.5, (1, 1, 1), 0),
    ]
    if (run := _first_run(known, 2)) and all(run):
        ratio = Fraction(run[1], run[0])
        found.append((f"the one before times {ratio}", 2, 2, (ratio,), 0))
    if run := _first_run(known, 3):
        a, b, c = run
        if a != b and _plain(factor := Fraction(c - b, b - a)):
            found.append((f"the one before times {factor}, {_signed(b - factor * a)}", 3, 3, (factor,), b - factor * a))
        if _plain(c - a - b):
            found.append((f"the sum of the two before, {_signed(c - a - b)}", 3, 4, (1, 1), c - a - b))
    if run := _first_run(known, 4):
        a, b, c, d = run
        if determinant := a * c - b * b:
            old, new = Fraction(c * c - b * d, determinant), Fraction(a * d - b * c, determinant)
            if _plain(old) and _plain(new):
                found.append(
                    (f"{new} times the one before plus {old} times the one before that", 4, 4.5, (old, new), 0)
                )
    for rule, choices, cost, factors, constant in found:
        if values := _run_both_ways(known, length, factors, constant):
            yield Fit(f"each term is {rule}", choices, cost, values)


def _run_both_ways(known: Known, length: int, factors: Sequence[Number], constant: Number) -> list[Number]:
    order = len(factors)
    start = _first_run_start(known, order)
    if start is None:
        return []
    values = [known[start + i] for i in range(order)]
    for _ in range(start):
        rest = sum(factor * value for factor, value in zip(factors[1:], values, strict=False))
        values.insert(0, Fraction(values[order - 1] - constant - rest, factors[0]))
    while len(values) < length:
        values.append(constant + sum(factor * value for factor, value in zip(factors, values[-order:], strict=True)))
    return values


def _other_recurrences(known: Known, length: int) -> Iterator[Fit]:
    """These run forwards only, from whole numbers."""
    if 0 not in known or 1 not in known or known[0].denominator != 1 or known[1].denominator != 1:
        return
    first, second = int(known[0]), int(known[1])
    added = second - first * first
    steps: list[tuple[str, list[int], Callable[[list[int]], int]]] = [
        ("is the product of the two before", [first, second], lambda terms: terms[-1] * terms[-2]),
        (f"is the square of the one before, {_signed(added)}", [first], lambda terms: terms[-1] ** 2 + added),
        ("is the one before plus its digits", [first], lambda terms: terms[-1] + sum(_digits(terms[-1]))),
        ("is the one before plus the product of its digits", [first], lambda t: t[-1] + math.prod(_digits(t[-1]))),
        ("is the product of the digits of the one before", [first], lambda terms: math.prod(_digits(terms[-1]))),
        ("counts the runs of digits in the one before", [first], lambda terms: _said(terms[-1])),
    ]
    for rule, terms, step in steps:
        while len(terms) < length and abs(terms[-1]) < MAX_TERM:
            terms.append(step(terms))
        if len(terms) == length:
            yield Fit(f"each term {rule}", 2, 3, terms)


def _digits(number: int) -> list[int]:
    return [int(digit) for digit in str(abs(number))]


def _said(number: int) -> int:
    return int("".join(f"{len(list(run))}{digit}" for digit, run in groupby(_digits(number))))


def _first_run_start(known: Known, count: int) -> int | None:
    return next((start for start in known if all(start + i in known for i in range(count))), None)


def _first_run(known: Known, count: int) -> list[Number]:
    """The first so many consecutive terms that are shown."""
    start = _first_run_start(known, count)
    return [] if start is None else [known[start + i] for i in range(count)]


def _plain(number: Number) -> bool:
    return number != 0 and number.denominator == 1 and abs(number.numerator) <= MAX_FACTOR


def _signed(number: Number) -> str:
    return f"minus {-number}" if number < 0 else f"plus {number}"
