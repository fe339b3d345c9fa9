"""Which grid a word list, fleet or shape bank belongs to."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Generic, NamedTuple, Protocol, TypeVar

from vision.detectors.outside.blobs import Pairs
from vision.page import Box, enclosing

ABOVE = 0.8
"""Cells added to the distance of what stands above a grid, as it more often belongs to the grid before."""
ASKEW = 2.0
"""Cells added to the distance of what stands wholly off a grid's corner."""
LEFT = 0.2
TWIN_SIZE = 0.12
"""The share by which the sides of an example and its solution may differ."""
CLEAR_LEAD = 0.7
"""Cells by which a group must be nearer than the next, to be sure."""
FARTHEST = 9.0
TIE = 0.1
FEW = 3.0
"""Cells added to the distance of a few stray items, beside a group of twice as many."""
OWN, SHARED, DISPUTED = range(3)
"""A group is nearest to this grid, to its twin, or narrowly to another grid."""
LIKELY = 0.9
DISPUTED_CHANCE = 0.5
UNLIKELY = 0.03
WIDER = 1.25
"""How much wider than the other gaps of a group the one between two like grids must be, to part it."""
IN_LINE = 1.5
"""Cells by which an example and its solution may be out of line."""
BROAD = 0.3
"""The share of a grid's width that each half of a shared group spans."""


class Placed(Protocol):
    @property
    def box(self) -> Box: ...


T = TypeVar("T", bound=Placed)


class Claim(NamedTuple, Generic[T]):
    items: list[T]
    chance: float


def gather(items: Sequence[T], gap_x: float, gap_y: float) -> list[list[T]]:
    """Groups whose members follow one another within some gaps."""
    pairs = Pairs.of([item.box for item in items], gap_y)
    return pairs.groups(items, pairs.gap_x <= gap_x)


class _Bid(NamedTuple, Generic[T]):
    standing: int
    """OWN, SHARED or DISPUTED."""
    distance: float
    part: list[T]
    whole: list[T]
    """The group from which the part was cut."""


def claims(
    groups: Sequence[list[T]], grid: Box, others: Sequence[Box], plausible: Callable[[list[T]], bool]
) -> list[Claim[T]]:
    """The groups that may be this grid's, likeliest first. A group that serves two grids is parted first."""
    grids = [grid, *others]
    offers = (_bid(part, group, grid, grids) for group in groups for part in _parted(group, grids) if plausible(part))
    bids = [bid for bid in offers if bid and bid.distance <= FARTHEST]
    if not bids:
        return []
    most = max((len(bid.part) for bid in bids if bid.standing == OWN), default=0)
    best, *rest = sorted(bids, key=lambda bid: (bid.standing, bid.distance + FEW * (len(bid.part) < most / 2)))
    found = [Claim(best.part, DISPUTED_CHANCE if best.standing == DISPUTED else LIKELY)]
    if len(best.whole) > len(best.part):
        found.append(Claim(best.whole, UNLIKELY))
    if more := [bid.part for bid in rest if bid.standing == OWN and bid.distance < best.distance + FEW]:
        # With too much there is no solution, which is a safer fault than a solution with too little.
        together = [item for part in (best.part, *more) for item in part]
        above = {_box(part).bottom <= grid.top for part in (best.part, *more)}
        if len(above) == 1 and all(len(part) >= max(3, len(best.part) / 3) for part in more):
            found[:1] = [Claim(together, LIKELY), Claim(best.part, UNLIKELY)]
        else:
            found.append(Claim(together, UNLIKELY))
    rivals = [bid for bid in rest[:1] if bid.distance < best.distance + CLEAR_LEAD or bid.standing == OWN]
    return found + [Claim(bid.part, UNLIKELY) for bid in rivals]


def _bid(part: list[T], whole: list[T], grid: Box, grids: Sequence[Box]) -> _Bid[T] | None:
    box = _box(part)
    owner = min(grids, key=lambda one: _distance(box, one))
    mine, nearest = _distance(box, grid), _distance(box, owner)
    if mine - nearest < TIE:
        return _Bid(OWN, mine, part, whole)
    if _are_twins(grid, owner):
        return _Bid(SHARED, nearest + TIE * mine, part, whole)
    return _Bid(DISPUTED, mine, part, whole) if mine - nearest < 2 * CLEAR_LEAD else None


def _box(items: Sequence[Placed]) -> Box:
    return enclosing(item.box for item in items)


def _distance(box: Box, grid: Box) -> float:
    across = (min(box.right, grid.right) - max(box.left, grid.left)) / min(box.width, grid.width)
    down = (min(box.bottom, grid.bottom) - max(box.top, grid.top)) / min(box.height, grid.height)
    askew = 1 - max(across, down, 0)
    return box.gap(grid) + ASKEW * askew + ABOVE * (box.bottom <= grid.top) + LEFT * (box.right <= grid.left)


def _are_twins(grid: Box, other: Box) -> bool:
    """Whether two grids may be an example and its solution: alike, and level or one above the other."""
    alike = abs(other.width / grid.width - 1) < TWIN_SIZE and abs(other.height / grid.height - 1) < TWIN_SIZE
    return alike and (
        abs(other.top - grid.top) < IN_LINE or (abs(other.left - grid.left) < IN_LINE and grid.gap(other) < 4)
    )


def _parted(group: list[T], grids: Sequence[Box]) -> list[list[T]]:
    """Cuts a group along a gutter of white, where it wraps round a grid or its two parts stand by different grids."""
    if len(group) < 2 or len(grids) < 2:
        return [group]
    wraps = _wraps(group, grids)
    for axis_gutters in sorted(
        (_gutters(group, axis) for axis in (0, 1)), key=lambda gutters: -gutters[0][0] if gutters else 0
    ):
        for width, first, second in axis_gutters:
            a, b = (min(grids, key=lambda grid: _distance(_box(part), grid)) for part in (first, second))
            if a is b or _wraps(first, grids) or _wraps(second, grids):
                continue
            widest = all(width >= WIDER * other[0] for other in axis_gutters if other[1] is not first)
            facing = _side(_box(first), a) == _side(_box(second), b)
            equal = len(first) == len(second) and _box(first).width > BROAD * a.width
            if wraps or (facing and (widest or equal) and min(len(first), len(second)) > 1):
                return _parted(first, grids) + _parted(second, grids)
    return [group]


def _side(box: Box, grid: Box) -> tuple[bool, ...]:
    return box.top >= grid.bottom, box.bottom <= grid.top, box.left >= grid.right, box.right <= grid.left


def _wraps(group: Sequence[Placed], grids: Sequence[Box]) -> bool:
    box = _box(group)
    return any(box.overlap(grid) > 0.5 for grid in grids)


def _gutters(group: list[T], axis: int) -> list[tuple[float, list[T], list[T]]]:
    """The empty gutters across one axis, widest first, each with what stands before and after it."""
    ordered = sorted(group, key=lambda item: item.box[axis])
    reached = list(accumulate((item.box[axis + 2] for item in ordered), max))
    gutters = [(ordered[i].box[axis] - reached[i - 1], ordered[:i], ordered[i:]) for i in range(1, len(ordered))]
    return sorted((gutter for gutter in gutters if gutter[0] > 0), key=lambda gutter: -gutter[0])
