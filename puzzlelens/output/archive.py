"""The archive's table: one row of CSV for each puzzle."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable
from contextlib import suppress

from puzzlelens.output.writing import details_of
from puzzlelens.results import Result, place_name
from puzzles.canonical import canonical, clues_only
from puzzles.errors import UnwritableError
from puzzles.formats.transcription import dump
from puzzles.puzzle import Puzzle

COLUMNS = (
    *("file", "page", "number", "genre", "variants", "authors", "points", "status", "answer", "caveats"),
    *("puzzlink", "penpa", "repeats", "title", "role", "message"),
)
_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_table(results: Iterable[Result]) -> str:
    """With no final newline."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(COLUMNS)
    firsts: dict[Puzzle, Result] = {}
    for result in results:
        read = result.puzzle if result.status not in ("unreadable", "unsupported") else None
        first = firsts.setdefault(canonical(clues_only(read)), result) if read else result
        row = (
            *(result.file, result.page, result.label, result.genre, " ".join(result.variants)),
            *("; ".join(result.authors), result.points, result.status, result.answer, " ".join(result.caveats)),
            *(_link(result, read, "puzzlink"), _link(result, read, "penpa") or result.drawn_link),
            *(None if first is result else _place(first), result.name, result.role, result.message),
        )
        writer.writerow(map(_inert, row))
    return text.getvalue().removesuffix("\n")


def _link(result: Result, puzzle: Puzzle | None, to: str) -> str | None:
    with suppress(UnwritableError):
        return dump(puzzle, to, details=details_of(result)) if puzzle else None
    return None


def _place(result: Result) -> str:
    return place_name(result.file, result.page) + (f" no. {result.label}" if result.label else "")


def _inert(value: object) -> object:
    """Text on one line, which a spreadsheet does not take for a formula and a terminal not for a command."""
    if not isinstance(value, str):
        return value
    text = "".join(char if char.isprintable() else " " for char in value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
