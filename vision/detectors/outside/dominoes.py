"""A grid's set of dominoes: drawn as tiles with a number in each half, or written as "0-1"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import cv2
import numpy as np

from vision.detectors.outside.blobs import Blob
from vision.detectors.outside.owners import Claim, claims, gather
from vision.detectors.outside.surroundings import FAINTEST, Surroundings
from vision.detectors.outside.writing import GlyphRun, TextReader, is_bar, runs_of
from vision.evidence import Label
from vision.page import Box, Pixels

BREADTH = (0.25, 1.3)
"""Of a tile, in cells."""
LENGTH = (1.45, 2.6)
"""In breadths."""
TILE_FILL = 0.72
"""The share of its box that a tile fills, even with round ends."""
SEAM = 0.07
"""The widest gap between the halves of a tile, in cells."""
LOPSIDED, APART = 0.015, 0.6
"""In its widths: how far a half with one round end has its weight off its middle, and stands from the other."""
RIM = 0.1
"""The share of a half's side that its outline may take."""
NUMBER_HEIGHT, NUMBER_INK = 0.3, 60
"""The least height of a number, as a share of its half, and its least contrast with it."""
WORD_GAP = 0.55
"""Within a written domino, in heights of its figures."""
GAP = (1.6, 1.2)
"""The widest gaps within a set, across and down, in cells."""
SAME_SIZE = 1.2
FEWEST = 3


@dataclass(frozen=True)
class Domino:
    first: Label
    second: Label
    box: Box


def find_dominoes(text_reader: TextReader, blobs: Sequence[Blob], others: Sequence[Box]) -> list[Claim[Domino]]:
    """The readings of this grid's set, likeliest first."""
    for find in (_tiles, _written):
        groups = [_of_one_size(group) for group in gather(find(text_reader, blobs), *GAP)]
        if found := claims(groups, text_reader.surroundings.grid_box, others, lambda part: len(part) >= FEWEST):
            return [Claim(sorted(items, key=_reading_order), chance) for items, chance in found]
    return []


def _reading_order(domino: Domino) -> tuple[str, str]:
    return domino.first.text, domino.second.text


def _of_one_size(group: list[Domino]) -> list[Domino]:
    usual = median(min(domino.box.width, domino.box.height) for domino in group)
    return [one for one in group if 1 / SAME_SIZE < min(one.box.width, one.box.height) / usual < SAME_SIZE]


def _tiles(text_reader: TextReader, blobs: Sequence[Blob]) -> list[Domino]:
    surroundings = text_reader.surroundings
    seam = np.ones((round(SEAM * surroundings.cell) + 1,) * 2, np.uint8)
    inked = cv2.morphologyEx((surroundings.ink > FAINTEST).view(np.uint8), cv2.MORPH_CLOSE, seam)
    middles = np.array([blob.box.centre for blob in blobs]).reshape(-1, 2)
    tiles: list[tuple[Box, Box]] = []
    ends: list[tuple[Box, float]] = []
    for outline in cv2.findContours(inked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = (side / surroundings.cell for side in cv2.boundingRect(outline))
        breadth, length = sorted((width, height))
        # The sign tells the outside of a figure from a hole in one.
        if (
            BREADTH[0] < breadth < BREADTH[1]
            and -cv2.contourArea(outline, True) > TILE_FILL * width * height * surroundings.cell**2
        ):
            box = Box(
                surroundings.box.left + x,
                surroundings.box.top + y,
                surroundings.box.left + x + width,
                surroundings.box.top + y + height,
            )
            if not ((middles > box[:2]) & (middles < box[2:])).all(axis=1).any():
                continue
            if LENGTH[0] < length / breadth < LENGTH[1]:
                tiles.append(_halves(box))
            elif length / breadth < SAME_SIZE:
                moments = cv2.moments(outline)
                ends.append((box, ((moments["m10"] / moments["m00"] + 0.5) / surroundings.cell - x) / width - 0.5))
    tiles += _facing(ends)
    numbered = {
        first.union(second): (_number_crop(surroundings, first), _number_crop(surroundings, second))
        for first, second in tiles
    }
    crops = {
        box: (first, second) for box, (first, second) in numbered.items() if first is not None and second is not None
    }
    guesses = iter(text_reader.reader.read([crop for pair in crops.values() for crop in pair]))
    return [Domino(Label(next(guesses), box), Label(next(guesses), box), box) for box in crops]


def _facing(ends: Sequence[tuple[Box, float]]) -> list[tuple[Box, Box]]:
    """Halves that stand apart, round at their outer ends. Each comes with how far right of its middle its weight is."""
    lefts, rights = ([box for box, weight in ends if way * weight > LOPSIDED] for way in (1, -1))
    return [
        (left, right)
        for left in lefts
        for right in rights
        if 0 < right.left - left.right < APART * left.width and abs(right.top - left.top) < RIM * left.height
    ]


def _halves(box: Box) -> tuple[Box, Box]:
    x, y = box.centre
    if box.width > box.height:
        return box._replace(right=x), box._replace(left=x)
    return box._replace(bottom=y), box._replace(top=y)


def _number_crop(surroundings: Surroundings, half: Box) -> Pixels | None:
    """The ink of the number in half a tile, whether dark or light."""
    ink = surroundings.ink[surroundings.window(half.grown(-RIM * min(half.width, half.height)))]
    marks = cv2.absdiff(ink, np.full_like(ink, np.median(ink)))
    _, numbers, stats, _ = cv2.connectedComponentsWithStats((marks > max(marks.max() // 2, NUMBER_INK)).view(np.uint8))
    left, _, width, height, _ = stats.T
    # What is left of the outline reaches a side; a number stands clear of both.
    figures = (height > NUMBER_HEIGHT * len(ink)) & (left > 0) & (left + width < ink.shape[1])
    figures[0] = False
    own = cv2.dilate(figures[numbers].view(np.uint8), np.ones((3, 3), np.uint8))
    return np.pad(np.asarray(marks * own, np.uint8), 2) if figures.any() else None


def _written(text_reader: TextReader, blobs: Sequence[Blob]) -> list[Domino]:
    words = [
        run
        for run in runs_of(blobs, WORD_GAP)
        if len(run.glyphs) == 2 and (len(run.blobs) == 2 or (len(run.blobs) == 3 and is_bar(run.blobs[1])))
    ]
    labels = iter(text_reader.read([GlyphRun((glyph,)) for run in words for glyph in run.glyphs]))
    dominoes = [Domino(next(labels), next(labels), run.box) for run in words]
    return [one for one in dominoes if _is_figure(one.first) and _is_figure(one.second)]


def _is_figure(label: Label) -> bool:
    return label.text.isdigit() or label.text in ("O", "I")
