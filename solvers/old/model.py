"""A formula under construction, and the search for the assignments that keep its lazy rules too."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import islice
from typing import Any, Protocol

from puzzles.puzzle import Address, Solution
from solvers.budget import Budget
from solvers.engine import FALSE, RESERVED_VARIABLES, TRUE, Engine, Lit, Truth

__all__ = ["FALSE", "TRUE", "Drawing", "Lit", "Model", "Truth"]

BATCH = 4096
"""Clauses built between two looks at the budget."""

VARIABLE_LITERALS = 8
"""The memory of one variable, in literals."""

PATIENCE = 2
"""The effort for each variable after which a search counts as stuck."""

TRIAL_EFFORT = 1

_UNGUARDED = nullcontext()


class Drawing(Protocol):
    """The variables that make up a solution as it is drawn."""

    def draw(self, truth: Truth) -> Solution: ...

    def marks(self, truth: Truth) -> Iterable[Lit]:
        """Literals that hold together in exactly those solutions that are drawn like this one."""


class Model:
    """In the selective mode, each clue's constraints hang on a selector, and no clue may be used to prune."""

    def __init__(self, budget: Budget, *, selective: bool = False) -> None:
        self.budget = budget
        self.selective = selective
        self.selectors: dict[Address, Lit] = {}
        self._engine = Engine(budget)
        self._last = RESERVED_VARIABLES
        self._excuses: tuple[Lit, ...] = ()
        self._deductions: list[Callable[[], bool]] = []
        self._vetoes: list[Callable[[list[Lit]], bool]] = []
        self._lazy_rules: list[Callable[[Truth], bool]] = []

    def new(self) -> Lit:
        self.budget.build(VARIABLE_LITERALS)
        self._last += 1
        return self._last

    def many(self, count: int) -> list[Lit]:
        self.budget.build(VARIABLE_LITERALS * count)
        self._last += count
        return list(range(self._last - count + 1, self._last + 1))

    def selector(self, *address: Any) -> Lit:
        """The literal that says that a clue holds."""
        if not self.selective:
            return TRUE
        if address not in self.selectors:
            self.selectors[address] = self.new()
        return self.selectors[address]

    def clue(self, *address: Any) -> AbstractContextManager[None]:
        """The constraints in this block come from the clue at this address."""
        return self.when(self.selector(*address)) if self.selective else _UNGUARDED

    @contextmanager
    def when(self, condition: Lit) -> Iterator[None]:
        """The constraints in this block apply only where a condition holds."""
        outer = self._excuses
        self._excuses = outer if condition == TRUE else (*outer, -condition)
        yield
        self._excuses = outer

    def add(self, *clause: Lit) -> None:
        """At least one of the literals holds."""
        self.budget.build(len(clause))
        self._engine.add_clause(clause + self._excuses)

    def add_all(self, clauses: Iterable[Sequence[Lit]]) -> None:
        rest = iter(clauses)
        while batch := list(islice(rest, BATCH)):
            self.budget.build(sum(map(len, batch)))
            self._engine.add_clauses([(*clause, *self._excuses) for clause in batch] if self._excuses else batch)

    def require(self, lits: Iterable[Lit]) -> None:
        """Every one of the literals holds."""
        self.add_all(zip(lits, strict=True))

    def same(self, first: Iterable[Lit], second: Iterable[Lit]) -> None:
        """Each literal of one list is equivalent to its partner in the other."""
        self.add_all(clause for a, b in zip(first, second, strict=True) if a != b for clause in ((-a, b), (a, -b)))

    def at_most(self, lits: Sequence[Lit], bound: int) -> None:
        if bound >= len(lits):
            return
        if bound < 0:
            self.add()
        elif bound == 0:
            self.require(-lit for lit in lits)
        elif bound == len(lits) - 1:
            self.add(*[-lit for lit in lits])
        elif self._excuses:
            # A native constraint takes no guard, so it gets padding that is free until the guard holds.
            padding = self.many(len(lits) - bound)
            self.require(padding)
            self._native_at_most([*lits, *padding], len(lits))
        else:
            self._native_at_most(lits, bound)

    def at_least(self, lits: Sequence[Lit], bound: int) -> None:
        if bound == 1:
            self.add(*lits)
        else:
            self.at_most([-lit for lit in lits], len(lits) - bound)

    def exactly(self, lits: Sequence[Lit], count: int) -> None:
        if count == 1 and len(lits) > 2 and not self._excuses:  # By far the commonest constraint.
            self._native_at_most(lits, 1)
            self._engine.add_clause(lits)
        else:
            self.at_most(lits, count)
            self.at_least(lits, count)

    def one_of(self, lits: Sequence[Lit]) -> Lit:
        """A literal that says that one of these holds, where at most one may."""
        if len(lits) < 2:
            return lits[0] if lits else FALSE
        result = self.new()
        self.exactly([-result, *lits], 1)
        return result

    def all_of(self, lits: Sequence[Lit]) -> Lit:
        """A literal that says that all of these hold."""
        result = self.new()
        self.add_all([[result, *[-lit for lit in lits]], *[(-result, lit) for lit in lits]])
        return result

    def implied_by(self, lits: Sequence[Lit]) -> Lit:
        """A literal that has to hold when any of these does."""
        if len(lits) == 1:
            return lits[0]
        result = self.new()
        self.add_all([(-lit, result) for lit in lits])
        return result

    def lazily(self, rule: Callable[[Truth], bool]) -> None:
        """Add a rule that looks at each assignment, adds clauses against its faults, and says whether it found any."""
        self._lazy_rules.append(rule)

    def when_stuck(self, deduction: Callable[[], bool]) -> None:
        """Add a way to draw consequences that is worth its cost only in a hard search. It says whether it drew any."""
        if not self.selective:
            self._deductions.append(deduction)

    def veto(self, objects: Callable[[list[Lit]], bool]) -> None:
        """Add a way for a lazy rule to object to some literals that follow from a trial."""
        self._vetoes.append(objects)

    def refutes(self, trial: Lit) -> bool:
        """Whether a literal leads straight to a contradiction or a veto. If so, its negation is added."""
        self.budget.spend(TRIAL_EFFORT)
        implied = self._engine.consequences([trial])
        refuted = implied is None or (bool(implied) and any(objects(implied) for objects in self._vetoes))
        if refuted:
            self._engine.add_clause((-trial,))
        return refuted

    def search(self, assumptions: Sequence[Lit] = ()) -> Truth | None:
        """An assignment that keeps every rule, or None when there is none."""
        while True:
            self._engine.add_clause((self._last, TRUE))  # Gives a value to variables that are in no clause.
            patience = PATIENCE * self._last if self._deductions else math.inf
            satisfiable = self._engine.solve(assumptions, patience) if self._engine.effort < patience else None
            if satisfiable is None:
                self._deduce()
            elif not satisfiable:
                return None
            else:
                truth = self._engine.truth()
                if not sum(rule(truth) for rule in self._lazy_rules):
                    return truth

    def _deduce(self) -> None:
        while sum(deduction() for deduction in self._deductions):
            pass
        self._deductions.clear()

    def core(self) -> list[Lit]:
        """Some of the assumptions of the last search that are enough to make it fail."""
        return self._engine.core()

    def _native_at_most(self, lits: Sequence[Lit], bound: int) -> None:
        self.budget.build(2 * len(lits))
        if len(set(map(abs, lits))) < len(lits):
            lits = self._on_distinct_variables(lits)
        self._engine.add_at_most(lits, bound)

    def _on_distinct_variables(self, lits: Sequence[Lit]) -> list[Lit]:
        seen = set()
        distinct = []
        for lit in lits:
            if abs(lit) in seen and abs(lit) != TRUE:
                distinct.append(self.new())
                self._engine.add_clause((-lit, self._last))
            else:
                seen.add(abs(lit))
                distinct.append(lit)
        return distinct
