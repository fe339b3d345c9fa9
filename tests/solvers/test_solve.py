import signal
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from puzzles.catalogue import CATALOGUE
from puzzles.formats.json import puzzle_from_json
from solvers import budget, engine
from solvers.outcome import Outcome
from solvers.solve import SolverError, solve
from tests.shared import cases, needs_cases
from tests.solvers.made import blank, cage, made, rows_of

SUDOKU = "12__/___2/2___/__23"


def endless():
    """The cage's sum is one too many, which no short proof by clauses shows."""
    cells = [(r, c) for r in range(4) for c in range(8)]
    return made("tomtom", blank(8), cages=[cage(4 * 36 + 1, "+", *cells)])


def test_every_genre_has_a_solver_and_a_checker():
    assert [
        slug for slug, one in CATALOGUE.items() if not (one.check and (one.solver or (one.rules and one.tiny)))
    ] == []


def test_a_unique_puzzle_is_solved():
    assert solve(made("sudoku", SUDOKU)) == Outcome("solved", (rows_of("1234/3412/2341/4123"),))


def test_an_open_puzzle_gives_two_different_solutions():
    outcome = solve(made("sudoku", blank(4)))
    assert (outcome.status, len(set(outcome.solutions))) == ("multiple", 2)


def test_clashing_givens_give_no_solution():
    assert solve(made("sudoku", "1__1/____/____/____")) == Outcome("no-solution")


def test_a_solution_that_the_checker_rejects_is_never_returned(monkeypatch):
    monkeypatch.setattr("solvers.solve.prove", lambda *_: Outcome("solved", (rows_of("1234/1234/1234/1234"),)))
    with pytest.raises(SolverError, match="breaks a rule"):
        solve(made("sudoku", SUDOKU))


def test_the_time_limit_covers_building(monkeypatch):
    monkeypatch.setattr(engine.Engine, "solve", lambda *_: pytest.fail("the formula was finished"))
    assert solve(made("pentominous", blank(100)), timeout=0.01) == Outcome("timeout")


def test_the_time_limit_stops_a_long_search_and_its_thread(monkeypatch):
    threads = threading.active_count()
    monkeypatch.setattr(budget.time, "monotonic", lambda: 100 * (threading.active_count() - threads))
    assert solve(endless(), timeout=1) == Outcome("timeout")
    assert threading.active_count() == threads


def test_effort_is_a_limit_of_its_own():
    puzzle = made("masyu", blank(8))
    assert solve(puzzle, effort=10).status == "timeout"
    assert solve(puzzle, effort=10_000) == solve(puzzle)
    assert solve(endless(), effort=6000).status == "timeout"


def test_a_formula_past_the_size_limit_is_given_up_with_a_reason(monkeypatch):
    monkeypatch.setattr(budget, "MAX_LITERALS", 50_000)
    outcome = solve(made("sudoku", blank(100)))
    assert outcome.status == "timeout"
    assert "too large" in outcome.note


@pytest.mark.parametrize("genre", ["nurikabe", "fillomino", "cave", "minesweeper", "slitherlink", "four-winds"])
def test_a_huge_clue_has_no_solution(genre):
    assert solve(made(genre, "99999 _ _/_ _ _"), effort=1000).status == "no-solution"


def test_ctrl_c_ends_a_search_and_leaves_the_solver_usable(monkeypatch):
    def interrupted(self, effort):
        if threading.active_count() > threads:
            signal.raise_signal(signal.SIGINT)

    threads = threading.active_count()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(budget.Budget, "spend", interrupted)
        solve(endless())
    assert threading.active_count() == threads
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    assert solve(made("sudoku", SUDOKU)).status == "solved"


def test_solving_loads_neither_numpy_nor_opencv():
    code = "import sys, solvers.solve, solvers.conflicts; sys.exit(bool({'numpy', 'cv2'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0


@needs_cases
def test_the_rebuilt_booklets_puzzles_get_their_labelled_solutions():
    labelled = {str(case["puzzle"]): case for case in cases("rebuilt") if "puzzle" in case}
    for case in labelled.values():
        outcome = solve(puzzle_from_json(case["puzzle"]))
        assert (outcome.status, outcome.solutions) == ("solved", (tuple(map(tuple, case["solution"])),)), case["puzzle"]


def test_the_stricter_rule_is_used_only_where_the_weaker_leaves_several_solutions():
    open_ = made("numberlink", "1_/1_")
    outcome = solve(open_)
    assert (outcome.status, outcome.solutions, outcome.strict) == ("solved", (rows_of("E SW/E NW"),), True)
    assert "not all sources" in outcome.caveats[0]
    assert solve(replace(open_, strict=False)).status == "multiple"
    assert solve(replace(open_, strict=True)) == Outcome("solved", outcome.solutions)
    assert solve(made("numberlink", "11_")) == Outcome("solved", (rows_of("E W ."),))
    assert solve(made("numberlink", "1__/___/__1")).status == "multiple"
