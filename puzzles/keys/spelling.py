"""From a key and a solution to the answer string."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from itertools import groupby
from string import ascii_uppercase
from typing import NamedTuple

from puzzles.grid import Cell
from puzzles.keys.cells import Cells, NoAnswerError
from puzzles.keys.facets import check_suits, suits
from puzzles.keys.language import CELL_ITEMS, RELEASED, UNKNOWN, BadKeyError, Key, alternatives
from puzzles.puzzle import Marker, Puzzle, Solution

HOW_TO_GIVE = "give the key with --key, as in --key 'runs shaded right-to-left'"

_FORMAT_1 = {
    **dict.fromkeys(("contents", "dotted-contents"), ("numbers", "letters", "pentominoes", "sizes")),
    **dict.fromkeys(("letters-only", "missing-letters"), ("letters",)),
    "whole-values": ("numbers", "values"),
}
"""Named keys that format 1 has for only some of the kinds of solution that they suit."""


class AnswerPart(NamedTuple):
    """What stands between two commas of an answer string."""

    markers: tuple[Marker, ...]
    """The lines or cells that it takes; none for a diagonal or the way round a loop."""
    items: tuple[str, ...]

    @property
    def text(self) -> str:
        return "".join(self.items)


class _Line(NamedTuple):
    cells: list[Cell]
    way: str = "E"
    """The exit by which a loop goes from one of them to the next."""


def key_of(puzzle: Puzzle) -> Key | None:
    """None where the booklet's key is unknown."""
    text = puzzle.key or puzzle.definition.key
    if text == UNKNOWN:
        return None
    *wanted, last = alternatives(text)
    return next((key for key in wanted if _has_letters(key, puzzle)), last)


def check_key(puzzle: Puzzle) -> None:
    """Raises BadKeyError unless the puzzle's own key is well formed, and suits its genre and its grid."""
    for key in alternatives(puzzle.key) if puzzle.key not in (None, UNKNOWN) else ():
        check_suits(key, puzzle.definition)
        for place in key.places:
            if isinstance(place, Marker) and (max(place.row or 0, 0), max(place.col or 0, 0)) not in puzzle.grid:
                raise BadKeyError(f"{place.name} is outside the grid")
            if place in ("diagonal", "antidiagonal") and puzzle.rows != puzzle.cols:
                raise BadKeyError("only a square grid has a diagonal")


def has_released_key(puzzle: Puzzle) -> bool:
    """Whether a file of format 1 can hold the puzzle's key."""
    if puzzle.key is None:
        return True
    kind = puzzle.definition.solution.name
    return puzzle.key in RELEASED and suits(puzzle.key, puzzle.definition) and kind in _FORMAT_1.get(puzzle.key, [kind])


def answer(puzzle: Puzzle, solution: Solution) -> str | None:
    """The answer string, or None where the puzzle has none; `why_no_answer` then gives the reason."""
    try:
        return ", ".join(part.text for part in spelled(puzzle, solution))
    except NoAnswerError:
        return None


def why_no_answer(puzzle: Puzzle, solution: Solution) -> str | None:
    try:
        spelled(puzzle, solution)
    except NoAnswerError as error:
        return f"there is no answer string: {error}"
    return None


def spelled(puzzle: Puzzle, solution: Solution) -> list[AnswerPart]:
    """The parts that are not empty. Raises NoAnswerError if there is none."""
    key = key_of(puzzle)
    if key is None:
        raise NoAnswerError(f"the booklet's key is not known; {HOW_TO_GIVE}")
    cells = Cells(puzzle, solution)
    try:
        parts = [
            AnswerPart(markers, tuple(item for line in lines for item in _spell(key, cells, line) if item))
            for place in key.places
            for markers, lines in _parts(key, cells, place)
        ]
    except NoAnswerError as error:
        raise NoAnswerError(f"{error}; {HOW_TO_GIVE}") from None
    if "last-line-first" in key.flags and not key.whole:
        parts.reverse()
    if "joined" in key.flags or all(isinstance(place, Marker) and None not in place for place in key.places):
        parts = [AnswerPart(sum((part.markers for part in parts), ()), sum((part.items for part in parts), ()))]
    if parts := [part for part in parts if part.text]:
        return parts
    raise NoAnswerError("no letter is missing" if "missing" in key.only else "the cells that the key takes are empty")


def _has_letters(key: Key, puzzle: Puzzle) -> bool:
    if key.items == "dot-letters":
        return any(dot.letter for dot in puzzle.dots)
    return key.items != "clues" or any(clue.isalnum() for clue in puzzle.clues.values())


def _parts(key: Key, cells: Cells, place: str | Marker) -> Iterator[tuple[tuple[Marker, ...], list[_Line]]]:
    """The markers and the lines of each part."""
    puzzle = cells.puzzle
    if place == "around-loop":
        yield (), [_Line(_around(cells, "clockwise" in key.flags))]
    elif place in ("diagonal", "antidiagonal"):
        if puzzle.rows != puzzle.cols:
            raise NoAnswerError("only a square grid has a diagonal")
        line = [(i, i if place == "diagonal" else puzzle.cols - 1 - i) for i in range(puzzle.rows)]
        backwards = "bottom-to-top" in key.flags or ("right-to-left" in key.flags and place == "diagonal")
        yield (), [_Line(line[::-1] if backwards else line)]
    else:
        markers = _markers(key, puzzle, place)
        if key.whole:
            markers = markers[::-1] if "last-line-first" in key.flags else markers
            yield tuple(markers), [_line(key, puzzle, marker) for marker in markers]
            return
        for dotted, run in groupby(markers, lambda marker: None not in marker):
            group = tuple(run)
            if dotted:
                spots = [(row or 0, col or 0) for row, col in group]
                spots = spots[::-1] if "right-to-left" in key.flags else spots
                each_alone = place == "marked" and key.pick not in ("sum", "product")
                yield group, [_Line([spot]) for spot in spots] if each_alone else [_Line(spots)]
            else:
                yield from (((marker,), [_line(key, puzzle, marker)]) for marker in group)


def _markers(key: Key, puzzle: Puzzle, place: str | Marker) -> list[Marker]:
    rows, columns = [Marker(row=r) for r in range(puzzle.rows)], [Marker(col=c) for c in range(puzzle.cols)]
    if isinstance(place, Marker):
        if (max(place.row or 0, 0), max(place.col or 0, 0)) not in puzzle.grid:
            raise NoAnswerError(f"{place.name} is outside the grid")
        sides = puzzle.rows, puzzle.cols
        return [Marker(*(at if at is None else at % side for at, side in zip(place, sides, strict=True)))]
    if place == "corners":
        low = [Marker(puzzle.rows - 1, 0), Marker(puzzle.rows - 1, puzzle.cols - 1)]
        return [Marker(0, 0), Marker(0, puzzle.cols - 1), *(low[::-1] if "clockwise" in key.flags else low)]
    if place in ("rows", "columns") or not puzzle.markers:
        return columns if place.endswith("columns") else rows
    return list(puzzle.markers)


def _line(key: Key, puzzle: Puzzle, marker: Marker) -> _Line:
    if marker.row is not None:
        side, way = ("right", "W") if "right-to-left" in key.flags else ("left", "E")
        return _Line(puzzle.grid.line(side, marker.row), way)
    side, way = ("bottom", "N") if "bottom-to-top" in key.flags else ("top", "S")
    return _Line(puzzle.grid.line(side, marker.col or 0), way)


def _around(cells: Cells, clockwise: bool) -> list[Cell]:
    """The loop from its cell with the least clue, or else its first, back to that cell. It leaves to the right."""
    on_loop = [cell for cell in cells.values if cells.exits(cell)]
    if not on_loop or any(len(cells.exits(cell)) != 2 for cell in on_loop):
        raise NoAnswerError("the key goes round the loop, and the solution is no single loop")
    clues = cells.puzzle.clues
    start = min((cell for cell in on_loop if cell in clues), key=clues.__getitem__, default=on_loop[0])
    if "E" in cells.exits(start) and not clockwise:
        return cells.followed(start, "E")
    ring = cells.followed(on_loop[0], "E")[:-1]
    if start not in ring:
        raise NoAnswerError("the key goes round the loop, and the solution is no single loop")
    return [*ring[ring.index(start) :], *ring[: ring.index(start)], start]


def _spell(key: Key, cells: Cells, line: _Line) -> list[str]:
    items = _items(key, cells, line)
    if key.pick == "count":
        items = [str(len(items))]
    elif key.pick in ("first", "last"):
        items = items[:1] if key.pick == "first" else items[-1:]
    elif key.pick and (numbers := [int(item) for item in items if item.isdecimal()]):
        total = {"longest": max(numbers), "shortest": min(numbers), "sum": sum(numbers), "product": math.prod(numbers)}
        items = [str(total[key.pick])]
    elif key.pick:
        items = []
    if not items or (key.pick == "count" and items == ["0"]):
        return [key.none if key.none is not None else "" if key.items in CELL_ITEMS and not key.pick else "0"]
    if "lettered" in key.flags:
        if max(map(int, items)) > len(ascii_uppercase):
            raise NoAnswerError("the key names a position by a letter, and the line is longer than the alphabet")
        return [ascii_uppercase[int(item) - 1] for item in items]
    kept = {symbol for _, symbol in key.symbols}
    whole = "all-digits" in key.flags
    return [item if whole or not item.isdecimal() or item in kept else item[-1] for item in items]


def _items(key: Key, cells: Cells, line: _Line) -> list[str]:
    def counts(cell: Cell) -> bool:
        return all(cells.is_a(cell, kind) for kind in key.only) and not any(cells.is_a(cell, k) for k in key.skip)

    def run_of(cell: Cell) -> Hashable:
        if key.items == "segments":
            return line.way in cells.exits(cell) or None
        if cell in cells.holes or not counts(cell):
            return None
        if key.only:
            return True
        if key.split == "by-region" or (key.split is None and "regions" in cells.facets):
            return cells.piece_of(cell)
        return cells.is_a(cell, "shaded") if key.split or "loop" in cells.facets else cells.values[cell]

    if key.items in ("runs", "segments"):
        return [str(len(list(run))) for name, run in groupby(line.cells, run_of) if name is not None]
    if key.items == "positions":
        return [str(position) for position, cell in enumerate(line.cells, 1) if counts(cell)]
    if key.items == "bridges":
        spans = (cells.exits(cell).count(line.way) for cell in line.cells if cell in cells.puzzle.clues)
        return [str(bridges) for bridges in spans if bridges]
    if "once" in key.flags:
        piece_of = cells.shape_of if key.items == "shapes" else cells.piece_of
        firsts = {piece_of(cell): cell for cell in reversed(line.cells) if piece_of(cell)}
        line = _Line([cell for cell in line.cells if cell in firsts.values()])
    if key.pick == "count":
        return ["1" for cell in line.cells if counts(cell) and (key.only or cell not in cells.holes)]
    return [item for cell in line.cells if counts(cell) and (item := _symbol(key, cells, cell))]


def _symbol(key: Key, cells: Cells, cell: Cell) -> str:
    # Where the solver only shades cells or draws lines, a hole is written like any cell that is left alone.
    alone = ("unused", "unshaded", "other") if cell in cells.holes and "numbers" not in cells.facets else ()
    for kind, symbol in key.symbols:
        if cells.is_a(cell, kind) or kind in alone:
            return symbol
    name = cells.name(cell, key.items)
    if name is not None:
        return name
    if cells.is_a(cell, "end") and (straight := dict(key.symbols).get("straight")):
        return straight
    raise NoAnswerError(f"the key has no symbol for r{cell[0] + 1}c{cell[1] + 1}")
