"""How a variant says that a puzzle's numbers are not printed as they are."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from puzzles.puzzle import Puzzle

_SYMBOL = re.compile(r"[0-9]+|[A-Z]")


class Disguise(NamedTuple):
    truths: Callable[[str, int], Iterable[int]]
    """The numbers that a printed symbol may stand for, given the largest that a clue can have."""
    is_code: Callable[[str], bool] = lambda symbol: False
    """Whether a symbol stands for one number throughout, and for another than any other such symbol."""


def disguise_of(puzzle: Puzzle) -> Disguise | None:
    variants = puzzle.definition.variants if puzzle.variants else ()
    return next((variant.disguise for variant in variants if variant.disguise), None)


def largest_count(puzzle: Puzzle) -> int:
    return puzzle.definition.largest_count or puzzle.rows * puzzle.cols


def symbols_in(clue: Any) -> list[str]:
    """The numbers and capital letters in a clue, which is a number, a text or a tuple of those."""
    return [symbol for part in (clue if isinstance(clue, tuple) else [clue]) for symbol in _SYMBOL.findall(str(part))]


def spelled(clue: Any, numbers: Sequence[int], *, as_text: bool = False) -> Any:
    """A clue with these numbers in place of its symbols."""
    rest = iter(numbers)

    def part(printed: Any) -> int | str:
        text = _SYMBOL.sub(lambda _: str(next(rest)), str(printed))
        return int(text) if text.isdigit() and not as_text else text

    return tuple(map(part, clue)) if isinstance(clue, tuple) else part(clue)
