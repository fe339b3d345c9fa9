"""What a booklet's text says. All of it is small and can be pickled."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from vision.lattice import Lattice
from vision.page import Box, Text

Role = Literal["example", "solution", "puzzle"]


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
    firm: bool = True
    """True for a booklet's heading. False for a title that merely stands near a grid: a hint, which may be wrong."""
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
    note: str | None = None
    """A caution to pass on with the answer."""
    unread: bool = False
    """Whether it stands for a heading that could not be read, so that the user may name the genre."""


class PointsEntry(NamedTuple):
    label: str
    name: str
    points: int | None
    page: int


class Spot(NamedTuple):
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
    spots: Mapping[int, tuple[Spot, ...]]
    """By page, in reading order."""


@dataclass(frozen=True, eq=False)
class Placement:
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
