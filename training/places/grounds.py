"""What the marks of a scene stand on and between: fills, the ruling, borders, and an app's own boxes."""

from __future__ import annotations

import cv2
import numpy as np

from puzzles.grid import Point
from training import fonts
from training.places.canvas import CELLS, Colour, Dashes, hue, lightness, mixed, rounded
from training.places.scene import PlaceScene, beside, ends, spot
from vision.page import Box

BLACK_FROM = 0.66
FAINT_TINT = 0.07


def shade_of(scene: PlaceScene, colour: Colour) -> str | None:
    """Which of white, grey and black a colour is on the scene's paper, or None if it lies between two."""
    paper = lightness(scene.paper)
    darkness = (paper - lightness(colour)) / (paper - lightness(scene.ink))
    if abs(darkness - BLACK_FROM) < 0.06 or (colour != scene.paper and darkness < FAINT_TINT):
        return None
    return "black" if darkness > BLACK_FROM else "grey" if darkness > 0 else "white"


def grey(scene: PlaceScene) -> Colour:
    rng = scene.rng
    if scene.often(0.65):
        return scene.tint(rng.choice((rng.uniform(0.1, 0.3), rng.uniform(0.15, 0.58))))
    return tuple(a * b / 255 for a, b in zip(scene.paper, hue(rng, (0.15, 0.7), (0.75, 1)), strict=True))


def fill(scene: PlaceScene, cell: Point, colour: Colour, inset: float = 0.0) -> None:
    (x, y), half = spot(cell), scene.box_side / 2 - inset
    scene.canvas.block(x - half, y - half, x + half, y + half, colour)
    scene.grounds[cell] = colour
    shade = shade_of(scene, colour)
    scene.note("fill", cell, "" if shade == "white" else shade)


def fills(scene: PlaceScene) -> None:
    rng = scene.rng
    kind = rng.choices(("none", "black", "grey", "both", "regions", "hatched"), (52, 15, 17, 7, 7, 2))[0]
    if kind == "regions":
        regions = scene.regions()
        strong = scene.often(0.3)
        colours = {
            name: hue(rng, (0.05, 0.8 if strong else 0.4), (0.65 if strong else 0.85, 1)) for name in regions.values()
        }
        for cell in scene.cells:
            fill(scene, cell, colours[regions[cell]])
            scene.note("fill", cell, None)
        return
    colours = {"black": [scene.tint(rng.uniform(0.8, 1))], "grey": [grey(scene)], "hatched": [scene.tint(0.2)]}
    palette = [*colours["black"], *colours["grey"], grey(scene)] if kind == "both" else colours.get(kind, [])
    share, inset = rng.uniform(0.05, 0.55), rng.choice((0,) * 9 + (0.02,))
    step, width = rng.uniform(0.1, 0.2), rng.uniform(0.015, 0.04)
    for cell in scene.cells if palette else ():
        if not scene.often(share):
            continue
        if kind == "hatched":
            x, y = spot(cell)
            for at in np.arange(step, 2, step):
                low, high = max(at - 1, 0) - 0.5, min(at, 1) - 0.5
                scene.canvas.stroke([(x + low, y + high), (x + high, y + low)], width, scene.tint(0.6))
            scene.note("fill", cell, "grey")
            scene.taken.add(cell)
        else:
            fill(scene, cell, rng.choice(palette), inset)


def ruling(scene: PlaceScene) -> None:
    rng, canvas = scene.rng, scene.canvas
    if scene.box_side < 1:
        _boxes(scene)
        return
    kind = rng.choices(("lines", "dashes", "dots", "none"), (56, 30, 9, 5))[0]
    width = rng.choice((0.016, 0.016, 0.03, 0.03, rng.uniform(0.03, 0.08)))
    colour = scene.tint(rng.choice((1, rng.uniform(0.4, 1), rng.uniform(0.12, 0.6))))
    if scene.often(0.08):
        colour = hue(rng, (0.3, 1), (0.5, 0.9))
    dashes: Dashes | None = None
    if kind == "dashes":
        dashes, width = (
            (1 / rng.choice((3, 4, 5, 6, 8, 10, rng.uniform(3, 10))), rng.uniform(0.3, 0.7)),
            min(width, 0.05),
        )
    if kind in ("lines", "dashes"):
        (top, bottom), (left, right) = ((span.start, span.stop) for span in (scene.rows, scene.cols))
        for y in range(top, bottom + 1):
            canvas.rule((left, y), (right, y), width, colour, dashes)
        for x in range(left, right + 1):
            canvas.rule((x, top), (x, bottom), width, colour, dashes)
        if scene.often(0.08):
            _erase_lines(scene, width)
    else:
        for edge in scene.edges:
            scene.note("border", edge, "absent")
    is_solid = kind == "lines" and lightness(colour) < 0.45
    heavy = width * rng.uniform(1.7, 3) + 0.015 if is_solid else max(width, 0.03) * rng.uniform(1, 3)
    heavy = min(heavy + (0.016 if kind == "lines" else 0), 0.19)
    ink = scene.ink if scene.often(0.85) else hue(rng, (0.6, 1), (0.3, 0.7))
    if kind != "none" and scene.often(0.5 if kind != "dots" else 0.25):
        _borders(scene, heavy, ink)
        width = heavy
    elif kind == "lines" and scene.often(0.05):
        dots = (rng.uniform(0.12, 0.25), 0.4)
        for edge in rng.sample(scene.edges, 10):
            canvas.rule(*ends(edge), rng.uniform(0.06, 0.07), scene.ink, dots)
            scene.note("border", edge, None)
    scene.line_width = width
    is_framed, frame = scene.often(0.8 if kind in ("lines", "dashes") else 0.3), heavy * rng.uniform(0.8, 1.4)
    for edge in scene.frame:
        scene.note("border", edge, None)
        if is_framed:
            canvas.rule(*ends(edge), frame, ink)
    if kind == "dots" or scene.often(0.05):
        radius, is_square = rng.choice((rng.uniform(0.025, 0.07), rng.uniform(0.04, 0.14))), scene.often(0.2)
        for x, y in map(spot, scene.corners):
            if is_square:
                canvas.block(x - radius, y - radius, x + radius, y + radius, ink)
            else:
                canvas.disc((x, y), radius, ink)
        scene.taken.update(scene.corners if radius > 0.06 else ())


def _borders(scene: PlaceScene, width: float, ink: Colour) -> None:
    regions, loose = scene.regions(), scene.often(0.15)
    scene.outlined = regions
    boxed = scene.grounds if scene.often(0.25) else None
    for edge in scene.edges:
        first, second = beside(edge)
        if boxed:
            is_heavy = first in boxed or second in boxed
        else:
            is_heavy = scene.often(0.2) if loose else regions[first] != regions[second]
        if is_heavy:
            scene.canvas.rule(*ends(edge), width, ink)
            scene.note("border", edge, "heavy")


def _erase_lines(scene: PlaceScene, width: float) -> None:
    regions = scene.regions()
    for edge in scene.edges:
        first, second = beside(edge)
        if regions[first] == regions[second] and scene.ground(first) == scene.ground(second):
            (x, y), along, across = spot(edge), 0.5 - width / 2, width / 2 + 0.02
            dx, dy = (along, across) if edge[1] % 2 else (across, along)
            scene.canvas.block(x - dx, y - dy, x + dx, y + dy, scene.ground(first))
            scene.note("border", edge, "absent")
        else:
            scene.note("border", edge, None)


def hide_borders(scene: PlaceScene) -> None:
    """No line can be judged beside a dark fill."""
    for edge in scene.edges:
        if any(lightness(scene.ground(cell)) < 0.45 for cell in beside(edge)):
            scene.note("border", edge, None)


def _boxes(scene: PlaceScene) -> None:
    rng, side = scene.rng, scene.box_side
    outline = rounded(side, side, rng.choice((0, 0, rng.uniform(0.02, 0.15))))
    width, colour = rng.uniform(0.015, 0.06), scene.tint(rng.choice((1, rng.uniform(0.25, 1))))
    is_tile, shadow = scene.often(0.2), scene.often(0.1)
    tile = scene.tint(rng.uniform(0.08, 0.25))
    for cell in scene.cells:
        if shadow:
            scene.canvas.stroke(outline[:10] + spot(cell) + 0.02, width * 1.5, colour)
        if is_tile:
            scene.canvas.shape(outline + spot(cell), scene.grounds.setdefault(cell, tile))
            scene.note("fill", cell, None)
        else:
            scene.canvas.shape(outline + spot(cell), None, colour, width)
    for edge in (*scene.edges, *scene.frame):
        scene.note("border", edge, None)


def app_boxes(scene: PlaceScene) -> None:
    """Input boxes or bevels in many cells, and a cursor on one. None of them is a mark."""
    rng, canvas = scene.rng, scene.canvas
    if scene.often(0.5):
        width, height = rng.uniform(0.6, 0.92), rng.uniform(0.3, 0.9)
        box = rounded(width, height, rng.uniform(0, 0.08)) + np.array((0, rng.uniform(0, 0.46 - height / 2)))
        colour, is_bevel = scene.tint(rng.uniform(0.08, 0.28)), scene.often(0.3)
        for cell in scene.cells:
            if is_bevel:
                canvas.stroke(rounded(0.9, 0.9, 0)[[15, 0, 5]] + spot(cell), 0.05, colour)
            elif cell not in scene.grounds:
                canvas.shape(box + spot(cell), None, colour, 0.02)
    cell, side = rng.choice(scene.cells), scene.box_side * rng.uniform(0.82, 1)
    colour = hue(rng, (0.6, 1), (0.7, 1))
    if scene.often(0.4) and cell not in scene.grounds:
        fill(scene, cell, mixed(colour, scene.paper, rng.uniform(0.4, 0.8)), 0.03)
    if scene.often(0.25):
        canvas.shape(np.array([(0, 0), (0.3, 0), (0, 0.3)]) + spot(cell) - 0.48, colour)
    else:
        canvas.shape(rounded(side, side, rng.choice((0, 0.08))) + spot(cell), None, colour, rng.uniform(0.03, 0.1))
    for edge in scene.edges:
        if cell in beside(edge):
            scene.note("border", edge, None)


def surroundings(scene: PlaceScene) -> None:
    """A table, a banner or a column's rule that begins near the frame."""
    rng = scene.rng
    gap, depth = rng.uniform(0.1, 0.8), rng.choice((2, 2, rng.uniform(0.03, 0.3)))
    colour = rng.choice((scene.ink, hue(rng, (0, 0.7), (0.1, 0.9))))
    top, bottom, left, right = (
        scene.rows.start - gap,
        scene.rows.stop + gap,
        scene.cols.start - gap,
        scene.cols.stop + gap,
    )
    bands = (
        (0, top - depth, CELLS, top),
        (0, bottom, CELLS, bottom + depth),
        (left - depth, 0, left, CELLS),
        (right, 0, right + depth, CELLS),
    )
    for band in rng.sample(bands, 3):
        scene.canvas.block(*band, colour)
    for slot in scene.slots:
        scene.taken.add(slot)
        scene.note("fill", slot, None)


def watermark(scene: PlaceScene) -> None:
    """Large pale letters behind everything."""
    rng = scene.rng
    ink = np.pad(fonts.glyph(fonts.any_face(rng), rng.choice("aegkorsuS")).ink, 20)
    turn = cv2.getRotationMatrix2D((ink.shape[1] / 2, len(ink) / 2), rng.uniform(0, 50), 1)
    ink, size, colour = (
        cv2.warpAffine(ink, turn, ink.shape[::-1]),
        rng.uniform(1.3, 4),
        scene.tint(rng.uniform(0.03, 0.12)),
    )
    for _ in range(3):
        x, y = rng.uniform(0, CELLS), rng.uniform(0, CELLS)
        scene.canvas.stamp(ink, Box(x, y, x, y).grown(size), colour)
