"""A Penpa+ link for each puzzle: of its genre where it was read as one, and else of its grid as it is drawn."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from puzzlelens.options import Options
from puzzlelens.output.wording import repair_text
from puzzlelens.pipeline.sources import NOT_READ, with_source
from puzzlelens.pipeline.transcribed import solve_record
from puzzlelens.results import Failure, Link, Note, Result
from puzzles.errors import UnwritableError
from puzzles.formats.penpa.board import LinkDetails
from puzzles.formats.penpa.puzzle_links import write_as_drawn
from puzzles.formats.transcription import Record, dump
from puzzles.marks import BankShape, Legend

if TYPE_CHECKING:
    from puzzlelens.pipeline.exhibits import Exhibit

CHECK_SECONDS = 10.0
"""How long a transcription is solved for, only to give its link an answer check."""

_CAPTION = re.compile(r"^(puzzle|example)[a-z]?[\d.]+|\d(points?|pts)\W*$")
_WORDS = re.compile(r"^[^←↑→↓]*(\d|[^\W_]{2}|\w[-~]\w)[^←↑→↓]*$")
_SHORTEST_HEADING = 4


def link_record(name: str, record: Record, options: Options) -> Iterator[Link | Failure]:
    for result in solve_record(name, record, replace(options, timeout=min(options.timeout, CHECK_SECONDS))):
        try:
            yield Link(name, record.line, record.label, _genre_link(result))
        except UnwritableError as error:
            yield Failure(name, record.line, error)


def link_exhibit(exhibit: Exhibit, options: Options, as_drawn: bool) -> Iterator[Link | Result | Note | Failure]:
    from puzzlelens.pipeline.solving import examine

    where = exhibit.file, exhibit.page.number
    if as_drawn:
        url = drawn_link(exhibit)
        yield Link(*where, exhibit.label, url, True) if url else Note(*where, f"{_title(exhibit)} has no grid to copy")
        return
    result = examine(exhibit, options)[0]
    if isinstance(result, Note):
        yield result
        return
    problem = None if result.status in ("solved", "unsupported") else result.message
    if result.puzzle and result.status not in NOT_READ:
        yield from (Note(*where, repair_text(repair, result.puzzle)) for repair in result.repairs)
        try:
            yield Link(*where, result.label, _genre_link(with_source(result, exhibit, options)), False, problem)
        except UnwritableError as error:
            yield Failure(*where, error)
    elif url := drawn_link(exhibit):
        yield Link(*where, result.label, url, True, problem)
    else:
        yield result


def drawn_link(exhibit: Exhibit) -> str | None:
    if exhibit.diagram is None:
        return None
    section = exhibit.section
    authors, rules = (section.authors, section.rules) if section else ((), "")
    marks = exhibit.diagram.marks
    shapes = tuple(_lettered(shape) for bank in marks.legend.banks[:1] for shape in bank.items)
    legend = Legend(tuple(_own_lines(marks.legend.lines, exhibit)), marks.legend.ships, shapes)
    return write_as_drawn(replace(marks, legend=legend), _title(exhibit), authors, rules)


def _lettered(shape: BankShape) -> tuple[str, ...]:
    letter = shape.letter.value[:1] if shape.letter else ""
    return tuple("/".join(shape.rows).replace("#", letter if letter.isalnum() else "#", 1).split("/"))


def _own_lines(lines: Sequence[str], exhibit: Exhibit) -> Iterator[str]:
    """Without the caption and the heading, which are in the title, nor ornaments that were taken for text."""
    section = exhibit.section
    heading = "".join(f"{section.heading}{section.name}".split()).casefold() if section else ""
    for line in lines:
        text = "".join(line.split()).casefold()
        headed = _CAPTION.search(text) or (len(text) >= _SHORTEST_HEADING and text in heading)
        if _WORDS.search(text) and not headed:
            yield line


def _genre_link(result: Result) -> str:
    assert result.puzzle
    return dump(result.puzzle, "penpa", details=LinkDetails(result.label, result.authors, result.solution))


def _title(exhibit: Exhibit) -> str:
    name = exhibit.section.name if exhibit.section else "Puzzle"
    return f"{exhibit.label}. {name}" if exhibit.label else name
