"""The checks of the genres in which lines are drawn through cells."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import takewhile

from puzzles.grid import ARROWS, STEPS, Cell
from solvers.old.check.common import Sheet, Violations, apart, around, beside, broken, counted, flagged
from solvers.old.check.shading import ring_clue

BACK = {"N": "S", "E": "W", "S": "N", "W": "E"}
HEADING = {"^": "N", ">": "E", "v": "S", "<": "W"}
STRAIGHT = ("NS", "EW")


def masyu(sheet: Sheet) -> Violations:
    yield from _one_loop(sheet)
    for cell, colour in sheet.clues.items():
        straight = sheet.marks[cell] in STRAIGHT
        straight_on = [sheet.marks.get(other) in STRAIGHT for other in _linked(sheet, cell)]
        if not straight_on:
            yield broken("the loop misses a circle", [cell])
        elif colour == "W" and (not straight or all(straight_on)):
            yield broken("the loop does not go straight through a white circle and turn next to it", [cell])
        elif colour == "B" and (straight or not all(straight_on)):
            yield broken("the loop does not turn in a black circle and go straight on both sides", [cell])


def yajilin(sheet: Sheet) -> Violations:
    yield from _loop_around_clues(sheet)
    yield from _unused_cells(sheet)
    for cell, clue in sheet.clues.items():
        yield from _unused_count(sheet, cell, clue)


def castle_wall(sheet: Sheet) -> Violations:
    yield from _loop_around_clues(sheet)
    yield from _colours(sheet)
    for cell, clue in sheet.clues.items():
        yield from _segment_count(sheet, cell, clue[1:])


def yajilin_castle_wall(sheet: Sheet) -> Violations:
    yield from _loop_around_clues(sheet)
    yield from _unused_cells(sheet)
    yield from _colours(sheet)
    for cell, clue in sheet.clues.items():
        yield from (_unused_count if clue.startswith("g") else _segment_count)(sheet, cell, clue[1:])


def tapa_loop(sheet: Sheet) -> Violations:
    yield from _loop_around_clues(sheet)
    for cell in sheet.clues:
        yield from ring_clue(sheet, cell, [len(stretch) for stretch in _stretches(sheet, around(cell))])


def four_winds(sheet: Sheet) -> Violations:
    yield from flagged("a line enters a number", (cell for cell in sheet.clues if sheet.marks[cell] != "."))
    loose = set(sheet.cells).difference(sheet.clues)
    winds = {name: sheet.marked(name) for name in STEPS}
    for source, clue in sheet.clues.items():
        covered = [
            c for name, step in STEPS.items() for c in takewhile(winds[name].__contains__, sheet.beyond(source, step))
        ]
        loose.difference_update(covered)
        yield from counted(len(covered), clue, "the number of cells that a number's lines cover", [source, *covered])
    yield from flagged("a cell is on no line from a number", loose)


def _linked(sheet: Sheet, cell: Cell) -> list[Cell]:
    """The cells that the exits of this one lead to."""
    return [(cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]) for way in sheet.marks.get(cell, "") if way in STEPS]


def _stretches(sheet: Sheet, cells: Iterable[Cell]) -> list[list[Cell]]:
    """The connected parts of the line within some cells."""
    left = {cell: links for cell in cells if (links := _linked(sheet, cell))}
    stretches = []
    while left:
        start, front = left.popitem()
        stretch = [start]
        for cell in front:
            if cell in left:
                stretch.append(cell)
                front += left.pop(cell)
        stretches.append(stretch)
    return stretches


def _one_loop(sheet: Sheet) -> Violations:
    ends = [
        (r, c)
        for (r, c), mark in sheet.marks.items()
        for way in mark
        if way in STEPS and BACK[way] not in sheet.marks.get((r + STEPS[way][0], c + STEPS[way][1]), "")
    ]
    yield from flagged("the line breaks off", ends)
    loops = sorted(_stretches(sheet, sheet.cells), key=len)
    if not loops:
        yield broken("there is no loop")
    for loop in [] if ends else loops[:-1]:
        yield broken("there is more than one loop", loop)


def _loop_around_clues(sheet: Sheet) -> Violations:
    yield from _one_loop(sheet)
    yield from flagged("a clue's cell is used", (cell for cell in sheet.clues if sheet.marks[cell] != "."))


def _unused_cells(sheet: Sheet) -> Violations:
    yield from flagged("a cell is neither on the loop nor shaded", sheet.marked(".").difference(sheet.clues))
    yield from apart(sheet.marked("#"), beside, "unused cells share an edge")


def _unused_count(sheet: Sheet, cell: Cell, arrow: str) -> Violations:
    if arrow:
        found = sum(sheet.marks[other] == "#" for other in sheet.beyond(cell, ARROWS[arrow[-1]]))
        yield from counted(found, arrow[:-1], "the number of unused cells along an arrow", [cell])


def _segment_count(sheet: Sheet, cell: Cell, arrow: str) -> Violations:
    if arrow:
        found = sum(HEADING[arrow[-1]] in sheet.marks[other] for other in sheet.beyond(cell, ARROWS[arrow[-1]]))
        yield from counted(found, arrow[:-1], "the length of the loop along an arrow", [cell])


def _colours(sheet: Sheet) -> Violations:
    for (r, c), clue in sheet.clues.items():
        inside = sum("N" in sheet.marks[r, left] for left in range(c)) % 2
        if clue.startswith("b" if inside else "w"):
            yield broken("a black cell is inside the loop" if inside else "a white cell is outside the loop", [(r, c)])
