"""Reads the quoted symbols that Tesseract gets wrong: it takes 'I' for 'l', '|' or nothing, and "?" for "2"."""

from __future__ import annotations

import cv2
import numpy as np

from vision.ocr.network import sightings
from vision.ocr.word_spans import BASELINE, INK
from vision.page import Pixels

# Lengths are in pixels of a line whose capitals are 23 high.
WIDEST = 48
QUOTE_END = 20
"""Quotation marks end above this row."""
SYMBOLS, SURE = ("I", "?"), 0.8


def quoted_symbol(word: Pixels) -> str | None:
    """The text of a word that is one of those symbols between single or double quotation marks."""
    inked = word < INK
    if word.shape[1] > WIDEST or inked[QUOTE_END:, :6].any() or inked[QUOTE_END:, -6:].any() or not inked.any():
        return None
    _, patches, stats, middles = cv2.connectedComponentsWithStats(inked.view(np.uint8))
    ends, xs = stats[1:, 1] + stats[1:, 3], middles[1:, 0]
    if ends.max() > BASELINE + 1 or ends.max() <= QUOTE_END:
        return None
    is_quote = (ends <= QUOTE_END) & (stats[1:, 3] < QUOTE_END * 0.6)
    marks = [np.count_nonzero(is_quote & side) for side in (xs < xs[~is_quote].min(), xs > xs[~is_quote].max())]
    if marks[0] != marks[1] or marks[0] not in (1, 2):
        return None
    own = cv2.dilate(np.append(False, ~is_quote)[patches.astype(np.intp)].view(np.uint8), np.ones((3, 3), np.uint8))
    text, chance = sightings([np.asarray((255 - word) * own, np.uint8)])[0].guesses[0]
    quote = "'\""[marks[0] - 1]
    return quote + text + quote if text in SYMBOLS and chance >= SURE else None
