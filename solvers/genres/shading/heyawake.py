"""Heyawake."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    never_adjacent(shaded)
    connected(~shaded)
    region_counts(shaded)
    with model.rule("no straight run of unshaded cells crosses two borders"):
        spans = []
        for line, rooms in zip(
            rows_and_columns(puzzle.grid), [*puzzle.regions, *zip(*puzzle.regions, strict=True)], strict=True
        ):
            borders = [i for i, (a, b) in enumerate(pairwise(rooms)) if a != b]
            spans += [line[first : second + 2] for first, second in pairwise(borders)]
        count_in_each(shaded, spans, least=1)
    if min(puzzle.rows, puzzle.cols) > 1:
        limit_waste(shaded, sum(int(text) for text in model.certain.values() if text.isdigit()))
    return shaded


def limit_waste(shaded: Shading, least: int) -> None:
    """Speeds up crowded regions. By Euler's formula, a connected grid has room for only so many shaded cells, and each
    unshaded 2x2 block, corner, or pair of cells along the frame wastes some of that room."""
    grid = shaded.grid
    frame = [
        grid.line(side, index) for side, lines in (("left", grid.rows), ("top", grid.cols)) for index in (0, lines - 1)
    ]
    pairs = [pair for line in frame for pair in pairwise(line)]
    corners = [[line[end]] for line in frame[:2] for end in (0, -1)]
    spare = 2 * (grid.rows - 1) * (grid.cols - 1) + len(pairs) + 2 * len(corners) - 6 * least
    if spare < len(pairs):

        def wasted(groups: Iterable[Iterable[Cell]]) -> Count:
            return count(shaded.model.plain(all_of(~shaded[cell] for cell in cells)) for cells in groups)

        shaded.model.require(2 * wasted([*blocks(grid), *corners]) + wasted(pairs) <= spare)


def check(filled: Filled) -> Violations:
    yield from filled.apart(filled.shaded, filled.beside, "two shaded cells share an edge")
    yield from filled.connected(filled.unshaded, "the unshaded cells")
    yield from filled.region_counts(filled.shaded, "shaded cells")
    for _, line in filled.lines():
        for run in filled.runs(line, filled.unshaded):
            if len(run) > 2 and len(list(groupby(run, filled.region_of.get))) > 2:
                yield filled.broken("a run of unshaded cells crosses two borders", run)


GENRE = Genre(
    "heyawake",
    "Heyawake",
    solutions.SHADING,
    aliases=("Heyawacky", "Heyawake (Irregular)"),
    cells=(clues.ROOM_NUMBER,),
    needs=(clues.REGIONS,),
    counts=True,
    wording=Wording(
        "Shade some cells so that no two shaded cells share an edge, and all unshaded cells are connected. A number is "
        "how many cells of its region are shaded, and its own cell may be one of them. No straight line of unshaded "
        "cells may cross two region borders.",
        phrases=(
            "A straight run of white cells lies in at most two rooms, and never in three.",
            "It cannot span more than two rooms.",
            "Rooms are rectangles, enclosed by bold lines.",
            "A straight line of unshaded cells cannot stretch across more than two rooms.",
            "The unshaded cells must not be cut apart by shaded ones.",
            "Shaded cells may touch at corners.",
            "A line of unshaded cells never crosses more than one border.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(cells="0,1,2,3,4", start=tiny.rooms(1, 3, 4)),
    puzzlink=Puzzlink("heyawake", link.ROOMS, link.ROOM_NUMBERS, aliases=("heyawacky",)),
    penpa_tag="heyawake",
)
