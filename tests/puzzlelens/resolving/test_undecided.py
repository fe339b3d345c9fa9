"""A rival that the solver has not decided is not refuted."""

import math
from dataclasses import replace

import pytest

from puzzlelens.resolving import inference, verdict
from puzzlelens.resolving.repair import FULL, repair
from puzzles.catalogue import CATALOGUE
from puzzles.drawn import marks_of
from puzzles.marks import MarkKind, Place, mark_of
from puzzles.puzzle import Puzzle
from puzzles.reading import read
from samples import EXAMPLES
from solvers.solve import Outcome, solve


def drawn(genre, rows):
    cells = tuple(tuple(text.strip(".") for text in row) for row in rows)
    return marks_of(Puzzle(genre, len(rows), len(rows[0]), cells))


TWOFOLD = drawn("nurikabe", ["....", ".2.2", "....", "...1"])
SUDOKU = drawn("sudoku", ["12..", "34..", "...3", "..2."])


def doubtful(chances):
    return replace(SUDOKU, table={**SUDOKU.table, Place(MarkKind.TEXT, (7, 5)): mark_of(chances)})


def repaired(marks, budget=FULL):
    def reread(picks):
        return read(marks, CATALOGUE["sudoku"], picks=picks)

    return repair(verdict.judge(reread({}), math.inf), reread, math.inf, budget)


@pytest.fixture
def undecidable(monkeypatch):
    def never_decide(is_hard):
        monkeypatch.setattr(
            verdict, "solve", lambda puzzle, *_, **limits: Outcome("timeout") if is_hard(puzzle) else solve(puzzle)
        )

    return never_decide


def test_a_rival_reading_that_needs_more_effort_gets_it():
    contested = repaired(doubtful({"2": 0.6, "1": 0.4}), FULL._replace(effort=1))
    assert (contested.status, "different answers" in contested.message) == ("unreadable", True)


@pytest.mark.parametrize("hard", ["1", "2"])
def test_nothing_is_accepted_beside_a_reading_that_stays_undecided(undecidable, hard):
    undecidable(lambda puzzle: puzzle.cells[3][2] == hard)
    unsettled = repaired(doubtful({"2": 0.6, "1": 0.4}))
    assert (unsettled.status, "row 4, column 3" in unsettled.message) == ("timeout", True)


def test_a_rival_that_the_solution_suits_need_not_be_decided(undecidable):
    undecidable(lambda puzzle: puzzle.cells[3][2] == "")
    assert repaired(doubtful({"2": 0.6})).status == "solved"


def test_a_rival_genre_that_needs_more_effort_gets_it(monkeypatch):
    monkeypatch.setattr(inference, "GUESS_EFFORT", 1)
    _, contested = inference.settle(TWOFOLD, None, {}, math.inf)
    assert (contested.status, "nurikabe" in contested.message) == ("unreadable", True)


def test_no_genre_is_accepted_beside_one_that_stays_undecided(undecidable):
    marks = marks_of(EXAMPLES["lits"].puzzle)
    assert inference.settle(marks, None, {}, math.inf)[1].status == "solved"
    undecidable(lambda puzzle: puzzle.genre == "norinori")
    _, unsettled = inference.settle(marks, None, {}, math.inf)
    assert (unsettled.status, "norinori" in unsettled.message) == ("timeout", True)


def test_one_solution_that_may_be_an_accident_asks_for_the_genre():
    marks = marks_of(EXAMPLES["detour"].puzzle)
    _, unsure = inference.settle(marks, None, {}, math.inf)
    assert (unsure.status, "--genre" in unsure.message, "detour" in unsure.message) == ("unreadable", True, True)
