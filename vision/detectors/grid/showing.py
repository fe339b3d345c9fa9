"""Which of a gauging's edges are there, and which of its cells are black."""

from __future__ import annotations

import cv2
import numpy as np

from vision.detectors.grid.edges import LEAST_PURITY, Edges, Gauging, Levels, Mask, quantile
from vision.detectors.grid.pyramid import Pyramid
from vision.detectors.grid.ruling import SeenLines, SeenRuling, Span, enclosed_cells
from vision.lattice import pitch_of

LOOSE = 0.24
"""How far an edge may lie from where it was looked for, in cells."""
FAINT = 0.2
"""The quantile of a grid's edges that stands for its faint ones, and for its rough ones."""
EVEN = 0.3
FAINT_SHARE, UNEVEN_SHARE = 0.22, 0.6
"""An edge is at least this share as strong as the grid's faint ones: if it has that evenness, and if not."""
PLAIN_TO_SEE = 8
"""An even edge of this strength counts however strong the others are."""
ROUGH_SHARE, PURE = 0.4, 1.2
"""An edge is at least this share as pure as the grid's rough lines, or else this pure."""
AT_BORDER = (-0.2, 0.1)
"""The depth in the picture, in cells, at which its border may stand for a line that was cropped away."""
MET = 0.4
"""The share of the crossing lines that must run up to it."""
FILLED = 0.5
"""The share of the nearby paper's grey level below which a cell is filled."""
SHADOW = 0.65
"""Paper keeps at least this share of its level from one side of a grid to the other."""
DARK_PAPER = 120
"""Below this grey level, a ground with light lines is a dark theme's and no fill."""
INKED = 0.25
"""The contrast in a cell that has something in it, as a share of the paper's level."""
WITHIN = -0.1
"""The depths in the picture of an edge's ends add up to more, in cells."""


def ruling_of(pyramid: Pyramid, gauging: Gauging, known: Span) -> SeenRuling | None:
    """Edges are judged against those of the known part. None if that part has too few, or encloses nothing."""
    parts = (gauging.level, known.level), (gauging.upright, known.upright[::-1])
    strengths = np.concatenate([edges.strength[part].ravel() for edges, part in parts])
    purities = np.concatenate([edges.purity[part].ravel() for edges, part in parts])
    there = (strengths > gauging.floor) & (purities > LEAST_PURITY)
    count = np.count_nonzero(there)
    if count < max(3, len(there) // 4):
        return None
    faint, rough = (quantile(each[there], FAINT) for each in (strengths, purities))
    depth = pyramid.depth(gauging.mesh) / pitch_of(gauging.mesh)
    level = _showing(gauging.level, gauging.floor, faint, rough, depth)
    upright = _showing(gauging.upright, gauging.floor, faint, rough, depth.T)
    paper = float(gauging.tones[known.top - 1 : known.bottom + 1, known.left - 1 : known.right + 1].max())
    filled = _filled(gauging, paper) & (depth[1:, 1:] + depth[:-1, :-1] > 0)
    inked = gauging.contrasts > INKED * max(paper, DARK_PAPER)
    clues = filled & inked
    walls = level | _cropped(depth, upright, clues), (upright | _cropped(depth.T, level, clues.T)).T
    enclosed = enclosed_cells(*walls, filled, known)
    if not enclosed.any():
        return None
    return SeenRuling(
        SeenLines(level, level, gauging.level.is_line, gauging.level.weight),
        SeenLines(upright.T, upright.T, gauging.upright.is_line.T, gauging.upright.weight.T),
        enclosed,
        filled,
        inked,
    )


def _filled(gauging: Gauging, paper: float) -> Mask:
    if paper < DARK_PAPER and gauging.light_lines:
        return np.zeros(gauging.tones.shape, bool)
    nearby = cv2.dilate(gauging.tones, np.ones((5, 5), np.uint8)).clip(SHADOW * paper, paper)
    return np.asarray(gauging.tones < FILLED * nearby)


def _showing(edges: Edges, floor: float, faint: float, rough: float, depth: Levels) -> Mask:
    least = np.where(edges.evenness > EVEN, min(FAINT_SHARE * faint, PLAIN_TO_SEE), UNEVEN_SHARE * faint)
    pure = edges.purity > min(max(LEAST_PURITY, ROUGH_SHARE * rough), PURE)
    within_picture = depth[:, :-1] + depth[:, 1:] > WITHIN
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
