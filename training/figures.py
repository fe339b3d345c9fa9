"""What no font holds: digits as a pen writes them, drawn arrows and signs, and marks that are no glyph."""

from __future__ import annotations

from random import Random

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from training.fonts import BASELINE, ROWS, SIDE, Glyph
from vision.page import Pixels

# Ways to write each digit. A point is two digits, x and y from 0 to 9; "|" starts a new smooth stroke.
HANDS = {
    "0": ("50 12 06 39 77 82 40", "60 21 06 49 86 71 31"),
    "1": ("50 44 49", "14 42 60|60 55 59", "22 50|50 59|29 89", "06 33 60|60 65 69"),
    "2": ("12 40 71 64 19|19 48 99", "11 50 72 46 19 07 37 69 98", "21 50 62 27 29 88", "11 40 61 45 18|18 49 88"),
    "3": ("11 50 71 34|34 75 77 49 08", "10 70|70 34|34 75 68 19", "21 60 62 44 76 68 29 18"),
    "4": ("30 23 06|06 45 95|63 66 59", "60 06|06 96|60 69", "10 14 35 74|70 75 79", "40 16 26 75|64 69"),
    "5": ("80 20|20 14|14 53 76 59 08", "30 24 54 77 49 18|31 90", "80 31 23 65 68 19", "32 24 55 67 39 18|21 51 90"),
    "6": ("70 22 06 39 77 55 17", "60 23 17 49 76 54 36 48", "50 15 28 68 76 46 28"),
    "7": ("00 80|80 54 39", "11 40 70|70 55 49|15 94", "02 10|10 80|80 45 39|25 75"),
    "8": ("71 40 11 44 77 49 17 44 71", "60 21 33 66 59 28 35 80", "40 12 44 72 40|44 17 49 77 44"),
    "9": ("71 40 12 34 72|71 75 69", "71 30 03 34 71|71 76 59 18", "60 21 23 53 70|70 66 39 18"),
}
CAP_HEIGHT = 40
_SHIFT = 3


def _stroke(ink: Pixels, points: ArrayLike, width: int, closed: bool = False, level: int = 255) -> None:
    fixed = np.round(np.asarray(points) * 2**_SHIFT).astype(np.int32)
    cv2.polylines(ink, [fixed], closed, level, width, cv2.LINE_AA, _SHIFT)


def _fill(ink: Pixels, points: ArrayLike) -> None:
    cv2.fillPoly(ink, [np.round(np.asarray(points) * 2**_SHIFT).astype(np.int32)], 255, cv2.LINE_AA, _SHIFT)


def _smooth(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A curve through the points, by four-point subdivision."""
    for _ in range(3):
        padded = np.vstack([points[:1], points, points[-1:]])
        finer = np.empty((2 * len(points) - 1, 2))
        finer[::2] = points
        finer[1::2] = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
        points = finer
    return points


def written(digit: str, rng: Random) -> Pixels:
    ink = np.zeros((ROWS, ROWS), np.uint8)
    across, width, slant = rng.uniform(2.2, 5), rng.choice((1, 2, 2, 3, 3, 4, 5)), rng.uniform(-0.1, 0.35)
    strokes = [stroke.split() for stroke in rng.choice(HANDS[digit]).split("|")]
    shaky = {
        point: (int(point[0]) + rng.gauss(0, 0.6), int(point[1]) + rng.gauss(0, 0.45))
        for stroke in strokes
        for point in stroke
    }
    for stroke in strokes:
        points = _smooth(np.array([shaky[point] for point in stroke])) * (across, 5.2) + 16
        points[:, 0] += slant * (40 - points[:, 1])
        _stroke(ink, points, width, level=rng.randint(190, 255))
    return ink


def arrow(char: str, rng: Random) -> Glyph:
    ink = np.zeros((ROWS, ROWS), np.uint8)
    tip = rng.uniform(8, 22)
    tail = tip + rng.uniform(34, 56)
    half, head, width = rng.uniform(4, 12), rng.uniform(9, 20), rng.choice((1, 2, 2, 3, 4, 5))
    barbs = [(40 - half, tip + head), (40, tip), (40 + half, tip + head)]
    if rng.random() < 0.65:
        _fill(ink, barbs)
        _stroke(ink, [(40, tip + head), (40, tail)], width if rng.random() < 0.85 else round(half))
    else:
        _stroke(ink, barbs, min(width, 3))
        _stroke(ink, [(40, tip), (40, tail)], min(width, 3))
    ink = np.ascontiguousarray(np.rot90(ink, "↑←↓→".index(char)))
    left, _, columns, _ = cv2.boundingRect(ink)
    return Glyph(np.pad(ink[:, left : left + columns], ((0, 0), (SIDE + 2, SIDE + 2))), columns + 4)


def sign(char: str, rng: Random) -> Glyph:
    """One of + - × < >, in other proportions than the fonts have."""
    reach, width = rng.uniform(9, 18), rng.randint(2, 6)
    advance = round(2 * reach + width + rng.uniform(3, 8))
    ink = np.zeros((ROWS, advance + 2 * SIDE), np.uint8)
    centre = np.array([SIDE + advance / 2, BASELINE - rng.uniform(0.36, 0.52) * CAP_HEIGHT])
    tall = rng.uniform(0.7, 1.7)
    strokes = {
        "+": [[(-1, 0), (1, 0)], [(0, -1), (0, 1)]],
        "-": [[(-1, 0), (1, 0)]],
        "×": [[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]],
        "<": [[(0.7, -0.7 * tall), (-0.7, 0), (0.7, 0.7 * tall)]],
        ">": [[(-0.7, -0.7 * tall), (0.7, 0), (-0.7, 0.7 * tall)]],
    }[char]
    for stroke in strokes:
        _stroke(ink, centre + reach * np.array(stroke), width)
    return Glyph(ink, advance)


def junk(rng: Random) -> Pixels:
    """Something that stands in a grid and is no glyph."""
    ink = np.zeros((ROWS, ROWS), np.uint8)
    width = rng.choice((1, 2, 2, 3, 4))
    kind = rng.choice(
        (
            "disc",
            "disc",
            "block",
            "ship",
            "triangle",
            "ring",
            "frame",
            "arc",
            "corner",
            "waves",
            "scrawl",
            "stain",
            "grain",
        )
    )
    if kind == "disc":
        cv2.ellipse(ink, (40, 40), (rng.choice((20, 20, rng.randint(13, 26))), 20), 0, 0, 360, 255, -1, cv2.LINE_AA)
    elif kind == "block":
        cv2.rectangle(ink, (20, 20), (rng.randint(48, 66), 60), 255, -1)
    elif kind == "ship":
        outline = [(20, 60), *cv2.ellipse2Poly((40, 40), (20, 20), 0, 180, 360, 15), (60, 60)]
        _fill(ink, outline)
    elif kind == "triangle":
        _fill(ink, [(20, 60), (rng.choice((20, 40, 40)), rng.uniform(15, 35)), (60, 60)])
    elif kind == "ring":
        cv2.circle(ink, (40, 40), 34, 255, min(width, 2), cv2.LINE_AA)
    elif kind == "frame":
        _stroke(ink, [(12, 12), (68, 12), (68, 68), (12, 68)], width, closed=True)
    elif kind == "arc":
        cv2.ellipse(ink, (40, 40), (34, 34), rng.uniform(0, 360), 0, rng.uniform(70, 170), 255, width, cv2.LINE_AA)
    elif kind == "corner":
        _stroke(ink, [(12, rng.uniform(35, 70)), (12, 12), (rng.uniform(35, 70), 12)], width)
        return ink if rng.random() < 0.5 else np.ascontiguousarray(ink[::-1, ::-1])
    elif kind == "waves":
        x = np.linspace(12, 68, 30)
        swell = rng.uniform(2, 5) * np.sin(x * rng.uniform(0.12, 0.35) + rng.uniform(0, 6))
        for row in range(rng.randint(1, 3)):
            _stroke(ink, np.column_stack([x, 24 + 14 * row + swell]), width)
        return ink
    elif kind == "scrawl":
        points = [(rng.uniform(12, 68), rng.uniform(12, 68)) for _ in range(rng.randint(7, 14))]
        _stroke(ink, _smooth(np.array(points)), width)
    elif kind == "grain":
        for _ in range(rng.randint(8, 30)):
            centre = (round(rng.gauss(40, 12)), round(rng.gauss(40, 9)))
            cv2.circle(ink, centre, rng.randint(1, 5), rng.randint(60, 255), -1, cv2.LINE_AA)
    else:
        for _ in range(rng.randint(2, 7)):
            centre = (rng.randint(26, 54), rng.randint(26, 54))
            cv2.circle(ink, centre, rng.randint(3, 10), rng.randint(110, 255), -1, cv2.LINE_AA)
    return np.ascontiguousarray(np.rot90(ink, rng.randrange(4)))
