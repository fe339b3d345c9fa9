import json
from dataclasses import replace

from puzzles.formats.json import puzzle_to_json
from samples import SAMPLES, booklet, picture
from tests.command import run, run_here, warm, write_puzzles

pytestmark = warm

SUDOKU = SAMPLES["sudoku"]


def findings(done):
    return [(each["kind"], each["at"]) for each in json.loads(done.stdout)["findings"]]


def mistyped(sample):
    (r, c), text = next(iter(sample.puzzle.clues.items()))
    keys = puzzle_to_json(sample.puzzle)
    keys["cells"][r][c] = "2" if text == "1" else "1"
    return keys, ["cells", r, c]


def test_a_key_is_judged_without_giving_the_solution_away(tmp_path):
    file = write_puzzles(tmp_path / "p.json", "sudoku")
    right = run_here("verify", file, "--answer", SUDOKU.answer.replace(" ", ""))
    assert (right.returncode, "the key is right" in right.stdout) == (0, True)
    part = SUDOKU.answer.split(",")[0]
    for flags in ([], ["--json"], ["--report", tmp_path / "r.html"]):
        wrong = run_here("verify", file, "--answer", "123", *flags)
        assert (wrong.returncode, "answer-mismatch" in wrong.stdout, part in wrong.stdout) == (1, True, False)
    assert part not in (tmp_path / "r.html").read_text(encoding="utf-8")
    assert part in run_here("verify", file, "--answer", "123", "--show").stdout


def test_several_solutions_are_shown_with_their_differing_cells(tmp_path):
    file = write_puzzles(tmp_path / "p.json", puzzle_to_json(replace(SUDOKU.puzzle, cells=())))
    assert "[1]" in run_here("verify", file).stdout
    assert len(json.loads(run_here("verify", file, "--json").stdout)["results"][0]["solutions"]) == 2


def test_a_typo_is_found_against_a_picture(tmp_path):
    keys, at = mistyped(SUDOKU)
    picture("sudoku").save(tmp_path / "p.png")
    done = run_here("verify", write_puzzles(tmp_path / "p.json", keys), "--against", tmp_path / "p.png", "--json")
    assert done.returncode == 1
    assert [each for each in findings(done) if each[0] == "cell-mismatch"] == [("cell-mismatch", [at])]


def test_each_transcribed_puzzle_finds_its_match_in_a_pdf(tmp_path):
    keys, at = mistyped(SAMPLES["nurikabe-3"])
    (tmp_path / "b.pdf").write_bytes(booklet(["nurikabe", "nurikabe-2", "nurikabe-3", "tapa"]))
    file = write_puzzles(tmp_path / "p.jsonl", "tapa", keys, "masyu")
    done = run_here("verify", file, "--against", tmp_path / "b.pdf", "--json")
    assert [each for each in findings(done) if each[0] == "cell-mismatch"] == [("cell-mismatch", [at])]
    assert done.stderr.count("nothing was compared") == 1


def test_a_picture_is_no_transcription(tmp_path):
    picture("sudoku").save(tmp_path / "p.png")
    done = run("verify", tmp_path / "p.png")
    assert (done.returncode, "--against" in done.stderr) == (2, True)


def test_a_key_is_judged_straight_from_a_booklet_and_not_against_the_example(tmp_path):
    answer = SAMPLES["tapa-2"].answer
    (pdf := tmp_path / "b.pdf").write_bytes(booklet(["tapa", "tapa-2"], cover=False))
    right = run_here("verify", pdf, "--puzzle", 1, "--answer", answer)
    assert (right.returncode, "the key is right" in right.stdout) == (0, True)
    wrong = run_here("verify", pdf, "--puzzle", 1, "--answer", SAMPLES["tapa"].answer, "--json")
    assert (wrong.returncode, answer in wrong.stdout) == (1, False)
    assert {kind for kind, _ in findings(wrong)} == {"answer-mismatch"}


def test_judging_an_examples_key_does_not_show_the_printed_one(tmp_path):
    (pdf := tmp_path / "b.pdf").write_bytes(booklet(["tapa"], cover=False))
    hidden, shown = (run_here("verify", pdf, "--answer", "9, 9", "--json", *flags) for flags in ([], ["--show"]))
    assert [SAMPLES["tapa"].answer in done.stdout for done in (hidden, shown)] == [False, True]
