"""Which heading governs each place on a page."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from parsers.booklet.geometry import level, shared_height, shared_width
from parsers.booklet.headings import Heading, is_prose
from parsers.booklet.model import PageText
from vision.page import Box

BESIDE = 0.3
"""A diagram beside its rules may start above their heading by this share of its height."""
SAME_ROW = 2.0
"""Headings this near in height stand side by side, in units of the type's size."""
CLOSE_BENEATH = 5.0
"""The most from a diagram to a heading beneath it that is its own, in the same units."""


@dataclass(frozen=True)
class Layout:
    headings: tuple[Heading, ...]
    """In reading order."""
    gutters: tuple[float, ...]
    """The x of each gap between columns."""

    def order(self, box: Box) -> tuple[int, float]:
        return bisect(self.gutters, box.centre[0]), box.top

    def owner(self, box: Box) -> Heading | None:
        """The heading that a line or diagram comes under; None if it runs on from the page before."""
        column, y = self.order(box)[0], box.top + BESIDE * box.height
        before = [h for h in self.headings if self.order(h.line.box) <= (column, y)]
        if not before:
            return None
        last = before[-1]
        row = [h for h in before if self.order(h.line.box)[0] == column and _side_by_side(h, last)]
        return max(row or [last], key=lambda heading: _claim(heading, box))

    def area(self, heading: Heading, page: PageText) -> Box:
        """The heading's column, from beneath it down to the next."""
        column, top = self.order(heading.line.box)[0], heading.line.box.bottom
        sides = (0.0, *self.gutters, float(page.width))
        later = [h.line.box.top for h in self.headings if self.order(h.line.box)[0] == column and h.line.box.top > top]
        return Box(sides[column], top, sides[column + 1], min(later, default=page.height))

    def heading_beneath(self, grid: Box) -> Heading | None:
        close = [
            heading
            for heading in self.headings
            if 0 < heading.line.box.top - grid.bottom < CLOSE_BENEATH * heading.line.size
            and self.order(heading.line.box)[0] == self.order(grid)[0]
        ]
        return max(close, key=lambda heading: shared_width(heading.block, grid), default=None)


def lay_out(pages: Sequence[PageText], headings: Sequence[Sequence[Heading]]) -> list[Layout]:
    """A page with headings in one column only keeps the columns of other pages, if it has text in the others."""
    own = [_gutters(page, found) for page, found in zip(pages, headings, strict=True)]
    usual = next((gutters for gutters in own if gutters), ())
    layouts = []
    for page, found, gutters in zip(pages, headings, own, strict=True):
        if not gutters and not any(box.left < x < box.right for box in _solid(page, found) for x in usual):
            gutters = usual
        ordered = sorted(found, key=lambda h: Layout((), gutters).order(h.line.box))
        layouts.append(Layout(tuple(ordered), gutters))
    return layouts


def _side_by_side(one: Heading, other: Heading) -> bool:
    return abs(one.line.box.top - other.line.box.top) < SAME_ROW * other.line.size


def _claim(heading: Heading, box: Box) -> tuple[bool, bool, float]:
    shared = shared_width(heading.block, box)
    return shared > 0, shared > 0 or heading.block.left < box.left, shared


def _solid(page: PageText, headings: Sequence[Heading]) -> list[Box]:
    """What no gutter may cross: grids, headings and prose, from the first heading down."""
    top = min((heading.line.box.top for heading in headings), default=0)
    boxes = [*page.grids, *(h.line.box for h in headings), *(line.box for line in page.lines if is_prose(line))]
    return [box for box in boxes if box.bottom > top]


def _is_zigzag(page: PageText, headings: Sequence[Heading]) -> bool:
    """Whether rules and diagrams merely change sides: each heading has a diagram beside it, and no other heading."""
    blocks = [heading.block for heading in headings]
    paired = all(any(level(block, grid) for grid in page.grids) for block in blocks)
    return paired and not any(shared_height(one, other) > 0 for one, other in combinations(blocks, 2))


def _gutters(page: PageText, headings: Sequence[Heading]) -> tuple[float, ...]:
    """Clear strips down the page, each with a heading or rules on either side. Of several between two, the last."""
    boxes = sorted(_solid(page, headings))
    gaps, reach = [], boxes[0].right if boxes else 0.0
    for box in boxes[1:]:
        if box.left > reach:
            gaps.append((reach + box.left) / 2)
        reach = max(reach, box.right)
    if _is_zigzag(page, headings):
        return ()
    starts = sorted(heading.line.box.left for heading in headings)
    return tuple(between[-1] for a, b in pairwise(starts) if (between := [x for x in gaps if a < x < b]))
