"""The limits on one search: time, effort and size."""

from __future__ import annotations

import time

MAX_LITERALS = 24_000_000
"""The size of the largest formula that is built. It keeps a search under 2 GB."""

LITERALS_PER_EFFORT = 100
"""Building this much of a formula takes about as long as one conflict."""

LITERALS_PER_LOOK = 2000
"""The clock is read once for this much building."""


class OutOfBudgetError(Exception):
    """A limit was reached. The message, if any, tells the user that more time would not help."""


class Budget:
    """Effort is counted in conflicts and their equivalents, so that it runs out at the same point on any machine."""

    def __init__(self, seconds: float, effort: int | None = None) -> None:
        self._deadline = time.monotonic() + seconds
        self._literals = self._paid = self._next_look = 0
        self.effort_left: float = float("inf") if effort is None else effort

    def anew(self) -> Budget:
        """The same budget, for another formula that takes the place of the last."""
        self._literals = self._paid = self._next_look = 0
        return self

    def spend(self, effort: float) -> None:
        self.effort_left -= effort
        if self.effort_left < 1 or time.monotonic() >= self._deadline:
            raise OutOfBudgetError

    def build(self, literals: int) -> None:
        """Account for a part of the formula, or for tables of that size that lead to one."""
        self._literals += literals
        if self._literals >= self._next_look:
            if self._literals > MAX_LITERALS:
                raise OutOfBudgetError("the puzzle is too large and too open to fit in memory")
            unpaid, self._paid = self._literals - self._paid, self._literals
            self._next_look = self._literals + LITERALS_PER_LOOK
            self.spend(unpaid / LITERALS_PER_EFFORT)
