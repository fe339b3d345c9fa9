"""The printed numbers against the headings, the points table and each other."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from puzzlelens.judging.check.evidence import Audited, Listed, SectionHeading
from puzzles.catalogue import Catalogue

MOSTLY = 0.8
"""Where this share of the sections have puzzles, one with only an example lacks its own."""
_LABEL = re.compile(r"(.*?)([0-9]{1,6})")


@dataclass(eq=False)
class Numbered:
    """A puzzle's place in the booklet. In an instruction booklet, the section's example stands in for it."""

    item: Audited
    printed: str | None
    meant: str | None
    entry: Listed | None = None
    fault: str | None = None

    @property
    def heading(self) -> SectionHeading | None:
        return self.item.whereabouts.heading

    @property
    def name(self) -> str:
        result = self.item.result
        return (self.heading and self.heading.name) or (result and result.name) or ""


def numbers_of(items: Sequence[Audited], table: Sequence[Listed], catalogue: Catalogue, whole: bool) -> list[Numbered]:
    """In reading order, each with its row of the table and its fault. Unless `whole`, some puzzles were left out."""
    shown = [item for item in items if item.result or not item.whereabouts.is_illustration]
    sections = [list(group) for _, group in groupby(shown, lambda item: item.whereabouts.heading)]
    competition = sum(any(map(_is_puzzle, section)) for section in sections) >= MOSTLY * len(sections)
    numbers = [number for section in sections for number in _in_section(section, bool(table), competition and whole)]
    if table:
        _against_table(numbers, table, catalogue)
    else:
        _against_each_other(numbers, whole)
    return numbers


def _is_puzzle(item: Audited) -> bool:
    if item.result is None:
        return item.whereabouts.caption is not None
    return item.result.role == "puzzle" and (
        item.whereabouts.caption is not None or not item.whereabouts.is_illustration
    )


def _in_section(items: list[Audited], tabled: bool, competition: bool) -> Iterator[Numbered]:
    heading, puzzles = items[0].whereabouts.heading, list(filter(_is_puzzle, items))
    own = heading.numbers if heading else ()
    # A grid that is paired with its solution, or passed over, may be a puzzle all the same.
    in_doubt = len(items) > 1 or not items[0].result
    if not puzzles:
        if heading and (in_doubt or not (competition and tabled)):
            yield from (Numbered(items[0], label, label) for label in own or [None])
        return
    labels = [item.whereabouts.caption or (item.result and item.result.label) or None for item in puzzles]
    chapter = len(own) == 1 and not tabled and all(_counts_from_one(label, at) for at, label in enumerate(labels, 1))
    if chapter:
        yield Numbered(puzzles[0], own[0], own[0])
        return
    numbers = [Numbered(item, label, None if own else label) for item, label in zip(puzzles, labels, strict=True)]
    free = list(own)
    in_place = [number for number, label in zip(numbers, own, strict=False) if number.printed == label]
    for number in (*in_place, *numbers):
        if number.meant is None and number.printed in free:
            free.remove(number.printed)
            number.meant = number.printed
    for number in numbers:
        if number.meant is None and number.item.whereabouts.caption:
            number.meant = free.pop(0) if free else number.printed
            if number.meant != number.printed:
                number.fault = f"it is numbered {number.printed}, but its heading makes it {number.meant}"
    yield from numbers
    counted = any(item.whereabouts.caption for item in puzzles) or (competition and tabled)
    if not counted or len(items) > len(puzzles) + 1 or any(item.result is None for item in items):
        yield from (Numbered(items[0], label, label) for label in free)


def _counts_from_one(label: str | None, place: int) -> bool:
    match = _LABEL.fullmatch(label or "")
    return match is not None and int(match[2]) == place


def _against_table(numbers: list[Numbered], table: Sequence[Listed], catalogue: Catalogue) -> None:
    free = [(label, entry) for entry in table for label in entry.numbers]

    def namesakes(number: Numbered) -> list[Listed]:
        return [entry for entry in table if _same_name(entry.name, number.name, catalogue)]

    def claim(number: Numbered, label: str | None, named: bool) -> str | None:
        """Takes the first free row with this label, or with any, and with the puzzle's name if it is `named`."""
        rows = (row for row in free if label in (None, row[0]) and (not named or row[1] in namesakes(number)))
        if number.entry is None and (row := next(rows, None)):
            free.remove(row)
            number.entry = row[1]
            return row[0]
        return None

    for number in numbers:
        if number.meant and claim(number, number.meant, bool(namesakes(number))) and number.fault:
            number.fault = f"it is numbered {number.printed}, but its heading and the table make it {number.meant}"
    for number in numbers:
        if number.printed and number.fault and claim(number, number.printed, True):
            number.fault = f"it is numbered {number.printed}, as in the table, but its heading makes it {number.meant}"
    for number in numbers:
        if (label := claim(number, None, True)) and number.printed:
            number.fault = f"it is numbered {number.printed}, but the table lists this {number.name} as {label}"
    for number in numbers:
        if number.meant and claim(number, number.meant, False) and number.entry and number.name:
            number.fault = f"it is a {number.name}, but the table lists {number.meant} as {number.entry.name}"
    taken = {number.meant for number in numbers if number.entry}
    for number in numbers if 2 * len(taken) > len(numbers) else ():
        if number.printed and not number.entry:
            twice = number.printed in taken
            number.fault = f"the number {number.printed} " + (
                "is used twice" if twice else "is not in the points table"
            )


def _same_name(listed: str, printed: str, catalogue: Catalogue) -> bool:
    """A table may leave out a variant's name, or use another name of the genre."""
    first, second = ("".join(filter(str.isalnum, name.casefold())) for name in (listed, printed))
    genre = catalogue.named(listed)
    return bool(first and second) and (
        first in second or second in first or (genre is not None and genre is catalogue.named(printed))
    )


def _against_each_other(numbers: list[Numbered], whole: bool) -> None:
    """A series may start again at 1, and another stem starts another series."""
    for before, number in pairwise(numbers):
        first, second = (_LABEL.fullmatch(each.meant or "") for each in (before, number))
        if not (first and second and first[1] == second[1]) or number.fault or before.fault:
            continue
        step = int(second[2]) - int(first[2])
        if step == 0 and (int(second[2]) > 1 or before.heading == number.heading):
            number.fault = f"the number {number.meant} is used twice"
        elif whole and step not in (0, 1) and int(second[2]) > 1 and _mostly_in_order(numbers):
            number.fault = f"the numbers go from {before.meant} to {number.meant}"


def _mostly_in_order(numbers: list[Numbered]) -> bool:
    """A selection from a larger collection has gaps everywhere, and columns may be read in either order."""
    values = [int(match[2]) for number in numbers if (match := _LABEL.fullmatch(number.meant or ""))]
    steps = [b - a == 1 or b == 1 for a, b in pairwise(values)]
    return 2 * sum(steps) > len(steps)
