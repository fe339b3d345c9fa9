"""The checks of the genres in which letters are written."""

from __future__ import annotations

from collections import Counter
from itertools import groupby

from puzzles.grid import Cell
from solvers.old.check.common import (
    Sheet,
    Violations,
    apart,
    around,
    beside,
    broken,
    flagged,
    givens_kept,
    groups,
    one_group,
)


def word_search(sheet: Sheet) -> Violations:
    yield from givens_kept(sheet)
    text = _in_all_directions(sheet)
    for word in dict.fromkeys(sheet.puzzle.words):
        if word not in text:
            yield broken(f"{word} is not in the grid")


def meandering_words(sheet: Sheet) -> Violations:
    return _meanders(sheet, set())


def meandering_wordsearch(sheet: Sheet) -> Violations:
    text = _in_all_directions(sheet)
    return _meanders(sheet, {word for word in sheet.puzzle.words if word not in text})


def scrabble(sheet: Sheet) -> Violations:
    filled = set(sheet.cells) - sheet.marked(".")
    yield from givens_kept(sheet)
    yield from one_group(filled, "the letters")
    if sheet.puzzle.all_given:
        given = set(sheet.clues.values())
        copies = (cell for cell in filled if sheet.marks[cell] in given and cell not in sheet.clues)
        yield from flagged("a letter whose copies are all given stands elsewhere", copies)
    runs = [list(run) for _, line in sheet.lines() for full, run in groupby(line, filled.__contains__) if full]
    entries = [run for run in runs if len(run) > 1] + [[cell] for cell in filled if filled.isdisjoint(beside(cell))]
    unused = Counter(sheet.puzzle.words)
    for cells in entries:
        word = "".join(sheet.marks[cell] for cell in cells)
        if unused[word]:
            unused[word] -= 1
        else:
            yield broken(f"{word} is used too often" if word in unused else f"{word} is not in the list", cells)
    for word in +unused:
        yield broken(f"{word} is not in the grid")


def easy_as_abc(sheet: Sheet) -> Violations:
    yield from givens_kept(sheet)
    for name, line in sheet.lines():
        if sorted(sheet.marks[cell] for cell in line if sheet.marks[cell] != ".") != sorted(sheet.puzzle.letters):
            yield broken(f"a {name} does not have each letter once", line)
    for (side, index), clue in sheet.puzzle.outside.items():
        line = sheet.grid.line(side, index)
        if "".join(sheet.marks[cell] for cell in line).lstrip(".")[:1] != clue:
            yield broken(f"the first letter from the {side} is not {clue}", line)


def _in_all_directions(sheet: Sheet) -> str:
    """Every row, column and diagonal, both ways, with spaces between them."""
    lines: dict[tuple[str, int], str] = {}
    for (r, c), mark in sheet.marks.items():
        for line in (("row", r), ("column", c), ("falling", r - c), ("rising", r + c)):
            lines[line] = lines.get(line, "") + mark
    text = " ".join(lines.values())
    return f"{text} {text[::-1]}"


def _meanders(sheet: Sheet, needed: set[str]) -> Violations:
    """Each region spells a word of its own, and the needed words are among those."""
    yield from givens_kept(sheet)
    letters = sorted({sheet.marks[cell] for cell in sheet.cells})
    touching = [fault for one in letters for fault in apart(sheet.marked(one), around, f"two cells with {one} touch")]
    if touching:  # Among equal letters there are too many paths to try.
        yield from touching
        return
    regions, words = sheet.regions(), sheet.puzzle.words
    spelled = [[i for i, word in enumerate(words) if _spells(sheet, region, word)] for region in regions]
    for number in _left_over(dict(enumerate(spelled))):
        rule = "a region's word is used too often" if spelled[number] else "a region spells no word of the list"
        yield broken(rule, regions[number])
    # A matching that covers the regions and one that covers the needed words can always be merged into one.
    homes = {i: [n for n, fits in enumerate(spelled) if i in fits] for i, word in enumerate(words) if word in needed}
    for i in _left_over(homes):
        yield broken(f"{words[i]} is neither in a region nor along a line")


def _spells(sheet: Sheet, region: list[Cell], word: str) -> bool:
    if len(word) != len(region) or sorted(word) != sorted(sheet.marks[cell] for cell in region):
        return False
    starts = set(sheet.puzzle.starts).intersection(region)
    dead_ends = set()

    def goes_on(cell: Cell, left: frozenset[Cell]) -> bool:
        if sheet.marks[cell] != word[-len(left)] or (cell, left) in dead_ends:
            return False
        dead_ends.add((cell, left))
        rest = left - {cell}
        return not rest or (
            len(groups(rest)) == 1 and any(goes_on(other, rest) for other in beside(cell) if other in rest)
        )

    return len(starts) < 2 and any(goes_on(cell, frozenset(region)) for cell in starts or region)


def _left_over(options: dict[int, list[int]]) -> list[int]:
    """Those that get no partner when as many as possible get one of their own."""
    taken_by: dict[int, int] = {}

    def place(seeker: int, tried: set[int]) -> bool:
        for partner in sorted(options[seeker], key=taken_by.__contains__):
            if partner not in tried:
                tried.add(partner)
                if partner not in taken_by or place(taken_by[partner], tried):
                    taken_by[partner] = seeker
                    return True
        return False

    return [seeker for seeker in options if not place(seeker, set())]
