"""The sides of dashed cages. The network finds most; those show where in a cell to measure for the rest."""

from __future__ import annotations

import numpy as np

from puzzles.grid import centre, is_cell
from puzzles.marks import Mark, MarkKind, Place, mark_of
from vision.detectors.board import Floats, chance_of
from vision.detectors.places import Places
from vision.view import View

FEWEST_SIDES, SURE = 4, 0.97
"""A grid has cages if the network sees so many sides, and is this sure of them or their dashes can be measured."""
DEPTHS = (0.03, 0.22)
"""How far inside its cell a side may lie."""
ALONG = (0.42, 0.8)
"""The part of a side that is measured: clear of the label in the top left corner, and of the next side."""
GAP_AND_DASH, BARE_PERCENTILE = (12, 80), 80
"""Where a gap and a dash rank in the ink along a side, and other marks in that of the sides without a cage."""
LEAST_INK = 25
STRAY = 2
"""The pixels by which a side may lie deeper or shallower than the others."""
MEASURE_DOUBT = 0.06
"""The share of a side's usual ink that changes its log odds by 1."""
SUREST_MEASURE, SUREST_NETWORK = 7.0, 3.0
"""In log odds."""
NEGLIGIBLE = 1e-3


def find_cage_sides(view: View, places: Places) -> dict[Place, Mark]:
    likely, sure = (
        sum(is_cell(point) for side in "NESW" for point in places.where(f"cage-{side}", least)) for least in (0.5, SURE)
    )
    if likely < FEWEST_SIDES:
        return {}
    grid, table, measured_ways = view.grid, {}, 0
    cells = view.ink[view.window(0, 0, grid.rows, grid.cols)].reshape(grid.rows, view.cell, grid.cols, view.cell)
    level, upright = cells.transpose(0, 2, 1, 3), cells.transpose(0, 2, 3, 1)
    depths, along = (slice(*(round(share * view.cell) for share in span)) for span in (DEPTHS, ALONG))
    for side, turned in zip("NESW", (level, upright[:, :, ::-1], level[:, :, ::-1], upright), strict=True):
        gaps, dashes = np.percentile(turned[:, :, depths, along], GAP_AND_DASH, axis=3)
        inks = (dashes - gaps).reshape(len(grid.cells), -1)
        seen = np.array([places.chance(f"cage-{side}", centre(cell)) for cell in grid.cells], np.float32)
        odds, measured = np.log((seen + NEGLIGIBLE) / (1 - seen + NEGLIGIBLE)), _measured(seen, inks)
        if measured is not None:
            odds, measured_ways = odds.clip(-SUREST_NETWORK, SUREST_NETWORK) + measured, measured_ways + 1
        for cell, chance in zip(grid.cells, map(chance_of, odds.tolist()), strict=True):
            if chance > NEGLIGIBLE:
                table[Place(MarkKind.CAGE, centre(cell), side)] = mark_of({"dashed": chance})
    return table if measured_ways > 1 or sure >= FEWEST_SIDES else {}


def _measured(seen: Floats, inks: Floats) -> Floats | None:
    """The log odds of one side of every cell, from the contrast of dashes at the depth where those `seen` have it."""
    usual = np.average(inks, axis=0, weights=seen**4 + NEGLIGIBLE**4)
    bare = np.percentile(inks[seen <= np.median(seen)], BARE_PERCENTILE, axis=0)
    depth = int((usual - bare).argmax())
    if usual[depth] - bare[depth] < LEAST_INK:
        return None
    shares = inks[:, max(depth - STRAY, 0) : depth + STRAY + 1].max(axis=1) / usual[depth]
    return np.asarray(((shares - 0.5) / MEASURE_DOUBT).clip(-SUREST_MEASURE, SUREST_MEASURE), np.float32)
