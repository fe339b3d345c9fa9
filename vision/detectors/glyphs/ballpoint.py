"""Takes a solver's blue pen out of a photo, so that no detector mistakes its scribbles for print."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detectors.glyphs.cells import cell_blobs
from vision.detectors.glyphs.runs import Run, read_blobs
from vision.detectors.glyphs.strokes import FILL, odd
from vision.page import Pixels
from vision.view import View

Shares = NDArray[np.float32]

ANY_BLUE = 9
"""Levels of blue, over the paper's, that call for a closer look."""
BLUER = 0.13
"""Pen lets through this much more of the blue light than the grid's lines do, as a share of its darkness."""
STROKE_DARKNESS = 0.22
LEAST_AREA = 0.003
"""The share of the grid that pen has to cover."""
SMOOTHING = 0.08
ON_LINE = 0.04
RIM = 0.15
"""How far outside the grid pen is taken out. Print in the margin may well be blue."""

LEAST_MARKS = 4
LARGE_MARK = 0.25
TWIN = 0.04
"""Printed marks repeat: their boxes agree within this many cells."""
MOST_TWINS = 0.5
MOST_TYPE = 0.4
"""The share of the blue marks that may look like type."""


@dataclass(frozen=True, eq=False)
class _Retouched(View):
    picture: Pixels = field(kw_only=True)

    @cached_property
    def colour(self) -> Pixels:
        return self.picture


def without_ballpoint(view: View) -> View:
    """The view with paper in place of blue handwriting. Blue print is left alone, and so is a view without pen."""
    if view.page.origin == "vector" or view.dark_theme:
        return view
    grid = view.window(0, 0, view.grid.rows, view.grid.cols)
    samples = view.colour[grid][::3, ::3]
    blue_over_green = samples[..., 0].astype(np.int16) - samples[..., 1]
    if (blue_over_green > np.median(blue_over_green[::3, ::3]) + ANY_BLUE).mean() < LEAST_AREA:
        return view
    small = np.asarray(cv2.resize(view.colour[grid], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8)
    _, darkness, blueness = _inks(small, view.cell // 2)
    inked = darkness > STROKE_DARKNESS
    near = [np.abs(((np.arange(n) + 0.5) * 2 / view.cell + 0.5) % 1 - 0.5) < ON_LINE for n in inked.shape]
    on_lines = inked & (near[0][:, None] | near[1])
    of_pen = BLUER + (float(np.median(blueness[on_lines])) if on_lines.any() else 0)
    if (inked & (blueness > of_pen)).mean() < LEAST_AREA:
        return view
    paper, _, blueness = _inks(view.colour, view.cell)
    is_blue = blueness > of_pen
    if not _is_handwriting(view, is_blue):
        return view
    picture = view.colour.copy()
    near_grid = view.window(-RIM, -RIM, view.grid.rows + RIM, view.grid.cols + RIM)
    np.copyto(picture[near_grid], paper[near_grid], where=is_blue[near_grid][..., None])
    return _Retouched(view.page, view.lattice, view.margin, view.cell, picture=picture)


def _inks(colour: Pixels, cell: int) -> tuple[Pixels, Shares, Shares]:
    """The paper under the strokes, their darkness, and the share of it that does not stop blue light."""
    side, near = odd(FILL * cell), odd(max(SMOOTHING * cell, 3))
    paper = cv2.morphologyEx(cv2.blur(colour, (3, 3)), cv2.MORPH_CLOSE, np.ones((side, side), np.uint8))
    stopped = cv2.divide(cv2.subtract(paper, colour), paper, scale=255)
    blue, green, _ = (channel.astype(np.float32) for channel in cv2.split(cv2.blur(stopped, (near, near))))
    return np.asarray(paper, np.uint8), stopped[..., 1] / np.float32(255), (green - blue) / (green + 4)


def _is_handwriting(view: View, is_blue: NDArray[np.bool_]) -> bool:
    """Whether the blue marks in the cells are neither type nor the same few shapes over and over."""
    blue = []
    for _, patch, blob in cell_blobs(view):
        strokes = patch.strokes[patch.index(blob.box)]
        left, top, right, bottom = map(round, blob.box)
        if (
            blob.size >= LARGE_MARK * view.cell
            and is_blue[top:bottom, left:right][strokes > strokes.max() / 2].mean() > 0.5
        ):
            blue.append((patch, blob))
    if len(blue) < LEAST_MARKS:
        return False
    boxes = np.array([blob.box for _, blob in blue]) / view.cell
    shapes = np.column_stack([boxes[:, 2:] - boxes[:, :2], boxes[:, 3] % 1])
    twins = (np.abs(shapes[:, None] - shapes[None]).max(axis=2) < TWIN).sum(axis=1) - 1
    is_regular = (twins >= 2).mean() > MOST_TWINS
    return bool(not is_regular and np.mean([_is_type(run) for run in read_blobs(blue)]) <= MOST_TYPE)


def _is_type(run: Run) -> bool:
    return bool(run.best.value) and run.best.chance > 0.7 and run.seen.pen < 0.2
