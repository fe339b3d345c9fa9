from random import Random

import pytest

from puzzlelens.judging.grade import grade_entries, grade_marks
from puzzles.grid import cells_at, centre
from puzzles.marks import MarkKind, Marks, Place, border, fill, mark_of, symbol, table_of
from samples import EXAMPLES
from tests.handwritten import changed

WRITABLE = [
    name for name, sample in EXAMPLES.items() if sample.puzzle.definition.solution.draw(sample.puzzle, sample.solution)
]


def work_on(name):
    sample = EXAMPLES[name]
    return sample.puzzle, sample.solution, sample.puzzle.definition.solution.draw(sample.puzzle, sample.solution)


def grade_of(puzzle, solution, drawn, doubtful=None):
    return grade_marks(puzzle, solution, Marks(puzzle.grid, table_of(drawn) | (doubtful or {})))


@pytest.mark.parametrize("name", WRITABLE)
def test_a_whole_solution_is_correct_and_half_of_it_is_right_so_far(name):
    puzzle, solution, drawn = work_on(name)
    assert grade_of(puzzle, solution, drawn).verdict == "correct"
    upper = [mark for mark in drawn if mark[0].point[0] < puzzle.rows - 1]
    assert grade_of(puzzle, solution, upper).verdict == "unfinished"


@pytest.mark.parametrize("name", WRITABLE)
def test_a_mark_that_is_moved_is_a_mistake_there(name):
    puzzle, solution, drawn = work_on(name)
    dice = Random(name)
    place, value = dice.choice([mark for mark in drawn if not mark[1].startswith(("dot", "arrow"))] or drawn)
    shifts = [(2 * down, 2 * across) for down in range(-puzzle.rows, puzzle.rows) for across in range(-4, 5)]
    others = [place._replace(point=(place.point[0] + y, place.point[1] + x)) for y, x in shifts]
    is_edge = len(cells_at(place.point)) == 2
    free = [
        other
        for other in others
        if all(cell in puzzle.grid and puzzle.clues.get(cell) != "#" for cell in cells_at(other.point))
        and (is_edge or cells_at(other.point)[0] not in puzzle.clues or len(puzzle.clues) == len(puzzle.grid.cells))
        and dict(drawn).get(other) is None
        and (is_edge or solution[other.point[0] // 2][other.point[1] // 2] != value)
    ] or [other for other, own in drawn if other.kind is place.kind and own != value]
    wrong = dice.choice(free)
    grade = grade_of(puzzle, solution, [*(mark for mark in drawn if mark[0].point != wrong.point), (wrong, value)])
    assert grade.verdict == "mistakes"
    assert set(cells_at(wrong.point)) & set(grade.mistakes)


@pytest.mark.parametrize(
    ("right", "wrong", "verdict"),
    [(0.3, 0.7, "correct"), (0.003, 0.997, "unclear"), (0.0001, 0.9999, "mistakes"), (0.1, 0, "unfinished")],
)
def test_the_solution_chooses_only_between_readings_that_the_ink_allows(right, wrong, verdict):
    puzzle, solution, drawn = work_on("sudoku")
    place, value = drawn[0]
    mark = mark_of({value: right, "1" if value != "1" else "2": wrong})
    grade = grade_of(puzzle, solution, drawn, {place: mark})
    assert grade.verdict == verdict
    assert [*grade.mistakes, *grade.unclear] == (cells_at(place.point) if verdict in ("unclear", "mistakes") else [])


@pytest.mark.parametrize(("written", "verdict"), [("K", "unclear"), ("0", "mistakes"), ("27", "unfinished")])
def test_what_is_no_value_of_the_puzzle_never_passes_for_one(written, verdict):
    puzzle, solution, drawn = work_on("sudoku")
    place, value = drawn[0]
    assert grade_of(puzzle, solution, drawn, {place: mark_of({written: 0.99999, value: 1e-5})}).verdict == verdict


def test_crosses_are_shading_or_empty_cells_as_the_sheet_uses_them():
    puzzle, solution, drawn = work_on("nurikabe")
    unshaded = [
        centre(cell) for cell in puzzle.grid.cells if solution[cell[0]][cell[1]] == "." and cell not in puzzle.clues
    ]
    assert grade_of(puzzle, solution, [symbol(place.point, "cross") for place, _ in drawn]).verdict == "correct"
    empties = [symbol(point, "cross") for point in unshaded]
    assert grade_of(puzzle, solution, drawn + empties).verdict == "correct"
    assert grade_of(puzzle, solution, empties).verdict == "unfinished"
    assert grade_of(puzzle, solution, [*drawn[1:], symbol(drawn[0][0].point, "cross")]).verdict == "mistakes"


def test_a_wrong_edge_of_a_loop_that_is_still_open_is_a_mistake():
    puzzle, solution, drawn = work_on("slitherlink")
    point = next((1, x) for x in range(2, 2 * puzzle.cols, 2) if Place(MarkKind.BORDER, (1, x)) not in dict(drawn))
    assert grade_of(puzzle, solution, [border(point)]).mistakes == tuple(cells_at(point))


def test_a_yajilin_without_its_shading_is_unfinished():
    puzzle, solution, _ = work_on("yajilin")
    shaded = {cell: "" for cell in puzzle.grid.cells if solution[cell[0]][cell[1]] == "#"}
    assert grade_entries(puzzle, changed(solution, shaded), solution).verdict == "unfinished"


def test_a_ring_around_a_clue_is_no_entry_but_shading_over_it_is_a_mistake():
    puzzle, solution, drawn = work_on("nurikabe")
    clue = min(puzzle.clues)
    assert grade_of(puzzle, solution, [*drawn, symbol(centre(clue), "circle-white")]).verdict == "correct"
    assert grade_of(puzzle, solution, [*drawn, fill(centre(clue), "grey")]).mistakes == (clue,)


def test_shading_under_the_loop_is_a_mistake():
    puzzle, solution, drawn = work_on("yajilin")
    cell = next((r, c) for r, c in puzzle.grid.cells if len(solution[r][c]) == 2)
    assert grade_of(puzzle, solution, [*drawn, fill(centre(cell), "grey")]).mistakes == (cell,)


def test_a_far_fetched_reading_that_is_taken_is_named():
    puzzle, solution, drawn = work_on("sudoku")
    place, value = drawn[0]
    (row, col), other = cells_at(place.point)[0], "1" if value != "1" else "2"
    grade = grade_of(puzzle, solution, drawn, {place: mark_of({value: 0.03, other: 0.97})})
    assert grade.remark == f"hard to read, and taken as right: row {row + 1}, column {col + 1}"
    assert grade_of(puzzle, solution, drawn).remark is None
