"""The search for the assignments that keep a formula's clauses, and its lazy rules too."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from solvers.budget import Budget
from solvers.clauses import Clauses, Escapes, Scope, are_distinct, negated
from solvers.engine import FALSE, TRUE, Lit, Truth

__all__ = ["FALSE", "TRUE", "Formula", "Lit", "Scope", "Truth", "are_distinct", "negated"]

PATIENCE = 2
"""The effort for each variable after which a search counts as stuck."""

TRIAL_EFFORT = 1


class Formula(Clauses):
    """A lazy rule, like a clause, applies under the conditions that are around it."""

    def __init__(self, budget: Budget) -> None:
        super().__init__(budget)
        self._postponed: list[tuple[Escapes, Callable[[], None]]] = []
        self._deductions: list[tuple[Escapes, Callable[[], bool]]] = []
        self._vetoes: list[tuple[Escapes, Callable[[list[Lit]], bool]]] = []
        self._lazy_rules: list[tuple[Escapes, Callable[[Truth], bool]]] = []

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

    def before_search(self, statement: Callable[[], None]) -> None:
        """Add constraints whose best form depends on the rules that are still to come."""
        self._postponed.append((self.escapes, statement))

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
        while self._postponed:
            escapes, statement = self._postponed.pop()
            with Scope(self, escapes):
                statement()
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

    def _vetoed(self, implied: list[Lit]) -> bool:
        """A conditional rule may object only to a trial that brings its conditions about."""
        return any(all(-lit in implied for lit in escapes) and objects(implied) for escapes, objects in self._vetoes)

    def _cut(self, truth: Truth) -> bool:
        faulty, outer = False, self.escapes
        try:
            for escapes, rule in self._lazy_rules[:]:
                if truth.isdisjoint(escapes):
                    self.escapes = escapes
                    faulty |= rule(truth)
        finally:
            self.escapes = outer
        return faulty

    def _deduce(self) -> None:
        deductions, self._deductions = self._deductions, []
        progress = True
        while progress:
            progress = False
            for escapes, deduction in deductions:
                with Scope(self, escapes):
                    progress |= deduction()
