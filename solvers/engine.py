"""The one wrapper of python-sat."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

from pysat import solvers

from solvers.budget import Budget

Lit = int
"""A variable's number, negative for its negation."""

Truth = set[Lit]
"""The literals that hold in one assignment."""

SLICE_CONFLICTS = 20_000
SLICE_PROPAGATIONS = 1_500_000
"""The solver returns after this much work, so that time limits and Ctrl-C take effect within a fraction of a second."""

VARIABLES_PER_EFFORT = 100
"""Finding and reading an assignment of this many variables takes about as long as one conflict."""


class Engine:
    """An incremental solver with native at-most constraints."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._solver = getattr(solvers, os.environ.get("ENGINE", "Gluecard4"))()
        self._conflicts = 0

    def add_clauses(self, clauses: Iterable[Sequence[Lit]]) -> None:
        add = self._solver.add_clause
        for clause in clauses:
            add(clause)

    def add_at_most(self, lits: Sequence[Lit], bound: int) -> None:
        self._solver.add_atmost(lits, bound)

    def solve(self, assumptions: Sequence[Lit]) -> Truth | None:
        """An assignment, or None when there is none."""
        while True:
            self._solver.conf_budget(int(min(SLICE_CONFLICTS, self._budget.effort_left)))
            self._solver.prop_budget(SLICE_PROPAGATIONS)
            # Expecting an interrupt makes python-sat release the GIL and leave Python's handler of Ctrl-C in place.
            satisfiable = self._solver.solve_limited(assumptions, expect_interrupt=True)
            before, self._conflicts = self._conflicts, self._solver.accum_stats()["conflicts"]
            if satisfiable is False:
                return None
            self._budget.spend(self._conflicts - before + self._solver.nof_vars() / VARIABLES_PER_EFFORT)
            if satisfiable:
                return set(self._solver.get_model())

    def core(self) -> list[Lit]:
        """The assumptions that the last failed search needed."""
        return list(self._solver.get_core() or ())
