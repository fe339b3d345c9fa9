"""Inequality signs between neighbouring cells: in the gaps between boxes, or on the lines of a grid."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from puzzles.grid import Border
from vision.detectors.board import PITCH, Board, Floats, chance_of, pixels
from vision.page import Box

ACROSS, ALONG = 0.24, 0.3
"""How far a sign may reach from the middle of its edge."""
FAINTEST = 0.14
SMALLEST = 0.11
"""The least length of a sign along its edge, in cells."""
NEAR = 0.13
"""A sign has ink this near to the middle of its edge."""
OPENING, OPENING_DOUBT = 0.33, 0.04
"""How steadily a sign widens towards one cell, from 0 to 1; and the step that changes the log odds by 1."""


@dataclass(frozen=True)
class Sign:
    less: float
    """The chance that it points at the border's first cell, which is then the smaller."""
    more: float
    contrast: float

    @property
    def chance(self) -> float:
        """That it is a sign at all."""
        return self.less + self.more


def sign_box(border: Border) -> Box:
    """Where a sign on a border may lie, in cells."""
    y, x = ((first + second + 1) / 2 for first, second in zip(*border, strict=True))
    return Box(x, y, x, y).grown(ACROSS)


def find_signs(board: Board) -> dict[Border, Sign]:
    """Every mark on the middle of an edge. One that is no sign, such as a dot or a plus, has both chances low."""
    lattice = board.view.lattice
    across = min(ACROSS, (1 - lattice.box_side) / 2) if lattice.kind == "boxes" else ACROSS
    along = min(ALONG, lattice.box_side / 2) if lattice.kind == "boxes" else ALONG
    strips = board.strips(max(pixels(across), 3), pixels(along))
    # What runs the whole length of the patch is a line or a ground.
    lines = np.sort(strips, axis=2)[..., strips.shape[2] // 5]
    lines = np.asarray(cv2.dilate(np.ascontiguousarray(lines), np.ones((1, 3), np.uint8)), np.float32)
    marks = np.maximum(strips - lines[..., None], 0)
    if lattice.kind != "boxes":
        middle = marks.shape[1] // 2
        marks[:, middle - 2 : middle + 2] = 0  # dashes
    signs = {}
    hopeful = board.inner & (marks.max(axis=(1, 2)) > FAINTEST)
    if lattice.kind != "boxes":
        near = pixels(NEAR)
        for side in (slice(middle - near, middle), slice(middle, middle + near)):
            hopeful &= marks[:, side].max(axis=(1, 2)) > FAINTEST
    for index in np.flatnonzero(hopeful):
        if sign := _sign(marks[index], on_line=lattice.kind != "boxes"):
            signs[board.edges[index]] = sign
    return signs


def _sign(mark: Floats, on_line: bool) -> Sign | None:
    height, width = mark.shape
    near = pixels(NEAR)
    core = slice(max(height // 2 - near, 1), min(height // 2 + near, height - 1)), slice(2, width - 2)
    contrast = float(mark[core].max())
    if contrast < FAINTEST:
        return None
    mask = (mark > 0.45 * contrast).astype(np.uint8)
    _, owners = cv2.connectedComponents(cv2.dilate(mask, np.ones((5 if on_line else 1, 1), np.uint8)))
    owners *= mask
    kept = np.unique(owners[core])
    rows, columns = np.nonzero(np.isin(owners, kept[kept > 0]))
    if np.ptp(columns) < SMALLEST * PITCH or np.ptp(rows) < 2 or abs(columns.mean() - width / 2) > near:
        return None
    if on_line and not rows.min() < height / 2 < rows.max():
        return None
    spread = np.abs(columns - (columns.min() + columns.max()) / 2)
    opening = float(np.mean((rows - rows.mean()) * (spread - spread.mean())) / (rows.std() * spread.std() + 1e-6))
    less, more = (chance_of((way * opening - OPENING) / OPENING_DOUBT) for way in (1, -1))
    return Sign(less, more, contrast)
