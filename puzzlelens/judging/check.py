"""`check`: a booklet's puzzles, its printed answers and solutions, and its points."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from parsers.booklet import Booklet
from parsers.printed import compare_solution
from puzzlelens.judging.verify import diagnose
from puzzlelens.options import Options
from puzzlelens.pipeline.booklet_words import look_alike
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.pipeline.solving import examine
from puzzlelens.results import Finding, Note, Result
from puzzles.addresses import describe
from puzzles.reading import Reading

NAMED_SPOTS = 6


def check_exhibit(exhibit: Exhibit, options: Options) -> Iterator[Result | Note]:
    """The puzzle's result with its findings, and a note on each thing that could not be checked."""
    result, reading = examine(exhibit, options)
    if isinstance(result, Note):
        yield result
        return
    remarks = list(_remarks(result, reading, exhibit, options))
    findings = (replace(each, page=result.page, label=result.label) for each in remarks if isinstance(each, Finding))
    yield replace(result, findings=tuple(findings))
    name = " ".join(filter(None, (result.label, result.name))) or "a grid"
    yield from (Note(result.file, result.page, f"{name}: {each}") for each in remarks if isinstance(each, str))


def _remarks(result: Result, reading: Reading | None, exhibit: Exhibit, options: Options) -> Iterator[Finding | str]:
    if reading and result.status in ("multiple", "no-solution"):
        yield from diagnose(reading.puzzle, options.timeout)
        if result.role == "example":
            yield "its printed answer and solution were not checked, as it has no single solution"
    elif reading is None or result.solution is None:
        yield f"not checked: {result.message}"
    elif result.role == "example":
        yield from _answer_remarks(result, exhibit)
        yield from _solution_remarks(result, reading, exhibit)


def _answer_remarks(result: Result, exhibit: Exhibit) -> Iterator[Finding | str]:
    if result.printed_answer is None or result.matches_printed:
        return
    if exhibit.section and exhibit.section.key_caveat and result.answer is None:
        yield f"its Example Answer was not checked: {exhibit.section.key_caveat}"
    elif result.answer is None:
        yield "its Example Answer was not checked, as no key can be made of what is marked"
    elif exhibit.page.origin == "picture" and look_alike(result.answer, result.printed_answer):
        yield f"its Example Answer was not checked to the letter: it was read as {result.printed_answer}"
    else:
        message = f"the Example Answer is printed as {result.printed_answer}, but the solution gives {result.answer}"
        yield Finding("answer-mismatch", message)


def _solution_remarks(result: Result, reading: Reading, exhibit: Exhibit) -> Iterator[Finding | str]:
    assert result.solution is not None
    if exhibit.diagram is None:
        return
    if exhibit.printed_solution is None:
        yield "its printed solution was not checked: none was found on its page"
        return
    comparison = compare_solution(reading, exhibit.diagram, exhibit.printed_solution, result.solution)
    if comparison is None:
        yield "its printed solution was not checked: it is drawn in a style that cannot be read"
        return
    if wrong := comparison.wrong:
        spots = [f"{describe(each.at)} shows {each.shown}, not {each.true}" for each in wrong]
        message = f"the printed solution is wrong: {_some(spots)}"
        yield Finding("solution-mismatch", message, tuple(each.at for each in wrong))
    if comparison.unclear:
        yield f"its printed solution was not checked at {_some([describe(each.at) for each in comparison.unclear])}"


def _some(texts: list[str]) -> str:
    more = len(texts) - NAMED_SPOTS
    return "; ".join(texts[:NAMED_SPOTS]) + (f"; and {more} more" if more > 0 else "")


def check_booklet(file: str, booklet: Booklet) -> Iterator[Finding | Note]:
    """Whether the points table agrees with the headings and captions, and with its own total."""
    if not booklet.table:
        yield Note(file, None, "the points were not checked: no points table was found")
        return
    stated = _stated_points(booklet)
    for entry in booklet.table:
        page, points = stated.get(entry.label, (None, None))
        if points is not None and entry.points is not None and points != entry.points:
            message = f"{entry.name} has {entry.points} points in the table on page {entry.page}, but {points} here"
            yield Finding("points-mismatch", message, (), page, entry.label)
    first = booklet.table[0].page
    if open_ := [
        entry.label for entry in booklet.table if None in (entry.points, stated.get(entry.label, (0, None))[1])
    ]:
        which = "any puzzle" if len(open_) == len(booklet.table) else ", ".join(open_)
        yield Note(file, first, f"the points were not checked for {which}: the table or the heading gives no number")
    if unlisted := sorted(stated.keys() - {entry.label for entry in booklet.table}):
        # The row may be there, and have been lost in a scan.
        yield Note(file, first, f"the total was not checked: no row of the table was read for {_some(unlisted)}")
        return
    known = [entry.points for entry in booklet.table if entry.points is not None]
    if booklet.total is not None and len(known) == len(booklet.table) and sum(known) != booklet.total:
        message = f"the total is printed as {booklet.total}, but the points add up to {sum(known)}"
        yield Finding("points-mismatch", message, page=first)


def _stated_points(booklet: Booklet) -> dict[str, tuple[int, int | None]]:
    """The page and the points of each puzzle, by its heading or its caption."""
    stated = {
        number: (section.page, points)
        for section in booklet.sections
        if len(section.numbers) == len(section.points)
        for number, points in zip(section.numbers, section.points, strict=True)
    }
    for page, spots in booklet.spots.items():
        for spot in spots:
            if spot.label and spot.points is not None:
                stated.setdefault(spot.label, (page, spot.points))
    return stated
