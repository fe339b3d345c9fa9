"""Where a grid ends: rules, banners, fleets and other grids beside it enclose cells too."""

from __future__ import annotations

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vision.detectors.grid.edges import Mask, quantile
from vision.detectors.grid.ruling import SeenRuling, Span, span_of

FEWEST = 3
"""The rows that are always left."""
DEEPEST = 3
"""The most rows that are judged together."""
WHOLE = 0.85
"""The share of a line or row that makes it whole."""
HEAVIER = 1.4
"""How much more ink a frame has than the lines within it."""
RULED, WHOLLY_RULED = 0.75, 0.93
"""The share of its crossing lines that a grid must show before a row is judged by lacking them."""
UNRULED, BEYOND_FRAME = 0.35, 0.75
"""Rows with less than this share of the grid's crossing lines are no part of it: as a rule, and beyond a frame."""
NEAT = 0.7
"""The share of exact lines around the cells that stick out of an irregular outline."""
CLUES = 0.3
"""The share of the cells in a ring of boxed clues that are inked."""
STACKED, STRAYS = 0.5, 0.12
"""The share of the lines that have a stack; that of its numbers with a gap after them, and of inked cells within."""
USUAL_LINE, ALL_ALONG = 0.4, 0.2
"""The quantiles of weight that stand for the usual line, and for a frame nearly all along."""


def trimmed(ruling: SeenRuling, span: Span, known: Span) -> Span:
    """The span without the outer rows and columns that are something else than the part already known."""
    while True:
        part = ruling.within(span)
        if min(part.shape) < FEWEST or not part.enclosed.any():
            return span
        y, x = (known.top + known.bottom) / 2, (known.left + known.right) / 2
        room = y - span.top, x - span.left, span.bottom - y, span.right - x
        cuts = [_foreign_rows(side, int(rows)) for side, rows in zip(part.sides(), room, strict=True)]
        if not any(cuts):
            return span
        side = int(np.argmax(cuts))
        span = _shrunk(span, [cut * (each == side) for each, cut in enumerate(cuts)])
        left = span_of(ruling.enclosed[span.cells])
        span = Span(span.top + left.top, span.left + left.left, span.top + left.bottom, span.left + left.right)


def with_open_rows(ruling: SeenRuling, span: Span) -> Span:
    """The span with the outer rows that lack their outer line: their crossing lines run a whole cell, and end."""
    if min(span.bottom - span.top, span.right - span.left) < 2 or min(span.top, span.left) < 2:
        return span
    wider = ruling.within(_shrunk(span, [-2] * 4))
    if wider.shape != (span.bottom - span.top + 4, span.right - span.left + 4):
        return span
    rings = [(side.upright.shows & side.upright.is_line)[:2, 3:-3] for side in wider.sides()]
    opened = [-int(outer.mean() > NEAT and beyond.mean() < UNRULED) for beyond, outer in rings]
    return _shrunk(span, opened) if any(opened) and not is_framed(ruling.within(span)) else span


def is_framed(ruling: SeenRuling) -> bool:
    return all(has_frame_at(side, 0) for side in ruling.sides())


def without_clue_boxes(ruling: SeenRuling, span: Span) -> Span:
    """The span without boxes that are ruled around the clues outside a grid."""
    part = ruling.within(span)
    if min(part.shape) < FEWEST + 2:
        return span
    sides = part.sides()
    if stacks := _stacks(part):
        return _shrunk(span, [*stacks, 0, 0])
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


def _is_strip(side: SeenRuling) -> bool:
    """Whether the top row is ruled thinly, outside a heavy frame."""
    outer, frame = side.level.weight[:2, 1:-1]
    drawn = (side.level.exact & side.level.is_line)[:2, 1:-1].mean() > NEAT
    lighter = max(quantile(outer, 0.5), quantile(side.level.weight[2:], USUAL_LINE))
    return bool(drawn and quantile(frame, ALL_ALONG) > HEAVIER * lighter)


def _stacks(part: SeenRuling) -> tuple[int, int] | None:
    """The rows and columns of boxes that hold stacks of numbers above and to the left, around an empty corner."""
    written = part.inked & ~part.filled & part.enclosed
    height, width = part.shape
    if written[0, 0] or written[height // 2 :, width // 2 :].mean() >= STRAYS:
        return None
    found = []
    for rows, cols in product(range(1, height - FEWEST), range(1, width - FEWEST)):
        if rows + cols == 2 or written[:rows, :cols].any():
            continue
        above, beside = written[:rows, cols:], written[rows:, :cols].T
        nearest = min(above[-1].mean(), beside[-1].mean())
        if nearest < STACKED or max((band[:-1] & ~band[1:]).sum() / band.sum() for band in (above, beside)) > STRAYS:
            continue
        corner = np.concatenate([part.level.shows[1:rows, :cols].ravel(), part.upright.shows[:rows, 1:cols].ravel()])
        is_set_off = corner.mean() < UNRULED or all(map(has_frame_at, part.sides(), (rows, cols)))
        if is_set_off and written[rows:, cols:].mean() < STRAYS:
            found.append((rows, cols))
    return min(found, key=lambda bands: written[bands[0] :, bands[1] :].sum(), default=None)


def has_frame_at(side: SeenRuling, line: int) -> bool:
    """Whether a level line is heavier, nearly all along, than the usual one below it."""
    weight = side.level.weight
    return quantile(weight[line], ALL_ALONG) > HEAVIER * quantile(weight[line + 1 :], USUAL_LINE)


def _foreign_rows(side: SeenRuling, room: int) -> int:
    """How many rows at the top are no part of the grid. A gap to another grid may lie up to `room` rows down."""
    rows = side.shape[0]
    if rows <= FEWEST:
        return 0
    if side.enclosed[0].mean() < WHOLE and not _sticks_out(side):
        return 1
    crossing = side.upright.exact[:, 1:-1]
    if crossing.all():
        return 0
    judged = (side.enclosed[:, :-1] | side.enclosed[:, 1:]) & (crossing | ~(side.filled[:, :-1] & side.filled[:, 1:]))
    shown, among = (crossing & judged).sum(axis=1), judged.sum(axis=1)
    for depth in range(1, min(max(DEEPEST, room), rows - FEWEST) + 1):
        ruled = _share(shown[depth:-1], among[depth:-1])
        if ruled < RULED or _share(shown[depth - 1 : depth], among[depth - 1 : depth]) >= BEYOND_FRAME * ruled:
            continue
        if depth == 1 and not shown[0] and ruled == 1:
            return 1  # A toolbar: the line before it is often double, or crowded by its text.
        body = side.enclosed[depth:, 1:-1].mean(axis=0) > 0.5
        if _share(side.level.exact[depth, 1:-1] & body, body) < WHOLE:
            continue
        is_gap = _share(shown[depth - 1 : depth], among[depth - 1 : depth]) < UNRULED * ruled
        if _is_framed_in(side, depth):
            if is_gap and ruled > WHOLLY_RULED:
                return depth
        elif is_gap or (depth <= DEEPEST and has_frame_at(side, depth)):
            return depth
    return 0


def _is_framed_in(side: SeenRuling, depth: int) -> bool:
    """Whether the grid's own outline goes on around the top rows. Cages without inner lines may fill a row."""
    flanks = side.upright.weight[:, [0, -1]]
    whole = side.upright.exact[:depth, [0, -1]].all() and side.level.exact[0].all()
    has_frame = side.upright.is_line[depth:, [0, -1]].mean() > 0.5
    return bool(whole and (not has_frame or HEAVIER**2 * flanks[:depth].min() >= quantile(flanks[depth:], 0.5)))


def _sticks_out(side: SeenRuling) -> bool:
    """Whether the few cells of the top row are drawn like a part of the grid's own outline."""
    cells = side.enclosed[0]
    beside = np.append(cells, False) | np.append(False, cells)
    exact = np.concatenate([side.level.exact[0, cells], side.upright.exact[0, beside] | ~_ends(cells)[beside]])
    if not exact.size or exact.mean() < NEAT:
        return False
    if cells.mean() > 0.5:
        return True
    outer, inner = (quantile(side.level.weight[line, cells], 0.5) for line in (0, 1))
    shut_off = side.level.exact[1].mean() > WHOLE and (
        inner > HEAVIER * outer or not side.level.is_line[0, cells].any()
    )
    return not shut_off


def _ends(cells: Mask) -> Mask:
    return np.asarray(np.append(cells, False) != np.append(False, cells))


def _share(counts: NDArray[Any], among: NDArray[Any]) -> float:
    """1 if there is nothing to judge by."""
    total = among.sum()
    return float(counts.sum() / total) if total else 1.0
