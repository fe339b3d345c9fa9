"""The one place that runs Tesseract."""

from __future__ import annotations

import os
import shutil
import subprocess
from enum import IntEnum
from typing import NamedTuple

from puzzles.errors import MissingProgramError, ProgramError
from vision.page import Box, Pixels

PROGRAM = "tesseract"
DPI = 300
TIME_LIMIT = 120.0
"""Seconds for one picture. A dense page takes a few."""

_HOW_TO_INSTALL = (
    "install it with `apt-get install tesseract-ocr` (Debian, Ubuntu), `brew install tesseract` (macOS) "
    "or `winget install tesseract-ocr.tesseract` (Windows), and put it on the PATH"
)
_TABLE_COLUMNS = 12


class Segmentation(IntEnum):
    """What Tesseract is told to expect: its page segmentation mode."""

    BLOCK = 6
    LINE = 7


class Word(NamedTuple):
    text: str
    box: Box
    """In the picture's pixels."""
    confidence: float
    """From 0 to 1."""
    line: tuple[int, int, int]
    """Block, paragraph and line: equal for the words of one line."""


def is_installed() -> bool:
    return shutil.which(PROGRAM) is not None


def require() -> None:
    """Raises MissingProgramError unless Tesseract can be run."""
    if not is_installed():
        raise MissingProgramError(f"Tesseract is needed to read this, and is not installed: {_HOW_TO_INSTALL}")


def read_words(
    grey: Pixels, layout: Segmentation = Segmentation.BLOCK, *, time_limit: float = TIME_LIMIT
) -> list[Word]:
    """The words of a grey picture, dark on light, in reading order."""
    require()
    command = [PROGRAM, "stdin", "stdout", "-l", "eng", "--psm", str(layout.value), "--dpi", str(DPI)]
    for setting in ("tessedit_do_invert=0", "textord_all_prop=1", "tessedit_create_tsv=1"):
        command += ["-c", setting]
    # The picture goes through a pipe, so that no copy of a user's page is left if the run is cut short.
    picture = b"P5 %d %d 255\n" % grey.shape[::-1] + grey.tobytes()
    # Tesseract's threads spin: on a busy machine they make it many times slower, and pages already run in parallel.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(command, input=picture, capture_output=True, timeout=time_limit, env=environment)
    except subprocess.TimeoutExpired as error:
        raise ProgramError(f"Tesseract did not finish within {time_limit:g} s") from error
    except OSError as error:
        raise ProgramError(f"Tesseract cannot be run: {error}") from error
    table, complaint = (stream.decode(errors="replace") for stream in (done.stdout, done.stderr))
    if "Failed loading language" in complaint:
        raise MissingProgramError(f"Tesseract lacks its English model: {_HOW_TO_INSTALL}")
    if done.returncode:
        raise ProgramError(f"Tesseract crashed (status {done.returncode}) {' '.join(complaint.split())[:200]}".strip())
    if not table:
        raise ProgramError("Tesseract gave no result")
    try:
        return _words(table)
    except ValueError as error:
        raise ProgramError("Tesseract's output is not a table of words") from error


def _words(table: str) -> list[Word]:
    header, *rows = (row.split("\t") for row in table.splitlines())
    if len(header) != _TABLE_COLUMNS:
        raise ValueError(header)
    words = []
    for row in rows:
        if len(row) == _TABLE_COLUMNS and (text := row[-1].strip()):
            block, paragraph, line, _, left, top, width, height = map(int, row[2:10])
            box = Box(left, top, left + width, top + height)
            words.append(Word(text, box, max(float(row[10]), 0) / 100, (block, paragraph, line)))
    return words
