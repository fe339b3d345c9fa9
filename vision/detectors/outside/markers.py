"""Arrows and triangles that point at a row or column."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detectors.outside.arrows import MIN_BULK, is_arrow, is_chevron
from vision.detectors.outside.blobs import Blob, box_array, thickness
from vision.detectors.outside.hidden_markers import hidden_markers
from vision.detectors.outside.slots import TURNS, Slot, slots_of
from vision.detectors.outside.surroundings import FAINTEST, Surroundings
from vision.detectors.outside.writing import GlyphRun, TextReader
from vision.evidence import Label
from vision.page import Box, Pixels

SIZE = (0.22, 2.2)
"""Of the longer side, in cells."""
IN_TEXT = 0.35
"""A mark with another of its height within so many heights on its line is a glyph or a bullet."""
OFF_CENTRE, EXACT = 0.3, 0.06
"""Cells from the middle of its line: for any marker, and for one that is believed on its place alone."""
FAR_SIDE_DEPTH, NEXT_GRID = 2.0, 3.0
"""Cells within which a marker stands below, or points away on the right, if no other grid is within the second."""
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
FULL_INK = 0.9
EVEN_INK = 0.75
"""A solid marker is mostly as dark as this share of its darkest, which a stain is not."""
LIKE_SIZE = 0.25
LIKE_DEPTH = 0.3
LIKE_SHAPE = 0.7
SAME_SHAPE = 0.8
"""The overlap with a sure marker from which a mark may be one, and is one."""
PALEST, SOLID_PATCH = 16, np.ones((7, 7), np.uint8)
"""The least ink, of 255, of a pale marker, and the pixels that it fills."""
SURELY_GLYPH = 0.9
"""The chance of being a glyph from which a bulky arrow is one."""
READABLE = 1.5
"""How many times the least size a mark must have to count as an arrow by its reading alone."""
LINE_HEIGHT, KERNING = 1.5, 0.4
"""A letter of the same word is no higher than this factor, and overlaps by less than this share."""
TWIN_WIDTH, TWIN_PLACE = 0.08, 0.1
"""In cells: how nearly a marker of the next column matches."""
_ARROWS = {"left": "→", "top": "↓", "right": "←", "bottom": "↑"}


@dataclass(frozen=True)
class SeenPointer:
    slot: Slot
    blob: Blob
    chance: float
    letter: str = ""
    is_hidden: bool = False
    """It has no blob of its own, and bears that of a fellow."""

    @property
    def with_caption(self) -> Box:
        """Its box, and for a row the room for a label such as "3a" before it, unless clues may stand there."""
        box = self.blob.box
        return box._replace(left=box.left - CAPTION) if self.slot.side == "left" and self.slot.depth > 1 else box


def find_pointers(text_reader: TextReader, blobs: Sequence[Blob], others: Sequence[Box]) -> list[SeenPointer]:
    """The marks that point at a line. One that only may be a marker, or may hide one, has a lower chance."""
    surroundings = text_reader.surroundings
    candidates = _candidates(surroundings, blobs, others)
    unclear = [one for one in candidates if not _is_block_arrow(one)]
    labels = dict(zip(unclear, text_reader.read([GlyphRun((one.blob,)) for one in unclear]), strict=True))
    judged = [
        replace(one, chance=_chance(one, labels[one], surroundings) if one in labels else SURE) for one in candidates
    ]
    pointers = (
        _believed(judged, surroundings) or _outward(candidates, surroundings, others) or _pale(surroundings, others)
    )
    if not pointers:
        return _strange(labels, surroundings)
    found = {one.slot[:2]: one for one in sorted(pointers, key=lambda one: one.chance)}
    for side, model in {one.slot.side: one for one in pointers if one.chance >= SURE}.items():
        for line, is_sure in hidden_markers(surroundings, model.slot, model.blob):
            if (side, line) not in found or (is_sure and found[side, line].chance < SURE):
                slot = model.slot._replace(line=line)
                found[side, line] = SeenPointer(slot, model.blob, SURE if is_sure else DOUBTFUL, is_hidden=True)
    return list(found.values())


def _believed(judged: Sequence[SeenPointer], surroundings: Surroundings) -> list[SeenPointer]:
    """Those that are plainly markers or have a fellow, and those that look like them."""
    clear = [one for one in judged if one.chance and _stands_clear(one.blob, surroundings)]
    believed = [
        one for one in clear if _is_plain(one, surroundings) or any(_are_fellows(one, other) for other in clear)
    ]
    least = SMALLER * max((_size(one) for one in believed if one.chance >= SURE), default=0.0)
    sure = [one for one in believed if one.chance >= SURE and _size(one) >= least]
    pointers = []
    for one in judged:
        likeness = max((_likeness(one, fellow) for fellow in sure), default=0.0)
        as_fellow = SURE if likeness >= SAME_SHAPE else DOUBTFUL if likeness >= LIKE_SHAPE else 0.0
        alone = DOUBTFUL if one in clear and one.chance >= SURE and _is_well_placed(one) else 0.0
        if _size(one) >= least and (chance := max(one.chance if one in believed else alone, as_fellow)):
            pointers.append(replace(one, chance=chance))
    return pointers


def _outward(candidates: Sequence[SeenPointer], surroundings: Surroundings, others: Sequence[Box]) -> list[SeenPointer]:
    """Arrows at the ends of rows that point on, away from the grid. One by the middle may lead to the solution."""
    arrows = [
        one
        for one in candidates
        if one.slot.side == "right" and one.slot.depth < FAR_SIDE_DEPTH
        if _is_bulky(one.blob) and is_arrow(one.blob.body, "right") and _is_plain(one, surroundings)
        if not any(slots_of(one.blob.box, other) and one.blob.box.gap(other) < NEXT_GRID for other in others)
    ]
    is_lone = len(arrows) == 1 and abs(arrows[0].blob.box.centre[1] - surroundings.grid_box.centre[1]) < 1
    return [replace(one, chance=DOUBTFUL if is_lone else SURE) for one in arrows]


def _pale(surroundings: Surroundings, others: Sequence[Box]) -> list[SeenPointer]:
    """Arrows too pale to be blobs. On the right they would be those of the back of the page, showing through."""
    left = surroundings.ink[surroundings.window(Box(surroundings.box.left, 0, -HALO, surroundings.grid_box.bottom))]
    if not left.size or not cv2.erode(cv2.inRange(left, np.array(PALEST), np.array(FAINTEST)), SOLID_PATCH).any():
        return []
    blobs = [blob for blob in surroundings.blobs_above(PALEST) if blob.box.right < 0]
    arrows = [one for one in _candidates(surroundings, blobs, others) if _is_block_arrow(one) and _is_well_placed(one)]
    return [replace(one, chance=SURE) for one in arrows if _stands_clear(one.blob, surroundings)]


def _strange(labels: Mapping[SeenPointer, Label], surroundings: Surroundings) -> list[SeenPointer]:
    strange = [one for one, label in labels.items() if _is_strange(one, label, surroundings)]
    return [
        replace(one, chance=DOUBTFUL)
        for one in strange
        if (abs(one.slot.off) <= EXACT and _is_alone(one.blob, surroundings))
        or sum(_likeness(one, other) >= SAME_SHAPE for other in strange) > 1
    ]


def _candidates(surroundings: Surroundings, blobs: Sequence[Blob], others: Sequence[Box]) -> list[SeenPointer]:
    grid = surroundings.grid_box
    boxes = box_array([blob.box for blob in blobs])
    return [
        SeenPointer(slot, blob, 0.0)
        for blob in blobs
        if SIZE[0] <= max(blob.box.width, blob.box.height) <= SIZE[1]
        for slot in slots_of(blob.box, grid)
        if abs(slot.off) <= OFF_CENTRE
        and (slot.side != "bottom" or slot.depth < FAR_SIDE_DEPTH)
        and not any(slot.is_behind(other, grid) for other in others)
        and (slot.side == "left" or all(blob.box.gap(other) > blob.box.gap(grid) / 2 for other in others))
        and not surroundings.is_cut(blob)
        and (not _in_text(blob, slot, boxes) or _is_double_chevron(blob, slot, blobs))
    ]


def _is_double_chevron(blob: Blob, slot: Slot, blobs: Sequence[Blob]) -> bool:
    if slot.side != "left" or not is_chevron(blob.mask):
        return False
    return all(is_chevron(other.mask) for other in blobs if other.box.gap(blob.box) < IN_TEXT * blob.box.height)


def _is_well_placed(pointer: SeenPointer) -> bool:
    return pointer.slot.side == "left" and abs(pointer.slot.off) <= OFF_CENTRE / 2 and _size(pointer) >= ALONE_SIZE


def _is_strange(pointer: SeenPointer, label: Label, surroundings: Surroundings) -> bool:
    """Whether a sign stands just where a marker would, and is no glyph, empty ring or box, or one of a fleet."""
    blob = pointer.blob
    if (
        pointer.slot.side not in ("left", "right")
        or abs(pointer.slot.off) > OFF_CENTRE / 3
        or _size(pointer) < ALONE_SIZE
    ):
        return False
    is_glyph = sum(chance for text, chance in label.guesses if text.isalnum()) > 0.5
    if is_glyph or not (_is_bulky(blob) and _is_plain(pointer, surroundings) and _stands_clear(blob, surroundings)):
        return False
    return bool(blob.body.mean() < STRANGE_FILL or (_size(pointer) < 1 and _is_alone(blob, surroundings)))


def _is_alone(blob: Blob, surroundings: Surroundings) -> bool:
    return all(other is blob or other.box.gap(blob.box) > ALONE_GAP for other in surroundings.blobs)


def _stands_clear(blob: Blob, surroundings: Surroundings) -> bool:
    """Whether there is bare paper all round it, as there is not in a texture, a picture or a blur of text."""
    if is_chevron(blob.mask):
        return True  # It may be one of a pair.
    halo = blob.numbers[surroundings.window(blob.box.grown(HALO))]
    rim = halo.size - blob.mask.size
    return bool(np.count_nonzero(halo) - np.count_nonzero(blob.numbers[blob.window]) <= HALO_INK * rim)


def _is_plain(pointer: SeenPointer, surroundings: Surroundings) -> bool:
    """Whether it is too well made and placed to be a chance blot, even if it is the only one."""
    blob = pointer.blob
    off, strength = abs(pointer.slot.off), surroundings.strength([blob])
    if _is_bulky(blob) and np.median(surroundings.ink[blob.window][blob.mask > 0]) < EVEN_INK * 255 * strength:
        return False
    large = _size(pointer) >= ALONE_SIZE and min(blob.box.width, blob.box.height) >= ALONE_SIZE * 2 / 3
    return _is_exact(pointer, surroundings) or (large and off <= OFF_CENTRE / 2 and strength >= ALONE_INK)


def _is_exact(pointer: SeenPointer, surroundings: Surroundings) -> bool:
    """Whether it is in full ink or plainly an arrow, and right in the middle of its line."""
    slot = pointer.slot
    is_full = surroundings.strength([pointer.blob]) > FULL_INK or _is_block_arrow(pointer)
    return slot.side in ("left", "top") and abs(slot.off) <= EXACT and is_full


def _are_fellows(one: SeenPointer, other: SeenPointer) -> bool:
    if one is other or min(one.chance, other.chance) < SURE:
        return False
    alike = abs(_size(one) / _size(other) - 1) < LIKE_SIZE and abs(one.slot.off - other.slot.off) < OFF_CENTRE
    return alike and (one.slot.side != other.slot.side or abs(one.slot.depth - other.slot.depth) < LIKE_DEPTH)


def _is_block_arrow(pointer: SeenPointer) -> bool:
    """Whether it is too large and solid for a glyph, so that there is no need to read it."""
    blob, side = pointer.blob, pointer.slot.side
    solid = side == "left" and blob.box.width >= LETTERED_SIZE and blob.solidity == 1 and _is_bulky(blob)
    return solid and is_arrow(_facing(pointer), side)


def _is_bulky(blob: Blob) -> bool:
    return bool(thickness(blob.mask) > GLYPH_BULK * min(blob.mask.shape))


def _size(pointer: SeenPointer) -> float:
    return max(pointer.blob.box.width, pointer.blob.box.height)


def _chance(pointer: SeenPointer, label: Label, surroundings: Surroundings) -> float:
    """By its outline, and by what the glyph reader makes of it."""
    side, blob = pointer.slot.side, pointer.blob
    # After a row of boxes, "<" is the relation of an equation.
    is_beside = side == "left" or (side == "right" and surroundings.lattice.kind != "boxes")
    if is_beside and is_chevron(np.rot90(blob.mask, TURNS[side])):
        return SURE
    as_arrow = sum(chance for text, chance in label.guesses if text == _ARROWS[side])
    as_glyph = sum(chance for text, chance in label.guesses if text.isalnum())
    askew = sum(chance for text, chance in label.guesses if text in _ARROWS.values()) - as_arrow
    if askew < 0.5 and is_arrow(_facing(pointer), side):
        # A bold "A" or "V" has the outline of a dart, but no bulk.
        large = min(blob.box.width, blob.box.height) >= LETTERED_SIZE and side != "bottom"
        lettered_dart = large and LETTERED_SOLIDITY < blob.solidity < 1 and blob.body.mean() < DART_FILL
        return SURE if lettered_dart or as_glyph < (SURELY_GLYPH if _is_bulky(blob) else 0.5) else 0.0
    if max(blob.box.width, blob.box.height) < READABLE * SIZE[0]:
        return 0.0
    return SURE if as_arrow > READ_AS_ARROW else DOUBTFUL if as_arrow > READ_AS_ARROW / 2 and side == "left" else 0.0


def _in_text(blob: Blob, slot: Slot, boxes: NDArray[np.float64]) -> bool:
    """Whether it is one of the letters of a word."""
    box = blob.box
    left, top, right, bottom = boxes.T
    gap = np.maximum(left - box.right, box.left - right)
    level = np.minimum(bottom, box.bottom) - np.maximum(top, box.top) > 0.5 * box.height
    like = (bottom - top < LINE_HEIGHT * box.height) & (gap > -KERNING * box.width)
    twin = (np.abs(right - left - box.width) < TWIN_WIDTH) & (np.abs(np.abs(left - box.left) - 1) < TWIN_PLACE)
    fellows = np.count_nonzero(level & like & ~twin & (gap < IN_TEXT * box.height))
    if fellows == 1 and slot.side == "left":
        return thickness(blob.body) < MIN_BULK * blob.mask.shape[0] or box.height < 2 * SIZE[0]
    return bool(fellows)


def _facing(pointer: SeenPointer) -> Pixels:
    """The body, turned so that the grid is on its right."""
    return np.ascontiguousarray(np.rot90(pointer.blob.body, TURNS[pointer.slot.side]))


def _likeness(one: SeenPointer, fellow: SeenPointer) -> float:
    """The overlap of two marks that stand alike, from 0 to 1."""
    if one.slot.side != fellow.slot.side or abs(one.slot.depth - fellow.slot.depth) > LIKE_DEPTH:
        return 0.0
    mine, theirs = one.blob.mask, fellow.blob.mask
    if any(abs(a / b - 1) > LIKE_SIZE for a, b in zip(mine.shape, theirs.shape, strict=True)):
        return 0.0
    fitted = cv2.resize(mine, theirs.shape[::-1], interpolation=cv2.INTER_NEAREST)
    return float(np.count_nonzero(fitted * theirs) / np.count_nonzero(fitted + theirs))
