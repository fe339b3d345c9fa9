"""Each genre's rules against its checker, on every candidate. Set SOLVER_SEEDS to try more puzzles."""

import os

import pytest

from puzzles.catalogue import CATALOGUE
from solvers import formula
from solvers.budget import Budget
from solvers.check import broken_rules, violations
from solvers.check.filled import Filled, UncheckableError
from solvers.model import Model
from solvers.search import solutions
from solvers.tiny import every
from tests.solvers.made import made
from tests.solvers.tiny import ENCODED, tiny_puzzles

SEEDS = range(int(os.environ.get("SOLVER_SEEDS", "2")))


def is_accepted(puzzle, candidate):
    try:  # Most candidates fail at once, which is quicker to find than all that is wrong with them.
        return next(broken_rules(Filled(puzzle, candidate)), None) is None and not violations(puzzle, candidate)
    except UncheckableError:
        return False


def compare(puzzle):
    """The number of solutions, which are the same when solving, when looking for faulty clues, and for hints."""
    candidates = puzzle.definition.tiny.candidates or every.of_its_kind
    expected = sorted(one for one in set(candidates(puzzle)) if is_accepted(puzzle, one))
    for mode in ({}, {"selective": True, "naming": True}):
        assert sorted(solutions(Model(puzzle, Budget(600), **mode))) == expected, (mode, puzzle)
    return len(expected)


def compare_some(slug, seeds=SEEDS, **keys):
    """Goes on, beyond the seeds, until a puzzle has had a solution."""
    counts = [compare(puzzle) for seed in seeds for puzzle in tiny_puzzles(slug, seed, **keys)]
    assert any(counts) or any(compare(one) for seed in range(100, 120) for one in tiny_puzzles(slug, seed, **keys))


@pytest.mark.parametrize("slug", ENCODED)
def test_the_rules_allow_exactly_the_solutions_that_the_checker_accepts(slug):
    compare_some(slug)


@pytest.mark.parametrize("slug", [slug for slug in ENCODED if CATALOGUE[slug].stricter])
def test_so_do_the_stricter_rules(slug):
    compare_some(slug, strict=True)


@pytest.mark.parametrize("slug", ["nurikabe", "fillomino", "statue-park", "scrabble", "cave"])
def test_the_deductions_of_a_stuck_search_lose_no_solution(slug, monkeypatch):
    monkeypatch.setattr(formula, "PATIENCE", 0)
    compare_some(slug, [-1 - seed for seed in SEEDS])


def test_cages_that_a_machine_reads_have_the_same_solutions(monkeypatch):
    monkeypatch.setattr("solvers.genres.numbers.tomtom.MAX_MULTISETS", 0)
    compare_some("tomtom", range(-4, 0))


@pytest.mark.parametrize(
    ("slug", "limit", "value"),
    [
        ("double-choco", "solvers.genres.regions.double_choco.LISTED", 1),
        ("araf", "solvers.rules.free_pieces.LONGEST_PATH", 2),
        ("numberlink", "solvers.rules.paths.MOST_TAUT", 0),
    ],
)
def test_what_is_too_large_to_list_has_the_same_solutions(slug, limit, value, monkeypatch):
    monkeypatch.setattr(limit, value)
    compare_some(slug, [-1 - seed for seed in SEEDS])


@pytest.mark.parametrize(
    ("slug", "cells", "count"),
    [
        ("balance-loop", "B0 _ _/_ _ _", 0),
        ("balance-loop", "W3 _ _/_ _ _", 0),
        ("fireflies", "__/__", 1),
        ("hashi", "11/__/11", 0),
        ("numberlink", "1_1/___", 4),
        ("simple-loop", "___/___/___", 0),
        ("shakashaka", "#__/___/__#", 1),
    ],
)
def test_rare_cases(slug, cells, count):
    assert compare(made(slug, cells)) == count
