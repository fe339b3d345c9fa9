"""Choco Banana."""

from collections.abc import Callable, Iterator
from itertools import product

from puzzlelens.kit import *

SMALL_AREA = 8
"""Unshaded rectangles up to this size are ruled out beforehand, and larger ones when they turn up."""


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    unshaded, grid = ~shaded, puzzle.grid
    rectangular(shaded)

    def objections(holds: Callable[[Fact], bool]) -> Iterator[Fact]:
        for group in grid.components(cell for cell in grid.cells if not holds(shaded[cell])):
            if group in rectangles(grid, len(group), group[0]):
                yield ~is_group(group, unshaded)

    with model.rule("no group of unshaded cells is a rectangle"):
        model.require(
            ~is_group(cells, unshaded) for area in range(1, SMALL_AREA + 1) for cells in rectangles(grid, area)
        )
        model.on_demand(objections)
    for cell, size in model.numbers("a number is the size of its group, shaded or not"):
        model.require(unshaded[cell] | any_of(is_group(cells, shaded) for cells in rectangles(grid, size, cell)))
        with model.when(unshaded[cell]):
            group_of(cell, unshaded, size)
    return shaded


def rectangles(grid: Grid, area: int, over: Cell | None = None) -> Iterator[list[Cell]]:
    """All those of an area, or those that lie over a cell."""
    for height in range(1, min(area, grid.rows) + 1):
        width, rest = divmod(area, height)
        for top, left in product(range(grid.rows - height + 1), range(0 if rest else grid.cols - width + 1)):
            if over is None or (top <= over[0] < top + height and left <= over[1] < left + width):
                yield list(product(range(top, top + height), range(left, left + width)))


def is_group(cells: list[Cell], colour: Shading) -> Fact:
    fence = {other for cell in cells for other in neighbours(cell)}.difference(cells)
    return all_of([*(colour[cell] for cell in cells), *(~colour[cell] for cell in fence)])


def check(filled: Filled) -> Violations:
    for piece in filled.pieces:
        is_rectangle = len(piece) == len({r for r, _ in piece}) * len({c for _, c in piece})
        if is_rectangle != (piece[0] in filled.shaded):
            yield filled.broken(
                "an unshaded group is a rectangle" if is_rectangle else "a shaded group is no rectangle", piece
            )
    for cell, size in filled.numbers():
        yield from filled.counted(len(filled.piece_of[cell]), size, "the size of a clue's group", [cell])


GENRE = Genre(
    "choco-banana",
    "Choco Banana",
    solutions.SHADING,
    aliases=("Chocolate Banana",),
    cells=(clues.NUMBER, clues.UNKNOWN),
    counts=True,
    wording=Wording(
        "Shade some cells so that every connected group of shaded cells is a rectangle, and no connected group of "
        "unshaded cells is a rectangle. A number is the size of the group that it lies in, shaded or unshaded. A group "
        "may hold several numbers or none.",
        phrases=("A number is how many cells its area has, be it white or black.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(3, 3), (2, 5)], "1,2,3,4,5,9"),
    puzzlink=Puzzlink("cbanana", link.NUMBERS),
    penpa_tag="choco banana",
)
