"""The runs of strokes in a grid's cells, and in any windows of its view, that could be labels."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from weakref import WeakKeyDictionary

import numpy as np

from puzzles.grid import Cell
from vision.detectors.glyphs.blobs import (
    HALO,
    LEAST_INK,
    OUTLINE,
    GlyphBlob,
    Patch,
    glyphs_of,
    runs_of,
    without_enclosures,
)
from vision.detectors.glyphs.regroup import join_overruns, join_pieces
from vision.detectors.glyphs.runs import LEAST_GLYPH_CHANCE, StrokeRun, glyph_runs, read_blobs
from vision.detectors.glyphs.second_look import look_again
from vision.detectors.glyphs.strokes import FILL, strokes_of
from vision.detectors.glyphs.text_layer import typeset, with_typeset
from vision.evidence import Label
from vision.page import Box, Pixels
from vision.view import View

# All sizes are in cells.
REACH = 0.11
SPECK = 0.03
SMALLEST_LABEL = 0.085
TALLEST = 0.95
WIDEST = 1.3
SMALLEST_ENCLOSURE = 0.33
ON_LINE = 0.07
DASH_WIDTH = 0.1
SLIVER_WIDTH = 0.07
SLIVER_INK = 0.6
INTERIOR = 0.12
OVERHANG = 0.3
"""How far a glyph may stand out of its window."""

DARK_INK = 80
DARK_SHARE = 0.4
"""A place is searched for light print when this share of it has that much ink."""
GROUND_PERCENTILE = 30
ON_DARK = (0.6, 0.8)
"""The least share of dark around a small light glyph, and around a large one. Paper between two discs has less."""
STANDS_OUT = 0.5
"""The share of its contrast by which a stroke has to pass the ground of its place, as a hole in a glyph does not."""

_BLOBS: WeakKeyDictionary[View, list[tuple[Cell, Patch, GlyphBlob]]] = WeakKeyDictionary()


def cell_runs(view: View, cells: Collection[Cell]) -> dict[Cell, list[StrokeRun]]:
    """What the glyph reader makes of all the ink in some cells."""
    placed = [(cell, patch, blob) for cell, patch, blob in cell_blobs(view) if cell in cells] if cells else []
    found: dict[Cell, list[StrokeRun]] = defaultdict(list)
    for (cell, _, _), run in zip(placed, read_blobs([(patch, blob) for _, patch, blob in placed]), strict=True):
        found[cell].append(run)
    found = {cell: glyph_runs(runs) for cell, runs in found.items()}
    join_pieces(found, view)
    join_overruns(found, view)
    look_again(found, view)
    return found


def cell_blobs(view: View) -> list[tuple[Cell, Patch, GlyphBlob]]:
    """Each run of strokes that could be a label."""
    if view not in _BLOBS:
        _BLOBS[view] = _find_cell_blobs(view)
    return _BLOBS[view]


def _find_cell_blobs(view: View) -> list[tuple[Cell, Patch, GlyphBlob]]:
    rows, cols = view.grid.rows, view.grid.cols
    inset = round(INTERIOR * view.cell)
    cells = view.ink[view.window(0, 0, rows, cols)].reshape(rows, view.cell, cols, view.cell)
    interiors = cells[:, inset:-inset:3, :, inset:-inset:3].swapaxes(1, 2).reshape(rows, cols, -1)
    is_dark = (interiors > DARK_INK).mean(axis=2) > DARK_SHARE
    grounds = np.percentile(interiors, (GROUND_PERCENTILE, 100 - GROUND_PERCENTILE), axis=2)
    index = view.window(-0.2, -0.2, rows + 0.2, cols + OVERHANG)
    chars = [(char, is_dark.any() and _is_light(char, view)) for char in typeset(view)]
    placed = []
    for light in (False, True) if is_dark.any() else (False,):
        patch = Patch(strokes_of(view, light)[index], index[1].start, index[0].start, REACH * view.cell, light)
        own_chars = [char for char, is_light in chars if is_light == light]
        blobs = [blob for blob in patch.blobs(SPECK * view.cell) if _may_be_glyph(blob, patch, view)]
        by_cell: dict[Cell, list[GlyphBlob]] = defaultdict(list)
        for blob in with_typeset(without_enclosures(blobs, SMALLEST_ENCLOSURE * view.cell), own_chars):
            box = in_cells(blob.box, view)
            cell = (int(box.centre[1] // 1), int(min(box.centre[0], box.left + ON_LINE) // 1))
            if cell in view.grid and (blob.text or not light or is_dark[cell]):
                by_cell[cell].append(blob)
        for cell, own in by_cell.items():
            ground = grounds[int(light)][cell]
            for run in label_runs([blob for blob in own if _stands_out(blob, patch, view, ground)], view):
                if not _is_on_line(in_cells(run.box, view)):
                    placed.append((cell, patch, run))
    return placed


def window_blobs(view: View, windows: Sequence[Box]) -> list[list[tuple[Patch, GlyphBlob]]]:
    """The runs of dark strokes in each window, a Box in cells, that could be labels."""
    return [_blobs_in(view, _pixels(window, view)) for window in windows]


def _blobs_in(view: View, window: Box) -> list[tuple[Patch, GlyphBlob]]:
    index, bounds = _index(window.grown(OVERHANG * view.cell)), window.grown(OVERHANG * view.cell - 1)
    patch = Patch(strokes_of(view, light=False)[index], index[1].start, index[0].start, REACH * view.cell)
    if patch.peak(GlyphBlob(window)) < LEAST_INK:
        return []
    blobs = without_enclosures(patch.blobs(SPECK * view.cell), SMALLEST_ENCLOSURE * view.cell)
    own = [blob for blob in blobs if bounds.union(blob.box) == bounds and window.holds(*blob.box.centre)]
    return [(patch, run) for run in label_runs(own, view)]


def label_runs(blobs: Sequence[GlyphBlob], view: View) -> list[GlyphBlob]:
    return [run for run in runs_of(glyphs_of(blobs)) if run.text or run.size >= SMALLEST_LABEL * view.cell]


def _may_be_glyph(blob: GlyphBlob, patch: Patch, view: View) -> bool:
    box = in_cells(blob.box, view)
    x, y = box.centre
    is_dash = box.width <= DASH_WIDTH and _off_line(x) < box.width / 2 + SPECK / 3
    inset = (1 - view.lattice.box_side) / 2
    if is_dash or _off_line(y) < ON_LINE + inset or (inset and _off_line(x) < ON_LINE + inset):
        return False
    if box.height > TALLEST or box.width > WIDEST or _is_sliver(blob.box, view, patch.light):
        return False
    inner = _pixels(Box(x // 1, y // 1, x // 1 + 1, y // 1 + 1).grown(-ON_LINE), view)
    own = Box(*map(max, inner[:2], blob.box[:2]), *map(min, inner[2:], blob.box[2:]))
    return _is_on_line(box) or own == blob.box or patch.peak(GlyphBlob(own)) > OUTLINE * patch.peak(blob)


def _is_sliver(box: Box, view: View, light: bool) -> bool:
    """Whether it goes on at both its ends: what was left of a bent line, or the paper between two fills."""
    short, long = sorted((box.width, box.height))
    if short > (FILL if light else SLIVER_WIDTH) * view.cell or long < 2 * short:
        return False
    left, top, right, bottom = map(round, box)
    beyond = round(SLIVER_WIDTH * view.cell)
    if box.height > box.width:
        ink = view.ink[max(top - beyond, 0) : bottom + beyond, max(left - 1, 0) : right + 1]
    else:
        ink = view.ink[max(top - 1, 0) : bottom + 1, max(left - beyond, 0) : right + beyond].T
    ink = 255 - ink if light else ink
    along = ink.max(axis=1) - ink.min()
    return bool(along.min() > SLIVER_INK * np.median(along))


def _is_on_line(box: Box) -> bool:
    return _off_line(box.centre[0]) < min(ON_LINE, box.width / 3)


def _off_line(place: float) -> float:
    return abs(place - round(place))


def _stands_out(blob: GlyphBlob, patch: Patch, view: View, ground: float) -> bool:
    if blob.text or (not patch.light and ground < DARK_INK / 2):
        return True
    ink = view.ink[_index(blob.box)]
    if patch.light:
        is_large = min(blob.box.width, blob.box.height) > FILL * view.cell
        if (rim(blob.box, view) > int(ink.min()) + patch.peak(blob) / 2).mean() < ON_DARK[is_large]:
            return False
    beyond = ground - int(ink.min()) if patch.light else int(ink.max()) - ground
    return beyond >= STANDS_OUT * patch.peak(blob)


def _is_light(char: GlyphBlob, view: View) -> bool:
    """Whether the ink around a character is darker than the character."""
    ink = view.ink[_index(char.box.grown(HALO))]
    return bool(ink.size and np.median(rim(char.box, view)) > (int(ink.max()) + int(ink.min())) / 2)


def rim(box: Box, view: View) -> Pixels:
    """The ink just outside a box."""
    ink = view.ink[_index(box.grown(HALO))]
    return np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]])


def _index(box: Box) -> tuple[slice, slice]:
    left, top, right, bottom = (max(round(side), 0) for side in box)
    return np.s_[top:bottom, left:right]


def labels_of(runs: Sequence[StrokeRun], view: View) -> list[Label]:
    labels = [
        Label(run.seen.guesses, in_cells(run.box, view), run.patch.light, run.seen.pen, run.contrast)
        for run in runs
        if run.glyph_chance >= LEAST_GLYPH_CHANCE
    ]

    def line_and_place(label: Label) -> tuple[float, float]:
        middle = label.box.centre[1]
        return min(other.box.top for other in labels if other.box.top <= middle <= other.box.bottom), label.box.left

    return sorted(labels, key=line_and_place)


def in_cells(box: Box, view: View) -> Box:
    return Box(*(side / view.cell - view.margin for side in box))


def _pixels(box: Box, view: View) -> Box:
    return Box(*(view.pixel(side) for side in box))
