"""The signs between separate boxes, and the results at the ends of their lines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from vision.detectors.outside.blobs import Blob, box_of
from vision.detectors.outside.surroundings import Surroundings
from vision.detectors.outside.writing import GlyphRun, TextReader, is_bar
from vision.evidence import Label
from vision.ocr.reader import GlyphReader
from vision.view import View

REACH = 3.0
CELL_PIXELS = 96
OFF_LINE = 0.3
"""Cells by which a sign may stand off the middle of its line."""
OFF_COLUMN = 0.46
CLEARANCE = 0.03
"""Cells between a box and the signs beside it."""
FIRST_GAP = 0.7
RESULT_GAP = 0.55
DIGIT_GAP = 0.6
"""Within a result, in its heights."""
TALLEST_SIGN, SMALLEST_BOX = 0.9, 0.7
"""A sign is lower than this share of a box, which counts as at least so many cells."""
STACK_GAP = 0.8
"""Between the strokes of one sign, in their widths."""

Line = list[Label | None]
"""The operators of a row or column, then its relation and its result."""


class SeenEquations(NamedTuple):
    across: list[Line]
    down: list[Line]


def find_equations(view: View, reader: GlyphReader) -> SeenEquations:
    surroundings = Surroundings(view, (REACH, REACH), CELL_PIXELS, keeps_grid=True)
    grid = view.grid
    across = [_line(surroundings, 0, r, grid.cols) for r in range(grid.rows)]
    down = [_line(surroundings, 1, c, grid.rows) for c in range(grid.cols)]
    labels = iter(TextReader(surroundings, reader).read([run for line in (*across, *down) for run in line if run]))
    lines = [[next(labels) if run else None for run in line] for line in (*across, *down)]
    return SeenEquations(lines[: grid.rows], lines[grid.rows :])


def _line(surroundings: Surroundings, axis: int, line: int, boxes: int) -> list[GlyphRun | None]:
    """The axis is 0 along a row, and 1 along a column."""
    half_gap = (1 - surroundings.lattice.box_side) / 2
    small = [
        blob
        for blob in surroundings.blobs
        if blob.box.height < TALLEST_SIGN * max(surroundings.lattice.box_side, SMALLEST_BOX)
    ]
    operators = [
        [
            blob
            for blob in small
            if abs(blob.box.centre[axis] - edge) < half_gap - CLEARANCE
            and abs(blob.box.centre[1 - axis] - line - 0.5) < OFF_LINE
        ]
        for edge in range(1, boxes)
    ]
    beyond = [
        blob
        for blob in small
        if blob.box.centre[axis] > boxes - half_gap + CLEARANCE
        and abs(blob.box.centre[1 - axis] - line - 0.5) < (OFF_COLUMN if axis else OFF_LINE)
    ]
    beyond.sort(key=lambda blob: blob.box[axis])
    relation = _following(beyond, axis, boxes - half_gap, FIRST_GAP, 0.0)
    rest = beyond[len(relation) :]
    height = max((blob.box.height for blob in rest[:2]), default=0.0)
    start = box_of(relation)[axis + 2] if relation else 0.0
    result = _following(rest, axis, start, RESULT_GAP, 0.0 if axis else DIGIT_GAP * height)
    return [GlyphRun.of(blobs) if blobs else None for blobs in (*operators, relation, result)]


def _following(blobs: Sequence[Blob], axis: int, start: float, first_gap: float, gap: float) -> list[Blob]:
    """The first of some sorted blobs, if it is near enough, with those that follow it closely."""
    taken: list[Blob] = []
    reached = start
    for blob in blobs:
        # Only the bars of one sign stand one above the other.
        stacks = axis == 1 and all(map(is_bar, (blob, *taken)))
        if blob.box[axis] - reached > ((STACK_GAP * blob.box.width if stacks else gap) if taken else first_gap):
            break
        taken.append(blob)
        reached = max(reached, blob.box[axis + 2])
    return taken
