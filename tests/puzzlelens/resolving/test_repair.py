import time
from dataclasses import replace

from puzzlelens.resolving.repair import _contested, repair
from puzzlelens.resolving.verdict import judge
from puzzlelens.results import Repair
from puzzles.puzzle import Puzzle
from puzzles.reading import Option, Reading
from puzzles.sight.choices import Chooser

GIVENS = ["12..", "34..", "...3", "..2."]


def verdict(doubts, problems=()):
    """The verdict on a small Sudoku, some of whose cells were read with these chances."""

    def read(picks):
        chooser = Chooser(picks)

        def cell(r, c):
            chances = doubts.get((r, c), {GIVENS[r][c].strip("."): 1.0})
            return chooser.choose(("cells", r, c), [Option(*each) for each in chances.items()])

        cells = tuple(tuple(cell(r, c) for c in range(4)) for r in range(4))
        return Reading(Puzzle("sudoku", 4, 4, cells), tuple(chooser.choices), None, problems)

    deadline = time.monotonic() + 60
    return repair(judge(read({}), deadline), read, deadline)


def test_a_clear_reading_is_solved_as_it_stands():
    assert (verdict({}).status, verdict({}).repairs) == ("solved", ())


def test_doubtful_clues_are_changed_and_listed():
    repaired = verdict({(0, 0): {"2": 0.7, "1": 0.3}, (1, 1): {"3": 0.6, "4": 0.4}})
    assert repaired.claim == verdict({}).claim
    assert set(repaired.repairs) == {Repair(("cells", 0, 0), "2", "1"), Repair(("cells", 1, 1), "3", "4")}


def test_a_reading_outside_the_alphabet_is_repaired():
    assert verdict({(0, 0): {"7": 0.8, "1": 0.2}}).claim == verdict({}).claim


def test_a_clear_clue_is_never_altered():
    assert verdict({(0, 0): {"2": 0.999, "1": 0.001}}).status == "no-solution"


def test_two_likely_readings_with_different_solutions_are_not_solved():
    contested = verdict({(3, 2): {"2": 0.6, "1": 0.4}})
    assert contested.status == "unreadable"
    assert "row 4, column 3" in contested.message


def test_a_contested_zero_or_border_is_told_in_words():
    one = verdict({})
    repairs = Repair(("left", 0), 0, 8), Repair(("border", (0, 0), (0, 1)), False, True)
    message = _contested(one.reading, one, replace(one, repairs=repairs)).message
    assert "(0 or 8)" in message and "(not drawn or drawn)" in message


def test_a_reading_with_a_problem_is_not_solved():
    refused = verdict({}, problems=("there is a circle",))
    assert (refused.status, refused.message) == ("unreadable", "there is a circle")


def test_every_spot_of_a_joint_choice_is_listed():
    def read(picks):
        chooser = Chooser(picks)
        rows = [[text.strip(".") for text in row] for row in GIVENS]
        for c in (2, 3):
            rows[0][c] = chooser.choose(("cells", 0, c), [Option("1", 0.7), Option("", 0.3)], key="both")
        return Reading(Puzzle("sudoku", 4, 4, tuple(map(tuple, rows))), tuple(chooser.choices), None)

    deadline = time.monotonic() + 60
    repairs = repair(judge(read({}), deadline), read, deadline).repairs
    assert repairs == (Repair(("cells", 0, 2), "1", ""), Repair(("cells", 0, 3), "1", ""))
