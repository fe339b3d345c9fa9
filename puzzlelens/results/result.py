"""One puzzle, as it was solved, read or linked."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from puzzlelens.results.audit import Checks, Finding
from puzzlelens.results.practice import Grade, Hint
from puzzles.formats.json import puzzle_to_json, to_json
from puzzles.formats.origin import Origin
from puzzles.grid import Cell
from puzzles.keys import same_answer
from puzzles.puzzle import Address, Puzzle, Solution

Status = Literal["solved", "multiple", "no-solution", "unreadable", "unsupported", "timeout"]
Mesh = list[list[list[float]]]
"""The corners of a puzzle's cells: (rows + 1) x (cols + 1) points, each [x, y] in pixels."""


class Repair(NamedTuple):
    """A doubtful reading that the solver's help changed."""

    at: Address
    before: Any
    after: Any


@dataclass(frozen=True)
class Trace:
    """A result's way back to the picture."""

    crop: bytes
    """The puzzle and its surroundings, upright, as a JPEG."""
    mesh: Mesh | None
    """In the crop's pixels."""
    source_mesh: Mesh | None
    """In the pixels of the page or photo as it was loaded."""
    doubts: Mapping[Address, float]
    """The chance of each reading that is not sure."""


@dataclass(frozen=True)
class Result:
    """One puzzle, and what became of it. Only a `solved` result has a solution and an answer."""

    file: str
    page: int
    status: Status
    label: str | None = None
    genre: str | None = None
    name: str | None = None
    """The genre's name as the booklet prints it."""
    role: Literal["example", "puzzle"] = "puzzle"
    puzzle: Puzzle | None = None
    solution: Solution | None = None
    answer: str | None = None
    printed_answer: str | None = None
    repairs: tuple[Repair, ...] = ()
    inferred: tuple[str, ...] = ()
    """The keys that nothing stated and uniqueness settled: "genre", "stars"."""
    found: Mapping[str, tuple[Cell, Cell]] = field(default_factory=dict)
    """For each word that was searched for, its first and last cell."""
    findings: tuple[Finding, ...] = ()
    """What `verify` or `check` found wrong with this puzzle. They are in the Run's findings too."""
    rivals: tuple[Solution, ...] = ()
    """From `verify` and `check`: two solutions of a puzzle that has several."""
    message: str | None = None
    seconds: float = 0.0
    trace: Trace | None = field(default=None, repr=False)
    caveats: tuple[str, ...] = ()
    """Each names something that a `solved` result rests on, and that could not be confirmed."""
    example_differs: bool = False
    """Whether the example of its section gives another string than the booklet prints."""
    grade: Grade | None = None
    """From `grade`. A grid that was neither solved nor written on has none."""
    authors: tuple[str, ...] = ()
    drawn_link: str | None = field(default=None, repr=False)
    """With `trace`, for a grid that was not read as any genre: a Penpa+ link to it as it is drawn, unverified."""
    hints: tuple[Hint, ...] | None = None
    """From `hint`."""
    points: int | None = None
    """What the booklet gives for it."""
    checks: Checks | None = None
    """From `check`."""
    printed_solution: Trace | None = field(default=None, repr=False)
    """From `check` with `trace`: the booklet's solution, where it is at fault or in doubt."""
    rekeyed: bool = False
    """Whether the Example Answer is right by the booklet's own key, and the answer is by another, the user's."""

    @property
    def variants(self) -> tuple[str, ...]:
        return self.puzzle.variants if self.puzzle else ()

    @property
    def origin(self) -> Origin:
        return Origin(self.file, self.page, self.label, self.name)

    @property
    def matches_printed(self) -> bool | None:
        """Whether the answer equals the booklet's Example Answer; None without both, or if they are of two keys."""
        if self.puzzle is None or self.answer is None or self.printed_answer is None or self.rekeyed:
            return None
        return same_answer(self.puzzle, self.answer, self.printed_answer)

    def to_json(self) -> dict[str, Any]:
        data = {
            "file": self.file,
            "page": self.page,
            "label": self.label,
            "genre": self.genre,
            "variants": list(self.variants),
            "name": self.name,
            "role": self.role,
            "status": self.status,
            "puzzle": self.puzzle and puzzle_to_json(self.puzzle),
            "solution": to_json(self.solution),
            "answer": self.answer,
            "caveats": list(self.caveats),
            "printed_answer": self.printed_answer,
            "repairs": [{"at": to_json(at), "from": to_json(old), "to": to_json(new)} for at, old, new in self.repairs],
            "inferred": list(self.inferred),
            "message": self.message,
            "seconds": round(self.seconds, 3),
        }
        if self.checks:
            data["checks"] = self.checks.to_json()
        if self.grade:
            data |= self.grade.to_json()
        if self.hints is not None:
            data["hints"] = [hint.to_json() for hint in self.hints]
        if self.rivals:
            data["solutions"] = to_json(self.rivals)
        if self.found:
            data["found"] = {word: to_json(ends) for word, ends in self.found.items()}
        return data


@dataclass(frozen=True)
class Transcript:
    """One puzzle as it was read, whether or not it can be solved."""

    file: str
    page: int
    label: str | None
    puzzle: Puzzle
    problem: str | None = None
    """Why the reading of a picture cannot be trusted, if it did not have exactly one solution."""
    origin: Origin = field(default_factory=Origin)
    """The file, page, number and title of the print, as far as a transcription has kept them."""


@dataclass(frozen=True)
class Link:
    """One puzzle as a Penpa+ link."""

    file: str
    page: int
    label: str | None
    url: str
    as_drawn: bool = False
    """Whether it is a copy of the drawing, made with no genre in mind, which nothing has verified."""
    problem: str | None = None
    """Why the reading of a picture cannot be trusted, if its genre is known and it was not solved."""
