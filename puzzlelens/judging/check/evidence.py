"""What the workers tell of a booklet beside its results."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from puzzlelens.results import Check, Finding, Result, Trace
from puzzles.puzzle import Puzzle, Solution


class SectionHeading(NamedTuple):
    identity: Hashable
    page: int
    name: str
    numbers: tuple[str, ...]
    points: tuple[int | None, ...]


class LooseGrid(NamedTuple):
    """A grid that may be the solution of a puzzle that is printed elsewhere."""

    file: str
    page: int
    data: bytes
    """Its PrintedGrid and a picture of it, pickled."""
    remark: str | None = None
    """What is to be said if it is not."""


class Whereabouts(NamedTuple):
    """Where a diagram stands in its booklet. It comes before the diagram's result or note."""

    page: int
    heading: SectionHeading | None
    caption: str | None
    """The number in its caption."""
    points: int | None
    """The points in its caption."""
    recognised: bool
    """Whether the text was read from pixels, and may have wrong digits."""
    is_illustration: bool = False
    is_paired: bool = False
    """Whether its solution is printed beside it."""
    grid: LooseGrid | None = None


class Listed(NamedTuple):
    """A row of the points table."""

    label: str
    numbers: tuple[str, ...]
    name: str
    points: int | None
    page: int


class Contents(NamedTuple):
    file: str
    title: str | None
    table: tuple[Listed, ...]
    total: int | None


class Judgement(NamedTuple):
    """The outcome of one check of one puzzle."""

    check: Check
    findings: tuple[Finding, ...] = ()
    reason: str | None = None
    """What was not checked, and why."""
    trace: Trace | None = None
    """Of a printed solution that is at fault or in doubt."""


class Match(NamedTuple):
    """A loose grid as the solution of one puzzle."""

    fit: float
    target: int
    shows_solution: bool
    judgement: Judgement


class Target(NamedTuple):
    """A puzzle whose printed solution is sought."""

    key: int
    puzzle: Puzzle
    solution: Solution


@dataclass(eq=False)
class Audited:
    """A diagram under audit. One that was passed over has no result."""

    whereabouts: Whereabouts
    result: Result | None = None
    remark: str | None = None
    is_matched: bool = False

    @property
    def has_print(self) -> bool:
        """Whether a printed solution was found for it."""
        return self.whereabouts.is_paired or self.is_matched

    def record(self, name: Literal["unique", "solution", "answer", "points"], judgement: Judgement) -> None:
        assert self.result and self.result.checks
        checks = replace(self.result.checks, reasons=(*self.result.checks.reasons, *filter(None, [judgement.reason])))
        self.result = replace(self.result, checks=replace(checks, **{name: judgement.check}))  # type: ignore[arg-type]
        if judgement.trace:
            self.result = replace(self.result, printed_solution=judgement.trace)
        for finding in judgement.findings:
            self.fault(finding)

    def fault(self, finding: Finding) -> None:
        assert self.result
        placed = replace(finding, page=self.result.page, label=finding.label or self.result.label)
        self.result = replace(self.result, findings=(*self.result.findings, placed))
