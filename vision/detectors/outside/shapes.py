"""Banks of polyominoes: outlined or filled, whole or made of separate squares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import cv2
import numpy as np

from vision.detectors.outside.blobs import Blob, Pairs, box_of, filled, joint_mask, joint_window, thickness
from vision.detectors.outside.surroundings import Surroundings
from vision.detectors.outside.writing import clear_of_letters
from vision.page import Box, Pixels

UNIT = (0.19, 1.25)
"""The side of a shape's square, in cells of the grid."""
MAX_SPAN = 7
"""Squares along a shape."""
SEAM = 0.27
"""The widest gap between the squares of one shape, in their sides."""
LETTER_SIZE = 0.8
"""Cells: a lower block may be a letter."""
SQUARE_FILL = 0.8
MAX_MISMATCH = 0.13
"""The share of a shape's area in which it may differ from whole squares."""
SQUARENESS = 0.12
LIKE_UNIT = 0.14
UPRIGHT_EDGES = 0.72
"""The share of a block's outline that runs across or down: discs, arrows and most letters have less."""
HOLDER, BLURRED = 1.5, 0.85
"""In smallest squares: a hollow shape that may hold another blob, and the thinnest block."""
OUTLINE, LOW_LETTER, HIGH_LETTER, WIDE_LETTER, OFF_SQUARE = 0.1, 0.3, 0.78, 0.8, 0.3
"""In sides of a square: a shape's outline, the size of its letter, and how far off the middle that may stand."""
BLOCK_FILL, ROUGH, ROUGH_PIXELS, SLANT = 0.4, 0.05, 1.2, 0.22
"""A block fills a share of its box; its sides waver by a share of its thickness, or pixels, and slope so much."""
ABUTTING = 0.6
"""The share of a side along which two squares of one shape face each other."""
PIXEL_SLACK = 1.5
"""What blur adds to the size of a square."""
COVERED, HALF_EMPTY, HALF_FULL = 0.55, 0.42, 0.68
"""A square is there if this share of it is covered. Between the other two, the squares do not fit."""

Form = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Piece:
    blobs: tuple[Blob, ...]
    box: Box
    body: Pixels
    """Its silhouette."""
    fits: dict[float, Form]
    """The polyomino that it makes, for each side of a square that suits it."""

    def form(self, unit: float) -> Form | None:
        side = min(self.fits, key=lambda side: abs(side - unit), default=None)
        return self.fits[side] if side is not None and abs(side / unit - 1) <= LIKE_UNIT else None

    def bears(self, blob: Blob) -> bool:
        """Whether a blob lies on it, as its letter or its tint does."""
        if self.box.union(blob.box) != self.box:
            return False
        y, x = np.nonzero(blob.mask)
        top, left = (own.start - whole.start for own, whole in zip(blob.window, joint_window(self.blobs), strict=True))
        return bool(self.body[y + top, x + left].all())


def find_pieces(surroundings: Surroundings, blobs: Sequence[Blob]) -> list[Piece]:
    """Every figure that is made of squares, and those without any fit that look as if they should be."""
    blocks = [blob for blob in blobs if _is_block(blob, surroundings.cell)]
    small = [blob for blob in blobs if blob.box.height < LETTER_SIZE]
    clear = set(clear_of_letters(blocks, small))
    blocks = [
        blob for blob in blocks if blob in clear or blob.box.height >= LETTER_SIZE or blob.mask.mean() > SQUARE_FILL
    ]
    wide = [blob for blob in blocks if blob.box.width > HOLDER * UNIT[0] and blob.solidity < 1]
    blocks = [blob for blob in blocks if not any(_is_within(blob, other) for other in wide)]
    if not blocks:
        return []
    pairs = Pairs.of([blob.box for blob in blocks], reach_y=SEAM * UNIT[1])
    sides = np.array([thickness(blob.body) / surroundings.cell for blob in blocks])
    side = np.minimum(sides[pairs.first], sides[pairs.second])
    near = np.maximum(pairs.gap_x, pairs.gap_y) <= SEAM * side
    near &= np.minimum(pairs.gap_x, pairs.gap_y) < -0.5 * side
    for index in np.flatnonzero(near):
        near[index] = _abut(blocks[pairs.first[index]], blocks[pairs.second[index]], side[index] * surroundings.cell)
    return [_piece(group, surroundings.cell) for group in pairs.groups(blocks, near)]


def unit_of(pieces: Sequence[Piece]) -> float | None:
    """The side of the squares of a bank: the largest that suits most of its pieces."""
    sides = [side for piece in pieces for side in piece.fits]
    votes = Counter({side: sum(_squares(piece.form(side)) > 1 for piece in pieces) for side in sides})
    if not votes or not max(votes.values()):
        return None
    best = max(side for side, count in votes.items() if count == max(votes.values()))
    return median(side for side in sides if abs(side / best - 1) <= LIKE_UNIT)


def letter_crop(surroundings: Surroundings, piece: Piece, unit: float) -> Pixels | None:
    """The ink of the letter on a piece, whether dark or light."""
    ink = surroundings.ink[joint_window(piece.blobs)]
    side = unit * surroundings.cell
    rim = max(round(OUTLINE * side), 1)
    inner = cv2.erode(np.pad(piece.body, 1), np.ones((2 * rim + 1,) * 2, np.uint8))[1:-1, 1:-1]
    if not inner.any():
        return None
    marks = cv2.absdiff(ink, np.full_like(ink, np.median(ink[inner > 0]))) * inner
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(np.asarray(marks > max(marks.max() / 2, 60), np.uint8))
    letters = [
        (area, number, x, y, width, height)
        for number, (x, y, width, height, area) in enumerate(stats.tolist())
        if number and LOW_LETTER * side <= height <= HIGH_LETTER * side and width <= WIDE_LETTER * side
        if max(abs((middle / side) % 1 - 0.5) for middle in (x + width / 2, y + height / 2)) < OFF_SQUARE
    ]
    if not letters:
        return None
    _, number, x, y, width, height = max(letters)
    own = marks * cv2.dilate(np.asarray(numbers == number, np.uint8), np.ones((3, 3), np.uint8))
    crop = np.pad(own, 2)[y : y + height + 4, x : x + width + 4]
    return np.asarray(cv2.normalize(crop, crop, 255, 0, cv2.NORM_INF), np.uint8)


def _squares(form: Form | None) -> int:
    return "".join(form or ()).count("#")


def _is_block(blob: Blob, cell: int) -> bool:
    short, long = sorted((blob.box.width, blob.box.height))
    if short < BLURRED * UNIT[0] or long > MAX_SPAN * UNIT[1] or long > (MAX_SPAN + 1) * short:
        return False
    if cv2.countNonZero(blob.body) < BLOCK_FILL * blob.body.size:
        return False
    depth = thickness(blob.body)
    if depth < max(BLURRED * UNIT[0] * cell, long * cell / (MAX_SPAN + 1), 5):
        return False
    (outline,), _ = cv2.findContours(blob.body, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    corners = cv2.approxPolyDP(outline, max(ROUGH * depth, ROUGH_PIXELS), closed=True)[:, 0]
    steps = np.sort(np.abs(corners - np.roll(corners, 1, axis=0)), axis=1)
    return bool(steps[steps[:, 0] <= SLANT * steps[:, 1], 1].sum() >= UPRIGHT_EDGES * steps[:, 1].sum())


def _is_within(blob: Blob, other: Blob) -> bool:
    if blob is other or not (other.box.left < blob.box.left and blob.box.right < other.box.right):
        return False
    y, x = (
        (mine.start + mine.stop) // 2 - theirs.start for mine, theirs in zip(blob.window, other.window, strict=True)
    )
    return 0 <= y < other.body.shape[0] and bool(other.body[y, x])


def _abut(a: Blob, b: Blob, side: float) -> bool:
    """Whether two blocks face each other across a seam, along most of a square's side."""
    if a.numbers is not b.numbers:
        return False
    window = joint_window([a, b])
    mine, theirs = (np.asarray(a.numbers[window] == blob.number, np.uint8) for blob in (a, b))
    span = 2 * max(round(SEAM * side), 2) + 1
    reached = cv2.dilate(mine, cv2.getStructuringElement(cv2.MORPH_CROSS, (span, span))) * theirs
    return bool(max(reached.any(axis=0).sum(), reached.any(axis=1).sum()) >= ABUTTING * side)


def _piece(blobs: list[Blob], cell: int) -> Piece:
    side = min(thickness(blob.body) for blob in blobs)
    span = max(round(SEAM * min(side, UNIT[1] * cell)), 2) | 1
    padded = np.pad(filled(joint_mask(blobs)), span)
    body = cv2.morphologyEx(padded, cv2.MORPH_CLOSE, np.ones((span, span), np.uint8))[span:-span, span:-span]
    body = np.ascontiguousarray(body, np.uint8)
    height, width = body.shape
    fits = {}
    cornered: list[int] = []
    for across in range(1, MAX_SPAN + 1):
        unit = max(width, height) / across
        rows, cols = max(round(height / unit), 1), max(round(width / unit), 1)
        if not UNIT[0] <= unit / cell <= UNIT[1] or abs(height / rows - width / cols) > SQUARENESS * unit + PIXEL_SLACK:
            continue
        cover = cv2.resize(body.astype(np.float32), (cols, rows), interpolation=cv2.INTER_AREA)
        squares = cover > COVERED
        finer = any(across % coarse == 0 for coarse in cornered)
        if finer or not squares.any() or ((cover > HALF_EMPTY) & (cover < HALF_FULL)).any():
            continue
        if np.abs(cover - squares).sum() <= (MAX_MISMATCH + PIXEL_SLACK / unit) * squares.sum():
            fits[unit / cell] = tuple("".join(".#"[square] for square in row) for row in squares.tolist())
            cornered += [] if squares.all() else [across]
    counted = {unit: form for unit, form in fits.items() if _squares(form) == len(blobs) > 1}
    fits = counted or fits
    return Piece(tuple(blobs), box_of(blobs), body, fits)
