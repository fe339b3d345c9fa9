"""Addresses in words. People count rows, columns and items from 1."""

from __future__ import annotations

from puzzles.errors import MalformedPuzzleError
from puzzles.grid import Cell, between
from puzzles.puzzle import Address, Dot, Puzzle

_BESIDE = {"top": "above column", "bottom": "below column", "left": "left of row", "right": "right of row"}
_ITEMS = {
    "walls": "wall",
    "dots": "dot",
    "less": "sign",
    "cages": "cage",
    "fleet": "ship",
    "shapes": "shape",
    "shape_letters": "the letter of shape",
    "words": "word",
    "starts": "start square",
    "across": "the equation of row",
    "down": "the equation of column",
    "numbers": "number",
    "sums": "sum",
    "terms": "term",
    "markers": "marker",
    "cells": "row",
    "regions": "row",
}
_WHOLES = {
    "stars": "the number of stars",
    "total": "the total",
    "all_given": "the rule that all copies of a letter are given",
    "rows": "the number of rows",
    "cols": "the number of columns",
    "words": "the word list",
    "less": "the signs",
}


def as_address(path: object) -> Address:
    """An address that came as JSON, with lists for tuples."""
    if not isinstance(path, list | tuple):
        raise MalformedPuzzleError("an address must be a list")
    return tuple(tuple(part) if isinstance(part, list) else part for part in path)


def cell_name(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def dot_place(dot: Dot) -> str:
    """Where a dot lies: "in row 2, between columns 3 and 4"."""
    if dot.y % 2 and dot.x % 2:
        return f"in {cell_name(dot.cells[0])}"
    return ", ".join(
        f"in {line} {half // 2 + 1}" if half % 2 else f"between {line}s {half // 2} and {half // 2 + 1}"
        for line, half in (("row", dot.y), ("column", dot.x))
    )


def _between(first: Cell, second: Cell) -> str:
    return dot_place(Dot(*between(first, second)))


def describe(address: Address, puzzle: Puzzle | None = None) -> str:
    """An address in words. With the puzzle, the items of a list are named by their place or text, not by number."""
    key, *path = address
    if key == "border":
        return f"the border {_between(*path)}"
    if not path:
        return _WHOLES.get(key, f"the {key}".replace("_", " "))
    if key in _BESIDE:
        return f"the clue {_BESIDE[key]} {path[0] + 1}"
    if key in ("cells", "regions") and len(path) == 2:
        return ("the region of " if key == "regions" else "") + cell_name((path[0], path[1]))
    if puzzle and path[0] < len(items := getattr(puzzle, key)):
        item = items[path[0]]
        match key:
            case "cages":
                return f"the cage at {cell_name(min(item.cells))}"
            case "dots":
                return f"the dot {dot_place(item)}"
            case "less" | "walls":
                return f"the {_ITEMS[key]} {_between(*item)}"
            case "starts":
                return f"the start square at {cell_name(item)}"
            case "words":
                return f"the word {item}"
            case "sums":
                return f"the sum of {item[0]}"
    return f"{_ITEMS.get(key, key)} {path[0] + 1}"


def fault(address: Address, problem: str) -> MalformedPuzzleError:
    """The error for a fault at an address, led by its key and place."""
    place = f" ({describe(address)})" if len(address) > 1 else ""
    return MalformedPuzzleError(f"{address[0]}{place}: {problem}", address)
