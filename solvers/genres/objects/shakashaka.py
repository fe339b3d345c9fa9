"""Shakashaka. Both diagonals cut a cell into four quarters, each named by the side that it lies on."""

from collections.abc import Iterator
from itertools import product

from puzzlelens.kit import *

_CORNERS = ("NW", "NE", "SE", "SW")

_AROUND_A_POINT = (((-1, -1), "SE"), ((-1, 0), "WS"), ((0, 0), "NW"), ((0, -1), "EN"))
"""Clockwise, the cells at a top left corner, each with its two quarters that touch that point."""

_WRONG_ANGLES = (1, 3, 5, 6, 7)
"""In octants. A white area with only right angles, straight sides and inner points is a rectangle."""

Quarter = tuple[int, int]
"""The middle of its side of the cell, moved a step inwards, in quarters of a cell."""


def rules(model: Model, puzzle: Puzzle) -> Symbols[str]:
    cells = [cell for cell in model.cells if cell not in model.printed]
    triangles = symbols(model, dict.fromkeys(cells, (*_CORNERS, ".")), absent=".")
    white = {
        side: cells_where(model, {c: ~triangles[c].among([k for k in _CORNERS if side in k]) for c in cells})
        for side in STEPS
    }
    with model.rule("every white area is a rectangle"):
        for point in Grid(puzzle.rows + 1, puzzle.cols + 1).cells:
            ring = [white[side][moved(point, step)] for step, sides in _AROUND_A_POINT for side in sides]
            no_run_around(model, ring, _WRONG_ANGLES)
    for cell, number in model.numbers("a number counts the triangles beside it"):
        model.require(count(other != "." for other in triangles.of(neighbours(cell))) == number)
    return triangles


def check(filled: Filled) -> Violations:
    yield from filled.flagged("a black cell holds a triangle", (c for c in filled.printed if filled[c] != "."))
    white = [
        (4 * r + 2 + dr, 4 * c + 2 + dc)
        for r, c in filled.cells
        for side, (dr, dc) in STEPS.items()
        if (r, c) not in filled.printed and side not in filled[r, c]
    ]
    for area in filled.groups(white, _touching):
        corners = [corner for quarter in area for corner in _corners(quarter)]
        upright, slanted = _box(corners), _box([(y + x, y - x) for y, x in corners]) / 2
        if 4 * len(area) not in (upright, slanted):
            yield filled.broken("a white area is not a rectangle", ((y // 4, x // 4) for y, x in area))
    for cell, number in filled.numbers():
        found = sum(filled[other] in _CORNERS for other in filled.beside(cell))
        yield from filled.counted(found, number, "the number of triangles", [cell])


def _outwards(quarter: Quarter) -> Step:
    return quarter[0] % 4 - 2, quarter[1] % 4 - 2


def _touching(quarter: Quarter) -> list[Quarter]:
    (y, x), (dy, dx) = quarter, _outwards(quarter)
    return [(y + 2 * dy, x + 2 * dx), (y - dy + dx, x - dx + dy), (y - dy - dx, x - dx - dy)]


def _corners(quarter: Quarter) -> list[tuple[int, int]]:
    (y, x), (dy, dx) = quarter, _outwards(quarter)
    return [(y - dy, x - dx), (y + dy + 2 * dx, x + dx + 2 * dy), (y + dy - 2 * dx, x + dx - 2 * dy)]


def _box(points: list[tuple[int, int]]) -> int:
    ys, xs = zip(*points, strict=True)
    return int((max(ys) - min(ys)) * (max(xs) - min(xs)))


def _candidates(puzzle: Puzzle) -> Iterator[Matrix]:
    """A triangle leaves a sharp white corner unless both its white sides have a white cell beyond them."""
    white = every.empty(puzzle)
    options = [[".", *(k for k in _CORNERS if all(moved(c, STEPS[s], -1) in white for s in k))] for c in white]
    return (tiny.matrix(puzzle, dict(zip(white, chosen, strict=True))) for chosen in product(*options))


GENRE = Genre(
    "shakashaka",
    "Shakashaka",
    solutions.TRIANGLES,
    aliases=("Proof of Quilt",),
    cells=(clues.BLACK_NUMBER, clues.HOLE),
    board=Board.DASHES,
    counts=True,
    largest_count=4,
    wording=Wording(
        "Place black triangles in some white cells, each filling half of its cell. Every white area that remains is a "
        "rectangle, upright or at 45 degrees. A number is how many of the four cells beside it hold a triangle.",
        phrases=(
            "The white rectangles and squares stand straight or diagonally.",
            "A number counts the triangles that share an edge with its cell.",
            "A white cell need not hold a triangle.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((3, 3), (2, 5)), "0,1,1,2,2,3,#,#", candidates=_candidates),
    puzzlink=Puzzlink("shakashaka", link.BLACK_NUMBERS),
    penpa_tag="shakashaka",
)
