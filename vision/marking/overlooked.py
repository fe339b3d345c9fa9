"""Looks again for what the network must not overlook, as a puzzle would be solved wrongly without it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from puzzles.grid import Cell, cells_at, centre, is_cell
from puzzles.marks import COVERED, NOTHING, UNKNOWN, Mark, MarkKind, Place, mark_of
from vision.detectors.board import PITCH, Floats, pixels
from vision.detectors.fills import OTHER_COLOUR

if TYPE_CHECKING:
    from vision.diagram import Diagram

CORE = 0.2
"""Ink that lies this far inside a cell is not that of its lines."""
STRAY_INK, STRAY_AREA = 0.45, 0.015
"""The contrast, and the area in cells, from which ink is a mark."""
PALE_INK, GLIMPSED = 0.15, 0.05
"""A page that draws itself has no dirt: this contrast will do, where the network gives a symbol that chance."""
MAY_EXPLAIN, SURE = 0.3, 0.9
"""The chance from which a mark accounts for the ink in the cells that it touches, and a symbol for that of its own."""
UNNAMED = 0.1
"""The chance that the network sees nothing in a symbol that it does not know."""
LARGEST_DOT = 0.58
FEWEST_DOTS = 2
DOT_CORE, DOT_SHOWS = 0.8, 0.65
"""Behind a clue, all within this share of a dot's radius has at least this share of a dot's contrast."""
READ, SURE_COVER = 0.98, 0.7
"""A cover is a shadow if a text under it is this clear; it takes two if the cover is that likely."""
UNDER_COVER = 0.1
"""The network's chance of a cover from which a cell beside a covered one is covered too."""

Table = Mapping[Place, Mark]


def overlooked_marks(diagram: Diagram, table: Table) -> dict[Place, Mark]:
    found = _stray_ink(diagram, table) | _key_dots(diagram, table) | _whole_covers(diagram, table)
    marks = {Place(MarkKind.SYMBOL, centre(cell)): mark for cell, mark in found.items()}
    return marks | dict.fromkeys(_shadows(diagram, {**table, **marks}), mark_of({}))


def _shadows(diagram: Diagram, table: Table) -> list[Place]:
    """The places of a cover through which print can be read, or of a doubtful one that hides no cell."""
    covers = {place: mark for place, mark in table.items() if mark.value == COVERED}
    cells = {cell for cell in diagram.grid.cells if Place(MarkKind.SYMBOL, centre(cell)) in covers}
    shaded: set[Cell] = set()
    for patch in diagram.grid.components(cells):
        labels = (diagram.labels.get(centre(cell), ()) for cell in patch)
        read = sum(
            any(one.text.strip("+-×÷/").isalnum() and one.guesses[0].chance > READ for one in own) for own in labels
        )
        is_sure = max(covers[Place(MarkKind.SYMBOL, centre(cell))].guesses[0].chance for cell in patch) > SURE_COVER
        if read > is_sure:
            shaded.update(patch)
    near = shaded.union(*map(diagram.grid.neighbours, shaded)) - (cells - shaded)
    lone = (place for place in covers if cells.isdisjoint(cells_at(place.point)))
    doubtful = [place for place in lone if covers[place].guesses[0].chance < SURE_COVER]
    return doubtful + [place for place in covers if not near.isdisjoint(cells_at(place.point))]


def _showing(diagram: Diagram, table: Table, symbol: str) -> dict[Cell, Mark]:
    marks = ((cell, table.get(Place(MarkKind.SYMBOL, centre(cell)))) for cell in diagram.grid.cells)
    return {cell: mark for cell, mark in marks if mark and mark.value == symbol}


def _stray_ink(diagram: Diagram, table: Table) -> dict[Cell, Mark]:
    """Bold ink in a cell that no other mark touches is some symbol, whatever the network's doubts."""
    inset = pixels(CORE + (1 - diagram.view.lattice.box_side) / 2)
    cores = diagram.board.cells[:, :, inset:-inset, inset:-inset]
    contrast = np.abs(cores - diagram.fills.tone[..., None, None])
    # What runs right across a cell is a line of a bent grid.
    contrast = contrast - np.maximum(*(_runs_across(contrast, axis) for axis in (2, 3)))
    areas, pale_areas = ((contrast > least).sum(axis=(2, 3)) / PITCH**2 for least in (STRAY_INK, PALE_INK))
    for y, x in diagram.places.where("symbol", GLIMPSED) if diagram.view.page.origin == "vector" else ():
        if is_cell((y, x)) and (cell := (y // 2, x // 2)) in diagram.grid:
            areas[cell] = pale_areas[cell]
    marked = {
        place.point
        for place, mark in table.items()
        if 1 - mark.chance(NOTHING) > (MAY_EXPLAIN if place.kind is MarkKind.TEXT or not is_cell(place.point) else SURE)
    }
    touched = {cell for point in marked.union(diagram.places.where("hand", MAY_EXPLAIN)) for cell in cells_at(point)}
    found = {}
    for r, c in np.argwhere(areas > STRAY_AREA).tolist():
        if (r, c) not in touched and diagram.fills.shaded.get((r, c)) != "black":
            seen = table.get(Place(MarkKind.SYMBOL, centre((r, c))), mark_of({}))
            chances = {value: chance for value, chance in seen.guesses if value}
            chances[UNKNOWN] = seen.chance(UNKNOWN) + UNNAMED * seen.chance(NOTHING)
            total = sum(chances.values())
            found[r, c] = mark_of({value: chance / total for value, chance in chances.items()}, seen.by_hand, seen.size)
    return found


def _runs_across(contrast: Floats, axis: int) -> Floats:
    # NumPy is far quicker along the first axes.
    lines = np.ascontiguousarray(contrast.transpose(axis, 5 - axis, 0, 1))
    slanted = np.maximum(np.maximum(np.roll(lines, -1, 1), lines), np.roll(lines, 1, 1))
    return np.expand_dims(slanted.min(axis=0).transpose(1, 2, 0), axis)


def _key_dots(diagram: Diagram, table: Table) -> dict[Cell, Mark]:
    """The small grey dots of an answer key stand one to a column. One may be all but hidden by a clue."""
    dots = {cell: mark.size or 0 for cell, mark in _showing(diagram, table, "circle-grey").items()}
    bare = [cell for cell in dots if centre(cell) not in diagram.labels]
    columns = {c for _, c in dots}
    if len(bare) < FEWEST_DOTS or len(columns) < len(dots) or max(dots.values()) > LARGEST_DOT:
        return {}
    size = float(np.median([dots[cell] for cell in bare]))
    core = np.hypot(*(np.indices((PITCH, PITCH)) - (PITCH - 1) / 2)) <= max(DOT_CORE * size / 2 * PITCH, 1)
    shown = diagram.board.cells[:, :, core].min(axis=2) - diagram.fills.tone
    least = DOT_SHOWS * np.median([shown[cell] for cell in bare])
    clues = (cell for cell in diagram.grid.cells if centre(cell) in diagram.labels and cell[1] not in columns)
    plainest = {cell[1]: cell for cell in sorted(clues, key=lambda cell: shown[cell]) if shown[cell] > least}
    return dict.fromkeys(plainest.values(), mark_of({"circle-grey": 1.0}, size=size))


def _whole_covers(diagram: Diagram, table: Table) -> dict[Cell, Mark]:
    """A finger that lies along a column looks like a row of fills, but for its tip."""
    covered, colours = _showing(diagram, table, COVERED), diagram.fills.colours
    if not covered:
        return {}
    paper, queue = np.median(colours, axis=(0, 1)), list(covered)
    for cell in queue:
        for other in diagram.grid.neighbours(cell):
            alike = (
                np.linalg.norm(colours[other] - colours[cell]) < OTHER_COLOUR < np.linalg.norm(colours[other] - paper)
            )
            if other not in covered and (alike or diagram.places.chance("covered", centre(other)) > UNDER_COVER):
                covered[other] = covered[cell]
                queue.append(other)
    return covered
