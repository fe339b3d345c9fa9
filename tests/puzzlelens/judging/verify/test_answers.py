from dataclasses import replace

import pytest

from puzzlelens.judging.verify import judge_answer
from puzzles.errors import InputError
from puzzles.puzzle import Marker, Puzzle
from samples import SAMPLES

MARKERS = (Marker(row=0), Marker(row=2))
SOLUTION = tuple(map(tuple, ("##..", ".#.#", ".###", "...#")))
INSIDE, SNAKE, TAPA, HITORI = (
    Puzzle(genre, 4, 4, markers=MARKERS) for genre in ("slitherlink", "snake", "tapa", "hitori")
)


def messages(puzzle, key):
    return [finding.message for finding in judge_answer(puzzle, SOLUTION, key)]


def test_every_sample_answer_is_right():
    for sample in SAMPLES.values():
        assert judge_answer(sample.puzzle, sample.solution, f" {sample.answer.lower()} ") == []


@pytest.mark.parametrize(
    ("puzzle", "key", "message"),
    [
        (INSIDE, "OOXX, OOOO", "part 2 of the key (row 3) is wrong"),
        (INSIDE, "OOXXOOOO", "part 2 of the key (row 3) is wrong"),
        (INSIDE, "OOXX XOXO", "part 2 of the key (row 3) is wrong: it is the key of row 2"),
        (INSIDE, "OXXX, XOOO", "part 1 of the key (row 1) is wrong: it is the key of column 1"),
        (INSIDE, "XXOO, XOOO", "part 1 of the key (row 1) is wrong: it is written backwards"),
        (INSIDE, "OOX, XOOO", "part 1 of the key (row 1) is wrong: it has 3 characters, not 4"),
        (INSIDE, "1100, XOOO", "part 1 of the key (row 1) is wrong: it should be O for a shaded cell, X for any other"),
        (INSIDE, "XOOO, OOXX", "the key has the right parts in the wrong order"),
        (INSIDE, "OOXX", "the key has 1 part, but should have 2, with commas between"),
        (INSIDE, " , ", "the key is empty"),
        (SNAKE, "1100, 0101", "part 2 of the key (row 3) is wrong: it is the key of row 2"),
        (TAPA, "2, 21", "part 2 of the key (row 3) is wrong"),
        (HITORI, "1234", "the key is wrong: check row 3"),
    ],
)
def test_the_wrong_part_is_named_and_nothing_is_given_away(puzzle, key, message):
    assert messages(puzzle, key) == [message]


def test_substitutes_are_right_only_where_the_rules_allow_them():
    assert messages(SNAKE, "aabb, baaa") == []
    assert len(messages(INSIDE, "aabb, baaa")) == 2


def test_with_no_row_marked_the_rows_that_fit_are_named():
    unmarked, notes = replace(INSIDE, markers=()), []
    assert judge_answer(unmarked, SOLUTION, "OOXX, XXXO", notes.append) == []
    assert notes == ["no row is marked; the key is right only if it is of rows 1 and 4"]
    assert messages(unmarked, "OOXX, XXXX") == ["part 2 of the key is wrong: it fits no row, and none is marked"]


def test_a_puzzle_without_a_key_says_so():
    with pytest.raises(InputError, match="no answer key"):
        judge_answer(Puzzle("word-search", 1, 1, (("A",),)), (("A",),), "A")
