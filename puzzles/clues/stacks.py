"""Several numbers beside a line, one for each of its runs."""

from __future__ import annotations

from collections import Counter
from typing import Any

from puzzles import expect, limits, solutions
from puzzles.addresses import fault
from puzzles.clues.kind import OutsideKind, empty_sides, slot_name
from puzzles.clues.outside_numbers import outside_number
from puzzles.formats import values
from puzzles.forms import EMPTY, Form
from puzzles.grid import SIDES
from puzzles.marks import MarkKind
from puzzles.puzzle import Address, OutsideClue, Puzzle
from puzzles.sight.chances import as_digits, distinct, legible, strung
from puzzles.sight.choices import Option
from puzzles.sight.parser import Parser
from puzzles.sight.spot import Spot

APART = 0.1
"""The chance that "11" is two runs of 1, where the line has room for either."""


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

    def read(self, parser: Parser) -> dict[str, Any]:
        """Of two opposite sides, the one with more clues is read. What stands on the other belongs to a neighbour."""
        sides, stacks = empty_sides(parser.grid), parser.sight.stacks
        counts = Counter(side for side, _ in stacks)
        fuller = [near if 2 * counts[near] >= counts[far] else far for near, far in (SIDES[:2], SIDES[2:])]
        for (side, line), stack in stacks.items():
            for spot in stack.values():
                parser.account_for(spot, MarkKind.TEXT)
            if side in fuller:
                sides[self.kept_in(side)][line] = self._read_stack(list(stack.values()), side, line, parser)
        return {side: tuple(clues) for side, clues in sides.items()}

    def _read_stack(self, spots: list[Spot], side: str, line: int, parser: Parser) -> OutsideClue:
        """A line's numbers in reading order, with each other reading of one of them as an alternative."""
        kept, length = self.kept_in(side), len(parser.grid.line(side, line))
        parts = []
        for spot in spots:
            if not (options := legible(spot.text, lambda text: self._runs(text, length, parser))):
                if spot.says and kept not in parser.given:
                    parser.problems.append(f"{slot_name(side, line)} cannot be read: pass --set {kept}=[...]")
                break
            # Two narrow figures a space apart stand no further from each other than those of one number.
            parts.append(options + [Option((1, 1), APART * chance) for value, chance in options if value == (11,)])
        if not parts:
            return None
        rows = strung(parts[::-1] if side in self.sides else parts, ())
        best = [run for run in rows[0].value if isinstance(run, int)]
        if isinstance(parser.genre.solution, solutions.Shading) and sum(best) + len(best) > length + 1:
            rows = [Option(value, chance * (APART / 2 if 11 in value else 1)) for value, chance in rows]
        options = distinct(Option(list(value), chance) for value, chance in rows)
        return tuple(parser.choose((kept, line), options, key=(side, line)))

    def _runs(self, text: str, length: int, parser: Parser) -> tuple[int | str, ...] | None:
        """Numbers that stand close may have been read as one."""

        def run(part: str) -> int | str | None:
            return part if part == "?" else outside_number(part, 0, length, parser)

        spaced = text.replace(",", " ").split()
        for parts in (spaced, [*"".join(spaced)] if "0" not in as_digits(text) else []):
            if parts and len(runs := [each for each in map(run, parts) if each is not None]) == len(parts):
                return tuple(runs)
        return None

    def may_be(self, text: str) -> bool:
        return text == "?" or super().may_be(text)

    def is_typical(self, puzzle: Puzzle) -> bool:
        return any(isinstance(clue, tuple) and len(clue) > 1 for clue in puzzle.outside.values())


class LineRuns(Stacks):
    """In any order."""

    def check_run(self, puzzle: Puzzle, at: Address, run: int | str, alone: bool) -> None:
        expect.within(run, 0 if alone else 1, limits.MAX_CLUE, at)

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {side: tuple(clue and tuple(sorted(clue)) for clue in getattr(puzzle, side)) for side in self.sides}
