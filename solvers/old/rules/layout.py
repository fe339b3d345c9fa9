"""The cells, lines and clues of a puzzle, as the rules ask for them."""

from __future__ import annotations

from puzzles.grid import Cell, Grid
from puzzles.puzzle import HOLE, Puzzle
from solvers.old.model import Model

Step = tuple[int, int]


def open_cells(puzzle: Puzzle) -> list[Cell]:
    """The cells that are part of the grid."""
    return [cell for cell in puzzle.grid.cells if puzzle.clues.get(cell) != HOLE]


def open_regions(puzzle: Puzzle) -> list[list[Cell]]:
    """The outlined regions, without their holes."""
    regions = ([cell for cell in region if puzzle.clues.get(cell) != HOLE] for region in puzzle.region_cells)
    return [region for region in regions if region]


def clue_free_cells(model: Model, puzzle: Puzzle) -> list[Cell]:
    """The cells without a clue. In the selective mode a clue may be dropped, so its cell is among them."""
    return open_cells(puzzle) if model.selective else [cell for cell in puzzle.grid.cells if cell not in puzzle.clues]


def cell_clues(puzzle: Puzzle) -> list[tuple[Cell, str]]:
    """The clues in cells, without the holes."""
    return [(cell, text) for cell, text in puzzle.clues.items() if text != HOLE]


def number_clues(puzzle: Puzzle) -> list[tuple[Cell, int]]:
    """The numbers in cells, without the unknown ones."""
    return [(cell, int(text)) for cell, text in puzzle.clues.items() if text.isdigit()]


def rows_and_columns(grid: Grid) -> list[list[Cell]]:
    return [grid.line("left", r) for r in range(grid.rows)] + [grid.line("top", c) for c in range(grid.cols)]


def ray(grid: Grid, cell: Cell, step: Step) -> list[Cell]:
    """The cells from this one, which is left out, to the edge of the grid."""
    cells = []
    while (cell := (cell[0] + step[0], cell[1] + step[1])) in grid:
        cells.append(cell)
    return cells


def surroundings(cell: Cell) -> list[Cell]:
    """The eight cells around one, clockwise from the top left. Some may be outside the grid."""
    r, c = cell
    return [
        (r - 1, c - 1),
        (r - 1, c),
        (r - 1, c + 1),
        (r, c + 1),
        (r + 1, c + 1),
        (r + 1, c),
        (r + 1, c - 1),
        (r, c - 1),
    ]
