"""A formula of clauses under construction, and the search for the assignments that keep its lazy rules too."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, islice
from operator import neg

from solvers.budget import LITERALS_PER_LOOK, Budget
from solvers.engine import FALSE, RESERVED_VARIABLES, TRUE, Engine, Lit, Truth

__all__ = ["FALSE", "TRUE", "Formula", "Lit", "Truth"]

BATCH = 4096
"""Clauses built between two looks at the budget."""

VARIABLE_LITERALS = 8
"""The memory of one variable, in literals."""

PATIENCE = 2
"""The effort for each variable after which a search counts as stuck."""

TRIAL_EFFORT = 1

FEW_LITERALS = 5
"""A conditional count of up to this many literals is spelled out in clauses."""

Escapes = tuple[Lit, ...]
"""The negated conditions around a constraint: while any of these holds, the constraint does not apply."""


class Scope:
    """A block in which constraints have other escapes."""

    __slots__ = ("_formula", "_inner", "_outer")

    def __init__(self, formula: Formula, escapes: Escapes) -> None:
        self._formula, self._inner = formula, escapes

    def __enter__(self) -> None:
        self._outer, self._formula.escapes = self._formula.escapes, self._inner

    def __exit__(self, *_: object) -> None:
        self._formula.escapes = self._outer


class Formula:
    """Every constraint, be it a clause, a count or a lazy rule, applies under the conditions that are around it."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.escapes: Escapes = ()
        self._engine = Engine(budget)
        self._add_clause = self._engine.add_clause
        self._unbilled = 0
        """Literals that the budget has not been told of. To tell it of each clause would take as long as adding it."""
        self._last = RESERVED_VARIABLES
        self._deductions: list[tuple[Escapes, Callable[[], bool]]] = []
        self._vetoes: list[tuple[Escapes, Callable[[list[Lit]], bool]]] = []
        self._lazy_rules: list[tuple[Escapes, Callable[[Truth], bool]]] = []

    def new(self) -> Lit:
        self._unbilled += VARIABLE_LITERALS
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()
        self._last += 1
        return self._last

    def many(self, count: int) -> list[Lit]:
        self._unbilled += VARIABLE_LITERALS * count
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()
        self._last += count
        return list(range(self._last - count + 1, self._last + 1))

    def under(self, *conditions: Lit) -> Scope:
        """The constraints in this block apply only where all the conditions hold."""
        return Scope(self, (*self.escapes, *[-lit for lit in conditions if lit != TRUE]))

    def always(self) -> Scope:
        """The constraints in this block apply whatever is around it. That is for definitions, which exclude nothing."""
        return Scope(self, ())

    def add(self, *clause: Lit) -> None:
        """At least one of the literals holds."""
        self._unbilled += len(clause) + 1
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()
        self._add_clause(clause + self.escapes)

    def add_all(self, clauses: Iterable[Sequence[Lit]]) -> None:
        rest = iter(clauses)
        while batch := list(islice(rest, BATCH)):
            self.budget.build(sum(map(len, batch)))
            self._engine.add_clauses([(*clause, *self.escapes) for clause in batch] if self.escapes else batch)

    def add_units(self, lits: Iterable[Lit]) -> None:
        """Every one of the literals holds."""
        for lit in lits:
            self.add(lit)

    def at_most(self, lits: Sequence[Lit], bound: int) -> None:
        if bound >= len(lits):
            return
        if bound < 0:
            self.add()
        elif bound == 0:
            self.add_units(map(neg, lits))
        elif bound == len(lits) - 1:
            self.add(*map(neg, lits))
        elif not self.escapes:
            self._native_at_most(lits, bound)
        elif len(lits) <= FEW_LITERALS:
            for clause in combinations(map(neg, lits), bound + 1):
                self._add_clause(clause + self.escapes)
            self._unbilled += len(lits) ** 2
        else:
            # A native constraint takes no condition, so it gets padding that is free until the condition holds.
            padding = self.many(len(lits) - bound)
            self.add_units(padding)
            self._native_at_most([*lits, *padding], len(lits))

    def at_least(self, lits: Sequence[Lit], bound: int) -> None:
        if bound == 1:
            self.add(*lits)
        elif bound > 1:
            self.at_most(list(map(neg, lits)), len(lits) - bound)

    def exactly(self, lits: Sequence[Lit], count: int) -> None:
        if count == 1 and len(lits) > 1 and not self.escapes:  # By far the commonest constraint.
            self._native_at_most(lits, 1)
            self._add_clause(lits)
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

    def conjunction(self, lits: Sequence[Lit]) -> Lit:
        """A literal that says that all of these hold."""
        if FALSE in lits:
            return FALSE
        if TRUE in lits:
            lits = [lit for lit in lits if lit != TRUE]
        if len(lits) < 2:
            return lits[0] if lits else TRUE
        result = self.new()
        self._unbilled += 3 * len(lits)
        self._add_clause((result, *map(neg, lits)))
        for lit in lits:
            self._add_clause((-result, lit))
        return result

    def implied_by(self, lits: Sequence[Lit]) -> Lit:
        """A literal that has to hold when any of these does."""
        if len(lits) == 1:
            return lits[0]
        result = self.new()
        self._unbilled += 2 * len(lits)
        rest = (result, *self.escapes)
        for lit in lits:
            self._add_clause((-lit, *rest))
        return result

    def lazily(self, rule: Callable[[Truth], bool]) -> None:
        """Add a rule that looks at each assignment, adds clauses against its faults, and says whether it found any."""
        self._lazy_rules.append((self.escapes, rule))

    @property
    def effort(self) -> float:
        """What the searches have cost so far, in conflicts and their equivalents."""
        return self._engine.effort

    @property
    def has_lazy_rules(self) -> bool:
        return bool(self._lazy_rules)

    def when_stuck(self, deduction: Callable[[], bool]) -> None:
        """Add a way to draw consequences that is worth its cost only in a hard search. It says whether it drew any."""
        self._deductions.append((self.escapes, deduction))

    def veto(self, objects: Callable[[list[Lit]], bool]) -> None:
        """Add a way for a lazy rule to object to some literals that follow from a trial."""
        self._vetoes.append((self.escapes, objects))

    def consequences(self, *lits: Lit) -> list[Lit] | None:
        """What propagation alone newly draws from some literals, or None if that is a contradiction."""
        return self._engine.consequences(lits)

    def refutes(self, trial: Lit) -> bool:
        """Whether a literal leads straight to a contradiction or a veto. If so, its negation is added for good."""
        self.budget.spend(TRIAL_EFFORT)
        implied = self.consequences(trial)
        refuted = implied is None or (bool(implied) and self._vetoed(implied))
        if refuted:
            self._add_clause((-trial,))
        return refuted

    def search(self, assumptions: Sequence[Lit] = ()) -> Truth | None:
        """An assignment that keeps every rule, or None when there is none."""
        while True:
            self._add_clause((self._last, TRUE))  # Gives a value to variables that are in no clause.
            patience = PATIENCE * self._last if self._deductions else math.inf
            satisfiable = self._engine.solve(assumptions, patience) if self._engine.effort < patience else None
            if satisfiable is None:
                self._deduce()
            elif not satisfiable:
                return None
            elif not self._cut(truth := self._engine.truth()):
                return truth

    def quickly_fails(self, assumptions: Sequence[Lit], conflicts: int, rounds: int) -> bool:
        """Whether a search fails within so many conflicts, and so many rounds of the lazy rules."""
        self._add_clause((self._last, TRUE))
        while satisfiable := self._engine.attempt(assumptions, conflicts):
            if not rounds or not self._cut(self._engine.truth()):
                return False
            rounds -= 1
            self._add_clause((self._last, TRUE))
        return satisfiable is False

    def core(self) -> list[Lit]:
        """Some of the assumptions of the last search that are enough to make it fail."""
        return self._engine.core()

    def _bill(self) -> None:
        literals, self._unbilled = self._unbilled, 0
        self.budget.build(literals)

    def _vetoed(self, implied: list[Lit]) -> bool:
        """A conditional rule may object only to a trial that brings its conditions about."""
        return any(all(-lit in implied for lit in escapes) and objects(implied) for escapes, objects in self._vetoes)

    def _cut(self, truth: Truth) -> bool:
        faulty = False
        for escapes, rule in list(self._lazy_rules):
            if truth.isdisjoint(escapes):
                with Scope(self, escapes):
                    faulty |= rule(truth)
        return faulty

    def _deduce(self) -> None:
        deductions, self._deductions = self._deductions, []
        progress = True
        while progress:
            progress = False
            for escapes, deduction in deductions:
                with Scope(self, escapes):
                    progress |= deduction()

    def _native_at_most(self, lits: Sequence[Lit], bound: int) -> None:
        self._unbilled += 2 * len(lits)
        if self._unbilled > LITERALS_PER_LOOK:
            self._bill()
        if len(set(map(abs, lits))) < len(lits):
            lits = self._on_distinct_variables(lits)
        self._engine.add_at_most(lits, bound)

    def _on_distinct_variables(self, lits: Sequence[Lit]) -> list[Lit]:
        seen = set()
        distinct = []
        for lit in lits:
            if abs(lit) in seen and abs(lit) != TRUE:
                distinct.append(self.new())
                self._add_clause((-lit, self._last))
            else:
                seen.add(abs(lit))
                distinct.append(lit)
        return distinct
