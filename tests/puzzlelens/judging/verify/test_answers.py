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
        (INSIDE, "XXOO, XOOO", "part 1 of the key (row 1) is wrong"),
        (INSIDE, "OOX, XOOO", "part 1 of the key (row 1) is wrong: it has 3 characters, not 4"),
        (INSIDE, "O,O,X,X, X,O,O,X", "part 2 of the key (row 3) is wrong"),
        (INSIDE, "O,O,X,X", "the key has 1 part, but should have 2, with commas between"),
        (INSIDE, "O,O,X; X,X,O,O,O", "part 1 of the key (row 1) is wrong: it has 3 characters, not 4"),
        (INSIDE, "XOOO, OOXX", "the key has the right parts in the wrong order"),
        (INSIDE, "OOXX", "the key has 1 part, but should have 2, with commas between"),
        (INSIDE, " , ", "the key is empty"),
        (SNAKE, "1100, 0101", "part 2 of the key (row 3) is wrong: it is the key of row 2"),
        (TAPA, "2, 21", "part 2 of the key (row 3) is wrong"),
        (HITORI, "1234", "the key is wrong: check row 3"),
    ],
)
def test_the_wrong_part_is_named_and_nothing_is_given_away(puzzle, key, message):
    assert messages(puzzle, key)[0] == message


def test_substitutes_are_right_only_where_the_rules_allow_them():
    assert messages(SNAKE, "aabb, baaa") == []
    assert len(messages(INSIDE, "aabb, baaa")) == 2


def test_with_no_row_marked_only_every_row_is_right():
    unmarked, notes = replace(INSIDE, markers=()), []
    assert messages(unmarked, "OOXX, XOXO, XOOO, XXXO") == []
    for key in ("OOXX", "OOXX, OOXX", "OOXX, XXXO", "O,O,X,X"):
        (finding,) = judge_answer(unmarked, SOLUTION, key, notes.append)
        assert "but should have 4" in finding.message
    assert "no line is marked" in notes[0]


def test_commas_must_stand_where_the_values_end():
    puzzle, solution = Puzzle("fill-in-the-blanks", 1, 2, terms=("8", "13", "?", "?")), (("21", "34"),)
    verdicts = [not judge_answer(puzzle, solution, key) for key in ("2134", "21, 34", "21 34", "213, 4", "2,1,3,4")]
    assert verdicts == [True, True, True, False, False]


def test_a_key_typed_with_commas_between_its_cells_is_right():
    assert messages(INSIDE, "O,O,X,X; X,O,O,O") == messages(INSIDE, "O, O, X, X, X, O, O, O") == []


def test_a_key_of_the_wrong_form_is_told_the_right_one():
    assert messages(INSIDE, "1100, XOOO")[0].endswith("it should be O for a shaded cell, X for an unshaded cell")


def test_a_puzzle_without_a_key_says_so():
    with pytest.raises(InputError, match="no answer key"):
        judge_answer(Puzzle("word-search", 1, 1, (("A",),)), (("A",),), "A")


def test_slashes_quotes_and_a_final_stop_are_no_part_of_a_key():
    assert messages(INSIDE, "OOXX / XOOO") == messages(INSIDE, '"OOXX, XOOO".') == []
    assert messages(INSIDE, "OOXX | XOOX.") == ["part 2 of the key (row 3) is wrong"]


def test_a_sign_that_a_key_uses_is_kept():
    signs = replace(INSIDE, key="cells shaded=/ unshaded=.")
    assert messages(signs, "//.., .///") == messages(SNAKE, "..//, /...") == []
    assert messages(signs, "//.., .///.") == ["part 2 of the key (row 3) is wrong: it has 5 characters, not 4"]
