"""What a solver writes on the print, in pen or pencil."""

from __future__ import annotations

import string
from itertools import pairwise

import cv2
import numpy as np

from puzzles.grid import Point
from training.handwriting.figures import Sketcher
from training.handwriting.pen import Dice, Pen
from training.handwriting.writer import Writer
from training.places import paths
from training.places.canvas import CELLS, lightness
from training.places.scene import PlaceScene, beside, ends, spot

KINDS = {"digits": 46, "letters": 7, "notes": 9, "shading": 11, "figures": 12, "loop": 11, "borders": 4}
FIGURES = ("cross", "cross", "small-cross", "dot", "dot", "ring", "ring", "disc", "box", "star", "star", "/", "wave")


def handwriting(scene: PlaceScene) -> None:
    rng = scene.rng
    pen = Pen(Dice(rng.getrandbits(32)), CELLS, CELLS)
    light = [cell for cell in scene.cells if lightness(scene.ground(cell)) > 0.5]
    for kind in rng.choices(list(KINDS), list(KINDS.values()), k=rng.choice((1, 1, 2))):
        if kind in ("digits", "letters", "notes"):
            _text(scene, Writer(pen, rng.choices(("strokes", "font", "mnist"), (5, 3, 2))[0]), kind, light)
        elif kind == "loop":
            _loop(scene, Sketcher(pen))
        elif kind == "borders":
            _borders(scene, Sketcher(pen))
        else:
            sketcher, figures = Sketcher(pen), ["shading"] * 4 * (kind == "shading") + rng.sample(FIGURES, 2)
            over_print = rng.sample(light, len(light) // 4) if scene.often(0.25) else []
            for cell in (*scene.some(light, 0.2, 0.8), *over_print):
                sketcher.draw(figure := rng.choice(figures), np.array(spot(cell)))
                scene.note("hand", cell, "mark")
                if figure == "shading" and scene.noted("text", cell):
                    scene.note("text", cell, None)
    cover = pen.cover(pen.ink * np.float32(1 / 255))
    kept = cv2.merge([cv2.convertScaleAbs(cover, alpha=level - 255, beta=255) for level in pen.colour.clip(0, 255)])
    cv2.multiply(scene.canvas.image, kept, scene.canvas.image, 1 / 255)
    scene.hardship = min(scene.hardship, 0.6)


def _text(scene: PlaceScene, writer: Writer, kind: str, cells: list[Point]) -> None:
    writer.height *= scene.box_side
    chars = string.ascii_uppercase if kind == "letters" else string.digits[1:]
    for cell in scene.some(cells, *scene.rng.choice(((0.03, 0.2), (0.3, 1), (1, 1)))):
        if kind == "notes":
            writer.candidates(chars, np.array(spot(cell)))
        else:
            writer.entry(scene.rng.choice(chars), np.array(spot(cell)))
        scene.note("hand", cell, "text")


def _loop(scene: PlaceScene, sketcher: Sketcher) -> None:
    """It runs over clues too."""
    taken, scene.taken = scene.taken, set()
    for path in paths.walks(scene, 3, 12):
        sketcher.route([np.array(spot(cell)) for cell in path])
        for point in (*path, *(((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) for a, b in pairwise(path))):
            scene.note("hand", point, "mark")
        taken.update(path)
    scene.taken = taken


def _borders(scene: PlaceScene, sketcher: Sketcher) -> None:
    regions = scene.regions()
    for edge in scene.edges:
        if len({regions[cell] for cell in beside(edge)}) > 1:
            sketcher.route([np.array(end) for end in ends(edge)], along_lines=True)
            scene.note("hand", edge, "mark")
