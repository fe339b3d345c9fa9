"""What a card carries for the next request, as the server keeps nothing, and how an edit changes it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from puzzlelens.output.drawing import Ring
from puzzlelens.results import Mesh, Result
from puzzlelens.web.changes import as_genre, text_at, with_text
from puzzles.addresses import as_address
from puzzles.canonical import clues_only
from puzzles.errors import InputError, MalformedPuzzleError
from puzzles.formats.json import draft_from_json, puzzle_to_json
from puzzles.genre import Genre
from puzzles.grid import Cell
from puzzles.keys import HOW_TO_GIVE
from puzzles.puzzle import Address, Puzzle

_CURES: dict[Address, str] = {("key",): HOW_TO_GIVE, ("markers",): "markers="}
"""How the caveats ask for what an edit there gives."""


@dataclass(frozen=True)
class State:
    puzzle: Puzzle
    rings: Mapping[Address, Ring]
    label: str | None = None
    mesh: Mesh | None = None
    size: tuple[int, int] = (0, 0)
    """Of the picture that the mesh lies in."""
    name: str | None = None
    """The genre's name as the booklet prints it."""
    authors: tuple[str, ...] = ()
    caveats: tuple[str, ...] = ()
    """Those of the reading, which no solving of the puzzle would bring back."""
    as_read: str = ""
    """A digest of the clues before any edit."""
    lost_labels: Mapping[Cell, str] = field(default_factory=dict)
    """The clues of cages that were merged into others, by the cell that showed each."""

    @property
    def is_edited(self) -> bool:
        return bool(self.as_read) and self.as_read != digest(self.puzzle)

    def unsolved(self) -> Result:
        puzzle = self.puzzle
        result = Result("", 1, "unreadable", self.label, puzzle.genre, self.name or puzzle.definition.name)
        return replace(result, puzzle=puzzle, authors=self.authors, caveats=self.caveats)

    def packed(self) -> str:
        """As text, since a script would round the largest numbers."""
        parts = [puzzle_to_json(self.puzzle), list(self.rings.items()), self.label, self.mesh, self.size]
        return json.dumps([*parts, self.name, self.authors, self.caveats, self.as_read, list(self.lost_labels.items())])

    @classmethod
    def unpacked(cls, text: str) -> State:
        keys, rings, label, mesh, (width, height), *more = json.loads(text)
        name, authors, caveats, as_read, labels = more or (None, (), (), "", ())
        return cls(
            draft_from_json(keys),
            {as_address(at): Ring(ring) for at, ring in rings},
            *(label, mesh, (width, height), name, tuple(authors), tuple(caveats), as_read),
            {(row, col): text for (row, col), text in labels},
        )

    def with_genre(self, genre: Genre) -> State:
        return replace(self, puzzle=as_genre(self.puzzle, genre), rings={}, name=None)

    def with_text(self, at: Address, text: str) -> State:
        """After an edit. What was in doubt there is not any more."""
        state = self.with_puzzle(with_text(self.puzzle, at, text), recut=at[0] == "border")
        rings = {place: ring for place, ring in state.rings.items() if place != at}
        caveats = tuple(caveat for caveat in self.caveats if at not in _CURES or _CURES[at] not in caveat)
        return replace(state, rings=rings, caveats=caveats)

    def with_puzzle(self, puzzle: Puzzle, recut: bool = False) -> State:
        """Where its cages are `recut`, one that comes back gets the clue that it had."""
        rings = {at: ring for at, ring in self.rings.items() if _is_same(self.puzzle, puzzle, at)}
        if not recut:
            return replace(self, puzzle=puzzle, rings=rings)
        labels = {
            **self.lost_labels,
            **{min(cage.cells): text_at(self.puzzle, ("cages", i)) for i, cage in enumerate(self.puzzle.cages)},
        }
        for i, cage in enumerate(puzzle.cages):
            if (label := labels.pop(min(cage.cells), "")) and not cage.label:
                puzzle = with_text(puzzle, ("cages", i), label)
        return replace(self, puzzle=puzzle, rings=rings, lost_labels={at: text for at, text in labels.items() if text})


def digest(puzzle: Puzzle) -> str:
    """Of its clues alone: marking a row is no edit of those."""
    return hashlib.sha256(json.dumps(puzzle_to_json(clues_only(puzzle))).encode()).hexdigest()


def opened(body: bytes, **kinds: type) -> tuple[State, dict[str, Any]]:
    """The state of a request, and all its fields. Those that are named must be of these kinds."""
    try:
        request = json.loads(body)
        if all(isinstance(request[name], kind) for name, kind in kinds.items() if name in request):
            return State.unpacked(request["state"]), request
    except (ValueError, TypeError, LookupError, RecursionError):
        pass
    raise InputError("the request is not one that the page makes: reload the page")


def _is_same(before: Puzzle, after: Puzzle, at: Address) -> bool:
    try:
        return text_at(before, at) == text_at(after, at)
    except MalformedPuzzleError:
        return False
