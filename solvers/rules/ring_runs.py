"""Tapa's clue: the lengths of the runs in the ring of eight cells around a cell."""

from __future__ import annotations

from functools import cache

from puzzles.grid import Cell
from solvers.rules.layout import surroundings
from solvers.rules.loop import Loop
from solvers.rules.shading import Shading
from solvers.rules.tables import table

RING = 8
WHOLE_RING = 0b11111111
RING_CORNERS = 0b01010101

Patterns = dict[tuple[int, ...], list[int]]
"""The ways to fill a ring, as bits, by the lengths of their runs."""


def runs_around(cell: Cell, shaded: Shading, lengths: str) -> None:
    """The shaded runs around a cell have these lengths, such as "1 3" or "? 2", in any order."""
    table(shaded.model, [shaded[other] for other in surroundings(cell)], _allowed(_wall_patterns(), lengths))


def passes_around(cell: Cell, loop: Loop, lengths: str) -> None:
    """The loop's passes through the cells around one have these lengths, in any order."""
    ring = surroundings(cell)
    links = [loop.link(a, b) for a, b in zip(ring, ring[1:] + ring[:1], strict=True)]
    table(loop.model, [loop.on[other] for other in ring] + links, _allowed(_loop_patterns(), lengths))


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
    clues = [clue for clue in text.split() if clue != "0"]
    return len(clues) == len(runs) and all(c == "?" or clues.count(c) <= runs.count(int(c)) for c in clues)
