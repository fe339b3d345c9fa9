"""A grid's fleet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.detectors.outside.blobs import Blob
from vision.detectors.outside.counts import counts_beside
from vision.detectors.outside.owners import claims, gather
from vision.detectors.outside.ships import MAX_LENGTH, SEAM, SeenShip, find_ships, lengths_of, of_one_fleet, tick_boxes
from vision.detectors.outside.writing import TextReader
from vision.page import Box, enclosing

GAP = (2.2, 1.4)
"""The widest gaps within a fleet, across and down, in cells."""
OFF_LENGTH = 0.3
"""Segments by which a ship's drawing may be off its length before the next length is an alternative."""
STRAY = 0.6
"""The size, in beams, from which a mark among the ships may be a segment that was not made out."""
COUNT_REACH = 5
"""How far from its ship a count may stand, in beams."""
BENT_BREADTH = 1.7
"""The least breadth of a bent ship, in beams."""
LIKE_THICKNESS = (0.8, 1.45)
"""How thick a bent ship may be, in beams. It is thickest at a bend."""
LONG_SHIP, NO_SINGLE = 2.5, 1.5
"""In beams: a ship of three segments or more, and one of two or more."""
SOLID, SEGMENT_FILL = 0.9, 0.6
"""The shares of its body and of its box that a segment inks."""


@dataclass(frozen=True)
class SeenFleet:
    lengths: tuple[int, ...]
    chance: float
    box: Box
    whole: bool
    """Whether every mark among the ships was made out."""
    bent: bool = False
    """Whether one of them turns a corner or branches."""


def find_fleets(text_reader: TextReader, blobs: Sequence[Blob], others: Sequence[Box]) -> list[SeenFleet]:
    """The readings of this grid's fleet, likeliest first."""
    figures = find_ships(blobs)
    if not any(ship.solid and (ship.span > LONG_SHIP or len(ship.segments) > 1) for ship in figures):
        figures = find_ships(blobs, of_discs=True)
    groups: list[list[SeenShip]] = []
    for rounded, solid in ((True, True), (True, False), (False, True)):
        alike = [ship for ship in figures if (ship.rounded, ship.solid) == (rounded, solid)]
        if rounded or not groups:
            groups += filter(None, map(of_one_fleet, gather(alike, *GAP)))
    fleets = []
    for ships, chance in claims(
        groups, text_reader.surroundings.grid_box, others, lambda part: _is_fleet(text_reader, part)
    ):
        box = enclosing(ship.box for ship in ships)
        used = {blob for ship in ships for blob in ship.segments}
        rest = [blob for blob in blobs if blob not in used and blob.box.gap(box) < 3]
        measured = lengths_of(ships)
        counts = [1] * len(ships)
        if len({length for length, _ in measured}) == len(ships):
            counts = _counts(text_reader, ships, figures, rest)
        whole = not any(_is_lost_segment(blob, ships, box) for blob in rest)
        lengths = [length for (length, _), count in zip(measured, counts, strict=True) for _ in range(count)]
        fleets.append(
            SeenFleet(tuple(sorted(lengths, reverse=True)), chance, box, whole, _has_bent_ship(ships, figures, rest))
        )
        for length, off in measured:
            if abs(off) > OFF_LENGTH:
                other = [*lengths, length + (1 if off > 0 else -1)]
                other.remove(length)
                fleets.append(SeenFleet(tuple(sorted(other, reverse=True)), chance * abs(off) / 5, box, whole))
    return fleets


def _is_fleet(text_reader: TextReader, ships: list[SeenShip]) -> bool:
    return (
        len(ships) > 1
        and any(ship.span > NO_SINGLE for ship in ships)
        and not all(text_reader.typed(ship.box) and not ship.solid for ship in ships)
    )


def _has_bent_ship(ships: Sequence[SeenShip], figures: Sequence[SeenShip], rest: Sequence[Blob]) -> bool:
    """In one piece, it is a broad blob as thick as a ship. In segments, a ship with a flat end meets another's side."""
    beam, near = ships[0].beam, enclosing(ship.box for ship in ships).grown(GAP[1])

    def is_broad(box: Box) -> bool:
        return min(box.width, box.height) >= BENT_BREADTH * beam and near.overlap(box) > 0

    for blob in rest:
        if is_broad(blob.box) and blob.solidity > SOLID and max(blob.box.width, blob.box.height) < MAX_LENGTH * beam:
            depth = cv2.distanceTransform(np.pad(blob.mask, 1), cv2.DIST_L2, 3).max()
            if LIKE_THICKNESS[0] < 2 * depth * blob.box.width / blob.mask.shape[1] / beam < LIKE_THICKNESS[1]:
                return True
    alike = [each for each in figures if each.solid and LIKE_THICKNESS[0] < each.beam / beam < LIKE_THICKNESS[1]]
    flat_ended = [each for each in alike if not each.rounded] if ships[0].rounded else []
    return any(
        one is not other and one.box.gap(other.box) <= SEAM * beam and is_broad(one.box.union(other.box))
        for one in flat_ended
        for other in alike
    )


def _is_lost_segment(blob: Blob, ships: Sequence[SeenShip], box: Box) -> bool:
    """Whether a solid blob lies among the ships, and is as large as a segment, but is on none of them."""
    beam = ships[0].beam
    short, long = sorted((blob.box.width / beam, blob.box.height / beam))
    if short <= STRAY or long > MAX_LENGTH or not box.grown(0.5 * beam).overlap(blob.box):
        return False
    solid = blob.solidity > SOLID and blob.mask.mean() > SEGMENT_FILL
    return bool(solid) and not any(ship.box.holds(*blob.box.centre) for ship in ships)


def _counts(
    text_reader: TextReader, ships: Sequence[SeenShip], figures: Sequence[SeenShip], rest: Sequence[Blob]
) -> list[int]:
    """How many there are of each ship, where one of each length is drawn with tick boxes or a number."""
    ticks = [tick_boxes(ship, figures) for ship in ships]
    return (
        ticks
        if all(ticks)
        else counts_beside(text_reader, [ship.box for ship in ships], rest, COUNT_REACH * ships[0].beam)
    )
