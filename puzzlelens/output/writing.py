"""What the API gives, in each of the formats."""

from __future__ import annotations

from puzzlelens.results import Result, Run, Transcript
from puzzles.errors import UnwritableError, shown
from puzzles.formats.penpa.board import LinkDetails
from puzzles.formats.transcription import FORMATS, dump
from puzzles.puzzle import Puzzle


def details_of(result: Result) -> LinkDetails:
    return LinkDetails(result.label, result.authors, result.solution)


def written(item: Puzzle | Transcript | Result | Run, to: str) -> str:
    match item:
        case Run() if to == "csv":
            from puzzlelens.output.archive import csv_table

            return csv_table(item.results)
        case Run() if to == "report":
            from puzzlelens.output.report import report_html

            return report_html(item)
        case Run() if to not in FORMATS:
            raise UnwritableError(f"{shown(to)} is not one of the formats {', '.join(FORMATS)}, csv, report")
        case Run() if item.links:
            if to != "penpa":
                raise UnwritableError("a run of Penpa+ links can be written only as penpa")
            return "\n".join(link.url for link in item.links)
        case Run():
            puzzles: list[Transcript | Result] = [*item.transcripts, *(each for each in item.results if each.puzzle)]
            return ("\n\n" if to == "text" else "\n").join(written(each, to) for each in puzzles)
        case Result(puzzle=Puzzle() as puzzle):
            return dump(puzzle, to, details=details_of(item), origin=item.origin)
        case Transcript():
            return dump(item.puzzle, to, details=LinkDetails(item.label), origin=item.origin)
        case Puzzle():
            return dump(item, to)
    raise UnwritableError(f"{shown(item)} holds no puzzle to write")
