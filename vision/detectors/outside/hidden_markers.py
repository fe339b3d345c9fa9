"""The markers that are no blobs of their own, sought by the likeness of their places to that of a clear one."""

from __future__ import annotations

from collections.abc import Iterator

import cv2
import numpy as np

from vision.detectors.outside.blobs import Blob
from vision.detectors.outside.slots import TURNS, Slot
from vision.detectors.outside.surroundings import Surroundings
from vision.page import Box, Pixels

HALO = 0.08
"""Cells of paper around the marker that are compared too."""
FAINTEST = 18
"""Of 255: the contrast of the palest marker."""
TIP = 0.4
"""The share of a marker's length, at its point, by which a half covered one is known."""
SAME, SAME_TIP = 0.85, 0.8
"""The correlations from which a place shows the marker, as a whole and at its tip."""
DARK = 0.7
"""A tip has at least this share of the clear marker's ink."""
COVERED = 0.6
"""The share of a marker's place that must be inked, or off the paper's colour, to hide one."""
TINTED = 0.12
"""The difference between the shares of light that two channels have lost, from which paper is covered."""


def hidden_markers(surroundings: Surroundings, slot: Slot, model: Blob) -> Iterator[tuple[int, bool]]:
    """The lines of that side that may have a marker like the model, each with whether it surely has."""
    across, grid = slot.side in ("left", "right"), surroundings.lattice.grid
    place = model.box.grown(HALO)
    pattern = np.rot90(surroundings.ink[surroundings.window(place)], TURNS[slot.side])
    tip = np.s_[:, -round(TIP * pattern.shape[1]) :]
    level = int(pattern.max()) / 2
    for line in range(grid.rows if across else grid.cols):
        x, y = (0, line - slot.line) if across else (line - slot.line, 0)
        there = Box(place.left + x, place.top + y, place.right + x, place.bottom + y)
        seen = np.rot90(surroundings.ink[surroundings.window(there)], TURNS[slot.side])
        if line == slot.line or seen.shape != pattern.shape:
            continue
        is_dark = seen[tip].max() > DARK * pattern.max()
        if _likeness(seen, pattern) > SAME or (is_dark and _likeness(seen[tip], pattern[tip]) > SAME_TIP):
            yield line, True
        elif (seen[pattern > level] > level).mean() > COVERED or _is_tinted(surroundings, there.centre, place.centre):
            yield line, False


def _likeness(seen: Pixels, pattern: Pixels) -> float:
    """The best correlation within a pixel or two."""
    if np.ptp(seen) < FAINTEST or min(pattern.shape) <= 4:
        return 0.0
    inner = np.ascontiguousarray(pattern[2:-2, 2:-2])
    return float(cv2.matchTemplate(np.ascontiguousarray(seen), inner, cv2.TM_CCOEFF_NORMED).max())


def _is_tinted(surroundings: Surroundings, there: tuple[float, float], clear: tuple[float, float]) -> bool:
    """Whether a place has another colour than the paper by the clear marker. A thumb is too wide to show as ink."""
    ring = 0.5 * np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])
    limit = np.array(surroundings.page.image.shape[1::-1]) - 1
    points = [
        np.clip(surroundings.on_page(places).astype(int), 0, limit) for places in (ring / 3 + there, ring + clear)
    ]
    colours, papers = (surroundings.page.image[y, x].astype(float) + FAINTEST for x, y in (each.T for each in points))
    return bool((np.ptp(colours / papers[papers.sum(axis=1).argmax()], axis=1) > TINTED).mean() > COVERED)
