"""Single rules, with outcomes worked out from the rules' text. Enumeration shows only that two readings of it agree."""

from itertools import pairwise

import pytest

from puzzles.puzzle import Puzzle
from solvers.budget import Budget
from solvers.model import Model
from solvers.search import solutions
from solvers.solve import solve
from tests.solvers.made import blank, cage, made, rows_of


def every_solution(puzzle):
    return list(solutions(Model(puzzle, Budget(60))))


def equation(ops, rel, value):
    return {"ops": list(ops), "rel": rel, "value": value}


@pytest.mark.parametrize(
    ("value", "op", "expected"),
    [
        (1, "-", {"124", "113"}),
        (0, "-", {"123", "134", "112", "224"}),
        (2, "/", {"124", "112"}),
        (None, "/", {"112", "113", "114", "122", "124", "133", "144", "224"}),
        (None, "-", {"112", "113", "114", "123", "124", "134", "224"}),
        (4, None, {"112", "114", "122"}),
    ],
)
def test_a_cage_of_three_starts_from_its_largest_number(value, op, expected):
    puzzle = made("tomtom-operations", blank(4), cages=[cage(value, op, (0, 0), (0, 1), (1, 0))])
    assert {"".join(sorted(s[0][0] + s[0][1] + s[1][0])) for s in every_solution(puzzle)} == expected


EXACT = {
    "a LITS region of under four cells stays empty": (made("lits", "____/____", "0000/1122"), ["####/...."]),
    "no LITS piece spans a wall": (
        made("lits", "____/__##", "0000/0000", walls=[[[0, 0], [0, 1]]]),
        [".###/.#..", ".##./##.."],
    ),
    "no pentomino spans a wall": (made("pentominous", "_____", walls=[[[0, 1], [0, 2]]]), []),
    "equal pentominoes do not touch": (made("pentominous", "_____/_____"), []),
    "a snake avoids crosses": (made("snake", "OXO/_X_/___"), ["#.#/#.#/###"]),
    "a snake does not touch itself at a corner": (made("snake", "XO_/OX_/___"), []),
    "a ? in Tapa is a run, not a zero": (made("tapa", "?_"), [".#"]),
    "a ? in Nurikabe is an island of any size": (made("nurikabe", "?__1"), [".##.", "..#."]),
    "Loop (Tapa) has no 2x2 rule": (made("tapa-loop", "2__/#__"), [". ES SW/. NE NW"]),
    "a Yajilin arrow counts past other clues": (made("yajilin", "1> # _/_ _ #/_ _ #"), [". . #/ES SW ./NE NW ."]),
    "a grey clue counts unused cells": (made("yajilin-castle-wall", "g1v _ _/_ _ _"), [". ES SW/# NE NW"]),
    "a black clue counts the loop": (made("yajilin-castle-wall", "b1> _ _/_ _ _"), [". ES SW/# NE NW"]),
    "a white clue is inside the loop": (made("castle-wall", "w__/___"), []),
    "a Fillomino region may outgrow every given": (made("fillomino", "1____"), ["14444", "13331"]),
    "a given shade is no island": (made("nurikabe", "B2_"), ["#.."]),
    "a given digit is part of its run": (Puzzle("kakuro", 1, 3, (("/7", "3", ""),)), ["#34"]),
    "a Kakuro run may be one cell": (Puzzle("kakuro", 1, 2, (("/7", ""),)), ["#7"]),
    "Scrabble's given letters may be all that there are": (
        made("scrabble", "A__/___", words=["AB", "BCA"], all_given=True),
        [],
    ),
    "or only some": (made("scrabble", "A__/___", words=["AB", "BCA"]), ["A../BCA"]),
    "a word that fills no region lies along a line": (
        made("meandering-wordsearch", "A__/___", "000/111", words=["ABC", "DEF", "AF"]),
        ["ABC/FED"],
    ),
    "a word fills no more regions than it is listed": (made("meandering-words", "____", "0011", words=["AB"]), []),
    "a word that is listed twice fills two": (
        made("meandering-words", "____", "0011", words=["AB", "AB"], starts=[[0, 1]]),
        ["BABA"],
    ),
    "an Arithmetic Square goes left to right in fractions, with < and >": (
        made(
            "arithmetic-square",
            "___",
            across=[equation("/*", "=", 6)],
            down=[equation("", ">", 2), equation("", "<", 3), equation("", ">", 0)],
        ),
        ["312"],
    ),
    "and a half is not nothing": (
        made(
            "arithmetic-square", "__", across=[equation("/", ">", 0)], down=[equation("", "<", 2), equation("", ">", 0)]
        ),
        ["12"],
    ),
    "a tetromino shape is used once at most": (made("galaxies-tetrominoes", "_BBBB_BBBB", dots=[[1, 1], [1, 11]]), []),
}


@pytest.mark.parametrize("rule", EXACT)
def test_rule(rule):
    puzzle, expected = EXACT[rule]
    assert sorted(every_solution(puzzle)) == sorted(map(rows_of, expected))
    assert solve(puzzle).status == ("no-solution", "solved", "multiple")[len(expected)]


def test_nonconsecutive_leaves_no_square_of_side_three_but_some_of_side_five():
    assert every_solution(made("futoshiki-nonconsecutive", blank(3))) == []
    squares = every_solution(made("futoshiki-nonconsecutive", blank(5)))
    lines = [line for square in squares for line in (*square, *zip(*square, strict=True))]
    assert squares
    assert all(abs(int(a) - int(b)) > 1 for line in lines for a, b in pairwise(line))


def test_two_stars_fit_a_grid_of_side_eight_in_two_ways():
    stripes = "/".join(str(r) * 8 for r in range(8))
    assert len(every_solution(made("star-battle", blank(8), stripes, stars=2))) == 2


def test_two_is_about_regions_only_in_star_battleships():
    puzzle = made("star-battleships", "____", "0011", fleet=[4])
    assert solve(puzzle).solutions == (rows_of("####"),)


def test_numbers_above_nine_stay_whole():
    puzzle = made("skyscrapers", blank(11), left=[11] + [None] * 10)
    assert solve(puzzle).solutions[0][0] == tuple(str(height) for height in range(1, 12))


def test_a_cage_too_large_for_a_table():
    cells = [(r, c) for r in range(3) for c in range(6)]
    assert solve(made("tomtom", blank(6), cages=[cage(720**3, None, *cells)])).status == "multiple"
    assert solve(made("tomtom", blank(6), cages=[cage(10**18, "*", *cells)])).status == "no-solution"


def test_a_full_word_search_says_where_its_words_are_and_which_are_missing():
    outcome = solve(made("word-search", "CAT/XOX/WXW", words=["TAC", "COW"]))
    assert (outcome.status, outcome.found) == ("solved", {"TAC": ((0, 2), (0, 0)), "COW": ((0, 0), (2, 2))})
    outcome = solve(made("word-search", "CAT/XOX/WXW", words=["DOG", "COW"]))
    assert (outcome.status, outcome.note) == ("no-solution", "not in the grid: DOG")


def test_a_missing_letter_that_no_word_decides_is_not_solved():
    assert solve(made("word-search", "AA_", words=["AA"])).status == "multiple"


def test_two_paths_that_spell_the_same_letters_are_one_solution():
    assert solve(made("meandering-words", "___", "000", words=["ABA"])).status == "solved"
