"""Reads the doubtful labels of a picture again, from plainer pixels, and pools the readings."""

from __future__ import annotations

from collections import defaultdict

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Cell
from puzzles.marks import Guess
from vision.detectors.glyphs.blobs import HALO
from vision.detectors.glyphs.runs import StrokeRun
from vision.evidence import ranked
from vision.ocr.network import sightings
from vision.page import Pixels
from vision.view import View

SURE = 0.99
LEAST_GLYPH_CHANCE = 0.2
SMOOTHING = 0.045
"""In heights of the label."""
NARROWING = 0.85
"""Blur widens a glyph more than it heightens it, for its size."""

# In cells.
RIM = 0.12
LEAST_BARE = 0.15
LARGEST = 0.7
BARE_PERCENTILE = 12


def look_again(found: dict[Cell, list[StrokeRun]], view: View) -> None:
    """Taking out fills and lines costs a blurred label its faint strokes, which the network needs."""
    if view.page.origin == "vector":
        return
    doubtful = [(cell, runs[0]) for cell, runs in found.items() if len(runs) == 1 and _is_doubtful(runs[0], view)]
    looks = []
    for cell, run in doubtful:
        plain = _plain_crop(run, cell, view)
        looks += [plain, _softened(plain), _softened(run.crop)]
    seen = sightings(looks)
    for i, (_, run) in enumerate(doubtful):
        pooled: dict[str, float] = defaultdict(float)
        for sighting in seen[3 * i : 3 * i + 3]:
            for text, chance in sighting.guesses:
                pooled[text] += chance / 3
        run.seen = run.seen._replace(guesses=ranked(Guess(*item) for item in pooled.items()))


def _is_doubtful(run: StrokeRun, view: View) -> bool:
    is_small_print = not run.patch.light and run.seen.pen < 0.5 and run.box.height < LARGEST * view.cell
    return is_small_print and run.best.chance < SURE and run.glyph_chance > LEAST_GLYPH_CHANCE


def _plain_crop(run: StrokeRun, cell: Cell, view: View) -> Pixels:
    """The label's darkness, less that of the same rows and columns elsewhere in its cell."""
    left, top, right, bottom = map(round, run.box.grown(HALO))
    rows, cols = view.window(*cell, cell[0] + 1, cell[1] + 1)
    y, x = max(min(rows.start, top), 0), max(min(cols.start, left), 0)
    grey = cv2.cvtColor(view.colour[y : max(rows.stop, bottom), x : max(cols.stop, right)], cv2.COLOR_BGR2GRAY)
    dark: NDArray[np.floating] = grey.astype(np.float32) * (1 if view.dark_theme else -1)
    own = np.s_[max(top - y, 0) : bottom - y, max(left - x, 0) : right - x]
    rim = round(RIM * view.cell)
    for span in own:
        inner = np.arange(rim, len(dark) - rim)
        bare = inner[(inner < span.start) | (inner >= span.stop)]
        if len(bare) >= LEAST_BARE * view.cell:
            dark = (dark - np.median(dark[bare], axis=0)).T
        else:
            profile = np.percentile(dark[inner], BARE_PERCENTILE, axis=0)
            dark = (dark - profile + np.median(profile) - np.median(dark)).T
    ink = dark[own].clip(0)
    return np.asarray(ink * (255 / max(float(ink.max()), 1)), np.uint8)


def _softened(crop: Pixels) -> Pixels:
    smooth = cv2.GaussianBlur(crop, (0, 0), min(SMOOTHING * (len(crop) - 2 * HALO), 0.8) + 0.01)
    return np.asarray(cv2.resize(smooth, None, fx=2 * NARROWING, fy=2), np.uint8)
