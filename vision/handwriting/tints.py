"""A pen with a colour of its own is told from the print by that, however unusual the print is."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.handwriting.classes import CELL, GLYPH_CLASSES, Floats
from vision.handwriting.network import SeenSheet

INKED, SURE = 0.15, 0.8
"""The darkness from which a pixel has ink, and the chance from which that is surely a pen's or surely print."""
LEAST_PIXELS = 2 * CELL
LEAST_TINT = 0.15
"""How far the pen's hue is from that of the print, as a share of its darkness."""
SOFTENING = 0.9
"""In pixels. A camera records colour more coarsely than darkness."""
PRINT_SHARE, PEN_SHARE = 0.25, 0.5
"""Ink with less than the first share of the pen's tint is print, and with more than the second, the pen's."""
UNTOUCHED, UNPRINTED, INSET = 0.25, 0.85, 0.1
"""Of a cell's ink within this inset, the pen's share: below the first it has no entry, above the second no print."""


def with_pen_told_by_tint(sheet: SeenSheet) -> SeenSheet | None:
    """None if the pen is grey or black, or has the colour of the print."""
    grey = sheet.darkness.mean(axis=2)
    pen, type_ = (sheet.darkness[(grey > INKED) & (sure > SURE)] for sure in (sheet.by_hand, 1 - sheet.by_hand))
    if min(len(pen), len(type_)) < LEAST_PIXELS:
        return None
    of_pen, of_print = (np.median(ink / ink.mean(axis=1, keepdims=True), axis=0) for ink in (pen, type_))
    tint = of_pen - of_print
    if np.linalg.norm(tint) < LEAST_TINT:
        return None
    written = (sheet.darkness - grey[..., None] * of_print) @ (tint / (tint @ tint))
    share = _soft(written) / np.maximum(_soft(grey), INKED / 3)
    is_pen = np.clip((share - PRINT_SHARE) / (PEN_SHARE - PRINT_SHARE), 0, 1)
    # The print shows best in the colour that the pen lets through.
    palest = int(of_pen.argmin())
    under = np.clip((sheet.darkness[..., palest] - written.clip(0) * of_pen[palest]) / of_print[palest], 0, 1)
    printed = np.where(is_pen < 1, np.maximum(sheet.printed, under), sheet.printed)
    by_hand = np.maximum(sheet.by_hand, grey > INKED) * is_pen
    heads = _sorted_by_tint(sheet, np.asarray(is_pen, np.float32), grey > INKED)
    return replace(sheet, heads=heads, by_hand=by_hand.astype(np.float32), printed=printed.astype(np.float32))


def _soft(levels: Floats) -> Floats:
    return np.asarray(cv2.GaussianBlur(levels, (0, 0), SOFTENING), np.float32)


def _sorted_by_tint(sheet: SeenSheet, is_pen: Floats, is_inked: NDArray[np.bool_]) -> dict[str, Floats]:
    """The heads, where what stands in a cell with one sort of ink is all print, or all handwriting."""
    written, printed = sheet.heads["written"].copy(), sheet.heads["printed"].copy()
    for cell in sheet.view.grid.cells:
        at, window = (cell[0] + sheet.view.margin, cell[1] + sheet.view.margin), sheet.window(cell, INSET)
        share = is_pen[window][is_inked[window]].mean() if is_inked[window].any() else 0.5
        if share < UNTOUCHED:
            _hand_over(written[at], printed[at])
            printed[at][-1] += min(1 - written[at][0], printed[at][0])
            printed[at][0] = max(1 - printed[at][1:].sum(), 0)
            written[at][0], written[at][1:] = 1, 0
        elif share > UNPRINTED:
            _hand_over(printed[at], written[at])
            printed[at][0], printed[at][1:] = 1, 0
    return {**sheet.heads, "written": written, "printed": printed}


def _hand_over(source: Floats, target: Floats) -> None:
    """Moves the chances of the glyphs from one head to another, as far as that has nothing."""
    glyphs = source[GLYPH_CLASSES] * min(target[0] / (source[GLYPH_CLASSES].sum() + 1e-6), 1)
    target[GLYPH_CLASSES] += glyphs
    target[0] -= glyphs.sum()
    source[0] += glyphs.sum()
    source[GLYPH_CLASSES] -= glyphs
