"""Exit codes, and what leads to each."""

from __future__ import annotations

from enum import IntEnum

from puzzlelens.results import Run
from puzzles.errors import InputError, MissingProgramError, PuzzlelensError


class ExitCode(IntEnum):
    """Where several apply, the highest is given."""

    OK = 0
    FAULT = 1
    BAD_INPUT = 2
    MISSING_PROGRAM = 3
    UNCHECKED = 4
    INTERRUPTED = 130


def code_of_error(error: PuzzlelensError) -> ExitCode:
    if isinstance(error, MissingProgramError):
        return ExitCode.MISSING_PROGRAM
    return ExitCode.BAD_INPUT if isinstance(error, InputError) else ExitCode.FAULT


def code_of_run(run: Run) -> ExitCode:
    statuses = {result.status for result in run.results} - {"unsupported"}
    problems = [each.problem for each in run.transcripts] + [link.problem for link in run.links]
    statuses |= {"unreadable" if problem else "solved" for problem in problems}
    sound = statuses == {"solved"} and not run.findings and not any(each.example_differs for each in run.results)
    sound = sound and not any(each.grade and each.grade.verdict in ("mistakes", "unclear") for each in run.results)
    return max([ExitCode.OK if sound else ExitCode.FAULT, *(code_of_error(each.error) for each in run.failures)])
