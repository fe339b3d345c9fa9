"""Booklets of competition puzzles, with their solutions elsewhere."""

import io
import json
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

import puzzlelens
from puzzlelens.output.drawing import compose
from puzzles.puzzle import Puzzle
from samples import SAMPLES, Style, booklet, picture, picture_pdf
from samples.pdf import paint
from tests.command import run_here, warm
from tests.puzzlelens.judging.test_check import spoiled

pytestmark = warm

NAMES = ("masyu", "nurikabe", "sudoku")
PUZZLES = [replace(SAMPLES[name], name=f"{name}-2") for name in NAMES]


def solutions_page(samples):
    """Small grids side by side, with no word and no number."""
    page = Image.new("RGB", (1240, 1754), "white")
    for at, sample in enumerate(samples):
        unmarked = replace(sample, puzzle=replace(sample.puzzle, markers=()))
        page.paste(picture(unmarked, solved=True, dpi=130), (60 + at % 2 * 580, 80 + at // 2 * 560))
    return picture_pdf([page])


def bound(*pdfs, pages=None):
    whole, file = pypdfium2.PdfDocument.new(), io.BytesIO()
    for pdf in pdfs:
        whole.import_pages(pypdfium2.PdfDocument(pdf), pages)
    whole.save(file)
    return file.getvalue()


def ledger(audit):
    return {result.genre: result.checks.solution for result in audit.results}


def test_each_grid_finds_its_puzzle_and_a_misprint_is_shown(tmp_path):
    wrong, cell = spoiled(PUZZLES[2])
    (tmp_path / "round.pdf").write_bytes(booklet(PUZZLES))
    (tmp_path / "keys.pdf").write_bytes(solutions_page([wrong, SAMPLES["tapa"], PUZZLES[0]]))
    audit = puzzlelens.check(tmp_path / "round.pdf", solutions=tmp_path / "keys.pdf", jobs=1, trace=True)
    assert ledger(audit) == {"masyu": "passed", "nurikabe": "unchecked", "sudoku": "failed"}
    [finding] = audit.findings
    assert (finding.kind, finding.label, finding.at) == ("solution-mismatch", "3", (("cells", *cell),))
    assert "on page 1 of keys.pdf" in finding.message
    assert any("goes with 1 grid" in note.message for note in audit.notes)
    report = puzzlelens.write(audit, "report")
    assert "with its misprints ringed" in report and "Points table" in report
    assert str(tmp_path) not in report and "solution-mismatch" not in report


def test_solutions_on_a_later_page_are_compared_and_are_no_puzzles():
    audit = puzzlelens.check(bound(booklet(PUZZLES), solutions_page(PUZZLES[::-1])), jobs=1)
    assert (ledger(audit), len(audit.results), audit.findings) == (dict.fromkeys(NAMES, "passed"), 3, [])


def test_a_booklet_of_solutions_alone_is_recognised():
    audit = puzzlelens.check(solutions_page(PUZZLES), jobs=1)
    assert (audit.results, audit.findings) == ([], [])
    assert "booklet of solutions" in str(audit.failures[0])


def test_strict_exits_with_4_where_something_is_unchecked(tmp_path):
    (tmp_path / "b.pdf").write_bytes(booklet(PUZZLES[:1], cover=False))
    lenient, strict = run_here("check", tmp_path / "b.pdf"), run_here("check", "--strict", "--json", tmp_path / "b.pdf")
    assert (lenient.returncode, strict.returncode) == (0, 4)
    last = "No fault found in what could be checked. Checks: 1 passed, 0 failed, 1 not checked."
    assert lenient.stdout.splitlines()[-1] == last
    checks = {"unique": "passed", "solution": "absent", "answer": "absent", "points": "unchecked"}
    assert json.loads(strict.stdout)["results"][0]["checks"] == checks


def test_the_puzzles_of_lost_pages_are_missing():
    samples = [replace(SAMPLES[name], name=f"{name}-2") for name in (*NAMES, "tapa", "lits", "cave")]
    audit = puzzlelens.check(bound(booklet(samples), pages=[0]), jobs=1)
    assert 0 < len(audit.results) < len(samples)
    lost = [("missing-puzzle", str(n)) for n in range(len(audit.results) + 1, len(samples) + 1)]
    assert [(each.kind, each.label) for each in audit.findings] == lost


@pytest.mark.parametrize("caption", ["Puzzle 1", ""])
def test_an_illustration_is_no_faulty_puzzle_and_takes_no_number(caption):
    file = io.BytesIO()
    canvas = Canvas(file, (595, 842))
    canvas.setFont("Helvetica-Bold", 15)
    canvas.drawString(50, 790, "1. Nurikabe (10 points)")
    canvas.setFont("Helvetica", 10)
    canvas.drawString(50, 765, "Shade some cells so that the grid is divided into white regions, each with one number.")
    canvas.drawString(60, 470, caption)
    cells = (("",) * 4, ("", "3", "", ""), ("",) * 4, ("", "", "", "2"))
    paint(canvas, compose(Puzzle("nurikabe", 4, 4, cells)), (400, 740), 20, Style())
    paint(canvas, compose(replace(PUZZLES[1].puzzle, markers=())), (60, 455), 28, Style())
    canvas.save()
    audit = puzzlelens.check(file.getvalue(), jobs=1)
    assert [(each.label, each.status) for each in audit.results] == [("1", "solved")]
    assert audit.findings == []
    assert any("illustration" in note.message for note in audit.notes)


def test_a_puzzle_whose_caption_lies_nearer_to_the_example_above_is_still_audited():
    sample = SAMPLES["battleships-2"]
    faulty = replace(sample, puzzle=replace(sample.puzzle, cells=()))
    audit = puzzlelens.check(booklet(["battleships", faulty]), jobs=1)
    assert [(each.role, each.status) for each in audit.results] == [("example", "solved"), ("puzzle", "multiple")]
    assert [(each.kind, each.label) for each in audit.findings] == [("multiple", "1")]
