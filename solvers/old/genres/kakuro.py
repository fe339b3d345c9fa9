"""Kakuro."""

from __future__ import annotations

from functools import cache
from itertools import combinations, groupby, takewhile

from puzzles.grid import STEPS
from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.layout import cell_clues, ray, rows_and_columns
from solvers.old.rules.symbols import Numbers, all_different, symbols
from solvers.old.rules.tables import one_multiset

DIGITS = range(1, 10)


def kakuro(model: Model, puzzle: Puzzle) -> Numbers:
    sums = [
        (cell, list(takewhile(lambda white: white not in puzzle.clues, ray(puzzle.grid, cell, step))), int(text))
        for cell, clue in cell_clues(puzzle)
        for step, text in zip((STEPS["S"], STEPS["E"]), clue.split("/"), strict=True)
        if text
    ]
    domains = {cell: set(DIGITS) for cell in puzzle.grid.cells if cell not in puzzle.clues}
    for _, run, value in [] if model.selective else sums:
        possible = set().union(*_digit_sets(len(run)).get(value, ()))
        for cell in run:
            domains[cell] &= possible
    digits = symbols(model, puzzle.grid, {cell: sorted(domain) for cell, domain in domains.items()})
    for line in rows_and_columns(puzzle.grid):
        for white, cells in groupby(line, domains.__contains__):
            if white:
                all_different(digits, list(cells))
    for cell, run, value in sums:
        with model.clue("cells", *cell):
            one_multiset(digits, run, _digit_sets(len(run)).get(value, ()))
    return digits


@cache
def _digit_sets(size: int) -> dict[int, list[tuple[int, ...]]]:
    by_sum: dict[int, list[tuple[int, ...]]] = {}
    for digits in combinations(DIGITS, size):
        by_sum.setdefault(sum(digits), []).append(digits)
    return by_sum
