"""Results laid out for a person."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from puzzlelens.cli.console import has_colour, has_unicode, painted, plain, width
from puzzlelens.output.wording import remarks
from puzzlelens.results import Finding, Note, Result, Run, place_name
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle, Solution

_STATUS_COLOURS = {"solved": "green", "unsupported": "dim", "timeout": "yellow"}
_HEAD = ("Page", "No.", "Genre", "Status", "Answer", "Example Answer")
_STATUS = _HEAD.index("Status")
_WIDEST_PADDED = 36
"""One long answer does not widen its whole column."""


def results_table(results: Sequence[Result], grids: bool = False, answers: bool = True) -> Iterator[str]:
    """A table for each input, with remarks and, if asked, the solved grid under each row."""
    several = len({result.file for result in results}) > 1
    for file, group in groupby(results, lambda result: result.file):
        listed = list(group)
        columns = len(_HEAD) if any(result.printed_answer for result in listed) else len(_HEAD) - 1
        rows = [_HEAD, *map(_row, listed)]
        lines = aligned([row[: columns if answers else _STATUS + 1] for row in rows])
        if several:
            yield plain(place_name(file, None))
        yield painted("".join(lines[0]).rstrip(), "dim")
        for result, cells in zip(listed, lines[1:], strict=True):
            cells[_STATUS] = painted(cells[_STATUS], _STATUS_COLOURS.get(result.status, "red"))
            yield "".join(cells).rstrip()
            yield from (f"      {plain(remark)}" for remark in remarks(result))
            if grids:
                yield from _grid(result)
        if several:
            yield ""
    if len(results) > 1:
        counts = Counter(result.status for result in results)
        yield f"{len(results)} puzzles: " + ", ".join(f"{count} {status}" for status, count in counts.most_common())


def findings_list(run: Run, passed: str | None) -> Iterator[str]:
    """Each finding, with two solutions where there are several. With none, what has been shown to be right."""
    for finding in run.findings or ():
        yield _finding_line(finding)
        for result in run.results:
            if result.puzzle and result.rivals and finding is result.findings[0]:
                differing = [address[1:] for address in finding.at if address[0] == "cells"]
                for solution in result.rivals:
                    yield "\n" + drawn(result.puzzle, solution, differing)
    if passed and not run.findings:
        yield f"{painted('No fault found', 'green')}: {passed}."


def reading_doubts(run: Run) -> Iterator[Note]:
    """What `read` could not read, and what it wrote out but cannot vouch for."""
    yield from (Note(each.file, each.page, f"{each.status}: {each.message}") for each in run.results)
    for link in run.links:
        copied = f"{f'puzzle {link.label}' if link.label else 'a grid'} is copied as it is drawn, and is unverified"
        if doubts := [*filter(None, [link.problem]), *[copied] * link.as_drawn]:
            yield Note(link.file, link.page, "; ".join(doubts))
    yield from (Note(each.file, each.page, each.problem) for each in run.transcripts if each.problem)


def _finding_line(finding: Finding) -> str:
    where = [f"page {finding.page}"] * bool(finding.page) + [f"no. {finding.label}"] * bool(finding.label)
    place = f" ({plain(', '.join(where))})" if where else ""
    return f"{painted(finding.kind, 'red')}{place}: " + "\n".join(map(plain, finding.message.split("\n")))


def aligned(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    """The cells as plain text, padded to their column's width."""
    texts = [[plain(cell) for cell in row] for row in rows]
    widths = [min(max(map(width, column)), _WIDEST_PADDED) for column in zip(*texts, strict=True)]
    return [[cell + " " * (max(n - width(cell), 0) + 2) for cell, n in zip(row, widths, strict=True)] for row in texts]


def _row(result: Result) -> tuple[str, ...]:
    printed = {True: "same", False: f"DIFFERS: {result.printed_answer}", None: ""}[result.matches_printed]
    printed = "same by the booklet's key" if result.rekeyed else printed
    return str(result.page), result.label or "-", name_of(result), result.status, result.answer or "", printed


def titled(results: Sequence[Result]) -> Iterator[tuple[str, Result]]:
    """Each result with its number and name, and with its place if they are not all of one page."""
    several = len({(result.file, result.page) for result in results}) > 1
    for result in results:
        title = " ".join(filter(None, (result.label and f"{result.label}.", result.name or result.genre or "A grid")))
        yield plain(f"{place_name(result.file, result.page)}: {title}" if several else title), result


def name_of(result: Result) -> str:
    return (result.name or result.genre or "?") + (" (example)" if result.role == "example" else "")


def drawn(puzzle: Puzzle, solution: Solution, marked: Collection[Cell] = (), cited: Collection[Cell] = ()) -> str:
    from puzzlelens.output.drawing.terminal import draw

    return draw(puzzle, solution, ascii_only=not has_unicode(), colour=has_colour(), marked=marked, cited=cited)


def _grid(result: Result) -> Iterator[str]:
    if result.puzzle and result.solution:
        yield "\n" + drawn(result.puzzle, result.solution)
        for word, ((r0, c0), (r1, c1)) in result.found.items():
            yield f"{plain(word)}: row {r0 + 1}, column {c0 + 1} to row {r1 + 1}, column {c1 + 1}"
        yield ""
