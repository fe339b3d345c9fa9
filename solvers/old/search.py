"""Finds a puzzle's solutions one by one, and so proves that the first is the only one."""

from __future__ import annotations

from collections.abc import Iterator

from puzzles.puzzle import Puzzle, Solution
from solvers.budget import Budget, OutOfBudgetError
from solvers.old.genres import RULES
from solvers.old.genres.word_search import located
from solvers.old.model import Model
from solvers.outcome import Outcome


def solutions(model: Model, puzzle: Puzzle) -> Iterator[Solution]:
    """Every solution that is drawn differently, with all the clues in force."""
    drawing = RULES[puzzle.genre](model, puzzle)
    while (truth := model.search(list(model.selectors.values()))) is not None:
        yield drawing.draw(truth)
        model.add(*[-lit for lit in drawing.marks(truth)])


def prove(puzzle: Puzzle, budget: Budget) -> Outcome:
    found = []
    try:
        for solution in solutions(Model(budget), puzzle):
            found.append(solution)
            if len(found) > 1:
                return Outcome("multiple", tuple(found))
    except OutOfBudgetError as limit:
        return Outcome("timeout", tuple(found), str(limit) or None)
    return Outcome("solved" if found else "no-solution", tuple(found))


def prove_and_locate(puzzle: Puzzle, budget: Budget) -> Outcome:
    """Also says where the words are, or which are missing from a grid that has all its letters."""
    outcome = prove(puzzle, budget)
    if outcome.status == "solved":
        return Outcome(outcome.status, outcome.solutions, found=located(puzzle, outcome.solutions[0]))
    if outcome.status == "no-solution" and len(puzzle.clues) == len(puzzle.grid.cells):
        found = located(puzzle, puzzle.cells)
        missing = ", ".join(word for word in puzzle.words if word not in found)
        return Outcome(outcome.status, note=f"not in the grid: {missing}", found=found)
    return outcome
