"""A run as one HTML file that needs nothing else."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from html import escape
from importlib.resources import files

from puzzlelens.output.drawing import Ring, svg
from puzzlelens.output.drawing.superposition import reading_svg
from puzzlelens.output.rings import rings_svg
from puzzlelens.output.showing import RING_NAMES, STATUS_NAMES, links_of, picture_of, rings_of, title_of
from puzzlelens.output.wording import grade_remarks, remarks, verdict_text
from puzzlelens.results import Finding, Result, Run, place_name
from puzzles.puzzle import Address

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_FAULTY = ("multiple", "no-solution")
_VERDICT_STYLES = {"correct": "solved", "unfinished": "solved", "mistakes": "fault", "unclear": "unreadable"}
_STYLES = ("base.css", "report.css")


def report_html(run: Run) -> str:
    inputs = {each.file for each in run.results} | {each.file for each in run.failures}
    title = place_name(min(inputs), None) if len(inputs) == 1 else f"{len(inputs)} inputs"
    style = "".join((files("puzzlelens") / "web" / "static" / name).read_text("utf-8") for name in _STYLES)
    cards = (_card(result, number, len(inputs) > 1) for number, result in enumerate(run.results, 1))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{_text(title)} · puzzlelens</title>
<style>{style}</style>
</head>
<body>
<header><p class="brand">puzzlelens report</p><h1>{_text(title)}</h1><p class="quiet">{_summary(run)}</p></header>
<main>
{"".join(_overview(run))}
{"".join(cards)}
</main>
</body>
</html>
"""


def _text(text: str) -> str:
    """A user's text, with control and direction characters spelled out."""
    return escape("".join(char if char.isprintable() or char.isspace() else ascii(char)[1:-1] for char in text))


def _summary(run: Run) -> str:
    statuses = Counter(each.grade.verdict if each.grade else STATUS_NAMES[each.status].lower() for each in run.results)
    parts = [f"Puzzles: {len(run.results)}", *(f"{status}: {count}" for status, count in statuses.most_common())]
    if run.findings is not None:
        parts.append(f"findings: {len(run.findings)}")
    return " · ".join(parts)


def _overview(run: Run) -> Iterator[str]:
    homes = {id(finding): number for number, result in enumerate(run.results, 1) for finding in result.findings}
    # A lone puzzle shows its findings itself.
    findings = [each for each in run.findings or () if len(run.results) > 1 or id(each) not in homes]
    yield _panel("Findings", "fault", [_placed(finding, homes.get(id(finding))) for finding in findings])
    yield _panel("Failures", "fault", [_text(str(failure)) for failure in run.failures])
    yield _panel("Notes", "note", [_text(str(note)) for note in run.notes])
    if len(run.results) > 1:
        head = "".join(f"<th>{name}</th>" for name in ("Page", "Puzzle", "Status", "Answer"))
        rows = "".join(_row(result, number) for number, result in enumerate(run.results, 1))
        yield f'<nav class="card"><table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></nav>'


def _panel(heading: str, kind: str, items: list[str]) -> str:
    return f'<section class="card"><h2>{heading}</h2>{_list(kind, items)}</section>' if items else ""


def _list(kind: str, items: Iterable[str]) -> str:
    lines = "".join(f'<li class="{kind}">{item}</li>' for item in items)
    return lines and f'<ul class="remarks">{lines}</ul>'


def _finding(finding: Finding) -> str:
    return f'<span class="badge">{finding.kind}</span> {_text(finding.message)}'


def _placed(finding: Finding, number: int | None) -> str:
    where = ", ".join([f"Page {finding.page}"] * bool(finding.page) + [f"no. {finding.label}"] * bool(finding.label))
    place = f'<a href="#puzzle-{number}">{_text(where)}</a>' if number else _text(where)
    return f"{place}: {_finding(finding)}" if where else _finding(finding)


def _badge(result: Result) -> str:
    if result.grade:
        style = _VERDICT_STYLES[result.grade.verdict]
        return f'<span class="badge {style}">{verdict_text(result.grade).capitalize()}</span>'
    badge = f'<span class="badge {result.status}">{STATUS_NAMES[result.status]}</span>'
    return badge + ' <span class="badge fault">Has findings</span>' * bool(result.findings)


def _row(result: Result, number: int) -> str:
    link = f'<a href="#puzzle-{number}">{_text(title_of(result))}</a>'
    link += ' <span class="quiet">example</span>' * (result.role == "example")
    cells = (str(result.page), link, _badge(result), f"<code>{_text(result.answer or '')}</code>")
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def _card(result: Result, number: int, named: bool) -> str:
    rings = rings_of(result)
    where = place_name(result.file, result.page) if named else f"page {result.page}"
    where = f"example · {where}" if result.role == "example" else where
    legend = "".join(f'<li class="{ring}">{name}</li>' for ring, name in RING_NAMES.items() if ring in rings.values())
    # A finding says more than the message of a faulty puzzle.
    told = replace(result, message=None) if result.findings and result.status in _FAULTY else result
    links = "".join(
        f'<a class="button" href="{escape(url)}" rel="noreferrer">Open in {name}</a>'
        for name, url in links_of(result, result.puzzle).items()
    )
    return f"""<article class="card" id="puzzle-{number}">
<header><h2>{_text(title_of(result))}</h2><span class="quiet">{_text(where)}</span>{_badge(result)}</header>
<div class="figures">{_picture(result, rings)}{"".join(_drawings(result, rings))}</div>
<ul class="legend">{legend}</ul>
{_answer(result)}
{_list("fault", map(_finding, result.findings))}
{_list("note", map(_text, remarks(told) + grade_remarks(result)))}
<p class="actions">{links}</p>
</article>
"""


def _picture(result: Result, rings: Mapping[Address, Ring]) -> str:
    if result.trace is None:
        return ""
    url, size = picture_of(result.trace.crop)
    mesh = result.trace.mesh
    reading = reading_svg(result.puzzle, mesh, size, rings) if result.puzzle and mesh else ""
    caption = '<label><input type="checkbox" checked> Lay the clues over the picture</label>' if reading else "Picture"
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
    printed = {
        True: '<span class="quiet">as the Example Answer</span>',
        False: f'<span class="badge fault">printed as {_text(result.printed_answer or "")}</span>',
        None: "",
    }[result.matches_printed]
    return f'<p class="answer"><span class="quiet">Answer</span><code>{_text(result.answer)}</code>{printed}</p>'
