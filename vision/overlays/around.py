"""What was seen around a grid."""

from __future__ import annotations

import cv2
import numpy as np

from vision.diagram import Diagram
from vision.overlays.glyphs import IN_ASCII
from vision.page import Box, Pixels

_RED, _BLUE, _GREEN, _PURPLE, _GREY = (0, 0, 220), (255, 80, 0), (0, 140, 0), (200, 0, 160), (150, 150, 150)


def overlays(diagram: Diagram) -> dict[str, Pixels]:
    """Markers in red, clues in blue, tags and lists in green, fleets and banks in purple, other grids in grey."""
    around = diagram.around
    surroundings = around.far.surroundings
    seen: list[tuple[Box, str, tuple[int, int, int]]] = [(box, "", _GREY) for box in around.neighbours]
    seen += [(one.blob.box, f"{one.letter} {one.chance:.0%}", _RED) for one in around.pointers]
    seen += [(mark.label.box, mark.label.text, _BLUE) for marks in around.margins.values() for mark in marks]
    entries = [entry.label for claim in around.lists[:1] for entry in claim.items if entry.decoy < 0.5]
    seen += [(label.box, label.text, _GREEN) for label in entries or around.tags]
    seen += [(fleet.box, " ".join(map(str, fleet.lengths)), _PURPLE) for fleet in around.fleets[:1]]
    seen += [(bank.box, " ".join("/".join(form) for form in bank.forms), _PURPLE) for bank in around.banks[:1]]
    picture = cv2.cvtColor(255 - surroundings.ink // 2, cv2.COLOR_GRAY2BGR)
    shown = surroundings.grid_box
    for box, caption, colour in seen:
        rows, cols = surroundings.window(box)
        cv2.rectangle(picture, (cols.start - 2, rows.start - 2), (cols.stop + 1, rows.stop + 1), colour)
        place = (cols.start, rows.stop + 12)
        cv2.putText(picture, caption.translate(IN_ASCII), place, cv2.FONT_HERSHEY_SIMPLEX, 0.4, colour, 1, cv2.LINE_AA)
        shown = shown if colour == _GREY else shown.union(box)
    return {"around": np.ascontiguousarray(picture[surroundings.window(shown.grown(2))], np.uint8)}
