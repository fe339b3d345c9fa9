"""What the network for places gets and gives. Training and reading share it."""

from __future__ import annotations

from itertools import accumulate

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.marks import NOTHING, UNKNOWN
from vision.page import Pixels

Floats = NDArray[np.float32]

PITCH = 32
"""The side of a cell, in the network's pixels. It gives scores for every half cell."""
TILE = 4
"""Around each place, the chance of printed text is given for this many spots each way."""

_SYMBOLS = (
    *(f"{shape}-{shade}" for shape in ("circle", "square") for shade in ("white", "grey", "black")),
    *("dot", "star", "cross", "plus", "minus", "equals", "wave", "moon", "sun", "tree", "tent", "lamp", "mine"),
    "diamond",
    *(f"ship-{way}" for way in "NESW"),
    *(f"arrow-{way}" for way in ("N", "NE", "E", "SE", "S", "SW", "W", "NW")),
    *(f"arrows-{ways}" for ways in ("NE", "NS", "NW", "ES", "EW", "SW", "NES", "NEW", "NSW", "ESW", "NESW")),
    *(f"less-{way}" for way in "NESW"),
    *(f"triangle-{corner}" for corner in ("NW", "NE", "SW", "SE")),
)
"""Those that the weights were trained on, in their order, whatever `puzzles.marks` may add."""
_LINES = (NOTHING, "thin", "double", "thick", "tube")
OTHER_TEXT = "other"

HEADS: dict[str, tuple[str, ...]] = {
    "symbol": (NOTHING, UNKNOWN, *_SYMBOLS),
    "text": (NOTHING, OTHER_TEXT, *"0123456789"),  # a digit only where it stands alone
    "fill": (NOTHING, "grey", "black"),
    "border": (NOTHING, "heavy", "absent"),
    "line": _LINES,  # across an edge, or else falling
    "rising": _LINES,
    "rim": (NOTHING, *"NESW"),  # a dot on a circle
    **{f"cage-{side}": (NOTHING, "dashed") for side in "NESW"},
    "hand": (NOTHING, "text", "mark"),  # all other heads see print alone
    "covered": (NOTHING, "covered"),
}
"""The questions that are asked at each place. The answers to one question compete."""
_ENDS = list(accumulate(map(len, HEADS.values())))
CHANNELS = {head: slice(end - len(values), end) for (head, values), end in zip(HEADS.items(), _ENDS, strict=True)}
SIZE = _ENDS[-1]
"""The channel with the width of the symbol, in cells."""
PRINT = slice(SIZE + 1, SIZE + 1 + TILE**2)

PAPER_PERCENTILE, INK_PERCENTILE = 85, 0.5
"""Where the paper and full ink rank among the pixels of a grid, from the dark end."""
LEAST_CONTRAST = 0.4
"""Full ink is at least this share darker than the paper, so that grain is not blown up."""

MIXED_RANGE = (-1, 1.5)

_OPPONENTS = np.array([[0.2, 0.5, 0.3], [0, -1, 1], [1, -0.5, -0.5]], np.float32)


def mixing_of(colour: Pixels, rows: range, cols: range) -> Floats:
    """For `cv2.transform`: from a picture's colours to darkness and two hues, against the paper and ink of its grid.

    The picture is of whole cells, of which some rows and columns are the grid.
    """
    inside = colour[rows.start * PITCH : rows.stop * PITCH : 3, cols.start * PITCH : cols.stop * PITCH : 3]
    samples = inside.reshape(-1, 3)
    greys = samples @ _OPPONENTS[0]
    order = np.argsort(greys.astype(np.uint8), kind="stable")
    rank = len(order) * PAPER_PERCENTILE // 100
    paper = samples[order[rank - len(order) // 20 : rank + len(order) // 20]].mean(axis=0)
    level = max(float(paper @ _OPPONENTS[0]), 1.0)
    contrast = max(1 - float(greys[order[int(len(order) * INK_PERCENTILE / 100)]]) / level, LEAST_CONTRAST)
    # A channel that a coloured ground all but lacks holds only noise.
    weights = -_OPPONENTS / np.maximum(paper, level / 2) / contrast
    return np.asarray(np.column_stack([weights, -weights @ paper]), np.float32)


def planes_of(colour: Pixels, mixing: Floats, rows: range, cols: range) -> Floats:
    """The network's input: the three mixed planes, and one that shows where the cells lie."""
    planes = np.empty((4, *colour.shape[:2]), np.float32)
    np.clip(cv2.transform(colour.astype(np.float32), mixing).transpose(2, 0, 1), *MIXED_RANGE, out=planes[:3])
    planes[3] = np.add.outer(_ramps(colour.shape[0], rows), _ramps(colour.shape[1], cols))
    return planes


def _ramps(length: int, inside: range) -> Floats:
    """High on the grid's lines and low between them, and lower again beyond the grid."""
    places = (np.arange(length) + 0.5) / PITCH
    return np.asarray(np.abs(places % 1 - 0.5) - 0.25 - 0.5 * ((places < inside.start) | (places > inside.stop)), "f")
