"""What `verify` and `check` find."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from puzzles.formats.json import to_json
from puzzles.puzzle import Address

Check = Literal["passed", "failed", "unchecked", "absent"]


@dataclass(frozen=True)
class Finding:
    """A fault that `verify` or `check` found."""

    kind: str
    message: str
    at: tuple[Address, ...] = ()
    page: int | None = None
    label: str | None = None

    def to_json(self) -> dict[str, Any]:
        where = {"page": self.page, "label": self.label, "at": to_json(self.at)}
        return {"kind": self.kind, **where, "message": self.message}


@dataclass(frozen=True)
class Checks:
    """A puzzle's line in the ledger of `check`. `absent` means that the booklet prints nothing to check."""

    unique: Check = "unchecked"
    solution: Check = "absent"
    answer: Check = "absent"
    points: Check = "absent"
    reasons: tuple[str, ...] = ()
    """What was not checked, and why. They are in the Run's notes too."""

    def to_json(self) -> dict[str, Check]:
        return {"unique": self.unique, "solution": self.solution, "answer": self.answer, "points": self.points}


class PointsRow(NamedTuple):
    label: str
    name: str
    listed: int | None
    stated: int | None
    """The points in the puzzle's caption or heading."""
    misnumbered: str | None
    """The number that the puzzle is printed with, if that is at fault."""
    missing: bool


class PointsTable(NamedTuple):
    """A booklet's table of points, beside what `check` found at the puzzles."""

    file: str
    page: int
    rows: tuple[PointsRow, ...]
    total: int | None
