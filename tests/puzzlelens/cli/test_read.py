import os
import re

import pytest

from samples import SAMPLES, picture
from tests.command import ROOT, results, run, run_here, warm, write_puzzles

pytestmark = warm


@pytest.mark.parametrize("to", ["json", "text", "puzzlink"])
def test_what_is_read_can_be_solved_again(tmp_path, to):
    picture("nurikabe").save(tmp_path / "p.png")
    written = run_here("read", tmp_path / "p.png", "--genre", "nurikabe", "--to", to)
    assert written.returncode == 0
    [result] = results(run_here("solve", "--json", "-", input=written.stdout))
    assert result["solution"] == [list(row) for row in SAMPLES["nurikabe"].solution]


def test_a_puzzle_that_cannot_be_solved_is_still_written(tmp_path):
    picture("nurikabe").save(tmp_path / "p.png")
    done = run_here("read", tmp_path / "p.png", "--genre", "battleships", "--to", "text")
    assert done.returncode == 1
    assert "fleet" in done.stderr or "Battleships" in done.stderr
    assert "battleships" in done.stdout.lower()


def test_an_input_is_never_written_over(tmp_path):
    file = write_puzzles(tmp_path / "p.json", "tapa")
    before = file.read_bytes()
    for named in (file, tmp_path):
        done = run_here("read", named, "--to", "text", "-o", tmp_path / "." / "p.json")
        assert (done.returncode, file.read_bytes()) == (2, before)
    assert run_here("read", file, "--to", "text", "-o", tmp_path / "new" / "p.txt").returncode == 0
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["p.txt"]


def test_a_link_to_a_transcription_has_its_answer_check(tmp_path):
    done = run("read", write_puzzles(tmp_path / "p.json", "tapa"), "--to", "penpa")
    assert done.returncode == 0 and "&a=" in done.stdout


def test_a_grid_copied_as_drawn_can_be_solved_as_its_genre(tmp_path):
    picture("lits").save(tmp_path / "p.png")
    copied = run_here("read", tmp_path / "p.png", "--to", "penpa", "--as-drawn")
    assert copied.returncode == 0 and "unverified" in copied.stderr
    [result] = results(run_here("solve", "--json", "--genre", "lits", "-", input=copied.stdout))
    assert result["solution"] == [list(row) for row in SAMPLES["lits"].solution]
    assert run_here("read", tmp_path / "p.png", "--as-drawn").returncode == 2


def test_a_dash_for_the_output_is_standard_output(tmp_path):
    done = run_here("read", write_puzzles(tmp_path / "p.json", "tapa"), "--to", "text", "-o", "-", cwd=tmp_path)
    assert "genre: tapa" in done.stdout
    assert [path.name for path in tmp_path.iterdir()] == ["p.json"]


@pytest.mark.parametrize("flags", [["read", "-o"], ["solve", "--report"]], ids=str)
def test_nor_is_an_input_that_gave_no_puzzle_or_a_genre_file(tmp_path, flags):
    write_puzzles(tmp_path / "good.json", "tapa")
    unknown = write_puzzles(tmp_path / "unknown.json", {"genre": "icebarn", "rows": 2, "cols": 2})
    (broken := tmp_path / "broken.txt").write_text("half a thought")
    source = (ROOT / "solvers/genres/shading/creek.py").read_text(encoding="utf-8")
    (genre := tmp_path / "brook.py").write_text(re.sub('"[Cc]reek"|"Kuriku"', '"brook"', source), encoding="utf-8")
    for file in (unknown, broken, genre):
        before = file.read_bytes()
        done = run_here(*flags, file, tmp_path, "--genre-file", genre)
        assert (file.read_bytes(), "is not written over" in done.stderr) == (before, True)


@pytest.mark.skipif(not os.path.exists("/dev/stdout"), reason="needs a path to standard output")
def test_the_output_may_be_a_pipe(tmp_path):
    done = run("read", write_puzzles(tmp_path / "p.json", "tapa"), "--to", "text", "-o", "/dev/stdout")
    assert (done.returncode, "genre: tapa" in done.stdout) == (0, True)
