"""A sheet of answer keys, as people type it or a spreadsheet saves it: a printed number and a key on each line."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.formats.transcription import decoded
from puzzles.limits import MAX_ANSWER_CHARACTERS, MAX_SHEET_BYTES, MAX_SHEET_LINES

_DELIMITERS = "\t;|,"
_MOST_LINES_IN_A_CELL = 10
_LABEL_HEADS = re.compile(r"(?i)(?:puzzle|problem|question)?[\s_]*(?:no|nr|num|number|label|id|#)?\.?")
_KEY_HEADS = re.compile(
    r"(?i)(?:my |your )?(?:answer|key|solution|code|string|submission)s?(?:[\s_](?:key|code|string))?"
)
_NUMBER = r"(?:[A-Za-z]\.?)?[0-9]{1,3}(?:\.[0-9]{1,3}){0,2}"
_LABEL = re.compile(rf"(?i)[\s*•>(\[-]*(?:(?:puzzle|problem|no|nr|q)\b\.?\s*)?#?\s*({_NUMBER})(?![0-9])")
_AFTER_LABEL = re.compile(r"(?:[.)\]:=,;]+\s*|\s+|$)(?:(?:[-–—]+|->|=>|[:=→])\s+)?")
_BOLD_START = re.compile(r"^[\s-]{0,9}\*\*([^*]{1,60})\*\*")
_REMARK = re.compile(r"\s+(?:#\s|//|\((?=[a-z]{3})|<-).*")
_NO_KEY = re.compile(r"(?i)[-–—?]{0,3}|n/?a|skip(?:ped)?|none|blank|unsolved|dnf|todo|null")


class SheetLine(NamedTuple):
    number: int
    readings: tuple[tuple[str, str], ...]
    """Each way to take it as a label and a key, the likeliest first: "1.2 34" may be puzzle 1.2 or puzzle 1."""


def read_answer_sheet(data: bytes) -> list[SheetLine]:
    """Its lines that are not blank, a heading or a comment. One with no label has no readings."""
    if len(data) > MAX_SHEET_BYTES:
        raise InputError(f"an answer sheet may have at most {MAX_SHEET_BYTES // 2**20} MB")
    try:
        lines = unicodedata.normalize("NFKC", decoded(data)).split("\n")
    except InputError:
        raise InputError("an answer sheet is text or CSV; from a spreadsheet, save it as CSV") from None
    if len(lines) > MAX_SHEET_LINES or max(map(len, lines)) > MAX_ANSWER_CHARACTERS:
        raise InputError(f"an answer sheet may have {MAX_SHEET_LINES:,} lines of {MAX_ANSWER_CHARACTERS:,} characters")
    found = list(_sheet_lines(lines))
    first = next((at for at, line in enumerate(found) if line.readings), None)
    if first is None:
        raise InputError("no line has a puzzle's number and a key, as in `7: 212, 231`")
    return found[first:]


def _sheet_lines(lines: list[str]) -> Iterator[SheetLine]:
    header = next(((at, found) for at, line in enumerate(lines) if (found := _columns(line))), None)
    for number, line in _rows(lines, header[1][0]) if header else enumerate(lines, 1):
        if (
            (header and number <= header[0] + 1)
            or not re.search(r"\w", line)
            or re.match(r"\s*(?://|#(?!\s*\d))", line)
        ):
            continue
        if header and _columns(line):
            continue
        yield SheetLine(number, _by_columns(line, *header[1]) if header else _as_typed(line))


def _rows(lines: list[str], delimiter: str) -> Iterator[tuple[int, str]]:
    """The rows of a table, each with its line's number. A cell in quotes may run over several lines."""
    left_open = re.compile(rf'(?:^|{re.escape(delimiter)})"[^"]*$')
    at = 0
    while at < len(lines):
        end = at
        if lines[at].count('"') % 2 and left_open.search(lines[at]):
            following = range(at + 1, min(at + _MOST_LINES_IN_A_CELL, len(lines)))
            end = next((each for each in following if lines[each].count('"') % 2), at)
        yield at + 1, "\n".join(lines[at : end + 1])
        at = end + 1


def _fields(line: str, delimiter: str) -> list[str]:
    line = line.strip().strip("|") if delimiter == "|" else line
    try:
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        fields = line.split(delimiter)
    return [_unwrapped(field) for field in fields]


def _unwrapped(text: str) -> str:
    """Without quotes, and without what keeps a spreadsheet from taking it for a number."""
    return re.sub(r'^=(?=")', "", text.strip()).strip("\"'`“”‘’ ")


def _columns(line: str) -> tuple[str, int, int, int] | None:
    """Of a row of headings: its delimiter, the columns of the label and the key, and how many there are."""
    for delimiter in filter(line.__contains__, _DELIMITERS):
        heads = _fields(line, delimiter)
        labels = [at for at, head in enumerate(heads) if head and _LABEL_HEADS.fullmatch(head)]
        keys = [at for at, head in enumerate(heads) if _KEY_HEADS.fullmatch(head)]
        if labels and keys:
            # Beside a "No." column, the "Puzzle" column holds names.
            label = min(labels, key=lambda at: heads[at].lower() in ("puzzle", "problem"))
            return delimiter, label, keys[0], max(at for at, head in enumerate(heads) if head) + 1
    return None


def _by_columns(line: str, delimiter: str, label: int, key: int, count: int) -> tuple[tuple[str, str], ...]:
    fields = _fields(line, delimiter)
    # The commas of a key that was not put in quotes make more fields.
    spare = max(len(fields) - count, 0)
    fields[key : key + spare + 1] = [", ".join(filter(None, fields[key : key + spare + 1]))]
    fields += [""] * count
    match = _LABEL.match(re.sub(r"^(\d+),(\d+)$", r"\1.\2", fields[label]))
    # A column of whole numbers may have been saved as 7.0, 8.0.
    labels = dict.fromkeys((match[1], match[1].removesuffix(".0")) if match else ())
    return tuple(reading for each in labels for reading in _with_key(each, fields[key]))


def _as_typed(line: str) -> tuple[tuple[str, str], ...]:
    line = _BOLD_START.sub(r"\1", line)
    readings: tuple[tuple[str, str], ...] = ()
    if delimiter := next((each for each in _DELIMITERS if each in line and _is_row(line, each)), None):
        label, *parts = filter(None, _fields(line, delimiter))
        readings += _with_key(_LABEL.sub(r"\1", label, count=1).rstrip(".):"), ", ".join(parts))
    if match := _LABEL.match(line):
        start, end = match.span(1)
        # With no space after its stop, a label runs into its key.
        for cut in (end, *(at for at in range(end - 1, start, -1) if line[at] == "." and line[at - 1].isdigit())):
            if after := _AFTER_LABEL.match(line, cut):
                readings += _with_key(line[start:cut], line[after.end() :])
    return readings


def _is_row(line: str, delimiter: str) -> bool:
    """Whether the line's first field is a label and nothing more."""
    first = next(filter(None, _fields(line, delimiter)), "")
    match = _LABEL.match(first)
    return bool(match and not first[match.end() :].strip(".):"))


def _with_key(label: str, key: str) -> tuple[tuple[str, str], ...]:
    key = _unwrapped(_REMARK.sub("", key))
    return ((label, "" if _NO_KEY.fullmatch(key) else key),)
