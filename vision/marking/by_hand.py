"""Which of a grid's symbols and lines were drawn by hand."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from puzzles.grid import is_cell
from puzzles.marks import COVERED, UNKNOWN, Mark, MarkKind, Place, mark_of

if TYPE_CHECKING:
    from vision.diagram import Diagram

FEWEST_BY_HAND = 4
UNEVEN_CROSSES = 0.035
"""The scatter of their sizes, in cells, from which crosses are drawn by hand."""
STRAY_STROKE, PRINT_IN_DOUBT = 0.1, 0.03
"""In a grid with handwriting: the least chance of it at any place, and the weight of print against it in a mark."""


def with_handwriting(diagram: Diagram, table: dict[Place, Mark]) -> dict[Place, Mark]:
    """What is written by hand is an unknown symbol, where nothing is printed.

    In a grid that someone has been solving, a mark that is not clearly print is likely theirs too.
    """
    places, grid = diagram.places, diagram.grid
    written = [(y, x) for y, x in places.where("hand", 0.5) if 0 < y < 2 * grid.rows and 0 < x < 2 * grid.cols]
    if len(written) >= FEWEST_BY_HAND:
        for place, mark in table.items():
            doubt = 1 - mark.guesses[0].chance if mark.value else 1.0
            hand = max(places.chance("hand", place.point), STRAY_STROKE)
            if place.kind is MarkKind.LINE and any(math.dist(place.point, point) <= 2 for point in written):
                doubt = max(doubt, 0.5)  # it goes on as a pen's stroke
            if mark.value != COVERED or hand > 0.5:
                table[place] = replace(mark, by_hand=hand * doubt / (hand * doubt + PRINT_IN_DOUBT * (1 - doubt)))
    crosses = {place: mark for place, mark in table.items() if mark.value == "cross" and is_cell(place.point)}
    if len(crosses) >= FEWEST_BY_HAND and np.std([mark.size or 0 for mark in crosses.values()]) > UNEVEN_CROSSES:
        table |= {place: replace(mark, by_hand=1.0) for place, mark in crosses.items()}
    for point in written:
        table.setdefault(Place(MarkKind.SYMBOL, point), mark_of({UNKNOWN: places.chance("hand", point)}, by_hand=1.0))
    return table
