"""Outlined regions, and walls that part no two regions."""

from __future__ import annotations

from typing import Any

from parsers.inside.colours import partings
from parsers.inside.describe import describe
from parsers.inside.notes import noted
from parsers.inside.outlines import (
    LOOSE_END,
    BorderOptions,
    areas,
    choose_heavy,
    loose_ends,
    weighed,
)
from parsers.inside.spots import crowded, spots, under_circles
from parsers.reading import Chooser, MisfitError
from puzzles import clues, solutions
from puzzles.addresses import cell_name
from puzzles.edits import enclosed
from puzzles.genre import Genre
from puzzles.grid import Border, Cell, Grid, region_matrix
from puzzles.shapes import usual_boxes
from vision.diagram import Diagram

WALL_IN_REGION = 2.5
"""The cost, in log odds, of a loose end where the genre allows them."""
HIDDEN_CHANCE = 0.3
CROWDED_ODDS = 0.02
"""A factor on the odds that a border is heavy, where a large shape lies against it."""
BOXES_AGREE = 0.85
"""The share of a Sudoku's borders that must agree with rectangular boxes for the rest to be put down to noise."""


def read_regions(diagram: Diagram, genre: Genre, holes: frozenset[Cell], chooser: Chooser) -> dict[str, Any]:
    grid = diagram.grid
    if clues.BOXES in genre.layers and (boxes := _boxes(diagram)) is not None:
        return {"regions": boxes}
    walls = clues.WALLS in genre.layers
    heavy = choose_heavy(_border_options(diagram, holes, WALL_IN_REGION if walls else LOOSE_END), chooser)
    groups = areas(diagram, heavy | _around(grid, holes))
    if len(groups) < 2 + len(holes):
        raise MisfitError(f"{genre.name} has outlined regions, but this is {describe(diagram)}")
    loose = loose_ends(groups, heavy)
    if loose and not walls:
        chooser.problems.append(loose_end_problem(loose))
    return {"regions": region_matrix(grid, groups), "walls": tuple(loose) if walls else ()}


def _around(grid: Grid, holes: frozenset[Cell]) -> set[Border]:
    return {(min(hole, other), max(hole, other)) for hole in holes for other in grid.neighbours(hole)}


def read_walls(diagram: Diagram, holes: frozenset[Cell], chooser: Chooser) -> tuple[Border, ...]:
    if not diagram.borders.plain or guide_lines(diagram):
        return ()
    return tuple(sorted(choose_heavy(_border_options(diagram, holes, 0.0), chooser)))


def loose_end_problem(loose: list[Border]) -> str:
    return (
        f"the outline at {cell_name(loose[0][0])} does not close: a border may be too faint to see. "
        "Try a sharper picture, or correct the transcription"
    )


@noted
def _border_options(diagram: Diagram, holes: frozenset[Cell], loose_end: float) -> BorderOptions:
    seen = partings(diagram) if loose_end else diagram.borders.heavy
    # A border that a dark mark hides is left to the outlines around it to decide.
    hidden = HIDDEN_CHANCE if loose_end else 0.0
    chances = {border: seen.get(border, hidden) for border in diagram.grid.borders if holes.isdisjoint(border)}
    for border in chances:
        if not loose_end and border in under_circles(diagram):
            chances[border] = 0.0
        elif not crowded(diagram).isdisjoint(border):
            odds = chances[border] * CROWDED_ODDS
            chances[border] = min(odds / (odds + 1 - chances[border]), 1 - HIDDEN_CHANCE)
    fixed = _around(diagram.grid, holes)
    return weighed(diagram.grid, chances, lambda groups, heavy: loose_end * len(loose_ends(groups, heavy)), fixed)


@noted
def guide_lines(diagram: Diagram) -> bool:
    """Whether the heavy borders only make lines across the whole grid, as help in counting or by rounding to pixels."""
    heavy = [border for border, chance in diagram.borders.heavy.items() if chance > 0.5]
    lines = {(a[0] == b[0], a[1] if a[0] == b[0] else a[0]) for a, b in heavy}
    return len(heavy) >= BOXES_AGREE * sum(diagram.grid.rows if upright else diagram.grid.cols for upright, _ in lines)


def telling_borders(diagram: Diagram, genre: Genre, least: float) -> list[Border]:
    """The plainly heavy borders, less those that the sizes in cells imply and that some programs therefore draw."""
    heavy = [border for border, chance in diagram.borders.heavy.items() if diagram.borders.plain and chance > least]
    heavy = [border for border in heavy if border not in under_circles(diagram)]
    if genre.solution is not solutions.SIZES:
        return heavy
    texts = {border: {spots(diagram)[cell].text for cell in border} for border in heavy}
    return [border for border, sizes in texts.items() if "1" not in sizes and "" in sizes]


def box_borders(grid: Grid, height: int, width: int) -> set[Border]:
    return {(a, b) for a, b in grid.borders if (a[0] // height, a[1] // width) != (b[0] // height, b[1] // width)}


@noted
def box_size(diagram: Diagram) -> tuple[int, int] | None:
    """The height and width of the boxes, if the heavy borders are those of a Sudoku with rectangular ones."""
    grid, heavy = diagram.grid, diagram.borders.heavy
    if grid.rows != grid.cols:
        return None
    for height in range(2, grid.rows // 2 + 1):
        if grid.rows % height == 0:
            boxes = box_borders(grid, height, grid.rows // height)
            agree = sum((chance > 0.5) == (border in boxes) for border, chance in heavy.items())
            if agree >= BOXES_AGREE * len(heavy):
                return height, grid.rows // height
    return None


@noted
def _boxes(diagram: Diagram) -> tuple[tuple[int, ...], ...] | None:
    """A Sudoku's regions if they are rectangles, and empty if those are the usual ones. None for a jigsaw."""
    grid = diagram.grid
    steps = partings(diagram)
    drawn = {border for border, chance in steps.items() if chance > 0.5}
    groups = enclosed(grid, drawn)
    size = box_size(diagram)
    boxes = box_borders(grid, *size) if size else set()
    if drawn != boxes and all(len(group) == grid.rows for group in groups):
        return None
    if size is None:
        return None if diagram.borders.plain and len(groups) > 2 else ()
    if diagram.borders.plain and len(drawn ^ boxes) > grid.rows // 2 and not drawn <= boxes:
        return None
    regions = region_matrix(grid, enclosed(grid, boxes))
    return () if regions == usual_boxes(grid.rows) else regions
