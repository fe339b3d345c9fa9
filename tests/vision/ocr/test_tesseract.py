import os
import sys

import cv2
import numpy as np
import pytest

from puzzles.errors import MissingProgramError, ProgramError
from vision.ocr import tesseract

BLANK = np.full((40, 40), 255, np.uint8)


@pytest.fixture
def install_fake(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("the fake program is a shell script")

    def install(script):
        program = tmp_path / "tesseract"
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return install


@pytest.mark.skipif(not tesseract.is_installed(), reason="Tesseract is not installed")
def test_words_come_with_their_boxes_and_lines():
    picture = np.full((160, 500), 255, np.uint8)
    cv2.putText(picture, "Shade some cells", (20, 50), cv2.FONT_HERSHEY_SIMPLEX, 1.2, 0, 2, cv2.LINE_AA)
    cv2.putText(picture, "black", (20, 120), cv2.FONT_HERSHEY_SIMPLEX, 1.2, 0, 2, cv2.LINE_AA)
    words = tesseract.read_words(picture, tesseract.Segmentation.BLOCK)
    assert [word.text for word in words] == ["Shade", "some", "cells", "black"]
    assert words[0].line == words[2].line != words[3].line
    assert words[3].box.holds(50, 110)
    assert 0.5 < words[0].confidence <= 1


def test_a_missing_program_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MissingProgramError, match="apt-get install tesseract-ocr"):
        tesseract.read_words(BLANK)


def test_a_missing_model_is_a_missing_program(install_fake):
    install_fake("echo \"Failed loading language 'eng'\" >&2; exit 1")
    with pytest.raises(MissingProgramError, match="English model"):
        tesseract.read_words(BLANK)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("kill -SEGV $$", "crashed"),
        ("echo out of memory >&2; exit 1", "out of memory"),
        ("exit 0", "no result"),
        ("echo nonsense", "not a table"),
    ],
)
def test_a_failure_is_named(install_fake, script, message):
    install_fake(script)
    with pytest.raises(ProgramError, match=message):
        tesseract.read_words(BLANK)


def test_a_hang_is_ended(install_fake):
    install_fake("exec sleep 60")
    with pytest.raises(ProgramError, match="did not finish"):
        tesseract.read_words(BLANK, time_limit=0.2)


def test_the_picture_is_piped_and_never_a_file(install_fake, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    install_fake(f'echo "bytes=$(wc -c | tr -d " ") files=[$(ls {scratch})]" >&2; exit 1')
    with pytest.raises(ProgramError, match=r"bytes=1613 files=\[\]"):
        tesseract.read_words(BLANK)


def test_it_runs_on_one_thread(install_fake, monkeypatch):
    monkeypatch.setenv("OMP_THREAD_LIMIT", "8")
    install_fake('echo "threads=$OMP_THREAD_LIMIT" >&2; exit 1')
    with pytest.raises(ProgramError, match="threads=1"):
        tesseract.read_words(BLANK)
