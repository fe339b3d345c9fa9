"""The tasks that a worker does on puzzles that need no picture."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from puzzlelens.judging.verify import diagnose, judge_answer
from puzzlelens.options import Options
from puzzlelens.output.drawing import Ring
from puzzlelens.pipeline.inputs import Transcription
from puzzlelens.pipeline.transcribed import concluded, solve_entry
from puzzlelens.results import Finding, Note, Progress, Result
from puzzlelens.web.cards import State, card, first_card, unsolved_card
from puzzlelens.web.changes import as_genre, text_at, with_text
from puzzlelens.web.events import Event
from puzzles.addresses import as_address
from puzzles.catalogue import CATALOGUE
from puzzles.errors import InputError, MalformedPuzzleError
from puzzles.formats.transcription import load
from puzzles.puzzle import Address, Puzzle
from puzzles.validate import validate
from solvers.solve import solve

DIAGNOSIS_SECONDS = 10.0


def show_transcription(source: Transcription, options: Options, most: int) -> Iterator[Event | Note | Progress]:
    entries = load(source.data, options.genre)
    if len(entries) == 1 and entries[0].error:
        raise InputError(entries[0].error)
    if len(entries) > most:
        yield Note(source.name, None, f"only the first {most} of its {len(entries)} puzzles are shown")
    for done, entry in enumerate(entries[:most], 1):
        yield from (Note(source.name, None, warning) for warning in entry.warnings)
        if entry.puzzle:
            yield from map(first_card, solve_entry(source.name, entry, options))
        else:
            unread = Result(source.name, entry.line, "unreadable", entry.label, message=entry.error)
            yield first_card(
                replace(unread, status="unsupported", name=entry.unsupported) if entry.unsupported else unread
            )
        yield Progress(source.name, done, min(len(entries), most))


def correct(body: bytes, timeout: float) -> Iterator[Event]:
    """Makes the request's change, if it has one. Yields the card at once, again when solved, and with any fault."""
    state, request = _opened(body, genre=str, at=list, text=str)
    if request.get("genre"):
        state = replace(state, puzzle=as_genre(state.puzzle, CATALOGUE.known(request["genre"])), rings={})
    elif request.get("at"):
        state = _changed(state, as_address(request["at"]), request.get("text", ""))
    puzzle = state.puzzle
    result = Result("", 1, "unreadable", state.label, puzzle.genre, puzzle.definition.name, puzzle=puzzle)
    try:
        validate(puzzle)
    except MalformedPuzzleError as error:
        faulty = replace(result, findings=(Finding("malformed", str(error), (error.at,) if error.at else ()),))
        yield card(faulty, state) | {"status_name": "Incomplete"}
        return
    yield unsolved_card(result, state)
    outcome = solve(puzzle, timeout)
    result = concluded(result, puzzle, outcome, Options(timeout=timeout), "correct it")
    yield card(result, state)
    if findings := diagnose(puzzle, min(timeout, DIAGNOSIS_SECONDS), outcome):
        if outcome.status == "multiple":
            # The full finding names the values in both solutions.
            findings = [replace(findings[0], message="a clue is missing or wrong: two solutions differ where marked")]
        yield card(replace(result, findings=tuple(findings)), state)


def check_key(body: bytes, timeout: float) -> Iterator[Event]:
    state, request = _opened(body, key=str)
    validate(state.puzzle)
    outcome = solve(state.puzzle, timeout)
    if outcome.status != "solved":
        raise InputError("the key cannot be judged, as the puzzle has no proven solution")
    warnings: list[str] = []
    findings = judge_answer(state.puzzle, outcome.solutions[0], request.get("key", ""), warnings.append)
    messages = [finding.message for finding in findings] or ["the key is right"]
    yield {"type": "verdict", "right": not findings, "messages": messages + warnings}


def _opened(body: bytes, **kinds: type) -> tuple[State, dict[str, Any]]:
    try:
        request = json.loads(body)
        if all(isinstance(request[name], kind) for name, kind in kinds.items() if name in request):
            return State.unpacked(request["state"]), request
    except (ValueError, TypeError, LookupError, RecursionError):
        pass
    raise InputError("the request is not one that the page makes: reload the page")


def _changed(state: State, at: Address, text: str) -> State:
    """The state after an edit. What was in doubt there is not any more."""
    puzzle = with_text(state.puzzle, at, text)
    rings: dict[Address, Ring] = {
        place: ring for place, ring in state.rings.items() if place != at and _is_same(state.puzzle, puzzle, place)
    }
    return replace(state, puzzle=puzzle, rings=rings)


def _is_same(before: Puzzle, after: Puzzle, at: Address) -> bool:
    try:
        return text_at(before, at) == text_at(after, at)
    except MalformedPuzzleError:
        return False
