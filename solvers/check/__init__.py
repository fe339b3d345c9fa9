"""The rule checker. It shares no code with the rules that the solver gets, so a mistake in one shows in the other."""

from __future__ import annotations

from puzzles import solutions
from puzzles.genre_file import blamed_on_its_file
from puzzles.grid import SIDES, Cell
from puzzles.puzzle import Address, Puzzle, Solution
from solvers.check.filled import Filled, UncheckableError, Violation, Violations

__all__ = ["Violation", "violations"]

_EMPTY = (".", "#")
"""What a cell holds that takes no part in the solution."""


def violations(puzzle: Puzzle, solution: Solution) -> list[Violation]:
    """The rules of a valid puzzle that any matrix of strings breaks, in reading order. A solution breaks none."""
    if len(solution) != puzzle.rows or any(len(row) != puzzle.cols for row in solution):
        return [Filled.broken(f"the solution is not {puzzle.rows} rows of {puzzle.cols} cells")]
    filled = Filled(puzzle, solution)
    with blamed_on_its_file(puzzle.definition):
        try:
            found = list(_strange_cells(filled)) or list(broken_rules(filled))
        except UncheckableError as error:
            found = list(error.args)
        if not all(isinstance(violation, Violation) for violation in found):
            raise TypeError("`check` has to `yield filled.broken(...)`, or `yield from` one of filled's other verdicts")
    return sorted(found, key=lambda violation: (violation.cells, violation.rule))


def broken_rules(filled: Filled) -> Violations:
    """Those of the genre and of its variants, where each cell holds a value of the right kind."""
    genre, readings = filled.puzzle.definition, filled.readings
    if given := filled.given:
        yield from filled.flagged("a given is changed", (c for c, value in given.items() if filled[c] != value))
    for check in (genre.check, *[variant.check for variant in genre.variants]):
        for violation in (check and check(filled)) or ():
            if not readings.rule_out():
                yield violation
    if not genre.variants:
        return
    unexplained = readings.unexplained()
    for address in unexplained:
        yield filled.broken("a clue fits no number that it may stand for", _cells_of(filled, address))
    if not unexplained and not readings.agree():
        yield filled.broken("the letters cannot stand for one number each, and all for different ones")


def _strange_cells(filled: Filled) -> Violations:
    puzzle, kind = filled.puzzle, filled.puzzle.definition.solution
    listed, texts = kind.values(puzzle), set().union(*filled.solution)
    strange = (
        texts.difference(listed) if listed else {text for text in texts if not text or not kind.allows(puzzle, text)}
    )
    if isinstance(kind, solutions.Lines) and kind != solutions.SHADED_LOOP:
        strange.update(texts & {"#"})
    if strange:
        suspects = (c for c in filled.having(*strange) if not (c in filled.printed and filled.texts[c] in _EMPTY))
        yield from filled.flagged("a cell holds nothing that this genre allows", suspects)
    if filled.holes:
        unused = (".",) if isinstance(kind, solutions.Shading | solutions.Lines) else _EMPTY
        yield from filled.flagged(
            "a cell outside the puzzle is used", (c for c in filled.holes if filled[c] not in unused)
        )


def _cells_of(filled: Filled, address: Address) -> list[Cell]:
    if address[0] in SIDES:
        return filled.grid.line(*address)
    return [(address[1], address[2])] if address[0] == "cells" else []
