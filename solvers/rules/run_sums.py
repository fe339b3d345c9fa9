"""Sums of the runs of numbers in a line."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from puzzles.grid import Cell
from solvers.rules.symbols import Symbols
from solvers.rules.tables import machine

_State = tuple[int, int | None]
"""How many runs are over, and the sum so far of the one under way."""


def runs_add_up(numbers: Symbols[Any], line: Sequence[Cell], sums: Sequence[int | str]) -> None:
    """The runs of numbers have these sums, in this order. "?" is any sum, and what is no number ends a run."""

    def ended(state: _State) -> int | None:
        over, running = state
        return over if running is None else over + 1 if sums[over] in ("?", running) else None

    def step(state: _State, position: int, value: Any) -> _State | None:
        if not isinstance(value, int):
            return None if (done := ended(state)) is None else (done, None)
        over, running = state
        if over == len(sums):
            return None
        if isinstance(wanted := sums[over], str):
            return over, 0
        return (over, so_far) if (so_far := (running or 0) + value) <= wanted else None

    start: _State = (0, None)
    machine(numbers, line, start, step, lambda state: ended(state) == len(sums))
