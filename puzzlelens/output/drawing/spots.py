"""Where a puzzle's addresses lie in its drawing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from puzzlelens.output.drawing.canvas import Canvas
from puzzlelens.output.drawing.fitting import counts_move, shown_marks
from puzzlelens.output.drawing.scene import Area
from puzzles.edits import with_value
from puzzles.errors import MalformedPuzzleError
from puzzles.grid import SIDES, Point, between, centre
from puzzles.marks import CORNERS, MarkKind, Place, slot
from puzzles.puzzle import Address, Puzzle

_EDGE_REACH = (0.16, 0.34)
_CORNER_REACH, _SLOT_REACH = 0.22, 0.42
_OPPOSITE = {"top": "bottom", "left": "right"}


def targets_of(canvas: Canvas, puzzle: Puzzle) -> dict[Address, Area]:
    """Each spot at which the genre can have a clue, given or not."""
    genre, grid = puzzle.definition, puzzle.grid

    def is_asked(point: Point) -> bool:
        return any(layer.question(puzzle, point) for layer in genre.layers)

    targets: dict[Address, Area] = {("cells", *cell): _about(canvas, centre(cell)) for cell in grid.cells}
    outlined = any(layer.outlined for layer in genre.layers)
    for pair in grid.borders:
        if outlined or is_asked(between(*pair)):
            targets["border", *pair] = _about(canvas, between(*pair))
    for row in range(grid.rows + 1):
        for col in range(grid.cols + 1):
            if is_asked((2 * row, 2 * col)):
                targets["corner", row, col] = _about(canvas, (2 * row, 2 * col))
    return targets | dict(_slots(canvas, puzzle))


def _slots(canvas: Canvas, puzzle: Puzzle) -> Iterator[tuple[Address, Area]]:
    outside, grid = puzzle.definition.outside, puzzle.grid
    for side in SIDES:
        shown = _OPPOSITE.get(side, side) if counts_move(puzzle, canvas.look) else side
        for line in grid.lines(side):
            clue = puzzle.outside.get((side, line))
            if clue is not None or (outside and side in outside.sides):
                depths = range(max(len(clue), 1) if isinstance(clue, tuple) else 1)
                yield (side, line), Area.around(_about(canvas, slot(grid, shown, line, depth)) for depth in depths)
    for key, side in (("across", "right"), ("down", "bottom")):
        for line in range(len(getattr(puzzle, key))):
            yield (key, line), _about(canvas, slot(grid, side, line))


def area_of(canvas: Canvas, puzzle: Puzzle, targets: Mapping[Address, Area], at: Address) -> Area | None:
    """An address's own area, that of its parts together, or that of the nearest whole it is part of."""
    match at:
        case ("regions" | "entries", *path):
            at = ("cells", *path)
        case ("shape_letters", *path):
            at = ("shapes", *path)
        case ("border", first, second) if first in puzzle.grid and second in puzzle.grid.neighbours(first):
            return _about(canvas, between(first, second))
    known = {**targets, **canvas.areas}
    if at in known and at[0] not in ("across", "down"):
        return known[at]
    if parts := [area for other, area in known.items() if len(other) > len(at) and other[: len(at)] == at]:
        return Area.around(parts)
    if parts := _without(canvas, puzzle, at):
        return Area.around(parts)
    return area_of(canvas, puzzle, targets, at[:-1]) if len(at) > 2 else None


def _without(canvas: Canvas, puzzle: Puzzle, at: Address) -> list[Area]:
    """The areas of the marks that would go with the clue."""
    try:
        lesser = with_value(puzzle, at, "" if at[0] == "cages" and len(at) == 2 else None)
    except MalformedPuzzleError:
        return []
    before, after = canvas.marks, shown_marks(lesser, canvas.look)
    places = [place for place, mark in before.table.items() if after.table.get(place) != mark]
    if at[0] in ("across", "down") and len(at) == 2:
        axis = at[0] == "down"
        places = [place for place in before.table if place.point[axis] == 2 * at[1] + 1 and place.kind is MarkKind.TEXT]
    elif at[0] == "cages" and not places and len(at) == 2 and at[1] < len(puzzle.cages):
        places = [Place(MarkKind.TEXT, centre(min(puzzle.cages[at[1]].cells)), "NW")]
    lines = [line for line in before.legend.lines if before.legend.lines.count(line) > after.legend.lines.count(line)]
    listed = [canvas.areas[key] for line in lines if (key := ("legend", line)) in canvas.areas]
    return listed + [_of_place(canvas, place) for place in places]


def _of_place(canvas: Canvas, place: Place) -> Area:
    if place.kind is MarkKind.TEXT and place.part in CORNERS:
        x, y = canvas.spot(place.point)
        return Area.about(
            (x + (0.08 if "E" in place.part else -0.08), y + (0.27 if "S" in place.part else -0.27)), 0.38, 0.19
        )
    if place.kind is MarkKind.SYMBOL and not canvas.is_slot(place.point):
        return Area.about(canvas.spot(place.point), 0.46 if place.point[0] % 2 and place.point[1] % 2 else 0.34)
    return _about(canvas, place.point)


def _about(canvas: Canvas, point: Point) -> Area:
    reach = {(1, 1): (0.5,), (1, 0): _EDGE_REACH, (0, 1): _EDGE_REACH[::-1], (0, 0): (_CORNER_REACH,)}
    return Area.about(
        canvas.spot(point), *((_SLOT_REACH,) if canvas.is_slot(point) else reach[point[0] % 2, point[1] % 2])
    )
