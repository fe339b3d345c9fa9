"""Where a grid ends: rules, banners, fleets and other grids beside it enclose cells too."""

from __future__ import annotations

import numpy as np

from vision.detectors.grid.edges import Mask, quantile
from vision.detectors.grid.ruling import Ruling, Span, span_of

FEWEST = 3
"""The rows that are always left."""
DEEPEST = 3
"""The most rows that are judged together."""
WHOLE = 0.85
"""The share of a line or row that makes it whole."""
HEAVIER = 1.4
RULED = 0.75
"""The share of crossing lines above which a grid is fully ruled."""
UNRULED, BEYOND_FRAME = 0.35, 0.75
"""Rows with less than this share of the grid's crossing lines are no part of it: as a rule, and beyond a frame."""
NEAT = 0.7
"""The share of exact lines around the cells that stick out of an irregular outline."""
CLUES = 0.3
"""The share of the cells in a ring of boxed clues that are inked."""


def trimmed(ruling: Ruling, span: Span) -> Span:
    """The span without the outer rows and columns that are something else."""
    while True:
        part = ruling.within(span)
        if min(part.shape) < FEWEST or not part.enclosed.any():
            return span
        cuts = [_foreign_rows(side) for side in part.sides()]
        if not any(cuts):
            return span
        side = int(np.argmax(cuts))
        span = _shrunk(span, [cut * (each == side) for each, cut in enumerate(cuts)])
        left = span_of(ruling.enclosed[span.cells])
        span = Span(span.top + left.top, span.left + left.left, span.top + left.bottom, span.left + left.right)


def with_open_rows(ruling: Ruling, span: Span) -> Span:
    """The span with the outer rows that lack their outer line: their crossing lines run a whole cell, and end."""
    if min(span.bottom - span.top, span.right - span.left) < 2 or min(span.top, span.left) < 2:
        return span
    wider = ruling.within(_shrunk(span, [-2] * 4))
    if wider.shape != (span.bottom - span.top + 4, span.right - span.left + 4):
        return span
    opened = []
    for side in wider.sides():
        beyond, outer = (side.upright.shows & side.upright.is_line)[:2, 3:-3]
        is_open = outer.mean() > WHOLE and beyond.mean() < 0.3
        opened.append(-int(is_open and not _has_frame_at(side.within(Span(2, 2, side.shape[0] - 2, side.shape[1] - 2)), 0)))
    return _shrunk(span, opened)


def without_clue_boxes(ruling: Ruling, span: Span) -> Span:
    """The span without boxes that are ruled around the clues outside a grid."""
    part = ruling.within(span)
    if min(part.shape) < FEWEST + 2:
        return span
    sides = part.sides()
    strips = [int(_is_strip(side)) for side in sides]
    if sum(strips) >= 2:
        return _shrunk(span, strips)
    if all(side.enclosed[0, 1:-1].all() and not side.enclosed[0, [0, -1]].any() for side in sides):
        ring = np.mean([side.inked[0, 1:-1].mean() for side in sides])
        if ring > max(CLUES, 3 * part.inked[1:-1, 1:-1].mean()):
            return _shrunk(span, [1, 1, 1, 1])
    return span


def _shrunk(span: Span, by: list[int]) -> Span:
    return Span(span.top + by[0], span.left + by[1], span.bottom - by[2], span.right - by[3])


def _is_strip(side: Ruling) -> bool:
    """Whether the top row is ruled thinly, outside a heavy frame."""
    return _has_frame_at(side, 1) and bool(
        (side.level.exact & side.level.is_line)[:2, 1:-1].all()
        and side.level.weight[1, 1:-1].min() > HEAVIER * side.level.weight[0, 1:-1].mean()
    )


def _has_frame_at(side: Ruling, line: int) -> bool:
    """Whether a level line is heavier, nearly all along, than the usual one below it."""
    weight = side.level.weight
    return quantile(weight[line], 0.2) > HEAVIER * quantile(weight[line + 1 :], 0.4)


def _foreign_rows(side: Ruling) -> int:
    """How many rows at the top are no part of the grid."""
    rows = side.shape[0]
    if rows <= FEWEST:
        return 0
    if side.enclosed[0].mean() < WHOLE and not _sticks_out(side):
        return 1
    crossing = side.upright.exact[:, 1:-1]
    if crossing[:DEEPEST].all():
        return 0
    judged = (side.enclosed[:, :-1] | side.enclosed[:, 1:]) & (crossing | ~(side.filled[:, :-1] & side.filled[:, 1:]))
    for depth in range(1, min(DEEPEST, rows - FEWEST) + 1):
        body = side.enclosed[depth:].mean(axis=0) > 0.5
        ruled = _share(crossing[depth:], judged[depth:])
        if ruled < RULED or _share(side.level.exact[depth], body) < WHOLE:
            continue
        least = BEYOND_FRAME if _has_frame_at(side, depth) else UNRULED
        if _share(crossing[:depth], judged[:depth]) < ruled * least:
            return depth
    return 0


def _sticks_out(side: Ruling) -> bool:
    """Whether the few cells of the top row are drawn like a part of the grid's own outline."""
    cells = side.enclosed[0]
    beside = np.append(cells, False) | np.append(False, cells)
    exact = np.concatenate([side.level.exact[0, cells], side.upright.exact[0, beside] | ~_ends(cells)[beside]])
    if not exact.size or exact.mean() < NEAT:
        return False
    if cells.mean() > 0.5:
        return True
    outer, inner = (quantile(side.level.weight[line, cells], 0.5) for line in (0, 1))
    shut_off = side.level.exact[1].mean() > WHOLE and (inner > HEAVIER * outer or not side.level.is_line[0, cells].any())
    return not shut_off


def _ends(cells: Mask) -> Mask:
    return np.asarray(np.append(cells, False) != np.append(False, cells))


def _share(true: Mask, among: Mask) -> float:
    """1 if there is nothing to judge by."""
    count = np.count_nonzero(among)
    return float(np.count_nonzero(true & among) / count) if count else 1.0
