"""Why a puzzle does not have exactly one solution."""

from __future__ import annotations

import time
from collections.abc import Iterator
from itertools import zip_longest

from puzzlelens.judging.phrases import clue_text, counted, listed
from puzzlelens.judging.verify.typos import Change, corrections, loosened
from puzzlelens.results import Finding
from puzzles.addresses import cell_name, describe
from puzzles.edits import value_at
from puzzles.grid import SIDES
from puzzles.puzzle import HOLE, Address, Puzzle, Solution
from puzzles.validate import is_valid
from solvers.conflicts import conflict, fewest_at_fault
from solvers.solve import Outcome, solve

MOST_NAMED = 24
MOST_TRIALS = 600
MOST_SLIPS = 4
HALF_SOLVED = 0.45
FEW_GIVENS = 12
"""A grid is taken for half solved when this share of its cells is filled, and at least so many."""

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
    return _wrong_entries(puzzle, outcome.solutions[0]) if outcome.status == "solved" and puzzle.entries else []


def _wrong_entries(puzzle: Puzzle, solution: Solution) -> list[Finding]:
    cells = puzzle.definition.solution.wrong(puzzle, puzzle.entries, solution)
    where = listed(map(cell_name, cells), "; ", "; and ", MOST_NAMED)
    message = f"the clues are sound, but the entries are wrong in {counted(len(cells), 'cell')}: {where}"
    return [Finding("entry-mismatch", message, tuple(("entries", *cell) for cell in cells))] if cells else []


def _ambiguity(puzzle: Puzzle, outcome: Outcome) -> Finding:
    message = "more than one solution" + (f" ({outcome.note})" if outcome.note else "")
    if len(outcome.solutions) < 2:
        return Finding("multiple", message)
    first, second = outcome.solutions
    cells = [(r, c) for r, c in puzzle.grid.cells if first[r][c] != second[r][c]]
    spots = listed((_both(puzzle, first, second, *cell) for cell in cells), "; ", "; and ")
    message += f", so a clue may be missing. Two of them differ in {counted(len(cells), 'cell')}: {spots}"
    return Finding("multiple", message, tuple(("cells", *cell) for cell in cells))


def _both(puzzle: Puzzle, first: Solution, second: Solution, row: int, col: int) -> str:
    one, other = (puzzle.definition.solution.words(each[row][col]) for each in (first, second))
    if one.startswith("is ") and other.startswith("is "):
        one, other = one.removeprefix("is "), other.removeprefix("is ")
    return f"{cell_name((row, col))} ({one} or {other})"


def _contradiction(puzzle: Puzzle, outcome: Outcome, deadline: float) -> Finding:
    clues = conflict(puzzle, (deadline - time.monotonic()) / 2)
    message = "no solution" + (f" ({outcome.note})" if outcome.note else "")
    if not clues:
        cure = "" if outcome.note else ", and no set of clues was found to blame: check the size and genre"
        return Finding("no-solution", message + cure)
    names = listed((_clue_name(puzzle, at) for at in clues), "; ", "; and ", MOST_NAMED)
    message += f". These clues cannot all hold: {names}" if len(clues) > 1 else f". This clue cannot hold: {names}"
    changes, finished = single_changes(puzzle, clues, deadline)
    if written := _half_solved(puzzle):
        message += _slips(puzzle, written, changes, deadline)
    elif changes:
        lead = "Each of these changes makes" if len(changes) > 1 else "This change makes"
        message += f". {lead} it unique: {listed((change.text for change in changes), '; ', '; or ', MOST_NAMED)}"
    elif finished:
        message += ". No likely change to one of them makes it unique: a clue may be missing, or several may be wrong"
    if not finished:
        message += ". Not every single change was tried"
    return Finding("no-solution", message, tuple(clues))


def _half_solved(puzzle: Puzzle) -> list[Address]:
    """The cells that show a value of the solution, if they are so many that someone has probably added their own."""
    kind = puzzle.definition.solution
    cells = [cell for cell, text in puzzle.clues.items() if text != HOLE and kind.is_given(puzzle, cell, text)]
    crowded = len(cells) >= max(HALF_SOLVED * len(puzzle.grid.cells), FEW_GIVENS) and not puzzle.definition.full
    return [("cells", *cell) for cell in cells] if crowded and not puzzle.entries else []


def _slips(puzzle: Puzzle, written: list[Address], changes: list[Change], deadline: float) -> str:
    """Nothing tells a printed given from an entry here, so none is said to be in the wrong place."""
    message = ". So many cells are filled that some may be your own entries, and the fault may lie in those"
    if in_place := [change.text for change in changes if not change.is_move]:
        message += f". It is unique if you {listed(in_place, '; ', '; or ', MOST_NAMED)}"
    elif faulty := fewest_at_fault(puzzle, written, MOST_SLIPS, deadline - time.monotonic()):
        message += f". It has a solution without {listed((_clue_name(puzzle, at) for at in faulty), '; ', '; and ')}"
    return f"{message}. To be sure, type only the print under `grid:` and your own work under `entries:`"


def _clue_name(puzzle: Puzzle, at: Address) -> str:
    value = f" ({clue_text(value_at(puzzle, at))})" if at[0] in ("cells", "cages", *SIDES) else ""
    return describe(at, puzzle) + value


def single_changes(puzzle: Puzzle, clues: list[Address], deadline: float) -> tuple[list[Change], bool]:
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
