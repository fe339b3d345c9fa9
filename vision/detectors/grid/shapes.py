"""The outlines on a page from which a lattice may grow: holes in the ink, and blots of it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detectors.grid.pyramid import Pyramid, on_page
from vision.page import Pixels, Points

NEIGHBOURHOOD = 9
"""Ink is what is darker than the mean of this many pixels square."""
FAINTEST = 2.0
GRAIN_FACTOR = 2.5
"""And by more than so many grey levels, plus this many times the grain."""
SMALLEST_HOLE = 6
"""In pixels of the level at which it is seen."""
SMALLEST_FRAME = 24
LINE_WIDTH = 2.0
"""About what a line takes from the side of a hole, in pixels of its level."""
QUAD_FIT, ROUNDING = 1.07, 1.3
"""The most that a convex outline may exceed its four corners in size: a factor (a circle has 1.25), and pixels."""
SOLIDITY, BOXY = 0.72, 0.4
"""The share that a shape fills of its convex hull, and of its upright box: turned by 45 degrees, a square has 0.5."""
OBLONG = 1.5
"""How much longer than wide a hole may be."""
LEAST_SINE = 0.8
"""Of the angle between a cell's sides."""
SAME_SIZE = 1.25
MOST_HOLES, RUN = 900, 150
"""The holes that are kept of one level, in runs of so many."""
IN_LINE = 0.2
"""How far a neighbour may lie off a shape's axis, as a share of its distance."""
COARSEST = 3000
FINEST_THICKENED = 900_000
"""Between these numbers of pixels, a level's ink is thickened, which joins dashes and dots into lines."""
AROUND = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], np.uint8)
SPECK, FEW_SPECKS = 14, 500
"""A blot of fewer pixels encloses no hole. They are rubbed out where so many are single pixels."""
SAME_HOLE = 0.2
"""Holes of two levels are one if their middles are within this share of a side."""


@dataclass(frozen=True, eq=False)
class Shape:
    contour: NDArray[np.int32]
    level: int
    area: float
    """In pixels of its level."""
    centre: tuple[float, float]
    """In page pixels, like all that follows."""
    lost: float
    """What thickening the ink has taken from its side, in pixels of its level."""

    @cached_property
    def side(self) -> float:
        return (math.sqrt(self.area) + self.lost) * (1 << self.level)

    def holds(self, x: float, y: float) -> bool:
        return cv2.pointPolygonTest(self.contour, (x / (1 << self.level), y / (1 << self.level)), False) > 0

    @cached_property
    def quad(self) -> Points | None:
        """Its corners as the mesh of one cell, along the page's nearest axes. None if it is no quadrilateral."""
        hull = cv2.convexHull(self.contour)
        hull_area = cv2.contourArea(hull)
        if self.area < SOLIDITY * hull_area:
            return None
        points = hull[:, 0].astype(np.float32)
        box = cv2.boxPoints(cv2.minAreaRect(hull))
        sides = box[1:3] - box[:2]
        across, down = sides[np.argsort(-np.abs(sides[:, 0]) / np.hypot(*sides.T))]
        across, down = across * np.sign(across[0]) / (across @ across), down * np.sign(down[1]) / (down @ down)
        falling, rising = points @ (across + down), points @ (across - down)
        corners = points[[falling.argmin(), rising.argmax(), falling.argmax(), rising.argmin()]]
        area = cv2.contourArea(corners)
        if math.sqrt(hull_area) > QUAD_FIT * math.sqrt(area) + ROUNDING:
            return None
        middle = corners.mean(axis=0)
        corners = middle + (corners - middle) * (math.sqrt(hull_area) + self.lost) / math.sqrt(area)
        return on_page(corners[[0, 1, 3, 2]].reshape(2, 2, 2), self.level)

    @cached_property
    def axes(self) -> Points | None:
        """Its mean sides, across and down, from the middle of one line to that of the next."""
        if self.quad is None:
            return None
        (a, b), (c, d) = self.quad
        axes = np.array([b - a + d - c, c - a + d - b]) / 2
        lengths = np.hypot(*axes.T)
        if abs(axes[0, 0] * axes[1, 1] - axes[0, 1] * axes[1, 0]) < LEAST_SINE * lengths.prod():
            return None
        return np.asarray(axes * (1 + (LINE_WIDTH - 1) * (1 << self.level) / lengths[:, None]), np.float32)


@dataclass(frozen=True, eq=False)
class Seeds:
    holes: list[Shape]
    """Roughly square ones, each from the finest level that shows it."""
    frames: list[Shape]
    """Large outlines, largest first."""

    @cached_property
    def centres(self) -> Points:
        return _measures(self.holes)[0]

    @cached_property
    def sides(self) -> Points:
        return _measures(self.holes)[1]

    @cached_property
    def apart(self) -> Points:
        """From each hole to each other one of its size, in its own sides. Infinite for the rest."""
        apart = distances(self.centres, self.centres) / self.sides[:, None]
        apart[~alike(self.sides, self.sides) | (apart < 0.5)] = np.inf
        return apart


def shapes_of(pyramid: Pyramid, first_level: int) -> Seeds:
    holes: list[Shape] = []
    frames: list[Shape] = []
    sizes = {level: grey.size for level, grey in enumerate(pyramid.levels) if level >= first_level}
    thickened = [(level, True) for level, size in sizes.items() if COARSEST < size < FINEST_THICKENED]
    for level, thicken in [(first_level, False), *thickened]:
        seen = _seen_at(pyramid.levels[level], level, thicken)
        holes += _new(_some(seen.holes), holes)
        frames += seen.frames
    return Seeds(holes, sorted(frames, key=lambda shape: -shape.side))


def _seen_at(grey: Pixels, level: int, thicken: bool) -> Seeds:
    mask = cv2.dilate(ink_mask(grey), np.ones((3, 3), np.uint8)) if thicken else _without_specks(ink_mask(grey))
    seen = Seeds([], [])
    for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        # The sign tells holes, which are positive, from the outsides of blots.
        signed = cv2.contourArea(contour, True)
        if -(SMALLEST_FRAME**2) < signed < SMALLEST_HOLE**2:
            continue
        area = abs(signed)
        x, y, width, height = cv2.boundingRect(contour)
        is_hole = signed > 0 and width < OBLONG * height and height < OBLONG * width
        is_frame = area >= SMALLEST_FRAME**2 and min(width, height) >= SMALLEST_FRAME
        if (is_hole or is_frame) and area > BOXY * width * height:
            centre = (x + width / 2) * 2**level - 0.5, (y + height / 2) * 2**level - 0.5
            shape = Shape(np.asarray(contour, np.int32), level, area, centre, math.copysign(2 * thicken, signed))
            if is_hole:
                seen.holes.append(shape)
            if is_frame:
                seen.frames.append(shape)
    return seen


def _without_specks(mask: Pixels) -> Pixels:
    """Grain would make most of the outlines."""
    if cv2.countNonZero(cv2.compare(mask, cv2.dilate(mask, AROUND), cv2.CMP_GT)) < FEW_SPECKS:
        return mask
    patches = np.asarray(cv2.connectedComponents(mask)[1], np.int32).ravel()
    inked = np.flatnonzero(mask.ravel() > 0)
    owners = patches[inked]
    mask.ravel()[inked[np.bincount(owners)[owners] < SPECK]] = 0
    return mask


def ink_mask(grey: Pixels) -> Pixels:
    """Strokes, and the dark side of every edge. Light lines on dark show by their flanks."""
    darker = cv2.subtract(cv2.blur(grey, (NEIGHBOURHOOD, NEIGHBOURHOOD)), grey)
    return np.asarray(cv2.threshold(darker, FAINTEST + GRAIN_FACTOR * grain(grey), 255, cv2.THRESH_BINARY)[1], np.uint8)


def grain(grey: Pixels) -> float:
    """The usual difference between nearby pixels of plain paper, halved."""
    steps = np.abs(grey[::7, 2::5].astype(np.int16) - grey[::7, :-2:5]).ravel()
    if not steps.size:
        return 0.0
    return float(np.partition(steps, len(steps) * 3 // 5)[: len(steps) * 3 // 5 + 1].mean())


def distances(first: Points, second: Points) -> Points:
    """From each of the first points to each of the second."""
    return np.asarray(np.sqrt(np.square(first[:, :1] - second[:, 0]) + np.square(first[:, 1:] - second[:, 1])))


def _measures(shapes: list[Shape]) -> tuple[Points, Points]:
    """Centres and sides."""
    centres = np.array([shape.centre for shape in shapes], np.float32).reshape(-1, 2)
    return centres, np.array([shape.side for shape in shapes], np.float32)


def alike(first: Points, second: Points) -> NDArray[np.bool_]:
    """Whether each of the first sizes is about each of the second."""
    return np.asarray((first[:, None] < SAME_SIZE * second) & (second < SAME_SIZE * first[:, None]))


def steps_to(axes: Points, offsets: Points) -> Points:
    """How many of a shape's axes it is to its nearest neighbour across, and down. Infinite if it has none."""
    at = np.abs(offsets @ np.linalg.inv(axes))
    return np.asarray(np.where(at[:, ::-1] < IN_LINE * at, at, np.inf).min(axis=0, initial=np.inf), np.float32)


def _some(holes: list[Shape]) -> list[Shape]:
    """Of very many, a few runs: they come row by row, so those in a run keep their neighbours."""
    every = math.ceil(len(holes) / MOST_HOLES)
    return [hole for index, hole in enumerate(holes) if index // RUN % every == 0]


def _new(found: list[Shape], known: list[Shape]) -> list[Shape]:
    if not found or not known:
        return found
    (centres, sides), (known_centres, known_sides) = _measures(found), _measures(known)
    again = (distances(centres, known_centres) < SAME_HOLE * sides[:, None]) & alike(sides, known_sides)
    return [found[index] for index in np.flatnonzero(~again.any(axis=1))]
