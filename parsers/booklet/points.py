"""The table of points on a booklet's front page."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from parsers.booklet.geometry import rows_of
from parsers.booklet.model import PageText, PointsEntry
from parsers.booklet.titles import NUMBER, POINTS_WORD, VALUE, is_name
from vision.page import Text

LEAST_ENTRIES = 3
ROW_STEP = 3.2
"""The most from one row of a table to the next, in units of the type's size."""

_ENTRY = re.compile(
    rf"(?<!\S)(?P<label>{NUMBER}(?:[-–]{NUMBER})?)[.:;),]?\s+(?P<name>[^\W\d_][^\t]*?)[\s.…]+"
    rf"(?P<points>{VALUE})(?:\s*{POINTS_WORD})?(?=\s|$)"
)
_TOTAL = re.compile(rf"\b(?i:total)(?: {POINTS_WORD})?\s*[:;.]?\s*({VALUE})\b")
_TIME_AND_TOTAL = re.compile(rf"(?i:\d+ minutes)\W+({VALUE}) {POINTS_WORD}$")


class Table(NamedTuple):
    entries: tuple[PointsEntry, ...]
    total: int | None
    lines: frozenset[Text]
    """The lines that it takes up."""


def points_table(page: PageText) -> Table:
    """Rows of number, name and points that follow one another closely, in one or more columns."""
    runs: list[list[tuple[Sequence[Text], list[PointsEntry]]]] = []
    total = None
    for row in rows_of(page.lines):
        text = "\t".join(line.text for line in row)
        if (found := _TOTAL.search(text)) or (total is None and (found := _TIME_AND_TOTAL.search(text))):
            total = _value(found[1])
        entries = [
            PointsEntry(
                match["label"].replace("–", "-"), match["name"].strip(" *"), _value(match["points"]), page.number
            )
            for match in _ENTRY.finditer(text)
            if is_name(match["name"])
        ]
        follows = bool(runs) and row[0].box.top - runs[-1][-1][0][0].box.top < ROW_STEP * row[0].size
        if entries and not follows:
            runs.append([])
        # A row whose number was not read does not end the table.
        if entries or (follows and re.fullmatch(rf"{VALUE}(?: {POINTS_WORD})?", row[-1].text)):
            runs[-1].append((row, entries))
    tables = [run for run in runs if len(run) > 1 and sum(len(entries) for _, entries in run) >= LEAST_ENTRIES]
    rows = [row for run in tables for row in run]
    table = [entry for _, entries in rows for entry in entries]
    table.sort(key=lambda entry: [int(part) for part in re.findall(r"\d+", entry.label)])
    return Table(tuple(table), total if table else None, frozenset(line for row, _ in rows for line in row))


def _value(text: str) -> int | None:
    return int(text) if text.isdigit() else None
