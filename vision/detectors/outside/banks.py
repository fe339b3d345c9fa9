"""A grid's bank of shapes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import cv2

from puzzles.marks import Guess
from vision.detectors.outside.blobs import Blob
from vision.detectors.outside.counts import counts_beside
from vision.detectors.outside.owners import claims, gather
from vision.detectors.outside.shapes import MAX_SPAN, Form, Piece, find_pieces, letter_crop, unit_of
from vision.detectors.outside.slots import slots_of
from vision.detectors.outside.surroundings import Surroundings
from vision.detectors.outside.touching import parted
from vision.detectors.outside.writing import TextReader
from vision.evidence import Label
from vision.page import Box, enclosing

GAP = (2.2, 1.4)
"""The widest gaps within a bank, across and down, in cells."""
MAX_FALSE_GRID = 8.0
BANK_COVER = 0.3
"""A false grid is at most so many cells wide, and its separate figures cover at least this share of it."""
MAX_PIECES = 100
COUNT_REACH = 2
"""How far from its shape a count may stand, in the shape's squares."""
ONE_FIGURE = 0.7
"""A blob that covers this share of a box is the grid itself."""
THINNEST, ONE_SQUARE, BROAD, LONG = 0.8, 1.2, 1.7, 2.5
"""The sizes of a blob that may be a lost piece, in the bank's squares."""
MARKER_SIZE, MARKER_DEPTH = 1.1, 2.2
"""In cells: what may be a marker of the next grid."""
SOLID, FULL_BODY, OUTLINED = 0.75, 0.85, 0.25
"""The shares of its box that a solid piece inks, that a bar encloses, and that an outline inks."""


@dataclass(frozen=True)
class Bank:
    forms: tuple[Form, ...]
    letters: tuple[Label | None, ...]
    """What is printed on each form."""
    chance: float
    box: Box
    whole: bool


def find_banks(text_reader: TextReader, blobs: Sequence[Blob], others: Sequence[Box]) -> list[Bank]:
    """The readings of this grid's bank of shapes, likeliest first."""
    blobs = parted(blobs, text_reader.surroundings.cell)
    pieces = [piece for piece in find_pieces(text_reader.surroundings, blobs) if piece.fits]
    groups = [bank for group in gather(pieces, *GAP) if (bank := _of_one_unit(group))]
    used = {blob for group in groups for piece in group for blob in piece.blobs}
    banks = []
    for group, chance in claims(
        groups, text_reader.surroundings.grid_box, others, lambda part: bool(_of_one_unit(part))
    ):
        unit = unit_of(group) or 1.0
        group = _in_rows([piece for piece in group if piece.form(unit)])
        box = enclosing(piece.box for piece in group)
        rest = [blob for blob in blobs if blob not in used and blob.box.gap(box) < 2 * COUNT_REACH * unit]
        rest = [blob for blob in rest if not any(piece.bears(blob) for piece in group)]
        whole = not any(_is_lost_piece(blob, group, unit, others) for blob in rest)
        counts = counts_beside(text_reader, [piece.box for piece in group], rest, COUNT_REACH * unit)
        group = [piece for piece, count in zip(group, counts, strict=True) for _ in range(count)]
        forms = tuple(form for piece in group if (form := piece.form(unit)))
        banks.append(Bank(forms, _letters(text_reader, group, unit), chance, box, whole))
    return banks


def is_bank_part(surroundings: Surroundings, box: Box) -> bool:
    """Whether what was taken for a small grid is only some separate shapes or ships."""
    if max(box.width, box.height) > MAX_FALSE_GRID or not box.overlap(surroundings.box):
        return False
    inside = [blob for blob in surroundings.blobs if box.holds(*blob.box.centre)]
    area = box.width * box.height
    if any(blob.box.overlap(box) > ONE_FIGURE * area for blob in inside):
        return False
    return sum(cv2.countNonZero(blob.body) for blob in inside) > BANK_COVER * area * surroundings.cell**2


def _is_lost_piece(blob: Blob, pieces: Sequence[Piece], unit: float, others: Sequence[Box]) -> bool:
    """Whether a blob by a bank is as large as a piece, and is neither on one nor a marker of the next grid."""
    short, long = sorted((blob.box.width / unit, blob.box.height / unit))
    if short < THINNEST or long > MAX_SPAN or min(blob.box.gap(piece.box) for piece in pieces) > 2 * unit:
        return False
    if any(piece.box.union(blob.box) == piece.box for piece in pieces if short < ONE_SQUARE):
        return False
    if long * unit < MARKER_SIZE and any(
        slot.side == "left" and slot.depth < MARKER_DEPTH for box in others for slot in slots_of(blob.box, box)
    ):
        return False
    solid = blob.mask.mean() > SOLID
    return bool(
        short > BROAD or solid or (long > LONG and (blob.body.mean() > FULL_BODY or blob.mask.mean() < OUTLINED))
    )


def _of_one_unit(group: list[Piece]) -> list[Piece]:
    """The pieces that are drawn to one scale, if they make a bank."""
    unit = unit_of(group) if len(group) <= MAX_PIECES else None
    if unit is None:
        return []
    pieces = [piece for piece in group if piece.form(unit)]
    large = sum(_is_telling(piece, form) for piece in pieces if (form := piece.form(unit)))
    return pieces if large >= max(len(group) / 3, 1) and len(pieces) > 1 else []


def _is_telling(piece: Piece, form: Form) -> bool:
    """Whether it is more than a letter or a box might be."""
    return (
        len(piece.blobs) > 1 or "." in "".join(form) or max(len(form), len(form[0])) > 2 * min(len(form), len(form[0]))
    )


def _in_rows(pieces: list[Piece]) -> list[Piece]:
    rows = gather(pieces, float("inf"), 0)
    rows.sort(key=lambda row: min(piece.box.top for piece in row))
    return [piece for row in rows for piece in sorted(row, key=lambda piece: piece.box.left)]


def _letters(text_reader: TextReader, pieces: Sequence[Piece], unit: float) -> tuple[Label | None, ...]:
    guesses = {
        piece: (Guess(text, 1.0),) for piece in pieces if (text := text_reader.printed_on(piece.box, piece.body))
    }
    crops = {piece: letter_crop(text_reader.surroundings, piece, unit) for piece in pieces if piece not in guesses}
    shown = {piece: crop for piece, crop in crops.items() if crop is not None}
    seen = {**guesses, **dict(zip(shown, text_reader.reader.read(list(shown.values())), strict=True))}
    return tuple(Label(seen[piece], piece.box) if piece in seen else None for piece in pieces)
