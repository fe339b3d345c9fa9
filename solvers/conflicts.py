"""The clues that leave a puzzle without a solution."""

from __future__ import annotations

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
