"""All that a link holds, with no genre in mind."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from puzzles.marks import Marks
from puzzles.puzzle import Solution


@dataclass(frozen=True)
class PenpaBoard:
    marks: Marks
    title: str = ""
    author: str = ""
    rules: str = ""
    tags: tuple[str, ...] = ()
    extras: Mapping[str, Any] = field(default_factory=dict)
    """Keys of our JSON format that the drawing does not give back."""
    strange: tuple[str, ...] = ()
    """The kinds of drawing that were found, and that Marks have no words for."""


@dataclass(frozen=True)
class LinkDetails:
    """What a link may say beyond its puzzle."""

    label: str | None = None
    authors: Sequence[str] = ()
    solution: Solution | None = None
    """For the answer check."""
