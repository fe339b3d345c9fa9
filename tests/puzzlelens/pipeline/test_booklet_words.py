from dataclasses import replace

import pytest

import puzzlelens
from parsers.booklet import Section, outline, understood
from puzzlelens.cli.exits import code_of_run
from puzzlelens.cli.listing import results_table
from puzzlelens.options import Options
from puzzlelens.output.report import report_html
from puzzlelens.pipeline.booklet_words import squared_with_words
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.pipeline.picking import is_picked, labels_meant
from puzzlelens.pipeline.transcribed import concluded
from puzzlelens.results import Result
from puzzles.catalogue import CATALOGUE, catalogue_with
from puzzles.errors import InputError
from puzzles.puzzle import Marker, Puzzle
from samples import SAMPLES, booklet
from solvers.outcome import Outcome
from tests.command import ROOT, warm, write_puzzles
from tests.typesetting import Typesetter
from vision.page import Box, Page

pytestmark = warm

WIDE = Puzzle("tapa", 1, 13, markers=(Marker(row=0),))
SOLUTION = (tuple("#.###########"),)


def squared(status="solved", inferred=(), options=Options(), role="puzzle", **words):  # noqa: B008
    section = Section(None, "Tapa", None, 1, headed=not inferred, **words)
    section = section if inferred else understood(section, "tapa", CATALOGUE)
    puzzle = replace(WIDE, key=options.given.get("key", section.given.get("key")))
    result = Result("b.pdf", 1, status, role=role, inferred=inferred)
    result = concluded(result, puzzle, Outcome(status, (SOLUTION,)), options, "")
    return squared_with_words(
        result, Exhibit("b.pdf", Page(1, None, "vector"), Box(0, 0, 1, 1), section, None), options
    )


@pytest.mark.parametrize("inferred", [(), ("genre",)])
def test_a_key_that_is_not_understood_gives_no_answer_and_is_quoted(inferred):
    result = squared(inferred=inferred, answer_text="Name the longest river.", rules="Shade some cells.")
    assert (result.status, result.answer, result.puzzle.key) == ("solved", None, "unknown")
    (caveat,) = result.caveats
    assert '"Name the longest river."' in caveat
    assert "--key" in caveat


def test_the_users_key_outranks_the_text():
    result = squared(options=Options(given={"key": "count unshaded"}), answer_text="Name the longest river.")
    assert (result.answer, result.caveats) == ("1", ())


def test_a_number_above_nine_is_written_as_the_text_says():
    asked = "Enter the lengths of the shaded runs in the marked rows."
    told, silent = squared(answer_text=f"{asked} Use only the last digit."), squared(answer_text=asked)
    assert (told.answer, told.caveats, silent.answer) == ("11", (), "111")
    assert "above 9" in silent.caveats[0]


def test_a_further_rule_is_quoted_and_no_puzzle_is_blamed_for_it():
    rule = "No 2x2 block may be entirely white."
    solved, several = squared(rules=rule), squared("multiple", rules=rule)
    assert rule in solved.caveats[0]
    assert (several.status, rule in several.message) == ("unsupported", True)


def test_an_inferred_genre_that_the_text_does_not_support_has_a_caveat():
    assert "inferred" in squared(inferred=("genre",)).caveats[0]
    assert squared(inferred=("genre",), rules="Shade cells to form a connected wall.").caveats == ()
    assert squared(inferred=("genre",), rules="The grid wraps around.").status == "unsupported"


@pytest.fixture(scope="module")
def misprinted(tmp_path_factory):
    path = tmp_path_factory.mktemp("booklet") / "round.pdf"
    samples = [replace(SAMPLES["tapa"], answer="99, 9"), SAMPLES["tapa-2"], SAMPLES["nurikabe"], SAMPLES["nurikabe-2"]]
    path.write_bytes(booklet(samples))
    return path


def test_an_example_that_differs_casts_doubt_on_its_section_alone(misprinted):
    run = puzzlelens.solve(misprinted, jobs=1)
    assert [(each.status, len(each.caveats)) for each in run.results] == [("solved", n) for n in (0, 1, 0, 0)]
    assert run.results[1].answer == SAMPLES["tapa-2"].answer
    assert code_of_run(run) == 1
    assert "booklet prints 99, 9" in "\n".join(results_table(run.results))
    assert "booklet prints 99, 9" in report_html(run)


def test_a_picked_puzzle_comes_alone_but_is_still_tested_by_its_example(misprinted):
    (result,) = puzzlelens.solve(misprinted, puzzles="1", jobs=1).results
    assert (result.role, result.genre, len(result.caveats)) == ("puzzle", "tapa", 1)


def test_another_key_casts_no_doubt_on_an_example_that_the_booklets_key_gives(misprinted):
    run = puzzlelens.solve(misprinted, key="count shaded", jobs=1)
    doubted = [(each.example_differs, len(each.caveats)) for each in run.results]
    assert doubted == [(True, 0), (True, 1), (False, 0), (False, 0)]
    example = run.results[2]
    assert example.puzzle.key == "count shaded"
    assert example.answer != example.printed_answer == SAMPLES["nurikabe"].answer
    assert "same by the booklet's key" in "\n".join(results_table([example]))
    picked = puzzlelens.solve(misprinted, key="count shaded", puzzles="2", jobs=1)
    assert (picked.results[0].caveats, code_of_run(picked)) == ((), 0)
    audit = puzzlelens.check(misprinted, key="count shaded", jobs=1)
    assert [each.checks.answer for each in audit.results] == ["failed", "absent", "passed", "absent"]


def test_an_example_tests_the_users_key_where_the_booklets_is_not_understood():
    words = {"answer_text": "Name the longest river.", "example_answer": "1", "role": "example"}
    right, wrong = (squared(options=Options(given={"key": key}), **words) for key in ("count unshaded", "count shaded"))
    assert (right.matches_printed, right.example_differs, wrong.example_differs) == (True, False, True)


def test_transcriptions_are_picked_by_their_place(tmp_path):
    path = write_puzzles(tmp_path / "three.jsonl", "tapa", "sudoku", "masyu")
    (result,) = puzzlelens.solve(path, puzzles=["2"], key="diagonal", jobs=1).results
    assert result.answer == "".join(row[at] for at, row in enumerate(SAMPLES["sudoku"].solution))
    assert "no puzzle has the label 7" in str(puzzlelens.solve(path, puzzles="7", jobs=1).failures[0])


def test_labels_as_users_write_them():
    wanted = labels_meant(["Puzzle b.1.4-6", "#03, 9."])
    labels = ["B.1.3", "B.1.4", "B.1.6", "3", "9", "13"]
    assert [label for label in labels if is_picked(wanted, label, 0)] == ["B.1.4", "B.1.6", "3", "9"]
    with pytest.raises(InputError, match="not a puzzle's label"):
        labels_meant([" "])


def test_a_users_genre_is_found_by_its_heading(tmp_path):
    source = (ROOT / "solvers/genres/shading/creek.py").read_text(encoding="utf-8")
    (path := tmp_path / "brook.py").write_text(
        source.replace('"creek"', '"brook"').replace('"Creek"', '"Brook"').replace("Kuriku", "Beck")
    )
    book = Typesetter(tmp_path / "booklet.pdf")
    book.heading(50, 100, "1. Brook (5 points)")
    book.grid(100, 220)
    texts = book.texts()
    assert [outline(texts, each).sections[0].genre for each in (CATALOGUE, catalogue_with([str(path)]))] == [
        None,
        "brook",
    ]
