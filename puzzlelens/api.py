"""The Python API. A bad input never raises: it becomes a Failure of the Run, and the other inputs still run."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Unpack

from puzzlelens.pipeline.inputs import Input, sources
from puzzlelens.pipeline.pool import Pool
from puzzlelens.pipeline.runner import Job, Runner
from puzzlelens.results import Note, Result, Run, Transcript
from puzzlelens.settings import Settings, options_from
from puzzlelens.wording import repair_text
from puzzles.catalogue import GENRES
from puzzles.genre import Genre


def solve(*inputs: Input, **settings: Unpack[Settings]) -> Run:
    """Reads and solves every puzzle in PDFs, pictures, folders, links and transcriptions."""
    return _run(settings, Run(), lambda run_job: run_job(inputs, Job()))


def read(*inputs: Input, **settings: Unpack[Settings]) -> Run:
    """Gives each puzzle as it was read, in `Run.transcripts`. Pictures are solved too, for genre and repairs."""
    job = Job(entry="puzzlelens.pipeline.transcribed:read_entry")
    return _run(settings, Run(), lambda run_job: _transcribed(run_job(inputs, job)))


def genres() -> list[Genre]:
    """Every genre that can be read and solved."""
    return list(GENRES.values())


RunJob = Callable[[Iterable[Input], Job], Iterator[object]]


def _run(settings: Settings, run: Run, work: Callable[[RunJob], Iterable[object]]) -> Run:
    options, watch = options_from(settings), settings.get("watch")
    with Pool(settings.get("jobs")) as pool:
        for item in work(lambda inputs, job: Runner(pool, options, job).run(sources(inputs))):
            run.add(item)
            if watch:
                watch(item)
    return run


def _transcribed(items: Iterable[object]) -> Iterator[object]:
    for item in items:
        if not isinstance(item, Result) or item.puzzle is None:
            yield item
        else:
            problem = None if item.status == "solved" else item.message
            yield Transcript(item.file, item.page, item.label, item.puzzle, problem)
            yield from (Note(item.file, item.page, repair_text(repair, item.puzzle)) for repair in item.repairs)
