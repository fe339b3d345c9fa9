"""Seeded training examples: parts of grids with random marks, which need make no puzzle."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzles.marks import CORNERS, UNKNOWN, WAYS
from training.places import covers, grounds, lettering, paths, pen, symbols, wear
from training.places.canvas import lightness
from training.places.scene import IGNORED, PLACES, STEPS, PlaceScene, spot
from vision.detectors.places.form import PITCH, TILE, Floats
from vision.page import Pixels

Layer = Callable[[PlaceScene], None]

SHADES = ("white", "white", "black", "black", "grey")
FAMILIES = (
    *[("circle-white", "circle-black")] * 2,
    ("circle-white", "circle-grey", "circle-black"),
    ("circle-white", "cross"),
    ("square-white", "square-grey", "square-black", "circle-grey"),
    ("square-grey", "circle-grey"),
    ("star", "cross", "dot"),
    ("star",),
    *[("moon", "sun", "circle-white")] * 2,
    *[("tree", "tree", "tent")] * 2,
    ("lamp", "mine", "dot"),
    ("plus", "minus", "cross", "equals"),
    tuple(f"triangle-{corner}" for corner in CORNERS),
    *[tuple(f"arrow-{way}" for way in (*WAYS, *"NESW"))] * 3,
    *[(UNKNOWN,)] * 2,
)
"""Symbols that are met together, and so have to be told apart."""


class PlaceExample(NamedTuple):
    picture: Pixels
    rows: range
    cols: range
    truth: NDArray[np.int8]
    """By head and place, the index of the right answer."""
    sizes: Floats
    print: Pixels
    """By spot of a tile and by place, the share that lies in the box of a printed text."""


def cell_symbols(scene: PlaceScene) -> None:
    family = scene.rng.choice(FAMILIES)
    for cell in scene.some(scene.cells, 0.15, 0.6):
        symbols.draw(scene, cell, scene.rng.choice(family))


def fleet(scene: PlaceScene) -> None:
    water = scene.rng.choice(("wave", "wave", "wave", "cross", "dot"))
    sea, is_dotted = grounds.grey(scene) if scene.often(0.15) else None, scene.often(0.1)
    for cell in scene.some([cell for cell in scene.cells if cell not in scene.grounds], 0.15, 0.65):
        if sea and lightness(sea) > 0.7:
            grounds.fill(scene, cell, sea, 0.02)
        if scene.often(0.3):
            symbols.draw(scene, cell, water)
        else:
            symbols.ship(scene, cell, scene.rng.choice((*"NESW", "circle", "square", "square")))
            if is_dotted:
                scene.canvas.disc(spot(cell), 0.05, scene.paper)


def compasses(scene: PlaceScene) -> None:
    for cell in scene.some(scene.cells, 0.2, 0.6):
        ways = "".join(way for way in "NESW" if scene.often(0.5))
        symbols.arrows(scene, cell, ways or scene.rng.choice("NESW"))


def enclosed_text(scene: PlaceScene) -> None:
    """In circles or squares, on cells, corners or everywhere, perhaps with a dot on the rim."""
    rng, type_ = scene.rng, lettering.Type(scene)
    where = rng.choices((scene.cells, scene.corners, scene.cells + scene.corners + scene.edges), (6, 3, 1))[0]
    size = rng.uniform(0.62, 0.94) * scene.box_side if where is scene.cells else rng.uniform(0.42, 0.82)
    shades = rng.choice((*[("white",)] * 3, ("white", "black"), ("white", "black"), ("black",), ("grey",), SHADES))
    height, has_dots = size * rng.uniform(0.42, 0.68), scene.often(0.22)
    is_square, dot = where is scene.cells and not has_dots and scene.often(0.28), rng.uniform(0.06, 0.11)
    if "grey" in shades:
        scene.hardship = min(scene.hardship, 0.3)
    has_arrows = scene.often(0.25)
    kind = rng.choice(("digit", "digit", "number", "number", "letter"))
    for point in scene.some(where, 0.15, 0.6):
        if is_square and has_arrows:
            symbols.outlined_arrow(scene, point, rng.choice("NESW"))
            height = min(height, 0.4)
        elif is_square:
            height = min(height, symbols.draw(scene, point, f"square-{rng.choice(shades)}") * 0.7)
        else:
            symbols.circle(scene, point, "white" if has_dots else rng.choice(shades), size)
        if scene.often(0.8):
            type_.middle(point, height, size * 0.75, kind if scene.often(0.95) else "mixed")
        if has_dots:
            (x, y), side = spot(point), rng.choice("NESW")
            scene.canvas.disc((x + STEPS[side][1] * size / 2, y + STEPS[side][0] * size / 2), dot, scene.ink)
            scene.note("rim", point, side)
        scene.taken.update((point[0] + dy, point[1] + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1))


def dots(scene: PlaceScene) -> None:
    """Small circles on edges, or on every kind of place."""
    rng = scene.rng
    where = rng.choice((scene.edges, scene.edges + scene.cells, scene.edges + scene.cells + scene.corners))
    size = rng.uniform(0.18, 0.36) if scene.often(0.65) else rng.uniform(0.3, 0.6)
    shades = rng.choice((("white",), ("black",), ("white", "black"), SHADES, SHADES))
    for point in scene.some(where, 0.08, 0.35):
        symbols.circle(scene, point, rng.choice(shades), size)
        if size > 0.3:
            scene.taken.update((point[0] + dy, point[1] + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
    scene.hardship = min(scene.hardship, size * 1.5)


def key_dots(scene: PlaceScene) -> None:
    """Pale discs that clues may stand on."""
    size, colour = scene.rng.uniform(0.25, 0.6), scene.tint(scene.rng.uniform(0.17, 0.48))
    for cell in scene.rng.sample(scene.cells, 9):
        if cell not in scene.grounds and cell not in scene.taken:
            scene.canvas.disc(spot(cell), size / 2, colour)
            scene.note("symbol", cell, "circle-grey")
            scene.sizes[cell] = size
    lettering.plain(scene)
    scene.hardship = min(scene.hardship, 0.2)


def struck_out(scene: PlaceScene) -> None:
    lettering.plain(scene)
    for cell in scene.cells:
        if scene.noted("text", cell) and scene.often(0.4):
            symbols.draw(scene, cell, "cross")
            scene.note("text", cell, None)


def edge_signs(scene: PlaceScene) -> None:
    rng, type_ = scene.rng, lettering.Type(scene)
    kind = rng.choices(
        ("less", "equal", "sums", "text", UNKNOWN), (12, 6, 0, 1, 1) if scene.box_side == 1 else (16, 1, 3, 0, 0.5)
    )[0]
    height = rng.uniform(0.2, 0.32)
    for edge in scene.some(scene.edges, 0.12, 0.6):
        if kind == "text":
            scene.canvas.disc(spot(edge), height * 0.6, scene.paper)
            type_.put(edge, rng.choice("0123456789"), spot(edge), height, 0.4)
            continue
        ways = "NS" if edge[1] % 2 else "EW"
        names = {"less": [f"less-{way}" for way in ways], "equal": ["equals", "cross"], UNKNOWN: [UNKNOWN]}
        symbols.draw(scene, edge, rng.choice(names.get(kind, ["plus", "minus", "cross", "equals"])))
    scene.hardship = min(scene.hardship, 0.4)


UNDER: dict[Layer, float] = {
    paths.loops: 7, paths.thermometers: 8, paths.cages: 9, paths.diagonals: 4, paths.split_cells: 4, paths.bridges: 2,
    paths.capsules: 0.7, lettering.corner_labels: 13, key_dots: 3.5, lambda _: None: 55,
}  # fmt: skip
OVER: dict[Layer, float] = {
    lettering.plain: 26, cell_symbols: 19, enclosed_text: 14, fleet: 8, dots: 10, edge_signs: 10, struck_out: 1,
    lettering.pointed: 10, lettering.several: 6, compasses: 4, lambda _: None: 3,
}  # fmt: skip


def drawn(rng: Random) -> PlaceScene:
    scene = PlaceScene(rng)
    if scene.often(0.1):
        scene.box_side = rng.uniform(0.5, 0.88)
    if scene.often(0.03):
        grounds.watermark(scene)
    if scene.often(0.12):
        grounds.surroundings(scene)
    grounds.fills(scene)
    grounds.ruling(scene)
    if not scene.photo and scene.often(0.12):
        grounds.app_boxes(scene)
    if scene.photo and scene.often(0.12):
        # The commonest photo, which can bear the most blur.
        layers: list[Layer] = [scene.rng.choice((lettering.digits, lettering.digits, lettering.corner_labels))]
        scene.least_hardship = 0.7
    elif scene.box_side < 1:
        layers = [edge_signs, lettering.plain][scene.often(0.2) :]
    else:
        layers = rng.choices(list(UNDER), list(UNDER.values()))
        layers += rng.choices(list(OVER), list(OVER.values()), k=rng.choice((1, 1, 2)))
        if layers[0] is key_dots:
            del layers[1:]
        if scene.often(0.2):
            layers.append(lettering.plain)
        if scene.often(0.03):
            layers.append(paths.loop_over_clues)
    for layer in layers:
        layer(scene)
    grounds.hide_borders(scene)
    if scene.often(0.6):
        lettering.margins(scene)
    if scene.often(0.36 if scene.photo else 0.08):
        pen.handwriting(scene)
    if scene.photo and scene.often(0.25):
        wear.show_through(scene)
    if scene.photo and scene.often(0.3):
        wear.dirt(scene)
    if scene.often(0.17 if scene.photo else 0.07):
        covers.cover(scene)
    return scene


def example(rng: Random) -> PlaceExample:
    scene = drawn(rng)
    picture, boxes = wear.worn(scene)
    # The picture's own edge cuts through the outermost places.
    scene.truth[:, [0, -1]] = scene.truth[:, :, [0, -1]] = IGNORED
    spots = cv2.resize(np.pad(boxes, PITCH // 4), (PLACES * TILE,) * 2, interpolation=cv2.INTER_AREA)
    tiles = spots.reshape(PLACES, TILE, PLACES, TILE).transpose(1, 3, 0, 2).reshape(-1, PLACES, PLACES)
    return PlaceExample(picture, scene.rows, scene.cols, scene.truth, scene.sizes, tiles)
