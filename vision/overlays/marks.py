"""Pictures of a grid's Marks. Green is sure, orange doubtful, blue written by hand, and red covered or unknown."""

from __future__ import annotations

import cv2
import numpy as np

from puzzles.grid import STEPS
from puzzles.marks import COVERED, UNKNOWN, WEAK, Mark, MarkKind, Place, stroke_ends
from vision.diagram import Diagram
from vision.overlays.glyphs import IN_ASCII
from vision.page import Pixels

CELL = 80
FADE = 0.55
"""The share of its darkness that the picture keeps under the overlay."""
SURE, SHOWN = 0.95, 0.1
"""The chances from which a mark is drawn as sure, and drawn at all."""
CAGE_REACH = 0.36
"""How far from a cell's centre the side of a cage is drawn."""

_RED, _GREEN, _BLUE, _ORANGE = (0, 0, 220), (0, 140, 0), (220, 60, 0), (0, 120, 255)
_GROUND = (MarkKind.BORDER, MarkKind.FILL)


def overlays(diagram: Diagram) -> dict[str, Pixels]:
    """Borders and fills in one picture, and all other marks in another."""
    view = diagram.view
    around = view.colour[view.window(-1, -1, view.grid.rows + 1, view.grid.cols + 1)]
    zoomed = cv2.resize(around, None, fx=CELL / view.cell, fy=CELL / view.cell)
    faded = np.asarray(cv2.convertScaleAbs(zoomed, alpha=FADE, beta=255 * (1 - FADE)), np.uint8)
    pictures = {"borders": faded, "marks": faded.copy()}
    for place, mark in diagram.marks.table.items():
        value, chance = next(((value, chance) for value, chance in mark.guesses if value), ("", 0.0))
        if chance >= SHOWN:
            _draw(pictures["borders" if place.kind in _GROUND else "marks"], place, value, chance, _colour(mark))
    return pictures


def _colour(mark: Mark) -> tuple[int, int, int]:
    if mark.by_hand > 0.5:
        return _BLUE
    if mark.value in (COVERED, UNKNOWN):
        return _RED
    return _GREEN if mark.value and mark.guesses[0].chance >= SURE and mark.strength >= WEAK else _ORANGE


def _draw(picture: Pixels, place: Place, value: str, chance: float, colour: tuple[int, int, int]) -> None:
    y, x = place.point[0] / 2, place.point[1] / 2
    if place.kind in (MarkKind.BORDER, MarkKind.LINE):
        start, stop = (_pixel(end[0] / 2, end[1] / 2) for end in stroke_ends(place))
        cv2.line(picture, start, stop, _BLUE if value == "absent" else colour, 3 if chance > 0.5 else 1, cv2.LINE_AA)
    elif place.kind is MarkKind.CAGE:
        dy, dx = (CAGE_REACH * step for step in STEPS[place.part])
        cv2.line(picture, _pixel(y + dy - dx, x + dx - dy), _pixel(y + dy + dx, x + dx + dy), colour, 2)
    else:
        for way in place.part:
            y, x = y + STEPS[way][0] / 5, x + STEPS[way][1] / 5
        caption = value.translate(IN_ASCII).replace("circle", "o") + ("" if chance >= SURE else f" {chance:.0%}")
        # A symbol's name stands under its middle, and a text's over it.
        corner = _pixel(y + (0.3 if place.kind is MarkKind.SYMBOL else -0.1), x - 0.4)
        cv2.putText(picture, caption, corner, cv2.FONT_HERSHEY_SIMPLEX, 0.5, colour, 1, cv2.LINE_AA)


def _pixel(y: float, x: float) -> tuple[int, int]:
    return round((x + 1) * CELL), round((y + 1) * CELL)
