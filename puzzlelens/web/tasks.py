"""The tasks that a worker does on puzzles that need no picture."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from puzzlelens.judging.hint import applied, next_hint
from puzzlelens.judging.verify import judge_answer
from puzzlelens.judging.verify.typos import Change
from puzzlelens.options import Options
from puzzlelens.output.drawing import Ring
from puzzlelens.pipeline.inputs import Transcription
from puzzlelens.pipeline.transcribed import concluded, solve_record
from puzzlelens.results import Finding, Note, Progress, Result
from puzzlelens.web.cards import card, drawing, first_card, incomplete_card, solving_card
from puzzlelens.web.changes import text_with_part
from puzzlelens.web.events import Event, fault_text, for_page
from puzzlelens.web.mends import mends, places_changed
from puzzlelens.web.state import State, opened
from puzzles import expect
from puzzles.addresses import as_address
from puzzles.catalogue import CATALOGUE
from puzzles.errors import InputError, MalformedPuzzleError
from puzzles.formats.json import variant_slugs, with_keys
from puzzles.formats.transcription import Record, load
from puzzles.grid import SIDES
from puzzles.puzzle import Address, Puzzle
from puzzles.validate import validate
from solvers.conflicts import conflict
from solvers.solve import Outcome, solve

DIAGNOSIS_SECONDS = 10.0
MOST_RINGS = 12
"""More rings than this point at nothing."""


def show_transcription(source: Transcription, options: Options, most: int) -> Iterator[Event | Note | Progress]:
    records = load(source.data, options.genre, variants=options.variants)
    faulty = any(record.error for record in records)
    drafts = load(source.data, options.genre, variants=options.variants, drafts=True) if faulty else records
    if len(records) > most:
        yield Note(source.name, None, f"only the first {most} of its {len(records)} puzzles are shown")
    for done, (record, draft) in enumerate(zip(records[:most], drafts, strict=False), 1):
        yield from (Note(source.name, None, warning) for warning in record.warnings)
        unread = Result(source.name, record.line, "unreadable", record.label, message=record.error)
        if record.puzzle:
            yield from map(first_card, solve_record(source.name, record, options))
        elif draft.puzzle and _can_be_edited(draft.puzzle):
            yield first_card(replace(unread, puzzle=draft.puzzle), _fault_of(draft.puzzle))
        elif len(records) == 1:
            raise InputError(record.error)
        else:
            yield first_card(_unsupported(unread, record))
        yield Progress(source.name, done, min(len(records), most))


def correct(body: bytes, timeout: float) -> Iterator[Event]:
    """Makes the request's change, if it has one. Yields the card at once, again when solved, and with any mends."""
    state = _changed(*opened(body, genre=str, variants=list, at=list, text=str, part=str))
    puzzle, seconds = state.puzzle, min(timeout, DIAGNOSIS_SECONDS)
    if fault := _fault_of(puzzle):
        yield (event := incomplete_card(state, fault))
        blamed = [fault.at] if fault.at and fault.at[0] in ("walls", "regions") else []
        yield event | _offered(state, mends(puzzle, blamed, state.rings, seconds) if blamed else [])
        return
    yield solving_card(state)
    outcome = solve(puzzle, timeout)
    result = concluded(state.unsolved(), puzzle, outcome, Options(timeout=timeout), "correct it")
    yield card(result, state)
    if outcome.status in ("multiple", "no-solution"):
        yield _diagnosed(result, state, outcome, seconds)


def judge_key(body: bytes, timeout: float) -> Iterator[Event]:
    state, request = opened(body, key=str)
    solution = _solved(state, timeout, "the key cannot be judged").solution
    assert solution
    warnings: list[str] = []
    findings = judge_answer(state.puzzle, solution, request.get("key", ""), warnings.append)
    messages = [finding.message for finding in findings] or ["the key is right"]
    yield {"type": "verdict", "right": not findings, "messages": list(map(for_page, messages + warnings))}


def give_hint(body: bytes, timeout: float) -> Iterator[Event]:
    """The next step from the request's `entries`, and the entries that the one after it starts from."""
    state, request = opened(body, entries=list)
    puzzle = with_keys(state.puzzle, {"entries": request["entries"]}) if "entries" in request else state.puzzle
    validate(puzzle)
    hint = next_hint(puzzle, timeout)
    if hint is None:
        shown = drawing(puzzle, puzzle.entries or None)
        yield {"type": "hint", "text": "Nothing is left to do.", "drawing": shown, "last": True}
        return
    entries = hint.shown_on(puzzle)
    rings = dict.fromkeys(hint.because, Ring.FINDING if hint.kind == "mistake" else Ring.DOUBTFUL)
    rings |= {("cells", *cell): Ring.REPAIRED for cell in hint.cells if hint.kind != "mistake"}
    shown = drawing(puzzle, entries, rings=rings)
    yield {"type": "hint", "text": hint.text, "drawing": shown, "entries": applied(entries, hint)}


def solve_for_grading(body: bytes, timeout: float) -> Iterator[Result]:
    yield _solved(opened(body)[0], timeout, "the sheet cannot be graded")


def _solved(state: State, timeout: float, otherwise: str) -> Result:
    validate(state.puzzle)
    outcome = solve(state.puzzle, timeout)
    if outcome.status != "solved":
        raise InputError(f"{otherwise}, as the puzzle has no proven solution")
    return concluded(replace(state.unsolved(), file="the page"), state.puzzle, outcome, Options(), "")


def _unsupported(unread: Result, record: Record) -> Result:
    return replace(unread, status="unsupported", name=record.unsupported) if record.unsupported else unread


def _can_be_edited(draft: Puzzle) -> bool:
    """Whether its clues lie on its grid, so that a tap can reach what is wrong with them."""
    try:
        for key in ("cells", "regions", "entries"):
            if getattr(draft, key):
                expect.matrix(draft, key)
        for side in SIDES:
            expect.length(getattr(draft, side), len(draft.grid.lines(side)), (side,), "clues")
        expect.neighbours(draft, draft.walls, "walls")
        for cage in draft.cages:
            expect.inside(draft, cage.cells, ("cages",))
    except MalformedPuzzleError:
        return False
    return all(cage.cells for cage in draft.cages) and _fault_of(draft) is not None


def _fault_of(puzzle: Puzzle) -> MalformedPuzzleError | None:
    try:
        validate(puzzle)
    except MalformedPuzzleError as error:
        return error
    return None


def _changed(state: State, request: dict[str, Any]) -> State:
    try:
        if request.get("genre"):
            variants = variant_slugs(request.get("variants"), CATALOGUE)
            return state.with_genre(CATALOGUE.definition(CATALOGUE.known(request["genre"]).slug, variants))
        if not request.get("at"):
            return state
        at = as_address(request["at"])
        text = text_with_part(state.puzzle, at, request["part"]) if "part" in request else request.get("text", "")
        return state.with_text(at, text)
    except MalformedPuzzleError as error:
        raise InputError(fault_text(error, state.puzzle)) from None


def _diagnosed(result: Result, state: State, outcome: Outcome, seconds: float) -> Event:
    """Rings lie where a mend would change something, or else on the fault. No value of a solution is told."""
    puzzle = state.puzzle
    blamed: list[Address]
    if outcome.status == "multiple":
        first, second = outcome.solutions[0], outcome.solutions[-1]
        blamed = [("entries", r, c) for r, c in puzzle.grid.cells if first[r][c] != second[r][c]]
        message, ringed = "more than one solution, so a clue is missing or wrong", "two of them differ where ringed"
    else:
        blamed = conflict(puzzle, seconds / 2)
        message, ringed = "no solution, so a clue is wrong", "the ringed clues cannot all hold"
    changes = mends(puzzle, blamed, state.rings, seconds / 2)
    if changes:
        blamed = [at for change in changes for at in places_changed(puzzle, change.puzzle)] or blamed
    elif 0 < len(blamed) <= MOST_RINGS:
        message += f": {ringed}"
    else:
        blamed = []
    finding = Finding(outcome.status, f"{outcome.note}; {message}" if outcome.note else message, tuple(blamed))
    return card(replace(result, findings=(finding,)), state) | _offered(state, changes)


def _offered(state: State, changes: list[Change]) -> Event:
    return {"mends": [{"text": change.text, "state": state.with_puzzle(change.puzzle).packed()} for change in changes]}
