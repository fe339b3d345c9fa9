"""A symbol that is printed several times is read one way. A slight shift may have swayed the readers on one copy."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import cv2

from puzzles.grid import Cell, centre
from puzzles.marks import NOTHING, UNKNOWN, Mark, MarkKind, Place
from vision.detectors.board import pixels

if TYPE_CHECKING:
    from vision.diagram import Diagram

RIM, WINDOW = 0.1, 0.125
"""In cells: what is left out along a cell's lines, and the side of the patches in which two cells are compared."""
SAME = 0.1
"""The most that copies differ in any such patch, as a share of full ink."""
SURE = 0.8
FEWEST = 2
"""The copies that it takes to overrule a doubtful reading."""


def with_copies_agreed(diagram: Diagram, table: Mapping[Place, Mark]) -> dict[Place, Mark]:
    """A doubtful symbol, or a doubtful text on one, gives way to copies that show a sure symbol and no text."""
    agreed = dict(table)
    symbols = {cell: mark for cell in diagram.grid.cells if (mark := table.get(_symbol(cell)))}
    texts = {cell: mark for cell in symbols if (mark := table.get(_text(cell))) and mark.value != NOTHING}
    sure = [cell for cell, mark in symbols.items() if _is_sure(mark) and cell not in texts]
    for cell, mark in symbols.items():
        if cell in sure or mark.by_hand > 0.5 or (cell in texts and _is_sure(texts[cell])):
            continue
        copies = [other for other in sure if mark.chance(symbols[other].value) and _are_same(diagram, cell, other)]
        if len(copies) >= FEWEST and len({symbols[other].value for other in copies}) == 1:
            agreed[_symbol(cell)] = symbols[copies[0]]
            agreed.pop(_text(cell), None)
    return agreed


def _symbol(cell: Cell) -> Place:
    return Place(MarkKind.SYMBOL, centre(cell))


def _text(cell: Cell) -> Place:
    return Place(MarkKind.TEXT, centre(cell))


def _is_sure(mark: Mark) -> bool:
    return mark.value not in (NOTHING, UNKNOWN) and mark.guesses[0].chance >= SURE


def _are_same(diagram: Diagram, cell: Cell, other: Cell) -> bool:
    inner = slice(pixels(RIM), -pixels(RIM))
    change = cv2.absdiff(*(diagram.board.cells[each][inner, inner] for each in (cell, other)))
    return bool(cv2.blur(change, (pixels(WINDOW),) * 2).max() < SAME)
