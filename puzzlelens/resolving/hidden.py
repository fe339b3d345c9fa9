"""Whether a solution stands although some places could not be seen.

It does where clues only take solutions away, as a Sudoku's givens do: the puzzle with its hidden clues then has no
solution but this one. In a Nurikabe, one more clue makes other solutions. Which holds is found by trial: the solution
must keep to the rules, and keep its answer string, without any one of the clues that were seen.
"""

from __future__ import annotations

from dataclasses import replace

from puzzlelens.resolving.verdict import Verdict
from puzzles.edits import with_value
from puzzles.keys import answer
from puzzles.puzzle import HOLE, Address, Puzzle, Solution
from solvers.check import violations

NAMED_PLACES = 3


def despite_hidden(verdict: Verdict) -> Verdict:
    """A solved verdict with a caveat that says what was not seen, or else `unreadable`."""
    reading = verdict.reading
    if verdict.status != "solved" or not reading.unknown:
        return verdict
    puzzle, more = reading.puzzle, len(reading.unknown) - NAMED_PLACES
    where = "; ".join(each.sentence for each in reading.unknown[:NAMED_PLACES]) + f" (and {more} more)" * (more > 0)
    inside = [0 < y < 2 * puzzle.rows and 0 < x < 2 * puzzle.cols for (y, x), _ in reading.unknown]
    if (any(inside) and not _cells_only_narrow(puzzle, verdict.claim[0])) or (
        not all(inside) and not _only_narrow(puzzle, verdict.claim[0], [*puzzle.outside])
    ):
        message = (
            f"{where}, and a clue there could change the result: take the picture again, or correct the transcription"
        )
        return Verdict("unreadable", reading, message=message, contested=True)
    caveat = f"{where[0].upper()}{where[1:]}; no clue there could change the solution."
    return replace(verdict, caveats=(*verdict.caveats, caveat))


def _cells_only_narrow(puzzle: Puzzle, solution: Solution) -> bool:
    """A hole is no such clue, so one may be hidden wherever others are seen."""
    if HOLE in puzzle.clues.values() or puzzle.definition.full:
        return False
    return _only_narrow(puzzle, solution, [("cells", *cell) for cell in puzzle.clues])


def _only_narrow(puzzle: Puzzle, solution: Solution, addresses: list[Address]) -> bool:
    key = answer(puzzle, solution)
    for address in addresses:
        without = with_value(puzzle, address, "" if address[0] == "cells" else None)
        if violations(without, solution) or answer(without, solution) != key:
            return False
    return puzzle.definition.check is not None or not puzzle.definition.rules or not addresses
