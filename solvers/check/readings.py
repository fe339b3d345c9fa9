"""For the checker, what disguised clues may stand for, and whether some choice among that fits a solution."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import Any

from puzzles.puzzle import Address, Puzzle
from solvers.disguise import Disguise, disguise_of

Meaning = tuple[int, ...]


class Readings:
    """A violation that comes while a reading is at hand rules out that reading alone."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._disguise = puzzle, disguise_of(puzzle)
        self._symbols: dict[Address, list[str]] = {}
        self._left: dict[Address, dict[Meaning, None]] = {}
        self._at_hand: tuple[Address, Meaning] | None = None

    def __call__(self, printed: Any, *address: Any) -> Iterator[Any]:
        if not self._disguise or not (symbols := self._disguise.symbols(self._puzzle, address, printed)):
            return iter((printed,))
        return self._each(self._disguise, symbols, printed, address)

    def _each(self, disguise: Disguise, symbols: list[str], printed: Any, address: Address) -> Iterator[Any]:
        if address not in self._left:
            options = [disguise.options(self._puzzle, symbol) for symbol in symbols]
            self._symbols[address], self._left[address] = symbols, dict.fromkeys(product(*options))
        for numbers in list(self._left[address]):
            self._at_hand = address, numbers
            try:
                yield disguise.spelled(address, printed, numbers)
            finally:
                self._at_hand = None

    def rule_out(self) -> bool:
        """Drops the reading at hand, and says whether there is one."""
        if self._at_hand:
            self._left[self._at_hand[0]].pop(self._at_hand[1], None)
        return bool(self._at_hand)

    def unexplained(self) -> list[Address]:
        """The clues that have no reading left."""
        return [address for address, left in self._left.items() if not left]

    def agree(self) -> bool:
        """Whether the readings that are left allow one number for each code, and another for each other one."""
        if not (self._disguise and self._disguise.is_code):
            return True
        clues = [{tuple(zip(self._symbols[at], one, strict=True)) for one in left} for at, left in self._left.items()]
        clues.sort(key=len)
        trials: list[tuple[int, frozenset[tuple[str, int]]]] = [(0, frozenset())]
        while trials:
            done, code = trials.pop()
            if done == len(clues):
                return True
            for longer in {code.union(pairs) for pairs in clues[done]}:
                if len(longer) == len(dict(longer)) == len({number for _, number in longer}):
                    trials.append((done + 1, longer))
        return False
