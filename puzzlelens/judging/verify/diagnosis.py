"""Why a puzzle does not have exactly one solution."""

from __future__ import annotations

import time
from collections.abc import Iterator
from itertools import zip_longest

from puzzlelens.judging.verify.phrases import clue_text, counted, listed
from puzzlelens.judging.verify.typos import Change, corrections, loosened
from puzzlelens.results import Finding
from puzzles.addresses import cell_name, describe
from puzzles.edits import value_at
from puzzles.grid import SIDES
from puzzles.puzzle import Address, Puzzle, Solution
from puzzles.validate import is_valid
from solvers.conflicts import conflict
from solvers.solve import Outcome, solve

MOST_NAMED = 24
MOST_TRIALS = 600
TRIAL_EFFORT = 20_000
"""The solver's effort for one changed puzzle. A published puzzle of ordinary size needs far less."""


def diagnose(puzzle: Puzzle, timeout: float = 60.0, outcome: Outcome | None = None) -> list[Finding]:
    """The finding for a valid puzzle with no solution or several. `outcome` saves solving it again."""
    deadline = time.monotonic() + timeout
    outcome = outcome or solve(puzzle, timeout)
    if outcome.status == "multiple":
        return [_ambiguity(puzzle, outcome)]
    if outcome.status == "no-solution":
        return [_contradiction(puzzle, outcome, deadline)]
    return []


def _ambiguity(puzzle: Puzzle, outcome: Outcome) -> Finding:
    message = "more than one solution" + (f" ({outcome.note})" if outcome.note else "")
    if len(outcome.solutions) < 2:
        return Finding("multiple", message)
    first, second = outcome.solutions
    cells = [(r, c) for r, c in puzzle.grid.cells if first[r][c] != second[r][c]]
    spots = listed((_both(first, second, *cell) for cell in cells), "; ", "; and ")
    message += f", so a clue may be missing. Two of them differ in {counted(len(cells), 'cell')}: {spots}"
    return Finding("multiple", message, tuple(("cells", *cell) for cell in cells))


def _both(first: Solution, second: Solution, row: int, col: int) -> str:
    return f"{cell_name((row, col))} ({first[row][col]} or {second[row][col]})"


def _contradiction(puzzle: Puzzle, outcome: Outcome, deadline: float) -> Finding:
    clues = conflict(puzzle, (deadline - time.monotonic()) / 2)
    message = "no solution" + (f" ({outcome.note})" if outcome.note else "")
    if not clues:
        cure = "" if outcome.note else ", and no set of clues was found to blame: check the size and genre"
        return Finding("no-solution", message + cure)
    names = listed((_clue_name(puzzle, at) for at in clues), "; ", "; and ", MOST_NAMED)
    message += f". These clues cannot all hold: {names}" if len(clues) > 1 else f". This clue cannot hold: {names}"
    changes, finished = _single_changes(puzzle, clues, deadline)
    if changes:
        lead = "Each of these changes makes" if len(changes) > 1 else "This change makes"
        message += f". {lead} it unique: {listed((change.text for change in changes), '; ', '; or ', MOST_NAMED)}"
    elif finished:
        message += ". No likely change to one of them makes it unique: a clue may be missing, or several may be wrong"
    if not finished:
        message += ". Not every single change was tried"
    return Finding("no-solution", message, tuple(clues))


def _clue_name(puzzle: Puzzle, at: Address) -> str:
    value = f" ({clue_text(value_at(puzzle, at))})" if at[0] in ("cells", "cages", *SIDES) else ""
    return describe(at, puzzle) + value


def _single_changes(puzzle: Puzzle, clues: list[Address], deadline: float) -> tuple[list[Change], bool]:
    """The changes to one clue that leave one solution, and whether all were tried."""

    def status(changed: Puzzle) -> str:
        return solve(changed, deadline - time.monotonic(), effort=TRIAL_EFFORT).status

    def candidates(at: Address) -> Iterator[Change]:
        # If the puzzle has no solution even without this clue, no other value of it can help.
        without = loosened(puzzle, at)
        if without is None or not is_valid(without) or status(without) != "no-solution":
            yield from (change for change in corrections(puzzle, at) if is_valid(change.puzzle))

    found: list[Change] = []
    seen, decided = {puzzle}, True
    # Each clue's likeliest changes come before any clue's less likely ones.
    for change in (change for rank in zip_longest(*map(candidates, clues)) for change in rank if change):
        if len(seen) > MOST_TRIALS or time.monotonic() >= deadline:
            return found, False
        if change.puzzle not in seen:
            seen.add(change.puzzle)
            verdict = status(change.puzzle)
            decided &= verdict != "timeout"
            if verdict == "solved":
                found.append(change)
    return found, decided
