"""One puzzle in the report: its print, its solution, and all that was found."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from html import escape

from puzzlelens.judging.check.answers import differing
from puzzlelens.output.drawing import Ring, svg
from puzzlelens.output.drawing.superposition import reading_svg, rings_over
from puzzlelens.output.report.markup import badge, bullets, check_cells, finding_line, key, text
from puzzlelens.output.rings import rings_svg
from puzzlelens.output.showing import RING_NAMES, links_of, picture_of, rings_of, title_of
from puzzlelens.output.wording import grade_remarks, remarks
from puzzlelens.results import Result, place_name
from puzzles.keys import describe_key
from puzzles.puzzle import Address

_FAULTY = ("multiple", "no-solution")
_OF_SOLUTION = ("solution-mismatch", "answer-mismatch")


def card(result: Result, number: int, named: bool) -> str:
    rings = rings_of(result)
    where = place_name(result.file, result.page) if named else f"page {result.page}"
    where = f"example · {where}" if result.role == "example" else where
    legend = "".join(f'<li class="{ring}">{name}</li>' for ring, name in RING_NAMES.items() if ring in rings.values())
    # A finding says more than the message of a faulty puzzle.
    told = replace(result, message=None) if result.findings and result.status in _FAULTY else result
    reasons = list(result.checks.reasons) if result.checks and result.solution else []
    links = "".join(
        f'<a class="button" href="{escape(url)}" rel="noreferrer">Open in {name}</a>'
        for name, url in links_of(result, result.puzzle).items()
    )
    return f"""<article class="card" id="puzzle-{number}">
<header><h2>{text(title_of(result))}</h2><span class="quiet">{text(where)}</span>{badge(result)}</header>
<div class="figures">{_picture(result, rings)}{_printed_solution(result)}{"".join(_drawings(result, rings))}</div>
<ul class="legend">{legend}</ul>
{_answer(result)}
<p class="checks">{check_cells(result.checks, "span") if result.checks else ""}</p>
{bullets("fault", map(finding_line, result.findings))}
{bullets("note", map(text, remarks(told) + grade_remarks(result) + reasons))}
<p class="actions">{links}</p>
</article>
"""


def _picture(result: Result, rings: Mapping[Address, Ring]) -> str:
    if result.trace is None:
        return ""
    url, size = picture_of(result.trace.crop)
    mesh = result.trace.mesh
    # What is wrong with a printed solution or answer is not wrong in the puzzle's print.
    elsewhere = {at for each in result.findings if each.kind in _OF_SOLUTION for at in each.at}
    rings = {at: ring for at, ring in rings.items() if at not in elsewhere}
    reading = reading_svg(result.puzzle, mesh, size, rings) if result.puzzle and mesh else ""
    caption = '<label><input type="checkbox" checked> Lay the clues over the picture</label>' if reading else "Picture"
    if result.checks and not rings:
        caption = caption.replace(" checked>", ">")
    if result.grade and result.grade.entries and mesh:
        reading = rings_svg(result.grade, mesh, size)
        caption = (
            '<label><input type="checkbox" checked> Ring the mistakes in red, and what is unclear in orange</label>'
        )
    image = f'<img src="{url}" width="{size[0]}" height="{size[1]}" alt="The puzzle as printed">'
    return _figure("picture", f'<div class="stack">{image}{reading}</div>', caption)


def _drawings(result: Result, rings: Mapping[Address, Ring]) -> Iterator[str]:
    if result.puzzle is None:
        return
    for number, rival in enumerate(result.rivals, 1):
        yield _figure("drawing", svg(result.puzzle, rival, rings=rings), f"Solution {number} of at least 2")
    if result.grade and result.grade.entries:
        yield _figure("drawing", svg(result.puzzle, result.grade.entries, rings=rings), "Your entries, as read")
        if result.solution is None:
            return
    if not result.rivals:
        drawing = svg(result.puzzle, result.solution, answer=result.answer, found=result.found, rings=rings)
        unsolved = "The puzzle; its solution is kept hidden" if result.status == "solved" else "The puzzle as read"
        yield _figure("drawing", drawing, "Solution" if result.solution else unsolved)


def _figure(kind: str, content: str, caption: str) -> str:
    return f'<figure class="{kind}"><div class="paper">{content}</div><figcaption>{caption}</figcaption></figure>'


def _answer(result: Result) -> str:
    if result.answer is None:
        return ""
    takes = f'<p class="quiet">{text(describe_key(result.puzzle))}</p>' if result.puzzle else ""
    if result.matches_printed is False and result.printed_answer:
        true, printed = differing(result.answer, result.printed_answer)
        lines = (("Answer", key(result.answer, true)), ("Printed as", key(result.printed_answer, printed)))
        return (
            "".join(f'<p class="answer both"><span class="quiet">{name}</span>{code}</p>' for name, code in lines)
            + takes
        )
    same = '<span class="quiet">as the Example Answer</span>' * bool(result.matches_printed)
    return f'<p class="answer"><span class="quiet">Answer</span>{key(result.answer)}{same}</p>{takes}'


def _printed_solution(result: Result) -> str:
    trace = result.printed_solution
    if trace is None:
        return ""
    faults = {at: Ring.FINDING for each in result.findings if each.kind == "solution-mismatch" for at in each.at}
    rings = dict.fromkeys(trace.doubts, Ring.DOUBTFUL) | faults
    url, size = picture_of(trace.crop)
    over = rings_over(result.puzzle, trace.mesh, size, rings) if result.puzzle and trace.mesh and rings else ""
    image = f'<img src="{url}" width="{size[0]}" height="{size[1]}" alt="The solution as printed">'
    caption = "The printed solution, " + ("with its misprints ringed" if faults else "to be compared by eye")
    return _figure("printed", f'<div class="stack">{image}{over}</div>', caption)
