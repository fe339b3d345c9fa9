"""A booklet's points table against its puzzles, and against its own total."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from puzzlelens.judging.check.evidence import Audited, Contents, Judgement, Listed
from puzzlelens.judging.check.numbering import Numbered
from puzzlelens.judging.phrases import listed
from puzzlelens.results import Check, Finding, Note, PointsRow, PointsTable

_WORST_FIRST: tuple[Check, ...] = ("failed", "unchecked", "passed", "absent")


def check_points(
    contents: Contents, numbers: Sequence[Numbered], whole: bool
) -> Iterator[Finding | Note | PointsTable]:
    """Records each puzzle's check, and yields what concerns the booklet. Unless `whole`, some puzzles were left out."""
    judgements: dict[Audited, list[Judgement]] = {}
    for number in numbers:
        judgements.setdefault(number.item, []).append(_judgement(number, numbers, contents))
    open_ = []
    for item, own in judgements.items():
        check = next(check for check in _WORST_FIRST if any(each.check == check for each in own))
        if item.result:
            item.record("points", Judgement(check, tuple(dict.fromkeys(f for each in own for f in each.findings))))
            open_ += [item.result.label or item.result.name or "a grid"] * (check == "unchecked")
    if not contents.table:
        if open_:
            yield Note(contents.file, None, "the points were not checked: no points table was found")
        return
    page = contents.table[0].page
    if open_:
        why = "the table or the heading gives no number, or one that may be misread"
        yield Note(contents.file, page, f"the points were not checked for {listed(open_)}: {why}")
    missing = list(_missing(contents, numbers)) if whole else []
    if missing and any(not number.entry and number.item.result for number in numbers):
        names = listed(label for label, _ in missing)
        yield Note(
            contents.file, page, f"{names} of the points table may be missing, or have a number that is not read"
        )
        missing = []
    for label, entry in missing:
        message = f"the points table lists {label}, {entry.name}, but it was not found in the booklet"
        yield Finding("missing-puzzle", message, page=entry.page, label=label)
    added = _sum(contents)
    if added is not None and contents.total not in (None, added):
        if any(number.printed and not number.entry for number in numbers):
            yield Note(contents.file, page, "the total was not checked: a row of the table may not have been read")
        else:
            message = f"the total is printed as {contents.total}, but the points add up to {added}"
            yield Finding("points-mismatch", message, page=page)
    rows = (_row(entry, numbers, any(entry is other for _, other in missing)) for entry in contents.table)
    yield PointsTable(contents.file, page, tuple(rows), contents.total)


def _stated(number: Numbered) -> int | None:
    """The points in a puzzle's caption, or else in its heading."""
    heading = number.heading
    if number.item.whereabouts.points is not None or heading is None:
        return number.item.whereabouts.points
    if len(heading.points) == len(heading.numbers):
        return dict(zip(heading.numbers, heading.points, strict=True)).get(number.meant or "")
    return heading.points[0] if len(heading.points) == 1 and not heading.numbers else None


def _judgement(number: Numbered, numbers: Sequence[Numbered], contents: Contents) -> Judgement:
    entry, stated = number.entry, _stated(number)
    if entry is None or entry.points is None:
        headed = number.heading is not None and any(number.heading.points)
        return Judgement("unchecked" if stated is not None or headed else "absent")
    if stated is None:
        alone = not any(_stated(other) for other in numbers)
        return Judgement(
            "passed" if alone and contents.total is not None and contents.total == _sum(contents) else "unchecked"
        )
    together = [_stated(other) or 0 for other in numbers if other.entry is entry]
    if entry.points in (stated, sum(together)):
        return Judgement("passed")
    message = f"{entry.name} has {entry.points} points in the table on page {entry.page}, but {stated} here"
    label = entry.label if number.item.result and number.item.result.role == "example" else None
    return Judgement("failed", (Finding("points-mismatch", message, label=label),))


def _missing(contents: Contents, numbers: Sequence[Numbered]) -> Iterator[tuple[str, Listed]]:
    for entry in contents.table:
        found = [number for number in numbers if number.entry is entry]
        lacking = [label for label in entry.numbers if all(number.meant != label for number in found)]
        yield from ((label, entry) for label in lacking[: len(entry.numbers) - len(found)])


def _sum(contents: Contents) -> int | None:
    points = [entry.points for entry in contents.table]
    return None if None in points else sum(filter(None, points))


def _row(entry: Listed, numbers: Sequence[Numbered], missing: bool) -> PointsRow:
    found = [number for number in numbers if number.entry is entry]
    stated = [points for number in found if (points := _stated(number)) is not None]
    printed = next((number.printed for number in found if number.fault), None)
    points = entry.points if entry.points in stated else sum(stated) if stated else None
    return PointsRow(entry.label, entry.name, entry.points, points, printed, missing)
