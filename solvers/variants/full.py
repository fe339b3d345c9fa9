"""Full."""

from itertools import product

from puzzlelens.kit import *


def objection(genre: Genre) -> str | None:
    if genre.solution == solutions.SHADED_LOOP:
        return "the cells that its loop misses are shaded"
    return None if genre.solution in (solutions.LOOP, solutions.PATHS, solutions.INSIDE) else "it has no loop"


def rules(model: Model, drawn: Lines | Shading) -> None:
    if isinstance(drawn, Lines):
        model.require((drawn.on[cell] for cell in _plain_cells(model.puzzle)), rule="the line uses every cell")
    else:
        points = Grid(model.grid.rows + 1, model.grid.cols + 1).cells
        around = (drawn.count([(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)]) for r, c in points)
        model.require((inside.between(1, 3) for inside in around), rule="the loop uses every grid point")


def check(filled: Filled) -> Violations:
    if filled.puzzle.definition.solution != solutions.INSIDE:
        yield from filled.flagged("the line misses a cell", set(_plain_cells(filled.puzzle)) - filled.visited)
        return
    for r, c in product(range(filled.grid.rows + 1), range(filled.grid.cols + 1)):
        cells = [(r - dr, c - dc) for dr in (0, 1) for dc in (0, 1)]
        if len({cell in filled.shaded for cell in cells}) == 1:
            yield filled.broken("the loop misses a grid point", filter(filled.grid.__contains__, cells))


def _plain_cells(puzzle: Puzzle) -> list[Cell]:
    """Where a clue is about its own cell, the genre's rules say whether the line goes there."""
    if clues.ROOM_NUMBER in puzzle.definition.cells:  # Its clues are about regions, as numbers or in cipher.
        return [cell for cell in puzzle.grid.cells if puzzle.clues.get(cell) != "#"]
    return [cell for cell in puzzle.grid.cells if cell not in puzzle.clues]


VARIANT = Variant(
    "full",
    "Full",
    objection,
    wording=Wording("The loop visits every cell that it may use.", phrases=("The loop leaves no cell unused.",)),
    rules=rules,
    check=check,
)
