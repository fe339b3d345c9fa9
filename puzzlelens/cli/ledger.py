"""The ledger of `check`, laid out for a person."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from puzzlelens.cli.console import painted, plain
from puzzlelens.cli.listing import aligned, findings_list, name_of
from puzzlelens.output.ledger import CHECK_NAMES, last_line
from puzzlelens.output.wording import remarks
from puzzlelens.results import Result, Run, place_name

_HEAD = ("Page", "No.", "Genre", "Status", *CHECK_NAMES.values(), "Key")
_WORDS = {"failed": "FAILED", "absent": "-"}
_COLOURS = {"passed": "green", "FAILED": "red", "unchecked": "yellow"}


def ledger_lines(run: Run) -> Iterator[str]:
    several = len({result.file for result in run.results}) > 1
    for file, group in groupby(run.results, lambda result: result.file):
        results = list(group)
        head, *rows = aligned([_HEAD, *map(_row, results)])
        if several:
            yield plain(place_name(file, None))
        yield painted("".join(head).rstrip(), "dim")
        for result, cells in zip(results, rows, strict=True):
            yield "".join(
                painted(cell, _COLOURS[word]) if (word := cell.strip()) in _COLOURS else cell for cell in cells
            ).rstrip()
            yield from (f"      {plain(remark)}" for remark in remarks(result))
        yield ""
    yield from findings_list(run, None)
    if run.results or run.findings:
        yield last_line(run)


def _row(result: Result) -> tuple[str, ...]:
    checks = result.checks.to_json().values() if result.checks else ["unchecked"] * len(CHECK_NAMES)
    words = (_WORDS.get(check, check) for check in checks)
    return str(result.page), result.label or "-", name_of(result), result.status, *words, result.answer or ""
