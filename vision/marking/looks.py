"""Closer looks at symbols that the network has found: their shade, colour, corners, strength and way."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from puzzles.grid import Point, cells_at, is_cell
from puzzles.marks import Mark, MarkKind, Place, certain, mark_of
from vision.detectors.board import PAD, PITCH, chance_of, pixels
from vision.detectors.glyphs.masked import beside_labels
from vision.detectors.places import around
from vision.marking.ground import colour_name
from vision.ocr.network import sightings

if TYPE_CHECKING:
    from vision.diagram import Diagram

ARROWS = {"arrow-N": "↑", "arrow-E": "→", "arrow-S": "↓", "arrow-W": "←"}
CIRCLES = ("circle-white", "circle-grey", "circle-black")
CORE = 0.15
"""How far from its centre a circle's shade is measured, as a share of its width."""
GREY_FROM, GREY_DOUBT = 0.11, 0.015
BLACK_FROM, BLACK_DOUBT = 0.66, 0.03
"""The ink at which each shade starts, and the step of ink that changes its log odds by 1."""
MISMEASURED = 0.01
"""The least chance that the measure, and the network, leave to any shade."""
FLAT = 0.03
"""A circle whose ink scatters less than this is not blurred, and is measured ten times as surely."""
STROKES = ("minus", "equals", "plus", "cross")
SIGN_REACH = 0.3
"""How far from the middle of its edge a sign is measured, in cells."""
STRONG_HUE = 60
"""The spread of blue, green and red from which a disc is coloured, and from which two hues differ."""
ROUNDED, ROUNDED_DOUBT = 0.035, 0.004
"""The share of its box that a rounded square leaves empty at the least, and the step that changes the log odds by 1."""


def with_shade(diagram: Diagram, point: Point, mark: Mark) -> Mark:
    """The shade of a bare circle is better measured, against the grid's own paper and ink."""
    chances = dict(mark.guesses)
    circle, board = mark.chance(*CIRCLES), diagram.board
    if circle < 0.5 or diagram.places.chance("text", point) > 0.5 or diagram.places.chance("hand", point) > 0.5:
        return mark
    if any(diagram.places.chance("line", near, "thin") > 0.5 for near in around(point)):
        return mark  # a loop runs through it
    y, x, reach = PAD + point[0] * PITCH // 2, PAD + point[1] * PITCH // 2, max(pixels(CORE * (mark.size or 0)), 1)
    core = board.ink[y - reach : y + reach, x - reach : x + reach]
    ink, doubt = float(np.median(core)), MISMEASURED / (10 if core.std() < FLAT else 1)
    grounds = [diagram.fills.tone[cell] for cell in cells_at(point) if cell in diagram.fills.shaded]
    if any(abs(ink - ground) < GREY_FROM / 2 for ground in grounds):
        return mark  # a ring on a tint, or a disc of the same shade
    black, white = chance_of((ink - BLACK_FROM) / BLACK_DOUBT), chance_of((GREY_FROM - ink) / GREY_DOUBT)
    measured = np.array([white, max(1 - white - black, 0), black]) + doubt
    shares = measured * (np.array([chances.get(name, 0.0) for name in CIRCLES]) + MISMEASURED)
    return mark_of(chances | dict(zip(CIRCLES, (shares * circle / shares.sum()).tolist(), strict=True)), size=mark.size)


def with_rounded(diagram: Diagram, point: Point, mark: Mark) -> Mark:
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


def with_strength(diagram: Diagram, place: Place, mark: Mark) -> Mark:
    """A few pale strokes are rather the back of the page, a watermark or an app's prompt than a sign."""
    cell, (y, x) = (place.point[0] // 2, place.point[1] // 2), (PAD + half * PITCH // 2 for half in place.point)
    if mark.value.startswith("less") and sum(place.point) % 2 and diagram.view.lattice.kind == "lines":
        reach = pixels(SIGN_REACH)
        patch = diagram.board.ink[y - reach : y + reach, x - reach : x + reach]
        # The grid's line is the same all along the edge.
        return replace(mark, strength=float(np.ptp(patch, axis=place.point[1] % 2).max()))
    if mark.value not in STROKES or not is_cell(place.point) or cell not in diagram.grid:
        return mark
    middle = diagram.board.cells[cell][PITCH // 3 : -PITCH // 3, PITCH // 3 : -PITCH // 3]
    return replace(mark, strength=min(float(np.ptp(middle)), 1.0))


def with_ways(diagram: Diagram, table: Mapping[Place, Mark]) -> dict[Place, Mark]:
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


def disc_colours(diagram: Diagram, table: Mapping[Place, Mark]) -> dict[Place, Mark]:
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
