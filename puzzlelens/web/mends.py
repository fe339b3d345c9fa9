"""Single changes that give a faulty puzzle exactly one solution, the likeliest first."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator
from itertools import combinations, islice

from puzzlelens.judging.verify.diagnosis import MOST_TRIALS, TRIAL_EFFORT, single_changes
from puzzlelens.judging.verify.typos import Change
from puzzles import clues
from puzzles.addresses import cells_of, describe, edge_place
from puzzles.edits import drawn_borders, outlined_areas, with_borders
from puzzles.grid import Border, Cell, between
from puzzles.puzzle import Address, Puzzle
from puzzles.validate import is_valid
from solvers.solve import solve

MOST_MENDS = 4


def mends(puzzle: Puzzle, blamed: list[Address], doubtful: Collection[Address], seconds: float) -> list[Change]:
    """`blamed` is where the fault shows, and `doubtful` where the reading was not sure."""
    started = time.monotonic()
    suspects = {cell for at in blamed for cell in cells_of(at, puzzle)}
    found: list[Change] = []
    for redrawn in (_one_border, _two_borders) if _has_outlines(puzzle) else ():
        found = found or list(islice(_sound(redrawn(puzzle, suspects), started + seconds / 2), MOST_MENDS))
    if given := [at for at in blamed if at[0] != "entries" and is_valid(puzzle) and not (found and at[0] == "regions")]:
        found += single_changes(puzzle, given, started + seconds)[0]
    found.sort(key=lambda change: set(doubtful).isdisjoint(places_changed(puzzle, change.puzzle)))
    return found[:MOST_MENDS]


def places_changed(before: Puzzle, after: Puzzle) -> list[Address]:
    """The cells, outside clues, borders and cage clues in which two puzzles of one size differ."""
    places: list[Address] = [("cells", *cell) for cell, _ in before.clues.items() ^ after.clues.items()]
    places += [at for at, _ in before.outside.items() ^ after.outside.items()]
    if borders := drawn_borders(before) ^ drawn_borders(after):
        return places + [("border", *border) for border in borders]
    return places + [("cages", i) for i, cage in enumerate(before.cages) if cage not in after.cages]


def _sound(changes: Iterator[Change], deadline: float) -> Iterator[Change]:
    for change in islice(changes, MOST_TRIALS):
        if (left := deadline - time.monotonic()) <= 0:
            return
        if is_valid(change.puzzle) and solve(change.puzzle, left, effort=TRIAL_EFFORT).status == "solved":
            yield change


def _one_border(puzzle: Puzzle, suspects: set[Cell]) -> Iterator[Change]:
    """A border more, or else less, nearest the fault first."""
    drawn = drawn_borders(puzzle)

    def distance(border: Border) -> int:
        return min((_steps(cell, other) for cell in border for other in suspects), default=0)

    for border in sorted(puzzle.grid.borders, key=lambda border: (border in drawn, distance(border))):
        text = f"{'remove' if border in drawn else 'draw'} {describe(('border', *border))}"
        yield Change(with_borders(puzzle, drawn ^ {border}), text)


def _two_borders(puzzle: Puzzle, suspects: set[Cell]) -> Iterator[Change]:
    """Two more that meet, and cut an area at fault in two."""
    areas, drawn = outlined_areas(puzzle), drawn_borders(puzzle)
    for area in sorted({areas[cell] for cell in suspects if cell in areas}):
        inside = [border for border in puzzle.grid.borders if border not in drawn and areas.get(border[0]) == area]
        for one, other in combinations(inside, 2):
            if _steps(between(*one), between(*other)) == 2:
                changed = with_borders(puzzle, drawn | {one, other})
                if len(changed.walls) <= len(puzzle.walls):
                    yield Change(changed, f"draw the borders {edge_place(*one)}, and {edge_place(*other)}")


def _has_outlines(puzzle: Puzzle) -> bool:
    layers = puzzle.definition.layers
    is_outlined = any(layer.outlined for layer in layers) and clues.LESS not in layers
    return is_outlined and bool(puzzle.regions or puzzle.cages or puzzle.walls)


def _steps(cell: Cell, other: Cell) -> int:
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])
