import pytest

from puzzlelens.pipeline.solved_sheets import _unless_misread
from puzzlelens.results import Grade, Repair, Result
from samples import SAMPLES

SUDOKU = SAMPLES["sudoku"]
REPAIRS = (Repair(("cells", 0, 0), "1", "7"),)


def graded(repairs, mistakes):
    result = Result("sheet.jpg", 1, "solved", puzzle=SUDOKU.puzzle, solution=SUDOKU.solution, repairs=repairs)
    return _unless_misread(result, Grade("mistakes", mistakes=SUDOKU.puzzle.grid.cells[:mistakes]))


def test_a_repair_that_much_handwriting_contradicts_is_not_believed():
    result = graded(REPAIRS, 12)
    assert (result.status, result.solution, result.grade.verdict) == ("unreadable", None, "unclear")


@pytest.mark.parametrize(("repairs", "mistakes"), [((), 12), (REPAIRS, 2)])
def test_mistakes_stand_if_the_print_was_clear_or_they_are_few(repairs, mistakes):
    result = graded(repairs, mistakes)
    assert (result.status, result.grade.verdict, bool(result.grade.remark)) == ("solved", "mistakes", bool(repairs))
