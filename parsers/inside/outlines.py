"""Which borders are drawn heavy. Doubtful ones are weighed by how well they close the outlines."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection

from parsers.inside.alphabet import options_of
from parsers.inside.notes import noted
from parsers.reading import Chooser, Option
from puzzles.edits import enclosed
from puzzles.grid import Border, Cell, Grid
from vision.detectors.board import chance_of
from vision.diagram import Diagram

LOOSE_END = 5.0
"""The cost, in log odds, of a heavy border that has the same region on both sides."""
DOUBTFUL_BELOW = 9.0
"""The log odds within which a border is worth weighing."""
MOST_WEIGHED = 40

Groups = list[list[Cell]]
BorderOptions = dict[Border, list[Option]]


def loose_ends(groups: Groups, heavy: Collection[Border]) -> list[Border]:
    """The heavy borders that part no two regions."""
    owner = {cell: index for index, group in enumerate(groups) for cell in group}
    return sorted((a, b) for a, b in heavy if a in owner and owner[a] == owner.get(b))


def weighed(
    grid: Grid,
    chances: dict[Border, float],
    misfit: Callable[[Groups, set[Border]], float],
    fixed: Collection[Border] = (),
) -> BorderOptions:
    """Each border's options, given what the pixels say and what `misfit` holds against a layout, in log odds.

    The `fixed` borders are heavy for certain.
    """
    odds = {border: math.log(max(p, 1e-9) / max(1 - p, 1e-9)) for border, p in chances.items()}
    heavy = {border for border, lean in odds.items() if lean > 0} | set(fixed)
    doubtful = sorted((border for border in odds if abs(odds[border]) < DOUBTFUL_BELOW), key=lambda b: abs(odds[b]))
    del doubtful[MOST_WEIGHED:]

    def cost(layout: set[Border]) -> float:
        lean = sum(odds[border] for border in doubtful if border in layout)
        return misfit(enclosed(grid, layout), layout) - lean

    settled = dict(odds)
    present, changed = cost(heavy) if doubtful else 0.0, True
    while changed:
        changed = False
        for border in doubtful:
            other = cost(heavy ^ {border})
            if other < present - 1e-9:
                heavy ^= {border}
                present, other, changed = other, present, True
            settled[border] = other - present if border in heavy else present - other
    return {border: options_of({True: chance_of(lean), False: chance_of(-lean)}) for border, lean in settled.items()}


def choose_heavy(options: BorderOptions, chooser: Chooser) -> frozenset[Border]:
    return frozenset(border for border, ways in options.items() if chooser.choose(("border", *border), ways))


@noted
def areas(diagram: Diagram, heavy: frozenset[Border]) -> Groups:
    return enclosed(diagram.grid, heavy)
