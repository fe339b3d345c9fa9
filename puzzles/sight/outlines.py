"""Which borders are outlines. Doubtful ones are weighed by how well they close."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Mapping

from puzzles.addresses import cell_name
from puzzles.grid import Border, Cell, Grid, enclosed
from puzzles.sight.chances import options_of
from puzzles.sight.choices import Chooser, Option
from puzzles.sight.parser import CURE
from puzzles.sight.sight import Sight, noted

LOOSE_END = 5.0
"""The cost, in log odds, of an outline that has the same area on both sides."""
DOUBTFUL_BELOW = 9.0
"""The log odds within which a border is worth weighing."""
MOST_WEIGHED = 40

Areas = list[list[Cell]]
BorderOptions = dict[Border, list[Option]]

_SURE = {value: [Option(value, 1.0)] for value in (True, False)}


@noted
def areas_of(sight: Sight, outlines: frozenset[Border]) -> Areas:
    return enclosed(sight.grid, outlines)


def loose_ends(areas: Areas, outlines: Collection[Border]) -> list[Border]:
    """The outlines that part no two areas."""
    owner = {cell: index for index, area in enumerate(areas) for cell in area}
    return sorted((a, b) for a, b in outlines if a in owner and owner[a] == owner.get(b))


def loose_end_problem(loose: list[Border]) -> str:
    return f"the outline at {cell_name(loose[0][0])} does not close: a border may be too faint to see. {CURE}"


def weighed(
    grid: Grid,
    chances: Mapping[Border, float],
    misfit: Callable[[Areas, set[Border]], float],
    fixed: Collection[Border] = (),
) -> BorderOptions:
    """Each border's options, given its chance and what `misfit` holds against a layout, in log odds.

    The `fixed` borders are outlines for certain.
    """
    odds = {border: math.log(max(p, 1e-9) / max(1 - p, 1e-9)) for border, p in chances.items()}
    outlines = {border for border, lean in odds.items() if lean > 0} | set(fixed)
    doubtful = sorted((border for border in odds if abs(odds[border]) < DOUBTFUL_BELOW), key=lambda b: abs(odds[b]))
    del doubtful[MOST_WEIGHED:]

    def cost(layout: set[Border]) -> float:
        return misfit(enclosed(grid, layout), layout) - sum(odds[border] for border in doubtful if border in layout)

    settled = dict(odds)
    present, changed = cost(outlines) if doubtful else 0.0, True
    while changed:
        changed = False
        for border in doubtful:
            other = cost(outlines ^ {border})
            if other < present - 1e-9:
                outlines ^= {border}
                present, other, changed = other, present, True
            settled[border] = other - present if border in outlines else present - other
    return {border: _options(lean) for border, lean in settled.items()}


def _options(lean: float) -> list[Option]:
    return _SURE[lean > 0] if abs(lean) > DOUBTFUL_BELOW else options_of({True: math.exp(lean), False: 1.0})


def choose_outlines(options: BorderOptions, chooser: Chooser, key: str = "border") -> frozenset[Border]:
    return frozenset(
        border for border, ways in options.items() if chooser.choose(("border", *border), ways, (key, *border))
    )


def box_borders(grid: Grid, height: int, width: int) -> set[Border]:
    return {(a, b) for a, b in grid.borders if (a[0] // height, a[1] // width) != (b[0] // height, b[1] // width)}


BOXES_AGREE = 0.85
"""The share of the borders that must agree with rectangular boxes for the rest to be put down to noise."""


@noted
def box_size(sight: Sight) -> tuple[int, int] | None:
    """The height and width of the boxes, if the heavy borders make rectangles with as many cells as a line has."""
    grid = sight.grid
    for height in range(2, grid.rows // 2 + 1) if grid.rows == grid.cols else ():
        if grid.rows % height == 0:
            boxes = box_borders(grid, height, grid.rows // height)
            agree = sum((chance > 0.5) == (border in boxes) for border, chance in sight.heavy.items())
            if agree >= BOXES_AGREE * len(sight.heavy):
                return height, grid.rows // height
    return None
