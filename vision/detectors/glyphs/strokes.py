"""Ink without what it is printed on and between: fills, shadows, grid lines and diagonals."""

from __future__ import annotations

from functools import cache
from weakref import WeakKeyDictionary

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.grid import Cell
from vision.page import Pixels
from vision.view import View

# All sizes are in cells.
FILL = 0.3
"""What is this thick both ways is a fill, not a stroke."""
FILL_FRINGE = 0.05
GRAIN_PERCENTILE = 70
GRAINY = 2
LINE_BANDS = ((0.1, 0.6), (0.2, 0.88))
"""Within each distance of a cell's side, a straight run of this length is a line."""
DASH_BAND = 0.035
DASH_GAP = 0.2
DIAGONAL_ENDS = 0.12
DIAGONAL_INK = 30
DIAGONAL_BAND = 0.09
DIAGONAL_REACH = 0.17
EDGE_SHARE = 0.7
EVEN_LINE = 0.45
"""A diagonal has this share of its usual contrast all along. Two small numbers on the diagonal do not."""
DIAGONAL_RUN = 0.42

_CACHE: WeakKeyDictionary[View, dict[bool, Pixels]] = WeakKeyDictionary()


def strokes_of(view: View, light: bool) -> Pixels:
    """The view's dark strokes, or its light strokes on dark fills, by their contrast."""
    known = _CACHE.setdefault(view, {})
    if light not in known:
        ink = 255 - view.ink if light else view.ink
        thin = without_fills(ink, FILL * view.cell)
        if not light and grain_of(thin) >= GRAINY:
            thin = _by_brightness(view, thin)
        for (row, col), offset in _diagonals(view).items():
            cell = view.window(row, col, row + 1, col + 1)
            thin[cell] = _split_strokes(ink[cell], offset)
        known[light] = _without_lines(thin, view)
    return known[light]


def without_fills(ink: Pixels, thickness: float) -> Pixels:
    """What is thinner than some pixels."""
    side = odd(thickness)
    inside = cv2.erode(cv2.blur(ink, (3, 3)), _block(side, side))
    side += 2 * round(thickness * FILL_FRINGE / FILL)
    return np.asarray(cv2.subtract(ink, cv2.dilate(inside, _block(side, side))), np.uint8)


def grain_of(strokes: Pixels) -> int:
    """How much ink the bare paper seems to have."""
    return percentile(strokes[::3, ::3], GRAIN_PERCENTILE)


def percentile(pixels: Pixels, percent: float) -> int:
    return int(np.searchsorted(np.bincount(pixels.ravel()).cumsum(), pixels.size * percent / 100))


def _by_brightness(view: View, thin: Pixels) -> Pixels:
    """The same strokes without regard to colour, which is where a dim photo has most of its noise."""
    grey = np.asarray(cv2.cvtColor(view.colour, cv2.COLOR_BGR2GRAY), np.uint8)
    grey = 255 - grey if view.dark_theme else grey
    own = without_fills(255 - grey, FILL * view.cell)
    paper = np.maximum(cv2.add(grey, own), percentile(grey[::3, ::3], 90) // 2 + 1)
    grid = view.window(0, 0, view.grid.rows, view.grid.cols)
    share = np.asarray(cv2.divide(own, paper, scale=255), np.uint8)
    gain = percentile(thin[grid][::2, ::2], 99) / max(percentile(share[grid][::2, ::2], 99), 1)
    return np.asarray(cv2.divide(own, paper, scale=255 * gain), np.uint8)


def odd(pixels: float) -> int:
    return 2 * int(pixels / 2) + 1


def _block(rows: int, cols: int) -> Pixels:
    return np.ones((rows, cols), np.uint8)


def _without_lines(thin: Pixels, view: View) -> Pixels:
    rows, cols = view.grid.rows, view.grid.cols
    turned = np.asarray(cv2.transpose(thin), np.uint8)

    def rest(slack: int) -> Pixels:
        down = cv2.transpose(_lines(turned, view, cols, rows, slack))
        return np.asarray(cv2.subtract(thin, cv2.max(_lines(thin, view, rows, cols, slack), down)), np.uint8)

    # A line is never quite straight, so it is taken out with slack. A glyph beside it then gets back what it lost.
    if view.page.origin == "vector":
        return rest(1)
    return np.asarray(cv2.min(rest(0), cv2.dilate(rest(1), _block(3, 3))), np.uint8)


def _lines(thin: Pixels, view: View, rows: int, cols: int, slack: int) -> Pixels:
    """The level lines along the cells' sides, widened by some pixels."""
    side = view.lattice.box_side
    inset = (1 - side) / 2
    sides = np.concatenate([np.arange(rows) + inset, np.arange(rows) + 1 - inset])
    places = (np.arange(thin.shape[0]) + 0.5) / view.cell - view.margin
    away = np.abs(places[:, None] - sides).min(axis=1)
    span = view.window(0, -0.2, 0, cols + 0.2)[1]
    wide = cv2.dilate(thin[:, span], _block(1 + 2 * slack, 1))
    lines = np.zeros_like(thin)
    if not inset:
        on_line = away <= DASH_BAND
        wide[on_line] = cv2.morphologyEx(wide[on_line], cv2.MORPH_CLOSE, _block(1, odd(DASH_GAP * view.cell)))
    nearer = -1.0
    for reach, length in LINE_BANDS:
        band = (away > nearer) & (away <= reach)
        lines[band, span] = cv2.morphologyEx(wide[band], cv2.MORPH_OPEN, _block(1, odd(length * side * view.cell)))
        nearer = reach
    return lines


def _diagonals(view: View) -> dict[Cell, float]:
    """The cells that a line or an edge crosses from the top left corner, and how far to the right of it that runs."""
    size = view.cell
    along = np.arange(round(DIAGONAL_ENDS * size), round((1 - DIAGONAL_ENDS) * size), max(size // 20, 1))
    shifts = np.arange(-round(DIAGONAL_REACH * size), round(DIAGONAL_REACH * size) + 1)
    ys = view.pixel(0) + size * np.arange(view.grid.rows)[:, None, None, None] + along
    xs = view.pixel(0) + size * np.arange(view.grid.cols)[:, None, None] + shifts[:, None] + along
    ink = view.ink[ys, xs.clip(0, view.ink.shape[1] - 1)]
    profiles = np.sort(ink, axis=3)[..., len(along) // 2].astype(int)
    found = {}
    for row, col in np.argwhere(np.ptp(profiles, axis=2) > DIAGONAL_INK).tolist():
        profile, own = profiles[row, col], ink[row, col].astype(int)
        steps = np.diff(profile) ** 2
        middle = float(steps @ (shifts[1:] - 0.5) / steps.sum())
        step = profile[0] - profile[-1]
        # Near its ends, an edge between two fills is lost in the dark of the borders.
        is_edge = (
            abs(step) > 2 * DIAGONAL_INK and ((own[0] - own[-1]) * np.sign(step) > DIAGONAL_INK).mean() > EDGE_SHARE
        )
        beside = (profile[0] + profile[-1]) / 2
        line = int(np.abs(profile - beside).argmax())
        near = own[np.abs(shifts - shifts[line]) <= DIAGONAL_BAND * size / 2]
        weakest = ((near - beside) * np.sign(profile[line] - beside)).max(axis=0).min()
        if is_edge or weakest > EVEN_LINE * abs(profile[line] - beside) > EVEN_LINE * DIAGONAL_INK:
            found[row, col] = middle / size
    return found


def _split_strokes(ink: Pixels, offset: float) -> Pixels:
    """A split cell's strokes. Each half has its own ground, and is too small to be told from a stroke by its size."""
    size = len(ink)
    slant, upper, lower = _halves(size)
    beyond = slant - offset
    strokes = np.zeros_like(ink)
    for depth, clear in ((beyond, upper), (-beyond, lower)):
        inner = np.sort(ink[(depth > 2 * DIAGONAL_BAND) & clear], kind="stable")
        lightest, ground, darkest = (int(inner[round(share * (len(inner) - 1))]) for share in (0.02, 0.5, 0.98))
        if darkest - ground > ground - lightest:
            np.copyto(strokes, np.maximum(ink, ground) - ground, where=depth >= 0)
    line = cv2.dilate(strokes, _block(1, 3))
    line = cv2.morphologyEx(line, cv2.MORPH_OPEN, np.eye(odd(DIAGONAL_RUN * size), dtype=np.uint8))
    line[np.abs(beyond) > 2 * DIAGONAL_BAND] = 0
    line[np.abs(beyond) < DIAGONAL_BAND / 2] = 255
    return np.asarray(cv2.subtract(strokes, line), np.uint8)


@cache
def _halves(size: int) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
    """For each pixel of a cell: how far right of the diagonal it lies, and whether it is clear of each half's sides."""
    y, x = (np.indices((size, size)) + 0.5) / size
    return x - y, np.minimum(y, 1 - x) > DIAGONAL_BAND, np.minimum(x, 1 - y) > DIAGONAL_BAND
