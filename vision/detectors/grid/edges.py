"""What shows along each edge of a mesh: a line of any style, or the step from one fill to another."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detectors.grid.pyramid import Pyramid
from vision.page import Pixels, Points

PLAIN_PAPER = 0.25
"""The quantile of the changes of grey that is grain alone."""

Mask = NDArray[np.bool_]
Levels = NDArray[np.float32]

CELL = 24
"""The pixels a cell at which edges are measured."""
PARTS = 3
"""An edge must show in each of so many parts of its length. Glyphs and circles do not."""
MIDDLE = PARTS // 2
REACH = 6
"""How many pixels to either side a line is looked for."""
FLANK = 3
"""From the middle of a line to the paper beside it."""
BESIDE = 2
"""Dashes are rough along their line only; prose is as rough this many pixels beside it."""
CROSSED = 1.8
"""The middle part counts this many times, as a loop may cover much of it."""
CROWDED = 0.4
"""What the middle part counts when paper shows on one side only, as a circle or glyph touches the other."""
EVEN_STEP = 0.45
"""A step is at least this share as strong at its ends as in its middle. The side of a circle is not."""
CROSSING = 3
"""The pixels at each end of an edge that the crossing line may take."""
FAINTEST = 2.0
"""In grey levels."""
GRAIN_FACTOR = 3.0
"""An edge exceeds that by this many times the grain of the paper."""
LEAST_PURITY = 0.5
LINE_OVER_STEP = 0.17
"""A line is preferred to a step unless it has less than this share of the step's strength."""
DIM = 20
"""Added to the paper's level, so that lines on black do not weigh without bound."""
LIGHT_OVER_DARK = 1.5
"""How much more light lines must show than dark ones, for the grid to be ruled in light."""
DISTANCES = np.arange(-REACH, REACH + 1, dtype=np.float32)[:, None, None]
NEARNESS = np.exp(-0.5 * (DISTANCES / 3) ** 2)


@dataclass(frozen=True)
class Edges:
    """The edges of one direction, as (line, cell along it). Upright ones are thus transposed."""

    strength: Levels
    """In grey levels, for the weakest part."""
    offset: Levels
    """From the mesh's line to the one seen, in cells."""
    is_line: Mask
    """Else it is a step."""
    weight: Levels
    """How much ink the line has: its width times its depth, as a share of the light on the paper beside it."""
    evenness: Levels
    """The strength of the weakest part, as a share of the strongest's."""
    purity: Levels
    """Its strength over the changes of grey along it: high for a solid line, less for dashes, low for prose."""
    symmetry: Levels
    """1 for a line between like cells, 0 for a step. A fill on one side draws the line's middle towards it."""
    ends: Levels
    """The depth of a line in both outer parts, whatever covers the middle."""


@dataclass(frozen=True)
class Gauging:
    """A mesh laid on the page, and what was seen under it."""

    mesh: Points
    level: Edges
    upright: Edges
    tones: Levels
    """The grey level of each cell's ground."""
    contrasts: Levels
    """The range of grey within each cell."""
    floor: float
    """The strength that grain alone does not reach."""
    light_lines: bool


def gauged(pyramid: Pyramid, around: Points, light_lines: bool | None = None) -> Gauging:
    """Measures every edge of a mesh but for its outermost ring, which only gives room."""
    half = CELL // 2
    flat = np.ascontiguousarray(pyramid.flattened(around, CELL)[half:-half, half:-half])
    rows, cols = around.shape[0] - 3, around.shape[1] - 3
    turned = np.asarray(cv2.transpose(flat), np.uint8)
    level, upright = _profiles(flat), _profiles(turned)
    if light_lines is None:
        light_lines = _are_light(level, upright)
    if light_lines:
        level, upright = -level, -upright
    grain = quantile(np.abs(level[2::3] - level[:-2:3]), PLAIN_PAPER)
    middles = flat[half:-half, half:-half].reshape(rows, CELL, cols, CELL)[:, 6:-5:3, :, 6:-5:3]
    greys = np.sort(middles.transpose(0, 2, 1, 3).reshape(rows, cols, -1).astype(np.float32), axis=2)
    return Gauging(
        around[1:-1, 1:-1],
        _edges(level, _roughness(flat)),
        _edges(upright, _roughness(turned)),
        greys[..., greys.shape[2] // 2],
        greys[..., -1] - greys[..., 0],
        FAINTEST + GRAIN_FACTOR * grain,
        light_lines,
    )


def quantile(values: Levels, share: float) -> float:
    """The value that a share of the others lie below. NumPy's own takes far longer on small arrays."""
    at = int(values.size * share)
    return float(np.partition(values, at, axis=None)[at])


def _profiles(flat: Pixels, reach: int = REACH + FLANK) -> Levels:
    """The mean grey of each part of each level edge, at each distance from it: (distance, part, line, cell)."""
    half, part = CELL // 2, CELL // PARTS
    lines, cells = flat.shape[0] // CELL, flat.shape[1] // CELL - 1
    sums = np.ascontiguousarray(cv2.integral(flat)[:, half : half + cells * CELL + 1 : part])
    # Summing two rows puts a sample on the line itself, which runs between pixels.
    pairs = cv2.subtract(sums[2:], sums[:-2])
    parts = np.zeros((lines * CELL, cells * PARTS), np.float32)
    np.subtract(pairs[: lines * CELL - 1, 1:], pairs[: lines * CELL - 1, :-1], out=parts[:-1], casting="unsafe")
    profiles = parts.reshape(lines, CELL, cells, PARTS)[:, half - 1 - reach : half + reach].transpose(1, 3, 0, 2)
    return np.multiply(profiles, np.float32(0.5 / part), order="C")


def _roughness(flat: Pixels) -> Levels:
    """How much the grey changes along each level edge, at each distance, in the middling one of its parts."""
    changes = np.asarray(cv2.copyMakeBorder(cv2.absdiff(flat[:, 2:], flat[:, :-2]), 0, 0, 1, 1, 0), np.uint8)
    for column in range(CELL // 2 - CROSSING, CELL // 2 + CROSSING):
        changes[:, column::CELL] = 0
    return _middling(_profiles(changes, REACH + BESIDE)) + 1


def _middling(response: Levels) -> Levels:
    """The median of the parts, on which a glyph or a loop in one of them has no effect."""
    first, middle, last = response.transpose(1, 0, 2, 3)
    return np.asarray(np.maximum(np.minimum(first, last), np.minimum(np.maximum(first, last), middle)), np.float32)


def _near(profiles: Levels, shift: int = 0) -> Levels:
    return profiles[FLANK + shift : FLANK + shift + 2 * REACH + 1]


def _are_light(level: Levels, upright: Levels) -> bool:
    dark = light = 0.0
    for profiles in (level, upright):
        on, before, after = (_near(profiles, shift)[REACH - 2 : REACH + 3] for shift in (0, -FLANK, FLANK))
        dark += np.sqrt(np.maximum((np.minimum(before, after) - on).min(axis=1).max(axis=0), 0)).sum()
        light += np.sqrt(np.maximum((on - np.maximum(before, after)).min(axis=1).max(axis=0), 0)).sum()
    return bool(light > LIGHT_OVER_DARK * dark)


def _edges(profiles: Levels, roughness: Levels) -> Edges:
    on = _near(profiles)
    lightest = np.maximum(profiles[1:], profiles[:-1])
    before, after = lightest[: len(on)], lightest[-len(on) :]
    ridge = np.minimum(before, after) - on
    crowded = CROWDED * (np.maximum(before[:, MIDDLE], after[:, MIDDLE]) - on[:, MIDDLE])
    line = _weakest(ridge, np.maximum(CROSSED * ridge[:, MIDDLE], crowded))
    slope = _near(profiles, 1) - _near(profiles, -1)
    step = np.maximum(_weakest(slope, slope[:, MIDDLE]), _weakest(-slope, -slope[:, MIDDLE]))
    step *= step > EVEN_STEP * _widened(np.abs(slope[:, MIDDLE]))
    on_step = roughness[BESIDE:-BESIDE]
    on_line = np.minimum(on_step, np.maximum(roughness[: -2 * BESIDE], roughness[2 * BESIDE :]))
    line_score = line * (line > LEAST_PURITY * on_line) * NEARNESS
    step_score = step * (step > LEAST_PURITY * on_step) * NEARNESS
    is_line = line_score.max(axis=0) > LINE_OVER_STEP * step_score.max(axis=0)
    at = np.where(is_line, line_score, step_score).argmax(axis=0)
    response = np.where(is_line, np.maximum(ridge, 0), np.abs(slope))
    away = np.abs(DISTANCES + np.asarray(REACH - at, np.float32))
    mass = np.square(_middling(response)) * (away <= 2) + np.float32(1e-6)
    offset = (mass * DISTANCES).sum(axis=0) / (mass.sum(axis=0) * CELL)
    lines, cells = np.indices(at.shape, sparse=True)
    strength = np.where(is_line, line[at, lines, cells], step[at, lines, cells])
    evenness = strength / np.maximum(response[at, :, lines, cells].max(axis=2), 1)
    middle = on[:, MIDDLE]
    paper = np.minimum(middle[:REACH].max(axis=0), middle[REACH + 1 :].max(axis=0))
    weight = (np.maximum(paper - middle, 0) * (away <= FLANK)).sum(axis=0) / np.where(paper > 0, paper + DIM, 255)
    purity = strength / np.where(is_line, on_line[at, lines, cells], on_step[at, lines, cells])
    sides = [(side - on).sum(axis=1)[at, lines, cells] for side in (before, after)]
    symmetry = np.maximum(np.minimum(*sides), 0) / np.maximum(np.maximum(*sides), 1) * is_line
    ends = ridge[REACH - 1 : REACH + 2, :: PARTS - 1].min(axis=1).max(axis=0)
    return Edges(strength, offset, is_line, weight, evenness, purity, symmetry, ends)


def _weakest(response: Levels, middle: Levels) -> Levels:
    """The least of the parts. The outer ones count a pixel to either side too, as an edge may be slightly slanted."""
    outer = _widened(response[:, :: PARTS - 1])
    return np.asarray(np.minimum(np.minimum(outer[:, 0], outer[:, 1]), middle), np.float32)


def _widened(response: Levels) -> Levels:
    wide = response.copy()
    np.maximum(wide[1:], response[:-1], out=wide[1:])
    np.maximum(wide[:-1], response[1:], out=wide[:-1])
    return wide
