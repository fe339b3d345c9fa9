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

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from puzzles import clues
from puzzles.clues.cages import cage_clue
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.formats.json import to_json, with_keys
from puzzles.grid import SIDES, Border, Cell, between, enclosed
from puzzles.puzzle import HOLE, KEY_NAMES, Address, Cage, Puzzle


def clue_addresses(puzzle: Puzzle) -> list[Address]:
    """The address of everything that is given, but for holes, the outlines of regions, and markers."""
    addresses: list[Address] = [("cells", *cell) for cell, text in puzzle.clues.items() if text != HOLE]
    addresses += puzzle.outside
    return addresses + [at for layer in puzzle.definition.layers for at in layer.addresses(puzzle)]


def value_at(puzzle: Puzzle, address: Address) -> Any:
    _check(puzzle, address)
    key, *path = address
    if key == "border":
        first, second = sorted(path)
        if clues.LESS in puzzle.definition.layers:
            return clues.LESS.text_at(puzzle, between(first, second))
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


def outlined_areas(puzzle: Puzzle) -> dict[Cell, int]:
    """The region or cage of each cell that has one. A Sudoku with no regions has its usual boxes."""
    return {cell: area for layer in puzzle.definition.layers for cell, area in layer.areas(puzzle).items()}


def drawn_borders(puzzle: Puzzle) -> set[Border]:
    """Every border between two cells that is drawn bold: around regions and cages, and walls."""
    areas = outlined_areas(puzzle)
    return {(a, b) for a, b in puzzle.grid.borders if areas.get(a) != areas.get(b)} | set(puzzle.walls)


def with_borders(puzzle: Puzzle, borders: Collection[Border]) -> Puzzle:
    """The puzzle with just these bold borders. Those that part no two regions or cages become `walls`."""
    puzzle = replace(puzzle, walls=())
    for layer in puzzle.definition.layers:
        if layer.outlined:
            puzzle = replace(puzzle, **layer.from_areas(puzzle, enclosed(puzzle.grid, borders)))
    return replace(puzzle, walls=tuple(sorted(set(borders) - drawn_borders(puzzle))))


def _with_border(puzzle: Puzzle, border: Border, value: Any) -> Puzzle:
    if clues.LESS in puzzle.definition.layers:
        return clues.LESS.with_text(puzzle, between(*border), value)
    borders = drawn_borders(puzzle)
    return with_borders(puzzle, borders | {border} if value else borders - {border})


def _check(puzzle: Puzzle, address: Address) -> None:
    match address:
        case ("border", tuple(first), tuple(second)):
            found = (first, second) in puzzle.grid.borders or (second, first) in puzzle.grid.borders
        case ("cells" | "regions" | "entries" as key, int(row), int(col)):
            found = (row, col) in puzzle.grid and bool(getattr(puzzle, key))
        case (str(key), int(index)) if key in KEY_NAMES and isinstance(items := getattr(puzzle, key), tuple):
            found = 0 <= index < len(items) + (key not in (*SIDES, "cells", "regions"))
        case (str(key),):
            found = key in KEY_NAMES
        case _:
            found = False
    if not found:
        raise MalformedPuzzleError(f"{shown(address)} is not a place in this puzzle")
