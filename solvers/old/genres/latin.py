"""Sudoku, Futoshiki and Futoshiki (Nonconsecutive)."""

from __future__ import annotations

from dataclasses import replace

from puzzles.puzzle import Puzzle
from puzzles.shapes import usual_boxes
from solvers.old.model import Lit, Model
from solvers.old.rules.symbols import Numbers, latin_square


def sudoku(model: Model, puzzle: Puzzle) -> Numbers:
    boxed = puzzle if puzzle.regions else replace(puzzle, regions=usual_boxes(puzzle.rows))
    return latin_square(model, puzzle, boxed.region_cells)


def futoshiki(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = latin_square(model, puzzle)
    for i, (smaller, larger) in enumerate(puzzle.less):
        with model.clue("less", i):
            _less(model, numbers[smaller], numbers[larger])
    return numbers


def futoshiki_nonconsecutive(model: Model, puzzle: Puzzle) -> Numbers:
    numbers = futoshiki(model, puzzle)
    model.add_all(
        (-lit, -numbers.holds(b, value + step))
        for a, b in puzzle.grid.borders
        for value, lit in numbers[a].items()
        for step in (-1, 1)
    )
    return numbers


def _less(model: Model, smaller: dict[int, Lit], larger: dict[int, Lit]) -> None:
    model.add_all([(-lit, *[other for w, other in larger.items() if w > v]) for v, lit in smaller.items()])
    model.add_all([(-lit, *[other for v, other in smaller.items() if v < w]) for w, lit in larger.items()])
