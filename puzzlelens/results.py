"""What a run gives back: results, findings and failures, and their JSON."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from puzzles.errors import PuzzlelensError
from puzzles.formats.json import puzzle_to_json, to_json
from puzzles.formats.origin import Origin
from puzzles.grid import Cell
from puzzles.keys import same_answer
from puzzles.puzzle import Address, Matrix, Puzzle, Solution

FORMAT = 1

Status = Literal["solved", "multiple", "no-solution", "unreadable", "unsupported", "timeout"]
Verdict = Literal["correct", "mistakes", "unfinished", "unclear"]
Check = Literal["passed", "failed", "unchecked", "absent"]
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
class Grade:
    """What `grade` says of a solver's work. It tells nothing of the solution but where that work departs from it."""

    verdict: Verdict
    """`unfinished` is right so far. `unclear` has no sure mistake, and something that could not be read."""
    entries: Matrix = ()
    """What the solver wrote, with "" for a cell that is untouched or unclear, and for a printed clue."""
    mistakes: tuple[Cell, ...] = ()
    unclear: tuple[Cell, ...] = ()
    remark: str | None = None
    of_key: bool = False
    """Whether the work is an answer key, and no grid."""
    points: int | None = None
    """What a key has earned. None if that is not known."""
    worth: int | None = None
    """What the booklet gives for the puzzle."""

    def to_json(self) -> dict[str, Any]:
        if self.of_key:
            return {"verdict": self.verdict, "points": self.points, "worth": self.worth, "remark": self.remark}
        cells = {"mistakes": to_json(self.mistakes), "unclear": to_json(self.unclear)}
        return {"verdict": self.verdict, "entries": to_json(self.entries) or None, **cells, "remark": self.remark}


@dataclass(frozen=True)
class Hint:
    """A step that is forced, or a mistake in the entries."""

    kind: Literal["step", "search", "mistake"]
    """A `search` is a step for which no short argument was found."""
    cells: Mapping[Cell, str]
    """Their values in the solution, or for a line the exits that are known by now."""
    because: tuple[Address, ...]
    """The clues and entries that force it, or the entries that are wrong."""
    text: str

    def shown_on(self, puzzle: Puzzle) -> Matrix:
        """The puzzle's entries with this step made. A mistake is left as it is, which spoils nothing."""
        values = {} if self.kind == "mistake" else self.cells
        entries = puzzle.entries or (("",) * puzzle.cols,) * puzzle.rows
        return tuple(tuple(values.get((r, c), old) for c, old in enumerate(row)) for r, row in enumerate(entries))

    def to_json(self) -> dict[str, Any]:
        cells = [{"at": list(cell), "value": value} for cell, value in self.cells.items()]
        return {"kind": self.kind, "cells": cells, "because": to_json(self.because), "text": self.text}


@dataclass(frozen=True)
class Checks:
    """A puzzle's line in the ledger of `check`. `absent` means that the booklet prints nothing to check."""

    unique: Check = "unchecked"
    solution: Check = "absent"
    answer: Check = "absent"
    points: Check = "absent"
    reasons: tuple[str, ...] = ()
    """What was not checked, and why. They are in the Run's notes too."""

    def to_json(self) -> dict[str, Check]:
        return {"unique": self.unique, "solution": self.solution, "answer": self.answer, "points": self.points}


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

    @property
    def variants(self) -> tuple[str, ...]:
        return self.puzzle.variants if self.puzzle else ()

    @property
    def origin(self) -> Origin:
        return Origin(self.file, self.page, self.label, self.name)

    @property
    def matches_printed(self) -> bool | None:
        """Whether the answer equals the booklet's Example Answer; None without both."""
        if self.puzzle is None or self.answer is None or self.printed_answer is None:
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


@dataclass(frozen=True)
class Finding:
    """A fault that `verify` or `check` found."""

    kind: str
    message: str
    at: tuple[Address, ...] = ()
    page: int | None = None
    label: str | None = None

    def to_json(self) -> dict[str, Any]:
        where = {"page": self.page, "label": self.label, "at": to_json(self.at)}
        return {"kind": self.kind, **where, "message": self.message}


@dataclass(frozen=True)
class Failure:
    """An input, or one page or line of it, that gave no result."""

    file: str
    page: int | None
    error: PuzzlelensError

    def __str__(self) -> str:
        return f"{place_name(self.file, self.page)}: {self.error}"

    def to_json(self) -> dict[str, Any]:
        return {"file": self.file, "page": self.page, "message": str(self.error)}


@dataclass(frozen=True)
class Note:
    """A remark that is no fault: a warning about an input, or something that `check` could not check."""

    file: str
    page: int | None
    message: str

    def __str__(self) -> str:
        return f"{place_name(self.file, self.page)}: {self.message}"

    def to_json(self) -> dict[str, Any]:
        return {"file": self.file, "page": self.page, "message": self.message}


class PointsRow(NamedTuple):
    label: str
    name: str
    listed: int | None
    stated: int | None
    """The points in the puzzle's caption or heading."""
    misnumbered: str | None
    """The number that the puzzle is printed with, if that is at fault."""
    missing: bool


class PointsTable(NamedTuple):
    """A booklet's table of points, beside what `check` found at the puzzles."""

    file: str
    page: int
    rows: tuple[PointsRow, ...]
    total: int | None


class Progress(NamedTuple):
    """How far the work on one input has come, in steps of no fixed size."""

    file: str
    done: int
    total: int


@dataclass
class Run:
    """All that one call gave, in input and reading order."""

    results: list[Result] = field(default_factory=list)
    findings: list[Finding] | None = None
    """None unless the call looks for faults."""
    failures: list[Failure] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    transcripts: list[Transcript] = field(default_factory=list)
    """What `read` gives in place of results."""
    links: list[Link] = field(default_factory=list)
    """What `penpa_links` gives in place of results."""
    points_tables: list[PointsTable] = field(default_factory=list)
    """From `check`."""

    @property
    def score(self) -> int | None:
        """The points that a sheet of answer keys has earned. None if the call scored no sheet."""
        points = [each.grade.points or 0 for each in self.results if each.grade and each.grade.of_key]
        return sum(points) if points else None

    def add(self, item: object) -> None:
        """Files an item under its kind. Progress is not kept."""
        if isinstance(item, Result):
            self.results.append(item)
            for finding in item.findings:
                self.add(finding)
        elif isinstance(item, Finding):
            self.findings = [*(self.findings or ()), item]
        elif isinstance(item, Failure):
            self.failures.append(item)
        elif isinstance(item, Note):
            self.notes.append(item)
        elif isinstance(item, Transcript):
            self.transcripts.append(item)
        elif isinstance(item, Link):
            self.links.append(item)
        elif isinstance(item, PointsTable):
            self.points_tables.append(item)

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"format": FORMAT, "results": [result.to_json() for result in self.results]}
        if self.findings is not None:
            data["findings"] = [finding.to_json() for finding in self.findings]
        if self.score is not None:
            data["score"] = self.score
        data["failures"] = [failure.to_json() for failure in self.failures]
        data["notes"] = [note.to_json() for note in self.notes]
        return data


def place_name(file: str, page: int | None) -> str:
    """An input and its page for a message. A link is cut short."""
    name = file if "://" not in file or len(file) <= 60 else f"{file[:57]}..."
    return name if page is None else f"{name}:{page}"
