"""Grows a mesh from a seed until it holds all the cells that the lines around it enclose."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from vision.detectors.grid.edges import Edges, Levels, Mask, Survey, sightings, surveyed
from vision.detectors.grid.fit import fitted, widened
from vision.detectors.grid.pyramid import Pyramid, pitch_of
from vision.page import Points
from puzzles.limits import MAX_GRID_SIDE

ROUNDS = 14
LOOSE, TIGHT = 0.24, 0.13
"""How far from the mesh an edge may lie, in cells: beyond the part that was fitted, and within it."""
EXACT = 0.08
EVEN = 0.3
FAINT_SHARE = 0.22
"""An edge is at least this share as strong as the grid's faint lines."""
AT_BORDER = (-0.2, 0.1)
"""The depth in the picture, in cells, at which its border may stand for a line that was cropped away."""
SMALLEST_PITCH = 7
SETTLED = 0.06
"""The movement of the mesh, in cells, below which it need not be measured again."""

Span = tuple[int, int, int, int]
"""Top, left, bottom and right, as lines of a surveyed mesh."""


@dataclass(frozen=True)
class Growth:
    survey: Survey
    level: Mask
    """Which level edges of the survey show."""
    upright: Mask
    """Which upright ones do, transposed."""
    cells: Mask
    """The enclosed cells."""
    span: Span
    mesh: Points
    """The span's own, fitted."""

    @property
    def shape(self) -> tuple[int, int]:
        return self.mesh.shape[0] - 1, self.mesh.shape[1] - 1

    @property
    def fullness(self) -> float:
        """The share of the span's cells that are enclosed."""
        top, left, bottom, right = self.span
        return float(self.cells[top:bottom, left:right].mean())

    @property
    def inner(self) -> tuple[Mask, Mask]:
        """The level and the upright edges within the span."""
        top, left, bottom, right = self.span
        return self.level[top + 1 : bottom, left:right], self.upright[left + 1 : right, top:bottom]

    @property
    def density(self) -> float:
        """The share of the inner edges that show."""
        level, upright = self.inner
        return float(level.sum() + upright.sum()) / max(level.size + upright.size, 1)

    @property
    def length(self) -> float:
        """Of all the edges that show where the mesh has them, in page pixels."""
        top, left, bottom, right = self.span
        level = (self.level & (np.abs(self.survey.level.offset) < EXACT))[top : bottom + 1, left:right]
        upright = (self.upright & (np.abs(self.survey.upright.offset) < EXACT))[left : right + 1, top:bottom]
        return float(level.sum() + upright.sum()) * pitch_of(self.mesh)


def grown(pyramid: Pyramid, mesh: Points) -> Growth | None:
    """None if nothing is enclosed at the seed."""
    growth = None
    margin = 1 if mesh.shape[:2] == (2, 2) else 2
    for _ in range(ROUNDS):
        if not _is_sound(mesh):
            return None
        rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
        before = (margin, margin, margin + rows, margin + cols)
        light_lines = growth.survey.light_lines if growth and rows * cols > 16 else None
        growth = _step(pyramid, surveyed(pyramid, widened(mesh, margin + 1), light_lines), before)
        if growth is None:
            return None
        if growth.span == before:
            settled = np.abs(growth.mesh - mesh).max() < SETTLED * pitch_of(mesh)
            if rows * cols == 1 or (settled and margin > 1):
                break
        mesh = growth.mesh
        reached = (
            min(growth.span[:2]) == 0 or growth.span[2] == rows + 2 * margin or growth.span[3] == cols + 2 * margin
        )
        margin = max(2, min(growth.shape) // 2 + 1) if reached else 2
    return growth


def _is_sound(mesh: Points) -> bool:
    corners = mesh[[0, 0, -1, -1], [0, -1, -1, 0]]
    if not np.isfinite(mesh).all() or max(mesh.shape) > MAX_GRID_SIDE + 1 or not cv2.isContourConvex(corners):
        return False
    sides = np.hypot(*(corners - corners[[1, 2, 3, 0]]).T) / np.tile(np.array(mesh.shape[1::-1]) - 1, 2)
    return bool(sides.min() >= SMALLEST_PITCH and sides.max() < 2.2 * sides.min())


def _step(pyramid: Pyramid, survey: Survey, known: Span) -> Growth | None:
    top, left, bottom, right = known
    inner = [survey.level.strength[top : bottom + 1, left:right], survey.upright.strength[left : right + 1, top:bottom]]
    strengths = np.sort(np.concatenate([each[each > survey.floor] for each in inner]))
    if len(strengths) < 3:
        return None
    faint = float(strengths[len(strengths) // 5])
    depth = pyramid.depth(survey.mesh) / pitch_of(survey.mesh)
    level = _showing(survey.level, survey.floor, faint, depth)
    upright = _showing(survey.upright, survey.floor, faint, depth.T)
    cells = _enclosed(level | _cropped(depth, upright), upright | _cropped(depth.T, level), known)
    if not cells.any():
        return None
    span = _trimmed(survey, level, upright, cells)
    return Growth(survey, level, upright, cells, span, _fitted(survey, level, upright, cells, span))


def _showing(edges: Edges, floor: float, faint: float, depth: Levels) -> Mask:
    least = np.maximum(floor, np.where(edges.evenness > EVEN, np.minimum(FAINT_SHARE * faint, 8), 0.7 * faint))
    showing = (edges.strength > least) & (np.abs(edges.offset) < LOOSE)
    return np.asarray(showing & (depth[:, :-1] + depth[:, 1:] > -0.1))


def _cropped(depth: Levels, crossing: Mask) -> Mask:
    """The edges for which the picture's border stands, where a crossing line runs up to it."""
    near = (depth > AT_BORDER[0]) & (depth < AT_BORDER[1])
    if not near.any():
        return np.zeros((depth.shape[0], depth.shape[1] - 1), bool)
    met = np.zeros_like(near)
    met[:-1] |= crossing.T
    met[1:] |= crossing.T
    often = (met & near).sum(axis=1, keepdims=True) >= np.maximum(0.4 * near.sum(axis=1, keepdims=True), 2)
    return np.asarray(near[:, :-1] & near[:, 1:] & often)


def _enclosed(level: Mask, upright: Mask, known: Span) -> Mask:
    """The cells that cannot be reached from outside without crossing an edge, and that adjoin the known ones."""
    rows, cols = upright.shape[1], level.shape[1]
    ways = np.ones((2 * rows + 3, 2 * cols + 3), np.uint8)
    ways[1::2, 1::2] = 0
    ways[1::2, 2:-1:2] = ~level
    ways[2:-1:2, 1::2] = ~upright.T
    cv2.floodFill(ways, None, (0, 0), (0,))  # type: ignore[call-overload]
    count, parts = cv2.connectedComponents(np.ascontiguousarray(ways[2:-1:2, 2:-1:2]), connectivity=4)
    top, left, bottom, right = known
    sizes = np.bincount(parts[top:bottom, left:right].ravel(), minlength=count)
    sizes[0] = 0
    return np.asarray((parts == sizes.argmax()) & (parts > 0))


def _trimmed(survey: Survey, level: Mask, upright: Mask, cells: Mask) -> Span:
    """The span of the cells, without outer rows that are something else beside the grid. Changes `cells`."""
    while True:
        left, top, width, height = cv2.boundingRect(cells.astype(np.uint8))
        bottom, right = top + height, left + width
        if min(width, height) < 4:
            return top, left, bottom, right
        sides = [
            (cells, survey.level, level, upright, survey.tones, top, bottom, left, right),
            (cells.T, survey.upright, upright, level, survey.tones.T, left, right, top, bottom),
        ]
        for inside, edges, along, crossing, tones, first, last, start, end in sides:
            span = np.s_[start:end]
            density = crossing[start + 1 : end, first + 1 : last - 1].mean()
            foreign = [
                row
                for row, outer, inner in ((first, first, first + 1), (last - 1, last, last - 1))
                if _is_foreign(
                    inside[row, span],
                    crossing[start + 1 : end, row],
                    density,
                    edges,
                    along,
                    outer,
                    inner,
                    span,
                    tones[row, span],
                    tones[first + 1 : last - 1, span],
                    survey.light_lines,
                )
            ]
            if foreign:
                inside[foreign] = False
                break
        else:
            return top, left, bottom, right


def _is_foreign(inside, crossing, density, edges, along, outer, inner, span, tones, other_tones, light) -> bool:
    framed = along[inner, span].mean() > 0.8
    if not framed:
        return False
    heavier = np.median(edges.weight[inner, span][inside]) > 1.3 * np.median(edges.weight[outer, span][inside])
    if inside.mean() < 0.5:
        return bool(heavier or np.abs(edges.offset[outer, span][inside]).mean() > TIGHT)
    filled = (tones < 0.6 * other_tones.max()).mean() > 0.5 and not light
    return bool(crossing.mean() < 0.35 * density and density > 0.75 and not filled)


def _fitted(survey: Survey, level: Mask, upright: Mask, cells: Mask, span: Span) -> Points:
    top, left, bottom, right = span
    seen = []
    for mesh, edges, showing, inside, first in (
        (survey.mesh, survey.level, level, cells, (top, left)),
        (survey.mesh.transpose(1, 0, 2), survey.upright, upright, cells.T, (left, top)),
    ):
        beside = np.zeros_like(showing)
        beside[:-1] |= inside
        beside[1:] |= inside
        seen.append(sightings(mesh, edges, showing & beside, first))
    return fitted(survey.mesh[top : bottom + 1, left : right + 1], *seen)
