"""What programs pass to the API, and how the command meets odd streams."""

import io
import os
import re
import subprocess
import tempfile
from pathlib import Path

import pytest

import puzzlelens
from samples import SAMPLES
from tests.command import COMMAND, ROOT, environment, run, warm

TEXT = "genre: futoshiki\n1 .\n. ."
JSON = '{"genre": "futoshiki", "rows": 2, "cols": 2, "cells": [["1", ""], ["", ""]]}'
SUDOKU = "".join(text or "." for row in SAMPLES["sudoku-2"].puzzle.cells for text in row)
PHOTO = ROOT / "samples" / "photo.jpg"


def test_lists_bytes_and_open_files_are_inputs(tmp_path, monkeypatch):
    path, private = tmp_path / "one.txt", tmp_path / "temp"
    path.write_text(TEXT)
    private.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(private))
    with path.open("rb") as file:
        inputs = [[path, str(path)], TEXT.encode(), file, io.StringIO(TEXT), PHOTO.read_bytes()]
        done = puzzlelens.solve(inputs, pages=1, timeout=None, jobs=1)
    assert not done.failures
    assert [result.status for result in done.results] == ["solved"] * 6
    assert [result.file for result in done.results] == [str(path), str(path), "bytes", str(path), "file", "bytes"]
    assert not list(private.iterdir())


@warm
@pytest.mark.parametrize("typed", [TEXT, JSON, f"[{JSON}]", SUDOKU, f"00f3a9 {SUDOKU} 1.5"], ids=range(5))
def test_a_str_may_be_a_typed_puzzle(typed):
    done = puzzlelens.solve(typed)
    assert ([(result.file, result.status) for result in done.results], done.failures) == ([("text", "solved")], [])


@warm
def test_a_str_that_could_name_a_file_stays_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lost = ["sudoku", "lost.txt\n", "two\nlines.pdf", "{draft}", Path(TEXT)]
    assert [str(failure.error) for failure in puzzlelens.solve(lost).failures] == ["no such file"] * len(lost)
    Path(SUDOKU).write_text(TEXT)
    assert [(each.file, each.genre) for each in puzzlelens.solve(SUDOKU).results] == [(SUDOKU, "futoshiki")]


def test_a_mapping_that_is_no_json_becomes_a_failure():
    (failure,) = puzzlelens.solve({"genre": "tapa", "cells": {(0, 0): "3"}}).failures
    assert "not in the JSON format" in str(failure)


def test_what_is_no_input_becomes_a_failure():
    closed = io.BytesIO()
    closed.close()
    messages = [str(failure) for failure in puzzlelens.solve(3, None, closed, b"").failures]
    assert [message.split(":")[1].strip() for message in messages] == [
        "a value of type int is no input",
        "a value of type NoneType is no input",
        "it cannot be read",
        "the file is empty",
    ]


@pytest.mark.parametrize(
    "setting",
    [{"jobs": "2"}, {"pages": "1"}, {"timeout": "9"}, {"genre": 3}, {"given": [1]}, {"password": 5}, {"watch": 1}],
    ids=str,
)
def test_a_setting_of_the_wrong_type_is_named(setting):
    with pytest.raises(puzzlelens.PuzzlelensError, match=f"^{min(setting)} must be"):
        puzzlelens.solve(TEXT.encode(), **setting)


def test_answers_that_are_no_path_are_named():
    with pytest.raises(puzzlelens.PuzzlelensError, match=r"^answers must be the path"):
        puzzlelens.grade(TEXT.encode(), answers={"1": "12, 21"})


def test_genres_takes_one_file_or_none():
    assert puzzlelens.genres(genre_files=None) == puzzlelens.genres()
    with pytest.raises(puzzlelens.PuzzlelensError, match=r"^lost\.py: "):
        puzzlelens.genres(genre_files="lost.py")


def test_a_run_is_never_written_as_nothing_for_want_of_a_format():
    links = puzzlelens.Run(links=[puzzlelens.Link("a.pdf", page, None, f"link{page}") for page in (1, 2)])
    assert puzzlelens.write(links, "penpa") == "link1\nlink2"
    for done, to in ((links, "text"), (puzzlelens.Run(), "xml")):
        with pytest.raises(puzzlelens.PuzzlelensError, match="penpa"):
            puzzlelens.write(done, to)


@pytest.mark.skipif(os.name != "posix", reason="needs a shell that can close a stream")
def test_a_closed_standard_input_is_named():
    command = ["sh", "-c", '"$@" <&-', "sh", *COMMAND, "solve", "-"]
    done = subprocess.run(command, capture_output=True, text=True, env=environment(), check=False)
    assert (done.returncode, done.stderr) == (2, "puzzlelens: -: it cannot be read: standard input is closed\n")


def test_data_is_utf8_whatever_the_system_writes():
    typed = "genre: word-search\nЖ У\nК Ы\n\nwords: ЖУ"
    written = run("read", "-", "--to", "text", input=typed, env={"PYTHONIOENCODING": "cp1252"}).stdout
    assert "words: ЖУ" in written
    assert run("solve", "-", input=written).returncode == 0


@warm
def test_the_manuals_examples_print_what_it_says(monkeypatch, capsys):
    page = (ROOT / "docs" / "python-api.md").read_text(encoding="utf-8")
    code, printed = ("".join(re.findall(f"```{kind}\n(.*?)```", page, re.DOTALL)) for kind in ("python", "text"))
    monkeypatch.chdir(ROOT)
    exec(code, {})
    assert capsys.readouterr().out == printed != ""
