"""All that one call gives."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from puzzlelens.results.audit import Finding, PointsTable
from puzzlelens.results.notices import Failure, Note
from puzzlelens.results.result import Link, Result, Transcript

FORMAT = 1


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
