"""The borders between cells. They are measured against the grid's own lines; the network judges those under a mark."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median
from typing import TYPE_CHECKING

from puzzles.grid import STEPS, Border, Point, between, is_cell
from puzzles.marks import Mark, MarkKind, Place, certain, mark_of

if TYPE_CHECKING:
    from vision.diagram import Diagram

HIDDEN = 0.3
"""The chance that a border is heavy, where a dark mark hides it."""
FAINT = 0.25
"""The strength of what may be a fault of print or camera."""
NEGLIGIBLE = 1e-4
CROWDING = 0.72
"""The size, in cells, from which a symbol in a cell lies against its lines."""
OUTLINE, HAIRLINE = 1.5, 0.012
"""A cell's own outline is this many times as heavy as the usual line with a hairline added."""
MISSING_SHARE = 0.25
"""Where more of the lines than this are absent, they are too faint for the picture, or not drawn in this style."""
SURE = 0.9


def border_marks(diagram: Diagram) -> dict[Place, Mark]:
    borders, grid, places = diagram.borders, diagram.grid, diagram.places
    outlines, table = dict(_outlines(diagram)), {}
    absent = diagram.absent.intersection(grid.borders)
    ruled = diagram.view.lattice.kind in ("lines", "dots") and len(absent) < MISSING_SHARE * len(grid.borders)
    light = {border for border, chance in borders.heavy.items() if chance < SURE}
    # The lighter kind may be no line at all.
    plain = borders.plain and not (2 * len(light) < len(borders.heavy) and light <= absent)
    plain, marked = plain and not _are_hairlines(diagram), _under_marks(diagram)
    # Where marks hide most lines, the few that are whole measure as heavy.
    disturbed = 2 * sum(between(*border) in marked for border in grid.borders) > len(grid.borders)
    for border in grid.borders:
        place = Place(MarkKind.BORDER, point := between(*border))
        seen = places.chance("border", point, "heavy")
        chance = max(borders.heavy.get(border, HIDDEN), outlines.get(border, 0.0))
        strong = plain and border in borders.heavy
        if border in borders.heavy and point in marked and places.chance("hand", point) < 0.5:
            # Only a symbol on the line itself can hide that it is heavy.
            strong = seen > SURE and (chance > 0.5 or places.chance("symbol", point) > 0.5)
            chance = _pooled(chance, seen)
        elif border in borders.heavy and (disturbed or point in marked):
            chance = min(chance, seen)
        if border in absent and ruled and point not in marked:
            table[place] = certain("absent")
        elif chance > NEGLIGIBLE:
            table[place] = mark_of({"heavy": chance}, strength=1.0 if strong else FAINT)
    return table | _loop_on_frame(diagram)


def _are_hairlines(diagram: Diagram) -> bool:
    """Whether even the heavier lines are so thin that pixels make them uneven, and the network sees one kind."""
    heavy = [border for border, chance in diagram.borders.heavy.items() if chance > 0.5]
    if not heavy or median(diagram.borders.weight[border] for border in heavy) > 2 * HAIRLINE:
        return False
    return median(diagram.places.chance("border", between(*border), "heavy") for border in heavy) < 1 - SURE


def _loop_on_frame(diagram: Diagram) -> dict[Place, Mark]:
    """A grid of dots has no frame, so lines along a part of its rim are borders."""
    board, absent = diagram.board, diagram.borders.absent
    rim = [edge for edge, is_inner in zip(board.edges, board.inner, strict=True) if not is_inner]
    if diagram.view.lattice.kind != "dots" or absent.isdisjoint(rim):
        return {}
    drawn = (edge for edge in rim if diagram.borders.weight[edge] > HAIRLINE)
    return {Place(MarkKind.BORDER, between(*edge)): certain("heavy") for edge in drawn}


def _pooled(measured: float, seen: float) -> float:
    """A measure that another mark disturbs is never sure."""
    measured = min(max(measured, 1 - SURE), SURE)
    return measured * seen / (measured * seen + (1 - measured) * (1 - seen))


def _under_marks(diagram: Diagram) -> set[Point]:
    """The edges that other marks lie on or against."""
    places = diagram.places
    points = {point for head in ("covered", "hand") for point in places.where(head, 0.5)}
    points.update(point for point in places.where("line", 0.5) if places.chance("line", point, "thin") < 0.5)
    for y, x in places.where("symbol", 0.5):
        points.add((y, x))
        if not is_cell((y, x)) or places.size((y, x)) > CROWDING:
            points.update((y + dy, x + dx) for dy, dx in STEPS.values())
    for side, (dy, dx) in STEPS.items():
        points.update((y + dy, x + dx) for y, x in places.where(f"cage-{side}", 0.5))
    return points


def _outlines(diagram: Diagram) -> Iterator[tuple[Border, float]]:
    """The sides of white cells that have an outline of their own, which may be too few to make a kind of line."""
    borders = diagram.borders
    for cell in diagram.grid.cells if diagram.view.lattice.kind == "lines" else ():
        sides = [(min(cell, other), max(cell, other)) for other in diagram.grid.neighbours(cell)]
        if len(sides := [side for side in sides if side in borders.heavy]) > 1 and not borders.plain:
            excess = min(borders.weight[side] for side in sides) / (borders.usual_weight + HAIRLINE)
            if (chance := 1 - 1 / (1 + (excess / OUTLINE) ** 12)) > HIDDEN:
                yield from ((side, chance) for side in sides)
