"""Cells that follow one another: shaded ones from corner to corner, and numbers from 1 upwards."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import pairwise

from puzzles.grid import Cell, Grid
from solvers.model import Model
from solvers.rules.areas import group_of
from solvers.rules.shading import Shading
from solvers.rules.symbols import Numbers, givens, symbols


def chain_of(cell: Cell, shaded: Shading, size: int) -> None:
    """The cell is one of so many shaded cells that are joined at their corners."""
    # Turned by 45 degrees, the cells of one colour of the chessboard share edges.
    side = (shaded.grid.rows + shaded.grid.cols) // 2 + 1

    def turned(r: int, c: int) -> Cell:
        return (r + c) // 2, (r - c + shaded.grid.cols) // 2

    lits = {turned(*other): lit for other, lit in shaded.lits.items() if (sum(other) + sum(cell)) % 2 == 0}
    group_of(turned(*cell), Shading(shaded.model, lits, grid=Grid(side, side)), size)


def numbered_path(model: Model, near: Callable[[Cell], Iterable[Cell]], rule: str) -> Numbers:
    """Each number from 1 on is in one cell, near that of the next, and the givens stay."""
    cells = set(model.cells)
    beside = {cell: cells.intersection(near(cell)) for cell in model.cells}
    places = _places(model, beside)
    options: dict[Cell, list[int]] = {cell: [] for cell in model.cells}
    for n, own in places.items():
        for cell in own:
            options[cell].append(n)
    numbers = symbols(model, options)
    layers = [{cell: numbers.lits[cell][n] for cell in sorted(own)} for n, own in places.items()]
    with model.rule("each number is used once"):
        model.between_each([layer.values() for layer in layers], 1, 1, apart=True)
    with model.rule(rule):
        model.add_all(
            (-lit, *map(there.__getitem__, there.keys() & beside[cell]))
            for pair in pairwise(layers)
            for here, there in (pair, pair[::-1])
            if len(there) != 1  # What is left of the cells is beside that one.
            for cell, lit in here.items()
        )
    givens(numbers)
    return numbers


def _places(model: Model, beside: dict[Cell, set[Cell]]) -> dict[int, set[Cell]]:
    """For each number, the cells that the path can reach from the givens before and after it."""
    known = {int(text): cell for cell, text in model.certain.items() if text.isdigit()}
    free = beside.keys() - known.values()
    places = {n: {known[n]} if n in known else free for n in range(1, len(beside) + 1)}
    for before, n in pairwise(places):
        model.budget.build(len(places[before]))
        places[n] = places[n] & set().union(*map(beside.__getitem__, places[before]))
    for after, n in pairwise(reversed(places)):
        places[n] = {cell for cell in places[n] if not places[after].isdisjoint(beside[cell])}
    return places
