"""From a booklet and a sheet of answer keys to a score."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from puzzlelens.judging.scoring import read_answer_sheet, scored
from puzzlelens.options import Options
from puzzlelens.pipeline.inputs import Input, first_bytes, sources, standard_input
from puzzlelens.pipeline.messages import Job
from puzzlelens.pipeline.pool import Pool
from puzzlelens.pipeline.runner import Runner
from puzzlelens.results import Failure, Result
from puzzles.errors import InputError
from puzzles.limits import MAX_SHEET_BYTES

if TYPE_CHECKING:
    from parsers.booklet import Booklet


class _PointsTable(NamedTuple):
    points: dict[str, int]


def scored_round(
    pool: Pool, options: Options, booklet: Input, sheet: str | os.PathLike[str], reveal: bool
) -> Iterator[object]:
    name = os.fspath(sheet)
    try:
        lines = read_answer_sheet(_start_of(sheet))
    except InputError as error:
        yield Failure(name, None, error)
        return
    results: list[Result] = []
    table: dict[str, int] = {}
    examples: list[Result] = []
    job = Job(booklet=f"{__name__}:points_table")
    for item in Runner(pool, options, job).run(sources([booklet])):
        if isinstance(item, Result):
            (results if item.role == "puzzle" else examples).append(item)
        elif isinstance(item, _PointsTable):
            table |= item.points
        else:
            yield item
    if examples and not results:
        yield Failure(examples[0].file, None, InputError("it has only examples: give the competition booklet"))
    elif results:
        whole = options.puzzles is None and options.pages is None
        yield from scored(results, table, lines, name, reveal=reveal, whole=whole)


def points_table(file: str, booklet: Booklet) -> Iterator[_PointsTable]:
    yield _PointsTable({entry.label: entry.points for entry in booklet.table if entry.points is not None})


def _start_of(sheet: str | os.PathLike[str]) -> bytes:
    try:
        if sheet == "-":
            return first_bytes(standard_input(), MAX_SHEET_BYTES + 1)
        with open(sheet, "rb") as file:
            return file.read(MAX_SHEET_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"the answer sheet cannot be read: {getattr(error, 'strerror', None) or error}") from None
