"""Random puzzles that are small enough to try every candidate solution. The tests do that for each genre."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from puzzles.grid import Cell, Grid, region_matrix
from puzzles.puzzle import HOLE, Dot, Matrix, Puzzle
from solvers.tiny import every
from solvers.tiny.every import matrix

if TYPE_CHECKING:
    from random import Random

__all__ = [
    "LOOP_SIZES",
    "SMALL",
    "Keys",
    "Tiny",
    "both",
    "dots",
    "every",
    "filled_with",
    "holes",
    "matrix",
    "one_in_each_room",
    "one_more_wall",
    "plates",
    "rooms",
    "scattered",
    "words",
]

Keys = dict[str, Any]
"""Fields of a puzzle, to be set."""

Maker = Callable[["Random", Puzzle], Keys]

SMALL = ((3, 3), (3, 3), (2, 5), (1, 6))
LOOP_SIZES = ((4, 4), (3, 5), (3, 6))


@dataclass(frozen=True)
class Tiny:
    """A puzzle starts blank or with `start`. Then it gets random clues, each kept if the puzzle stays solvable."""

    sizes: Sequence[tuple[int, int]] = SMALL
    cells: str = ""
    """The clues in cells to draw from, parted by commas."""
    outside: Sequence[Any] = ()
    """The clues beside the grid to draw from."""
    start: Maker | None = None
    more: Maker | None = None
    """Adds one clue of another kind."""
    clues: int = 3
    """The most clues to add."""
    finish: Maker | None = None
    """A last change, which need not leave it solvable."""
    candidates: Callable[[Puzzle], Iterable[Matrix]] | None = None
    """Matrices among which are all the solutions, a few thousand at most. By default, all of the solution's kind."""


def both(*makers: Maker) -> Maker:
    """One maker after the other."""

    def make(rng: Random, puzzle: Puzzle) -> Keys:
        keys: Keys = {}
        for maker in makers:
            keys |= maker(rng, replace(puzzle, **keys))
        return keys

    return make


def rooms(*counts: int) -> Maker:
    """Outlined regions: one of these many."""
    return lambda rng, puzzle: {"regions": _areas(rng, puzzle.grid, rng.choice(counts))}


def plates(rng: Random, puzzle: Puzzle) -> Keys:
    """Regions of two cells, and one of a single cell if the number of cells is odd."""
    while True:
        found: list[list[Cell]] = []
        for cell in puzzle.grid.cells:
            taken = {cell for plate in found for cell in plate}
            if cell not in taken:
                free = [other for other in puzzle.grid.neighbours(cell) if other not in taken]
                found.append([cell, *rng.sample(free, min(1, len(free)))])
        if 2 * len(found) <= len(puzzle.grid.cells) + 1:
            return {"regions": region_matrix(puzzle.grid, found)}


def dots(*counts: int) -> Maker:
    """Dots in cells, on edges and on corners: one of these many."""

    def make(rng: Random, puzzle: Puzzle) -> Keys:
        places = [Dot(y, x) for y in range(1, 2 * puzzle.rows) for x in range(1, 2 * puzzle.cols)]
        return {"dots": tuple(rng.sample(places, rng.choice(counts)))}

    return make


def filled_with(texts: Sequence[str], blanks: int = 0) -> Maker:
    """One of these clues in every cell but a few."""

    def make(rng: Random, puzzle: Puzzle) -> Keys:
        cells = rng.sample(puzzle.grid.cells, len(puzzle.grid.cells) - blanks)
        return {"cells": matrix(puzzle, {cell: rng.choice(texts) for cell in cells}, "")}

    return make


def scattered(text: str, share: float) -> Maker:
    """One clue, in about this share of the cells."""
    return lambda rng, puzzle: _in_some_cells(rng, puzzle, text, round(share * len(puzzle.grid.cells)))


def holes(*counts: int) -> Maker:
    """Cells that are not part of the grid: one of these many."""
    return lambda rng, puzzle: _in_some_cells(rng, puzzle, HOLE, rng.choice(counts))


def one_in_each_room(texts: Sequence[str]) -> Maker:
    def make(rng: Random, puzzle: Puzzle) -> Keys:
        return {"cells": matrix(puzzle, {rng.choice(room): rng.choice(texts) for room in puzzle.region_cells}, "")}

    return make


def _in_some_cells(rng: Random, puzzle: Puzzle, text: str, count: int) -> Keys:
    return {"cells": matrix(puzzle, puzzle.clues | dict.fromkeys(rng.sample(puzzle.grid.cells, count), text), "")}


def one_more_wall(rng: Random, puzzle: Puzzle) -> Keys:
    return {"walls": (*puzzle.walls, rng.choice(puzzle.grid.borders))}


def words(rng: Random, lengths: Iterable[int], alphabet: str) -> tuple[str, ...]:
    return tuple("".join(rng.choices(alphabet, k=length)) for length in lengths)


def _areas(rng: Random, grid: Grid, count: int) -> tuple[tuple[int, ...], ...]:
    owner = dict(zip(rng.sample(grid.cells, count), range(count), strict=True))
    while len(owner) < len(grid.cells):
        cell = rng.choice(list(owner))
        owner.setdefault(rng.choice(grid.neighbours(cell)), owner[cell])
    return tuple(tuple(owner[r, c] for c in range(grid.cols)) for r in range(grid.rows))
