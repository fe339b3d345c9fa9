"""An unknown that is one of a few values: a cell's number or letter, or any other choice."""

from __future__ import annotations

import operator
from collections.abc import Callable, Container, Hashable
from typing import Any, Generic, TypeVar

from solvers.facts import Count, Fact, any_of
from solvers.formula import FALSE, Formula, Lit

T = TypeVar("T", bound=Hashable)


class Value(Generic[T]):
    """Comparing it with a plain value, or with another of its kind, gives a fact."""

    __slots__ = ("_amount", "_formula", "lits")

    def __init__(self, formula: Formula, lits: dict[T, Lit]) -> None:
        self._formula = formula
        self.lits = lits
        """Exactly one of these holds."""
        self._amount: Count | None = None

    @property
    def options(self) -> list[T]:
        return list(self.lits)

    def where(self, test: Callable[[T], Any]) -> Fact:
        """That it passes a test."""
        return any_of([Fact(lit) for value, lit in self.lits.items() if test(value)])

    def among(self, values: Container[T]) -> Fact:
        return self.where(values.__contains__)

    @property
    def amount(self) -> Count:
        """It as a count, for sums. A value that is no number, such as a blank, is worth 0."""
        if self._amount is None:
            worth = sorted([(value if isinstance(value, int) else 0, lit) for value, lit in self.lits.items()])[::-1]
            lower: list[Lit] = []
            """For each option from the highest down: that it is none of those so far."""
            self._formula.extend_streak(lower, [-lit for _, lit in worth[:-1]])
            steps = zip(lower, worth, worth[1:], strict=False)
            above = [-lit for lit, (high, _), (low, _) in steps for _ in range(high - low)]
            self._amount = Count(above, worth[-1][0] if worth else 0)
        return self._amount

    def __eq__(self, other: Value[T] | T) -> Fact:  # type: ignore[override]
        if isinstance(other, Count):
            return self.amount == other
        return related(self, other, operator.eq) if isinstance(other, Value) else Fact(self.lits.get(other, FALSE))

    def __ne__(self, other: Value[T] | T) -> Fact:  # type: ignore[override]
        if isinstance(other, Count):
            return self.amount != other
        return _Unequal(self, other, operator.ne) if isinstance(other, Value) else Fact(-self.lits.get(other, FALSE))

    def __lt__(self, other: Value[T] | T) -> Fact:
        return self._compared(operator.lt, other)

    def __le__(self, other: Value[T] | T) -> Fact:
        return self._compared(operator.le, other)

    def __gt__(self, other: Value[T] | T) -> Fact:
        return self._compared(operator.gt, other)

    def __ge__(self, other: Value[T] | T) -> Fact:
        return self._compared(operator.ge, other)

    def _compared(self, test: Callable[[Any, Any], Any], other: Value[T] | T) -> Fact:
        return related(self, other, test) if isinstance(other, Value) else self.where(lambda one: test(one, other))


def related(first: Value[Any], second: Value[Any], test: Callable[[Any, Any], Any]) -> Fact:
    """That two values pass a test together, such as `lambda a, b: abs(a - b) == 1`."""
    return _Related(first, second, test)


class _Related(Fact):
    __slots__ = ("first", "second", "test")

    def __init__(self, first: Value[Any], second: Value[Any], test: Callable[[Any, Any], Any]) -> None:
        self.lit, self.first, self.second, self.test = 0, first, second, test

    def __invert__(self) -> Fact:
        return _Related(self.first, self.second, lambda a, b: not self.test(a, b))

    def impose(self, formula: Formula) -> None:
        """Each value of either side needs one of the other side that goes with it."""
        firsts, seconds, test = self.first.lits, self.second.lits, self.test
        clauses = [(-lit, *[other for b, other in seconds.items() if test(a, b)]) for a, lit in firsts.items()]
        reverse = [(-lit, *[other for a, other in firsts.items() if test(a, b)]) for b, lit in seconds.items()]
        formula.add_all([c for c in clauses if len(c) <= len(seconds)] + [c for c in reverse if len(c) <= len(firsts)])


class _Unequal(_Related):
    __slots__ = ()

    def impose(self, formula: Formula) -> None:
        firsts, seconds = self.first.lits, self.second.lits
        if firsts and seconds:
            formula.add_all([(-lit, -seconds[value]) for value, lit in firsts.items() if value in seconds])
        else:
            super().impose(formula)
