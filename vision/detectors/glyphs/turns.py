"""Which way up a grid's print stands."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from vision.detectors.glyphs.cells import cell_blobs
from vision.ocr.network import sightings
from vision.ocr.reader import GlyphReader
from vision.view import View

MOST_WITNESSES = 24
LEAST_CHANCE = 0.03
"""No one glyph rules a turn out."""
UPRIGHT_ODDS = 10.0


class Turns(NamedTuple):
    quarters: int
    """Anticlockwise quarter turns that stand the print upright, as `np.rot90` and `Lattice.turned` take them."""
    chance: float
    """0.25 when there are no glyphs to tell by."""


def upright_turns(view: View, reader: GlyphReader) -> Turns:
    """By the glyphs in the cells. The network judges for either reader, as Tesseract cannot tell from single glyphs."""
    crops = [patch.crop(blob) for _, patch, blob in cell_blobs(view)]
    crops = sorted(crops, key=lambda crop: -int(crop.max(initial=0)) * crop.size**0.5)[:MOST_WITNESSES]
    turned = [np.ascontiguousarray(np.rot90(crop, quarters)) for crop in crops for quarters in range(4)]
    support = np.array(
        [
            seen.turns[0] * sum(chance for text, chance in seen.guesses if text.isalnum() or text[:1].isdigit())
            for seen in sightings(turned)
        ]
    ).reshape(-1, 4)
    support = support[support.max(axis=1, initial=0) > 0.3]
    if not len(support):
        return Turns(0, 0.25)
    evidence = np.log(np.maximum(support, LEAST_CHANCE)).sum(axis=0)
    evidence[0] += np.log(UPRIGHT_ODDS)
    chances = np.exp(evidence - evidence.max())
    return Turns(int(chances.argmax()), float(1 / chances.sum()))
