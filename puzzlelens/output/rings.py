"""Rings around the cells of a photo that are wrong or could not be read."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlelens.results import Grade, Mesh

WRONG, UNCLEAR = "#e01b24", "#f08c00"
RADIUS, WIDTH = 0.54, 0.07
"""In cells."""
POINTS = 32


class Outline(NamedTuple):
    """In the pixels of its mesh."""

    outline: list[tuple[float, float]]
    width: float
    colour: str


def outlines_of(grade: Grade, mesh: Mesh) -> Iterator[Outline]:
    for cells, colour in ((grade.unclear, UNCLEAR), (grade.mistakes, WRONG)):
        for row, col in cells:
            corners = [complex(*mesh[row + down][col + across]) for down in (0, 1) for across in (0, 1)]
            right = (corners[1] - corners[0] + corners[3] - corners[2]) / 2
            down = (corners[2] - corners[0] + corners[3] - corners[1]) / 2
            angles = (2 * math.pi * step / POINTS for step in range(POINTS))
            points = (sum(corners) / 4 + RADIUS * (right * math.cos(a) + down * math.sin(a)) for a in angles)
            yield Outline([(point.real, point.imag) for point in points], WIDTH * abs(right), colour)


def rings_svg(grade: Grade, mesh: Mesh, size: Sequence[int]) -> str:
    """A clear sheet to lay over a picture of that size."""
    shapes = "".join(
        f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in ring.outline)}" fill="none"'
        f' stroke="{ring.colour}" stroke-width="{ring.width:.1f}"/>'
        for ring in outlines_of(grade, mesh)
    )
    label = 'role="img" aria-label="Red rings around mistakes, and orange ones around what could not be read"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}" {label}>{shapes}</svg>'
