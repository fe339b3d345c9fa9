"""What paper, printers, scanners and cameras do to a drawing."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np

from training import fonts
from training.places import lettering
from training.places.canvas import CELLS, SIDE, PlaceCanvas, hue, turned
from training.places.scene import PlaceScene
from vision.detectors.places.form import PITCH, Floats
from vision.page import Box, Pixels

SMALL = CELLS * PITCH


@cache
def _grain() -> Floats:
    return np.random.default_rng(0).standard_normal((4 * SMALL, 4 * SMALL, 3), np.float32)


def show_through(scene: PlaceScene) -> None:
    """The mirrored print of the page's back."""
    rng, back = scene.rng, PlaceCanvas((255, 255, 255))
    font, height, is_prose = (
        fonts.any_face(rng),
        rng.choice((rng.uniform(0.2, 0.6), rng.uniform(0.4, 1.5))),
        scene.often(0.5),
    )
    pitch, x, y = rng.uniform(0.8, 1.3), rng.random(), rng.random()
    for line in range(CELLS):
        if is_prose:
            ink = lettering.typeset(font, rng.choice(("on the other side", "Results and news", "was printed 1987")))
            top = y + line * height * 1.5
            back.stamp(ink, Box(x - 1, top, x - 1 + min(height * ink.shape[1] / len(ink), 9), top + height), (0, 0, 0))
            continue
        back.rule((0, y + line * pitch), (CELLS, y + line * pitch), 0.05, (0, 0, 0))
        back.rule((x + line * pitch, 0), (x + line * pitch, CELLS), 0.05, (0, 0, 0))
        for column in rng.sample(range(CELLS), 2):
            left, top = x + (column + 0.3) * pitch, y + (line + 0.2) * pitch
            back.stamp(lettering.typeset(font, rng.choice("2345679")), Box(left, top, left + 0.4, top + 0.6), (0, 0, 0))
    strength = rng.uniform(0.04, 0.17)
    seen = cv2.convertScaleAbs(
        cv2.blur(cv2.flip(back.image, 1), (rng.randint(2, 7),) * 2), None, strength, 255 * (1 - strength)
    )
    cv2.multiply(scene.canvas.image, seen, scene.canvas.image, 1 / 255)


def dirt(scene: PlaceScene) -> None:
    """Specks, and the creases of a folded page."""
    rng = scene.rng
    for _ in range(rng.choice((0, 3, 8, 40))):
        at = (rng.uniform(0, CELLS), rng.uniform(0, CELLS))
        scene.canvas.disc(at, rng.uniform(0.004, 0.024), scene.tint(rng.uniform(0.2, 0.9)))
    if scene.often(0.6):
        folds = PlaceCanvas((128, 128, 128))
        for _ in range(rng.randint(1, 3)):
            angle = rng.choice((0, 90, rng.uniform(0, 180))) + rng.gauss(0, 3)
            through = np.array((rng.uniform(0, CELLS), rng.uniform(0, CELLS)))
            line = turned([(x, rng.gauss(0, 0.06)) for x in range(-8, 9, 2)], angle) + through
            folds.stroke(line, rng.uniform(0.02, 0.1), (rng.uniform(92, 122),) * 3)
            folds.stroke(line + 0.05, rng.uniform(0.02, 0.06), (rng.uniform(128, 145),) * 3)
        cv2.multiply(scene.canvas.image, cv2.blur(folds.image, (4, 4)), scene.canvas.image, 1 / 128)


def worn(scene: PlaceScene) -> tuple[Pixels, Pixels]:
    """The picture at the network's scale, a little off its lattice, and the boxes of its text to match."""
    rng, image = scene.rng, scene.canvas.image
    if scene.often(0.06) and scene.hardship > 0.25:
        image = _one_bit(scene, image)
    if scene.photo and scene.often(0.3):
        image = cv2.addWeighted(
            image, 0.5, rng.choice((cv2.erode, cv2.dilate))(image, np.ones((2, 2), np.uint8)), 0.5, 0
        )
    stray = rng.choice((0.3, 0.6, 1.3)) if scene.photo else rng.choice((0.2, 0.2, 0.8))
    corners = np.array([(0, 0), (SMALL, 0), (0, SMALL)], np.float32)
    misfit = cv2.getAffineTransform(
        corners, corners + np.float32([(rng.gauss(0, stray), rng.gauss(0, stray)) for _ in corners])
    )
    image, boxes = (
        cv2.warpAffine(
            cv2.resize(each, (SMALL, SMALL), interpolation=cv2.INTER_AREA),
            misfit,
            (SMALL, SMALL),
            borderMode=cv2.BORDER_REPLICATE,
        )
        for each in (image, scene.print)
    )
    if scene.photo:
        image = _photographed(scene, image)
    elif scene.often(0.4):
        size = round(SMALL * rng.uniform(0.95 - 0.5 * scene.hardship, 1))
        image = cv2.resize(image, (size, size), interpolation=cv2.INTER_AREA)
        image = cv2.resize(_compressed(scene, image) if scene.often(0.5) else image, (SMALL, SMALL))
    elif scene.often(0.6):
        image = cv2.addWeighted(image, 1.5, cv2.GaussianBlur(image, (3, 3), 0.7), -0.5, 0)
    return image, boxes


def _one_bit(scene: PlaceScene, image: Pixels) -> Pixels:
    """Greys become a screen of dots, and thin lines break up."""
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY).astype(np.float32)
    wave = np.sin(np.arange(SIDE, dtype=np.float32) * scene.rng.uniform(1.1, 2.2))
    screen = np.outer(wave, wave) * 75 + _grain()[:SIDE, :SIDE, 0] * scene.rng.uniform(10, 22)
    dots = (grey * (255 / np.percentile(grey[::8, ::8], 85)) + screen > 140).astype(np.uint8) * 255
    return np.asarray(cv2.cvtColor(dots, cv2.COLOR_GRAY2BGR), np.uint8)


def _photographed(scene: PlaceScene, image: Pixels) -> Pixels:
    rng = scene.rng
    blur = rng.choice((rng.uniform(0.2, 0.8), rng.uniform(0.3, 0.6 + 1.6 * scene.hardship)))
    blur = max(blur, scene.least_hardship * rng.uniform(1, 1.5 + 2 * scene.hardship))
    image = cv2.GaussianBlur(image, (0, 0), blur * rng.uniform(0.7, 1.2), sigmaY=blur * rng.uniform(0.7, 1.2))
    light = cv2.resize(
        np.float32([[rng.uniform(0.8, 1) for _ in range(3)] for _ in range(3)]) ** rng.uniform(0, 2), (SMALL, SMALL)
    )
    if scene.often(0.3):
        shadow = np.zeros((SMALL, SMALL), np.uint8)
        outline = turned(
            [(x, rng.gauss(0, 14)) for x in range(-300, 301, 75)]
            + [(300, depth := rng.choice((50, 400))), (-300, depth)],
            rng.choice((0, 90, rng.uniform(0, 360))),
        )
        cv2.fillPoly(shadow, [(outline + np.array((rng.uniform(20, 170), rng.uniform(20, 170)))).astype(np.int32)], 255)
        light *= 1 - cv2.blur(shadow, (rng.choice((2, 5, 12, 30)),) * 2) * np.float32(rng.uniform(0.15, 0.6) / 255)
    veil, cast = rng.choice((0.05, rng.uniform(0, 0.38))), np.float32(hue(rng, (0, 0.3), (0.45, 1))) / 255
    lit = cv2.multiply(
        cv2.convertScaleAbs(image, None, 1 - veil, 255 * veil),
        cv2.merge([light * own for own in cast]),
        dtype=cv2.CV_32F,
    )
    y, x = rng.randrange(3 * SMALL), rng.randrange(3 * SMALL)
    grain, coarse = _grain()[y : y + SMALL, x : x + SMALL], rng.choice((1, 1, 2, 4, 12))
    if coarse > 1:
        grain = cv2.resize(grain[: SMALL // coarse, : SMALL // coarse], (SMALL, SMALL))
    grain = cv2.transform(grain, np.eye(3) * rng.uniform(0, 0.8) + 0.5)
    image = cv2.add(lit, grain * np.float32(rng.uniform(0.3, 4.5) * cast.max()), dtype=cv2.CV_8U)
    if scene.often(0.3):
        image = cv2.addWeighted(image, 1 + (more := rng.uniform(0.4, 1.3)), cv2.blur(image, (5, 5)), -more, 0)
    return _compressed(scene, image) if scene.often(0.5) else image


def _compressed(scene: PlaceScene, image: Pixels) -> Pixels:
    _, data = cv2.imencode(".jpg", image, (cv2.IMWRITE_JPEG_QUALITY, scene.rng.randint(45, 92)))
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR), np.uint8)
