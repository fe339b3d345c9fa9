"""A puzzle to its proven solution."""

from __future__ import annotations

from collections.abc import Callable

from puzzles.errors import PuzzlelensError
from puzzles.puzzle import Puzzle
from solvers.budget import Budget
from solvers.old.check import violations
from solvers.old.genres import RULES
from solvers.old.search import prove, prove_and_locate
from solvers.outcome import Outcome
from solvers.sequences import fill_blanks

__all__ = ["SOLVERS", "Outcome", "SolverError", "solve"]

SOLVERS: dict[str, Callable[[Puzzle, Budget], Outcome]] = {
    **dict.fromkeys(RULES, prove),
    "word-search": prove_and_locate,
    "fill-in-the-blanks": fill_blanks,
}


class SolverError(PuzzlelensError):
    """The solver and the rule checker disagree, so one of them has a bug."""


def solve(puzzle: Puzzle, timeout: float = 60.0, *, effort: int | None = None) -> Outcome:
    """Solves a valid puzzle. `effort` is a limit that, unlike the time, gives the same outcome on every run."""
    outcome = SOLVERS[puzzle.genre](puzzle, Budget(timeout, effort))
    for solution in outcome.solutions:
        for violation in violations(puzzle, solution):
            raise SolverError(f"the solver's solution breaks a rule ({violation.rule}); please report this puzzle")
    return outcome
