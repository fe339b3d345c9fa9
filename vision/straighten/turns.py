"""Which way up a grid's print stands."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Cell
from puzzles.marks import Guess
from vision.detectors.glyphs.blobs import GlyphBlob, Patch
from vision.detectors.glyphs.cells import cell_blobs, in_cells, rim, window_blobs
from vision.ocr.network import Sighting, sightings
from vision.ocr.reader import GlyphReader
from vision.page import Box, Pixels
from vision.view import View

AT_A_TIME = 4
MOST_WITNESSES = 30
"""In the cells, and as many again in the margin."""
IS_GLYPH, PLAIN_DIGIT = 0.7, 0.95
IN_CELLS, BESIDE = frozenset("123456789" + ascii_uppercase) - {"I"}, frozenset("123456789ABDEFG")
"""Any stroke reads as an "I". Beside a grid, only what may be a clue counts, and not the scraps of a caption."""
SHAPES = frozenset("CDUVXO0")
"""What arcs, halved dots, chevrons, crosses and rings read as, whichever way the page is turned."""
AT_SIDE = 0.04
"""In cells. Something light that comes so near to a line is paper, and no glyph."""
TELLING = 2.0
"""A glyph tells up from down if it is so many times likelier one way. An "H" or an "8" does not."""
REPEAT_WEIGHT = 0.5
LEAST_CHANCE = 0.03
"""No one glyph rules a turn out."""
UPRIGHT_ODDS = 30.0
SETTLED = 0.9995


class Turns(NamedTuple):
    quarters: int
    """Anticlockwise quarter turns that stand the print upright, as `np.rot90` and `Lattice.turned` take them."""
    chance: float
    """0.25 when there are no glyphs to tell by."""


def upright_turns(view: View, reader: GlyphReader) -> Turns:
    """By the glyphs in the cells, then those beside the grid. The network judges for any reader: Tesseract cannot."""
    turns = Turns(0, 0.25)
    evidence = np.log([UPRIGHT_ODDS, 1, 1, 1])
    heard: Counter[str] = Counter()
    for crops, alphabet in _witnesses(view):
        seen = sightings([np.ascontiguousarray(np.rot90(crop, quarters)) for crop in crops for quarters in range(4)])
        for start in range(0, len(seen), 4):
            support = np.array([_upright_glyph_chance(sighting) for sighting in seen[start : start + 4]])
            readings = [sighting.guesses[0] for sighting in seen[start : start + 4]]
            text = readings[int(support.argmax())].value
            if text[:1] in alphabet and _is_telling(readings, support):
                # A row of like shapes may all be mistaken in the same way.
                evidence += np.log(np.maximum(support, LEAST_CHANCE)) * REPEAT_WEIGHT ** heard[text]
                heard[text] += 1
                turns = Turns(int(evidence.argmax()), float(1 / np.exp(evidence - evidence.max()).sum()))
        if turns.chance > SETTLED:
            break
    return turns


def _is_telling(readings: list[Guess], support: NDArray[np.float64]) -> bool:
    """Given how it reads at each turn, and the chance that it is an upright glyph there."""
    best = int(support.argmax())
    text, chance = readings[best]
    if min(chance, support[best]) < IS_GLYPH or support[best] < TELLING * support[best - 2]:
        return False
    return SHAPES.isdisjoint(guess.value for guess in readings) or (text.isdigit() and support[best] > PLAIN_DIGIT)


def _witnesses(view: View) -> Iterator[tuple[list[Pixels], frozenset[str]]]:
    """A few at a time, with the glyphs that count."""
    inside = [patch.crop(blob) for cell, patch, blob in cell_blobs(view) if not _is_by_disc(cell, patch, blob, view)]
    yield from ((crops, IN_CELLS) for crops in _boldest_first(inside))
    rows, cols = view.grid.rows, view.grid.cols
    slots = [(x, y) for x in range(cols) for y in (-1, rows)] + [(x, y) for y in range(rows) for x in (-1, cols)]
    beside = window_blobs(view, [Box(x, y, x + 1, y + 1) for x, y in slots])
    yield from (
        (crops, BESIDE) for crops in _boldest_first([patch.crop(blob) for own in beside for patch, blob in own])
    )


def _is_by_disc(cell: Cell, patch: Patch, blob: GlyphBlob, view: View) -> bool:
    """Whether it is a pen's stroke across something darker than itself, or the paper between the two."""
    if not patch.light:
        return bool(np.median(rim(blob.box, view)) > patch.peak(blob))
    box = in_cells(blob.box, view)
    return min(box.left - cell[1], box.top - cell[0], cell[1] + 1 - box.right, cell[0] + 1 - box.bottom) < AT_SIDE


def _boldest_first(crops: list[Pixels]) -> list[list[Pixels]]:
    crops = sorted(crops, key=lambda crop: -int(crop.max(initial=0)) * crop.size**0.5)[:MOST_WITNESSES]
    return [crops[start : start + AT_A_TIME] for start in range(0, len(crops), AT_A_TIME)]


def _upright_glyph_chance(seen: Sighting) -> float:
    return seen.turns[0] * sum(chance for text, chance in seen.guesses if text[:1].isalnum())
