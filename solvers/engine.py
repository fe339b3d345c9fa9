"""The one wrapper of python-sat.

MiniCard takes at-most constraints as they are, which spares building clauses for them, and of python-sat's solvers with
that ability it is the only one that stops as soon as it is told to.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pysat.solvers import Minicard

from solvers.budget import Budget

Lit = int
"""A variable's number, negative for its negation."""

Truth = set[Lit]
"""The literals that hold in one assignment."""

TRUE: Lit = 1
FALSE: Lit = -1
BALLAST = (-2, -3)
BALLAST_COPIES = 20_000
"""MiniCard keeps learnt clauses in proportion to the given ones. A small but hard formula needs more room than that."""

RESERVED_VARIABLES = 3

QUICK_EFFORT = 1500
"""Most searches end within this, and are not worth a thread."""

POLL_SECONDS = 0.05
MAX_EFFORT = 10**12

# What takes about as long as one conflict.
PROPAGATIONS_PER_EFFORT = 200
VARIABLES_PER_EFFORT = 100


class Engine:
    """An incremental solver whose searches keep to a budget and yield to Ctrl-C."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._solver = Minicard()
        self._solver.add_clause([TRUE])
        self._effort = 0.0
        self._has_ballast = False

    def add_clauses(self, clauses: Iterable[Sequence[Lit]]) -> None:
        add = self._solver.add_clause
        for clause in clauses:
            add(clause)

    def add_at_most(self, lits: Sequence[Lit], bound: int) -> None:
        self._solver.add_atmost(lits, bound)

    def solve(self, assumptions: Sequence[Lit]) -> Truth | None:
        """An assignment, or None when there is none."""
        satisfiable = self._run(assumptions, QUICK_EFFORT)
        while satisfiable is None:
            self._settle()
            if not self._has_ballast:
                self._has_ballast = True
                self.add_clauses([BALLAST] * BALLAST_COPIES)
            satisfiable = self._run_watched(assumptions)
        if not satisfiable:
            return None
        self._settle()
        return set(self._solver.get_model())

    def core(self) -> list[Lit]:
        """The assumptions that the last failed search needed."""
        return list(self._solver.get_core() or ())

    def _run(self, assumptions: Sequence[Lit], effort: int) -> bool | None:
        effort = int(min(effort, self._budget.effort_left)) + 1
        self._solver.conf_budget(effort)
        self._solver.prop_budget(effort * PROPAGATIONS_PER_EFFORT)
        # Expecting an interrupt makes python-sat release the GIL and leave Python's handler of Ctrl-C in place.
        satisfiable: bool | None = self._solver.solve_limited(assumptions, expect_interrupt=True)
        return satisfiable

    def _run_watched(self, assumptions: Sequence[Lit]) -> bool | None:
        """Searches in a thread, while this one watches the clock and takes signals."""
        from concurrent.futures import ThreadPoolExecutor, wait  # Slow to import, and seldom needed.

        with ThreadPoolExecutor(max_workers=1) as pool:
            try:
                search = pool.submit(self._run, assumptions, MAX_EFFORT)
                while not wait([search], POLL_SECONDS).done:
                    self._budget.spend(0)
            except BaseException:
                self._solver.interrupt()
                raise
        return search.result()

    def _settle(self) -> None:
        """Charges the budget with the work since the last time."""
        counts = self._solver.accum_stats()
        before, self._effort = self._effort, counts["conflicts"] + counts["propagations"] / PROPAGATIONS_PER_EFFORT
        self._budget.spend(self._effort - before + self._solver.nof_vars() / VARIABLES_PER_EFFORT)
