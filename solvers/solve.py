"""A puzzle to its proven solution."""

from __future__ import annotations

from dataclasses import replace

from puzzles.errors import PuzzlelensError
from puzzles.genre_file import blamed_on_its_file
from puzzles.puzzle import Puzzle
from solvers.budget import Budget
from solvers.check import violations
from solvers.outcome import Outcome
from solvers.search import prove

__all__ = ["Outcome", "SolverError", "solve"]


class SolverError(PuzzlelensError):
    """The solver and the rule checker disagree, so one of them has a bug."""


def solve(puzzle: Puzzle, timeout: float = 60.0, *, effort: int | None = None) -> Outcome:
    """Solves a valid puzzle. `effort` is a limit that, unlike the time, gives the same outcome on every run.

    Where sources differ on a rule and the puzzle does not say, the stricter reading is used only if the weaker one
    leaves several solutions.
    """
    genre, budget = puzzle.definition, Budget(timeout, effort)
    outcome = _checked(puzzle, budget)
    if outcome.status == "multiple" and genre.stricter and puzzle.strict is None:
        stricter = _checked(replace(puzzle, strict=True), budget.anew())
        if stricter.status == "solved":
            caveat = f"It has one solution only with a rule that not all sources have: {genre.stricter}"
            outcome = replace(stricter, caveats=(caveat,), strict=True)
        elif stricter.status == "timeout":
            outcome = stricter
    if outcome.status == "solved" and not genre.check:
        caveat = f"The file of {genre.name} has no checker, so nothing confirms that its rules are stated rightly."
        outcome = replace(outcome, caveats=(*outcome.caveats, caveat))
    return outcome


def _checked(puzzle: Puzzle, budget: Budget) -> Outcome:
    genre = puzzle.definition
    with blamed_on_its_file(genre):
        outcome: Outcome = (genre.solver or prove)(puzzle, budget)
    for solution in outcome.solutions:
        for violation in violations(puzzle, solution):
            if genre.file:
                raise genre.file.fault(f"its `rules` allow a solution that its `check` rejects ({violation.rule})")
            raise SolverError(f"the solver's solution breaks a rule ({violation.rule}); please report this puzzle")
    return outcome
