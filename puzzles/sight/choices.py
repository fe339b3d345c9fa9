"""The record of what was read, and of what else it might have been."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from puzzles.errors import PuzzlelensError
from puzzles.puzzle import Address


class MisfitError(PuzzlelensError):
    """No puzzle of the genre can be made of the marks. The message says what was seen instead."""


class PrintedSolutionError(MisfitError):
    """The marks show a solution of the genre, not a puzzle."""


class UnsupportedError(MisfitError):
    """The marks are plainly those of a variant that we lack."""


class Option(NamedTuple):
    value: Any
    """As a user would see it: a cell's text, an outside clue, True for a border, "12+" for a cage."""
    chance: float


@dataclass(frozen=True)
class Choice:
    """One thing that was read, with the alternatives that the marks support within the genre's alphabet."""

    key: Hashable
    """Names the spot in the picture, and so stays the same when other choices change."""
    at: Address
    options: tuple[Option, ...]
    """Likeliest first. The chances add up to at most 1."""
    taken: Option


Picks = Mapping[Hashable, Any]
"""The value to take for some choices, by key, in place of the likeliest."""


class Chooser:
    """Makes a parser's choices and keeps the record. Parsing again with other picks gives another reading."""

    def __init__(self, picks: Picks) -> None:
        self._picks = picks
        self.choices: list[Choice] = []
        self.problems: list[str] = []
        self.caveats: list[str] = []

    def choose(self, at: Address, options: Iterable[Option], key: Hashable = None) -> Any:
        """The picked or else the likeliest of some options. The key is the address, unless one is given."""
        key = at if key is None else key
        ranked = tuple(options)
        if len(ranked) > 1:
            ranked = tuple(sorted(ranked, key=lambda option: -option.chance))
        taken = ranked[0]
        if key in self._picks:
            taken = next((option for option in ranked if option.value == self._picks[key]), taken)
        self.choices.append(Choice(key, at, ranked, taken))
        return taken.value
