"""Any grid as a Penpa+ link, with no genre in mind."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.results import DrawnGrid, Note, Result
from puzzles.formats.penpa.puzzle_links import write_as_drawn


def read_exhibit(exhibit: Exhibit, options: Options) -> Iterator[Result | Note]:
    from puzzlelens.pipeline.solving import solve_exhibit

    for item in solve_exhibit(exhibit, options):
        yield with_drawn_link(item, exhibit) if isinstance(item, Result) else item


def copy_exhibit(exhibit: Exhibit, options: Options) -> Iterator[DrawnGrid | Note]:
    if link := drawn_link(exhibit):
        yield DrawnGrid(exhibit.file, exhibit.page.number, exhibit.label, link)
    else:
        yield Note(exhibit.file, exhibit.page.number, f"{_title(exhibit) or 'a puzzle'} has no grid to copy")


def with_drawn_link(result: Result, exhibit: Exhibit) -> Result:
    """Only a grid that could not be read as a genre gets one."""
    if result.drawn_link or result.status not in ("unsupported", "unreadable"):
        return result
    return replace(result, drawn_link=drawn_link(exhibit))


def drawn_link(exhibit: Exhibit) -> str | None:
    if exhibit.diagram is None:
        return None
    section = exhibit.section
    authors, rules = (section.authors, section.rules) if section else ((), "")
    return write_as_drawn(exhibit.diagram.marks, _title(exhibit), authors, rules)


def _title(exhibit: Exhibit) -> str:
    name = exhibit.section.name if exhibit.section else ""
    return f"{exhibit.label}. {name}".strip() if exhibit.label else name
