"""The symbols and lines that the network sees, as marks: with their strength, and with handwriting told apart."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from puzzles.grid import Point
from puzzles.marks import COVERED, NOTHING, UNKNOWN, Mark, MarkKind, Place, certain, mark_of
from vision.detectors.board import PAD, PITCH, chance_of, pixels
from vision.detectors.glyphs.masked import beside_labels
from vision.detectors.places import is_cell
from vision.marking.ground import colour_name
from vision.ocr.network import sightings

if TYPE_CHECKING:
    from vision.diagram import Diagram

RUNNER_UP = 0.3
"""The chance that ink which passes for a glyph and for a symbol is the less likely of the two."""
TWINS = {
    "circle-white": "O0", "cross": "X×", "plus": "+÷", "minus": "-", "equals": "=", "star": "★",
}  # fmt: skip
"""The glyphs that have the shape of a symbol."""
INSIDE = 0.8
"""A glyph that is lower than this share of a symbol's width stands within it."""
ARROWS = {"arrow-N": "↑", "arrow-E": "→", "arrow-S": "↓", "arrow-W": "←"}
CIRCLES = ("circle-white", "circle-grey", "circle-black")
CORE = 0.15
"""How far from its centre a circle's shade is measured, as a share of its width."""
GREY_FROM, GREY_DOUBT = 0.11, 0.015
BLACK_FROM, BLACK_DOUBT = 0.66, 0.03
"""The ink at which each shade starts, and the step of ink that changes its log odds by 1."""
MISMEASURED = 0.01
"""The least chance that the measure, and the network, leave to any shade."""
STROKES = ("minus", "equals", "plus", "cross")
STRONG_HUE = 60
"""The spread of blue, green and red from which a disc is coloured, and from which two hues differ."""
SURE_COVER = 0.9
"""The chance from which a slot is covered. Titles and tables lie there too."""
FEWEST_BY_HAND = 4
UNEVEN_CROSSES = 0.05
"""The scatter of their sizes, in cells, from which crosses are drawn by hand."""
STRAY_STROKE, PRINT_IN_DOUBT = 0.1, 0.03
"""In a grid with handwriting: the least chance of it at any place, and the weight of print against it in a mark."""
ROUNDED, ROUNDED_DOUBT = 0.035, 0.004
"""The share of its box that a rounded square leaves empty at the least, and the step that changes the log odds by 1."""


def figure_marks(diagram: Diagram, texts: Mapping[Place, Mark]) -> dict[Place, Mark]:
    """Beside the grid, only what covers a slot. Texts that are the same ink as a symbol are given anew."""
    places, table = diagram.places, {}
    for place, mark in (places.symbols() | places.lines()).items():
        if _belongs(place, mark, diagram):
            table[place] = _with_shade(diagram, place.point, _with_rounded(diagram, place.point, mark))
    table |= _with_ways(diagram, table)
    for place, text in texts.items():
        if not place.part and (symbol := table.get(twin := Place(MarkKind.SYMBOL, place.point))):
            is_twin = text.value and text.value in TWINS.get(symbol.value, "")
            if is_twin and not (symbol.value == "circle-white" and (text.size or 0) < INSIDE * (symbol.size or 0)):
                blank = text.chance(NOTHING)
                scale = (1 - blank * symbol.chance(NOTHING)) / (1 - blank)
                chances = {value: chance * scale for value, chance in text.guesses}
                table |= {twin: _runner_up(symbol), place: mark_of(chances, text.by_hand, text.size, text.strength)}
    table |= {place: _with_strength(diagram, place, mark) for place, mark in table.items()}
    return (table if places.rendered else _with_handwriting(diagram, table)) | _colours(diagram, table)


def _with_strength(diagram: Diagram, place: Place, mark: Mark) -> Mark:
    """A few pale strokes in a cell are rather the back of the page, or an app's prompt, than a sign."""
    cell = place.point[0] // 2, place.point[1] // 2
    if mark.value not in STROKES or not is_cell(place.point) or cell not in diagram.grid:
        return mark
    middle = diagram.board.cells[cell][PITCH // 3 : -PITCH // 3, PITCH // 3 : -PITCH // 3]
    return replace(mark, strength=min(float(np.ptp(middle)), 1.0))


def _colours(diagram: Diagram, table: Mapping[Place, Mark]) -> dict[Place, Mark]:
    """The colours of the discs in cells, where they are of several strong hues."""
    view, found = diagram.view, {}
    for place, mark in table.items():
        if mark.value in CIRCLES[1:] and is_cell(place.point):
            y, x, reach = place.point[0] / 2, place.point[1] / 2, max(mark.size or 0, CORE) / 3
            disc = view.colour[view.window(y - reach, x - reach, y + reach, x + reach)]
            found[place.point] = np.median(disc.reshape(-1, 3), axis=0)
    hues = np.array([colour - colour.mean() for colour in found.values() if np.ptp(colour) > STRONG_HUE])
    if not len(hues) or np.ptp(hues, axis=0).max() < STRONG_HUE:
        return {}
    return {Place(MarkKind.FILL, point, "symbol"): certain(colour_name(colour)) for point, colour in found.items()}


def _belongs(place: Place, mark: Mark, diagram: Diagram) -> bool:
    """On the frame, all but circles on corners are the ends of markers or ornaments."""
    (y, x), bottom, right = place.point, 2 * diagram.grid.rows, 2 * diagram.grid.cols
    if 0 < y < bottom and 0 < x < right:
        return True
    if y % 2 and x % 2:
        return mark.chance(COVERED) > SURE_COVER and (0 < y < bottom or 0 < x < right)
    if place.kind is not MarkKind.SYMBOL or y % 2 or x % 2:
        return False
    return diagram.places.chance("symbol", place.point, "circle-white") > RUNNER_UP or place.point in diagram.labels


def _runner_up(mark: Mark) -> Mark:
    chances = {value: chance * RUNNER_UP for value, chance in mark.guesses}
    return mark_of(chances, mark.by_hand, mark.size, mark.strength)


def _with_ways(diagram: Diagram, table: Mapping[Place, Mark]) -> dict[Place, Mark]:
    """The arrows beside numbers are small, so the glyph reader has a closer look at which way they point."""
    arrows = {
        place: mark
        for place, mark in table.items()
        if mark.chance(*ARROWS) > 0.5 and place.point in diagram.labels and is_cell(place.point)
    }
    crops = [beside_labels(diagram.view, place.point, diagram.labels[place.point]) for place in arrows]
    for (place, mark), seen in zip(arrows.items(), sightings(crops), strict=True):
        chances, read = dict(mark.guesses), dict(seen.guesses)
        odds = {
            name: (chances.get(name, 0) + MISMEASURED / 10) * (read.get(glyph, 0) + MISMEASURED)
            for name, glyph in ARROWS.items()
        }
        scale = mark.chance(*ARROWS) / sum(odds.values())
        arrows[place] = mark_of(chances | {name: own * scale for name, own in odds.items()}, size=mark.size)
    return arrows


def _with_shade(diagram: Diagram, point: Point, mark: Mark) -> Mark:
    """The shade of a bare circle is better measured, against the grid's own paper and ink."""
    chances = dict(mark.guesses)
    circle, board = mark.chance(*CIRCLES), diagram.board
    if circle < 0.5 or diagram.places.chance("text", point) > 0.5 or diagram.places.chance("hand", point) > 0.5:
        return mark
    y, x, reach = PAD + point[0] * PITCH // 2, PAD + point[1] * PITCH // 2, max(pixels(CORE * (mark.size or 0)), 1)
    ink = float(np.median(board.ink[y - reach : y + reach, x - reach : x + reach]))
    black, white = chance_of((ink - BLACK_FROM) / BLACK_DOUBT), chance_of((GREY_FROM - ink) / GREY_DOUBT)
    measured = np.array([white, max(1 - white - black, 0), black]) + MISMEASURED
    shares = measured * (np.array([chances.get(name, 0.0) for name in CIRCLES]) + MISMEASURED)
    return mark_of(chances | dict(zip(CIRCLES, (shares * circle / shares.sum()).tolist(), strict=True)), size=mark.size)


def _with_rounded(diagram: Diagram, point: Point, mark: Mark) -> Mark:
    """Some fleets have a piece that differs from a square only in its corners, which are better measured."""
    if mark.value != "square-black" or not is_cell(point):
        return mark
    reach = min(math.ceil(((mark.size or 0) / 2 + 0.04) * PITCH), PITCH // 2 - 2)
    middle = slice(PITCH // 2 - reach, PITCH // 2 + reach)
    ink = diagram.board.cells[point[0] // 2, point[1] // 2, middle, middle]
    if not ink.size:
        return mark
    solid = (ink / max(float(np.median(ink)), 0.1)).clip(0, 1)
    solid = ((solid - 0.3) / 0.4).clip(0, 1)
    empty = 1 - solid.sum() / max(solid[reach].sum() * solid[:, reach].sum(), 1)
    rounded, chances = chance_of((empty - ROUNDED) / ROUNDED_DOUBT), dict(mark.guesses)
    chances |= {
        "square-rounded": chances["square-black"] * rounded,
        "square-black": chances["square-black"] * (1 - rounded),
    }
    return mark_of(chances, size=mark.size)


def _with_handwriting(diagram: Diagram, table: dict[Place, Mark]) -> dict[Place, Mark]:
    """What is written by hand is an unknown symbol, where nothing is printed.

    In a grid that someone has been solving, a mark that is not clearly print is likely theirs too.
    """
    places, grid = diagram.places, diagram.grid
    written = [(y, x) for y, x in places.where("hand", 0.5) if 0 < y < 2 * grid.rows and 0 < x < 2 * grid.cols]
    if len(written) >= FEWEST_BY_HAND:
        for place, mark in table.items():
            doubt = 1 - mark.guesses[0].chance if mark.value else 1.0
            hand = max(places.chance("hand", place.point), STRAY_STROKE)
            if place.kind is MarkKind.LINE and any(math.dist(place.point, point) <= 2 for point in written):
                doubt = max(doubt, 0.5)  # it goes on as a pen's stroke
            if mark.value != COVERED or hand > 0.5:
                table[place] = replace(mark, by_hand=hand * doubt / (hand * doubt + PRINT_IN_DOUBT * (1 - doubt)))
    crosses = {place: mark for place, mark in table.items() if mark.value == "cross" and is_cell(place.point)}
    if len(crosses) >= FEWEST_BY_HAND and np.std([mark.size or 0 for mark in crosses.values()]) > UNEVEN_CROSSES:
        table |= {place: replace(mark, by_hand=1.0) for place, mark in crosses.items()}
    for point in written:
        table.setdefault(Place(MarkKind.SYMBOL, point), mark_of({UNKNOWN: places.chance("hand", point)}, by_hand=1.0))
    return table
