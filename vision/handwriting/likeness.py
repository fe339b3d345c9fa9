"""Whether a photo shows a known puzzle, as far as the handwriting lets its print be seen."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from puzzles.grid import between, centre
from puzzles.marks import NOTHING, UNKNOWN, MarkKind, Marks, Place
from vision.handwriting.classes import GLYPHS
from vision.handwriting.marks import texts
from vision.handwriting.network import SeenSheet

SURE = 0.9
REACHES = (2, 4, 7)
"""In pixels: the half sides of the squares in which the print at an edge or a corner is measured."""


def unlikeness(sheet: SeenSheet, printed: Marks) -> float:
    """The share of the clues that differ, in the cells or on the lines, whichever is greater."""
    differences = [list(_in_cells(sheet, printed)), list(_on_lines(sheet, printed))]
    return max((sum(each) / len(each) for each in differences if each), default=0.0)


def _in_cells(sheet: SeenSheet, printed: Marks) -> Iterator[bool]:
    grid = printed.grid
    taken = {place.point for place in printed.table}
    for cell in ((r, c) for r in range(-1, grid.rows + 1) for c in range(-1, grid.cols + 1)):
        chances = texts(sheet, cell, "printed", "printed tens")
        seen = max(chances, key=chances.__getitem__)
        expected = printed.value(Place(MarkKind.TEXT, centre(cell)))
        is_sure = chances[seen] > SURE and sheet.chances("written", cell).get(NOTHING, 0) > 0.5
        if centre(cell) not in taken:
            if cell in grid and is_sure and seen not in (NOTHING, UNKNOWN):
                yield True
        elif seen.isalnum() and (expected in GLYPHS or expected.isdigit()):
            yield chances[seen] > SURE and seen != expected
        elif cell in grid and (is_sure or seen):
            yield not seen


def _on_lines(sheet: SeenSheet, printed: Marks) -> Iterator[bool]:
    """Whether each edge or corner looks more like those of the other sort, with a mark or without."""
    grid = printed.grid
    taken = {place.point for place in printed.table}
    corners = [(2 * r, 2 * c) for r in range(1, grid.rows) for c in range(1, grid.cols)]
    for points in ([between(*border) for border in grid.borders], corners):
        is_marked = np.array([point in taken for point in points])
        if is_marked.any() and not is_marked.all():
            looks = np.array([[sheet.ink_at(point, reach) for reach in REACHES] for point in points])
            marked, plain = (
                np.linalg.norm(looks - looks[sort].mean(axis=0), axis=1) for sort in (is_marked, ~is_marked)
            )
            differs = (marked < plain) != is_marked
            yield from differs[is_marked | differs].tolist()
