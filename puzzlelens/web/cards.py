"""A result as the page shows it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from puzzlelens.output.drawing import Look, Ring, compose, to_svg
from puzzlelens.output.drawing.composition import Found
from puzzlelens.output.drawing.superposition import reading_svg
from puzzlelens.output.showing import RING_NAMES, STATUS_NAMES, links_of, picture_of, rings_of, title_of
from puzzlelens.output.wording import remarks
from puzzlelens.results import Finding, Result
from puzzlelens.web.changes import text_at
from puzzlelens.web.events import Event, fault_text, for_page
from puzzlelens.web.questions import listed_addresses, questions_at, side_questions, spot_name
from puzzlelens.web.state import State, digest
from puzzles.edits import drawn_borders
from puzzles.errors import MalformedPuzzleError
from puzzles.formats.transcription import dump
from puzzles.forms import Form, Question
from puzzles.keys import describe_form, describe_key, key_of, why_no_answer
from puzzles.puzzle import Address, Matrix, Puzzle

_LOOK = Look(lists="below")
"""Beside the grid, a list would leave cells too small to tap on a phone."""


def first_card(result: Result, fault: MalformedPuzzleError | None = None) -> Event:
    """The card of a puzzle that has just been read, with its picture."""
    picture = result.trace and picture_of(result.trace.crop)
    state = _first_state(result, result.puzzle) if result.puzzle else None
    if state and picture and result.trace:
        state = replace(state, mesh=result.trace.mesh, size=picture.size)
    if guessed := "genre" in result.inferred and result.status != "solved":
        guess = f"nothing names its genre, and as {result.name}, the likeliest, it is not solved: choose the genre"
        result = replace(result, name=None, message=guess)
    origin = {"file": result.file, "page": result.page, "role": result.role, "points": result.points}
    event = incomplete_card(state, fault) if state and fault else card(result, state)
    return event | {"guessed": guessed, "origin": origin | {"picture": picture and picture._asdict()}}


def card(result: Result, state: State | None) -> Event:
    # What the solver says of a solution may give it away.
    told = replace(result, message=None if result.solution else result.message, caveats=())
    left_out: list[str] = []
    event: Event = {
        "type": "card",
        "title": title_of(result),
        "genre": result.genre,
        "variants": result.variants,
        "status": result.status,
        "status_name": STATUS_NAMES[result.status],
        "remarks": [finding.message for finding in result.findings] or list(map(for_page, remarks(told))),
        "caveats": list(dict.fromkeys(map(for_page, result.caveats))) if result.solution else [],
        "links": links_of(result, state.puzzle if state else None, left_out.append),
        "link_warnings": left_out,
    }
    if state is None:
        return event
    event |= _puzzle_parts(state, {**state.rings, **rings_of(result)})
    if result.solution:
        event["solution"] = {
            "drawing": drawing(state.puzzle, result.solution, answer=result.answer, found=result.found),
            "answer": result.answer,
            "remarks": [result.message] * bool(result.message) + _printed(result),
        }
    if result.answer:
        event["key"] = _key_words(state.puzzle)
    return event


def solving_card(state: State) -> Event:
    """The card of a changed puzzle, while it is being solved."""
    return card(state.unsolved(), state) | {"status": "solving", "status_name": "Solving…"}


def incomplete_card(state: State, fault: MalformedPuzzleError) -> Event:
    finding = Finding("malformed", fault_text(fault, state.puzzle), (fault.at,) if fault.at else ())
    return card(replace(state.unsolved(), findings=(finding,)), state) | {
        "status_name": "Incomplete",
        "incomplete": True,
    }


def drawing(
    puzzle: Puzzle,
    values: Matrix | None = None,
    *,
    answer: str | None = None,
    found: Found | None = None,
    rings: Mapping[Address, Ring] | None = None,
) -> str:
    """With its targets, so that a clue can be corrected whatever else is shown."""
    lists = listed_addresses(puzzle)
    return to_svg(
        compose(puzzle, values, answer=answer, found=found, rings=rings, look=_LOOK, lists=lists), targets=True
    )


def _first_state(result: Result, puzzle: Puzzle) -> State:
    recurring = result.solution and why_no_answer(puzzle, result.solution)
    caveats = tuple(caveat for caveat in result.caveats if caveat != recurring)
    state = State(puzzle, rings_of(result), result.label, name=result.name, authors=result.authors)
    return replace(state, caveats=caveats, as_read=digest(puzzle))


def _printed(result: Result) -> list[str]:
    return {
        True: ["the same as the booklet's Example Answer"],
        False: [f"the booklet's Example Answer differs: {result.printed_answer}"],
        None: [],
    }[result.matches_printed]


def _key_words(puzzle: Puzzle) -> str:
    key = key_of(puzzle)
    ignored = " The marked lines play no part in it." if puzzle.markers and key and not key.marked else ""
    return f"{describe_key(puzzle)} Form: {describe_form(puzzle)}.{ignored}"


def _puzzle_parts(state: State, rings: Mapping[Address, Ring]) -> Event:
    puzzle, bold = state.puzzle, drawn_borders(state.puzzle)
    forms: dict[Form, int] = {}

    def filled(question: Question) -> list[Any]:
        return [question.at, forms.setdefault(question.form, len(forms)), text_at(puzzle, question.at, bold)]

    scene = compose(puzzle, rings=rings, look=_LOOK, lists=listed_addresses(puzzle))
    spots = {json.dumps(at): [spot_name(at), *map(filled, questions_at(puzzle, at))] for at in scene.targets}
    details = list(map(filled, side_questions(puzzle)))
    genre = puzzle.definition
    return {
        "state": state.packed(),
        "edited": state.is_edited,
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "rules": " ".join([genre.wording.rules, *(variant.wording.rules for variant in genre.variants)]),
        "drawing": to_svg(scene, targets=True),
        "reading": reading_svg(puzzle, state.mesh, state.size, rings) if state.mesh else "",
        "legend": {ring: name for ring, name in RING_NAMES.items() if ring in rings.values()},
        "spots": spots,
        "details": details,
        "forms": [form._asdict() for form in forms],
        "files": {"txt": dump(puzzle, "text"), "json": dump(puzzle, "json")},
    }
