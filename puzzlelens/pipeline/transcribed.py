"""Results from a solver's outcome, and so from transcriptions."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from puzzlelens.options import Options
from puzzlelens.results import Result, Transcript
from puzzles.keys import answer, why_no_answer
from puzzles.puzzle import Puzzle
from solvers.solve import Outcome, solve

if TYPE_CHECKING:
    from puzzles.formats.transcription import Record


def solve_record(name: str, record: Record, options: Options) -> Iterator[Result]:
    assert record.puzzle is not None
    started = time.perf_counter()
    outcome = solve(record.puzzle, options.timeout)
    cure = "`puzzlelens verify` shows where"
    result = concluded(Result(name, record.line, outcome.status, record.label), record.puzzle, outcome, options, cure)
    yield replace(result, seconds=time.perf_counter() - started)


def read_record(name: str, record: Record, options: Options) -> Iterator[Transcript]:
    assert record.puzzle is not None
    yield Transcript(name, record.line, record.label, record.puzzle, origin=record.origin)


def concluded(result: Result, puzzle: Puzzle, outcome: Outcome, options: Options, cure: str) -> Result:
    """The result with the puzzle and what the solver made of it."""
    result = replace(result, status=outcome.status, puzzle=puzzle, genre=puzzle.genre)
    result = replace(result, name=result.name or puzzle.definition.name)
    if outcome.status == "solved":
        solution = outcome.solutions[0]
        text = answer(puzzle, solution)
        caveats = (
            *result.caveats,
            *outcome.caveats,
            *filter(None, [None if text else why_no_answer(puzzle, solution)]),
        )
        result = replace(result, solution=solution, answer=text, caveats=caveats)
        return replace(result, found=outcome.found or {}, message=outcome.note)
    cause = {
        "multiple": f"more than one solution, so a clue is missing or wrong: {cure}",
        "no-solution": f"no solution, so a clue is wrong: {cure}",
        "timeout": f"not decided within {options.timeout:g} s: raise --timeout",
    }[outcome.status]
    return replace(result, message=f"{outcome.note}; {cause}" if outcome.note else cause)
