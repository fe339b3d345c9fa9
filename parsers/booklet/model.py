"""What a booklet's text says. All of it is small and can be pickled."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from vision.lattice import Lattice
from vision.page import Box, Text

Role = Literal["example", "solution", "puzzle"]

_DIGITS = re.compile(r"(?i)\b(?:last|final|units?|ones|right-?most|all(?: \w+)?|both|\w+-)\W{0,3}digit|\bmod|in full")


@dataclass(frozen=True)
class PageText:
    number: int
    width: int
    height: int
    lines: tuple[Text, ...]
    """The text outside the grids."""
    grids: tuple[Box, ...]
    """The box of each of the survey's lattices, in the same order."""
    recognised: bool = False
    """Whether the text was read from pixels, and so may have wrong letters."""
    whole: bool = True
    """Whether this is a whole page, and not a snapshot or screenshot of a puzzle."""


@dataclass(frozen=True, eq=False)
class Section:
    label: str | None
    """The number or range before the name: "9", "8-10", "B.2.4-B.2.6"."""
    name: str
    genre: str | None
    """A slug, or None if the name is not one of ours."""
    page: int
    headed: bool = True
    """True under a booklet's heading. False for a title or words that merely stand near a grid: a hint at most."""
    numbers: tuple[str, ...] = ()
    """The label of each of the section's puzzles: ("8", "9", "10")."""
    authors: tuple[str, ...] = ()
    points: tuple[int | None, ...] = ()
    """For each puzzle; None for "XX"."""
    rules: str = ""
    answer_text: str = ""
    example_answer: str | None = None
    given: Mapping[str, Any] = field(default_factory=dict)
    """The puzzle's keys that the text sets, as JSON."""
    unsupported: str | None = None
    """Why the section's puzzles may not be solved."""
    variants: tuple[str, ...] = ()
    """Slugs, from the heading and from the rules."""
    caveats: tuple[str, ...] = ()
    """One for each sentence that may add to the rules."""
    key_caveat: str | None = None
    """Why the key is unknown, if the "Answer" text was not understood."""
    heading: str = ""
    """As it is printed, with its number, authors and points."""
    recognised: bool = False
    """Whether its words were read from pixels."""
    unread: bool = False
    """Whether it stands for a heading that could not be read, so that the user may name the genre."""

    @property
    def identity(self) -> tuple[int, str | None, str]:
        """What the sections of all the diagrams under one heading have in common."""
        return self.page, self.label, self.name

    @property
    def says_digits(self) -> bool:
        """Whether the "Answer" text tells how a number above 9 is written."""
        return bool(_DIGITS.search(self.answer_text))

    def points_of(self, label: str | None) -> int | None:
        """The points that the heading gives one of its puzzles."""
        if len(self.points) == len(self.numbers):
            return dict(zip(self.numbers, self.points, strict=True)).get(label or "")
        return self.points[0] if len(self.points) == 1 and not self.numbers else None


class PointsEntry(NamedTuple):
    label: str
    name: str
    points: int | None
    page: int


class Site(NamedTuple):
    """What the text says of one diagram."""

    box: Box
    grid: int | None
    """An index into the page's grids, or None for a diagram that has none."""
    section: Section | None
    label: str | None
    role: Role | None
    points: int | None = None


@dataclass(frozen=True)
class Booklet:
    title: str | None
    table: tuple[PointsEntry, ...]
    total: int | None
    sections: tuple[Section, ...]
    spots: Mapping[int, tuple[Site, ...]]
    """By page, in reading order."""

    def listed_points(self, label: str | None) -> int | None:
        """The points that the table gives a puzzle."""
        return next((entry.points for entry in self.table if entry.label == label), None)


@dataclass(frozen=True, eq=False)
class PlacedGrid:
    lattice: Lattice | None
    """None for a row of terms, and for a section in which no grid was found."""
    box: Box
    section: Section | None
    label: str | None
    """The number in the diagram's caption, or else the section's label."""
    role: Role | None
    """What the caption says, if there is one. A number makes it a puzzle."""
    points: int | None = None
    """The points in the caption."""
