"""A puzzle to its proven solution."""

from __future__ import annotations

from puzzles.errors import PuzzlelensError
from puzzles.puzzle import Puzzle
from solvers.budget import Budget
from solvers.check import violations
from solvers.outcome import Outcome
from solvers.search import prove

__all__ = ["Outcome", "SolverError", "solve"]


class SolverError(PuzzlelensError):
    """The solver and the rule checker disagree, so one of them has a bug."""


def solve(puzzle: Puzzle, timeout: float = 60.0, *, effort: int | None = None) -> Outcome:
    """Solves a valid puzzle. `effort` is a limit that, unlike the time, gives the same outcome on every run."""
    if not puzzle.definition.rules:  # OLD
        from solvers.old.solve import solve as old  # OLD

        return old(puzzle, timeout, effort=effort)  # OLD
    outcome: Outcome = (puzzle.definition.solver or prove)(puzzle, Budget(timeout, effort))
    for solution in outcome.solutions:
        for violation in violations(puzzle, solution):
            raise SolverError(f"the solver's solution breaks a rule ({violation.rule}); please report this puzzle")
    return outcome
