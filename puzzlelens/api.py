"""The Python API. A bad input never raises: it becomes a Failure of the Run, and the other inputs still run."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Unpack

from puzzlelens.options import Options
from puzzlelens.output.wording import repair_text
from puzzlelens.pipeline.inputs import Input, Transcription, only, sources
from puzzlelens.pipeline.messages import DocumentFile, Job
from puzzlelens.pipeline.pool import Pool
from puzzlelens.pipeline.runner import Runner
from puzzlelens.results import Note, Result, Run, Transcript
from puzzlelens.settings import Settings, options_from
from puzzles.errors import InputError, shown
from puzzles.genre import Genre
from puzzles.puzzle import Puzzle

_LINKING = "puzzlelens.pipeline.linking"
_VERIFYING = "puzzlelens.pipeline.verifying"
_NO_TRANSCRIPTION = "not a transcription: give a picture or PDF with --against, or check a key for it with --answer"


def solve(*inputs: Input, **settings: Unpack[Settings]) -> Run:
    """Reads and solves every puzzle in PDFs, pictures, folders, links and transcriptions."""
    return _run(settings, Run(), lambda pool, options: Runner(pool, options, Job()).run(sources(inputs)))


def read(*inputs: Input, **settings: Unpack[Settings]) -> Run:
    """Gives each puzzle as it was read, in `Run.transcripts`. Pictures are solved too, for genre and repairs."""
    job = Job(record="puzzlelens.pipeline.transcribed:read_record")
    return _run(settings, Run(), lambda pool, options: _transcribed(Runner(pool, options, job).run(sources(inputs))))


def penpa_links(*inputs: Input, as_drawn: bool = False, **settings: Unpack[Settings]) -> Run:
    """Gives each puzzle as a Penpa+ link that can be played, in `Run.links`.

    A grid that is not read as any genre is copied as it is drawn. With `as_drawn`, every grid of a picture is.
    """
    job = Job(f"{_LINKING}:link_exhibit", f"{_LINKING}:link_record", args=(as_drawn,))
    return _run(settings, Run(), lambda pool, options: Runner(pool, options, job).run(sources(inputs)))


def verify(
    transcription: Input,
    *,
    against: Input | None = None,
    answer: str | None = None,
    reveal: bool = False,
    **settings: Unpack[Settings],
) -> Run:
    """Finds what is wrong with a transcription: in itself, `against` a picture or PDF, or in an `answer` key.

    With `answer`, the results hold no solution unless `reveal` is set. With that alone, it may be a PDF or picture too.
    """
    from puzzlelens.pipeline.verifying import with_comparison, with_key_judged

    if not isinstance(answer, str | None):
        raise InputError(f"answer must be a text, not {shown(answer)}")

    def verified(pool: Pool, options: Options) -> Iterator[object]:
        runner = Runner(pool, options, Job(record=f"{_VERIFYING}:verify_record"))
        if answer is not None and against is None:
            yield from _without_spare_examples(runner.run(sources([transcription])))
            return
        items = runner.run(only(Transcription, transcription, _NO_TRANSCRIPTION))
        if against is None:
            yield from items
            return
        pictures, results = list(only(DocumentFile, against, "not a picture or PDF")), []
        for item in items:
            if isinstance(item, Result):
                results.append(item)
            else:
                yield item
        if slugs := {result.puzzle.genre for result in results if result.puzzle}:
            options = replace(options, genre=slugs.pop() if len(slugs) == 1 else None)
            job = Job(exhibit=f"{_VERIFYING}:compare_exhibit", args=([result.puzzle for result in results],))
            items = Runner(pool, options, job).run(pictures)
        yield from with_comparison(
            results, os.fspath(against) if isinstance(against, str | os.PathLike) else "the picture", items
        )

    def judged(pool: Pool, options: Options) -> Iterator[object]:
        for item in verified(pool, options):
            if isinstance(item, Result) and answer is not None:
                yield from with_key_judged(item, answer, reveal)
            else:
                yield item

    return _run(settings, Run(findings=[]), judged)


def check(booklet: Input, *, solutions: Input | Iterable[Input] = (), **settings: Unpack[Settings]) -> Run:
    """Audits a booklet: its puzzles, their printed answers and solutions, its numbers and its points.

    `solutions` are PDFs or pictures of its solutions. Each result has `checks`, and `Run.notes` tell why something
    could not be checked.
    """
    from puzzlelens.pipeline.auditing import audited

    files = [solutions] if solutions else []
    return _run(settings, Run(findings=[]), lambda pool, options: audited(pool, options, booklet, files))


def grade(
    *inputs: Input,
    against: Input | None = None,
    answers: str | os.PathLike[str] | None = None,
    reveal: bool = False,
    **settings: Unpack[Settings],
) -> Run:
    """Grades photos and scans of puzzles solved by hand, and transcriptions with `entries`: see `Result.grade`.

    `against` is the booklet or puzzle that the photos were printed from. With `answers`, a text or CSV file of numbers
    and keys or "-" for standard input, the one input is a booklet whose round is scored: see `Run.score`. The results
    hold no solution unless `reveal` is set.
    """
    from puzzlelens.pipeline.grading import graded_against, grading_job
    from puzzlelens.pipeline.rounds import scored_round

    if not isinstance(answers, str | os.PathLike | None):
        raise InputError(f"answers must be the path of a text or CSV file, not {shown(answers)}")
    if answers is not None and (len(inputs) != 1 or against is not None):
        raise InputError("a sheet of answers goes with one booklet, and with nothing to grade against")
    if answers == "-" and inputs[0] == "-":
        raise InputError("standard input can hold the booklet or the sheet of answers, but not both")

    def work(pool: Pool, options: Options) -> Iterator[object]:
        if answers is not None:
            return scored_round(pool, options, inputs[0], answers, reveal)
        if against is None:
            return Runner(pool, options, grading_job(reveal)).run(sources(inputs))
        return graded_against(pool, options, sources(inputs), sources([against]), reveal)

    return _run(settings, Run(), work)


def hint(*inputs: Input, whole_path: bool = False, **settings: Unpack[Settings]) -> Run:
    """Gives each puzzle's easiest next step from its `entries` or the handwriting on it: see `Result.hints`.

    A mistake comes first. With `whole_path`, every step to the solution follows.
    """
    from puzzlelens.pipeline.hinting import hinting_job

    job = hinting_job(whole_path)
    return _run(settings, Run(), lambda pool, options: Runner(pool, options, job).run(sources(inputs)))


def write(item: Puzzle | Transcript | Result | Run, to: str = "json") -> str:
    """A puzzle as "json", "text", "puzzlink" or "penpa". Raises PuzzlelensError if a link cannot hold it.

    Of a Run, it writes every puzzle, or else the results as "csv" or as a "report" in HTML. Those show the most after
    a call with `trace=True`.
    """
    from puzzlelens.output.writing import written

    return written(item, to)


def genres(*, genre_files: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None = ()) -> list[Genre]:
    """Every genre that can be read and solved."""
    return list(options_from({"genre_files": genre_files}).catalogue.values())


def _run(settings: Settings, run: Run, work: Callable[[Pool, Options], Iterable[object]]) -> Run:
    options, watch = options_from(settings), settings.get("watch")
    with Pool(settings.get("jobs")) as pool:
        for item in work(pool, options):
            run.add(item)
            if watch:
                watch(item)
    return run


def _without_spare_examples(items: Iterable[object]) -> Iterator[object]:
    """An example has the number of its section's puzzles, so it is left out wherever there is a puzzle."""
    examples, has_puzzle = [], False
    for item in items:
        if isinstance(item, Result) and item.role == "example":
            examples.append(item)
        else:
            has_puzzle |= isinstance(item, Result)
            yield item
    if not has_puzzle:
        yield from examples


def _transcribed(items: Iterable[object]) -> Iterator[object]:
    for item in items:
        if not isinstance(item, Result) or item.puzzle is None:
            yield item
        else:
            problem = None if item.status == "solved" else item.message
            yield Transcript(item.file, item.page, item.label, item.puzzle, problem, item.origin)
            yield from (Note(item.file, item.page, repair_text(repair, item.puzzle)) for repair in item.repairs)
            yield from (Note(item.file, item.page, f"caveat: {caveat}") for caveat in item.caveats)
