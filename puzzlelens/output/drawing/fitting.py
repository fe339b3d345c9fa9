"""The marks that any backend draws for a puzzle, which may be malformed, and for its solution."""

from __future__ import annotations

from dataclasses import replace

from puzzlelens.output.drawing.look import Look
from puzzles import clues, solutions
from puzzles.drawn import marks_of
from puzzles.grid import SIDES, Cell
from puzzles.marks import MarkKind, Marks, Place, Ruling
from puzzles.puzzle import HOLE, Puzzle, Solution


def fitted(puzzle: Puzzle) -> Puzzle:
    """Without what lies off its grid."""
    grid = puzzle.grid

    def are_neighbours(first: Cell, second: Cell) -> bool:
        return first in grid and second in grid.neighbours(first)

    cages = (cage._replace(cells=tuple(cell for cell in cage.cells if cell in grid)) for cage in puzzle.cages)
    return replace(
        puzzle,
        cells=tuple(row[: grid.cols] for row in puzzle.cells[: grid.rows]),
        cages=tuple(cage for cage in cages if cage.cells),
        walls=tuple(pair for pair in puzzle.walls if are_neighbours(*pair)),
        across=puzzle.across[: grid.rows],
        down=puzzle.down[: grid.cols],
        **{side: getattr(puzzle, side)[: len(grid.lines(side))] for side in SIDES},
    )


def shown_marks(puzzle: Puzzle, look: Look) -> Marks:
    """All but the markers, whose place depends on what else is drawn."""
    genre, puzzle = puzzle.definition, replace(puzzle, markers=())
    if not look.notes:
        puzzle = replace(puzzle, stars=None, all_given=False)
    if counts_move(puzzle, look):
        puzzle = replace(puzzle, top=(), left=(), bottom=puzzle.top, right=puzzle.left)
    marks = marks_of(puzzle)
    depth = 2 * max((len(clue) if isinstance(clue, tuple) else 1 for clue in puzzle.outside.values()), default=1)
    table = {
        place: mark
        for place, mark in marks.table.items()
        if -depth <= place.point[0] <= 2 * puzzle.rows + depth and -depth <= place.point[1] <= 2 * puzzle.cols + depth
    }
    dashed = marks.ruling is Ruling.LINES and genre.solution.made_of_lines
    return replace(marks, table=table, ruling=Ruling.DASHES if dashed else marks.ruling)


def counts_move(puzzle: Puzzle, look: Look) -> bool:
    return look.counts == "bottom-right" and puzzle.definition.outside is clues.COUNTS


def solution_marks(puzzle: Puzzle, solution: Solution | None) -> dict[Place, str]:
    """Unfinished entries also show the cells that are known to stay empty."""
    if not solution:
        return {}
    kind = puzzle.definition.solution
    open_cells = any(
        not value and (r, c) not in puzzle.clues for r, row in enumerate(solution) for c, value in enumerate(row)
    )
    # A cell that a disc gives as shaded is shaded too, so that the shape it belongs to can be seen.
    whole = kind.draw(_bare(puzzle), solution) if isinstance(kind, solutions.Shading) else []
    shaded = [mark for mark in whole if mark[0].kind is MarkKind.FILL]
    return dict([*(kind.draw_notes(puzzle, solution) if open_cells else ()), *kind.draw(puzzle, solution), *shaded])


def _bare(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, cells=tuple(tuple(text if text == HOLE else "" for text in row) for row in puzzle.cells))
