"""Solving a reading, and its doubtful alternatives.

Readings are tried from the likeliest on. The first with exactly one solution is accepted, unless a comparably likely
one has exactly one other solution. A clear clue has no alternative, so a faulty puzzle stays faulty.
"""

from __future__ import annotations

import heapq
import math
import time
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from parsers.reading import Choice, MisfitError, Picks, Reading
from puzzlelens.results import Repair, Status
from puzzles.addresses import describe
from puzzles.errors import MalformedPuzzleError
from puzzles.keys import answer
from puzzles.puzzle import Puzzle
from puzzles.validate import validate
from solvers.solve import Outcome, solve

DOUBTFUL = 0.02
"""A spot's alternatives are tried if the best of them is at least this likely, against its likeliest reading."""
COMPARABLE = 0.2
"""A reading rivals the accepted one if it is at least this likely against it."""


class Budget(NamedTuple):
    readings: int
    least_chance: float
    """Of a repaired reading as a whole, against the likeliest."""
    effort: int = 20_000
    """The solver's, for each reading. A published puzzle of ordinary size needs far less."""


FULL = Budget(readings=250, least_chance=0.001)
NO_REPAIR = Budget(readings=12, least_chance=1.0)


@dataclass(frozen=True)
class Verdict:
    status: Status
    reading: Reading
    outcome: Outcome | None = None
    repairs: tuple[Repair, ...] = ()
    message: str | None = None
    """Why the reading is `unreadable`."""
    contested: bool = False
    """Whether it is so because two readings have one solution each."""

    @property
    def claim(self) -> tuple[Any, ...]:
        """What a solved verdict tells the user."""
        assert self.outcome is not None
        solution = self.outcome.solutions[0]
        return solution, answer(self.reading.puzzle, solution)


class _Change(NamedTuple):
    cost: float
    choice: Choice
    value: Any


def judge(reading: Reading, deadline: float, effort: int | None = None) -> Verdict:
    """The verdict on one reading, as it stands."""
    if reading.problems:
        return Verdict("unreadable", reading, message="; ".join(reading.problems[:3]))
    try:
        validate(reading.puzzle)
    except MalformedPuzzleError as error:
        return Verdict("unreadable", reading, message=f"what was read is no puzzle of this genre: {error}")
    outcome = solve(reading.puzzle, max(deadline - time.monotonic(), 0), effort=effort)
    return Verdict(outcome.status, reading, outcome)


def repair(first: Verdict, reread: Callable[[Picks], Reading], deadline: float, budget: Budget = FULL) -> Verdict:
    """The verdict after the alternatives to the likeliest reading have been weighed."""
    if first.status == "timeout" and time.monotonic() >= deadline:
        return first
    accepted = first if first.status == "solved" else None
    reach = -math.log(COMPARABLE if accepted else budget.least_chance)
    seen: set[Puzzle] = {first.reading.puzzle} if first.outcome else set()
    for tried, (cost, changes) in enumerate(_by_likelihood(_changes(first.reading))):
        if cost > reach or (tried >= budget.readings * (2 if accepted else 1)):
            break
        if time.monotonic() >= deadline:
            return Verdict("timeout", first.reading) if accepted else first
        try:
            reading = reread({change.choice.key: change.value for change in changes})
        except MisfitError:
            continue
        if reading.problems or reading.puzzle in seen:
            continue
        seen.add(reading.puzzle)
        trial = judge(reading, deadline, budget.effort)
        if trial.status != "solved":
            continue
        repairs = _repairs(changes, reading)
        if accepted is None:
            accepted = Verdict("solved", reading, trial.outcome, repairs)
            reach = cost - math.log(COMPARABLE)
        elif trial.claim != accepted.claim:
            return _contested(first.reading, set(repairs) ^ set(accepted.repairs))
    return accepted or first


def doubts(reading: Reading) -> list[Choice]:
    """The choices that have a supported alternative, the most doubtful first."""
    return list({id(change.choice): change.choice for change in _changes(reading)}.values())


def _changes(reading: Reading) -> list[_Change]:
    changes = [
        _Change(math.log(choice.options[0].chance / option.chance), choice, option.value)
        for choice in reading.choices
        if len(choice.options) > 1 and choice.options[1].chance >= DOUBTFUL * choice.options[0].chance
        for option in choice.options[1:]
        if option.chance > 0
    ]
    return sorted(changes, key=lambda change: change.cost)


def _by_likelihood(changes: list[_Change]) -> Iterator[tuple[float, list[_Change]]]:
    """Every set of changes to different spots, by rising cost. The changes come sorted by cost."""
    heap: list[tuple[float, tuple[int, ...]]] = [(changes[0].cost, (0,))] if changes else []
    while heap:
        cost, chosen = heapq.heappop(heap)
        keys: set[Hashable] = {changes[index].choice.key for index in chosen}
        distinct = len(keys) == len(chosen)
        if distinct:
            yield cost, [changes[index] for index in chosen]
        last = chosen[-1]
        if last + 1 < len(changes):
            step = changes[last + 1].cost
            heapq.heappush(heap, (cost - changes[last].cost + step, (*chosen[:-1], last + 1)))
            if distinct:
                heapq.heappush(heap, (cost + step, (*chosen, last + 1)))


def _repairs(changes: list[_Change], reading: Reading) -> tuple[Repair, ...]:
    # A changed border renumbers the cages, so the addresses are those of the repaired puzzle.
    # One key may stand for several spots, as shaded cells are holes all together.
    return tuple(
        Repair(at, choice.taken.value, value)
        for _, choice, value in changes
        for at in [each.at for each in reading.choices if each.key == choice.key] or [choice.at]
    )


def _contested(reading: Reading, repairs: set[Repair]) -> Verdict:
    spots = sorted(f"{describe(at)} ({before or 'empty'} or {after or 'empty'})" for at, before, after in repairs)
    message = f"two likely readings give different answers; unclear: {', '.join(spots)}. Use a sharper picture"
    return Verdict("unreadable", reading, message=message, contested=True)
