"""Grades laid out for a person."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from puzzlelens.cli.console import painted, plain
from puzzlelens.cli.listing import aligned, drawn, titled
from puzzlelens.output.wording import grade_remarks, remarks, score_text, verdict_text
from puzzlelens.results import Result, Run

VERDICT_COLOURS = {"correct": "green", "unfinished": "green", "mistakes": "red", "unclear": "yellow"}


def grades_list(results: Sequence[Result]) -> Iterator[str]:
    """A line for each puzzle. A lone one is drawn as it was read, with the cells in question in brackets."""
    for title, result in titled(results):
        grade = result.grade
        said = painted(verdict_text(grade), VERDICT_COLOURS[grade.verdict]) if grade else result.status
        yield f"{title}: {said}"
        yield from (f"  {plain(remark)}" for remark in (*remarks(result), *grade_remarks(result)))
        if result.puzzle and grade and (grade.mistakes or grade.unclear) and len(results) == 1:
            yield "\nAs read:\n" + drawn(result.puzzle, grade.entries, [*grade.mistakes, *grade.unclear])
        if result.puzzle and result.solution:
            yield "\nThe solution:\n" + drawn(result.puzzle, result.solution)
            yield f"Answer: {plain(result.answer)}\n" if result.answer else ""


def score_table(run: Run) -> Iterator[str]:
    """A row for each puzzle of a round, and the score."""
    graded = [(result, result.grade) for result in run.results if result.grade]
    if not graded:
        return
    rows = [("No.", "Genre", "Verdict", "Points")]
    for result, grade in graded:
        points = "" if grade.worth is None else f"{'?' if grade.points is None else grade.points} / {grade.worth}"
        rows.append((result.label or "-", result.name or result.genre or "?", verdict_text(grade), points))
    head, *lines = aligned(rows)
    yield painted("".join(head).rstrip(), "dim")
    for (result, grade), cells in zip(graded, lines, strict=True):
        cells[2] = painted(cells[2], "dim" if grade.verdict == "unfinished" else VERDICT_COLOURS[grade.verdict])
        yield "".join(cells).rstrip()
        notes = [*grade_remarks(result), *(remarks(result) if grade.verdict != "unfinished" else ())]
        yield from (f"      {plain(note)}" for note in notes + [f"answer: {result.answer}"] * bool(result.answer))
    yield score_text(run)
