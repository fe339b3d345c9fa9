"""Grows a mesh from a seed until it holds all the cells that the lines around it enclose."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from puzzles.limits import MAX_GRID_SIDE
from vision.detectors.grid.edges import LEAST_PURITY, Edges, Levels, Mask, Survey, quantile, surveyed
from vision.detectors.grid.extent import trimmed, with_open_rows, without_clue_boxes
from vision.detectors.grid.fit import Sightings, fitted, widened
from vision.detectors.grid.outlines import outline
from vision.detectors.grid.pyramid import Pyramid
from vision.detectors.grid.ruling import Lines, Ruling, Span, enclosed_cells, span_of
from vision.lattice import pitch_of
from vision.page import Points

ROUNDS = 12
LOOSE, EXACT = 0.24, 0.08
"""How far an edge may lie, in cells: from where it was looked for, and from the fitted mesh."""
EVEN = 0.3
FAINT_SHARE, UNEVEN_SHARE = 0.22, 0.6
"""An edge is at least this share as strong as the grid's faint lines: an even one, and any other."""
PLAIN_TO_SEE = 8
"""An even edge of this strength counts however strong the others are."""
ROUGH_SHARE, PURE = 0.4, 1.2
"""An edge is at least this share as pure as the grid's rough lines, or else this pure."""
AT_BORDER = (-0.2, 0.1)
"""The depth in the picture, in cells, at which its border may stand for a line that was cropped away."""
MET = 0.4
"""The share of the crossing lines that must run up to it."""
SYMMETRIC = 0.8
STEP_WEIGHT = 0.15
"""A step is less exact than a line, as it may be the far side of a line that a fill has swallowed."""
FILLED = 0.5
"""The share of the paper's grey level below which a cell is filled."""
HIDDEN_WORTH = 0.8
SHADOW = 0.65
DARK_PAPER = 120
INKED = 0.25
WIDEST_MARGIN = 20
FAR = 7
"""The cells that are surveyed around a grid that may go on."""
GOING_ON = 0.3
SMALLEST_PITCH = 7
SETTLED = 0.06
"""The movement of the mesh, in cells, below which it need not be measured again."""


@dataclass(frozen=True)
class Growth:
    survey: Survey
    around: Ruling
    """Of the whole survey."""
    span: Span
    mesh: Points
    """The span's own, fitted."""
    clue_boxes: bool = False
    """Its lines go on around the clues outside it."""

    @cached_property
    def ruling(self) -> Ruling:
        return self.around.within(self.span)

    @property
    def shape(self) -> tuple[int, int]:
        return self.span.bottom - self.span.top, self.span.right - self.span.left

    @property
    def fullness(self) -> float:
        """The share of the span's cells that are enclosed."""
        return float(self.ruling.enclosed.mean())

    @cached_property
    def density(self) -> float:
        return self.ruling.density

    @property
    def edge_count(self) -> int:
        """Of those that show just where the mesh has them."""
        return int(np.count_nonzero(self.ruling.level.exact) + np.count_nonzero(self.ruling.upright.exact))

    @property
    def purity(self) -> float:
        """Of the usual inner edge that shows."""
        level = self.survey.level.purity[self.span.level][1:-1][self.ruling.level.shows[1:-1]]
        upright = self.survey.upright.purity.T[self.span.upright][:, 1:-1][self.ruling.upright.shows[:, 1:-1]]
        return quantile(np.concatenate([level, upright]), 0.5)

    @cached_property
    def completeness(self) -> float:
        """The share of all its edges that show just where the mesh has them, or that black cells hide."""
        level, upright, filled = self.ruling.level.exact, self.ruling.upright.exact, self.ruling.filled
        hidden = (filled[1:] & filled[:-1] & ~level[1:-1]).sum() + (
            filled[:, 1:] & filled[:, :-1] & ~upright[:, 1:-1]
        ).sum()
        return float(self.edge_count + hidden * HIDDEN_WORTH) / (level.size + upright.size)

    @property
    def exactness(self) -> float:
        """The share of the edges that show which lie just on the mesh."""
        showing = np.count_nonzero(self.ruling.level.shows) + np.count_nonzero(self.ruling.upright.shows)
        return self.edge_count / max(int(showing), 1)

    def cut_to(self, span: Span) -> Growth:
        """Another span of its survey, with the mesh fitted to that span's edges alone."""
        return self if span == self.span else _fitted(self.survey, self.around, span)


def grown(pyramid: Pyramid, mesh: Points) -> Growth | None:
    """None if nothing is enclosed at the seed."""
    growth = None
    margin = 1 if mesh.shape[:2] == (2, 2) else 2
    for _ in range(ROUNDS):
        if not _is_sound(mesh):
            return None
        rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
        known = Span(margin, margin, margin + rows, margin + cols)
        light_lines = growth.survey.light_lines if growth and rows * cols > 16 else None
        survey = surveyed(pyramid, widened(mesh, margin + 1), light_lines)
        growth = _step(pyramid, survey, known)
        if growth is None:
            return None
        mesh, span = growth.mesh, growth.span
        if max(growth.shape) > MAX_GRID_SIDE:
            return growth
        room = min(span.top, span.left, rows + 2 * margin - span.bottom, cols + 2 * margin - span.right)
        settled = np.abs(mesh - survey.mesh[span.corners]).max() < SETTLED * pitch_of(mesh)
        if settled and room >= 2 and margin < FAR and _may_go_on(growth):
            margin = FAR
        elif growth.shape == (1, 1) or (settled and room >= 2):
            break
        else:
            margin = min(max(3, min(growth.shape) // 2), WIDEST_MARGIN) if room == 0 else 2
    if growth is None or not _is_sound(mesh):
        return None
    opened = with_open_rows(growth.around, growth.span)
    if opened != growth.span:
        growth.around.enclosed[opened.cells] = True
        return growth.cut_to(opened)
    inner = without_clue_boxes(growth.around, growth.span)
    return replace(growth.cut_to(inner), clue_boxes=inner != growth.span)


def _may_go_on(growth: Growth) -> bool:
    """Whether black cells or wide regions lie next to it, whose far sides the survey did not reach."""
    top, left, bottom, right = growth.span
    sides = growth.around.within(Span(top - 1, left - 1, bottom + 1, right + 1)).sides()
    return any(
        max(side.upright.shows[0, 2:-2].mean(), side.filled[0].mean()) > GOING_ON for side in sides if side.shape[1] > 4
    )


def _is_sound(mesh: Points) -> bool:
    corners = outline(mesh)
    if not np.isfinite(mesh).all() or not cv2.isContourConvex(corners):
        return False
    sides = np.hypot(*(corners - corners[[1, 2, 3, 0]]).T) / np.tile(np.array(mesh.shape[1::-1]) - 1, 2)
    return bool(sides.min() >= SMALLEST_PITCH and sides.max() < 2.2 * sides.min())


def _step(pyramid: Pyramid, survey: Survey, known: Span) -> Growth | None:
    parts = (survey.level, known.level), (survey.upright, known.upright[::-1])
    strengths = np.concatenate([edges.strength[part].ravel() for edges, part in parts])
    purities = np.concatenate([edges.purity[part].ravel() for edges, part in parts])
    there = (strengths > survey.floor) & (purities > LEAST_PURITY)
    count = np.count_nonzero(there)
    if count < max(3, len(there) // 4):
        return None
    faint, rough = (quantile(each[there], 0.2) for each in (strengths, purities))
    depth = pyramid.depth(survey.mesh) / pitch_of(survey.mesh)
    level = _showing(survey.level, survey.floor, faint, rough, depth)
    upright = _showing(survey.upright, survey.floor, faint, rough, depth.T)
    paper = float(survey.tones[known.top - 1 : known.bottom + 1, known.left - 1 : known.right + 1].max())
    filled = _filled(survey, paper) & (depth[1:, 1:] + depth[:-1, :-1] > 0)
    inked = survey.contrasts > INKED * max(paper, DARK_PAPER)
    clues = filled & inked
    walls = level | _cropped(depth, upright, clues), (upright | _cropped(depth.T, level, clues.T)).T
    enclosed = enclosed_cells(*walls, filled, known)
    if not enclosed.any():
        return None
    ruling = Ruling(
        Lines(level, level, survey.level.is_line, survey.level.weight),
        Lines(upright.T, upright.T, survey.upright.is_line.T, survey.upright.weight.T),
        enclosed,
        filled,
        inked,
    )
    growth = _fitted(survey, ruling, span_of(enclosed))
    return growth.cut_to(trimmed(growth.around, growth.span, known))


def _filled(survey: Survey, paper: float) -> Mask:
    if paper < DARK_PAPER and survey.light_lines:
        return np.zeros(survey.tones.shape, bool)
    nearby = cv2.dilate(survey.tones, np.ones((5, 5), np.uint8)).clip(SHADOW * paper, paper)
    return np.asarray(survey.tones < FILLED * nearby)


def _showing(edges: Edges, floor: float, faint: float, rough: float, depth: Levels) -> Mask:
    least = np.where(edges.evenness > EVEN, min(FAINT_SHARE * faint, PLAIN_TO_SEE), UNEVEN_SHARE * faint)
    pure = edges.purity > min(max(LEAST_PURITY, ROUGH_SHARE * rough), PURE)
    within_picture = depth[:, :-1] + depth[:, 1:] > -0.1
    return np.asarray(
        (edges.strength > np.maximum(least, floor)) & pure & (np.abs(edges.offset) < LOOSE) & within_picture
    )


def _cropped(depth: Levels, crossing: Mask, clues: Mask) -> Mask:
    """The edges for which the picture's border stands, where crossing lines or black clue cells run up to it."""
    near = (depth > AT_BORDER[0]) & (depth < AT_BORDER[1])
    if not near.any():
        return near[:, 1:]
    reaching = crossing.T.copy()
    reaching[:, 1:] |= clues
    reaching[:, :-1] |= clues
    met = np.zeros_like(near)
    met[:-1] |= reaching
    met[1:] |= reaching
    often = (met & near).sum(axis=1, keepdims=True) >= np.maximum(MET * near.sum(axis=1, keepdims=True), 2)
    return np.asarray(near[:, :-1] & near[:, 1:] & often)


def _fitted(survey: Survey, ruling: Ruling, span: Span) -> Growth:
    """Fits the mesh of a span to the edges of its enclosed cells, and notes which of them it meets exactly."""
    guess = survey.mesh[span.corners]
    enclosed = ruling.enclosed[span.cells]
    level = _Seen(survey.mesh, survey.level, ruling.level.shows, enclosed, span.level)
    upright = _Seen(
        survey.mesh.transpose(1, 0, 2), survey.upright, ruling.upright.shows.T, enclosed.T, span.upright[::-1]
    )
    mesh = fitted(guess, level.sightings, upright.sightings)
    ruling = replace(
        ruling,
        level=ruling.level._replace(exact=level.exact(mesh)),
        upright=ruling.upright._replace(exact=upright.exact(mesh.transpose(1, 0, 2)).T),
    )
    return Growth(survey, ruling, span, mesh)


class _Seen:
    """The middles of the edges of one direction that show beside the enclosed cells of a span."""

    def __init__(self, mesh: Points, edges: Edges, shows: Mask, enclosed: Mask, part: tuple[slice, slice]) -> None:
        middles = (mesh[:, :-1] + mesh[:, 1:]) / 2
        steps = middles[1:] - middles[:-1]
        steps = np.concatenate([steps, steps[-1:]])[part]
        self._points = middles[part] + steps * edges.offset[part][..., None]
        self._normals = steps / np.square(steps).sum(axis=2, keepdims=True)
        self._shows, self._part = shows, part
        beside = np.zeros_like(shows[part])
        beside[:-1] |= enclosed
        beside[1:] |= enclosed
        chosen = shows[part] & beside
        lines, cells = np.nonzero(chosen)
        weights = np.clip(np.square(edges.symmetry[part][chosen] / SYMMETRIC), STEP_WEIGHT, 1, dtype=np.float64)
        self.sightings = Sightings(self._points[chosen], lines, np.add(cells, 0.5, dtype=np.float64), weights)

    def exact(self, mesh: Points) -> Mask:
        """Which edges of the whole survey show and, if in the span, lie on its fitted mesh."""
        misses = ((self._points - (mesh[:, :-1] + mesh[:, 1:]) / 2) * self._normals).sum(axis=2)
        exact = self._shows.copy()
        exact[self._part] &= np.abs(misses) < EXACT
        return exact
