"""Printed text: numbers, letters and labels, wherever puzzles put them."""

from __future__ import annotations

import string
from functools import lru_cache
from pathlib import Path
from random import Random

import cv2
import numpy as np

from puzzles.grid import Point
from training import fonts
from training.figures import CAP_HEIGHT
from training.places import symbols
from training.places.canvas import Colour, Spot, hue
from training.places.scene import STEPS, PlaceScene, spot
from vision.detectors.places.form import OTHER_TEXT
from vision.page import Box, Pixels

KINDS = {"digit": 50, "number": 18, "letter": 20, "small letter": 3, "mixed": 5, "sign": 4}
SIGNS = {"+": "plus", "−": "minus", "×": "cross", "=": "equals", "÷": "", "/": "", "?": ""}
TAPA = (
    (((-1, -1), (1, 1)), ((-1, 1), (1, -1)), ((-1.1, 0), (1.1, 0)), ((-0.6, -1.1), (1, 1))),
    (((0, -1), (-1.1, 1), (1.1, 1)), ((-1.1, -1), (1.1, -1), (0, 1)), ((-1.3, -1), (1.3, -0.6), (0, 1))),
    (((0, -1.3), (-1.4, 0), (1.4, 0), (0, 1.3)), ((-1, -1), (1, -1), (-1, 1), (1, 1))),
)


@lru_cache(maxsize=30_000)
def typeset(font: Path, text: str) -> Pixels:
    """Cut to its ink, with capitals about CAP_HEIGHT high."""
    glyphs = [fonts.glyph(font, char) for char in text]
    ink = np.zeros((fonts.ROWS, sum(glyph.advance for glyph in glyphs) + 2 * fonts.SIDE), np.uint8)
    x = 0
    for glyph in glyphs:
        place = ink[:, x : x + glyph.ink.shape[1]]
        np.maximum(place, glyph.ink, out=place)
        x += glyph.advance
    left, top, width, height = cv2.boundingRect(ink)
    return ink[top : top + height, left : left + width].copy()


def random_text(rng: Random, kind: str) -> str:
    if kind == "mixed":
        return rng.choice(("?", rng.choice("ABCD") + rng.choice("1234"), random_text(rng, "number")))
    if kind == "number":
        return str(rng.choice((rng.randrange(10), rng.randrange(10, 20), rng.randrange(10, 100), rng.randrange(160))))
    if kind == "cage":
        number = rng.choice((rng.randrange(1, 10), rng.randrange(10, 40), rng.randrange(1, 40), rng.randrange(2000)))
        return str(number) + rng.choice(("", "", "+", "+", "−", "-", "×", "x", "÷", "/"))
    pools = {"digit": string.digits + "1", "letter": string.ascii_uppercase + "OIX", "small letter": "abcdefg"}
    return rng.choice(pools.get(kind, "".join(SIGNS)))


class Type:
    """A font in a colour."""

    def __init__(self, scene: PlaceScene) -> None:
        rng = scene.rng
        self.scene, self.font = scene, fonts.any_face(rng)
        self.kind = rng.choices(list(KINDS), list(KINDS.values()))[0]
        colours = (
            scene.ink,
            scene.tint(rng.uniform(0.55 if scene.photo else 0.25, 0.8)),
            hue(rng, (0.6, 1), (0.4, 0.9)),
        )
        self.colour: Colour = rng.choices(colours, (78, 8, 14))[0]
        self.stretch = rng.choice((1, 1, rng.uniform(0.75, 1.25)))
        self.coarse = rng.randint(7, 14) if scene.often(0.04) else 0
        """The pixels in the height of a bitmap font."""

    def put(self, point: Point, text: str, at: Spot, height: float, room: float, anchor: Spot = (0.5, 0.5)) -> Box:
        """Prints a label no wider than `room`. The anchor is the share of it that lies left of and above `at`."""
        scene, ink = self.scene, typeset(self.font, text)
        width, tall = ink.shape[1] * height / CAP_HEIGHT * self.stretch, len(ink) * height / CAP_HEIGHT
        if width > room:
            width, tall = room, tall * (room / width) ** 0.7
        if self.coarse:
            size = [max(side * self.coarse // CAP_HEIGHT, 1) for side in ink.shape[::-1]]
            dots = cv2.resize(ink, size, interpolation=cv2.INTER_AREA)
            ink = np.kron(dots >= 0.4 * dots.max(), np.full((4, 4), 255)).astype(np.uint8)
        left, top = at[0] - anchor[0] * width, at[1] - anchor[1] * tall
        box = Box(left, top, left + width, top + tall)
        scene.canvas.stamp(ink, box, scene.on(point, self.colour))
        scene.note_print(box.grown(0.02))
        is_lone_digit = len(text) == 1 and text.isdigit() and not scene.noted("text", point)
        scene.note("text", point, (text if height > 0.28 else None) if is_lone_digit else OTHER_TEXT)
        scene.hardship = min(scene.hardship, height / 0.45)
        return box

    def middle(self, point: Point, height: float, room: float = 0.86, kind: str = "") -> None:
        style, (x, y) = self.scene.style("offset"), spot(point)
        text = random_text(self.scene.rng, kind or self.kind)
        slack = min(max(room - height, 0) / 7, 0.06)
        self.put(point, text, (x + style.gauss(0, slack / 2), y + style.gauss(0, slack)), height, room)
        if SIGNS.get(text) and not self.scene.noted("symbol", point):
            self.scene.note("symbol", point, SIGNS[text])


def plain(scene: PlaceScene) -> None:
    type_, height = Type(scene), scene.rng.uniform(0.3, 0.75) * scene.box_side
    is_full = scene.often(0.15)
    for cell in scene.some(scene.cells, 1 if is_full else 0.1, 1 if is_full else 0.6):
        type_.middle(cell, height, 0.86 * scene.box_side)


def digits(scene: PlaceScene) -> None:
    type_, height = Type(scene), scene.rng.uniform(0.38, 0.68) * scene.box_side
    for cell in scene.some(scene.cells, 0.2, 0.5):
        type_.middle(cell, height, 0.86 * scene.box_side, "digit")


def corner_labels(scene: PlaceScene, cells: list[Point] | None = None, inset: float = 0.0) -> None:
    """Small ones, which leave the middle of their cells free."""
    rng, type_ = scene.rng, Type(scene)
    height, gap = rng.uniform(0.12, 0.3), inset or rng.uniform(0.05, 0.15)
    kind = "number" if cells else rng.choice(("cage", "cage", "number", "digit", "letter"))
    right, low = (0, 0) if cells or scene.often(0.85) else (rng.randrange(2), rng.randrange(2))
    share, reach = rng.uniform(0.15, 0.5), scene.box_side / 2 - gap
    firsts = {scene.outlined[cell]: cell for cell in reversed(scene.cells)} if scene.outlined else {}
    own = [cell for cell in scene.cells if (cell in firsts.values() if firsts else scene.often(share))]
    for cell in cells or [cell for cell in own if cell not in scene.taken]:
        x, y = spot(cell)
        at, text = (x + reach * (2 * right - 1), y + reach * (2 * low - 1)), random_text(rng, kind)
        if cells and inset < 0.13:
            width = min(typeset(type_.font, text).shape[1] * height / CAP_HEIGHT * type_.stretch, 0.85)
            scene.canvas.block(*at, at[0] + width + 0.03, at[1] + height + 0.03, scene.ground(cell))
        type_.put(cell, text, at, height, 0.88 * scene.box_side - gap / 2, (right, low))
        scene.note("text", cell, OTHER_TEXT)
        if height > 0.24 or scene.often(0.5):
            scene.taken.add(cell)


def several(scene: PlaceScene) -> None:
    """Up to four numbers in a cell, or a row of an app's small candidates."""
    rng, type_ = scene.rng, Type(scene)
    height, spread, layouts = rng.uniform(0.2, 0.42), rng.uniform(0.15, 0.24), [rng.choice(own) for own in TAPA]
    has_candidates, shift = scene.often(0.12), rng.choice((0, 0, rng.uniform(-0.08, 0.08)))
    for cell in scene.some(scene.cells, 0.15, 0.45):
        x, y = spot(cell)
        if has_candidates:
            for digit in rng.sample(range(9), rng.randint(2, 6)):
                type_.put(cell, str(digit + 1), (x + (digit % 3 - 1) * 0.28, y + (digit // 3 - 1) * 0.28), 0.18, 1)
        elif scene.often(0.3):
            type_.middle(cell, height * 1.6, kind="digit")
        else:
            for dx, dy in (layout := rng.choices(layouts, (3, 2, 1.5))[0]):
                at = (x + dx * spread + shift, y + dy * spread)
                type_.put(cell, rng.choice("111223345?"), at, height * (1.16 - 0.08 * len(layout)), 1)


def pointed(scene: PlaceScene) -> None:
    """A number with an arrow beside, above or below it."""
    rng, type_ = scene.rng, Type(scene)
    height, length, breadth = rng.uniform(0.33, 0.62), rng.uniform(0.4, 0.8), rng.uniform(0.15, 0.32)
    aside, above, shift = rng.choice((1, 1, -1)), rng.choice((1, 1, 1, -1)), rng.uniform(0.06, 0.15)
    reach, in_line = rng.uniform(0.22, 0.33), scene.often(0.2)
    filled = [cell for cell in scene.cells if cell in scene.grounds]
    for cell in scene.some(filled, 0.7, 1) if filled and scene.often(0.7) else scene.some(scene.cells, 0.2, 0.5):
        (x, y), way = spot(cell), rng.choice("NESW")
        dy, dx = STEPS[way]
        if dy or in_line:
            own = 0.36 if dx else length
            at, middle = (x - aside * (0.22 if dx else shift), y), (x + aside * (0.22 if dx else reach), y)
        else:
            own, at, middle = length, (x, y + above * shift), (x, y - above * max(reach, height / 2 - shift + 0.11))
        type_.put(cell, random_text(rng, rng.choice(("digit",) * 9 + ("mixed",))), at, height, 0.4)
        tail = (middle[0] - dx * own / 2, middle[1] - dy * own / 2)
        symbols.arrow(scene, tail, way, own, breadth, scene.on(cell, type_.colour), scene.style("arrow"))
        scene.note("symbol", cell, f"arrow-{way}")


def margins(scene: PlaceScene) -> None:
    """Clues, coordinates, markers or a line of prose beside the grid."""
    rng, type_ = scene.rng, Type(scene)
    kind, height = rng.choice(("clues", "clues", "clues", "prose", "prose", "markers")), rng.uniform(0.2, 0.65)
    marker = rng.choice(("circle-white", "arrow-E", "arrow-S"))
    for slot in scene.some(scene.slots, 0.3, 1):
        x, y = spot(slot)
        if kind == "markers":
            symbols.draw(scene, slot, marker)
        elif kind == "prose" and slot[0] // 2 not in scene.rows:
            word = "".join(rng.choices("aeionrstlhdpuz", k=rng.randint(2, 5)))
            type_.put(slot, word, (x, y + scene.style("prose").uniform(-0.15, 0.15)), min(height, 0.6), 1.0)
        else:
            type_.middle(slot, height)
