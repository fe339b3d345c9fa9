"""Cuts printed text out of whatever else stands at its place: a circle, an arrow, a dashed cage, a pen's stroke."""

from __future__ import annotations

import cv2
import numpy as np

from puzzles.grid import Point, is_cell
from vision.detectors.glyphs.blobs import GlyphBlob, Patch
from vision.detectors.glyphs.cells import GROUND_PERCENTILE, REACH, SPECK, label_runs
from vision.detectors.glyphs.strokes import FILL, odd, strokes_of, without_fills
from vision.detectors.glyphs.text_layer import with_typeset
from vision.detectors.places import Places
from vision.evidence import Label
from vision.lighting import Mask
from vision.page import Box, Pixels
from vision.view import View

WINDOW = 0.625
"""How far from its place a text may reach, in cells."""
CORE, FRINGE = 0.45, 0.2
"""The chances of printed text from which a spot is surely within a label's box, and may be."""
WHOLE, FOREIGN = 0.8, 0.3
"""With the first share of it in the fringe, a stroke is kept whole; under the second it is dropped. Others are cut."""
RIM = 0.05
"""How far around a label its ground is looked for, in cells."""
INSIDE_RING = 0.88
"""The share of a circle's radius that its text may take."""
DASH = 0.7
"""Beside the sum of a dashed cage, what is lower than this share of it is a dash."""
STROKE_PERCENTILES = (5, 95)
"""Where the strokes of a light label, and of a dark one, rank in the ink of its box."""


def masked_blobs(
    view: View, places: Places, point: Point, chars: list[GlyphBlob], caged: bool
) -> list[tuple[Patch, GlyphBlob]]:
    """The runs of strokes at a place that the network takes for printed text, or the text layer's `chars` vouch for."""
    y, x = point[0] / 2, point[1] / 2
    window = Box(x, y, x, y).grown(WINDOW)
    index = view.window(window.top, window.left, window.bottom, window.right)
    ink = view.ink[index]

    def patch_of(strokes: Pixels, light: bool = False) -> Patch:
        return Patch(strokes, index[1].start, index[0].start, REACH * view.cell, light)

    offsets = np.abs((np.indices(ink.shape) + 0.5) / view.cell - WINDOW)
    is_ringed = places.chance("symbol", point, "circle-white", "circle-black") > 0.5
    own = np.hypot(*offsets) < INSIDE_RING * places.size(point) / 2 if is_ringed else offsets.max(axis=0) < 0.5

    def is_own(blob: GlyphBlob) -> bool:
        row, col = int(blob.box.centre[1]) - index[0].start, int(blob.box.centre[0]) - index[1].start
        return 0 <= row < own.shape[0] and 0 <= col < own.shape[1] and bool(own[row, col])

    chance, whole = places.print_over(window, ink.shape), patch_of(ink)
    chars = [one for one in chars if is_own(one) and (one.text.isalnum() or chance[whole.index(one.box)].mean() > CORE)]
    for char in chars:
        chance[whole.index(char.box.grown(1))] = 1
    core = own & (chance > min(CORE, chance[own].max(initial=0) / 2))
    if not core.any():
        return []
    light, allowed = _is_light(ink, core, own, odd(2 * RIM * view.cell)), core | (chance > FRINGE)
    if is_cell(point) and not is_ringed:
        strokes = strokes_of(view, light)[index]
    else:
        # The grid's lines stop at a circle, so what stands on them there is text.
        ink, allowed = 255 - ink if light else ink, allowed & own
        ground = np.uint8(np.percentile(ink[own], GROUND_PERCENTILE))
        strokes = without_fills(np.where(own, ink, ground), FILL * view.cell)
    patch = patch_of(_within(patch_of(strokes), allowed), light)
    blobs = with_typeset(patch.blobs(SPECK * view.cell), chars)
    if caged:
        tallest = max((blob.box.height for blob in blobs), default=0)
        blobs = [blob for blob in blobs if blob.text or (not chars and blob.box.height > DASH * tallest)]
    runs = label_runs(blobs, view)
    return [(patch, run) for run in runs if is_own(run)]


def beside_labels(view: View, cell: Point, labels: list[Label]) -> Pixels:
    """The largest stroke in a cell that is not of its labels."""
    y, x = cell[0] // 2, cell[1] // 2
    index = view.window(y, x, y + 1, x + 1)
    strokes = strokes_of(view, max(labels, key=lambda label: label.box.height).light)[index].copy()
    for box in (label.box for label in labels if label.text):
        left, top, right, bottom = (max(round(side * view.cell), 0) for side in np.subtract(box, (x, y, x, y)))
        strokes[top:bottom, left:right] = 0
    patch = Patch(strokes, 0, 0, REACH * view.cell)
    blobs = patch.blobs(SPECK * view.cell)
    return patch.crop(max(blobs, key=lambda blob: patch.peak(blob) * blob.size)) if blobs else strokes


def _is_light(ink: Pixels, core: Mask, own: Mask, side: int) -> bool:
    around = own & ~core & (cv2.dilate(core.view(np.uint8), np.ones((side, side), np.uint8)) > 0)
    ground = np.median(ink[around] if around.any() else ink[core])
    lightest, darkest = np.percentile(ink[core], STROKE_PERCENTILES)
    return bool(ground - lightest > darkest - ground)


def _within(patch: Patch, allowed: Mask) -> Pixels:
    """The strokes that lie where text is allowed. A glyph that touches a long stroke is much of what lies there."""
    numbers = patch.numbers
    held, sizes = np.bincount(numbers.ravel(), allowed.ravel()), np.bincount(numbers.ravel())
    is_whole, is_foreign = held >= WHOLE * sizes, (held < FOREIGN * sizes) & (held < FOREIGN * held[1:].sum())
    is_whole[0] = is_foreign[0] = False
    whole, foreign = (
        cv2.dilate(which[numbers].view(np.uint8), np.ones((3, 3), np.uint8)) > 0 for which in (is_whole, is_foreign)
    )
    return np.asarray(patch.strokes * (whole | (allowed & ~foreign)), np.uint8)
