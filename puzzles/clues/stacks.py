"""Several numbers beside a line, one for each of its runs."""

from __future__ import annotations

from typing import Any

from puzzles import expect, limits
from puzzles.addresses import fault
from puzzles.clues.kind import OutsideKind
from puzzles.formats import values
from puzzles.forms import EMPTY, Form
from puzzles.puzzle import Address, OutsideClue, Puzzle


class Stacks(OutsideKind):
    """In the order of the runs. "?" is a run whose number is unknown."""

    sides = ("top", "left")
    stacked = True

    def from_json(self, value: Any, at: Address) -> OutsideClue:
        return tuple(values.count(run, at) for run in (value if isinstance(value, list | tuple) else [value]))

    def check(self, puzzle: Puzzle, at: Address, clue: Any) -> None:
        if not isinstance(clue, tuple) or not clue:
            raise fault(at, "expected a list of numbers")
        expect.at_most(clue, limits.MAX_GRID_SIDE, at, "runs")
        for run in clue:
            self.check_run(puzzle, at, run, len(clue) == 1)

    def check_run(self, puzzle: Puzzle, at: Address, run: int | str, alone: bool) -> None:
        if run != "?":
            expect.count(puzzle, run, 0 if alone or 0 in puzzle.numbers else 1, limits.MAX_CLUE, at)

    def form(self, puzzle: Puzzle) -> Form:
        return Form("Clue", (EMPTY,), "numbers with spaces between them")


class LineRuns(Stacks):
    """In any order."""

    def check_run(self, puzzle: Puzzle, at: Address, run: int | str, alone: bool) -> None:
        expect.within(run, 0 if alone else 1, limits.MAX_CLUE, at)

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {side: tuple(clue and tuple(sorted(clue)) for clue in getattr(puzzle, side)) for side in self.sides}
