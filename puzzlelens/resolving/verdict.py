"""What the solver says of one reading."""

from __future__ import annotations

import time
from dataclasses import dataclass
from typing import Any

from puzzlelens.results import Repair, Status
from puzzles.errors import MalformedPuzzleError
from puzzles.keys import answer
from puzzles.puzzle import Puzzle
from puzzles.reading import Reading
from puzzles.validate import is_valid, validate
from solvers.check import violations
from solvers.solve import Outcome, solve

NAMED_PROBLEMS = 3


@dataclass(frozen=True)
class Verdict:
    status: Status
    reading: Reading
    outcome: Outcome | None = None
    repairs: tuple[Repair, ...] = ()
    message: str | None = None
    """Why there is no outcome."""
    contested: bool = False
    """Whether that is because a rival has one solution too, or might have."""
    caveats: tuple[str, ...] = ()

    @property
    def claim(self) -> tuple[Any, ...]:
        """What a solved verdict tells the user."""
        assert self.outcome is not None
        solution = self.outcome.solutions[0]
        return solution, answer(self.reading.puzzle, solution)

    def holds_for(self, puzzle: Puzzle) -> bool:
        """Whether a solved verdict's solution and answer string are also some of another puzzle's."""
        solution, key = self.claim
        if not is_valid(puzzle):
            return False
        return bool(puzzle.definition.check) and not violations(puzzle, solution) and answer(puzzle, solution) == key


def judge(reading: Reading, deadline: float, effort: int | None = None) -> Verdict:
    """The verdict on one reading, as it stands. It is "timeout" when the time or the effort runs out."""
    if reading.problems:
        return Verdict("unreadable", reading, message="; ".join(reading.problems[:NAMED_PROBLEMS]))
    try:
        validate(reading.puzzle)
    except MalformedPuzzleError as error:
        return Verdict("unreadable", reading, message=f"what was read is no puzzle of this genre: {error}")
    outcome = solve(reading.puzzle, max(deadline - time.monotonic(), 0), effort=effort)
    return Verdict(outcome.status, reading, outcome)
