"""Photos of puzzles that a simulated solver has filled in."""

from training.handwriting.filled_in import photo_of


def filled_in(puzzle, entries, **style):
    return photo_of(puzzle, puzzle.definition.solution.draw(puzzle, entries), **style)


def changed(matrix, cells):
    return tuple(tuple(cells.get((r, c), value) for c, value in enumerate(row)) for r, row in enumerate(matrix))
