"""What a search found out."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from puzzles.grid import Cell
from puzzles.puzzle import Solution

Status = Literal["solved", "multiple", "no-solution", "timeout"]


@dataclass(frozen=True)
class Outcome:
    status: Status
    solutions: tuple[Solution, ...] = ()
    """One when solved, two when there are several, and after a timeout the one that was found but not proven."""
    note: str | None = None
    """What a person should know beyond the status, such as the rule of a sequence."""
    found: dict[str, tuple[Cell, Cell]] = field(default_factory=dict)
    """In a Word Search, the first and last cell of each word."""
    caveats: tuple[str, ...] = ()
    """What the one solution rests on that could not be confirmed."""
    strict: bool = False
    """Whether it took the genre's stricter rule, which the puzzle did not ask for."""
