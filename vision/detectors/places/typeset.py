"""Tells a font from handwriting by its repeats: no hand makes the very glyphs that are printed in other cells."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from puzzles.grid import Point
from vision.detectors.places.form import Floats
from vision.view import View

FEWEST = 4
INSET, SPAN, SIDE = 0.1, 0.8, 24
"""In cells: what is left to a cell's lines, and the width that is compared; and that width in pixels."""
TWIN, TWINNED_SHARE = 0.96, 0.5
"""The correlation from which two glyphs are one, and the share of the written ones that a font has such a twin for."""


def is_typeset(view: View, written: Sequence[Point], printed: Sequence[Point]) -> bool:
    """Whether the cells that look `written` by hand are in the font of the `printed` ones."""
    if min(len(written), len(printed)) < FEWEST:
        return False
    doubted, known = (np.stack([_glyph(view, point) for point in points]) for points in (written, printed))
    return bool(((doubted @ known.T).max(axis=1) > TWIN).mean() >= TWINNED_SHARE)


def _glyph(view: View, point: Point) -> Floats:
    """A cell's ink around its own middle, as a unit vector."""
    top, left = point[0] // 2, point[1] // 2
    ink = view.ink[view.window(top + INSET, left + INSET, top + 1 - INSET, left + 1 - INSET)].astype(np.float32)
    ink = np.pad(np.maximum(ink - ink.max() / 2, 0), 1)
    moments, span = cv2.moments(ink), round(SPAN * view.cell)
    middle = (moments["m10"] / (moments["m00"] or 1), moments["m01"] / (moments["m00"] or 1))
    small = cv2.resize(cv2.getRectSubPix(ink, (span, span), middle), (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    return np.asarray(small.ravel() / (np.linalg.norm(small) or 1), np.float32)
