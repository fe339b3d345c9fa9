"""What shows along each edge of a mesh: a line of any style, or the step from one fill to another."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detectors.grid.fit import Sightings
from vision.detectors.grid.pyramid import Pyramid
from vision.page import Points

Mask = NDArray[np.bool_]
Levels = NDArray[np.float32]

CELL = 24
"""The pixels a cell at which edges are measured."""
PARTS = 3
"""An edge must show in each of so many parts of its length. Glyphs and circles do not."""
REACH = 6
"""How many pixels to either side a line is looked for."""
FLANK = 3
"""From the middle of a line to the paper beside it."""
FAINTEST = 2.5
"""In grey levels."""
GRAIN_FACTOR = 3.0
STEP_WEIGHT = 0.25
"""A step is less exact than a line, as it may be the far side of a line that a fill has swallowed."""
NEARNESS = np.exp(-0.5 * (np.arange(-REACH, REACH + 1) / 3.5) ** 2).astype(np.float32)[:, None, None]


@dataclass(frozen=True)
class Edges:
    """The edges of one direction, as (line, cell along it). Upright ones are thus transposed."""

    strength: Levels
    """In grey levels, for the weakest part."""
    ends: Levels
    """The strength of the first and of the last part."""
    offset: Levels
    """From the mesh's line to the one seen, in cells."""
    is_line: Mask
    """Else it is a step."""
    weight: Levels
    """How much ink the line has: its width times its depth."""
    evenness: Levels
    """The strength of the weakest part, as a share of the strongest's."""


@dataclass(frozen=True)
class Survey:
    """A mesh laid on the page, and what was seen under it."""

    mesh: Points
    level: Edges
    upright: Edges
    tones: Levels
    """The grey level of each cell."""
    floor: float
    """The strength that grain alone does not reach."""
    light_lines: bool


def surveyed(pyramid: Pyramid, around: Points, light_lines: bool | None = None) -> Survey:
    """Measures every edge of a mesh but for its outermost ring, which only gives room."""
    half = CELL // 2
    flat = pyramid.flattened(around, CELL)[half:-half, half:-half]
    rows, cols = around.shape[0] - 3, around.shape[1] - 3
    level, upright = _profiles(flat), _profiles(np.asarray(cv2.transpose(flat), np.uint8))
    if light_lines is None:
        light_lines = _are_light(level, upright)
    steps = np.abs(level[2:, PARTS // 2] - level[:-2, PARTS // 2]).ravel()
    grain = np.partition(steps, len(steps) // 3)[len(steps) // 3]
    inner = flat[half:-half, half:-half].reshape(rows, CELL, cols, CELL)[:, 4:-3:4, :, 4:-3:4]
    tones = np.sort(inner.transpose(0, 2, 1, 3).reshape(rows, cols, -1), axis=2)[..., 12].astype(np.float32)
    if light_lines:
        level, upright = -level, -upright
    floor = FAINTEST + GRAIN_FACTOR * float(grain)
    return Survey(around[1:-1, 1:-1], _edges(level), _edges(upright), tones, floor, light_lines)


def sightings(mesh: Points, edges: Edges, chosen: Mask, first: tuple[int, int]) -> Sightings:
    """The middles of the chosen edges, counted from a first line and cell. For upright edges, transpose the mesh."""
    line, cell = np.nonzero(chosen)
    middles = (mesh[:, :-1] + mesh[:, 1:]) / 2
    after, before = np.minimum(line + 1, len(mesh) - 1), np.maximum(line - 1, 0)
    step = (middles[after, cell] - middles[before, cell]) / (after - before)[:, None]
    points = middles[line, cell] + step * edges.offset[line, cell, None]
    return Sightings(
        points, line - first[0], cell + 0.5 - first[1], np.where(edges.is_line[line, cell], 1, STEP_WEIGHT)
    )


def _profiles(flat: NDArray[np.uint8]) -> Levels:
    """The mean grey of each part of each level edge, at each distance from it: (distance, part, line, cell)."""
    half = CELL // 2
    lines, cells = flat.shape[0] // CELL, flat.shape[1] // CELL - 1
    part = CELL // PARTS
    # Summing two rows puts a sample on the line itself, which runs between pixels.
    sums = cv2.boxFilter(flat, cv2.CV_16U, (part, 2), anchor=(0, 0), normalize=False)[:, half:-half:part]
    profiles = sums.reshape(lines, CELL, cells, PARTS).transpose(1, 3, 0, 2)[:-1]
    return np.ascontiguousarray(profiles, np.float32) / np.float32(2 * part)


def _near(profiles: Levels, shift: int = 0) -> Levels:
    middle = len(profiles) // 2 + shift
    return profiles[middle - REACH : middle + REACH + 1]


def _are_light(level: Levels, upright: Levels) -> bool:
    dark = light = 0.0
    for profiles in (level, upright):
        on, before, after = (_near(profiles, shift)[REACH - 2 : REACH + 3] for shift in (0, -FLANK, FLANK))
        dark += np.sqrt((np.minimum(before, after) - on).min(axis=1).max(axis=0).clip(0)).sum()
        light += np.sqrt((on - np.maximum(before, after)).min(axis=1).max(axis=0).clip(0)).sum()
    return bool(light > 1.5 * dark)


def _edges(profiles: Levels) -> Edges:
    on = _near(profiles)
    ridge = np.minimum(_near(profiles, -FLANK), _near(profiles, FLANK)) - on
    slope = _near(profiles, 1) - _near(profiles, -1)
    line = _loosened(ridge).min(axis=1)
    step = np.maximum(_loosened(slope).min(axis=1), _loosened(-slope).min(axis=1))
    line_score, step_score = line * NEARNESS, step * NEARNESS
    is_line = line_score.max(axis=0) > 0.3 * step_score.max(axis=0)
    at = np.where(is_line, line_score.argmax(axis=0), step_score.argmax(axis=0))
    distance = np.arange(2 * REACH + 1, dtype=np.float32)[:, None, None]
    close = np.abs(distance - at) <= 2
    mass = np.where(is_line, ridge.sum(axis=1).clip(0), np.abs(slope.sum(axis=1))) ** 2 * close + 1e-6
    offset = ((mass * distance).sum(axis=0) / mass.sum(axis=0) - REACH) / CELL
    pick = at[None], *np.indices(at.shape, sparse=True)
    strength = np.where(is_line, line[pick][0], step[pick][0])
    ends = ridge[REACH - 2 : REACH + 3, :: PARTS - 1].max(axis=0)
    mean = on.mean(axis=1)
    paper = np.minimum(mean[:REACH].max(axis=0), mean[REACH + 1 :].max(axis=0))
    weight = ((paper - mean).clip(0) * (np.abs(distance - at) <= 3)).sum(axis=0)
    strongest = np.where(is_line, ridge.max(axis=1)[pick][0], np.abs(slope).max(axis=1)[pick][0])
    return Edges(strength, ends, offset, is_line, weight, strength / np.maximum(strongest, 1))


def _loosened(response: Levels) -> Levels:
    """Lets the parts of a slightly slanted edge meet: the outer ones count a pixel to either side too."""
    loose = response.copy()
    outer = np.s_[:: PARTS - 1]
    np.maximum(loose[1:, outer], response[:-1, outer], out=loose[1:, outer])
    np.maximum(loose[:-1, outer], response[1:, outer], out=loose[:-1, outer])
    return loose
