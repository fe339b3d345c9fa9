import json
from dataclasses import replace

import cv2
import numpy as np
import pytest

import puzzlelens
from puzzles.formats.json import puzzle_to_json
from puzzles.solutions.kind import as_matrix
from samples import EXAMPLES, SAMPLES
from tests.command import ROOT, results, run, run_here, warm, write_puzzles
from tests.handwritten import changed, filled_in

pytestmark = warm

SUDOKU = SAMPLES["sudoku"]
SLIP = next(cell for cell in SUDOKU.puzzle.grid.cells if cell not in SUDOKU.puzzle.clues)
WITH_SLIP = changed(SUDOKU.solution, {SLIP: "4" if SUDOKU.solution[SLIP[0]][SLIP[1]] in "235" else "3"})


def photo(folder, name, entries=None, **style):
    path = folder / f"{name}.jpg"
    sample = SAMPLES.get(name) or EXAMPLES[name]
    filled_in(sample.puzzle, entries or sample.solution, **style).save(path, quality=92)
    return path


def test_a_slip_is_named_and_ringed_and_nothing_is_spoiled(tmp_path):
    sheet, report = photo(tmp_path, "sudoku", WITH_SLIP, pen="black"), tmp_path / "report.html"
    done = run_here("grade", sheet, "--genre", "sudoku", "--json", "--report", report, "--overlay", tmp_path / "rings")
    (result,) = results(done)
    assert (done.returncode, result["verdict"], result["mistakes"]) == (1, "mistakes", [list(SLIP)])
    assert result["entries"] == list(map(list, changed(WITH_SLIP, dict.fromkeys(SUDOKU.puzzle.clues, ""))))
    assert (result["solution"], result["answer"]) == (None, None)
    html = report.read_text(encoding="utf-8")
    assert html.count("<polygon points") >= 1 and "1 cell is wrong" in html and SUDOKU.answer not in html
    before, after = (cv2.imread(str(path)).astype(int) for path in (sheet, *(tmp_path / "rings").iterdir()))
    ys, xs = np.nonzero(np.abs(after - before).max(axis=2) > 70)
    assert 40 < np.ptp(ys) < 100 and 40 < np.ptp(xs) < 100


@pytest.mark.parametrize(
    ("name", "style"),
    [
        ("nurikabe", {"shading": "cross"}),
        ("star-battle", {}),
        ("masyu", {"pen": "pencil"}),
        ("slitherlink", {}),  # a loop that joins the dots
        ("kropki", {}),  # dots on the edges
        ("mid-loop", {}),
        ("square-jam", {"pen": "pencil"}),  # borders as grey as the print
        ("lits-tapa", {"seed": 1014}),  # hatching that looks like prose
    ],
)
def test_figures_and_lines_are_graded(tmp_path, name, style):
    (result,) = puzzlelens.grade(photo(tmp_path, name, **style), genre=name, jobs=1).results
    assert result.grade.verdict == "correct"


def test_a_photo_is_matched_with_its_source_however_it_is_turned(tmp_path):
    sheet = photo(tmp_path, "lits", pen="pencil")
    cv2.imwrite(str(sheet), np.rot90(cv2.imread(str(sheet))))
    source = write_puzzles(tmp_path / "source.jsonl", "sudoku", "lits", "star-battle")
    seen = []
    run = puzzlelens.grade(sheet, photo(tmp_path, "hitori"), against=source, jobs=1, watch=seen.append)
    known, stranger = run.results
    assert (known.genre, known.file, known.grade.verdict) == ("lits", str(sheet), "correct")
    assert stranger.grade is None and "no solved puzzle of" in stranger.message
    assert not any(getattr(item, "solution", None) for item in seen)


def test_typed_entries_are_graded_and_the_solution_comes_only_when_asked_for(tmp_path):
    begun = as_matrix(SUDOKU.puzzle, {SLIP: SUDOKU.solution[SLIP[0]][SLIP[1]]})
    keys = [puzzle_to_json(SUDOKU.puzzle) | {"entries": entries} for entries in (SUDOKU.solution, begun, WITH_SLIP)]
    done = run("grade", write_puzzles(tmp_path / "right.jsonl", *keys[:2]))
    assert done.returncode == 0
    assert [line.rpartition(": ")[2] for line in done.stdout.splitlines()] == ["correct", "right so far"]
    done = run("grade", "-", "--show", input=json.dumps(keys[2]))
    assert done.returncode == 1
    assert f"wrong: row {SLIP[0] + 1}, column {SLIP[1] + 1}" in done.stdout and SUDOKU.answer in done.stdout


def test_nothing_is_graded_by_a_puzzle_with_several_solutions(tmp_path):
    loose = {"genre": "sudoku", "rows": 4, "cols": 4, "entries": [["1", "", "", ""], *[[""] * 4] * 3]}
    (result,) = puzzlelens.grade(loose, jobs=1).results
    assert (result.status, result.grade.verdict) == ("multiple", "unclear")
    run = puzzlelens.grade(tmp_path / "never-opened.jpg", against=loose, jobs=1)
    assert not run.results and "nothing was graded" in str(run.failures[0])


def test_the_sample_sheet_has_the_two_slips_that_the_manual_shows():
    (result,) = puzzlelens.grade(ROOT / "samples" / "sheet.jpg").results
    assert (result.genre, result.grade.mistakes) == ("skyscrapers", ((2, 1), (2, 2)))


def test_a_sheet_of_no_certain_genre_gets_no_overlay_and_no_traceback(tmp_path):
    sheet = tmp_path / "loose.jpg"
    filled_in(replace(SAMPLES["lits"].puzzle, regions=((0, 0, 1, 1, 2, 2),) * 6), SAMPLES["lits"].solution).save(sheet)
    done = run_here("grade", sheet, "--json", "--overlay", tmp_path / "rings")
    (result,) = results(done)
    assert (done.returncode, result["puzzle"], result["verdict"]) == (1, None, "unclear")
