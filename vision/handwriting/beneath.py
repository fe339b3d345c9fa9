"""The print beneath the handwriting, as Marks."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from puzzles.grid import Cell, centre
from puzzles.marks import NOTHING, UNKNOWN, WEAK, Mark, MarkKind, Marks, Place, mark_of
from puzzles.solutions.kind import cells_at
from vision.diagram import Diagram
from vision.handwriting.classes import SIDES
from vision.handwriting.erasing import RIM, erased
from vision.handwriting.marks import texts
from vision.handwriting.network import Sight
from vision.marking import marks_of
from vision.view import view_of

SURE = 0.9
PALEST_FILL = 0.06
"""The share of the light that a printed tint stops, at least."""


@dataclass(frozen=True, eq=False)
class _Retouched(Diagram):
    sight: Sight = field(kw_only=True)

    @cached_property
    def marks(self) -> Marks:
        return _amended(marks_of(self), self.sight)


def print_of(diagram: Diagram, sight: Sight, borders: bool) -> Diagram:
    """The diagram without its handwriting. With `borders` false, whatever runs along the grid's lines is print."""
    view = view_of(erased(sight, borders), sight.view.lattice)
    return _Retouched(view, diagram.reader, diagram.others, sight=sight)


def _amended(marks: Marks, sight: Sight) -> Marks:
    """Without what the painting out has left behind, and with the glyphs that it has taken with it."""
    table = {place: mark for place, mark in marks.table.items() if not _is_residue(place, mark, sight)}
    for cell in marks.grid.cells:
        chances = texts(sight, cell, "printed", "printed tens")
        glyphs = {value: chance for value, chance in chances.items() if value not in (NOTHING, UNKNOWN)}
        place = Place(MarkKind.TEXT, centre(cell))
        seen = table.get(place)
        if _is_written(sight, cell) and sum(glyphs.values()) > 0.5:
            table = {other: mark for other, mark in table.items() if other.point != place.point}
            table[place] = mark_of(glyphs, size=seen.size if seen else None)
        elif seen and sum(glyphs.values()) > SURE:
            is_legible = seen.value not in (NOTHING, UNKNOWN) and seen.guesses[0].chance > SURE
            table[place] = replace(seen, by_hand=0.0) if is_legible else mark_of(glyphs, size=seen.size)
    return replace(marks, table=table)


def _is_residue(place: Place, mark: Mark, sight: Sight) -> bool:
    cells = [cell for cell in cells_at(place.point) if cell in sight.view.grid]
    is_touched = any(_is_written(sight, cell) or _is_crossed(sight, cell) for cell in cells)
    if place.kind is MarkKind.BORDER:
        return is_touched and (mark.value == "absent" or mark.strength < WEAK)
    if len(cells_at(place.point)) > 1:
        return place.kind is MarkKind.LINE and mark.value == "thin" and all(_is_crossed(sight, at) for at in cells)
    if not cells or place.kind is MarkKind.CAGE or sight.chances("printed", cells[0]).get(NOTHING, 0) < SURE:
        return False
    if place.kind is MarkKind.FILL:
        if mark.value == "absent":
            return is_touched
        return float(np.median(sight.printed[sight.window(cells[0], RIM)])) < PALEST_FILL
    return is_touched or mark.by_hand > 1 - SURE


def _is_written(sight: Sight, cell: Cell) -> bool:
    return sight.chances("written", cell).get(NOTHING, 0) < 0.5


def _is_crossed(sight: Sight, cell: Cell) -> bool:
    return any(sight.chances(f"line {side}", cell).get(NOTHING, 0) < 0.5 for side in SIDES)
