"""The terminal: text that stays text, colour, progress, and pipes that close."""

from __future__ import annotations

import io
import os
import shutil
import sys
import unicodedata
from typing import TextIO

from puzzlelens.results import Progress, place_name
from puzzles.errors import InputError

_COLOURS = {"green": 32, "red": 31, "yellow": 33, "dim": 2}
_BAR_WIDTH = 24
_CLEAR_LINE = "\r\x1b[K"


def prepare_streams() -> None:
    """Characters that the terminal's encoding lacks are escaped, and raise no error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def plain(text: str) -> str:
    """A user's text, with control and direction characters spelled out, so that it cannot steer the terminal."""
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp") else c for c in text)


def width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def has_colour() -> bool:
    return _is_screen(sys.stdout) and not os.environ.get("NO_COLOR")


def has_unicode() -> bool:
    return (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")


def painted(text: str, colour: str | None) -> str:
    return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m" if colour and has_colour() else text


def show(text: str) -> None:
    """Writes results."""
    _write(sys.stdout, text + "\n")


def show_data(text: str) -> None:
    """Writes what a program may read back. That is UTF-8, whatever the system's encoding, unless it is on a screen."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    show(text)


def warn(message: str) -> None:
    clear_progress()
    _write(sys.stderr, f"puzzlelens: {plain(message)}\n")


def show_progress(progress: Progress) -> None:
    if _is_screen(sys.stderr):
        filled = _BAR_WIDTH * progress.done // progress.total
        line = f"[{'#' * filled:.<{_BAR_WIDTH}}] {plain(place_name(progress.file, None))}"
        _write(sys.stderr, _CLEAR_LINE + line[: shutil.get_terminal_size().columns - 1])


def clear_progress() -> None:
    if _is_screen(sys.stderr):
        _write(sys.stderr, _CLEAR_LINE)


def _is_screen(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        # The rest, and the flush at exit, go nowhere. A reader that has gone, as `head` does, is no error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not isinstance(error, BrokenPipeError):
            raise InputError(f"cannot write the output: {error.strerror}") from None
