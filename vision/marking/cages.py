"""The sides of dashed cages. The network finds most; those show where in a cell to measure for the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from puzzles.grid import centre
from puzzles.marks import Mark, MarkKind, Place, mark_of
from vision.detectors.board import Floats, chance_of

if TYPE_CHECKING:
    from vision.diagram import Diagram

DEPTHS = (0.03, 0.22)
"""How far inside its cell a side may lie."""
ALONG = (0.42, 0.8)
"""The part of a side that is measured: clear of the label in the top left corner, and of the next side."""
GAP_AND_DASH, BARE_PERCENTILE = (12, 80), 80
"""Where a gap and a dash rank in the ink along a side, and other marks in that of the sides without a cage."""
LEAST_INK = 25
MEASURE_DOUBT = 0.06
"""The share of a side's usual ink that changes its log odds by 1."""
SUREST_MEASURE, SUREST_NETWORK = 7.0, 3.0
"""In log odds."""
NEGLIGIBLE = 1e-3


def cage_marks(diagram: Diagram) -> dict[Place, Mark]:
    if not diagram.places.has_cages:
        return {}
    view, grid, table = diagram.view, diagram.grid, {}
    cells = view.ink[view.window(0, 0, grid.rows, grid.cols)].reshape(grid.rows, view.cell, grid.cols, view.cell)
    level, upright = cells.transpose(0, 2, 1, 3), cells.transpose(0, 2, 3, 1)
    depths, along = (slice(*(round(share * view.cell) for share in span)) for span in (DEPTHS, ALONG))
    for side, turned in zip("NESW", (level, upright[:, :, ::-1], level[:, :, ::-1], upright), strict=True):
        gaps, dashes = np.percentile(turned[:, :, depths, along], GAP_AND_DASH, axis=3)
        inks = (dashes - gaps).reshape(len(grid.cells), -1)
        seen = np.array([diagram.places.chance(f"cage-{side}", centre(cell)) for cell in grid.cells], np.float32)
        for cell, odds in zip(grid.cells, _log_odds(seen, inks).tolist(), strict=True):
            if chance_of(odds) > NEGLIGIBLE:
                table[Place(MarkKind.CAGE, centre(cell), side)] = mark_of({"dashed": chance_of(odds)})
    return table


def _log_odds(seen: Floats, inks: Floats) -> Floats:
    """For one side of every cell, from the network's chances and the contrast of dashes at each depth."""
    odds = np.log((seen + NEGLIGIBLE) / (1 - seen + NEGLIGIBLE))
    usual = np.average(inks, axis=0, weights=seen**4 + NEGLIGIBLE**4)
    bare = np.percentile(inks[seen <= np.median(seen)], BARE_PERCENTILE, axis=0)
    depth = int((usual - bare).argmax())
    if usual[depth] - bare[depth] > LEAST_INK:
        shares = inks[:, max(depth - 2, 0) : depth + 3].max(axis=1) / usual[depth]
        measured = ((shares - 0.5) / MEASURE_DOUBT).clip(-SUREST_MEASURE, SUREST_MEASURE)
        odds = odds.clip(-SUREST_NETWORK, SUREST_NETWORK) + measured
    return np.asarray(odds, np.float32)
