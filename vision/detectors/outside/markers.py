"""Arrows and triangles that point at a row or column."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.detectors.outside.blobs import Blob, thickness
from vision.detectors.outside.slots import Slot, slots_of
from vision.detectors.outside.writing import Run, Scribe
from vision.page import Box, Pixels

SIZE = (0.22, 1.7)
"""Of the longer side, in cells."""
LETTER_HEIGHT = 0.2
"""The least height of the letter in a marker, as a share of the marker's."""
IN_TEXT = 0.45
"""A mark with another of its height within so many heights on its line is a glyph or a bullet."""
OFF_CENTRE = 0.3
MIN_SYMMETRY = 0.72
MIN_HEAD = 0.2
"""The share of the length that the head takes."""
HEAD_FILL = (0.36, 0.68)
"""The share of its box that a head fills: a half for a triangle, over three quarters for the round end of a ship."""
MAX_WAVER = 0.11
"""How far the head's flanks may stray from straight lines, as a share of its width."""
MIN_BULK = 0.27
"""The thickness of a head without a shaft, as a share of its width: more than any stroke of a letter."""
LIKE_SIZE = 0.25
LIKE_DEPTH = 0.3
LIKE_SHAPE = 0.7
SAME_SHAPE = 0.8
_TURNS = {"left": 0, "top": 1, "right": 2, "bottom": 3}


@dataclass(frozen=True)
class Pointer:
    slot: Slot
    blob: Blob
    chance: float
    letter: str = ""


def find_pointers(scribe: Scribe, blobs: Sequence[Blob], others: Sequence[Box]) -> list[Pointer]:
    """The marks that point at a line. One that only looks like its fellows has a lower chance."""
    grid = scribe.sheet.grid_box
    candidates = [
        Pointer(slot, blob, 0.0)
        for blob in blobs
        if SIZE[0] <= max(blob.box.width, blob.box.height) <= SIZE[1]
        for slot in slots_of(blob.box, grid)
        if abs(slot.off) <= OFF_CENTRE and not any(slot.is_behind(other, grid) for other in others)
    ]
    sure = [
        replace(one, chance=0.999)
        for one in candidates
        if _is_arrow(_facing(one), one) and not _in_text(one.blob, blobs)
    ]
    taken = {pointer.blob for pointer in sure}
    alike = []
    for one in candidates:
        likeness = max((_likeness(one, fellow) for fellow in sure), default=0.0)
        if one.blob not in taken and likeness >= LIKE_SHAPE:
            alike.append(replace(one, chance=0.99 if likeness >= SAME_SHAPE else 0.4))
    return sure + alike


def lettered(scribe: Scribe, pointers: Sequence[Pointer]) -> list[Pointer]:
    """The same pointers, with the letters or numbers that are printed in them."""
    return [replace(pointer, letter=_letter(scribe, pointer.blob)) for pointer in pointers]


def _letter(scribe: Scribe, blob: Blob) -> str:
    holes = blob.body - blob.mask
    if not holes.any():
        return ""
    if typed := scribe.printed_on(blob.box, blob.body):
        return typed
    if blob.solidity < 0.6:
        inner = [one for one in scribe.sheet.blobs if one is not blob and blob.box.union(one.box) == blob.box]
        return scribe.read([Run.of(inner)])[0].text if inner else ""
    x, y, width, height = cv2.boundingRect(holes)
    if height < LETTER_HEIGHT * holes.shape[0]:
        return ""
    light = (255 - scribe.sheet.ink[blob.window]) * cv2.dilate(holes, np.ones((3, 3), np.uint8))
    return scribe.reader.read([np.pad(light, 2)[y : y + height + 4, x : x + width + 4]])[0][0].text


def _in_text(blob: Blob, blobs: Sequence[Blob]) -> bool:
    """Whether it is one of the letters of a word, as a bold "V" or "A" may be."""
    box = blob.box
    if thickness(blob.mask) > MIN_BULK * blob.mask.shape[0] and blob.solidity == 1:
        return False
    return any(
        other is not blob
        and abs(other.box.bottom - box.bottom) < 0.15 * box.height
        and 0.6 < other.box.height / box.height < 1.15
        and other.box.gap(box) < IN_TEXT * box.height
        and abs(other.box.width / box.width - 1) > 0.05
        for other in blobs
    )


def _facing(pointer: Pointer) -> Pixels:
    """The body, turned so that the grid is on its right."""
    return np.ascontiguousarray(np.rot90(pointer.blob.body, _TURNS[pointer.slot.side]))


def _is_arrow(body: Pixels, pointer: Pointer) -> bool:
    width, length = body.shape
    if min(width, length) < 5 or not 0.4 <= length / width <= 4:
        return False
    spans = (width - body[::-1].argmax(axis=0) - body.argmax(axis=0)) / width
    base = int(np.flatnonzero(spans >= 0.9 * spans.max())[-1])
    head = spans[base:]
    if len(head) < max(MIN_HEAD * length, 3) or not HEAD_FILL[0] <= head.mean() <= HEAD_FILL[1]:
        return False
    if np.abs(head - np.linspace(head[0], head[-1], len(head))).mean() > MAX_WAVER or head[-1] > 0.4:
        return False
    grown = cv2.dilate(body, np.ones((3, 1), np.uint8))
    if np.count_nonzero(body[::-1] & grown) < (1 + MIN_SYMMETRY) / 2 * np.count_nonzero(body):
        return False
    shaft = spans[: base * 2 // 3]
    if base >= 0.25 * length and len(shaft) and np.median(shaft) <= 0.68:
        # A "+" and a diamond are as narrow behind as in front, but they widen as gently as they taper.
        return bool(
            np.ptp(shaft[len(shaft) // 4 :]) <= 0.25 and body[width // 2, 1:-1].all() and head[len(head) // 3] > 0.45
        )
    if base > 0.35 * length or thickness(body) < MIN_BULK * width:
        return False
    # Seen from below, a bold "A" has the outline of a dart.
    return (
        pointer.slot.side != "bottom"
        or bool(body[width // 2, length // 8])
        or thickness(pointer.blob.mask) > 0.4 * width
    )


def _likeness(one: Pointer, fellow: Pointer) -> float:
    """The overlap of two marks that stand alike, from 0 to 1."""
    if one.slot.side != fellow.slot.side or abs(one.slot.depth - fellow.slot.depth) > LIKE_DEPTH:
        return 0.0
    mine, theirs = one.blob.mask, fellow.blob.mask
    if any(abs(a / b - 1) > LIKE_SIZE for a, b in zip(mine.shape, theirs.shape, strict=True)):
        return 0.0
    fitted = cv2.resize(mine, theirs.shape[::-1], interpolation=cv2.INTER_NEAREST)
    return np.count_nonzero(fitted & theirs) / np.count_nonzero(fitted | theirs)
