"""The keyword arguments of the API's functions, and their check."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from typing import Any, Literal, TypedDict

from puzzlelens.options import DEFAULT_TIMEOUT, Options
from puzzles.errors import InputError, shown
from puzzles.names import known_genre
from puzzles.puzzle import Puzzle


class Settings(TypedDict, total=False):
    genre: str | None
    """A slug or name, for puzzles whose genre no heading gives."""
    given: Mapping[str, Any]
    """Keys of the JSON format that the picture does not show, such as `{"stars": 1}`."""
    pages: Iterable[int] | None
    password: str | Iterable[str] | None
    timeout: float
    """Seconds for each puzzle."""
    jobs: int | None
    """Worker processes; one for each core by default."""
    ocr: Literal["auto", "tesseract"]
    trace: bool
    """Keep a crop of the picture in each result, for a report."""
    debug: str | os.PathLike[str] | None
    """A folder for pictures of what each detector saw."""
    watch: Callable[[object], None] | None
    """Called with each result, finding, failure, note and step of progress as it comes, in order."""


def options_from(settings: Settings) -> Options:
    """Raises InputError for a value that makes no sense."""
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"unknown argument {min(unknown)!r}")
    given = dict(settings.get("given") or {})
    settable = [field.name for field in fields(Puzzle) if field.name not in ("genre", "rows", "cols")]
    if strange := [key for key in given if key not in settable]:
        raise InputError(f"{shown(strange[0])} is not a key that can be set; these are: {', '.join(settable)}")
    timeout, jobs, ocr = settings.get("timeout", DEFAULT_TIMEOUT), settings.get("jobs"), settings.get("ocr", "auto")
    if not timeout > 0:
        raise InputError("the time limit must be above 0 seconds")
    if jobs is not None and jobs < 1:
        raise InputError("the number of jobs must be at least 1")
    if ocr not in ("auto", "tesseract"):
        raise InputError("the glyph reader must be auto or tesseract")
    genre, pages, debug = settings.get("genre"), settings.get("pages"), settings.get("debug")
    password = settings.get("password") or ()
    return Options(
        genre=known_genre(genre).slug if genre else None,
        given=given,
        pages=None if pages is None else frozenset(pages),
        passwords=(password,) if isinstance(password, str) else tuple(password),
        timeout=timeout,
        ocr=ocr,
        trace=settings.get("trace", False),
        debug=None if debug is None else os.path.abspath(debug),
    )
