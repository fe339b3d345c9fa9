"""Small notes beside a grid: "2★", "A~C", "(1-4)", "10 mines"."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from puzzles.errors import MissingProgramError, ProgramError
from puzzles.marks import Guess
from vision.detectors.outside.blobs import Blob, thickness
from vision.detectors.outside.text_boxes import text_boxes
from vision.detectors.outside.writing import GlyphRun, TextReader, runs_of
from vision.evidence import Label
from vision.ocr.tesseract import Segmentation, read_words
from vision.page import Box

REACH = 2.2
"""Cells from the grid."""
NOTE_REACH = 1.0
SENTENCE_PIXELS = 56
MAX_GLYPHS = 14
TAG_GAP = 1.0
"""Between the parts of a tag, in glyph heights."""
DASH = 1.5
"""How much wider than high a dash or a tilde is."""
STAR_POINTS = 5
FIVEFOLD = 0.66
"""How nearly the ink that is far from the middle lies in five even directions."""
STAR = "★"
SMALLEST_TAG = 0.25
"""The least width of a tag whose glyphs have run together, in cells."""
SENTENCE_MARGIN = 0.4
"""Around a sentence, in its heights."""
DISC_HEIGHT, DISC_BULK = 0.6, 0.7
"""A mine is this share of its line high, and this share of its size thick."""
NARROW_STAR, WIDE_STAR, STAR_ARMS, STAR_FILL = 0.85, 1.25, 0.7, 0.6
"""A star's width over its height, and the shares that it fills of the line through its arms and of its box."""


def find_tags(text_reader: TextReader, blobs: Sequence[Blob], others: Sequence[Box]) -> list[Label]:
    """The short phrases that are nearer to this grid than to any other, nearest first."""
    grid = text_reader.surroundings.grid_box
    runs = [
        run
        for run in runs_of(blobs, TAG_GAP)
        if 2 <= len(run.blobs) <= MAX_GLYPHS or run.box.width > DASH * run.box.height > SMALLEST_TAG
        if run.box.gap(grid) <= min([REACH, *(run.box.gap(other) for other in others)])
        and not any(map(text_reader.surroundings.is_cut, run.blobs))
        and run.box.width < MAX_GLYPHS * run.height
    ]
    runs.sort(key=lambda run: run.box.gap(grid))
    labels = zip(runs, text_reader.read(runs), strict=True)
    return [_as_range(text_reader, run) or _with_star(text_reader, run, label) for run, label in labels]


def _as_range(text_reader: TextReader, run: GlyphRun) -> Label | None:
    """A dash or a tilde between one glyph and one or two, in brackets or not. The glyph reader knows no tilde."""
    blobs = run.blobs[1:-1] if len(run.blobs) >= 5 else run.blobs
    if len(blobs) not in (3, 4):
        return None
    first, dash, *last = blobs
    if dash.box.width < DASH * dash.box.height or not first.box.top < dash.box.centre[1] < first.box.bottom:
        return None
    starts, ends = (label.guesses[:3] for label in text_reader.read([GlyphRun((first,)), GlyphRun(tuple(last))]))
    return Label(tuple(Guess(f"{a.value}-{b.value}", a.chance * b.chance) for a in starts for b in ends), run.box)


def find_notes(text_reader: TextReader, blobs: Sequence[Blob], others: Sequence[Box]) -> list[str]:
    """The sentences that stand right by the grid. Those that the page's text lacks take Tesseract."""
    surroundings = text_reader.surroundings

    def is_close(box: Box) -> bool:
        return box.gap(surroundings.grid_box) <= min([NOTE_REACH, *(box.gap(other) for other in others)])

    known = [Box(*line) for line in surroundings.placed(text_boxes(surroundings.page).prose).tolist()]
    notes = [" ".join(word.text for word in text_reader.recognised(box)) for box in known if is_close(box)]
    for run in runs_of([blob for blob in blobs if blob.box.gap(surroundings.grid_box) < 2 * REACH], TAG_GAP):
        if is_close(run.box) and run.box.width > MAX_GLYPHS * run.height and len(run.blobs) > MAX_GLYPHS / 2:
            notes.append(_sentence(text_reader, run))
    return notes


def _sentence(text_reader: TextReader, run: GlyphRun) -> str:
    if words := text_reader.recognised(run.box):
        return " ".join(word.text for word in words)
    ink = text_reader.surroundings.ink[text_reader.surroundings.window(run.box.grown(SENTENCE_MARGIN * run.height))]
    zoom = SENTENCE_PIXELS / len(ink)
    line = np.asarray(cv2.resize(255 - ink, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC), np.uint8)
    try:
        return " ".join(word.text for word in read_words(line, Segmentation.LINE))
    except (MissingProgramError, ProgramError):
        return ""


def _with_star(text_reader: TextReader, run: GlyphRun, label: Label) -> Label:
    """A drawn star is told by its outline, whatever the font makes of it. The disc of a mine is left out."""
    rest = [blob for blob in run.blobs if not _is_star(blob)]
    if len(rest) == len(run.blobs):
        written = [blob for blob in rest if not _is_disc(blob, run)]
        return text_reader.read([GlyphRun(tuple(written))])[0] if 0 < len(written) < len(rest) else label
    if not rest:
        return Label((Guess(STAR * len(run.blobs), 1.0),), run.box)
    (read,) = text_reader.read([GlyphRun(tuple(rest))])
    return Label(tuple(Guess(guess.value + STAR, guess.chance) for guess in read.guesses), run.box)


def _is_disc(blob: Blob, run: GlyphRun) -> bool:
    return blob.box.height > DISC_HEIGHT * run.height and thickness(blob.mask) > DISC_BULK * max(blob.mask.shape)


def _is_star(blob: Blob) -> bool:
    height, width = blob.body.shape
    if min(height, width) < 8 or not NARROW_STAR < width / height < WIDE_STAR:
        return False
    y, x = np.nonzero(blob.body)
    places = (x - x.mean()) + 1j * (y - y.mean())
    fivefold = abs((places**STAR_POINTS).sum()) / (np.abs(places) ** STAR_POINTS).sum()
    return bool(
        fivefold > FIVEFOLD
        and blob.body[height // 2, width // 2]
        and blob.body[height * 2 // 5].mean() > STAR_ARMS
        and cv2.countNonZero(blob.body) < STAR_FILL * blob.body.size
    )
