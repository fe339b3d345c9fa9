import json
from dataclasses import replace

import pytest

import puzzlelens
from puzzles import clues, solutions
from puzzles.catalogue import CATALOGUE
from puzzles.grid import STEPS
from samples import SAMPLES, booklet, pages, picture_pdf
from tests.command import ROOT, run, warm
from tests.shared import CASES, needs_cases
from vision.ocr import tesseract

pytestmark = warm

GRID_GENRES = [slug for slug, genre in CATALOGUE.items() if clues.TERMS not in genre.needs and slug in SAMPLES]
TURNED = {"N": "E", "S": "E", "E": "N", "W": "N"}


def spoiled(sample):
    """The sample with one wrong cell in its printed solution, and that cell."""
    puzzle, solution, kind = sample.puzzle, sample.solution, sample.puzzle.definition.solution
    dotted = {cell for dot in puzzle.dots for cell in dot.cells}
    free = [cell for cell in puzzle.grid.cells if cell not in puzzle.clues and cell not in dotted]
    free = free or list(puzzle.grid.cells)
    for r, c in free[len(free) // 2 :] + free:
        true = solution[r][c]
        others = [solution[y][x] for y, x in puzzle.grid.neighbours((r, c)) if solution[y][x] not in (true, "#", ".")]
        if isinstance(kind, solutions.Lines):
            wrong = "." if len(true) == 2 else None
        elif kind is solutions.RAYS:
            wrong = TURNED[true]
        elif {value for row in solution for value in row} <= {"#", "."}:
            wrong = "." if true == "#" else "#"
        else:
            wrong = others[0] if others and true != "#" else None
        if wrong:
            rows = [list(row) for row in solution]
            rows[r][c] = wrong
            for way, back in zip("NESW", "SWNE", strict=True):
                if isinstance(kind, solutions.Lines) and way in true:
                    y, x = r + STEPS[way][0], c + STEPS[way][1]
                    rows[y][x] = rows[y][x].replace(back, "")
            return replace(sample, solution=tuple(map(tuple, rows))), (r, c)
    raise AssertionError(sample.name)


def checked(tmp_path, *args, **keywords):
    (tmp_path / "b.pdf").write_bytes(booklet(*args, **keywords))
    return puzzlelens.check(tmp_path / "b.pdf", jobs=1)


def test_the_sample_booklet_has_no_fault_and_nothing_unchecked():
    audit = puzzlelens.check(ROOT / "samples" / "booklet.pdf", jobs=1)
    assert (audit.findings, audit.notes, audit.failures) == ([], [], [])
    assert len(audit.results) == len(SAMPLES)


def test_one_wrong_cell_in_the_printed_solution_of_each_genre_is_found(tmp_path):
    faults = {slug: spoiled(SAMPLES[slug]) for slug in GRID_GENRES}
    audit = checked(tmp_path, [sample for sample, _ in faults.values()])
    found = {}
    for result in audit.results:
        for finding in result.findings:
            assert finding.kind == "solution-mismatch"
            spots = [at[1:] if at[0] == "border" else (at[1:],) for at in finding.at]
            found[result.genre] = all(faults[result.genre][1] in cells for cells in spots)
    assert all(found.values())
    # A wrong letter under a highlighted word may be too doubtful to be called a misprint.
    assert [result.checks.solution for result in audit.results if result.genre not in found] in ([], ["unchecked"])


def test_a_wrong_answer_a_wrong_total_and_faulty_puzzles_are_found(tmp_path):
    sudoku, nurikabe = SAMPLES["sudoku"], SAMPLES["nurikabe"]
    few = replace(
        sudoku.puzzle, cells=(sudoku.puzzle.cells[0], *[("",) * sudoku.puzzle.cols] * (sudoku.puzzle.rows - 1))
    )
    huge = replace(nurikabe.puzzle, cells=tuple(tuple(text and "9" for text in row) for row in nurikabe.puzzle.cells))
    samples = [replace(SAMPLES["tapa"], answer="9, 9"), replace(sudoku, puzzle=few), replace(nurikabe, puzzle=huge)]
    (tmp_path / "b.pdf").write_bytes(booklet([*samples, "masyu", "lits", "cave"], total=1))
    done = run("check", "--json", tmp_path / "b.pdf")
    found = [(finding["kind"], finding["label"]) for finding in json.loads(done.stdout)["findings"]]
    assert found == [("answer-mismatch", "1"), ("multiple", "2"), ("no-solution", "3"), ("points-mismatch", None)]
    assert done.returncode == 1
    assert "were not checked" in done.stderr


@pytest.mark.skipif(not tesseract.is_installed(), reason="Tesseract is not installed")
def test_a_scanned_answer_is_not_faulted_for_characters_that_look_alike(tmp_path):
    loop = SAMPLES["slitherlink"]
    samples = [replace(loop, answer=loop.answer.replace("O", "0")), replace(SAMPLES["sudoku"], answer="77, 77")]
    (tmp_path / "scan.pdf").write_bytes(picture_pdf(pages(booklet(samples, cover=False), dpi=200)))
    findings = puzzlelens.check(tmp_path / "scan.pdf", jobs=1).findings
    assert [(each.kind, each.label) for each in findings] == [("answer-mismatch", "2")]


@needs_cases
def test_the_planted_errata_are_found_and_no_other():
    errata = json.loads((CASES / "rebuilt" / "errata.json").read_text(encoding="utf-8"))
    findings = puzzlelens.check(CASES / "rebuilt" / "gp2021-errata.pdf", jobs=1).findings
    assert {(each.kind, each.page, each.label) for each in findings} == {
        (each["kind"], each["page"], each["label"]) for each in errata
    }


@needs_cases
def test_a_real_misprint_is_found():
    [finding] = puzzlelens.check(CASES / "booklets" / "mit-logic-open" / "2026_ib.pdf", pages=[10], jobs=1).findings
    assert (finding.kind, finding.at) == ("solution-mismatch", (("cells", 4, 4),))
