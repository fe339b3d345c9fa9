"""The one place that runs Tesseract."""

from __future__ import annotations

import os
import shutil
from enum import IntEnum
from typing import NamedTuple

from puzzles.errors import MissingProgramError, ProgramError
from vision.page import Box, Pixels

PROGRAM = "tesseract"
TIME_LIMIT = 120.0
"""Seconds for one picture. A dense page takes a few."""

_HOW_TO_INSTALL = (
    "install it with `apt-get install tesseract-ocr` (Debian, Ubuntu), `brew install tesseract` (macOS) "
    "or `winget install tesseract-ocr.tesseract` (Windows), and put it on the PATH"
)
_TABLE_COLUMNS = 12


class Layout(IntEnum):
    """What Tesseract is told to expect: its page segmentation mode."""

    PAGE = 3
    BLOCK = 6
    LINE = 7
    SPARSE = 11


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
    grey: Pixels,
    layout: Layout = Layout.PAGE,
    *,
    alphabet: str = "",
    dpi: int = 300,
    time_limit: float = TIME_LIMIT,
) -> list[Word]:
    """The words of a grey picture, dark on light, in reading order. `alphabet` narrows the characters."""
    require()
    import pytesseract
    from PIL import Image

    # Tesseract's threads spin: on a busy machine they make it many times slower, and pages already run in parallel.
    os.environ["OMP_THREAD_LIMIT"] = "1"
    options = f"--psm {layout.value} --dpi {dpi} -c tessedit_do_invert=0"
    if alphabet:
        options += f" -c tessedit_char_whitelist={alphabet}"
    picture = Image.fromarray(grey)
    picture.format = "BMP"  # pytesseract would otherwise spend its time compressing a PNG.
    try:
        table = pytesseract.run_and_get_output(
            picture, "tsv", "eng", f"{options} -c tessedit_create_tsv=1", timeout=time_limit
        )
    except pytesseract.TesseractError as error:
        if "Failed loading language" in error.message:
            raise MissingProgramError(f"Tesseract lacks its English model: {_HOW_TO_INSTALL}") from error
        raise ProgramError(f"Tesseract crashed (status {error.status}) {error.message[:200]}".strip()) from error
    except RuntimeError as error:
        raise ProgramError(f"Tesseract did not finish within {time_limit:g} s") from error
    except (OSError, UnicodeError) as error:
        raise ProgramError(f"Tesseract gave no result: {error}") from error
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
