import random

import pytest

from solvers.solve import solve
from tests.solvers.made import made


def filled(text, **limits):
    terms = text.split()
    return solve(made("fill-in-the-blanks", "_" * terms.count("?"), terms=terms), **limits)


@pytest.mark.parametrize(
    ("terms", "blanks", "rule"),
    [
        ("4 11 18 25 ?", "32", "the one before plus 7"),
        ("? 9 ? 1 -3 -7", "13 5", "the one before minus 4"),
        ("162 54 18 6 ?", "2", "times 1/3"),
        ("4 7 11 18 29 ? ?", "47 76", "sum of the two before"),
        ("? 7 11 18 29 47", "4", "sum of the two before"),
        ("1 1 2 4 7 13 24 ?", "44", "sum of the three before"),
        ("1 2 5 12 29 70 ?", "169", "2 times the one before plus 1 times"),
        ("2 5 11 23 47 ?", "95", "times 2, plus 1"),
        ("2 6 12 20 30 ?", "42", "second differences"),
        ("13 17 19 23 29 ?", "31", "consecutive primes"),
        ("8 27 64 125 ?", "216", "consecutive cubes"),
        ("0 7 26 63 124 ?", "215", "cubes, minus 1"),
        ("1 2 6 24 120 ?", "720", "factorials"),
        ("3 6 18 72 360 ?", "2160", "factorials, times 3"),
        ("10 12 15 20 27 38 ?", "51", "in the differences, consecutive primes"),
        ("1 90 3 80 9 70 27 60 ? ?", "81 50", "2 strands"),
        ("1 4 8 11 22 25 50 ?", "53", "differences and ratios take turns"),
        ("1 11 21 1211 ?", "111221", "counts the runs"),
        ("7 14 19 29 40 ?", "44", "plus its digits"),
        ("B E H K ?", "N", "by place in the alphabet"),
        ("J F M A M ?", "J", "months"),
        ("A2 C4 E8 G16 ?", "I32", "in part 2"),
    ],
)
def test_the_simplest_confirmed_rule_fills_the_blanks_and_is_named(terms, blanks, rule):
    outcome = filled(terms)
    assert (outcome.status, outcome.solutions) == ("solved", ((tuple(blanks.split()),),))
    assert rule in outcome.note


@pytest.mark.parametrize("terms", ["?", "5 ?", "1 2 ?", "1 2 4 ?", "2 3 5 ?", "X Y Z ?", "A 1 ?", "007 ? 009"])
def test_too_few_terms_are_not_solved(terms):
    outcome = filled(terms)
    assert outcome.status != "solved"
    assert outcome.note


def test_equally_simple_rules_that_disagree_are_both_given():
    outcome = filled("F S S ?")
    assert outcome.status == "multiple"
    assert set(outcome.solutions) == {(("E",),), (("M",),)}


def test_random_numbers_follow_no_rule():
    rng = random.Random(0)
    for _ in range(25):
        assert filled(" ".join(str(rng.randint(1, 99)) for _ in range(6)) + " ?").status == "no-solution"


def test_the_search_keeps_to_its_limits():
    assert filled("4 11 18 25 32 39 ?", effort=5).status == "timeout"
