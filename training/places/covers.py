"""What hides the print: fingers, pens, glare, smudges and stains."""

from __future__ import annotations

import cv2
import numpy as np

from training.places.canvas import CELLS, SCALE, SIDE, Colour, PlaceCanvas, arc, hue, mixed, turned
from training.places.scene import IGNORED, PLACES, PlaceScene, spot
from vision.detectors.places.form import HEADS
from vision.page import Pixels

HIDDEN, CLEAR = 0.5, 0.15
"""The shares of a place under a cover from which it is covered, and up to which it is not."""
SKINS = ((150, 175, 235), (135, 160, 205), (100, 135, 190), (70, 100, 150), (45, 60, 95), (175, 190, 240))


def cover(scene: PlaceScene) -> None:
    rng, stencil = scene.rng, PlaceCanvas((0, 0, 0))
    kind = rng.choices(("finger", "thing", "glare", "smudge"), (30, 6 * scene.photo, 20 * scene.photo, 44))[0]
    full, softness = (255, 255, 255), rng.uniform(0.6, 3)
    paint: Colour | Pixels
    if kind in ("finger", "thing"):
        tip = np.array(spot(rng.choice(scene.cells))) + np.array((rng.gauss(0, 0.15), rng.gauss(0, 0.15)))
        along = turned([(0, 1)], rng.choice((rng.uniform(0, 360), rng.randrange(0, 360, 90))))[0]
        breadth = rng.choice((rng.uniform(0.7, 1.2), rng.uniform(0.9, 2.4)))
        stencil.stroke([tip, tip + along * 9], breadth, full)
        colour = (
            mixed(rng.choice(SKINS), rng.choice(SKINS), rng.random())
            if kind == "finger"
            else hue(rng, (0, 1), (0.1, 0.9))
        )
        if scene.often(0.15):
            colour = (sum(colour) / 3,) * 3
        skin = PlaceCanvas(colour)
        if scene.often(0.65):
            skin = PlaceCanvas(mixed(colour, (0, 0, 0), rng.uniform(0.05, 0.35)))
            skin.stroke([tip, tip + along * 9], breadth * 0.65, colour)
            skin.image = cv2.blur(skin.image, (21, 21))
            skin.stroke([tip, tip + along * breadth * 0.35], breadth * 0.55, mixed(colour, full, rng.uniform(0, 0.35)))
        paint = skin.image
    else:
        for _ in range(rng.randint(1, 3) if kind == "smudge" else 1):
            radius = (
                rng.choice((rng.uniform(0.34, 0.45), rng.uniform(0.36, 0.65)))
                if kind == "smudge"
                else rng.uniform(0.75, 1.5)
            )
            blob = arc(radius, count=12) * [[rng.uniform(0.9, 1.2)] for _ in range(12)] * (1, rng.uniform(0.9, 1.35))
            cell = rng.choice([cell for cell in scene.cells if cell in scene.taken] or scene.cells)
            x, y = spot(cell)
            stencil.shape(
                turned(blob, rng.uniform(0, 180)) + np.array((x + rng.gauss(0, 0.07), y + rng.gauss(0, 0.07))), full
            )
        if kind == "glare":
            cv2.convertScaleAbs(scene.canvas.image, scene.canvas.image, rng.uniform(0.7, 0.95))
            paint, softness = full, rng.uniform(4, 14)
        else:
            dirt = rng.choice((scene.tint(rng.uniform(0.25, 0.9)), scene.tint(0.5), hue(rng, (0.3, 0.8), (0.3, 0.7))))
            if scene.often(0.35):
                dirt = mixed(scene.ground(cell), scene.ink, rng.uniform(0.12, 0.4))
            smeared = cv2.blur(scene.canvas.image, (rng.randint(28, 48),) * 2)
            paint = cv2.addWeighted(smeared, 1 - (share := rng.uniform(0.25, 1)), PlaceCanvas(dirt).image, share, 0)
            softness = rng.uniform(2, 7)
    reach = 2 * round(softness) + 1
    alpha = cv2.blur(cv2.blur(stencil.image[..., 0], (reach, reach)), (reach, reach)) * np.float32(1 / 255)
    if kind in ("finger", "thing") and scene.often(0.6):
        shadow = cv2.blur(np.roll(alpha, (rng.randint(-20, 20), rng.randint(-20, 20)), (0, 1)), (31, 31))
        dim = cv2.convertScaleAbs(1 - shadow * rng.uniform(0.15, 0.5), alpha=255)
        scene.canvas.image = cv2.multiply(scene.canvas.image, cv2.merge([dim] * 3), scale=1 / 255)
    layer = PlaceCanvas(paint).image if isinstance(paint, tuple) else paint
    scene.canvas.image = cv2.blendLinear(layer, scene.canvas.image, alpha, 1 - alpha)
    scene.print[alpha > 0.8] = 0
    steps = np.minimum(np.arange(PLACES) * SCALE // 2, SIDE - 1)
    shares = cv2.blur(alpha**2, (SIDE // CELLS * 5 // 8,) * 2)[np.ix_(steps, steps)]
    scene.truth[:, shares > CLEAR] = IGNORED
    scene.truth[list(HEADS).index("covered"), shares > HIDDEN] = 1
