"""What is covered, faint or written by hand."""

import math
from dataclasses import replace

import pytest

from puzzlelens.resolving.inference import settle
from puzzles.catalogue import CATALOGUE
from puzzles.drawn import marks_of
from puzzles.grid import centre
from puzzles.marks import COVERED, UNKNOWN, MarkKind, Place, certain, mark_of
from samples import EXAMPLES


def blank_cells(slug):
    puzzle = EXAMPLES[slug].puzzle
    return [cell for cell in puzzle.grid.cells if cell not in puzzle.clues]


def verdict_with(slug, mark, cells=None, kind=MarkKind.SYMBOL):
    marks = marks_of(replace(EXAMPLES[slug].puzzle, markers=()))
    added = {Place(kind, centre(cell)): mark for cell in cells or blank_cells(slug)[:1]}
    return settle(replace(marks, table={**marks.table, **added}), CATALOGUE[slug], {}, math.inf)[1]


@pytest.mark.parametrize("slug", ["sudoku", "masyu", "slitherlink"])
@pytest.mark.parametrize("value", [COVERED, UNKNOWN])
def test_a_hidden_clue_that_could_only_confirm_the_solution_is_a_caveat(slug, value):
    verdict = verdict_with(slug, certain(value))
    r, c = blank_cells(slug)[0]
    assert verdict.claim[0] == EXAMPLES[slug].solution
    assert f"row {r + 1}, column {c + 1}" in verdict.caveats[0].lower()


@pytest.mark.parametrize("slug", ["nurikabe", "yajilin", "star-battle", "spiral-galaxies", "kropki", "shikaku"])
def test_a_hidden_clue_that_could_change_the_solution_stops_it(slug):
    verdict = verdict_with(slug, certain(COVERED))
    r, c = blank_cells(slug)[0]
    assert (verdict.status, f"row {r + 1}, column {c + 1}" in verdict.message) == ("unreadable", True)


def test_faint_marks_weigh_a_little_and_a_clear_one_rules_out():
    faint = verdict_with("sudoku", mark_of({"wave": 0.6}), blank_cells("sudoku")[:3])
    assert (faint.status, 0 < faint.reading.cost < 1) == ("solved", True)
    assert "a wave" in verdict_with("sudoku", mark_of({"wave": 0.95})).message
    assert verdict_with("sudoku", mark_of({"wave": 1.0}, strength=0.2)).status == "solved"


@pytest.mark.parametrize(
    ("slug", "kind", "value"),
    [("yajilin", MarkKind.FILL, "grey"), ("word-search", MarkKind.TEXT, "A"), ("sudoku", MarkKind.TEXT, "1")],
)
def test_what_a_player_added_is_no_clue(slug, kind, value):
    cells = blank_cells(slug)[:2]
    verdict = verdict_with(slug, certain(value, by_hand=True), cells, kind)
    assert (verdict.status, verdict.reading.puzzle.cells) == ("solved", EXAMPLES[slug].puzzle.cells)


def test_shading_that_is_unlike_the_clue_cells_is_not_taken_for_one():
    sample = EXAMPLES["yajilin"]
    shaded = [(r, c) for r, c in blank_cells("yajilin") if sample.solution[r][c] == "#"][:1]
    verdict = verdict_with("yajilin", mark_of({"grey": 1.0}, strength=0.4), shaded, MarkKind.FILL)
    assert verdict.status != "solved" or verdict.claim[0] == sample.solution


def test_a_pale_letter_that_would_change_the_answer_is_not_trusted():
    r, c = blank_cells("word-search")[0]
    pale = mark_of({EXAMPLES["word-search"].solution[r][c]: 1.0}, strength=0.5)
    verdict = verdict_with("word-search", pale, kind=MarkKind.TEXT)
    assert (verdict.status, f"row {r + 1}, column {c + 1}" in verdict.message) == ("unreadable", True)


def test_the_name_of_a_cell_is_no_given():
    assert verdict_with("sudoku", certain("B2"), blank_cells("sudoku")[:4], MarkKind.TEXT).status == "solved"


def test_a_few_strokes_between_bare_dots_do_not_stop_a_slitherlink():
    marks = marks_of(EXAMPLES["slitherlink"].puzzle)
    strokes = {Place(MarkKind.BORDER, point): certain("heavy") for point in ((1, 2), (4, 5), (7, 4))}
    _, verdict = settle(replace(marks, table={**marks.table, **strokes}), CATALOGUE["slitherlink"], {}, math.inf)
    assert verdict.claim[0] == EXAMPLES["slitherlink"].solution


def test_a_piece_of_its_ring_beside_a_circled_number_is_repaired():
    sample = EXAMPLES["hashi"]
    cell, number = next(iter(sample.puzzle.clues.items()))
    assert verdict_with("hashi", certain(f"{number} 9"), [cell], MarkKind.TEXT).claim[0] == sample.solution
