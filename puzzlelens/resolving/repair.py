"""Solving a reading, and its doubtful alternatives.

Readings are tried from the likeliest on. The first with exactly one solution is accepted, unless a comparably likely
one has exactly one other solution. A clear clue has no alternative, so a faulty puzzle stays faulty. A rival that
is not decided is not refuted: nothing is accepted beside it.
"""

from __future__ import annotations

import heapq
import math
import time
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from puzzlelens.output.wording import value_text
from puzzlelens.resolving.verdict import Verdict, judge
from puzzlelens.results import Repair
from puzzles.addresses import describe
from puzzles.puzzle import Puzzle
from puzzles.reading import Choice, MisfitError, Picks, Reading

DOUBTFUL = 0.02
"""A spot's alternatives are tried if the best of them is at least this likely, against its likeliest reading."""
COMPARABLE = 0.2
"""A reading rivals the accepted one if it is at least this likely against it."""
NAMED_DOUBTS = 3
MOST_RIVALS = 300
"""With more rivals than this, the picture is too doubtful to try them all."""


class RepairLimits(NamedTuple):
    readings: int
    """How many are tried in search of one with one solution."""
    least_chance: float
    """Of a repaired reading as a whole, against the likeliest."""
    effort: int = 20_000
    """The solver's, at first, for each reading. A published puzzle of ordinary size needs far less."""


FULL = RepairLimits(readings=250, least_chance=0.001)
NO_REPAIR = RepairLimits(readings=0, least_chance=1.0)


class _Change(NamedTuple):
    cost: float
    choice: Choice
    value: Any


def repair(first: Verdict, reread: Callable[[Picks], Reading], deadline: float, limits: RepairLimits = FULL) -> Verdict:
    """The verdict after the alternatives to the likeliest reading have been weighed."""
    if first.status == "timeout" and time.monotonic() >= deadline:
        return first
    accepted = first if first.status == "solved" else None
    undecided = [first] if first.status == "timeout" else []
    reach = -math.log(COMPARABLE if accepted else limits.least_chance)
    most = MOST_RIVALS if accepted else limits.readings
    seen: set[Puzzle] = {first.reading.puzzle} if first.outcome else set()
    for tried, (cost, changes) in enumerate(_by_likelihood(_changes(first.reading))):
        if cost > reach:
            break
        if tried >= most or time.monotonic() >= deadline:
            return _unsettled(first.reading, tried >= most) if accepted else first
        try:
            reading = reread({change.choice.key: change.value for change in changes})
        except MisfitError:
            continue
        if reading.problems or reading.puzzle in seen:
            continue
        seen.add(reading.puzzle)
        if accepted and accepted.holds_for(reading.puzzle):
            continue  # it cannot have just one other solution
        trial = replace(judge(reading, deadline, limits.effort), repairs=_repairs(changes, reading))
        if trial.status == "timeout":
            undecided.append(trial)
        elif trial.status == "solved" and accepted is None:
            accepted, reach, most = trial, cost - math.log(COMPARABLE), tried + MOST_RIVALS
        elif trial.status == "solved" and accepted and trial.claim != accepted.claim:
            return _contested(first.reading, accepted, trial)
    for rival in undecided if accepted else ():
        trial = replace(judge(rival.reading, deadline), repairs=rival.repairs)
        if trial.status == "timeout":
            return _unsettled(first.reading, too_many=False)
        if trial.status == "solved" and accepted and trial.claim != accepted.claim:
            return _contested(first.reading, accepted, trial)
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


def _unsettled(reading: Reading, too_many: bool) -> Verdict:
    spots = "; ".join(describe(choice.at, reading.puzzle) for choice in doubts(reading)[:NAMED_DOUBTS])
    if too_many:
        message = f"too much is unclear to rule out every other reading (least sure: {spots}). Use a sharper picture"
        return Verdict("unreadable", reading, message=message, contested=True)
    message = f"another likely reading was not decided in time (least sure: {spots}): raise --timeout"
    return Verdict("timeout", reading, message=message, contested=True)


def _contested(reading: Reading, one: Verdict, other: Verdict) -> Verdict:
    repairs = set(one.repairs) ^ set(other.repairs)
    spots = sorted(f"{describe(at)} ({value_text(before)} or {value_text(after)})" for at, before, after in repairs)
    message = f"two likely readings give different answers; unclear: {', '.join(spots)}. Use a sharper picture"
    return Verdict("unreadable", reading, message=message, contested=True)
