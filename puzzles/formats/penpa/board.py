"""All that a link holds, with no genre in mind."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from puzzles.marks import Marks
from puzzles.puzzle import Marker


@dataclass(frozen=True)
class PenpaBoard:
    marks: Marks
    title: str = ""
    author: str = ""
    rules: str = ""
    tags: tuple[str, ...] = ()
    markers: tuple[Marker, ...] = ()
    extras: Mapping[str, Any] = field(default_factory=dict)
    """Keys of our JSON format that no drawing shows."""
    strange: tuple[str, ...] = ()
    """The kinds of drawing that were found, and that Marks have no words for."""
