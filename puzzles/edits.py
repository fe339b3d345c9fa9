"""Reads and changes a puzzle at an address. A changed puzzle is not validated.

| Address | Value |
| --- | --- |
| `("cells", r, c)`, `("regions", r, c)` | the cell's text; its region's number |
| `("top", i)` and the other sides | the clue, or None |
| `("border", cell, cell)` | whether it is drawn; where the genre has signs, "<" (first cell smaller), ">" or "" |
| `("cages", i)` | its label: "12+", "12", "+" or "" |
| `("dots", i)`, `("words", i)` and other lists | the item as JSON. None removes it; the next free index adds one |
| `("stars",)`, `("fleet",)` and other whole keys | the key as JSON |
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from puzzles import clues, solutions
from puzzles.addresses import fault
from puzzles.alphabets import plain_signs, tidy_operation
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.formats.json import to_json, with_keys
from puzzles.grid import SIDES, Border, Cell, Grid
from puzzles.puzzle import HOLE, KEY_NAMES, Address, Cage, Puzzle
from puzzles.shapes import usual_boxes

_CLUE_LISTS = ("walls", "dots", "less", "cages", "words", "starts", "across", "down", "sums", "terms")


def clue_addresses(puzzle: Puzzle) -> list[Address]:
    """The address of everything that is given, but for holes, the outlines of regions, and markers."""
    addresses: list[Address] = [("cells", *cell) for cell, text in puzzle.clues.items() if text != HOLE]
    addresses += puzzle.outside
    addresses += [(key, i) for key in _CLUE_LISTS for i in range(len(getattr(puzzle, key)))]
    addresses += [(key,) for key in ("stars", "total") if getattr(puzzle, key) is not None]
    return addresses + [(key,) for key in ("fleet", "shapes", "letters", "numbers") if getattr(puzzle, key)]


def value_at(puzzle: Puzzle, address: Address) -> Any:
    _check(puzzle, address)
    key, *path = address
    if key == "border":
        first, second = sorted(path)
        if clues.LESS in puzzle.definition.layers:
            return "<" if (first, second) in puzzle.less else ">" if (second, first) in puzzle.less else ""
        return (first, second) in drawn_borders(puzzle)
    value = getattr(puzzle, key)
    for index in path:
        if index == len(value):
            return None
        value = value[index]
    return value.label if isinstance(value, Cage) else to_json(value)


def with_value(puzzle: Puzzle, address: Address, value: Any) -> Puzzle:
    _check(puzzle, address)
    key, *path = address
    if key == "border":
        return _with_border(puzzle, (min(path), max(path)), value)
    if not path:
        return with_keys(puzzle, {key: value})
    items = to_json(getattr(puzzle, key))
    if len(path) == 2:
        items[path[0]][path[1]] = value
    elif key == "cages" and isinstance(value, str) and path[0] < len(items):
        items[path[0]]["value"], items[path[0]]["op"] = cage_clue(value, address)
    else:
        items[path[0] : path[0] + 1] = [] if value is None and key not in SIDES else [value]
    return with_keys(puzzle, {key: items})


def cage_clue(label: str, at: Address) -> tuple[int | None, str | None]:
    """The number and operation of a cage's label. Either may be missing, and the operation may come first."""
    parts = re.fullmatch(r"([-+*/:xX]?)([0-9]{0,30}|\?)([-+*/:xX]?)\??", "".join(plain_signs(label).split()))
    if not parts or (parts[1] and parts[3]):
        raise fault(at, f"{shown(label)} is not a cage's clue, such as 12+, 3-, 40x, 2/, 7 or +")
    return int(parts[2]) if parts[2].isdigit() else None, tidy_operation(parts[1] or parts[3]) or None


def outlined_areas(puzzle: Puzzle) -> dict[Cell, int]:
    """The region or cage of each cell that has one. A Sudoku with no regions has its usual boxes."""
    genre = puzzle.definition
    regions = puzzle.regions
    if not regions and clues.REGIONS in genre.allows and genre.solution is solutions.NUMBERS:
        regions = usual_boxes(puzzle.rows)
    areas = {(r, c): region for r, row in enumerate(regions) for c, region in enumerate(row)}
    return areas | {cell: i for i, cage in enumerate(puzzle.cages) for cell in cage.cells}


def drawn_borders(puzzle: Puzzle) -> set[Border]:
    """Every border between two cells that is drawn bold: around regions and cages, and walls."""
    areas = outlined_areas(puzzle)
    return {(a, b) for a, b in puzzle.grid.borders if areas.get(a) != areas.get(b)} | set(puzzle.walls)


def enclosed(grid: Grid, borders: Collection[Border]) -> list[list[Cell]]:
    """The areas that some borders enclose, in reading order."""
    return grid.components(grid.cells, lambda a, b: (a, b) not in borders)


def region_matrix(grid: Grid, areas: Iterable[Iterable[Cell]]) -> tuple[tuple[int, ...], ...]:
    """Areas that cover a grid, as its `regions`."""
    number = {cell: i for i, area in enumerate(areas) for cell in area}
    return tuple(tuple(number[r, c] for c in range(grid.cols)) for r in range(grid.rows))


def with_borders(puzzle: Puzzle, borders: Collection[Border]) -> Puzzle:
    """The puzzle with just these bold borders. Those that part no two regions or cages become `walls`."""
    layers = puzzle.definition.layers
    puzzle = replace(puzzle, walls=())
    if clues.REGIONS in layers:
        puzzle = replace(puzzle, regions=region_matrix(puzzle.grid, enclosed(puzzle.grid, borders)))
    elif clues.CAGES in layers:
        givens = {min(cage.cells): cage for cage in puzzle.cages if cage.label}
        cages = []
        for area in enclosed(puzzle.grid, borders):
            clue = next((givens[cell] for cell in area if cell in givens), Cage((), None, None))
            cages.append(clue._replace(cells=tuple(area)))
        puzzle = replace(puzzle, cages=tuple(cages))
    return replace(puzzle, walls=tuple(sorted(set(borders) - drawn_borders(puzzle))))


def _with_border(puzzle: Puzzle, border: Border, value: Any) -> Puzzle:
    if clues.LESS not in puzzle.definition.layers:
        borders = drawn_borders(puzzle)
        return with_borders(puzzle, borders | {border} if value else borders - {border})
    less = [pair for pair in puzzle.less if set(pair) != set(border)]
    if value in ("<", "^", ">", "v"):
        less.append(border if value in ("<", "^") else border[::-1])
    elif value:
        raise fault(("border", *border), f"{shown(value)} is not <, > or nothing")
    return replace(puzzle, less=tuple(sorted(less)))


def _check(puzzle: Puzzle, address: Address) -> None:
    match address:
        case ("border", tuple(first), tuple(second)):
            found = (first, second) in puzzle.grid.borders or (second, first) in puzzle.grid.borders
        case ("cells" | "regions" as key, int(row), int(col)):
            found = (row, col) in puzzle.grid and bool(getattr(puzzle, key))
        case (str(key), int(index)) if key in KEY_NAMES and isinstance(items := getattr(puzzle, key), tuple):
            found = 0 <= index < len(items) + (key not in (*SIDES, "cells", "regions"))
        case (str(key),):
            found = key in KEY_NAMES
        case _:
            found = False
    if not found:
        raise MalformedPuzzleError(f"{shown(address)} is not a place in this puzzle")
