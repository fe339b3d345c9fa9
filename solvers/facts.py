"""Statements about a solution, and counts of them. They become clauses only when they are required."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NoReturn

from solvers.formula import FALSE, TRUE, Formula, Lit, Scope


class Fact:
    """Something that is true of some solutions. Combine facts with `~`, `&`, `|`, `==`, `!=` and `implies`."""

    __slots__ = ("lit",)

    def __init__(self, lit: Lit = 0) -> None:
        self.lit = lit
        """The literal that holds exactly when it does, or 0 while a compound fact has none."""

    def __invert__(self) -> Fact:
        return Fact(-self.lit)

    def __and__(self, other: Fact | bool) -> Fact:
        if other is YES:
            return self
        return _All([self.lit or self, other.lit or other if isinstance(other, Fact) else as_fact(other).lit])

    def __or__(self, other: Fact | bool) -> Fact:
        return _Any([self.lit or self, other.lit or other if isinstance(other, Fact) else as_fact(other).lit])

    __rand__ = __and__
    __ror__ = __or__

    def __eq__(self, other: Fact | bool) -> Fact:  # type: ignore[override]
        return (self if other else ~self) if isinstance(other, bool) else _Same(self, as_fact(other))

    def __ne__(self, other: Fact | bool) -> Fact:  # type: ignore[override]
        return _Same(~self, other) if isinstance(other, Fact) else ~self == other

    def implies(self, other: Fact | bool) -> Fact:
        return _Any([-self.lit or ~self, other.lit or other if isinstance(other, Fact) else as_fact(other).lit])

    def __bool__(self) -> NoReturn:
        raise TypeError("a fact is not known yet: use ~, & and | in place of not, and, or, if and a < b < c")

    def impose(self, formula: Formula) -> None:
        formula.add(self.lit)

    def conditions(self, formula: Formula) -> list[Lit]:
        """Literals that all hold exactly when it does."""
        return [self.literal(formula)]

    def literal(self, formula: Formula) -> Lit:
        if not self.lit:
            self.lit = self._define(formula)
        return self.lit

    def _define(self, formula: Formula) -> Lit:
        lit = formula.new()
        with formula.always():
            with formula.under(lit):
                self.impose(formula)
            with formula.under(-lit):
                (~self).impose(formula)
        return lit


YES, NO = Fact(TRUE), Fact(FALSE)


def as_fact(value: Fact | bool) -> Fact:
    if isinstance(value, Fact):
        return value
    if isinstance(value, bool):
        return YES if value else NO
    raise TypeError(f"a fact was expected, such as `shaded[cell]` or `count(...) == 2`, not {type(value).__name__}")


def all_of(facts: Iterable[Fact | bool]) -> Fact:
    """That every one holds, which is so if there are none."""
    return _All(_terms(facts))


def any_of(facts: Iterable[Fact | bool]) -> Fact:
    """That at least one holds."""
    return _Any(_terms(facts))


Term = Fact | Lit
"""A fact is kept as its literal where it has one, which is far quicker to work with."""


def _terms(facts: Iterable[Fact | bool]) -> list[Term]:
    return [fact.lit or fact if isinstance(fact, Fact) else as_fact(fact).lit for fact in facts]


def _negated(terms: Iterable[Term]) -> list[Term]:
    return [-term if isinstance(term, int) else ~term for term in terms]


def _literals(terms: Iterable[Term], formula: Formula) -> list[Lit]:
    return [term if isinstance(term, int) else term.literal(formula) for term in terms]


class _All(Fact):
    __slots__ = ("terms",)

    def __init__(self, terms: list[Term]) -> None:
        self.lit, self.terms = 0, terms

    def __invert__(self) -> Fact:
        return Fact(-self.lit) if self.lit else _Any(_negated(self.terms))

    def impose(self, formula: Formula) -> None:
        for term in self.terms:
            if isinstance(term, int):
                formula.add(term)
            else:
                term.impose(formula)

    def conditions(self, formula: Formula) -> list[Lit]:
        return [self.lit] if self.lit else _literals(self.terms, formula)

    def _define(self, formula: Formula) -> Lit:
        return formula.conjunction(_literals(self.terms, formula))


class _Any(Fact):
    __slots__ = ("terms",)

    def __init__(self, terms: list[Term]) -> None:
        self.lit, self.terms = 0, terms

    def __invert__(self) -> Fact:
        return Fact(-self.lit) if self.lit else _All(_negated(self.terms))

    def __or__(self, other: Fact | bool) -> Fact:
        terms = [self.lit] if self.lit else self.terms
        return _Any([*terms, other.lit or other if isinstance(other, Fact) else as_fact(other).lit])

    def impose(self, formula: Formula) -> None:
        for term in self.terms:
            if not isinstance(term, int):
                return self._impose_compound(formula)
        return formula.add(*self.terms)  # type: ignore[arg-type]

    def _impose_compound(self, formula: Formula) -> None:
        lits, compound, terms = [], [], self.terms[:]
        for term in terms:
            if isinstance(term, int):
                lits.append(term)
            elif isinstance(term, _Any):
                terms += term.terms
            elif not (isinstance(term, _All) and FALSE in [part for part in term.terms if isinstance(part, int)]):
                compound.append(term)
        if not compound:
            formula.add(*lits)
        elif TRUE in lits:
            return
        elif len(compound) == 1:
            with Scope(formula, (*formula.escapes, *lits)):
                compound[0].impose(formula)
        else:
            choices = formula.many(len(compound))
            for choice, part in zip(choices, compound, strict=True):
                with Scope(formula, (-choice,)):
                    part.impose(formula)
            formula.add(*lits, *choices)

    def _define(self, formula: Formula) -> Lit:
        return -formula.conjunction([-lit for lit in _literals(self.terms, formula)])


class _Same(Fact):
    __slots__ = ("first", "second")

    def __init__(self, first: Fact, second: Fact) -> None:
        self.lit, self.first, self.second = 0, first, second

    def __invert__(self) -> Fact:
        return _Same(self.first, ~self.second)

    def impose(self, formula: Formula) -> None:
        a, b = self.first.lit or self.first.literal(formula), self.second.lit or self.second.literal(formula)
        formula.equate(a, b)

    def _define(self, formula: Formula) -> Lit:
        return formula.equivalence(self.first.literal(formula), self.second.literal(formula))


class _Between(Fact):
    __slots__ = ("least", "most", "terms")

    def __init__(self, terms: Sequence[Term], least: int, most: int) -> None:
        self.lit, self.terms, self.least, self.most = 0, terms, least, most

    def __invert__(self) -> Fact:
        sides = ((0, self.least - 1), (self.most + 1, len(self.terms)))
        return _Any([_Between(self.terms, least, most) for least, most in sides if least <= most])

    def impose(self, formula: Formula) -> None:
        least, most = self.least, self.most
        if least > most or most < 0 or least > len(self.terms):
            formula.add()
            return
        for term in self.terms:
            if not isinstance(term, int):
                formula.between(_literals(self.terms, formula), least, most)
                return
        formula.between(self.terms, least, most)  # type: ignore[arg-type]


class Count:
    """How many of some facts hold, plus a constant. Add, subtract and compare counts as numbers."""

    __slots__ = ("constant", "terms")

    def __init__(self, terms: Sequence[Term], constant: int = 0) -> None:
        self.terms, self.constant = terms, constant

    def __add__(self, other: Count | int) -> Count:
        if isinstance(other, int):
            return Count(self.terms, self.constant + other)
        return Count([*self.terms, *other.terms], self.constant + other.constant)

    __radd__ = __add__

    def __neg__(self) -> Count:
        return Count(_negated(self.terms), -self.constant - len(self.terms))

    def __sub__(self, other: Count | int) -> Count:
        return self + -other

    def __rsub__(self, other: int) -> Count:
        return -self + other

    def __mul__(self, factor: int) -> Count:
        return Count([*self.terms] * factor, self.constant * factor) if factor >= 0 else -self * -factor

    __rmul__ = __mul__

    def only_if(self, fact: Fact) -> Count:
        """This count where the fact holds, and 0 elsewhere."""
        terms = [(Fact(term) if isinstance(term, int) else term) & fact for term in self.terms]
        return Count(terms) + Count([fact]) * self.constant

    def between(self, least: int, most: int) -> Fact:
        """Both ends are included."""
        return _Between(self.terms, least - self.constant, most - self.constant)

    def __eq__(self, other: Count | int) -> Fact:  # type: ignore[override]
        if isinstance(other, int):
            return _Between(self.terms, other - self.constant, other - self.constant)
        if not isinstance(other, Count):
            raise TypeError(f"a count is compared with a number or a count, not with {other!r}")
        return (self - other).between(0, 0)

    def __ne__(self, other: Count | int) -> Fact:  # type: ignore[override]
        return ~(self == other)

    def __le__(self, other: Count | int) -> Fact:
        if isinstance(other, int):
            return _Between(self.terms, 0, other - self.constant)
        return self - other <= 0

    def __ge__(self, other: Count | int) -> Fact:
        if isinstance(other, int):
            return _Between(self.terms, other - self.constant, len(self.terms))
        return self - other >= 0

    def __lt__(self, other: Count | int) -> Fact:
        return self + 1 <= other

    def __gt__(self, other: Count | int) -> Fact:
        return self - 1 >= other


def count(facts: Iterable[Fact | bool]) -> Count:
    """How many of the facts hold."""
    return Count(_terms(facts))


def total(counts: Iterable[Count]) -> Count:
    """The sum of some counts."""
    counts = list(counts)
    return Count([term for one in counts for term in one.terms], sum(one.constant for one in counts))
