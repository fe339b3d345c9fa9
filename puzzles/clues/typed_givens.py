"""Parts of a solution that a link or a text may give. In a picture the same marks are a player's, and are no clue."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from puzzles import marks
from puzzles.clues.kind import CellKind
from puzzles.forms import as_they_are
from puzzles.grid import Point
from puzzles.marks import Drawn
from puzzles.puzzle import Puzzle


class TypedGiven(CellKind):
    def read(self, spot: object, parser: object) -> dict[str, float]:
        return {}


class TypedShaded(TypedGiven):
    pattern = "B"
    hint = "B (shaded)"
    buttons = (("B", "Shaded"),)
    signs: ClassVar = {"●": "B"}

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.fill(point, "grey")


class TypedDigit(TypedGiven):
    pattern = "[1-9]"
    hint = "a given digit"
    buttons = as_they_are(range(1, 10))
