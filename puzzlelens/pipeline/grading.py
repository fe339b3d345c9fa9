"""`grade`: the tasks that a worker does, and the way of a sheet that comes with its source."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from puzzlelens.options import Options
from puzzlelens.pipeline.inputs import Source
from puzzlelens.pipeline.messages import Job
from puzzlelens.pipeline.runner import Runner
from puzzlelens.results import Failure, Result
from puzzles.errors import PuzzlelensError

if TYPE_CHECKING:
    from puzzlelens.pipeline.pool import Pool
    from puzzles.formats.transcription import Record


def grading_job(reveal: bool = False, known: Sequence[Result] | None = None) -> Job:
    """With `known`, some solved results, a photo's print is only matched with those, and need not be legible."""
    record = f"{__name__}:{'grade_and_reveal_record' if reveal else 'grade_record'}"
    return Job("puzzlelens.pipeline.solved_sheets:grade_exhibit", record, args=(reveal, known))


def graded_against(
    pool: Pool, options: Options, sheets: Iterable[Source | Failure], printed: Iterable[Source | Failure], reveal: bool
) -> Iterator[object]:
    """Grades photos by the puzzles of what they were printed from. Pages and labels are those of that source."""
    results: list[Result] = []
    for item in Runner(pool, options, Job()).run(printed):
        if isinstance(item, Result):
            results.append(replace(item, trace=None))
        else:
            yield item
    if known := [result for result in results if result.status == "solved"]:
        options = replace(options, genre=options.genre or known[0].genre, pages=None, puzzles=None)
        yield from Runner(pool, options, grading_job(reveal, known)).run(sheets)
    else:
        for result in results[:1]:
            cause = f"nothing was graded, as no puzzle of it was solved: {result.message}"
            yield Failure(result.file, result.page, PuzzlelensError(cause))


def grade_record(name: str, record: Record, options: Options, reveal: bool = False) -> Iterator[Result]:
    from puzzlelens.judging.grade import grade_entries, graded, not_graded
    from puzzlelens.pipeline.transcribed import solve_record

    for result in solve_record(name, record, options):
        puzzle, solution = result.puzzle, result.solution
        assert puzzle
        if solution:
            yield graded(result, grade_entries(puzzle, puzzle.entries, solution), reveal)
        else:
            yield replace(result, grade=not_graded())


def grade_and_reveal_record(name: str, record: Record, options: Options) -> Iterator[Result]:
    return grade_record(name, record, options, reveal=True)
