"""Arrows and triangles that point at a row or column."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detectors.outside.arrows import MIN_BULK, is_arrow
from vision.detectors.outside.blobs import Blob, box_array, thickness
from vision.detectors.outside.sheet import Sheet
from vision.detectors.outside.slots import Slot, slots_of
from vision.detectors.outside.writing import Run, Scribe
from vision.evidence import Label
from vision.page import Box, Pixels

SIZE = (0.22, 2.2)
"""Of the longer side, in cells."""
LETTER_HEIGHT = 0.2
"""The least height of the letter in a marker, as a share of the marker's."""
IN_TEXT = 0.35
"""A mark with another of its height within so many heights on its line is a glyph or a bullet."""
OFF_CENTRE = 0.3
FAR_SIDE_DEPTH = 2.0
"""Cells within which a marker stands on the right or below, where few do."""
CAPTION = 1.2
"""Cells before an arrow in which its caption stands."""
SURE = 0.99
DOUBTFUL = 0.4
READ_AS_ARROW = 0.7
"""The glyph reader's chance from which a mark is an arrow, whatever its outline."""
LETTERED_SIZE = 0.55
LETTERED_SOLIDITY = 0.6
DART_FILL = 0.58
"""A dart with a letter in it is so large and so solid at least, and fills at most so much of its box."""
GLYPH_BULK = 0.4
"""No stroke of a glyph is as thick as this share of its lesser side."""
SMALLER = 0.6
"""A mark below this share of the largest marker's size is none."""
STRANGE_FILL, ALONE_GAP = 0.7, 0.4
"""A sign that fills more of its box may be a ship, unless nothing stands within so many cells of it."""
HALO = 0.13
HALO_INK = 0.12
"""The inked share of the halo, so many cells wide, that a marker may have."""
ALONE_SIZE = 0.42
ALONE_INK = 0.6
"""How large and dark a marker must be that has no fellow."""
EVEN_INK = 0.75
"""A solid marker is mostly as dark as this share of its darkest, which a stain is not."""
LIKE_SIZE = 0.25
LIKE_DEPTH = 0.3
LIKE_SHAPE = 0.7
SAME_SHAPE = 0.8
"""The overlap with a sure marker from which a mark may be one, and is one."""
COVERED = 0.8
_ARROWS = {"left": "→", "top": "↓", "right": "←", "bottom": "↑"}
_TURNS = {"left": 0, "top": 1, "right": 2, "bottom": 3}


@dataclass(frozen=True)
class Pointer:
    slot: Slot
    blob: Blob
    chance: float
    letter: str = ""

    @property
    def with_caption(self) -> Box:
        """Its box, and for a row the room for a label such as "3a" before it, unless clues may stand there."""
        box = self.blob.box
        return box._replace(left=box.left - CAPTION) if self.slot.side == "left" and self.slot.depth > 1 else box


def find_pointers(scribe: Scribe, blobs: Sequence[Blob], others: Sequence[Box]) -> list[Pointer]:
    """The marks that point at a line. One that only looks like its fellows has a lower chance."""
    sheet = scribe.sheet
    candidates = _candidates(sheet, blobs, others)
    unclear = [one for one in candidates if not _is_block_arrow(one)]
    labels = dict(zip(unclear, scribe.read([Run((one.blob,)) for one in unclear]), strict=True))
    judged = [replace(one, chance=_chance(one, labels[one]) if one in labels else SURE) for one in candidates]
    clear = [one for one in judged if one.chance and _stands_clear(one.blob, sheet)]
    believed = [one for one in clear if _is_plain(one, sheet) or any(_are_fellows(one, other) for other in clear)]
    least = SMALLER * max((_size(one) for one in believed if one.chance >= SURE), default=0.0)
    sure = [one for one in believed if one.chance >= SURE and _size(one) >= least]
    pointers = []
    for one in judged:
        likeness = max((_likeness(one, fellow) for fellow in sure), default=0.0)
        as_fellow = SURE if likeness >= SAME_SHAPE else DOUBTFUL if likeness >= LIKE_SHAPE else 0.0
        if _size(one) >= least and (chance := max(one.chance if one in believed else 0.0, as_fellow)):
            pointers.append(replace(one, chance=chance))
    if pointers:
        return pointers + _covered(sure, {one.slot[:2] for one in pointers}, sheet)
    strange = [one for one, label in labels.items() if _is_strange(one, label, sheet)]
    return [
        replace(one, chance=DOUBTFUL)
        for one in strange
        if (_is_exact(one, sheet) and _is_alone(one.blob, sheet))
        or sum(_likeness(one, other) >= SAME_SHAPE for other in strange) > 1
    ]


def _candidates(sheet: Sheet, blobs: Sequence[Blob], others: Sequence[Box]) -> list[Pointer]:
    grid = sheet.grid_box
    boxes = box_array([blob.box for blob in blobs])
    return [
        Pointer(slot, blob, 0.0)
        for blob in blobs
        if SIZE[0] <= max(blob.box.width, blob.box.height) <= SIZE[1]
        for slot in slots_of(blob.box, grid)
        if abs(slot.off) <= OFF_CENTRE
        and (slot.side in ("left", "top") or slot.depth < FAR_SIDE_DEPTH)
        and not any(slot.is_behind(other, grid) for other in others)
        and (slot.side == "left" or all(blob.box.gap(other) > blob.box.gap(grid) / 2 for other in others))
        and not sheet.is_cut(blob)
        and not _in_text(blob, slot, boxes)
    ]


def _covered(sure: Sequence[Pointer], found: Collection[tuple[str, int]], sheet: Sheet) -> list[Pointer]:
    """The other lines at which ink covers the place of a marker, as when a pen stroke runs through one."""
    covered = []
    for side, model in {one.slot.side: one for one in sure}.items():
        y, x = np.nonzero(model.blob.mask)
        y, x = y + model.blob.window[0].start, x + model.blob.window[1].start
        across, grid = side in ("left", "right"), sheet.lattice.grid
        level = sheet.strength([model.blob]) * 255 / 2
        for line in range(grid.rows if across else grid.cols):
            step = (line - model.slot.line) * sheet.cell
            ink = sheet.ink[y + step, x] if across else sheet.ink[y, x + step]
            if (side, line) not in found and (ink > level).mean() >= COVERED:
                covered.append(Pointer(model.slot._replace(line=line), model.blob, DOUBTFUL))
    return covered


def _is_strange(pointer: Pointer, label: Label, sheet: Sheet) -> bool:
    """Whether a sign stands just where a marker would, and is no glyph, empty ring or box, or one of a fleet."""
    blob = pointer.blob
    if pointer.slot.side != "left" or abs(pointer.slot.off) > OFF_CENTRE / 3 or _size(pointer) < ALONE_SIZE:
        return False
    is_glyph = sum(chance for text, chance in label.guesses if text.isalnum()) > 0.5
    if is_glyph or not (_is_bulky(blob) and _is_plain(pointer, sheet) and _stands_clear(blob, sheet)):
        return False
    return bool(blob.body.mean() < STRANGE_FILL or (_size(pointer) < 1 and _is_alone(blob, sheet)))


def _is_alone(blob: Blob, sheet: Sheet) -> bool:
    return all(other is blob or other.box.gap(blob.box) > ALONE_GAP for other in sheet.blobs)


def _stands_clear(blob: Blob, sheet: Sheet) -> bool:
    """Whether there is bare paper all round it, as there is not in a texture, a picture or a blur of text."""
    halo = blob.numbers[sheet.window(blob.box.grown(HALO))]
    rim = halo.size - blob.mask.size
    return bool(np.count_nonzero(halo) - np.count_nonzero(blob.numbers[blob.window]) <= HALO_INK * rim)


def _is_plain(pointer: Pointer, sheet: Sheet) -> bool:
    """Whether it is too well made and placed to be a chance blot, even if it is the only one."""
    blob = pointer.blob
    off, strength = abs(pointer.slot.off), sheet.strength([blob])
    if _is_bulky(blob) and np.median(sheet.ink[blob.window][blob.mask > 0]) < EVEN_INK * 255 * strength:
        return False
    large = _size(pointer) >= ALONE_SIZE and min(blob.box.width, blob.box.height) >= ALONE_SIZE * 2 / 3
    return _is_exact(pointer, sheet) or (large and off <= OFF_CENTRE / 2 and strength >= ALONE_INK)


def _is_exact(pointer: Pointer, sheet: Sheet) -> bool:
    """Whether it is in full ink, and right in the middle of its line."""
    slot = pointer.slot
    return slot.side in ("left", "top") and abs(slot.off) <= OFF_CENTRE / 5 and sheet.strength([pointer.blob]) > 0.9


def _are_fellows(one: Pointer, other: Pointer) -> bool:
    if one is other or min(one.chance, other.chance) < SURE:
        return False
    alike = abs(_size(one) / _size(other) - 1) < LIKE_SIZE and abs(one.slot.off - other.slot.off) < OFF_CENTRE
    return alike and (one.slot.side != other.slot.side or abs(one.slot.depth - other.slot.depth) < LIKE_DEPTH)


def _is_block_arrow(pointer: Pointer) -> bool:
    """Whether it is too large and solid for a glyph, so that there is no need to read it."""
    blob, side = pointer.blob, pointer.slot.side
    solid = side == "left" and blob.box.width >= LETTERED_SIZE and blob.solidity == 1 and _is_bulky(blob)
    return solid and is_arrow(_facing(pointer), side)


def _is_bulky(blob: Blob) -> bool:
    return bool(thickness(blob.mask) > GLYPH_BULK * min(blob.mask.shape))


def _size(pointer: Pointer) -> float:
    return max(pointer.blob.box.width, pointer.blob.box.height)


def _chance(pointer: Pointer, label: Label) -> float:
    """By its outline, and by what the glyph reader makes of it."""
    side, blob = pointer.slot.side, pointer.blob
    as_arrow = sum(chance for text, chance in label.guesses if text == _ARROWS[side])
    as_glyph = sum(chance for text, chance in label.guesses if text.isalnum())
    askew = sum(chance for text, chance in label.guesses if text in _ARROWS.values()) - as_arrow
    if askew < 0.5 and is_arrow(_facing(pointer), side):
        # A bold "A" or "V" has the outline of a dart, but no bulk.
        large = min(blob.box.width, blob.box.height) >= LETTERED_SIZE and side != "bottom"
        lettered_dart = large and LETTERED_SOLIDITY < blob.solidity < 1 and blob.body.mean() < DART_FILL
        return SURE if lettered_dart or as_glyph < (0.9 if _is_bulky(blob) else 0.5) else 0.0
    if max(blob.box.width, blob.box.height) < 1.5 * SIZE[0]:
        return 0.0
    return SURE if as_arrow > READ_AS_ARROW else DOUBTFUL if as_arrow > READ_AS_ARROW / 2 and side == "left" else 0.0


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
    return scribe.reader.read([np.pad(light, 2)[y : y + height + 4, x : x + width + 4]])[0][0].value


def _in_text(blob: Blob, slot: Slot, boxes: NDArray[np.float64]) -> bool:
    """Whether it is one of the letters of a word."""
    box = blob.box
    left, top, right, bottom = boxes.T
    gap = np.maximum(left - box.right, box.left - right)
    level = np.minimum(bottom, box.bottom) - np.maximum(top, box.top) > 0.5 * box.height
    like = (bottom - top < 1.5 * box.height) & (gap > -0.4 * box.width)
    twin = (np.abs(right - left - box.width) < 0.08) & (np.abs(np.abs(left - box.left) - 1) < 0.1)
    fellows = np.count_nonzero(level & like & ~twin & (gap < IN_TEXT * box.height))
    if fellows == 1 and slot.side == "left":
        return thickness(blob.body) < MIN_BULK * blob.mask.shape[0] or box.height < 2 * SIZE[0]
    return bool(fellows)


def _facing(pointer: Pointer) -> Pixels:
    """The body, turned so that the grid is on its right."""
    return np.ascontiguousarray(np.rot90(pointer.blob.body, _TURNS[pointer.slot.side]))


def _likeness(one: Pointer, fellow: Pointer) -> float:
    """The overlap of two marks that stand alike, from 0 to 1."""
    if one.slot.side != fellow.slot.side or abs(one.slot.depth - fellow.slot.depth) > LIKE_DEPTH:
        return 0.0
    mine, theirs = one.blob.mask, fellow.blob.mask
    if any(abs(a / b - 1) > LIKE_SIZE for a, b in zip(mine.shape, theirs.shape, strict=True)):
        return 0.0
    fitted = cv2.resize(mine, theirs.shape[::-1], interpolation=cv2.INTER_NEAREST)
    return float(np.count_nonzero(fitted * theirs) / np.count_nonzero(fitted + theirs))
