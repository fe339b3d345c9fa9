"""Grades laid out for a person."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from puzzlelens.cli.console import painted, plain
from puzzlelens.cli.listing import drawn
from puzzlelens.output.wording import grade_remarks, remarks, verdict_text
from puzzlelens.results import Result, place_name

VERDICT_COLOURS = {"correct": "green", "unfinished": "green", "mistakes": "red", "unclear": "yellow"}


def grades_list(results: Sequence[Result]) -> Iterator[str]:
    """A line for each puzzle. A lone one is drawn as it was read, with the cells in question in brackets."""
    several = len({(result.file, result.page) for result in results}) > 1
    for result in results:
        grade = result.grade
        title = " ".join(filter(None, (result.label and f"{result.label}.", result.name or result.genre or "A grid")))
        title = f"{place_name(result.file, result.page)}: {title}" if several else title
        said = painted(verdict_text(grade), VERDICT_COLOURS[grade.verdict]) if grade else result.status
        yield f"{plain(title)}: {said}"
        yield from (f"  {plain(remark)}" for remark in (*remarks(result), *grade_remarks(result)))
        if result.puzzle and grade and (grade.mistakes or grade.unclear) and len(results) == 1:
            yield "\nAs read:\n" + drawn(result.puzzle, grade.entries, [*grade.mistakes, *grade.unclear])
        if result.puzzle and result.solution:
            yield "\nThe solution:\n" + drawn(result.puzzle, result.solution)
            yield f"Answer: {plain(result.answer)}\n" if result.answer else ""
