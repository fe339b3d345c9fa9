"""Finds a puzzle's solutions one by one, and so proves that the first is the only one."""

from __future__ import annotations

from collections.abc import Iterator

from puzzles.grid import Cell
from puzzles.puzzle import Puzzle, Solution
from solvers.budget import Budget, OutOfBudgetError
from solvers.formula import FALSE, negated
from solvers.model import Drawing, Model
from solvers.outcome import Outcome


def state_rules(model: Model) -> Drawing:
    """Gives a model the rules of its puzzle's genre and variants."""
    genre = model.puzzle.definition
    assert genre.rules
    drawing: Drawing = genre.rules(model, model.puzzle)
    if not hasattr(drawing, "signature"):
        raise TypeError(
            f"`rules` has to return what is drawn, such as its shading or loop, not {type(drawing).__name__}"
        )
    if model.given:
        _keep(model.given, model, drawing)
    for variant in genre.variants:
        if variant.rules:
            variant.rules(model, drawing)
    return drawing


def _keep(given: dict[Cell, str], model: Model, drawing: Drawing) -> None:
    partial = tuple(tuple(given.get((r, c), "") for c in range(model.grid.cols)) for r in range(model.grid.rows))
    for stroke in drawing.strokes(partial):
        for cell in stroke.writes.keys() & given.keys():
            with model.clue("cells", *cell):
                model.add_units(stroke.lits or [FALSE])


def solutions(model: Model) -> Iterator[Solution]:
    """Every solution that is drawn differently, with all the clues and rules in force."""
    drawing = state_rules(model)
    while (truth := model.search([*model.selectors.values(), *model.rule_selectors.values()])) is not None:
        yield drawing.draw(truth)
        model.add(*negated(drawing.signature(truth)))


def prove(puzzle: Puzzle, budget: Budget) -> Outcome:
    found = []
    try:
        for solution in solutions(Model(puzzle, budget)):
            found.append(solution)
            if len(found) > 1:
                return Outcome("multiple", tuple(found))
    except OutOfBudgetError as limit:
        return Outcome("timeout", tuple(found), str(limit) or None)
    return Outcome("solved" if found else "no-solution", tuple(found))
