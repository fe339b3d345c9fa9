"""The keyword arguments of the API's functions, and their check."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any, Literal, TypedDict

from puzzlelens.options import DEFAULT_TIMEOUT, Options
from puzzlelens.pipeline.picking import labels_meant
from puzzles.catalogue import catalogue_with
from puzzles.errors import InputError, shown
from puzzles.keys import alternatives
from puzzles.puzzle import KEY_NAMES
from vision.framing import framing_from


class Settings(TypedDict, total=False):
    genre: str | None
    """A slug or name, for puzzles whose genre no heading gives."""
    variants: str | Iterable[str] | None
    """Slugs or names of variants that apply to every puzzle."""
    genre_files: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None
    """Python files that each define a genre. They are run as code."""
    given: Mapping[str, Any]
    """Keys of the JSON format that the picture does not show, such as `{"stars": 1}`."""
    key: str | None
    """How the answer string is made, such as `"runs shaded right-to-left"`, in place of the booklet's or usual way."""
    puzzles: str | Iterable[str] | None
    """Only the puzzles with these printed numbers: `["7", "B.1.4-6"]`."""
    pages: int | Iterable[int] | None
    turn: int | None
    """The clockwise degrees that set a picture upright: 0, 90, 180 or 270."""
    crop: Sequence[float] | None
    """The left, top, right and bottom of the part to read, as shares of the picture's width and height."""
    size: Sequence[int] | None
    """The grid's rows and columns."""
    corners: Sequence[Sequence[float]] | None
    """The x and y of the grid's four corners, as such shares, in order around it."""
    password: str | Iterable[str] | None
    timeout: float | None
    """Seconds for each puzzle; None for no limit."""
    jobs: int | None
    """Worker processes; one for each core by default."""
    ocr: Literal["auto", "tesseract"]
    trace: bool
    """Keep a crop of the picture in each result, for a report."""
    debug: str | os.PathLike[str] | None
    """A folder for pictures of what each detector saw."""
    watch: Callable[[object], None] | None
    """Called with each result, finding, failure, note and step of progress as it comes, in order."""


_TYPES: dict[str, tuple[Any, str]] = {
    "genre": (str, "a slug or name"),
    "given": (Mapping, "a dict of puzzle keys"),
    "key": (str, "a text"),
    "timeout": (Real, "a number of seconds"),
    "jobs": (Integral, "a whole number"),
    "debug": (str | os.PathLike, "the path of a folder"),
    "watch": (Callable, "a function"),
}


def options_from(settings: Settings) -> Options:
    """Raises InputError for a value that makes no sense."""
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"unknown argument {min(unknown)!r}")
    _check_types(settings)
    given = dict(settings.get("given") or {})
    if (key := settings.get("key")) is not None:
        alternatives(key)
        given["key"] = key
    settable = [key for key in KEY_NAMES if key not in ("genre", "rows", "cols")]
    if strange := [key for key in given if key not in settable]:
        raise InputError(f"{shown(strange[0])} is not a key that can be set; these are: {', '.join(settable)}")
    timeout, ocr = settings.get("timeout", DEFAULT_TIMEOUT), settings.get("ocr", "auto")
    if timeout is not None and not timeout > 0:
        raise InputError("the time limit must be above 0 seconds")
    if (jobs := settings.get("jobs")) is not None and jobs < 1:
        raise InputError("the number of jobs must be at least 1")
    if ocr not in ("auto", "tesseract"):
        raise InputError("the glyph reader must be auto or tesseract")
    genre, pages, debug = settings.get("genre"), settings.get("pages"), settings.get("debug")
    catalogue = catalogue_with(_several(settings, "genre_files"))
    slug = catalogue.known(genre).slug if genre else None
    variants = tuple(sorted({catalogue.known_variant(name).slug for name in _several(settings, "variants")}))
    if slug:
        catalogue.definition(slug, variants)
    labels = settings.get("puzzles")
    return Options(
        genre=slug,
        variants=variants,
        catalogue=catalogue,
        given=given,
        framing=framing_from(*map(settings.get, ("turn", "crop", "size", "corners"))),
        pages=None if pages is None else frozenset(_pages(pages)),
        passwords=_several(settings, "password"),
        puzzles=labels_meant(map(str, _listed(labels))) if labels else None,
        timeout=math.inf if timeout is None else timeout,
        ocr=ocr,
        trace=settings.get("trace", False),
        debug=None if debug is None else os.path.abspath(debug),
    )


def _mistyped(name: str, wanted: str, value: object) -> InputError:
    return InputError(f"{name} must be {wanted}, not {shown(value)}")


def _check_types(settings: Settings) -> None:
    for name, (kind, wanted) in _TYPES.items():
        if (value := settings.get(name)) is not None and not isinstance(value, kind):
            raise _mistyped(name, wanted, value)


def _listed(value: object) -> list[Any]:
    """A setting that takes one value or several."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str | bytes) else [value]


def _pages(value: object) -> list[int]:
    pages = _listed(value)
    for page in pages:
        if not isinstance(page, Integral):
            raise _mistyped("pages", "a page's number, or a list of them", page)
    return list(map(int, pages))


def _several(settings: Settings, name: str) -> tuple[str, ...]:
    items = _listed(settings.get(name) or ())
    for item in items:
        if not isinstance(item, str | os.PathLike):
            raise _mistyped(name, "a text or path, or a list of them", item)
    return tuple(os.fspath(item) for item in items)
