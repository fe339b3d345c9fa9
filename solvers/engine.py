"""The one wrapper of python-sat.

MiniCard takes at-most constraints as they are, which spares building clauses for them, and of python-sat's solvers with
that ability it is the only one that stops as soon as it is told to. It is called through `pysolvers`, the compiled part
of python-sat: the classes above that replace Python's handler of Ctrl-C, and cost a call for each clause.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import repeat

import pysolvers

from solvers.budget import Budget

Lit = int
"""A variable's number, negative for its negation."""

Truth = set[Lit]
"""The literals that hold in one assignment."""

TRUE: Lit = 1
FALSE: Lit = -1
BALLAST = (-2, -3)
RESERVED_VARIABLES = 3

BALLAST_COPIES = 20_000
"""MiniCard keeps learnt clauses in proportion to the given ones. A small but hard formula needs more room than that."""

QUICK_EFFORT = 1500
"""Most searches end within this, and are not worth a thread."""

POLL_SECONDS = 0.05

# What takes about as long as one conflict.
PROPAGATIONS_PER_EFFORT = 200
VARIABLES_PER_EFFORT = 100

MAX_EFFORT = (2**31 - 1) // PROPAGATIONS_PER_EFFORT - 1
"""Of one run. python-sat reads its limits as a C long, which has 32 bits on Windows. A longer search takes several."""

# Arguments of pysolvers.
KEEP_PHASES = 0
LEAVE_SIGNALS = 0
RELEASE_GIL = 1


class Engine:
    """An incremental solver whose searches keep to a budget and yield to Ctrl-C."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._solver = pysolvers.minicard_new()
        self.add_clause = partial(pysolvers.minicard_add_cl, self._solver)
        self.add_at_most = partial(pysolvers.minicard_add_am, self._solver)
        self.add_clause((TRUE,))
        self.effort = 0.0
        """What the searches have cost so far."""
        self._counted = 0.0
        self._has_ballast = False

    def __del__(self, delete: Callable[[object], object] = pysolvers.minicard_del) -> None:
        delete(self._solver)

    def add_clauses(self, clauses: Iterable[Iterable[Lit]]) -> None:
        deque(map(pysolvers.minicard_add_cl, repeat(self._solver), clauses), 0)

    def add_at_most_each(self, groups: Iterable[Iterable[Lit]], bound: int) -> None:
        deque(map(pysolvers.minicard_add_am, repeat(self._solver), groups, repeat(bound)), 0)

    def solve(self, assumptions: Sequence[Lit], until: float) -> bool | None:
        """Whether there is an assignment, or None if that is still open when `effort` reaches `until`."""
        self._budget.spend(0)
        satisfiable = self._run(assumptions, min(QUICK_EFFORT, until - self.effort))
        while satisfiable is None:
            self._settle()
            if self.effort >= until:
                return None
            if not self._has_ballast:
                self._has_ballast = True
                self.add_clauses([BALLAST] * BALLAST_COPIES)
            satisfiable = self._run_watched(assumptions, until - self.effort)
        if satisfiable:
            self._settle()
        return satisfiable

    def attempt(self, assumptions: Sequence[Lit], conflicts: int) -> bool | None:
        """As `solve`, for a search that is given up after a few conflicts."""
        self._settle()
        return self._run(assumptions, conflicts, MAX_EFFORT)

    def truth(self) -> Truth:
        """The assignment that the last search found."""
        return set(pysolvers.minicard_model(self._solver))

    def core(self) -> list[Lit]:
        """The assumptions that the last failed search needed."""
        return list(pysolvers.minicard_core(self._solver) or ())

    def consequences(self, lits: Sequence[Lit]) -> list[Lit] | None:
        """What propagation newly draws from some literals, or None if that is a contradiction."""
        consistent, implied = pysolvers.minicard_propagate(self._solver, lits, KEEP_PHASES, LEAVE_SIGNALS)
        return (implied or []) if consistent else None

    def _run(self, assumptions: Sequence[Lit], effort: float, least_propagation: int = 0) -> bool | None:
        limit = int(max(0, min(effort, self._budget.effort_left, MAX_EFFORT))) + 1
        pysolvers.minicard_cbudget(self._solver, limit)
        pysolvers.minicard_pbudget(self._solver, max(limit, least_propagation) * PROPAGATIONS_PER_EFFORT)
        satisfiable: bool | None = pysolvers.minicard_solve_lim(self._solver, assumptions, LEAVE_SIGNALS, RELEASE_GIL)
        return satisfiable

    def _run_watched(self, assumptions: Sequence[Lit], effort: float) -> bool | None:
        """Searches in a thread, while this one watches the clock and takes signals."""
        from concurrent.futures import ThreadPoolExecutor, wait  # Slow to import, and seldom needed.

        with ThreadPoolExecutor(max_workers=1) as pool:
            try:
                search = pool.submit(self._run, assumptions, effort)
                while not wait([search], POLL_SECONDS).done:
                    self._budget.spend(0)
            except BaseException:
                pysolvers.minicard_interrupt(self._solver)
                raise
        return search.result()

    def _settle(self) -> None:
        """Charges the budget with the work since the last time."""
        counts = pysolvers.minicard_acc_stats(self._solver)
        before, self._counted = self._counted, counts["conflicts"] + counts["propagations"] / PROPAGATIONS_PER_EFFORT
        spent = self._counted - before + pysolvers.minicard_nof_vars(self._solver) / VARIABLES_PER_EFFORT
        self.effort += spent
        self._budget.spend(spent)
