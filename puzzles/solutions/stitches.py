"""Pairs of neighbouring cells that are joined: N, E, S or W, where the cell's stitch leads; "." for none."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from puzzles.grid import STEPS, Cell, centre
from puzzles.marks import Drawn, symbol
from puzzles.solutions.kind import UNMARKED, PenpaMode
from puzzles.solutions.lines import Lines

if TYPE_CHECKING:
    from puzzles.puzzle import Puzzle


@dataclass(frozen=True, repr=False)
class Stitches(Lines):
    made_of_lines = False

    def values(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (*STEPS, UNMARKED)

    def draw_cell(self, cell: Cell, values: Mapping[Cell, str]) -> Iterator[Drawn]:
        yield from super().draw_cell(cell, values)
        if values[cell] in STEPS:
            yield symbol(centre(cell), "dot")


STITCHES = Stitches("stitches", "contents", ("signs",), PenpaMode("combi", "linex", ("loopline",)), "stitch", (1,))
