"""A number about a whole region. It may stand in any of its cells, which stays an ordinary cell."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from puzzles import marks, solutions
from puzzles.addresses import cell_name, fault
from puzzles.alphabets import NUMBER_PATTERN
from puzzles.clues.kind import CellKind
from puzzles.clues.numbers import counts_for
from puzzles.forms import DIGITS
from puzzles.grid import Point
from puzzles.marks import Drawn
from puzzles.puzzle import HOLE, Puzzle
from puzzles.sight.chances import number_in
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight


class RoomNumber(CellKind):
    pattern = NUMBER_PATTERN
    hint = "the number of the cell's region"
    typed = True
    buttons = DIGITS

    def validate(self, puzzle: Puzzle) -> None:
        for room in puzzle.region_cells:
            numbered = [cell for cell in room if puzzle.clues.get(cell, HOLE) != HOLE]
            if len(numbered) > 1:
                raise fault(("cells", *numbered[1]), f"its region already has a number, at {cell_name(numbered[0])}")

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        """Each number in the first cell of its region."""
        cells = [list(row) for row in puzzle.cells]
        for room in puzzle.region_cells:
            room = [cell for cell in room if puzzle.clues.get(cell) != HOLE]
            texts = sorted((cells[r][c] for r, c in room), reverse=True)
            for (r, c), text in zip(room, texts, strict=True):
                cells[r][c] = text
        return {"cells": tuple(map(tuple, cells))}

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.text(point, text, "NW")

    def from_glyphs(self, text: str, parser: Parser) -> str | None:
        return number_in(counts_for(parser))(text)

    def may_be_in(self, sight: Sight) -> bool:
        return bool(sight.texts)

    def confirms(self, puzzle: Puzzle) -> bool:
        """A grid has few loops through its rooms, so any numbers leave just one of them too often."""
        return not isinstance(puzzle.definition.solution, solutions.Lines)
