"""What a run gives back, and its JSON."""

from puzzlelens.results.audit import Check, Checks, Finding, PointsRow, PointsTable
from puzzlelens.results.notices import Failure, Note, Progress, place_name
from puzzlelens.results.practice import Grade, GradeVerdict, Hint
from puzzlelens.results.result import Link, Mesh, Repair, Result, Status, Trace, Transcript
from puzzlelens.results.run import FORMAT, Run

__all__ = [
    "FORMAT",
    "Check",
    "Checks",
    "Failure",
    "Finding",
    "Grade",
    "GradeVerdict",
    "Hint",
    "Link",
    "Mesh",
    "Note",
    "PointsRow",
    "PointsTable",
    "Progress",
    "Repair",
    "Result",
    "Run",
    "Status",
    "Trace",
    "Transcript",
    "place_name",
]
