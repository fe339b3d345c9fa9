"""Finds the puzzle's own cells, where a drawing has more, fewer or others."""

from __future__ import annotations

from puzzles.genre import Board, Genre
from puzzles.grid import Grid
from puzzles.marks import NOTHING
from puzzles.sight.frame import Frame
from puzzles.sight.sight import Sight, noted
from puzzles.sight.spot import CIRCLES
from puzzles.solutions import ARROWS

RING_SHARE = 0.3
"""The least share of the ruled cells around the puzzle that hold a clue."""
INNER_SHARE = 0.35
"""The puzzle's own cells hold at most this share as many clues, cell for cell."""
HOLDER_SHARE = 0.7
LEAST_SIDE = 3

_RING = ((1, 1, 1, 1),)
_TWO_SIDES = ((1, 0, 1, 0), (0, 1, 0, 1), (1, 0, 0, 1), (0, 1, 1, 0))
"""How many of the top, bottom, left and right lines are cells for clues."""


def framed(sight: Sight, genre: Genre) -> tuple[Sight, Frame | None]:
    frame = sight.recall((genre.slug, *(variant.slug for variant in genre.variants)), lambda: _frame(sight, genre))
    return (_within(sight, frame) if frame else sight), frame


@noted
def _within(sight: Sight, frame: Frame) -> Sight:
    return Sight(frame.applied_to(sight.marks))


def _frame(sight: Sight, genre: Genre) -> Frame | None:
    rows, cols = sight.grid.rows, sight.grid.cols
    if genre.board in (Board.POINTS, Board.NONE) and _stands_on_points(sight):
        return Frame(-1, -1, Grid(rows + 1, cols + 1))
    if genre.solution is ARROWS and any(spot.says for (r, c), spot in sight.cells.items() if not r * c):
        return Frame(-2, -2, Grid(rows + 2, cols + 2))  # the ring of empty boxes is not among the cells
    if genre.outside and not any(spot.says.isalnum() for stack in sight.stacks.values() for spot in stack.values()):
        return _without_clue_cells(sight, genre)
    return next(filter(None, (layer.frame(sight) for layer in genre.layers)), None)


def _stands_on_points(sight: Sight) -> bool:
    circles = [point for point, spot in sight.spots.items() if spot.figure in CIRCLES]
    return 2 * sum(y % 2 == x % 2 == 0 for y, x in circles) > len(circles)


def _without_clue_cells(sight: Sight, genre: Genre) -> Frame | None:
    """Where outside clues stand in ruled cells. Where they are numbers, crosses that read as letters are none."""
    assert genre.outside
    grid, outside = sight.grid, genre.outside
    texts = {
        cell: spot.says or ("O" if spot.figure == "circle-white" else NOTHING) for cell, spot in sight.cells.items()
    }
    labelled = [cell for cell, text in texts.items() if outside.may_be(text)]
    bands = _TWO_SIDES if len(outside.sides) == 2 else _RING
    if outside.stacked or outside.banded:
        lefts = ((top, 1 + max((c for r, c in labelled if r >= top), default=-1)) for top in range(1, grid.rows))
        bands = (*((top, 0, left, 0) for top, left in lefts if left), *bands)  # type: ignore[assignment]
    for top, bottom, left, right in bands:
        rows, cols = range(top, grid.rows - bottom), range(left, grid.cols - right)
        if min(len(rows), len(cols)) < LEAST_SIDE:
            continue
        places = [(r in rows) + (c in cols) for r, c in labelled]
        around = places.count(1) / (len(cols) * (top + bottom) + len(rows) * (left + right))
        if labelled and _are_holders(sight, rows, cols):
            return Frame(2 * top, 2 * left, Grid(len(rows), len(cols)))
        if 0 not in places and around >= RING_SHARE and places.count(2) <= INNER_SHARE * around * len(rows) * len(cols):
            return Frame(2 * top, 2 * left, Grid(len(rows), len(cols)))
    return None


def _are_holders(sight: Sight, rows: range, cols: range) -> bool:
    """Whether the cells beside some rows and columns are set off for clues by a tint or a shape, and no others are."""
    places = [(r in rows) + (c in cols) for (r, c), spot in sight.cells.items() if spot.shade != "white" or spot.figure]
    beside = sum((r in rows) != (c in cols) for r, c in sight.cells)
    return set(places) == {1} and len(places) >= HOLDER_SHARE * beside
