"""Pictures of what the detectors of marks saw inside a grid."""

from __future__ import annotations

import cv2
import numpy as np

from puzzles.grid import Border, Cell
from vision.diagram import Diagram
from vision.page import Pixels

CELL = 64
FADE = 0.45
"""The share of its darkness that the picture keeps under the overlay."""

_RED, _GREEN, _BLUE, _ORANGE = (0, 0, 220), (0, 150, 0), (220, 60, 0), (0, 140, 255)


def overlays(diagram: Diagram) -> dict[str, Pixels]:
    return {"borders": _borders(diagram), "marks": _marks(diagram)}


def _borders(diagram: Diagram) -> Pixels:
    """Heavy borders in red, doubtful ones in orange, absent lines in blue, and the darkness of each shaded cell."""
    picture = _backdrop(diagram)
    for border, chance in diagram.borders.heavy.items():
        if chance > 0.05:
            cv2.line(picture, *_ends(border), _RED if chance > 0.95 else _ORANGE, 3 if chance > 0.5 else 1)
    for border in diagram.borders.absent:
        cv2.line(picture, *_ends(border), _BLUE, 1)
    for cell, shade in diagram.fills.shaded.items():
        _write(picture, cell, f"{shade} {diagram.fills.darkness[cell]:.2f}", _GREEN)
    return picture


def _marks(diagram: Diagram) -> Pixels:
    """Circles and shapes in green, signs and strokes in blue, and leftover ink in red."""
    picture = _backdrop(diagram)
    for circle in diagram.circles:
        colour = _GREEN if circle.chance > 0.5 else _ORANGE
        centre, radius = _point(circle.y / 2, circle.x / 2), round(circle.radius * CELL)
        cv2.circle(picture, centre, radius, colour, 4 if circle.solid > 0.5 else 1, cv2.LINE_AA)
    for cell, symbol in diagram.symbols.items():
        _write(picture, cell, symbol.shape.name.lower(), _GREEN)
    for border, sign in diagram.signs.items():
        if sign.chance > 0.5:
            smaller, larger = border if sign.less > sign.more else border[::-1]
            cv2.arrowedLine(picture, _centre(larger), _centre(smaller), _BLUE, 2, cv2.LINE_AA)
    for (first, second), chance in diagram.links.items():
        if chance > 0.5:
            cv2.line(picture, _centre(first), _centre(second), _BLUE, 2)
    for (r, c), chances in diagram.diagonals.items():
        for rising, chance in enumerate(chances):
            if chance > 0.5:
                cv2.line(picture, _point(r + rising, c), _point(r + 1 - rising, c + 1), _BLUE, 1, cv2.LINE_AA)
    for r, c in diagram.leftovers:
        cv2.rectangle(picture, _point(r + 0.06, c + 0.06), _point(r + 0.94, c + 0.94), _RED, 2)
    return picture


def _backdrop(diagram: Diagram) -> Pixels:
    size = ((diagram.grid.cols + 1) * CELL, (diagram.grid.rows + 1) * CELL)
    grey = (255 * (1 - FADE * cv2.resize(diagram.board.ink, size))).astype(np.uint8)
    return np.asarray(cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR), np.uint8)


def _point(y: float, x: float) -> tuple[int, int]:
    return round((x + 0.5) * CELL), round((y + 0.5) * CELL)


def _centre(cell: Cell) -> tuple[int, int]:
    return _point(cell[0] + 0.5, cell[1] + 0.5)


def _ends(border: Border) -> tuple[tuple[int, int], tuple[int, int]]:
    (top, left), (r, c) = border
    return _point(r, c), _point(top + 1, left + 1)


def _write(picture: Pixels, cell: Cell, text: str, colour: tuple[int, int, int]) -> None:
    corner = _point(cell[0] + 0.92, cell[1] + 0.04)
    cv2.putText(picture, text, corner, cv2.FONT_HERSHEY_SIMPLEX, 0.35, colour, 1, cv2.LINE_AA)
