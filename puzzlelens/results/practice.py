"""What `grade` and `hint` add to a result."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from puzzles.formats.json import to_json
from puzzles.grid import Cell
from puzzles.puzzle import Address, Matrix, Puzzle

GradeVerdict = Literal["correct", "mistakes", "unfinished", "unclear"]


@dataclass(frozen=True)
class Grade:
    """What `grade` says of a solver's work. It tells nothing of the solution but where that work departs from it."""

    verdict: GradeVerdict
    """`unfinished` is right so far. `unclear` has no sure mistake, and something that could not be read."""
    entries: Matrix = ()
    """What the solver wrote, with "" for a cell that is untouched or unclear, and for a printed clue."""
    mistakes: tuple[Cell, ...] = ()
    unclear: tuple[Cell, ...] = ()
    remark: str | None = None
    of_key: bool = False
    """Whether the work is an answer key, and no grid."""
    points: int | None = None
    """What a key has earned. None if that is not known."""
    worth: int | None = None
    """What the booklet gives for the puzzle."""

    def to_json(self) -> dict[str, Any]:
        if self.of_key:
            return {"verdict": self.verdict, "points": self.points, "worth": self.worth, "remark": self.remark}
        cells = {"mistakes": to_json(self.mistakes), "unclear": to_json(self.unclear)}
        return {"verdict": self.verdict, "entries": to_json(self.entries) or None, **cells, "remark": self.remark}


@dataclass(frozen=True)
class Hint:
    """A step that is forced, or a mistake in the entries."""

    kind: Literal["step", "search", "mistake"]
    """A `search` is a step for which no short argument was found."""
    cells: Mapping[Cell, str]
    """Their values in the solution, or for a line the exits that are known by now."""
    because: tuple[Address, ...]
    """The clues and entries that force it, or the entries that are wrong."""
    text: str

    def shown_on(self, puzzle: Puzzle) -> Matrix:
        """The puzzle's entries with this step made. A mistake is left as it is, which spoils nothing."""
        values = {} if self.kind == "mistake" else self.cells
        entries = puzzle.entries or (("",) * puzzle.cols,) * puzzle.rows
        return tuple(tuple(values.get((r, c), old) for c, old in enumerate(row)) for r, row in enumerate(entries))

    def to_json(self) -> dict[str, Any]:
        cells = [{"at": list(cell), "value": value} for cell, value in self.cells.items()]
        return {"kind": self.kind, "cells": cells, "because": to_json(self.because), "text": self.text}
