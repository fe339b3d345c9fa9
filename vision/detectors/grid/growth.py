"""Grows a mesh from a seed until it holds all the cells that the lines around it enclose."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from puzzles.limits import MAX_GRID_SIDE
from vision.detectors.grid.edges import Edges, Gauging, Mask, gauged, quantile
from vision.detectors.grid.extent import is_framed, trimmed, with_open_rows, without_clue_boxes
from vision.detectors.grid.fit import Sightings, fitted, widened
from vision.detectors.grid.outlines import outline
from vision.detectors.grid.pyramid import Pyramid
from vision.detectors.grid.ruling import SeenRuling, Span, span_of
from vision.detectors.grid.showing import ruling_of
from vision.lattice import pitch_of
from vision.page import Points

ROUNDS, SNAPS = 12, 4
SETTLED = 0.06
"""The movement of the mesh, in cells, below which it need not be measured again."""
EXACT = 0.08
"""How far an exact edge may lie from the fitted mesh, in cells."""
SYMMETRIC, STEP_WEIGHT = 0.8, 0.15
"""A line of this symmetry counts fully in the fit. A step counts least: a fill may have swallowed its line."""
HIDDEN_WORTH = 0.8
"""What an edge between two black cells counts towards completeness."""
NARROWEST_MARGIN, WIDEST_MARGIN = 3, 20
"""The cells that are gauged around a grid that is still growing: half its side, within these bounds."""
GOING_ON, FAR = 0.3, 7
"""With that share of black cells or crossing edges beside it, a grid that has stopped is gauged this far again."""
CLEAR_ENDS, MOST_ENDS = 3, 0.8
"""A line shows by its ends if they are so many times the grain, at this share of its edges."""
KNOWN_POLARITY = 16
"""From so many cells on, whether the lines are light is not judged again."""
SMALLEST_PITCH = 7
FORESHORTENING = 2.2
"""How much longer the cells may be along one side of a grid than along another."""


@dataclass(frozen=True)
class Growth:
    gauging: Gauging
    around: SeenRuling
    """Of the whole gauging."""
    span: Span
    mesh: Points
    """The span's own, fitted."""
    boxed_sides: int = 0
    """At how many sides its lines go on around boxes outside it."""

    @cached_property
    def ruling(self) -> SeenRuling:
        return self.around.within(self.span)

    @property
    def shape(self) -> tuple[int, int]:
        return self.span.bottom - self.span.top, self.span.right - self.span.left

    @property
    def fullness(self) -> float:
        """The share of the span's cells that are enclosed."""
        return float(self.ruling.enclosed.mean())

    @cached_property
    def is_framed(self) -> bool:
        return is_framed(self.ruling)

    @cached_property
    def density(self) -> float:
        return self.ruling.density

    @property
    def edge_count(self) -> int:
        """Of those that show just where the mesh has them."""
        return int(np.count_nonzero(self.ruling.level.exact) + np.count_nonzero(self.ruling.upright.exact))

    @property
    def used_lines(self) -> float:
        """The share of its inner lines that show, in the direction with fewer. Tubes may cover all their middles."""
        gauging, shares = self.gauging, []
        for exact, ends in (
            (self.ruling.level.exact, gauging.level.ends[self.span.level]),
            (self.ruling.upright.exact.T, gauging.upright.ends[self.span.upright[::-1]]),
        ):
            crossed = (ends > CLEAR_ENDS * gauging.floor).mean(axis=1) > MOST_ENDS
            shares.append(float((exact.any(axis=1) | crossed)[1:-1].mean()))
        return min(shares)

    @property
    def purity(self) -> float:
        """Of the usual inner edge that shows."""
        level = self.gauging.level.purity[self.span.level][1:-1][self.ruling.level.shows[1:-1]]
        upright = self.gauging.upright.purity.T[self.span.upright][:, 1:-1][self.ruling.upright.shows[:, 1:-1]]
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
        """Another span of its gauging, with the mesh fitted to that span's edges alone."""
        return self if span == self.span else _fitted(self.gauging, self.around, span)


def grown(pyramid: Pyramid, mesh: Points) -> Growth | None:
    """None if nothing is enclosed at the seed."""
    growth = None
    margin = 1 if mesh.shape[:2] == (2, 2) else 2
    for _ in range(ROUNDS):
        if not _is_sound(mesh):
            return None
        rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
        known = Span(margin, margin, margin + rows, margin + cols)
        light_lines = growth.gauging.light_lines if growth and rows * cols > KNOWN_POLARITY else None
        gauging = gauged(pyramid, widened(mesh, margin + 1), light_lines)
        ruling = ruling_of(pyramid, gauging, known)
        if ruling is None:
            return None
        growth = _fitted(gauging, ruling, span_of(ruling.enclosed))
        growth = growth.cut_to(trimmed(growth.around, growth.span, known))
        mesh, span = growth.mesh, growth.span
        if max(growth.shape) > MAX_GRID_SIDE:
            return growth
        room = min(span.top, span.left, rows + 2 * margin - span.bottom, cols + 2 * margin - span.right)
        settled = np.abs(mesh - gauging.mesh[span.corners]).max() < SETTLED * pitch_of(mesh)
        if settled and room >= 2 and margin < FAR and _may_go_on(growth):
            margin = FAR
        elif growth.shape == (1, 1) or (settled and room >= 2):
            break
        else:
            margin = min(max(NARROWEST_MARGIN, min(growth.shape) // 2), WIDEST_MARGIN) if room == 0 else 2
    if growth is None or not _is_sound(mesh):
        return None
    opened = with_open_rows(growth.around, growth.span)
    if opened != growth.span:
        growth.around.enclosed[opened.cells] = True
        return growth.cut_to(opened)
    inner = without_clue_boxes(growth.around, growth.span)
    return replace(growth.cut_to(inner), boxed_sides=sum(a != b for a, b in zip(inner, growth.span, strict=True)))


def snapped(pyramid: Pyramid, mesh: Points) -> Points:
    """A mesh of the same cells, drawn to the lines that show near its own."""
    span = Span(1, 1, *mesh.shape[:2])
    for _ in range(SNAPS):
        gauging = gauged(pyramid, widened(mesh, 2))
        ruling = ruling_of(pyramid, gauging, span)
        if ruling is None:
            break
        closer = _fitted(gauging, replace(ruling, enclosed=np.ones_like(ruling.enclosed)), span).mesh
        mesh = closer if _is_sound(closer) else mesh
    return mesh


def _may_go_on(growth: Growth) -> bool:
    """Whether black cells or wide regions lie next to it, whose far sides the gauging did not reach."""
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
    return bool(sides.min() >= SMALLEST_PITCH and sides.max() < FORESHORTENING * sides.min())


def _fitted(gauging: Gauging, ruling: SeenRuling, span: Span) -> Growth:
    """Fits the mesh of a span to the edges of its enclosed cells, and notes which of them it meets exactly."""
    guess = gauging.mesh[span.corners]
    enclosed = ruling.enclosed[span.cells]
    level = _Seen(gauging.mesh, gauging.level, ruling.level.shows, enclosed, span.level)
    upright = _Seen(
        gauging.mesh.transpose(1, 0, 2), gauging.upright, ruling.upright.shows.T, enclosed.T, span.upright[::-1]
    )
    mesh = fitted(guess, level.sightings, upright.sightings)
    ruling = replace(
        ruling,
        level=ruling.level._replace(exact=level.exact(mesh)),
        upright=ruling.upright._replace(exact=upright.exact(mesh.transpose(1, 0, 2)).T),
    )
    return Growth(gauging, ruling, span, mesh)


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
        """Which edges of the whole gauging show and, if in the span, lie on its fitted mesh."""
        misses = ((self._points - (mesh[:, :-1] + mesh[:, 1:]) / 2) * self._normals).sum(axis=2)
        exact = self._shows.copy()
        exact[self._part] &= np.abs(misses) < EXACT
        return exact
