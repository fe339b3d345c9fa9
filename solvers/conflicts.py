"""The clues that leave a puzzle without a solution."""

from __future__ import annotations

from collections.abc import Sequence

from puzzles.genre_file import blamed_on_its_file
from puzzles.puzzle import Address, Puzzle
from solvers.budget import Budget, OutOfBudgetError
from solvers.formula import Lit
from solvers.model import Model
from solvers.search import state_rules


def conflict(puzzle: Puzzle, timeout: float = 60.0, *, effort: int | None = None) -> list[Address]:
    """Some clues that cannot all hold, though all but any one of them can.

    Empty when the puzzle has a solution, when the grid alone has none, or when the limits allow no answer. If they run
    out later, the clues still conflict, but some may not be needed.
    """
    if not puzzle.definition.rules:
        return []
    model = Model(puzzle, Budget(timeout, effort), selective=True)
    needed: list[Lit] = []
    suspects: list[Lit] = []
    try:
        with blamed_on_its_file(puzzle.definition):
            state_rules(model)
        if model.search(list(model.selectors.values())) is None:
            suspects = sorted(model.core())
        while suspects:
            if model.search(needed + suspects[:-1]) is None:
                model.add(-suspects.pop())
                suspects = sorted(set(model.core()).intersection(suspects))
            else:
                needed.append(suspects.pop())
    except OutOfBudgetError:
        pass
    kept = {*needed, *suspects}
    return [address for address, selector in model.selectors.items() if selector in kept]


def fewest_at_fault(puzzle: Puzzle, suspects: Sequence[Address], most: int, timeout: float) -> list[Address]:
    """As few of some clues as have to go for a solution to exist. Empty if no more than `most` are found to do."""
    model = Model(puzzle, Budget(timeout), selective=True)
    try:
        with blamed_on_its_file(puzzle.definition):
            state_rules(model)
        dropped = {at: -model.selector(*at) for at in suspects}
        model.add_units(lit for at, lit in model.selectors.items() if at not in dropped)
        for count in range(1, most + 1):
            with model.under(few := model.new()):
                model.at_most(list(dropped.values()), count)
            if truth := model.search([few]):
                return [at for at, lit in dropped.items() if lit in truth]
    except OutOfBudgetError:
        pass
    return []
