"""Rings and discs on the centres, edges and corners of cells."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detectors.board import PAD, PITCH, Board, Floats, chance_of, pixels
from vision.page import Box

SMALLEST, LARGEST = 0.085, 0.48
"""Radii, in cells."""
OFF_CENTRE = 0.05
FAINTEST_RIM = 0.06
"""The least fall of ink across the outline, all the way round."""
FADED = 0.15
"""An outline is broken where its fall of ink is less than this share of its usual one."""
TOUCHING_RADIUS, TOUCHING_RAYS = 0.33, 10
"""From this radius on, an outline may be broken along so many of its 32 rays."""
LINE_CLEARANCE = 0.06
"""The outline is not looked for this near to a grid line."""
ROUGHNESS, ROUGHNESS_DOUBT = 0.052, 0.005
"""How far an outline may stray from a circle, as a share of its radius; and the step that changes the log odds by 1."""
ROUGHNESS_PIXELS = 0.1
MARKED_FROM = 0.3
"""The contrast of a letter in a circle is at least this share of the outline's."""
HOLLOW, HOLLOW_DOUBT = 0.4, 0.04
"""How much paler than its outline the inside of a ring is, as a share of the outline's contrast."""
BLUR_RADIUS, OWN_INK = 0.22, 0.25
"""A circle up to this radius must have this share of its ink to itself, over that of the lines that pass through it."""
LATTICE_DOT_SHARE = 0.6
"""Where more of the corners than this have a disc, the discs are the grid itself."""

_REACH = pixels(LARGEST) + 4
_SEARCH_ANGLES = np.radians([quarter + angle for quarter in (0, 90, 180, 270) for angle in (30, 45, 60)])
_SHARES = np.linspace(0.3, 1, 8)
_FIT_ANGLES = np.radians(np.arange(32) * 11.25 + 5.625)


@dataclass(frozen=True)
class Circle:
    y: int
    x: int
    """In half cells: the centre of cell (r, c) is (2r + 1, 2c + 1)."""
    radius: float
    """In cells, to the outside of the outline."""
    chance: float
    solid: float
    """The chance that it is a disc, not a ring."""
    ink: float
    """How dark its outline is."""
    marked: bool
    """Whether there is something inside it."""

    @property
    def centred(self) -> bool:
        return self.y % 2 == 1 and self.x % 2 == 1

    @property
    def box(self) -> Box:
        """In cells."""
        return Box(self.x / 2, self.y / 2, self.x / 2, self.y / 2).grown(self.radius)


def find_circles(board: Board) -> list[Circle]:
    rows, cols = board.grid.rows, board.grid.cols
    sites = np.mgrid[1 : 2 * rows, 1 : 2 * cols].reshape(2, -1).T
    falls = _falls(_rays(board, sites, _SEARCH_ANGLES), axis=1)
    falls[:, : pixels(SMALLEST)] = 0
    slack = np.ones((2 * pixels(OFF_CENTRE) + 1, 1), np.uint8)
    rims = cv2.dilate(falls.reshape(-1, len(sites)), slack).reshape(falls.shape).min(axis=0).T
    rims[:, : pixels(SMALLEST)] = 0
    hopeful = rims.max(axis=1) > FAINTEST_RIM
    sites, guesses = sites[hopeful], _outermost(rims[hopeful])
    own = ~_only_lines(board, sites, guesses)
    sites, guesses = sites[own], guesses[own]
    if not len(sites):
        return []
    rays = np.ascontiguousarray(_rays(board, sites, _FIT_ANGLES).transpose(2, 0, 1))
    outlines, clear, roughness = _outlines(sites, guesses, _falls(rays, axis=2))
    circles = []
    for i in np.flatnonzero(roughness < ROUGHNESS + 4 * ROUGHNESS_DOUBT):
        chance = chance_of((ROUGHNESS - float(roughness[i])) / ROUGHNESS_DOUBT)
        y, x = sites[i].tolist()
        circle = _circle(y, x, chance, outlines[i, clear[i]], rays[i, clear[i]])
        if SMALLEST <= circle.radius <= LARGEST + 0.02:
            circles.append(circle)
    circles = _without_gaps(circles, board)
    on_corners = [circle for circle in circles if circle.y % 2 == 0 and circle.x % 2 == 0 and circle.solid > 0.5]
    if board.view.lattice.kind == "dots" or len(on_corners) > max(LATTICE_DOT_SHARE * (rows - 1) * (cols - 1), 3):
        return [circle for circle in circles if circle.y % 2 or circle.x % 2 or circle.radius > 2.5 * SMALLEST]
    return circles


def _without_gaps(circles: list[Circle], board: Board) -> list[Circle]:
    """The rings or boxes of four cells enclose what looks like a ring on the corner between them."""
    radii = {(circle.y, circle.x): circle.radius for circle in circles if circle.centred and circle.chance > 0.5}
    lattice = board.view.lattice
    box = lattice.box_side * 0.5**0.5 if lattice.kind == "boxes" else 0

    def is_gap(circle: Circle) -> bool:
        around = [radii.get((circle.y + y, circle.x + x), box) for y in (-1, 1) for x in (-1, 1)]
        return circle.y % 2 == circle.x % 2 == 0 and min(around) + circle.radius > 0.5**0.5

    return [circle for circle in circles if not is_gap(circle)]


def _only_lines(board: Board, sites: NDArray[np.int64], radii: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Which small discs are only the blur of the lines through them: the sum of those explains their ink."""
    steps, far = np.arange(pixels(BLUR_RADIUS)), pixels(2 * BLUR_RADIUS) - 3
    y, x = (PAD + sites * (PITCH // 2)).T[..., None]
    on_level, on_upright = (sites % 2 == 0).T[..., None]
    within = steps <= radii[:, None] / 2**0.5
    excess, ink = [], []
    for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        rows, columns = y + down * steps - (down < 0), x + across * steps - (across < 0)
        lines = board.ink[rows, x + across * far] * on_level + board.ink[y + down * far, columns] * on_upright
        ink.append(board.ink[rows, columns] * within)
        excess.append((ink[-1] - lines * within).max(axis=1))
    explained = np.sort(excess, axis=0)[1] < OWN_INK * np.max(ink, axis=(0, 2))
    return np.asarray(explained & (radii <= pixels(BLUR_RADIUS)) & (on_level | on_upright)[:, 0])


def _rays(board: Board, sites: NDArray[np.int64], angles: NDArray[np.float64]) -> Floats:
    """The ink by angle, distance in pixels and site."""
    centres = (sites.T * (PITCH // 2) + PAD - 0.5).astype(np.float32)
    steps = np.arange(_REACH + 1)
    down, across = (np.outer(part(angles), steps).astype(np.float32).reshape(-1, 1) for part in (np.sin, np.cos))
    batch = 2**14  # cv2.remap takes fewer than 2**15 columns
    parts = [
        cv2.remap(board.ink, x + across, y + down, cv2.INTER_LINEAR)
        for y, x in np.split(centres, range(batch, len(sites), batch), axis=1)
    ]
    return np.asarray(np.concatenate(parts, axis=1), np.float32).reshape(len(angles), -1, len(sites))


def _falls(rays: Floats, axis: int) -> Floats:
    """How much the ink falls outwards at each distance."""
    falls = np.zeros_like(rays)
    along = rays.swapaxes(0, axis)
    falls.swapaxes(0, axis)[1:-1] = along[:-2] - along[2:]
    return falls


def _outermost(rims: Floats) -> NDArray[np.int64]:
    """For each site, the distance of the outermost fall of ink that runs all the way round it."""
    strong = rims > np.maximum(0.35 * rims.max(axis=1, keepdims=True), FAINTEST_RIM)
    inwards = strong[:, ::-1]
    passed = np.logical_or.accumulate(np.logical_or.accumulate(inwards, axis=1) & ~inwards, axis=1)
    weights = rims * (inwards & ~passed)[:, ::-1]
    return np.asarray(np.rint(weights @ np.arange(rims.shape[1]) / weights.sum(axis=1)), np.int64)


def _outlines(
    sites: NDArray[np.int64], guesses: NDArray[np.int64], falls: Floats
) -> tuple[Floats, NDArray[np.bool_], Floats]:
    """Fit a slightly displaced circle at each site.

    Gives its distance along each ray, which rays meet no grid line, and how far the ink strays from it.
    """
    waves = np.stack([np.sin(_FIT_ANGLES), np.cos(_FIT_ANGLES)])
    clearance = np.minimum(LINE_CLEARANCE * PITCH / guesses, 0.45)[:, None] * (sites % 2 == 0)
    clear = (np.abs(waves) >= clearance[..., None]).all(axis=1)
    steps = np.arange(falls.shape[2])
    reach = pixels(OFF_CENTRE) + 1 + guesses // 12
    window = falls * ((np.abs(steps - guesses[:, None]) <= reach[:, None]) & (steps < pixels(LARGEST) + 2))[:, None]
    tops = window.max(axis=2, keepdims=True)
    weights = np.maximum(window - 0.6 * tops, 0)
    radii = weights @ steps.astype(np.float32) / (weights.sum(axis=2) + 1e-6)

    # A large ring may run into a thick line, where it shows no outline.
    broken = clear & (tops[..., 0] <= np.maximum(FAINTEST_RIM / 2, FADED * np.median(tops, axis=1)))
    spared = np.where(guesses >= pixels(TOUCHING_RADIUS), TOUCHING_RAYS, 0)
    clear &= ~broken
    count = np.maximum(clear.sum(axis=1), TOUCHING_RAYS + 1)
    radius = (radii * clear).sum(axis=1) / count
    swings = (radii - radius[:, None]) * clear
    outlines = radius[:, None] + (swings @ waves.T / (clear @ waves.T**2 + 1e-6)) @ waves
    strays = np.sort(((radii - outlines) * clear) ** 2, axis=1)[:, :-2]
    roughness = (np.sqrt(strays.sum(axis=1) / (count - 2)) - ROUGHNESS_PIXELS) / np.maximum(radius, 1)
    whole = broken.sum(axis=1) <= spared
    return outlines.astype(np.float32), clear, np.where(whole, roughness, np.inf).astype(np.float32)


def _circle(y: int, x: int, chance: float, outline: Floats, rays: Floats) -> Circle:
    radius = float(outline.mean())
    inwards = np.take_along_axis(rays, np.rint(np.outer(outline, _SHARES)).astype(int).clip(0, _REACH), axis=1)
    profile = np.sort(inwards, axis=0)[len(rays) // 2]
    ink = float(profile.max())
    contrast = max(ink - float(np.sort(rays[:, min(round(radius) + 3, _REACH)])[len(rays) // 2]), FAINTEST_RIM)
    hollow = (ink - float(profile[: max(int(profile.argmax()), 5)].min())) / contrast
    marked = np.ptp(rays[:, : max(round(0.55 * radius), 1)]) > MARKED_FROM * contrast
    return Circle(y, x, radius / PITCH, chance, chance_of((HOLLOW - hollow) / HOLLOW_DOUBT), ink, bool(marked))
