"""The fills of a drawing as the editor's few colours."""

from __future__ import annotations

import colorsys
import math
from collections import Counter
from collections.abc import Iterable

from puzzles.formats.penpa import vocabulary as penpa

ALIKE = 24
"""Colours within this distance, on scales of 255, are one."""
LEAST_COLOUR = 16
"""One whose red, green and blue differ by less is a grey."""
_GREYS = (penpa.LIGHT_GREY, penpa.GREY, penpa.DARK_GREY, penpa.BLACK)


def colours_for(fills: Iterable[str]) -> dict[str, int]:
    """Each keeps its hue as far as may be, but different colours stay different while the editor has any left."""
    chosen = {"black": penpa.BLACK, "absent": penpa.BLACK, "grey": penpa.LIGHT_GREY}
    taken: dict[bytes, int] = {}
    for fill, _ in Counter(fill for fill in fills if fill.startswith("#")).most_common():
        colour = _parts(fill)
        alike = (number for other, number in taken.items() if math.dist(colour, other) <= ALIKE)
        if (number := next(alike, None)) is None:
            ranked = _ranked(colour)
            number = taken[colour] = next((each for each in ranked if each not in taken.values()), ranked[0])
        chosen[fill] = number
    return chosen


def _ranked(colour: bytes) -> list[int]:
    if max(colour) - min(colour) < LEAST_COLOUR:
        return sorted(_GREYS, key=lambda number: math.dist(colour, _parts(penpa.COLOURS[number])))

    def turn(number: int) -> float:
        apart = abs(_hue(colour) - _hue(_parts(penpa.COLOURS[number])))
        return min(apart, 1 - apart)

    return [*sorted(penpa.COLOURS.keys() - set(_GREYS), key=turn), penpa.LIGHT_GREY, penpa.GREY]


def _parts(fill: str) -> bytes:
    return bytes.fromhex(fill[1:])


def _hue(colour: bytes) -> float:
    return colorsys.rgb_to_hsv(colour[0], colour[1], colour[2])[0]
