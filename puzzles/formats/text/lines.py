"""The lines in which the text format writes lists and grids."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase

from puzzles.grid import Cell, Grid

WIDTH = 100
INDENT = "  "


def listed(name: str, items: Iterable[object], between: str = " ") -> list[str]:
    if not (text := between.join(map(str, items))):
        return []
    first, *others = textwrap.wrap(text, WIDTH, break_long_words=False, break_on_hyphens=False)
    return [f"{name}: {first}", *(INDENT + line for line in others)]


def matrix(name: str, rows: Sequence[Sequence[str]]) -> list[str]:
    width = max(len(text) for row in rows for text in row)
    return [f"{name}:", *(INDENT + " ".join(text.rjust(width) for text in row) for row in rows)]


def areas(name: str, grid: Grid, owners: Mapping[Cell, int]) -> tuple[list[str], dict[int, str]]:
    """A grid with a letter for each area, and those letters."""
    in_order = dict.fromkeys(owners[cell] for cell in grid.cells if cell in owners)
    names = {owner: _letters(i) for i, owner in enumerate(in_order)}
    rows = [[names[owners[r, c]] if (r, c) in owners else "." for c in range(grid.cols)] for r in range(grid.rows)]
    return matrix(name, rows), names


def cell(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def _letters(number: int) -> str:
    """A, B and so on to Z, and then A2, B2."""
    round_, place = divmod(number, len(ascii_uppercase))
    return ascii_uppercase[place] + (str(round_ + 1) if round_ else "")
