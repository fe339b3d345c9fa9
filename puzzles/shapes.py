"""Polyominoes: their forms, their turns and their letters."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from puzzles.grid import Cell

Shape = tuple[Cell, ...]
"""Cells in reading order, pushed into the top left corner."""

TETROMINOES: dict[str, tuple[str, ...]] = {
    "I": ("####",),
    "L": ("#.", "#.", "##"),
    "O": ("##", "##"),
    "S": (".##", "##."),
    "T": ("###", ".#."),
}
PENTOMINOES: dict[str, tuple[str, ...]] = {
    "F": (".##", "##.", ".#."),
    "I": ("#####",),
    "L": ("#.", "#.", "#.", "##"),
    "N": (".#", ".#", "##", "#."),
    "P": ("##", "##", "#."),
    "T": ("###", ".#.", ".#."),
    "U": ("#.#", "###"),
    "V": ("#..", "#..", "###"),
    "W": ("#..", "##.", ".##"),
    "X": (".#.", "###", ".#."),
    "Y": (".#", "##", ".#", ".#"),
    "Z": ("##.", ".#.", ".##"),
}


def shape_of(cells: Iterable[Cell]) -> Shape:
    """Some cells, moved to the top left corner."""
    ordered = sorted(cells)
    top, left = min((r for r, _ in ordered), default=0), min((c for _, c in ordered), default=0)
    return tuple((r - top, c - left) for r, c in ordered)


def from_rows(rows: Sequence[str]) -> Shape:
    """The shape that rows of `#` and `.` draw."""
    return shape_of((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#")


def to_rows(cells: Iterable[Cell]) -> tuple[str, ...]:
    """Some cells as rows of `#` and `.`, with no margin."""
    shape = set(shape_of(cells))
    rows, cols = (max((cell[axis] + 1 for cell in shape), default=0) for axis in (0, 1))
    return tuple("".join("#" if (r, c) in shape else "." for c in range(cols)) for r in range(rows))


@lru_cache(maxsize=1024)
def turns(shape: Shape) -> tuple[Shape, ...]:
    """The distinct rotations and reflections of a shape, sorted."""
    flips = [[(r * down, c * across) for r, c in shape] for down in (1, -1) for across in (1, -1)]
    return tuple(sorted({shape_of(flip) for flip in flips} | {shape_of((c, r) for r, c in flip) for flip in flips}))


def canonical(cells: Iterable[Cell]) -> Shape:
    """The one form that stands for all the turns of a shape."""
    return turns(shape_of(cells))[0]


_LETTERS = {
    canonical(from_rows(rows)): letter for named in (TETROMINOES, PENTOMINOES) for letter, rows in named.items()
}


def letter_of(cells: Iterable[Cell]) -> str | None:
    """The usual letter of a tetromino or pentomino. Other shapes have none."""
    return _LETTERS.get(canonical(cells))


def usual_boxes(side: int) -> tuple[tuple[int, ...], ...]:
    """The regions of a plain Sudoku: boxes as near to square as can be, wider than tall. A prime side has none."""
    height = max((n for n in range(1, math.isqrt(side) + 1) if side % n == 0), default=1)
    if height == 1 and side > 1:
        return ()
    width = side // height
    return tuple(tuple(r // height * height + c // width for c in range(side)) for r in range(side))
