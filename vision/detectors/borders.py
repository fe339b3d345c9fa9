"""The lines between cells: heavy against light (thick against thin, solid against dashed), and those not drawn."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Border
from vision.detectors.board import PITCH, Floats, InkBoard, pixels
from vision.detectors.fills import Fills

ACROSS, ALONG = 0.35, 0.3
"""How far the patch of an edge reaches from its middle. It keeps clear of the lines that cross at its ends."""
WIDEST_LINE = 0.375
OFF_CENTRE = 0.09
"""How far a line usually strays from the lattice."""
SLANT = 0.05
"""How far the end of a line may lie above or below its middle."""
SOLID_SHARE, INKED_SHARE = 0.4, 0.5
"""A line is as solid as the palest 40% of its length, and as present as the darkest half."""
UNBROKEN = 0.62
"""The palest part of a line that is not dashed has at least this share of the ink of its darkest."""
DASHED = 0.45
"""With less than this share, it is dashed for certain."""
HIDING_DARKNESS = 0.55
"""No line can be made out beside a ground this dark."""
WEIGHT_FLOOR = 0.3
"""Added to all weights, as a share of the largest, so that the noise of faint lines is no ratio."""
SCATTER_FLOOR = 0.028
"""The least scatter of log weights that is assumed within one kind of line."""
SUREST = 12.0
"""The log odds of a line that is typical of its kind, in a flawless picture."""
TWO_KINDS = (1.17, 3.3)
PLAINLY_TWO_KINDS = (1.48, 6.0)
"""The ratio of weights (with the floor), and their distance in scatters, from which lines are of two kinds."""
MOST_HEAVY = 0.72
"""Where more of the lines than this are heavy, it may be that the others are faint or covered."""
ABSENT_SHARE, FAINTEST_LINE = 0.15, 0.012
"""A line is absent below this share of the usual line's ink; or all are, if the usual line is fainter than this."""
FAINT_PERCENTILE, FAINT_LINE = 25, 0.25
"""Lines are faint if this share of them, in percent, has less ink than this."""
BARE = 0.15
"""An edge with more ink on it than this may have its line under another mark."""


@dataclass(frozen=True)
class Borders:
    heavy: dict[Border, float]
    """For each border that can be seen, the chance that it is of the heavier kind. All 0 if there is one kind."""
    plain: bool
    """Whether the two kinds differ so much that no fault of print or camera explains it."""
    absent: frozenset[Border]
    """The edges with no line, those of the frame included."""
    weight: dict[Border, float]
    """For every edge, the width in cells of a solid line of full ink that would be as heavy."""
    usual_weight: float
    dashed: bool
    """Whether the ordinary lines are broken."""
    faint: bool
    """Whether the usual line is so pale that some may measure as absent."""


def find_borders(board: InkBoard, fills: Fills) -> Borders:
    ranked = np.sort(_levelled(board.strips(pixels(ACROSS), pixels(ALONG))), axis=2)
    length = ranked.shape[2]
    darkest = ranked[..., -round(length * INKED_SHARE) :].mean(axis=2)
    rises, _ = _above_ground(darkest)
    solid, ground = _above_ground(ranked[..., : round(length * SOLID_SHARE)].mean(axis=2))
    offsets = (np.arange(rises.shape[1], dtype=np.float64) + 0.5) / PITCH - ACROSS
    peaks = _peaks(rises + 3 * solid, offsets)
    ridges = _ridges(rises, peaks)
    weight, inked, height = _ridges(solid, peaks).sum(axis=1) / PITCH, ridges.sum(axis=1) / PITCH, ridges.max(axis=1)
    middle = np.abs(offsets) < OFF_CENTRE / 2
    ground = ground[:, middle].max(axis=1)
    seen = np.maximum(board.beside(fills.darkness), ground) < HIDING_DARKNESS
    judged = seen & board.inner
    edges = [edge for edge, keep in zip(board.edges, judged, strict=True) if keep]

    usual = float(np.median(height[judged])) if edges else 0.0
    bare = darkest[:, middle].max(axis=1) - board.beside(fills.tone) < BARE
    absent = seen & bare & (height < max(ABSENT_SHARE * usual, FAINTEST_LINE)) & _in_picture(board)
    chances, plain = _heavy_chances(weight[judged], edges)
    heavy = chances > 0.5
    # A dot on a line makes the rest of it pale by comparison, and most heavy lines may have one.
    dashed = heavy.any() and np.percentile(weight[judged][heavy] / (inked[judged][heavy] + 1e-6), 80) < UNBROKEN
    if dashed or board.view.lattice.kind in ("boxes", "letters"):
        chances, plain = np.zeros_like(chances), False
    return Borders(
        dict(zip(edges, chances.tolist(), strict=True)),
        plain,
        frozenset(board.edges[i] for i in np.flatnonzero(absent)),
        dict(zip(board.edges, weight.tolist(), strict=True)),
        float(np.median(weight[judged])) if edges else 0.0,
        bool((~heavy).any() and np.median(weight[judged][~heavy] / (inked[judged][~heavy] + 1e-6)) < DASHED),
        bool(edges) and float(np.percentile(height[judged], FAINT_PERCENTILE)) < FAINT_LINE,
    )


def _in_picture(board: InkBoard) -> NDArray[np.bool_]:
    """Which edges lie far enough inside the picture for a line on them to show."""
    height, width = board.view.page.image.shape[:2]
    middles = board.view.to_page(np.array(board.edges).mean(axis=1) + 0.5)
    room = OFF_CENTRE * board.view.lattice.pitch
    return np.asarray(((middles > room) & (middles < np.array([width, height]) - room)).all(axis=1))


def _levelled(strips: Floats) -> Floats:
    """The strips with their ends shifted up or down, so that a line that runs askew of the lattice lies level."""
    count, height, length = strips.shape
    thirds = strips.reshape(count, height, 3, length // 3)
    left, middle, right = np.moveaxis(thirds.sum(axis=3), 2, 0)
    rows = np.arange(height // 2 - pixels(1.5 * OFF_CENTRE), height // 2 + pixels(1.5 * OFF_CENTRE))
    shifts = np.array(sorted(range(-pixels(SLANT), pixels(SLANT) + 1), key=abs))
    ends = np.minimum(left[:, rows + shifts[:, None]], right[:, rows - shifts[:, None]])
    throughout = np.minimum(ends, middle[:, None, rows])
    best = shifts[((throughout**2).sum(axis=2) * 0.97 ** np.abs(shifts)).argmax(axis=1)]
    for shift in set(best.tolist()) - {0}:
        askew = best == shift
        for third, way in ((0, -shift), (2, shift)):
            thirds[askew, :, third] = np.roll(thirds[askew, :, third], way, axis=1)
    return thirds.reshape(strips.shape)


def _above_ground(profiles: Floats) -> tuple[Floats, Floats]:
    """Profiles across edges, parted into what is as narrow as a line and the ground under it."""
    kernel = np.ones((1, pixels(WIDEST_LINE) | 1), np.uint8)
    ground = np.asarray(cv2.morphologyEx(profiles, cv2.MORPH_OPEN, kernel), np.float32)
    return (profiles - ground) / np.maximum(1 - ground, 0.4), ground


def _peaks(profiles: Floats, offsets: NDArray[np.float64]) -> NDArray[np.intp]:
    """Where each line lies. The better the lattice fits, the less far off a ridge is taken for the line."""
    scores = (profiles + 1e-3) * np.exp(-0.5 * (offsets / OFF_CENTRE) ** 2)
    strays = np.sort(np.abs(offsets[scores.argmax(axis=1)]))
    reach = min(2 * strays[len(strays) * 3 // 4] + OFF_CENTRE / 2, 1.5 * OFF_CENTRE)
    return np.asarray((scores * (np.abs(offsets) < reach)).argmax(axis=1))


def _ridges(rises: Floats, peaks: NDArray[np.intp]) -> Floats:
    """Each profile as far from its peak as it keeps falling, so that a mark beside a line adds nothing to it."""
    offsets = np.arange(rises.shape[1]) - peaks[:, None]
    after = np.minimum.accumulate(np.where(offsets > 0, rises, np.inf), axis=1)
    before = np.minimum.accumulate(np.where(offsets < 0, rises, np.inf)[:, ::-1], axis=1)[:, ::-1]
    return np.minimum(rises, np.minimum(after, before))


def _heavy_chances(weights: Floats, edges: list[Border]) -> tuple[NDArray[np.float64], bool]:
    """Split the lines in two kinds, allowing for light and focus that change across the picture."""
    if len(edges) < 2 or weights.max() < FAINTEST_LINE / 4:
        return np.zeros(len(edges)), False
    logs = np.log(weights.astype(np.float64) + WEIGHT_FLOOR * weights.max())
    ends = np.array(edges, np.float64)
    places = ends.mean(axis=1)
    places = (places - places.mean(axis=0)) / max(np.ptp(places), 1)
    upright = ends[:, 1, 1] - ends[:, 0, 1] - 0.5
    trends = np.column_stack([places, upright, places * upright[:, None], places[:, 0] * places[:, 1], places**2])
    level = logs
    for _ in range(3):
        heavy = level > _best_split(level)
        if not heavy.any():
            return np.zeros(len(edges)), False
        terms = np.column_stack([heavy, ~heavy, trends])
        damping = np.diag([1e-9, 1e-9] + [0.6] * trends.shape[1])
        fit = np.linalg.solve(terms.T @ terms + damping, terms.T @ logs)
        level = logs - trends @ fit[2:]
    gap = fit[0] - fit[1]
    scatter = np.sqrt((level[heavy].var() + level[~heavy].var()) / 2 + SCATTER_FLOOR**2)
    ratio, distance = np.exp(gap), gap / scatter
    if ratio < TWO_KINDS[0] or distance < TWO_KINDS[1]:
        return np.zeros(len(edges)), False
    log_odds = (level - (fit[0] + fit[1]) / 2) / gap * min(distance**2 / 2, 2 * SUREST)
    plain = ratio >= PLAINLY_TWO_KINDS[0] and distance >= PLAINLY_TWO_KINDS[1] and heavy.mean() < MOST_HEAVY
    return 1 / (1 + np.exp(-np.clip(log_odds, -SUREST, SUREST))), bool(plain)


def _best_split(values: NDArray[np.float64]) -> float:
    """The threshold that sets two groups furthest apart for their scatter, however unequal their sizes."""
    ranked = np.sort(values)
    count = np.arange(1, len(ranked))
    sums, squares = np.cumsum(ranked), np.cumsum(ranked**2)
    low, high = sums[:-1] / count, (sums[-1] - sums[:-1]) / count[::-1]
    scatter = squares[:-1] / count - low**2 + (squares[-1] - squares[:-1]) / count[::-1] - high**2
    # A group of very few has no scatter to speak of, and is not to win by that.
    doubt = ranked.var() / 2 / np.minimum(count, count[::-1])
    best = int(np.argmax((high - low) ** 2 / (scatter + doubt + 2 * SCATTER_FLOOR**2)))
    return float(ranked[best] + ranked[best + 1]) / 2
