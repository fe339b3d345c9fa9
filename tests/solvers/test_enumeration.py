"""The encodings against the rule checker. Set SOLVER_SEEDS to try more puzzles."""

import os

import pytest

from solvers import model
from solvers.budget import Budget
from solvers.check import violations
from solvers.genres import RULES, tomtom
from solvers.model import Model
from solvers.search import solutions
from tests.solvers.tiny import RECIPES, tiny_puzzles

SEEDS = range(int(os.environ.get("SOLVER_SEEDS", "3")))


def compare(puzzle):
    expected = sorted(one for one in set(RECIPES[puzzle.genre].candidates(puzzle)) if not violations(puzzle, one))
    for selective in (False, True):
        assert sorted(solutions(Model(Budget(600), selective=selective), puzzle)) == expected, (selective, puzzle)
    return len(expected)


@pytest.mark.parametrize("slug", RULES)
def test_both_modes_find_exactly_the_solutions_that_the_checker_accepts(slug):
    counts = [compare(puzzle) for seed in SEEDS for puzzle in tiny_puzzles(slug, seed)]
    assert any(counts)


@pytest.mark.parametrize("slug", ["nurikabe", "fillomino", "statue-park", "scrabble", "cave"])
def test_the_deductions_of_a_stuck_search_lose_no_solution(slug, monkeypatch):
    monkeypatch.setattr(model, "PATIENCE", 0)
    counts = [compare(puzzle) for seed in SEEDS for puzzle in tiny_puzzles(slug, -1 - seed)]
    assert any(counts)


def test_cages_that_a_machine_reads_have_the_same_solutions(monkeypatch):
    monkeypatch.setattr(tomtom, "MAX_MULTISETS", 0)
    counts = [compare(puzzle) for seed in SEEDS for puzzle in tiny_puzzles("tomtom", -1 - seed)]
    assert any(counts)
