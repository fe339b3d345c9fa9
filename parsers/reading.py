"""A puzzle with its way back to the pixels."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from puzzles.errors import PuzzlelensError
from puzzles.puzzle import Address, Puzzle
from vision.page import Points


class MisfitError(PuzzlelensError):
    """No puzzle of the genre can be made of the diagram. The message says what was seen instead."""


class PrintedSolutionError(MisfitError):
    """The diagram shows a solution of the genre, not a puzzle."""


class Option(NamedTuple):
    value: Any
    """As a user would see it: a cell's text, an outside clue, True for a border, "12+" for a cage."""
    chance: float


@dataclass(frozen=True)
class Choice:
    """One thing that was read, with the alternatives that the pixels support within the genre's alphabet."""

    key: Hashable
    """Names the spot in the picture, and so stays the same when other choices change."""
    at: Address
    options: tuple[Option, ...]
    """Likeliest first. The chances add up to at most 1."""
    taken: Option


Picks = Mapping[Hashable, Any]
"""The value to take for some choices, by key, in place of the likeliest."""


@dataclass(frozen=True, eq=False)
class Reading:
    puzzle: Puzzle
    """As read: it may still be malformed."""
    choices: tuple[Choice, ...]
    mesh: Points | None
    """The corners of the puzzle's cells in page pixels, as in a Lattice."""
    problems: tuple[str, ...] = ()
    """Why the puzzle may not be solved as it stands, each with its cure: unexplained ink, a missing fleet."""


class Chooser:
    """Makes a parser's choices and keeps the record. Parsing again with other picks gives another reading."""

    def __init__(self, picks: Picks) -> None:
        self._picks = picks
        self.choices: list[Choice] = []
        self.problems: list[str] = []

    def choose(self, at: Address, options: list[Option], key: Hashable = None) -> Any:
        """The picked or else the likeliest of some options. The key is the address, unless one is given."""
        key = at if key is None else key
        ranked = tuple(sorted(options, key=lambda option: -option.chance) if len(options) > 1 else options)
        taken = ranked[0]
        if key in self._picks:
            taken = next((option for option in ranked if option.value == self._picks[key]), taken)
        self.choices.append(Choice(key, at, ranked, taken))
        return taken.value
