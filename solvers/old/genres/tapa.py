"""Tapa, and Loop (Tapa)."""

from __future__ import annotations

from functools import cache

from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.connectivity import connected
from solvers.old.rules.layout import cell_clues, clue_free_cells, surroundings
from solvers.old.rules.loop import Loop
from solvers.old.rules.shading import Shading, no_2x2
from solvers.old.rules.tables import table

RING = 8
WHOLE_RING = 0b11111111
RING_CORNERS = 0b01010101

Patterns = dict[tuple[int, ...], list[int]]
"""The ways to fill a ring, as bits, by the lengths of their runs."""


def tapa(model: Model, puzzle: Puzzle) -> Shading:
    wall = Shading.free(model, puzzle.grid, clue_free_cells(model, puzzle))
    connected(wall)
    no_2x2(wall)
    ring_runs(wall, puzzle)
    return wall


def tapa_loop(model: Model, puzzle: Puzzle) -> Loop:
    loop = Loop(model, puzzle.grid, clue_free_cells(model, puzzle))
    for cell, text in cell_clues(puzzle):
        ring = surroundings(cell)
        links = [loop.link(a, b) for a, b in zip(ring, ring[1:] + ring[:1], strict=True)]
        with model.clue("cells", *cell):
            model.add(-loop.on[cell])
            table(model, [loop.on[other] for other in ring] + links, _allowed(_loop_patterns(), text))
    return loop


def ring_runs(wall: Shading, puzzle: Puzzle) -> None:
    """A clue is not shaded, and gives the lengths of the shaded runs in the ring around it."""
    for cell, text in cell_clues(puzzle):
        with wall.model.clue("cells", *cell):
            wall.model.add(-wall[cell])
            table(wall.model, [wall[other] for other in surroundings(cell)], _allowed(_wall_patterns(), text))


@cache
def _wall_patterns() -> Patterns:
    patterns: Patterns = {}
    for cells in range(WHOLE_RING + 1):
        patterns.setdefault(_runs(cells, cells & _turned(cells, -1)), []).append(cells)
    return patterns


@cache
def _loop_patterns() -> Patterns:
    """The ring's cells in the low byte and its links in the high one. Only a corner can be visited with no link."""
    corner_sets = [cells for cells in range(RING_CORNERS + 1) if not cells & ~RING_CORNERS]
    patterns: Patterns = {}
    for links in range(WHOLE_RING + 1):
        linked = links | _turned(links, 1)
        for cells in (linked | corners for corners in corner_sets if not corners & linked):
            patterns.setdefault(_runs(cells, links), []).append(cells | links << RING)
    return patterns


def _allowed(patterns: Patterns, text: str) -> list[int]:
    return [row for runs, rows in patterns.items() if _fits(text, runs) for row in rows]


def _turned(ring: int, by: int) -> int:
    by %= RING
    return (ring << by | ring >> RING - by) & WHOLE_RING


def _runs(cells: int, links: int) -> tuple[int, ...]:
    """The lengths of the runs, where link `i` joins cell `i` to the next."""
    if links == WHOLE_RING:
        return (RING,)
    starts = cells & ~_turned(links, 1)
    lengths = []
    for start in range(RING):
        if starts >> start & 1:
            onward = _turned(links, -start)
            lengths.append((~onward & onward + 1).bit_length())
    return tuple(sorted(lengths))


@cache
def _fits(text: str, runs: tuple[int, ...]) -> bool:
    clues = [] if text == "0" else text.split()
    return len(clues) == len(runs) and all(c == "?" or clues.count(c) <= runs.count(int(c)) for c in clues)
