"""The borders that a puzzle and its solution draw, and the clues that fit its grid, for any backend."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import TypeVar

from puzzles import solutions
from puzzles.catalogue import CATALOGUE
from puzzles.edits import drawn_borders
from puzzles.genre import Genre
from puzzles.grid import STEPS, Border, Cell, Grid
from puzzles.puzzle import Puzzle

T = TypeVar("T")

DIVIDING = (solutions.PENTOMINOES, solutions.GALAXIES, solutions.SIZES)
"""The kinds of solution that divide the grid."""


def genre_of(puzzle: Puzzle) -> Genre:
    """The puzzle's genre. An unknown one has no parts, so its clues are shown as plain text."""
    return CATALOGUE.get(puzzle.genre) or Genre(puzzle.genre, "Puzzle", solutions.NUMBERS, key="")


def by_cell(grid: Grid, matrix: Sequence[Sequence[T]] | None) -> dict[Cell, T]:
    """The entries of a matrix of any size that lie in the grid and are not empty."""
    entries = (((r, c), value) for r, row in enumerate(matrix or ()) for c, value in enumerate(row))
    return {cell: value for cell, value in entries if cell in grid and value != ""}


def is_border(grid: Grid, first: Cell, second: Cell) -> bool:
    return first in grid and second in grid.neighbours(first)


def divisions(grid: Grid, owners: Mapping[Cell, Hashable]) -> list[Border]:
    """The borders between cells of different owners."""
    return [(first, second) for first, second in grid.borders if owners.get(first) != owners.get(second)]


def given_borders(puzzle: Puzzle) -> list[Border]:
    """The borders of regions and cages, and the walls."""
    if puzzle.genre not in CATALOGUE or not puzzle.grid.cells:
        return []
    return sorted({(min(pair), max(pair)) for pair in drawn_borders(puzzle) if is_border(puzzle.grid, *pair)})


def loop_links(values: Mapping[Cell, str]) -> list[Border]:
    """The pairs of cells that a loop's exits join."""
    exits = ((cell, STEPS[way]) for cell, ways in values.items() for way in ways if way in STEPS)
    pairs = ((cell, (cell[0] + dr, cell[1] + dc)) for cell, (dr, dc) in exits)
    return sorted({(min(pair), max(pair)) for pair in pairs if pair[1] in values})
