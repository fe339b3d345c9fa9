"""Each symbol in many shapes. A painter gets the scene, the point, and what follows the hyphen in the symbol's name."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

import numpy as np

from puzzles.grid import Point
from puzzles.marks import UNKNOWN, WAYS
from training.places import icons
from training.places.canvas import Colour, Path, Spot, arc, hue, mixed, rounded, turned
from training.places.grounds import shade_of
from training.places.scene import PlaceScene, spot

Painter = Callable[[PlaceScene, Point, str, Random], float]
"""Gives the width of what it drew."""


def draw(scene: PlaceScene, point: Point, symbol: str) -> float:
    family, _, which = symbol.partition("-")
    style = scene.style(family + str(point[0] % 2 + point[1] % 2) * (family in ("cross", "equals", "plus", "minus")))
    scene.note("symbol", point, symbol)
    if family in icons.CHARACTERS and (family not in PAINTERS or style.random() < icons.SHARE):
        size = icons.draw(scene, point, family, style, _ink(scene, point, style))
    else:
        size = PAINTERS[family](scene, point, which, style)
    scene.sizes[point] = size
    return size


def _is_cell(point: Point) -> bool:
    return bool(point[0] % 2 and point[1] % 2)


def _ink(scene: PlaceScene, point: Point, style: Random) -> Colour:
    colours = (scene.ink, scene.tint(style.uniform(0.35, 0.8)), hue(style, (0.5, 1), (0.4, 0.9)))
    return scene.on(point, style.choices(colours, (6, 2, 2))[0])


def _shaded(scene: PlaceScene, point: Point, outline: Path, name: str, style: Random) -> None:
    family, shade = name.split("-")
    width, edge = (
        style.choice((0.016, 0.03, 0.045, style.uniform(0.02, 0.09))),
        scene.tint(style.choice((1, 1, 0.8, 0.5))),
    )
    width = min(width, float(np.ptp(outline)) / 6)
    if shade == "white" and width < 0.03:
        scene.hardship, edge = min(scene.hardship, 0.4), scene.ink if scene.photo else edge
    colourful, is_outlined, is_clear = style.random() < 0.2, style.random() < 0.4, style.random() < 0.25
    grey = scene.tint(style.uniform(0.13, style.choice((0.3, 0.55))))
    black = scene.tint(style.choice((1, 1, style.uniform(0.75, 1))))
    inside = {"white": scene.paper, "grey": grey, "black": black}[shade]
    if colourful and shade != "white":
        inside = hue(scene.rng, (0.5, 1), (0.7, 1) if shade == "grey" else (0.25, 0.5))
        seen = shade_of(scene, inside)
        scene.note("symbol", point, seen and f"{family}-{seen}")
    is_lost = max(abs(a - b) for a, b in zip(inside, scene.ground(point), strict=True)) < 45 and point in scene.grounds
    rim = scene.on(point, edge) if shade == "white" or is_outlined or is_lost else None
    see_through = shade == "white" and is_clear and point not in scene.grounds and _is_cell(point)
    scene.canvas.shape(outline + spot(point), None if see_through else inside, rim, width)
    if style.random() < 0.06 and shade == "black":
        size = float(np.ptp(outline))
        scene.canvas.disc(tuple(np.array(spot(point)) - size / 5), size / 9, mixed(inside, scene.paper, 0.5))
    scene.grounds[point] = inside


def circle(scene: PlaceScene, point: Point, shade: str, size: float) -> None:
    scene.note("symbol", point, f"circle-{shade}")
    _shaded(scene, point, arc(size / 2), f"circle-{shade}", scene.style("rim"))
    scene.sizes[point] = size


def _circle(scene: PlaceScene, point: Point, shade: str, style: Random) -> float:
    size = style.uniform(0.45, 0.9) * scene.box_side
    circle(scene, point, shade, size)
    return size


def _square(scene: PlaceScene, point: Point, shade: str, style: Random) -> float:
    size = style.uniform(0.5, 0.88) * scene.box_side
    _shaded(scene, point, rounded(size, size, size * style.choice((0, 0, 0.08, 0.17))), f"square-{shade}", style)
    return size


def ship(scene: PlaceScene, point: Point, piece: str) -> None:
    """A piece of a fleet: the end that points some way, "circle" or "square"."""
    style = scene.style("ship")
    size, length = style.uniform(0.55, 0.92), style.choice((1, 1, style.uniform(0.85, 1.1)))
    half, back = size / 2, min(size / 2 * length + style.choice((0, 0, 0, 0.1)), 0.5)
    colour = style.choices((scene.ink, scene.tint(style.uniform(0.3, 0.9)), hue(style, (0.5, 1), (0.4, 1))), (5, 3, 2))[
        0
    ]
    form, rim = style.choices(("round", "ogive", "blunt", "pointed"), (7, 2, 1.5, 1))[0], style.random() < 0.3
    corner = size * style.choice((0, 0, 0.1, 0.16))
    if piece in ("circle", "square"):
        outline = arc(half) if piece == "circle" else rounded(size, size, corner)
        shade = shade_of(scene, colour)
        scene.note("symbol", point, shade and f"{piece}-{shade}")
    else:
        across = np.linspace(-1, 1, 15)
        bows = {
            "round": arc(half, 180, 360, count=15),
            "ogive": np.column_stack([across * half, half * (1.4 * np.abs(across) ** 1.9 - 1)]),
            "blunt": rounded(size, size, size * 0.38)[10:],
            "pointed": np.array([(-half, half * 0.2), (0, -half), (half, half * 0.2)]),
        }
        stern = rounded(size, 2 * back, corner * 0.7)[:10]
        outline = turned(np.vstack([bows[form], stern]), 90 * "NESW".index(piece))
        scene.note("symbol", point, f"ship-{piece}")
    scene.canvas.shape(outline + spot(point), colour, scene.ink if rim else None, 0.025)
    scene.sizes[point] = size


def _dot(scene: PlaceScene, point: Point, _: str, style: Random) -> float:
    size = style.uniform(0.07, 0.15)
    scene.canvas.disc(spot(point), size / 2, _ink(scene, point, style))
    return size


def _star(scene: PlaceScene, point: Point, _: str, style: Random) -> float:
    size, tips, waist = style.uniform(0.45, 0.9), style.choice((5, 5, 5, 5, 5, 6, 8)), style.uniform(0.36, 0.56)
    outline = arc(size / 2, -90, 270, count=2 * tips + 1)
    outline[1::2] *= waist
    ink = _ink(scene, point, style)
    inside = style.choice((ink, ink, ink, None, (40, 210, 250), scene.tint(0.3)))
    scene.canvas.shape(outline + spot(point), inside, None if inside == ink else ink, style.uniform(0.015, 0.045))
    return size


def _strokes(*strokes: list[Spot]) -> Painter:
    def paint(scene: PlaceScene, point: Point, _: str, style: Random) -> float:
        size = style.uniform(0.28, 0.9) if _is_cell(point) else style.uniform(0.15, 0.36)
        width, ink = min(style.uniform(0.02, 0.11), size / 6), _ink(scene, point, style)
        _clear_edge(scene, point, size, style)
        for stroke in strokes:
            scene.canvas.stroke(np.array(stroke) * size / 2 + spot(point), width, ink)
        return size

    return paint


def _clear_edge(scene: PlaceScene, point: Point, size: float, style: Random) -> None:
    if not _is_cell(point) and style.random() < 0.6 and scene.box_side == 1:
        scene.canvas.disc(spot(point), size * style.uniform(0.5, 0.8), scene.paper)


def _less(scene: PlaceScene, point: Point, way: str, style: Random) -> float:
    room = 0.38 if scene.box_side == 1 else min(max(1 - scene.box_side, 0.2) * 0.9, 0.38)
    depth = max(style.uniform(0.35, 1) * room, 0.11)
    size, ink = min(max(depth * style.uniform(0.7, 2.3), 0.14), 0.55), _ink(scene, point, style)
    _clear_edge(scene, point, depth, style)
    shift = style.choice((0, style.uniform(-0.06, 0.06), -depth / 2 * (scene.box_side == 1)))
    aside = style.choice((0, style.uniform(-0.07, 0.07)))
    barbs = np.array([(-size / 2, depth / 2), (0, -depth / 2), (size / 2, depth / 2)]) + np.array((aside, shift))
    outline = turned(barbs, 90 * "NESW".index(way)) + spot(point)
    if style.random() < 0.1:
        scene.canvas.shape(outline, ink)
    else:
        scene.canvas.stroke(outline, min(style.choice((0.016, style.uniform(0.02, 0.075))), depth / 3), ink)
    return size


def _wave(scene: PlaceScene, point: Point, _: str, style: Random) -> float:
    size, count, crests = style.uniform(0.45, 0.95), style.choice((1, 2, 2, 3, 3, 3, 4, 5)), style.uniform(1, 4)
    along = np.linspace(-0.5, 0.5, 25)
    swell = np.sin(along * 2 * np.pi * crests + style.uniform(0, 6))
    swell = style.choice((swell, swell, swell, 1 - 2 * np.abs(np.sin(along * np.pi * max(crests, 2)))))
    height, gap = style.uniform(0.025, 0.065), style.uniform(0.11, 0.7 / max(count, 3) + 0.02)
    width, ink = style.uniform(0.015, 0.055), _ink(scene, point, style)
    for row in range(count):
        crest = np.column_stack([along * size, swell * height + (row - (count - 1) / 2) * gap])
        scene.canvas.stroke(crest + spot(point), width, ink)
    return size


def _moon(scene: PlaceScene, point: Point, _: str, style: Random) -> float:
    size, horn, belly = style.uniform(0.5, 0.85), style.uniform(85, 135), style.uniform(0.15, 0.6)
    outer = arc(size / 2, -horn, horn, count=20)
    inner = outer[::-1].copy()
    inner[:, 0] = outer[0, 0] + (inner[:, 0] - outer[0, 0]) * belly
    inner[:, 1] = np.minimum(np.abs(inner[:, 1]), outer[-1, 1] * 1.02) * np.sign(inner[:, 1])
    outline = turned(np.vstack([outer, inner]), style.choice((0, 180, style.uniform(0, 50), style.uniform(130, 180))))
    ink = _ink(scene, point, style)
    inside = style.choice((ink, ink, ink, (60, 220, 250), scene.tint(0.3), scene.paper))
    scene.canvas.shape(outline + spot(point), inside, ink if inside != ink or style.random() < 0.3 else None, 0.02)
    return size


def _rayed(scene: PlaceScene, point: Point, style: Random, is_mine: bool) -> float:
    size, ink = style.uniform(0.6, 0.9), scene.on(point, scene.ink)
    core = size / 2 * (style.uniform(0.62, 0.8) if is_mine else style.uniform(0.45, 0.62))
    inside = ink if is_mine else style.choice((scene.paper, (40, 200, 250), (30, 160, 250)))
    rays = inside if inside != scene.paper and style.random() < 0.6 else ink
    start, width = core * (1 if is_mine else style.choice((1, 1.3))), style.uniform(0.025, 0.06)
    for ray in arc(1, count=9 if is_mine else style.choice((9, 9, 13)))[1:]:
        scene.canvas.stroke(np.array([ray * start, ray * size / 2]) + spot(point), width, rays)
    scene.canvas.shape(arc(core) + spot(point), inside, rays, 0.03)
    return size


def _tree(scene: PlaceScene, point: Point, _: str, style: Random) -> float:
    size, form, at = style.uniform(0.6, 0.9), style.choice(("round", "round", "cloud", "fir", "fir")), spot(point)
    green = (style.uniform(0, 140), style.uniform(130, 255), style.uniform(0, 210))
    leaves = style.choice((green, green, green, scene.ink, scene.tint(style.uniform(0.2, 0.6)), scene.paper))
    rim = scene.ink if leaves == scene.paper or style.random() < 0.6 else None
    trunk, foot = style.uniform(0.05, 0.12) * size, style.uniform(0.1, 0.32)
    bark = style.choice((scene.ink, (30, 70, 130), leaves))
    stem = np.array([(-trunk, 0), (trunk, 0), (trunk, size / 2), (-trunk, size / 2)])
    scene.canvas.shape(stem + at, bark, rim, 0.02)
    if form == "fir":
        tiers, spread = style.randint(1, 3), style.uniform(0.3, 0.48)
        side = [
            (spread * (tier + 2) / (tiers + 2) * reach, -0.5 + (1 - foot) * tier / tiers)
            for tier in range(1, tiers + 1)
            for reach in (1, 0.45)
        ][:-1]
        crown = np.array([(0, -0.5), *side, *((-x, y) for x, y in reversed(side))])
    else:
        crown = arc((1 - foot) / 2, count=43)
        if form == "cloud":
            crown *= 0.85 + 0.2 * np.abs(np.sin(np.linspace(0, np.pi * style.randint(3, 7), 43)))[:, None]
        crown = crown * (style.uniform(0.8, 1.15), 1) - (0, foot / 2)
    scene.canvas.shape(crown * size + at, leaves, rim, style.uniform(0.015, 0.05))
    return size


def _tent(scene: PlaceScene, point: Point, _: str, style: Random) -> float:
    size, ink = style.uniform(0.55, 0.85), scene.on(point, scene.ink)
    outline = np.array([(-0.5, 0.42), (0, -0.42), (0.5, 0.42)]) * size
    inside = style.choice((scene.paper, scene.tint(0.3), hue(style, (0.3, 1), (0.7, 1))))
    scene.canvas.shape(outline + spot(point), inside, ink, style.uniform(0.02, 0.05))
    if style.random() < 0.7:
        scene.canvas.shape(outline * (0.3, 0.55) + (0, 0.19 * size) + spot(point), ink)
    return size


def _triangle(scene: PlaceScene, point: Point, corner: str, style: Random) -> float:
    outline = turned([(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5)], 90 * ("NW", "NE", "SE", "SW").index(corner))
    colour = scene.on(point, scene.tint(style.choice((1, 1, style.uniform(0.3, 1)))))
    scene.canvas.shape(outline * 0.98 + spot(point), colour)
    for head in ("fill", "line", "rising"):
        scene.note(head, point, None if head != "fill" or point in scene.grounds else "")
    return 1.0


def arrow(scene: PlaceScene, tail: Spot, way: str, length: float, breadth: float, ink: Colour, style: Random) -> None:
    """From its tail, with a head that is at most so broad."""
    form = style.choices(("solid", "barbed", "notched", "block", "hollow"), (5, 3, 1.5, 1.5, 1.5 * (breadth > 0.35)))[0]
    is_fat = form in ("block", "hollow")
    half = max(breadth / 2 * style.uniform(0.75 if is_fat else 0.5, 1), 0.07)
    head = min(half * style.uniform(1, 1.4 if is_fat else 2.8), length * 0.55)
    shaft = (
        half * style.uniform(0.35, 0.6) if is_fat else min(style.choice((0.012, style.uniform(0.008, 0.035))), half / 3)
    )

    def placed(points: list[Spot]) -> Path:
        return np.asarray(turned(points, 45 * WAYS.index(way)) + tail)

    neck = head - length
    barbs = [(-half, neck), (0, -length), (half, neck)]
    if form == "barbed":
        scene.canvas.stroke(placed([*barbs, (0, -length), (0, 0)]), 2 * shaft, ink)
        return
    notch = neck - head * 0.3 * (form == "notched")
    outline = placed([*barbs, (shaft, notch), (shaft, 0), (-shaft, 0), (-shaft, notch)])
    if form == "hollow":
        scene.canvas.shape(outline, style.choice((None, scene.tint(0.25))), ink, style.uniform(0.015, 0.04))
    else:
        scene.canvas.shape(outline, ink)


def _arrow(scene: PlaceScene, point: Point, way: str, style: Random) -> float:
    length = style.uniform(0.45, 0.88)
    tail = turned([(0, length / 2)], 45 * WAYS.index(way))[0] + spot(point)
    arrow(scene, tuple(tail), way, length, style.uniform(0.22, 0.7), _ink(scene, point, style), style)
    return length


def arrows(scene: PlaceScene, point: Point, ways: str) -> None:
    """One to four from the centre of a cell."""
    for way in ways:
        style = scene.style("arrows")
        length, ink = style.uniform(0.32, 0.47), _ink(scene, point, style)
        arrow(scene, spot(point), way, length, style.uniform(0.18, 0.32), ink, style)
    scene.note("symbol", point, f"arrow{'s' * (len(ways) > 1)}-{ways}")


def outlined_arrow(scene: PlaceScene, point: Point, way: str) -> None:
    """Broad enough for a digit."""
    shaft = scene.style("outlined").uniform(0.2, 0.28)
    half = [(0.43, -0.05), (shaft, -0.05), (shaft, 0.42)]
    outline = turned([(0, -0.45), *half, *((-x, y) for x, y in reversed(half))], 45 * WAYS.index(way))
    scene.canvas.shape(outline + spot(point), None, scene.on(point, scene.ink), 0.025)
    scene.note("symbol", point, f"arrow-{way}")


def _unknown(scene: PlaceScene, point: Point, _: str, style: Random) -> float:
    style = scene.rng if style.random() < 0.5 else style
    size = style.uniform(0.4, 0.85) if _is_cell(point) else style.uniform(0.25, 0.42)
    ink = _ink(scene, point, style)
    if style.random() < 0.55:
        return icons.draw(scene, point, "any", style, ink, size)
    sides = style.choice((3, 4, 4, 4, 5, 6) if size > 0.6 else (3, 4, 4))
    outline = turned(arc(size / 2, -90, 270, count=sides + 1), 0 if sides == 4 else style.choice((90, 180, 270)))
    inside = style.choice((ink, scene.paper, scene.tint(0.3)))
    if sides == 4 and inside == ink:
        scene.note("symbol", point, "diamond")
    scene.canvas.shape(outline + spot(point), inside, ink, style.uniform(0.015, 0.05))
    return size


PAINTERS: dict[str, Painter] = {
    "circle": _circle,
    "square": _square,
    "dot": _dot,
    "star": _star,
    "cross": _strokes([(-1, -1), (1, 1)], [(-1, 1), (1, -1)]),
    "plus": _strokes([(-1, 0), (1, 0)], [(0, 1), (0, -1)]),
    "minus": _strokes([(-1, 0), (1, 0)]),
    "equals": _strokes([(-1, -0.45), (1, -0.45)], [(-1, 0.45), (1, 0.45)]),
    "less": _less,
    "wave": _wave,
    "moon": _moon,
    "sun": lambda scene, point, _, style: _rayed(scene, point, style, is_mine=False),
    "mine": lambda scene, point, _, style: _rayed(scene, point, style, is_mine=True),
    "tree": _tree,
    "tent": _tent,
    "triangle": _triangle,
    "arrow": _arrow,
    UNKNOWN: _unknown,
}
