"""The drawn ships of a fleet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import cv2
import numpy as np

from vision.detectors.outside.blobs import Blob, Pairs, box_of
from vision.detectors.outside.writing import clear_of_letters
from vision.page import Box

BEAM = (0.2, 1.15)
"""The thickness of a ship, in cells of the grid."""
MAX_LENGTH = 9
HULL_FILL = 0.66
"""The least share of its box that a segment fills."""
CONVEX, DISCS_CONVEX = 0.9, 0.8
"""The least share of its convex hull that a segment fills, and a chain of touching discs."""
SOLID = 0.8
SEAM, DISC_SEAM = 0.36, 0.25
"""The widest gap between the segments of a ship, and between its discs, in beams."""
LIKE_BEAM = 1.25
CORNER = 0.16
"""The share of the beam in which a round end shows empty corners."""
STEPS = np.arange(0.8, 1.4, 0.01)
"""What the distance from one segment to the next may be, in beams."""
USUAL_STEP = 1.08
OVERLAP, NO_SINGLE, TICK_GAP, TICK_SIZE = 0.1, 1.5, 1.2, 0.55
"""In beams: the overlap of segments, a ship of two or more, the gap between tick boxes, and their size."""
SHRUNK, STRETCHED = 0.8, 1.2
"""The factors by which blur and seams take a figure beyond the sizes of ships."""
ROUND_CORNER, ROUND_END = 0.6, 0.85
"""How full each corner of a round end may be, and both together."""


@dataclass(frozen=True, eq=False)
class SeenShip:
    segments: tuple[Blob, ...]
    box: Box
    rounded: bool
    """At both ends."""
    solid: bool

    @property
    def beam(self) -> float:
        return min(self.box.width, self.box.height)

    @property
    def span(self) -> float:
        """Its length in beams."""
        return max(self.box.width, self.box.height) / self.beam


def find_ships(blobs: Sequence[Blob], of_discs: bool = False) -> list[SeenShip]:
    """Discs, boxes, and chains of segments that lie across or down. With `of_discs`, solid discs are segments too."""
    hulls = clear_of_letters([blob for blob in blobs if _is_hull(blob, of_discs)], blobs)
    if not hulls:
        return []
    ends = np.array([_round_ends(blob) for blob in hulls])
    boxes = np.array([blob.box for blob in hulls])
    solid = np.array([blob.solidity >= SOLID for blob in hulls])
    pairs = Pairs.of([blob.box for blob in hulls], reach_y=SEAM * BEAM[1])
    a, b = pairs.first, pairs.second
    linked = np.zeros(len(a), bool)
    for axis, gap, overlap in ((0, pairs.gap_x, -pairs.gap_y), (1, pairs.gap_y, -pairs.gap_x)):
        beams = boxes[:, 3 - axis] - boxes[:, 1 - axis]
        beam = np.maximum(beams[a], beams[b])
        before, after = np.where(boxes[a, axis] < boxes[b, axis], (a, b), (b, a))
        flat = ~ends[before, axis + 2] & ~ends[after, axis]
        if of_discs:
            flat |= solid[a] & ends[a].all(axis=1) & ends[b].all(axis=1) & (gap <= DISC_SEAM * beam)
        # A ship that lies across has flat sides, which face those of the ship below it.
        pointing = (ends[:, 1 - axis] | ends[:, 3 - axis]) & ~(ends[:, axis] | ends[:, axis + 2])
        joined = (overlap * LIKE_BEAM >= beam) & (gap > -OVERLAP * beam) & (gap <= SEAM * beam) & flat
        joined &= ~pointing[a] & ~pointing[b] & (solid[a] == solid[b])
        if axis:
            lying = np.zeros(len(hulls), bool)
            lying[a[linked]] = lying[b[linked]] = True
            joined &= ~lying[a] & ~lying[b]
        linked |= joined
    ships = []
    for group in pairs.groups(range(len(hulls)), linked):
        box = box_of(hulls[index] for index in group)
        axis = int(box.height > box.width)
        group.sort(key=lambda index: boxes[index, axis])
        rounded = bool(ends[group[0], axis] and ends[group[-1], axis + 2])
        ships.append(SeenShip(tuple(hulls[index] for index in group), box, rounded, bool(solid[group[0]])))
    return ships


def of_one_fleet(ships: Sequence[SeenShip]) -> list[SeenShip]:
    """Those that are drawn like the long ships among them."""
    long = [ship for ship in ships if ship.span > NO_SINGLE]
    if not long:
        return []
    beam = median(ship.beam for ship in long)
    solid = sum(ship.solid for ship in long) * 2 >= len(long)
    return [ship for ship in ships if ship.solid == solid and 1 / LIKE_BEAM <= ship.beam / beam <= LIKE_BEAM]


def lengths_of(fleet: Sequence[SeenShip]) -> list[tuple[int, float]]:
    """The length of each ship, and by how many segments its drawing is off that."""
    extra = np.array([ship.span - 1 for ship in fleet])
    counted = [(ship.span - 1) / (len(ship.segments) - 1) for ship in fleet if len(ship.segments) > 1]
    counted = [step for step in counted if STEPS[0] <= step <= STEPS[-1]]
    steps = extra[:, None] / STEPS
    usual = median(counted) if counted else USUAL_STEP
    misfit = ((steps - np.rint(steps)) ** 2).sum(axis=0) + (STEPS - usual) ** 2 * (3 if counted else 0.5)
    best = steps[:, misfit.argmin()]
    return [(round(step) + 1, step - round(step)) for step in best.tolist()]


def tick_boxes(ship: SeenShip, figures: Sequence[SeenShip]) -> int:
    """How many empty boxes follow a ship on its line."""
    count, reached = 0, ship.box.right
    for figure in sorted(figures, key=lambda figure: figure.box.left):
        if figure.box.left < reached or not ship.box.top < figure.box.centre[1] < ship.box.bottom:
            continue
        if (
            figure.solid
            or figure.rounded
            or figure.box.left - reached > (TICK_GAP if count else MAX_LENGTH) * ship.beam
        ):
            break
        if figure.beam >= TICK_SIZE * ship.beam:
            count, reached = count + len(figure.segments), figure.box.right
    return count


def _is_hull(blob: Blob, of_discs: bool) -> bool:
    short, long = sorted((blob.box.width, blob.box.height))
    if not BEAM[0] * SHRUNK <= short <= BEAM[1] or long > MAX_LENGTH * STRETCHED * short or min(blob.mask.shape) < 6:
        return False
    if (area := cv2.countNonZero(blob.body)) < HULL_FILL * blob.body.size:
        return False
    corners = np.vstack(cv2.findContours(blob.body, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])
    outline = cv2.fillConvexPoly(blob.body.copy(), cv2.convexHull(corners), (1,))
    return area >= (DISCS_CONVEX if of_discs and blob.solidity == 1 else CONVEX) * cv2.countNonZero(outline)


def _round_ends(blob: Blob) -> tuple[bool, bool, bool, bool]:
    """Left, top, right and bottom."""
    body = blob.body
    side = max(round(CORNER * min(body.shape)), 2)
    (nw, ne), (sw, se) = (
        [body[rows, cols].mean() for cols in (slice(side), slice(-side, None))]
        for rows in (slice(side), slice(-side, None))
    )
    return tuple(
        bool(max(a, b) < ROUND_CORNER and a + b < ROUND_END) for a, b in ((nw, sw), (nw, ne), (ne, se), (sw, se))
    )  # type: ignore[return-value]
