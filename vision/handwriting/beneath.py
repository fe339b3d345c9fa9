"""The print beneath the handwriting, as Marks."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from puzzles.grid import Cell, between, cells_at, centre
from puzzles.marks import CORNERS, COVERED, NOTHING, UNKNOWN, WEAK, Mark, MarkKind, Marks, Place, mark_of
from vision.diagram import Diagram
from vision.handwriting.classes import SIDES
from vision.handwriting.erasing import FAINTEST, RIM, erased
from vision.handwriting.habits import is_drawn_on
from vision.handwriting.marks import texts
from vision.handwriting.network import SeenSheet
from vision.marking import marks_of
from vision.view import view_of

SURE = 0.9
LINE_REACH, PLAIN_PERCENTILE, HEAVIER = 5, 30, 1.3
"""A border has so many times the ink of a plain line, within so many pixels of its middle."""
OUTLINED = 0.3
"""From this chance of a line by hand along an edge, nothing can be said of the print there."""
STROKE_LIKE, STROKE_IS_PRINT = ("1", "I", "J", "L", "-"), 0.3
GROUND, CONTENTS = (MarkKind.BORDER, MarkKind.FILL), (MarkKind.TEXT, MarkKind.SYMBOL, MarkKind.LINE)
MOST_REMNANTS, FEW_REMNANTS, TOUCHED = 0.15, 6, 0.03
"""Remnants of handwriting are in no more than that share of the cells, or so few, and it takes this share of each."""
RUBBED = (0.06, 0.3)
"""The contrast within a cell that has been rubbed out."""
PALEST_FILL = 0.06
"""The share of the light that a printed tint stops, at least."""


@dataclass(frozen=True, eq=False)
class _Retouched(Diagram):
    sheet: SeenSheet = field(kw_only=True)
    ruled_as: Diagram | None = field(kw_only=True)
    """The diagram with its handwriting, if that keeps off the lines: they are seen best where nothing is painted."""
    may_have_borders: bool = field(kw_only=True)

    @cached_property
    def marks(self) -> Marks:
        marks = marks_of(self)
        if self.ruled_as:
            table = {place: mark for place, mark in marks.table.items() if place.kind not in GROUND}
            table |= {place: mark for place, mark in self.ruled_as.marks.table.items() if place.kind in GROUND}
            marks = replace(marks, table=table)
        return _amended(_without_outlined(marks, self.sheet) if self.may_have_borders else marks, self.sheet)


@dataclass(frozen=True, eq=False)
class _Cleaned(Diagram):
    left: Marks = field(kw_only=True)

    @cached_property
    def marks(self) -> Marks:
        return self.left


def print_of(diagram: Diagram, sheet: SeenSheet, borders: bool) -> Diagram:
    """The diagram without its handwriting. With `borders` false, whatever runs along the grid's lines is print."""
    view = view_of(erased(sheet, borders), sheet.view.lattice)
    ruled_as = None if borders or is_drawn_on(sheet) else diagram
    return _Retouched(view, diagram.reader, diagram.others, sheet=sheet, ruled_as=ruled_as, may_have_borders=borders)


def without_remnants(diagram: Diagram, sheet: SeenSheet, foreign: Collection[Place]) -> Diagram | None:
    """Without some marks that no clue explains, if they are few and all stand where there was handwriting."""
    if not 0 < len(foreign) <= max(MOST_REMNANTS * len(diagram.grid.cells), FEW_REMNANTS):
        return None
    if not all(any(_is_touched(sheet, cell) for cell in cells_at(place.point)) for place in foreign):
        return None
    table = {place: mark for place, mark in diagram.marks.table.items() if place not in foreign}
    return _Cleaned(diagram.view, diagram.reader, diagram.others, left=replace(diagram.marks, table=table))


def _is_touched(sheet: SeenSheet, cell: Cell) -> bool:
    """Whether it has handwriting, or only such pale ink as an eraser leaves."""
    by_hand, inner = sheet.by_hand[sheet.window(cell)], sheet.darkness[sheet.window(cell, RIM)]
    is_rubbed = cell in sheet.view.grid and RUBBED[0] < np.ptp(inner.mean(axis=2)) < RUBBED[1]
    return bool(is_rubbed or (by_hand.size and np.mean(by_hand > FAINTEST) > TOUCHED))


def _without_outlined(marks: Marks, sheet: SeenSheet) -> Marks:
    hidden = {Place(MarkKind.BORDER, between(*each)) for each in marks.grid.borders if sheet.outlined(each) > OUTLINED}
    return replace(marks, table={place: mark for place, mark in marks.table.items() if place not in hidden})


def _amended(marks: Marks, sheet: SeenSheet) -> Marks:
    """Without what the painting out has left behind, and with the glyphs that it has taken with it."""
    lines = [sheet.ink_at(between(*border), LINE_REACH) for border in marks.grid.borders]
    plain = float(np.percentile(lines or [0], PLAIN_PERCENTILE))
    table = {place: mark for place, mark in marks.table.items() if not _is_residue(place, mark, sheet, plain)}
    for cell in marks.grid.cells:
        chances = texts(sheet, cell, "printed", "printed tens")
        glyphs = {value: chance for value, chance in chances.items() if value not in (NOTHING, UNKNOWN)}
        place = Place(MarkKind.TEXT, centre(cell))
        seen = table.get(place)
        own = [other for other in table if other.point == place.point and other.kind in CONTENTS]
        if sum(glyphs.values()) > 0.5 and (_is_written(sheet, cell) or not any(_is_legible(table[at]) for at in own)):
            table = {other: mark for other, mark in table.items() if other not in own}
            table[place] = mark_of(glyphs, size=seen.size if seen else None)
        elif seen and sum(glyphs.values()) > 0.5:
            table[place] = replace(seen, by_hand=0.0, strength=1.0)
            if glyphs.get(seen.value, 0) > SURE:  # what two readers agree on is not covered
                table = {other: mark for other, mark in table.items() if other not in own or mark.value != COVERED}
        elif _is_crossed(sheet, cell):
            _allow_for_stroke(table, cell)
    return replace(marks, table=table)


def _allow_for_stroke(table: dict[Place, Mark], cell: Cell) -> None:
    """What is left of a line within a white circle looks like a glyph in it, or makes it grey."""
    symbol = Place(MarkKind.SYMBOL, centre(cell))
    for text in (Place(MarkKind.TEXT, centre(cell), part) for part in ("", *CORNERS) if symbol in table):
        if text in table and (table[text].value in STROKE_LIKE or table[text].guesses[0].chance < SURE):
            chances = {value: chance * STROKE_IS_PRINT for value, chance in table[text].guesses}
            table[text] = mark_of(chances, size=table[text].size)
    if symbol in table and table[symbol].value == "circle-grey":
        grey = table[symbol].guesses[0].chance * STROKE_IS_PRINT
        table[symbol] = mark_of({"circle-white": 1 - grey, "circle-grey": grey}, size=table[symbol].size)


def _is_residue(place: Place, mark: Mark, sheet: SeenSheet, plain_line: float) -> bool:
    cells = [cell for cell in cells_at(place.point) if cell in sheet.view.grid]
    is_touched = any(_is_written(sheet, cell) or _is_crossed(sheet, cell) for cell in cells)
    if place.kind is MarkKind.BORDER:
        is_slight = mark.strength < WEAK and sheet.ink_at(place.point, LINE_REACH) < HEAVIER * plain_line
        return is_touched and (mark.value == "absent" or is_slight)
    if len(cells_at(place.point)) > 1:
        # Where a stroke crossed the grid, a stub is left that looks like a sign.
        is_tube = mark.value in ("thick", "tube") and mark.guesses[0].chance > SURE
        is_stub = not (is_tube or mark.value.startswith(("circle", "dot")))
        return is_stub and sum(_is_crossed(sheet, cell) for cell in cells) > len(cells) / 2
    if not cells or place.kind is MarkKind.CAGE:
        return False
    if sheet.chances("printed", cells[0]).get(NOTHING, 0) < (0.5 if _is_written(sheet, cells[0]) else SURE):
        return False
    if place.kind is MarkKind.FILL:
        if mark.value == "absent":
            return is_touched
        return float(np.median(sheet.printed[sheet.window(cells[0], RIM)])) < PALEST_FILL
    return is_touched or mark.by_hand > 1 - SURE


def _is_legible(mark: Mark) -> bool:
    return mark.value not in (NOTHING, UNKNOWN) and mark.guesses[0].chance > SURE


def _is_written(sheet: SeenSheet, cell: Cell) -> bool:
    return sheet.chances("written", cell).get(NOTHING, 0) < 0.5


def _is_crossed(sheet: SeenSheet, cell: Cell) -> bool:
    return any(sheet.chances(f"line {side}", cell).get(NOTHING, 0) < 0.5 for side in SIDES)
