"""The things that a printed solution shows, each compared with what the true solution would show."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from statistics import median
from typing import NamedTuple, TypeVar

import numpy as np

from parsers.printed.spread import Spread
from puzzles import clues
from puzzles.clues.kind import CellKind
from puzzles.genre import Board
from puzzles.grid import STEPS, Border, Cell
from puzzles.marks import joined
from puzzles.puzzle import HOLE, Address, Puzzle, Solution
from puzzles.sight.chances import narrow
from puzzles.sight.spot import in_print

ABSENT_BELOW, PRESENT_ABOVE = 0.28, 0.42
"""Where a measure lies between that of the blank spots (0) and that of the marked ones (1). In between is unclear."""
LEAST_INK, LEAST_STROKE, LEAST_LINE = 0.04, 0.12, 0.03
"""By how much the marked spots must lead, for the picture to show shading, strokes or borders at all."""
SURE = 0.9
PLAUSIBLE = 0.1
"""A glyph is wrong if it is surely another one, and right if it is plausibly the true one."""
ELONGATED = 1.3
"""The ratio of a ray's spread along its axis to that across it."""

_Spot = TypeVar("_Spot", Cell, Border)


class Sighting(NamedTuple):
    at: Address
    agrees: bool | None
    """None if the picture is unclear there."""
    shown: str
    true: str


Aspect = Callable[[Spread, Solution], list[Sighting]]
"""Gives no sighting at all if the picture does not show that aspect."""


def shading(spread: Spread, solution: Solution) -> list[Sighting]:
    """Shaded cells, or any one mark in them: a star, a ship's piece, a cross."""
    cells = _open_cells(spread.reading.puzzle)
    measures = {cell: float(spread.added(cell).mean()) for cell in cells}
    return _two_kinds(measures, lambda cell: _value(solution, cell) == "#", LEAST_INK, ("blank", "marked"))


def unshaded(spread: Spread, solution: Solution) -> list[Sighting]:
    """The reverse, as where a cave's inside is tinted."""
    return shading(spread, tuple(tuple("." if value == "#" else "#" for value in row) for row in solution))


def unused_cells(spread: Spread, solution: Solution) -> list[Sighting]:
    puzzle = spread.reading.puzzle
    measures = {cell: spread.added_beside_loop(cell) for cell in puzzle.grid.cells if cell not in puzzle.clues}
    return _two_kinds(measures, lambda cell: _value(solution, cell) == "#", LEAST_INK, ("unshaded", "shaded"))


def loop(spread: Spread, solution: Solution) -> list[Sighting]:
    puzzle = spread.reading.puzzle
    walled = {cell for cell, text in puzzle.clues.items() if _kind(puzzle, text) is not clues.STONE}
    measures = _links(spread, walled)
    return _two_kinds(
        measures, lambda border: _way(border) in _value(solution, border[0]), LEAST_STROKE, ("no line", "a line")
    )


def rays(spread: Spread, solution: Solution) -> list[Sighting]:
    """The axis of each cell's line, and whether it runs on into the next cell."""
    puzzle = spread.reading.puzzle
    sightings = []
    for cell in (cell for cell in puzzle.grid.cells if cell not in puzzle.clues):
        ink = spread.added(cell)
        down, across = (float(np.sum(ink.max(axis=axis) > ink.max() / 2)) for axis in (1, 0))
        true, shown = _value(solution, cell) in "NS", down > across
        clear = ink.max() > LEAST_STROKE and max(down, across) > ELONGATED * min(down, across)
        words = ("a line across", "a line up or down")
        # An arrowhead alone is as wide as it is long; the links tell its way.
        sightings += [Sighting(("cells", *cell), true == shown, words[shown], words[true])] * bool(clear)

    def runs_on(border: Border) -> bool:
        first, second = (_value(solution, cell) for cell in border)
        return first == second and first in ("EW" if _way(border) == "E" else "NS")

    return sightings + _two_kinds(_links(spread, set(puzzle.clues)), runs_on, LEAST_STROKE, ("no line", "a line"))


def divisions(spread: Spread, solution: Solution) -> list[Sighting]:
    """The borders between pieces. Those that the example has, or that a mark hides, say nothing."""
    puzzle = spread.reading.puzzle
    hidden = {*puzzle.walls, *((a, b) for dot in puzzle.dots for a in dot.cells for b in dot.cells)}
    dark = set() if puzzle.definition.board is Board.DOTS else set(spread.printed.fills.shaded)
    measures = {
        border: spread.line(border)
        for border in puzzle.grid.borders
        if border not in hidden and dark.isdisjoint(border)
    }
    return _two_kinds(
        measures,
        lambda border: _value(solution, border[0]) != _value(solution, border[1]),
        LEAST_LINE,
        ("no border", "a border"),
    )


def writing(spread: Spread, solution: Solution) -> list[Sighting]:
    """The number or letter in each cell."""
    puzzle = spread.reading.puzzle
    cells = [cell for cell in puzzle.grid.cells if _value(solution, cell) != HOLE]
    labels = {cell: spread.labels(cell) for cell in cells}
    sought = [cell for cell in cells if cell not in puzzle.clues and _value(solution, cell) != "."]
    if 2 * sum(bool(labels[cell]) for cell in sought) < len(sought):
        return []
    return [_written(spread, cell, _value(solution, cell).strip(".")) for cell in cells]


def _links(spread: Spread, walled: set[Cell]) -> dict[Border, float]:
    """The stroke across each open border, but for those where the example's own marks look like one."""
    return {
        border: spread.link(spread.printed, border)
        for border in spread.reading.puzzle.grid.borders
        if walled.isdisjoint(border) and spread.link(spread.example, border) < 2 * LEAST_STROKE
    }


def _written(spread: Spread, cell: Cell, true: str) -> Sighting:
    labels = spread.labels(cell)
    at, given = ("cells", *cell), spread.reading.puzzle.clues.get(cell)
    if not labels:
        blank = float(spread.added(cell).mean()) < LEAST_INK / 4
        return Sighting(at, True if given or not true else False if blank else None, "nothing", true)
    label = joined([each.mark for each in labels])
    # A cell that stays blank may be crossed or dashed out.
    spellings = {true} if true else {"X", "×", "-", "."}
    if true.isdigit() and 9 < int(true) < 36:
        spellings.add(chr(ord("A") + int(true) - 10))
    chance = narrow(in_print(label), lambda text: True if text in spellings else None).get(True, 0.0)
    agrees = True if chance >= PLAUSIBLE else False if label.guesses[0].chance >= SURE else None
    return Sighting(at, agrees, label.value, true or "nothing")


def _two_kinds(
    measures: Mapping[_Spot, float], is_marked: Callable[[_Spot], bool], least: float, words: tuple[str, str]
) -> list[Sighting]:
    """Sorts spots into blank and marked. The true solution tells only about how many of each to expect."""
    ranked = sorted(measures.values())
    blanks = sum(not is_marked(spot) for spot in measures)
    low = median(ranked[:blanks]) if blanks else 0.0
    high = median(ranked[blanks:]) if blanks < len(ranked) else 1.0
    if high - low < least:
        return []
    sightings = []
    for spot, measure in measures.items():
        level, true = (measure - low) / (high - low), is_marked(spot)
        shown = level > PRESENT_ABOVE
        agrees = None if ABSENT_BELOW <= level <= PRESENT_ABOVE else shown == true
        sightings.append(Sighting(_address(spot), agrees, words[shown], words[true]))
    return sightings


def _address(spot: Cell | Border) -> Address:
    return ("cells" if isinstance(spot[0], int) else "border", *spot)


def _open_cells(puzzle: Puzzle) -> list[Cell]:
    """The cells that the example does not show as marked, or as no part of the grid."""
    figures = (clues.SHIP, clues.SNAKE, clues.STONE, clues.SHADED, clues.HOLE)
    blank_figures = ("~", "X", "W")
    return [
        cell
        for cell in puzzle.grid.cells
        if (text := puzzle.clues.get(cell)) is None or text in blank_figures or _kind(puzzle, text) not in figures
    ]


def _kind(puzzle: Puzzle, text: str) -> CellKind | None:
    return puzzle.definition.kind_of(text)


def _value(solution: Solution, cell: Cell) -> str:
    return solution[cell[0]][cell[1]]


def _way(border: Border) -> str:
    (r0, c0), (r1, c1) = border
    return next(way for way, step in STEPS.items() if step == (r1 - r0, c1 - c0))
