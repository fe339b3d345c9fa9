"""A filled-in grid, and the checks that many genres have in common."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from puzzles.grid import Cell
from puzzles.puzzle import HOLE, Puzzle, Solution


class Violation(NamedTuple):
    rule: str
    """What is wrong, as a phrase for a person."""
    cells: tuple[Cell, ...]


Violations = Iterator[Violation]


class Sheet:
    """A puzzle with a solution of the right size written into it."""

    def __init__(self, puzzle: Puzzle, solution: Solution) -> None:
        self.puzzle = puzzle
        self.grid = puzzle.grid
        self.marks = {(r, c): mark for r, row in enumerate(solution) for c, mark in enumerate(row)}
        self.clues = {cell: text for cell, text in puzzle.clues.items() if text != HOLE}
        self.holes = puzzle.clues.keys() - self.clues.keys()
        self.cells = [cell for cell in self.marks if cell not in self.holes]

    def marked(self, mark: str) -> set[Cell]:
        return {cell for cell in self.cells if self.marks[cell] == mark}

    def lines(self) -> Iterator[tuple[str, list[Cell]]]:
        for r in range(self.grid.rows):
            yield "row", self.grid.line("left", r)
        for c in range(self.grid.cols):
            yield "column", self.grid.line("top", c)

    def regions(self) -> list[list[Cell]]:
        areas = [[cell for cell in area if cell not in self.holes] for area in self.puzzle.region_cells]
        return [area for area in areas if area]

    def beyond(self, cell: Cell, step: Cell) -> list[Cell]:
        """The cells in one direction, nearest first."""
        reach = range(1, max(self.grid.rows, self.grid.cols))
        return [other for n in reach if (other := (cell[0] + n * step[0], cell[1] + n * step[1])) in self.marks]

    def same_mark_groups(self, cells: Iterable[Cell]) -> list[list[Cell]]:
        """The connected groups of cells that have one mark."""
        by_mark: dict[str, list[Cell]] = {}
        for cell in cells:
            by_mark.setdefault(self.marks[cell], []).append(cell)
        return [group for alike in by_mark.values() for group in groups(alike)]


Check = Callable[[Sheet], Violations]


def broken(rule: str, cells: Iterable[Cell] = ()) -> Violation:
    return Violation(rule, tuple(sorted(set(cells))))


def flagged(rule: str, cells: Iterable[Cell]) -> Violations:
    """One violation for all of these cells, if there are any."""
    if (violation := broken(rule, cells)).cells:
        yield violation


def beside(cell: Cell) -> tuple[Cell, ...]:
    r, c = cell
    return (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)


def around(cell: Cell) -> tuple[Cell, ...]:
    """The eight cells around one, each next to the one before."""
    r, c = cell
    above, below = r - 1, r + 1
    return (
        (above, c),
        (above, c + 1),
        (r, c + 1),
        (below, c + 1),
        (below, c),
        (below, c - 1),
        (r, c - 1),
        (above, c - 1),
    )


def groups(cells: Iterable[Cell]) -> list[list[Cell]]:
    """The groups that shared edges connect."""
    left = dict.fromkeys(cells)
    found = []
    while left:
        group = [left.popitem()[0]]
        for cell in group:
            for other in beside(cell):
                if other in left:
                    del left[other]
                    group.append(other)
        found.append(group)
    return found


def one_group(cells: Iterable[Cell], what: str) -> Violations:
    for group in sorted(groups(cells), key=len)[:-1]:
        yield broken(f"{what} are not all connected", group)


def no_block(cells: Collection[Cell]) -> Violations:
    for r, c in cells:
        if (r + 1, c) in cells and (r, c + 1) in cells and (r + 1, c + 1) in cells:
            yield broken("a 2x2 block is shaded", [(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)])


def apart(cells: Collection[Cell], near: Callable[[Cell], Iterable[Cell]], rule: str) -> Violations:
    for cell in cells:
        for other in near(cell):
            if other in cells and cell < other:
                yield broken(rule, [cell, other])


def corner_contacts(cells: Collection[Cell], rule: str) -> Violations:
    """Cells that meet at a corner with neither of the two cells between them."""
    for r, c in cells:
        for other in (c - 1, c + 1):
            if (r + 1, other) in cells and (r, other) not in cells and (r + 1, c) not in cells:
                yield broken(rule, [(r, c), (r + 1, other)])


def counted(found: int, wanted: int | str, what: str, cells: Iterable[Cell]) -> Violations:
    """A count is as its clue says, unless that is unknown."""
    if wanted != "?" and str(found) != str(wanted):
        yield broken(f"{what} is {found}, not {wanted}", cells)


def givens_kept(sheet: Sheet) -> Violations:
    return flagged("a given is changed", (cell for cell, text in sheet.clues.items() if sheet.marks[cell] != text))


def no_repeats(sheet: Sheet, cells: Collection[Cell], where: str) -> Violations:
    marks = [sheet.marks[cell] for cell in cells]
    if len(set(marks)) < len(marks):
        for mark in sorted({mark for mark in marks if marks.count(mark) > 1}):
            yield broken(f"{mark} repeats in a {where}", (cell for cell in cells if sheet.marks[cell] == mark))


def only_marks(allowed: Callable[[Puzzle], Collection[str]] | str, hole: str) -> Check:
    """The check that each cell holds one of some marks, or one that matches a pattern, and each hole its own mark."""

    def check(sheet: Sheet) -> Violations:
        fits = re.compile(allowed).fullmatch if isinstance(allowed, str) else allowed(sheet.puzzle).__contains__
        strange = {mark for mark in set(sheet.marks.values()) if not fits(mark)}
        yield from flagged(
            "a cell holds nothing that this genre allows", (c for c in sheet.cells if sheet.marks[c] in strange)
        )
        yield from flagged("a cell outside the puzzle is used", (c for c in sheet.holes if sheet.marks[c] != hole))

    return check
