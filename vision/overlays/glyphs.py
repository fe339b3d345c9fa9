"""What the glyph detector saw."""

from __future__ import annotations

import cv2
import numpy as np

from vision.detectors.glyphs.strokes import strokes_of
from vision.diagram import Diagram
from vision.evidence import Label
from vision.page import Pixels

SHOWN_CELL = 96
SURE = 0.9
_GREEN, _ORANGE, _BLUE, _GREY = (0, 140, 0), (0, 110, 255), (255, 80, 0), (150, 150, 150)
IN_ASCII = str.maketrans("×÷★←↑→↓", "x/*<^>v")


def overlays(diagram: Diagram) -> dict[str, Pixels]:
    """Each label's box and reading over the strokes: green if sure, orange if not, blue for pen, grey for no glyph."""
    view = diagram.view
    labels = [label for own in diagram.labels.values() for label in own]
    strokes = strokes_of(view, light=False)
    if any(label.light for label in labels):
        strokes = np.maximum(strokes, strokes_of(view, light=True))
    zoom = SHOWN_CELL / view.cell
    picture = cv2.cvtColor(cv2.resize(255 - strokes, None, fx=zoom, fy=zoom), cv2.COLOR_GRAY2BGR)
    picture = cv2.addWeighted(picture, 0.75, cv2.resize(view.colour, picture.shape[1::-1]), 0.25, 0)
    for label in labels:
        left, top, right, bottom = (round((side + view.margin) * SHOWN_CELL) for side in label.box)
        text, chance = label.guesses[0]
        caption = text.translate(IN_ASCII) + ("" if chance >= SURE else f" {chance:.0%}")
        cv2.rectangle(picture, (left - 1, top - 1), (right, bottom), _colour(label))
        cv2.putText(
            picture, caption, (left, bottom + 14), cv2.FONT_HERSHEY_SIMPLEX, 0.5, _colour(label), 1, cv2.LINE_AA
        )
    return {"glyphs": np.asarray(picture, np.uint8)}


def _colour(label: Label) -> tuple[int, int, int]:
    if label.pen > 0.5:
        return _BLUE
    if not label.text:
        return _GREY
    return _GREEN if label.guesses[0].chance >= SURE else _ORANGE
