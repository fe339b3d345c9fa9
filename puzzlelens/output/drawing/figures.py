"""Small figures of which symbols and legends are made."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable
from dataclasses import replace

from puzzlelens.output.drawing.scene import Area, Paint, Path, Point, Tone
from puzzles.grid import ARROWS, Border, Cell

Edge = tuple[Point, Point]
"""A stretch of grid line, its upper or left end first."""

ARC_STEPS = 8


def centre(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def edge_of(border: Border) -> Edge:
    row, col = max(border)
    return (col, row), ((col, row + 1) if border[0][0] == border[1][0] else (col + 1, row))


def outline(cells: Collection[Cell]) -> list[Edge]:
    """The edges that part some cells from all others."""
    neighbours = ((cell, (cell[0] + dr, cell[1] + dc)) for cell in cells for dr, dc in ARROWS.values())
    return [edge_of((cell, other)) for cell, other in neighbours if other not in cells]


def joined(edges: Iterable[Edge]) -> list[Edge]:
    """The same edges, with those that continue one another made one."""
    starts: dict[tuple[Point, Point], Point] = {}
    for start, end in sorted(set(edges), key=lambda edge: edge[0][::-1]):
        step = round(end[0] - start[0], 3), round(end[1] - start[1], 3)
        starts[end, step] = starts.pop((start, step), start)
    return [(start, end) for (end, _), start in starts.items()]


def lines(edges: Iterable[Edge], stroke: Tone, width: float) -> list[Path]:
    return [Path(edge, stroke, width, ends="square") for edge in joined(edges)]


def box(
    area: Area,
    fill: Paint | None = None,
    stroke: Paint | None = None,
    width: float = 0.0,
    radii: tuple[float, ...] = (0, 0, 0, 0),
) -> Path:
    """A rectangle. The radii of its corners go clockwise from the top left."""
    left, top, right, bottom = area
    corners = ((left, top, 1, 1), (right, top, -1, 1), (right, bottom, -1, -1), (left, bottom, 1, -1))
    points = []
    for quarter, ((x, y, dx, dy), radius) in enumerate(zip(corners, radii, strict=True)):
        for step in range(ARC_STEPS + 1 if radius else 1):
            angle = math.pi * (1 + (quarter + step / ARC_STEPS) / 2)
            points.append((x + radius * (dx + math.cos(angle)), y + radius * (dy + math.sin(angle))))
    return Path(tuple(points), stroke, width, fill, closed=True)


def turned(points: Iterable[Point], at: Point, way: tuple[float, float]) -> tuple[Point, ...]:
    """A figure that points right from the origin, moved to a place and pointed along a step."""
    down, right = way
    return tuple((at[0] + x * right - y * down, at[1] + x * down + y * right) for x, y in points)


def arrow(at: Point, way: tuple[float, float], length: float, shaft: float, head: float, tone: Tone) -> Path:
    """A solid arrow about its middle. `shaft` and `head` are their widths."""
    tip, neck = length / 2, length / 2 - min(head, length * 0.55)
    side = [(-tip, shaft / 2), (neck, shaft / 2), (neck, head / 2)]
    points = [*side, (tip, 0), *((x, -y) for x, y in reversed(side))]
    return Path(turned(points, at, way), fill=tone, closed=True)


def star(at: Point, radius: float, tone: Tone) -> Path:
    spokes = ((radius * (0.42 if step % 2 else 1), math.pi * step / 5) for step in range(10))
    points = tuple((at[0] + r * math.sin(angle), at[1] + radius * 0.08 - r * math.cos(angle)) for r, angle in spokes)
    return Path(points, fill=tone, closed=True)


def cross(at: Point, reach: float, tone: Tone, width: float) -> list[Path]:
    x, y = at
    return [Path(((x - reach, y - rise), (x + reach, y + rise)), tone, width) for rise in (reach, -reach)]


def waves(at: Point, width: float) -> list[Path]:
    x, y = at
    ripple = Path(tuple((x + step / 40, y + 0.04 * math.sin(step * math.pi / 6)) for step in range(-12, 13)))
    return [replace(ripple, stroke=Tone.INK, width=width, ends="round").moved(0, dy) for dy in (-0.17, 0, 0.17)]


def ship_piece(at: Point, piece: str, half: float, tone: Tone) -> Path:
    """One of `o < > ^ v +`: a square that is rounded wherever the ship ends."""
    rounded = {"o": "1111", "<": "1001", ">": "0110", "^": "1100", "v": "0011", "+": "0000"}[piece]
    return box(Area.about(at, half), tone, radii=tuple(half * int(corner) for corner in rounded))
