"""Latin squares."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from puzzles.grid import Cell
from solvers.formula import TRUE
from solvers.model import Model
from solvers.rules.layout import rows_and_columns
from solvers.rules.symbols import Numbers, givens, symbols


def latin_square(
    model: Model, boxes: Sequence[list[Cell]] = (), options: Mapping[Cell, set[int]] | None = None
) -> Numbers:
    """Each number from 1 to the side is once in every row, column and box, and the givens stay.

    `options` may give, for some cells, the numbers that other rules leave there.
    """
    side = model.grid.rows
    values = set(range(1, side + 1))
    houses = [*rows_and_columns(model.grid), *boxes]
    known = {cell: int(text) for cell, text in model.certain.items()}
    missing = [values.difference(map(known.get, house)) for house in houses]
    needs = {cell: [missing[cell[0]], missing[side + cell[1]]] for cell in model.cells if cell not in known}
    for box, wanted in zip(boxes, missing[2 * side :], strict=True):
        for cell in filter(needs.__contains__, box):
            needs[cell].append(wanted)
    domains = {cell: options.get(cell, values) for cell in needs} if options else dict.fromkeys(needs, values)
    known |= _take_singles(domains, needs)
    empty = [list(filter(domains.__contains__, house)) for house in houses]
    numbers = symbols(model, dict(zip(domains, map(sorted, domains.values()), strict=True)))
    if list(map(len, empty)) != list(map(len, missing)) or set(map(len, houses)) != {side}:
        model.add()
    for name, start, end in (("row", 0, side), ("column", side, 2 * side), ("box", 2 * side, len(houses))):
        found = zip(map(numbers.places, empty[start:end]), missing[start:end], strict=True)
        if groups := [places.get(number, ()) for places, wanted in found for number in wanted]:
            with model.rule(f"each {name} has each number once"):
                model.between_each(groups, 1, 1, apart=True)
    numbers.lits.update({cell: {value: TRUE} for cell, value in known.items()})
    if not model.certain:
        givens(numbers)
    return numbers


def _take_singles(domains: dict[Cell, set[int]], needs: dict[Cell, list[set[int]]]) -> dict[Cell, int]:
    """Narrows each cell to what all its houses miss. One with a single number left is taken out, and its number too."""
    singles: dict[Cell, int] = {}
    before = -1
    while before != len(singles):
        before = len(singles)
        for cell, domain in list(domains.items()):
            domains[cell] = domain = domain.intersection(*needs[cell])
            if len(domain) == 1:
                (singles[cell],) = domains.pop(cell)
                for wanted in needs[cell]:
                    wanted -= domain
    return singles
