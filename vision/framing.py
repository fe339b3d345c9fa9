"""What a user says about a picture, where it is not read rightly by itself."""

from __future__ import annotations

from dataclasses import dataclass
from numbers import Real
from typing import Any

from puzzles.errors import InputError
from puzzles.limits import MAX_GRID_SIDE

SMALLEST_SHARE = 0.02
"""Of the picture's side, for a crop and for a side of the grid."""
OVERHANG = 0.1
"""The share of its side by which a corner may lie outside the picture."""


@dataclass(frozen=True)
class Framing:
    """Places are shares of the width and height of the picture as a viewer shows it, before the turn and the crop."""

    turn: int | None = None
    """The clockwise degrees that set it upright."""
    crop: tuple[float, ...] | None = None
    """The left, top, right and bottom of the part to read."""
    size: tuple[int, int] | None = None
    """The grid's rows and columns, when it is upright."""
    corners: tuple[tuple[float, ...], ...] | None = None
    """The x and y of the grid's four corners, in order around it."""


UNFRAMED = Framing()


def framing_from(turn: Any = None, crop: Any = None, size: Any = None, corners: Any = None) -> Framing:
    """Raises InputError for a value that makes no sense."""
    if turn is not None and (isinstance(turn, bool) or turn not in (0, 90, 180, 270)):
        raise InputError("the turn must be 0, 90, 180 or 270 degrees, clockwise")
    return Framing(
        None if turn is None else int(turn),
        None if crop is None else _crop(crop),
        None if size is None else _size(size),
        None if corners is None else _corners(corners),
    )


def _crop(value: Any) -> tuple[float, ...]:
    fault = "the crop must be left, top, right and bottom, each from 0 to 1, as in 0,0.5,1,1 for the lower half"
    left, top, right, bottom = crop = _numbers(value, 4, (0, 1), fault)
    if min(right - left, bottom - top) < SMALLEST_SHARE:
        raise InputError(fault)
    return crop


def _size(value: Any) -> tuple[int, int]:
    fault = f"the size must be the rows and the columns, each a whole number from 2 to {MAX_GRID_SIDE}"
    rows, cols = _numbers(value, 2, (2, MAX_GRID_SIDE), fault)
    if rows % 1 or cols % 1:
        raise InputError(fault)
    return int(rows), int(cols)


def _corners(value: Any) -> tuple[tuple[float, ...], ...]:
    fault = "the corners must be four pairs of x and y, each from 0 to 1, in order around the grid"
    if not isinstance(value, list | tuple) or len(value) != 4:
        raise InputError(fault)
    corners = tuple(_numbers(pair, 2, (-OVERHANG, 1 + OVERHANG), fault) for pair in value)
    sides = [complex(*corners[index]) - complex(*corners[index - 1]) for index in range(4)]
    bends = [(sides[index - 1].conjugate() * sides[index]).imag for index in range(4)]
    if min(bends) < SMALLEST_SHARE**2 and max(bends) > -(SMALLEST_SHARE**2):
        raise InputError(fault)
    return corners


def _numbers(value: Any, count: int, bounds: tuple[float, float], fault: str) -> tuple[float, ...]:
    if not isinstance(value, list | tuple) or len(value) != count:
        raise InputError(fault)
    if not all(isinstance(each, Real) and not isinstance(each, bool) for each in value):
        raise InputError(fault)
    if not all(bounds[0] <= each <= bounds[1] for each in value):
        raise InputError(fault)
    return tuple(map(float, value))
