"""The checks of the genres in which numbers are written."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import reduce
from itertools import accumulate, groupby, takewhile
from typing import Any

from puzzles.grid import Cell
from puzzles.shapes import usual_boxes
from solvers.old.check.common import Sheet, Violations, broken, counted, flagged, givens_kept, no_repeats

APPLY: dict[str, Callable[[Any, int], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}
HOLDS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}


def sudoku(sheet: Sheet) -> Violations:
    yield from _latin_square(sheet)
    boxes: dict[int, list[Cell]] = {}
    regions = sheet.puzzle.regions or usual_boxes(sheet.grid.rows)
    for r, c in sheet.cells:
        boxes.setdefault(regions[r][c], []).append((r, c))
    for box in boxes.values():
        yield from no_repeats(sheet, box, "box")


def futoshiki(sheet: Sheet) -> Violations:
    yield from _latin_square(sheet)
    for pair in sheet.puzzle.less:
        smaller, larger = _numbers(sheet, pair)
        if smaller >= larger:
            yield broken("a sign does not hold", pair)


def futoshiki_nonconsecutive(sheet: Sheet) -> Violations:
    yield from futoshiki(sheet)
    for pair in sheet.grid.borders:
        first, second = _numbers(sheet, pair)
        if abs(first - second) == 1:
            yield broken("neighbours are consecutive", pair)


def skyscrapers(sheet: Sheet) -> Violations:
    yield from _latin_square(sheet)
    yield from _views(sheet)


def tomtom(sheet: Sheet) -> Violations:
    yield from _latin_square(sheet)
    for cage in sheet.puzzle.cages:
        numbers = sorted(_numbers(sheet, cage.cells), reverse=True)
        results = [reduce(APPLY[op], numbers) for op in cage.op or APPLY]
        if cage.value is not None:
            if cage.value not in results:
                yield broken(f"a cage does not give {cage.label}", cage.cells)
        elif not any(result >= 0 and result == int(result) for result in results):
            yield broken("a cage does not give a whole number", cage.cells)


def skytomtom(sheet: Sheet) -> Violations:
    yield from tomtom(sheet)
    yield from _views(sheet)


def kakuro(sheet: Sheet) -> Violations:
    white = set(sheet.cells).difference(sheet.clues)
    yield from flagged("a white cell has no digit", sheet.marked("#") & white)
    yield from flagged("a clue's cell has a digit", sheet.clues.keys() - sheet.marked("#"))
    for _, line in sheet.lines():
        for _, run in groupby(line, white.__contains__):
            yield from no_repeats(sheet, [cell for cell in run if sheet.marks[cell] != "#"], "run")
    for cell, clue in sheet.clues.items():
        for step, wanted in zip(((1, 0), (0, 1)), clue.split("/"), strict=True):
            cells = list(takewhile(white.__contains__, sheet.beyond(cell, step)))
            found = sum(_numbers(sheet, (other for other in cells if sheet.marks[other] != "#")))
            yield from counted(found, wanted or "?", "the sum of a run", [cell, *cells])


def arithmetic_square(sheet: Sheet) -> Violations:
    yield from givens_kept(sheet)
    yield from no_repeats(sheet, sheet.cells, "square")
    for (name, line), equation in zip(sheet.lines(), sheet.puzzle.across + sheet.puzzle.down, strict=True):
        result, *rest = _numbers(sheet, line)
        for op, number in zip(equation.ops, rest, strict=True):
            result = APPLY[op](result, number)
        if not HOLDS[equation.rel](result, equation.value):
            yield broken(f"a {name} gives {result}, which is not {equation.rel} {equation.value}", line)


def letter_weights(sheet: Sheet) -> Violations:
    yield from no_repeats(sheet, sheet.cells, "row")
    cell_of = dict(zip(sheet.puzzle.letters, sheet.cells, strict=True))
    for word, wanted in sheet.puzzle.sums:
        cells = [cell_of[letter] for letter in word]
        yield from counted(sum(_numbers(sheet, cells)), wanted, f"the sum of {word}", cells)


def fill_in_the_blanks(sheet: Sheet) -> Violations:
    """No rule is stated, so all that can be checked is that the blanks get the kind of term that is shown."""
    kinds = {_kind(term) for term in sheet.puzzle.terms if term != "?"}
    return flagged("a term is unlike the others", (c for c in sheet.cells if _kind(sheet.marks[c]) not in kinds))


def _kind(term: str) -> tuple[bool, bool]:
    return any(map(str.isdigit, term)), any(map(str.isalpha, term))


def _numbers(sheet: Sheet, cells: Iterable[Cell]) -> list[int]:
    return [int(sheet.marks[cell]) for cell in cells]


def _latin_square(sheet: Sheet) -> Violations:
    yield from givens_kept(sheet)
    for name, line in sheet.lines():
        yield from no_repeats(sheet, line, name)


def _views(sheet: Sheet) -> Violations:
    for (side, index), clue in sheet.puzzle.outside.items():
        line = sheet.grid.line(side, index)
        seen = len(set(accumulate(_numbers(sheet, line), max)))
        yield from counted(seen, str(clue), f"the number of skyscrapers seen from the {side}", line)
