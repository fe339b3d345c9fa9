"""How a variant says that a puzzle's numbers are not printed as they are."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from puzzles.clues.kind import CellKind
from puzzles.puzzle import Address, Puzzle


class Disguise(NamedTuple):
    pattern: str
    """Of the symbols in a clue that stand for a number."""
    truths: Callable[[str, int], Iterable[int]]
    """The numbers that a symbol may stand for, given the largest that a clue can have."""
    is_code: bool = False
    """Whether equal symbols stand for equal numbers, and different ones for different numbers."""
    cells: CellKind | None = None
    """The only kind of clue in cells that it affects, if not all."""

    def symbols(self, puzzle: Puzzle, address: Address, clue: Any) -> list[str]:
        """Those in a clue, which is a number, a text or a tuple of such."""
        if address[0] == "cells" and self.cells and puzzle.definition.kind_of(clue) is not self.cells:
            return []
        parts = clue if isinstance(clue, tuple) else [clue]
        return [symbol for part in parts for symbol in re.findall(self.pattern, str(part))]

    def options(self, puzzle: Puzzle, symbol: str) -> Iterable[int]:
        return self.truths(symbol, puzzle.definition.largest_count or puzzle.rows * puzzle.cols)

    def spelled(self, address: Address, clue: Any, numbers: Sequence[int]) -> Any:
        """A clue with these numbers in place of its symbols."""
        rest = iter(numbers)

        def part(printed: Any) -> int | str:
            text = re.sub(self.pattern, lambda _: str(next(rest)), str(printed))
            return int(text) if text.isdigit() and address[0] != "cells" else text

        return tuple(map(part, clue)) if isinstance(clue, tuple) else part(clue)


def disguise_of(puzzle: Puzzle) -> Disguise | None:
    variants = puzzle.definition.variants if puzzle.variants else ()
    return next((variant.disguise for variant in variants if variant.disguise), None)
