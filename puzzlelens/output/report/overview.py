"""What stands before the puzzles: the findings, the table of results or the ledger, and the points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from puzzlelens.output.ledger import CHECK_NAMES
from puzzlelens.output.report.markup import badge, bullets, check_cells, finding_line, key, text
from puzzlelens.output.showing import title_of
from puzzlelens.results import Finding, PointsRow, PointsTable, Result, Run


def overview(run: Run) -> Iterator[str]:
    homes = {id(finding): number for number, result in enumerate(run.results, 1) for finding in result.findings}
    # A lone puzzle shows its findings itself, and every puzzle its own notes.
    findings = [each for each in run.findings or () if len(run.results) > 1 or id(each) not in homes]
    reasons = tuple(reason for result in run.results if result.checks for reason in result.checks.reasons)
    placed = [_placed(finding, homes.get(id(finding)), bool(run.points_tables)) for finding in findings]
    yield _panel("Findings", "fault", placed)
    yield _panel("Failures", "fault", [text(str(failure)) for failure in run.failures])
    yield _panel("Notes", "note", [text(str(note)) for note in run.notes if not note.message.endswith(reasons)])
    if len(run.results) > 1:
        audited = any(result.checks for result in run.results)
        head = ("Page", "Puzzle", *(CHECK_NAMES.values() if audited else ("Status", "Answer")))
        rows = (_row(result, number) for number, result in enumerate(run.results, 1))
        yield f'<nav class="card">{_table("results ledger" if audited else "results", head, rows)}</nav>'
    yield from (_points(table, number) for number, table in enumerate(run.points_tables))


def _panel(heading: str, kind: str, items: list[str]) -> str:
    return f'<section class="card"><h2>{heading}</h2>{bullets(kind, items)}</section>' if items else ""


def _table(kind: str, head: Iterable[str], rows: Iterable[str]) -> str:
    names = "".join(f"<th>{name}</th>" for name in head)
    return f'<table class="{kind}"><thead><tr>{names}</tr></thead><tbody>{"".join(rows)}</tbody></table>'


def _placed(finding: Finding, number: int | None, tabled: bool) -> str:
    where = ", ".join([f"Page {finding.page}"] * bool(finding.page) + [f"no. {finding.label}"] * bool(finding.label))
    target = f"puzzle-{number}" if number else "points-0" if tabled else None
    place = f'<a href="#{target}">{text(where)}</a>' if target else text(where)
    return f"{place}: {finding_line(finding)}" if where else finding_line(finding)


def _row(result: Result, number: int) -> str:
    link = f'<a href="#puzzle-{number}">{text(title_of(result))}</a>'
    link += ' <span class="quiet">example</span>' * (result.role == "example")
    if result.checks:
        link += ' <span class="badge">Wrong number</span>' * any(each.kind == "numbering" for each in result.findings)
        rest = check_cells(result.checks, "td")
    else:
        rest = f"<td>{badge(result)}</td><td>{key(result.answer or '')}</td>"
    return f'<tr><td class="page">{result.page}</td><td class="title">{link}</td>{rest}</tr>'


def _points(table: PointsTable, number: int) -> str:
    rows = list(map(_points_row, table.rows))
    if table.total is not None:
        listed = [row.listed for row in table.rows]
        added = None if None in listed else sum(filter(None, listed))
        remark = f"the points add up to {added}" if added not in (None, table.total) else ""
        rows.append(_points_cells("", "Total", table.total, None, remark))
    head = ("No.", "Puzzle", "In the table", "At the puzzle")
    heading = f'<header><h2>Points table</h2><span class="quiet">page {table.page}</span></header>'
    return f'<section class="card" id="points-{number}">{heading}{_table("points", head, rows)}</section>'


def _points_row(row: PointsRow) -> str:
    faults = ["not in the booklet"] * row.missing + [f"printed as no. {row.misnumbered}"] * bool(row.misnumbered)
    faults += ["the points differ"] * (None not in (row.listed, row.stated) and row.listed != row.stated)
    return _points_cells(row.label, row.name, row.listed, row.stated, "; ".join(faults))


def _points_cells(label: str, name: str, listed: int | None, stated: int | None, fault: str) -> str:
    named = text(name) + (f' <span class="badge">✗ {text(fault)}</span>' if fault else "")
    cells = "".join(f"<td>{'–' if cell is None else cell}</td>" for cell in (text(label), named, listed, stated))
    return f'<tr class="{"wrong" if fault else "right"}">{cells}</tr>'
