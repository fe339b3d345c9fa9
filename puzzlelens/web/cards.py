"""A result as the page shows it. The server keeps nothing: each card carries the state that the next request needs."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from puzzlelens.output.drawing import Look, Ring, compose, to_svg
from puzzlelens.output.drawing.superposition import reading_svg
from puzzlelens.output.showing import RING_NAMES, STATUS_NAMES, links_of, picture_of, rings_of, title_of
from puzzlelens.output.wording import remarks
from puzzlelens.results import Mesh, Result
from puzzlelens.web.changes import text_at
from puzzlelens.web.events import Event, for_page
from puzzlelens.web.forms import fields_at, side_fields, spot_name
from puzzles.addresses import as_address
from puzzles.edits import drawn_borders
from puzzles.formats.json import puzzle_to_json, with_keys
from puzzles.formats.transcription import dump
from puzzles.forms import Form, Question
from puzzles.puzzle import Address, Puzzle

_LOOK = Look(lists="below")
"""Beside the grid, a list would leave cells too small to tap on a phone."""


@dataclass(frozen=True)
class State:
    puzzle: Puzzle
    rings: Mapping[Address, Ring]
    label: str | None = None
    mesh: Mesh | None = None
    size: tuple[int, int] = (0, 0)
    """Of the picture that the mesh lies in."""

    def packed(self) -> str:
        """As text, since a script would round the largest numbers."""
        return json.dumps([puzzle_to_json(self.puzzle), list(self.rings.items()), self.label, self.mesh, self.size])

    @classmethod
    def unpacked(cls, text: str) -> State:
        keys, rings, label, mesh, (width, height) = json.loads(text)
        puzzle = with_keys(Puzzle("", 0, 0), keys)
        return cls(puzzle, {as_address(at): Ring(ring) for at, ring in rings}, label, mesh, (width, height))


def first_card(result: Result) -> Event:
    """The card of a puzzle that has just been read, with its picture."""
    picture = result.trace and picture_of(result.trace.crop)
    state = State(result.puzzle, rings_of(result), result.label) if result.puzzle else None
    if state and picture and result.trace:
        state = replace(state, mesh=result.trace.mesh, size=picture.size)
    origin = {"page": result.page, "role": result.role, "picture": picture and picture._asdict()}
    return card(result, state) | {"origin": origin}


def card(result: Result, state: State | None) -> Event:
    # What the solver says of a solution may give it away.
    told = replace(result, message=None) if result.solution else result
    event: Event = {
        "type": "card",
        "title": title_of(result),
        "genre": result.genre,
        "status": result.status,
        "status_name": STATUS_NAMES[result.status],
        "remarks": [finding.message for finding in result.findings] or list(map(for_page, remarks(told))),
        "links": links_of(result, state.puzzle if state else None),
    }
    if state is None:
        return event
    rings = {**state.rings, **rings_of(result)}
    event |= _puzzle_parts(state, rings)
    if result.solution:
        scene = compose(state.puzzle, result.solution, answer=result.answer, found=result.found, look=_LOOK)
        event["solution"] = {
            "drawing": to_svg(scene, targets=True),
            "answer": result.answer,
            "remarks": [result.message] * bool(result.message) + _printed(result),
        }
    return event


def unsolved_card(result: Result, state: State) -> Event:
    """The card of a changed puzzle, while it is being solved."""
    return card(result, state) | {"status": "solving", "status_name": "Solving…"}


def _printed(result: Result) -> list[str]:
    return {
        True: ["the same as the booklet's Example Answer"],
        False: [f"the booklet's Example Answer differs: {result.printed_answer}"],
        None: [],
    }[result.matches_printed]


def _puzzle_parts(state: State, rings: Mapping[Address, Ring]) -> Event:
    puzzle, bold = state.puzzle, drawn_borders(state.puzzle)
    forms: dict[Form, int] = {}

    def filled(field: Question) -> list[Any]:
        return [field.at, forms.setdefault(field.form, len(forms)), text_at(puzzle, field.at, bold)]

    scene = compose(puzzle, rings=rings, look=_LOOK)
    spots = {json.dumps(at): [spot_name(at), *map(filled, fields_at(puzzle, at))] for at in scene.targets}
    details = [filled(field) for field in side_fields(puzzle)]
    return {
        "state": state.packed(),
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "drawing": to_svg(scene, targets=True),
        "reading": reading_svg(puzzle, state.mesh, state.size, rings) if state.mesh else "",
        "legend": {ring: name for ring, name in RING_NAMES.items() if ring in rings.values()},
        "spots": spots,
        "details": details,
        "forms": [form._asdict() for form in forms],
        "files": {"txt": dump(puzzle, "text"), "json": dump(puzzle, "json")},
    }
