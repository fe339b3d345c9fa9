"""The checks of the genres in which cells are shaded."""

from __future__ import annotations

from collections import Counter
from itertools import groupby, takewhile

from puzzles.grid import STEPS, Cell
from solvers.old.check.common import (
    Sheet,
    Violations,
    apart,
    around,
    beside,
    broken,
    corner_contacts,
    counted,
    flagged,
    groups,
    no_block,
    no_repeats,
    one_group,
)


def nurikabe(sheet: Sheet) -> Violations:
    yield from _wall(sheet)
    yield from _clues_unshaded(sheet)
    for island in groups(sheet.marked(".")):
        numbers = [sheet.clues[cell] for cell in island if cell in sheet.clues]
        if len(numbers) == 1:
            yield from counted(len(island), numbers[0], "the size of an island", island)
        else:
            yield broken(f"an island has {len(numbers)} numbers, not one", island)


def tapa(sheet: Sheet) -> Violations:
    yield from _wall(sheet)
    yield from tapa_clues(sheet)


def tapa_clues(sheet: Sheet) -> Violations:
    yield from _clues_unshaded(sheet)
    shaded = sheet.marked("#")
    for cell in sheet.clues:
        yield from ring_clue(sheet, cell, [len(run) for run in groups(shaded.intersection(around(cell)))])


def ring_clue(sheet: Sheet, cell: Cell, lengths: list[int]) -> Violations:
    """A Tapa clue against the lengths of the runs around it."""
    clue = sheet.clues[cell]
    runs = [str(length) for length in sorted(lengths)]
    wanted = [run for run in clue.split() if run != "0"]
    if len(runs) != len(wanted) or (Counter(wanted) - Counter(runs)).keys() - {"?"}:
        yield broken(f"the runs around a clue are {' '.join(runs) or 0}, not {clue}", [cell])


def star_battle(sheet: Sheet) -> Violations:
    stars = sheet.marked("#")
    yield from apart(stars, around, "stars touch")
    for name, cells in [*sheet.lines(), *[("region", region) for region in sheet.regions()]]:
        yield from counted(
            len(stars.intersection(cells)), str(sheet.puzzle.stars), f"the number of stars in a {name}", cells
        )


def snake(sheet: Sheet) -> Violations:
    body = sheet.marked("#")
    neighbours = {cell: len(body.intersection(beside(cell))) for cell in body}
    ends = [cell for cell, count in neighbours.items() if count == 1]
    yield from one_group(body, "the cells of the snake")
    yield from counted(len(ends), 2, "the number of the snake's ends", ends)
    yield from flagged("the snake branches or touches itself", (cell for cell in body if neighbours[cell] > 2))
    yield from corner_contacts(body, "the snake touches itself at a corner")
    yield from outside_counts(sheet, "snake cells")
    for cell, mark in sheet.clues.items():
        if mark == "O" and cell not in ends:
            yield broken("the snake does not end at a given end", [cell])
        if mark == "X" and cell in body:
            yield broken("the snake runs through a cross", [cell])


def outside_counts(sheet: Sheet, what: str) -> Violations:
    for (side, index), clue in sheet.puzzle.outside.items():
        line = sheet.grid.line(side, index)
        name = "row" if side == "left" else "column"
        found = sum(sheet.marks[cell] == "#" for cell in line)
        yield from counted(found, str(clue), f"the number of {what} in a {name}", line)


def cave(sheet: Sheet) -> Violations:
    inside = sheet.marked(".")
    yield from _clues_unshaded(sheet)
    yield from one_group(inside, "the cells of the cave")
    yield from _reach_the_edge(sheet, sheet.marked("#"), "shaded")
    for cell, clue in sheet.clues.items():
        seen = [other for step in STEPS.values() for other in takewhile(inside.__contains__, sheet.beyond(cell, step))]
        yield from counted(len(seen) + 1, clue, "the number of cells that a clue sees", [cell])


def hitori(sheet: Sheet) -> Violations:
    kept = sheet.marked(".")
    yield from apart(sheet.marked("#"), beside, "struck cells share an edge")
    yield from one_group(kept, "the remaining cells")
    printed = Sheet(sheet.puzzle, sheet.puzzle.cells)
    for name, line in sheet.lines():
        yield from no_repeats(printed, kept.intersection(line), name)


def minesweeper(sheet: Sheet) -> Violations:
    mines = sheet.marked("#")
    yield from _clues_unshaded(sheet)
    for cell, clue in sheet.clues.items():
        yield from counted(len(mines.intersection(around(cell))), clue, "the number of mines around a clue", [cell])
    if sheet.puzzle.total is not None:
        yield from counted(len(mines), sheet.puzzle.total, "the number of mines", mines)


def coral(sheet: Sheet) -> Violations:
    body = sheet.marked("#")
    if not body:
        yield broken("there is no coral")
    yield from _wall(sheet)
    yield from corner_contacts(body, "the coral touches itself at a corner")
    yield from _reach_the_edge(sheet, sheet.marked("."), "unshaded")
    for (side, index), clue in sheet.puzzle.outside.items():
        assert isinstance(clue, tuple)
        line = sheet.grid.line(side, index)
        runs = sorted(len(list(run)) for shaded, run in groupby(line, body.__contains__) if shaded) or [0]
        if runs != sorted(clue):
            found, wanted = (" ".join(map(str, lengths)) for lengths in (runs, clue))
            yield broken(f"the runs of a line are {found}, not {wanted}", line)


def slitherlink(sheet: Sheet) -> Violations:
    inside = sheet.marked("#")
    if not inside:
        yield broken("there is no loop")
    yield from one_group(inside, "the cells inside the loop")
    yield from _reach_the_edge(sheet, sheet.marked("."), "outer")
    yield from corner_contacts(inside, "the loop touches itself")
    for cell, clue in sheet.clues.items():
        sides = sum((other in inside) != (cell in inside) for other in beside(cell))
        yield from counted(sides, clue, "the number of a clue's sides on the loop", [cell])


def _wall(sheet: Sheet) -> Violations:
    shaded = sheet.marked("#")
    yield from one_group(shaded, "the shaded cells")
    yield from no_block(shaded)


def _clues_unshaded(sheet: Sheet) -> Violations:
    return flagged("a clue's cell is shaded", (cell for cell in sheet.clues if sheet.marks[cell] == "#"))


def _reach_the_edge(sheet: Sheet, cells: set[Cell], what: str) -> Violations:
    for group in groups(cells):
        if all(other in sheet.marks for cell in group for other in beside(cell)):
            yield broken(f"a group of {what} cells does not reach the edge", group)
