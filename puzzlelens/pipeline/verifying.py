"""`verify`: a transcription against its own rules, against a picture, and against a typed key."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from puzzlelens.judging.spoilers import without_spoilers
from puzzlelens.judging.verify import best_match, compare, diagnose, judge_answer
from puzzlelens.options import Options
from puzzlelens.pipeline.transcribed import concluded
from puzzlelens.results import Failure, Finding, Note, Result, Trace
from puzzles.errors import InputError, PuzzlelensError
from puzzles.formats.transcription import Record
from puzzles.puzzle import Puzzle
from solvers.solve import solve

if TYPE_CHECKING:
    from puzzlelens.pipeline.exhibits import Exhibit


class Compared(NamedTuple):
    """A printed puzzle, compared with one of the transcribed ones."""

    target: int
    puzzle: Puzzle | None
    """As read; None if the picture shows no puzzle of the genre."""
    page: int
    label: str | None
    findings: list[Finding]
    problems: tuple[str, ...]
    trace: Trace | None = None


def verify_record(name: str, record: Record, options: Options) -> Iterator[Result]:
    assert record.puzzle is not None
    started = time.perf_counter()
    outcome = solve(record.puzzle, options.timeout)
    result = Result(name, record.line, outcome.status, record.label)
    result = concluded(result, record.puzzle, outcome, options, "see the findings")
    findings = _placed(diagnose(record.puzzle, options.timeout, outcome), result.page, result.label)
    rivals = outcome.solutions if outcome.status == "multiple" else ()
    yield replace(result, findings=findings, rivals=rivals, seconds=time.perf_counter() - started)


def compare_exhibit(exhibit: Exhibit, options: Options, puzzles: Sequence[Puzzle | None]) -> Iterator[Compared]:
    """Compares each puzzle with what the picture shows, unrepaired."""
    from parsers.parse import parse
    from puzzlelens.pipeline.solving import given_for, stated_genre
    from puzzlelens.pipeline.tracing import trace_of
    from puzzles.reading import MisfitError

    section = exhibit.headed_section
    where = exhibit.page.number, exhibit.label
    for target, puzzle in enumerate(puzzles):
        if puzzle is None:
            continue
        try:
            genre = (stated_genre(exhibit, options) if section else None) or puzzle.definition
            if exhibit.terms:
                reading = exhibit.terms({})
            elif exhibit.diagram:
                reading = parse(exhibit.diagram, genre, given_for(section, genre, options), options.catalogue)
            else:
                continue
        except MisfitError as error:
            yield Compared(target, None, *where, [], (str(error),))
            continue
        trace = trace_of(exhibit, reading) if options.trace and puzzle.grid == reading.puzzle.grid else None
        yield Compared(target, reading.puzzle, *where, compare(puzzle, reading), reading.problems, trace)


def with_comparison(results: list[Result], picture: str, items: Iterable[object]) -> Iterator[object]:
    """The results, each with its differences from the printed puzzle that is most like it."""
    candidates: list[Compared] = []
    failed = False
    for item in items:
        if isinstance(item, Compared):
            candidates.append(item)
        else:
            failed = failed or isinstance(item, Failure)
            yield item
    for target, result in enumerate(results):
        own = [candidate for candidate in candidates if candidate.target == target]
        read = [candidate for candidate in own if candidate.puzzle]
        index = best_match(result.puzzle, [each.puzzle for each in read if each.puzzle]) if result.puzzle else None
        if index is not None:
            best = read[index]
            if len(own) > 1:
                yield Note(picture, best.page, f"compared with puzzle {best.label or 'on this page'}")
            for problem in best.problems:
                yield Note(picture, best.page, f"not all could be compared: {problem}")
            findings = result.findings + _placed(best.findings, best.page, best.label)
            result = replace(result, findings=findings, trace=best.trace)
        elif result.puzzle and not failed:
            cause = own[0].problems[0] if len(own) == 1 else "no puzzle in it is like the transcription"
            yield Failure(picture, None, PuzzlelensError(f"nothing was compared: {cause}"))
        yield result


def with_key_judged(result: Result, key: str, reveal: bool) -> Iterator[object]:
    """The result with what is wrong in a key and, unless asked for, without what would give the solution away."""
    warnings: list[str] = []
    findings: list[Finding] = []
    if result.puzzle and result.solution:
        try:
            findings = judge_answer(result.puzzle, result.solution, key, warnings.append)
        except InputError as error:
            yield Failure(result.file, result.page, error)
    else:
        warnings.append("the key was not judged, as the puzzle has no proven solution")
    yield from (Note(result.file, result.page, warning) for warning in warnings)
    result = replace(result, findings=result.findings + _placed(findings, result.page, result.label))
    yield result if reveal else without_spoilers(result)


def _placed(findings: Iterable[Finding], page: int, label: str | None) -> tuple[Finding, ...]:
    return tuple(replace(finding, page=page, label=label) for finding in findings)
