"""A picture of the lattices that were found on a page."""

from __future__ import annotations

import cv2
import numpy as np

from vision.page import Pixels
from vision.survey import Survey

FADE = 0.6
"""The share of its darkness that the page keeps under the overlay."""
SUBPIXEL_BITS = 4
COLOURS = {"lines": (0, 0, 220), "dots": (0, 150, 0), "boxes": (220, 60, 0), "letters": (200, 0, 200)}
UNRULED = (0, 120, 255)


def overlays(survey: Survey) -> dict[str, Pixels]:
    """Each mesh in its kind's colour, with its number in reading order, its size and any sides that are cut off."""
    picture = np.asarray(cv2.convertScaleAbs(survey.page.image, alpha=FADE, beta=255 * (1 - FADE)), np.uint8)
    scale = max(max(picture.shape) / 2000, 0.4)
    for number, lattice in enumerate(survey.lattices, 1):
        colour = COLOURS.get(lattice.kind, UNRULED)
        mesh = np.rint(lattice.mesh * 2**SUBPIXEL_BITS).astype(np.int32)
        lines = [np.ascontiguousarray(line) for line in (*mesh, *mesh.swapaxes(0, 1))]
        cv2.polylines(picture, lines, False, colour, 1, cv2.LINE_AA, SUBPIXEL_BITS)
        caption = f"{number}: {lattice.grid.rows}x{lattice.grid.cols} {lattice.kind}"
        if lattice.cut_off:
            caption += ", cut off: " + ", ".join(lattice.cut_off)
        corner = max(round(lattice.box.left), 0), round(max(lattice.box.top - 8 * scale, 24 * scale))
        cv2.putText(picture, caption, corner, cv2.FONT_HERSHEY_SIMPLEX, scale, colour, 1, cv2.LINE_AA)
    return {"grids": picture}
