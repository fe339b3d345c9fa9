"""`hint`: the tasks that a worker does."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from puzzlelens.options import Options
from puzzlelens.pipeline.messages import Job
from puzzlelens.results import Failure, Hint, Result

if TYPE_CHECKING:
    from puzzlelens.pipeline.exhibits import Exhibit
    from puzzles.formats.transcription import Record


def hinting_job(whole_path: bool) -> Job:
    record = f"{__name__}:{'path_of_record' if whole_path else 'hint_for_record'}"
    return Job(f"{__name__}:hint_for_exhibit", record, args=(whole_path,))


def hint_for_record(name: str, record: Record, options: Options, whole_path: bool = False) -> Iterator[object]:
    from puzzlelens.pipeline.transcribed import solve_record

    for result in solve_record(name, record, options):
        yield from _hinted(result, options, whole_path)


def path_of_record(name: str, record: Record, options: Options) -> Iterator[object]:
    return hint_for_record(name, record, options, whole_path=True)


def hint_for_exhibit(exhibit: Exhibit, options: Options, whole_path: bool) -> Iterator[object]:
    """What is written on the picture by hand is the entries. A cell that cannot be read counts as untouched."""
    from puzzlelens.pipeline.solved_sheets import grade_exhibit

    for item in grade_exhibit(exhibit, options, True, None):
        if not isinstance(item, Result):
            yield item
            continue
        puzzle, written = item.puzzle, item.grade.entries if item.grade else ()
        if puzzle and not puzzle.entries and any(map(any, written)):
            puzzle = replace(puzzle, entries=written)
        yield from _hinted(replace(item, puzzle=puzzle, grade=None), options, whole_path)


def _hinted(result: Result, options: Options, whole_path: bool) -> Iterator[object]:
    from puzzlelens.judging.hint import NoHintError, hints_for
    from solvers.solve import solve

    started = time.perf_counter()
    hints: list[Hint] = []
    if result.puzzle and result.solution:
        path = hints_for(result.puzzle, solve(result.puzzle, options.timeout), options.timeout)
        try:
            hints.extend(islice(path, None if whole_path else 1))
        except NoHintError as error:
            yield Failure(result.file, result.page, error)
            result = replace(result, message=str(error))
        else:
            result = replace(result, message=None if hints else "nothing is left to do")
    yield replace(result, hints=tuple(hints), seconds=result.seconds + time.perf_counter() - started)
