"""Addresses in words. People count rows, columns and items from 1."""

from __future__ import annotations

from puzzles.errors import MalformedPuzzleError
from puzzles.grid import Cell, between
from puzzles.puzzle import Address, Dot, PointNumber, Puzzle

_BESIDE = {"top": "above column", "bottom": "below column", "left": "left of row", "right": "right of row"}
_EQUATIONS = {"across": "left", "down": "top"}
_WHOLES = {"rows": "the number of rows", "cols": "the number of columns", "strict": "the stricter rule"}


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


def edge_place(first: Cell, second: Cell) -> str:
    return dot_place(Dot(*between(first, second)))


def describe(address: Address, puzzle: Puzzle | None = None) -> str:
    """An address in words. With the puzzle, the items of a list are named by their place or text, not by number."""
    from puzzles.clues import LAYER_OF_KEY  # the kinds of clue name places by this module

    key, *path = address
    layer = LAYER_OF_KEY.get(key)
    if key == "border":
        return f"the border {edge_place(*path)}"
    if not path:
        return layer.title if layer and layer.title else _WHOLES.get(key, f"the {key}".replace("_", " "))
    if key in _BESIDE:
        return f"the clue {_BESIDE[key]} {path[0] + 1}"
    if key in ("cells", "regions", "entries") and len(path) == 2:
        return ("the region of " if key == "regions" else "") + cell_name((path[0], path[1]))
    if (
        layer
        and puzzle
        and path[0] < len(items := getattr(puzzle, key))
        and (name := layer.describe(key, items[path[0]]))
    ):
        return name
    item = layer.items.get(key, key) if layer else "row" if key in ("cells", "entries") else key.removesuffix("s")
    return f"{item} {path[0] + 1}"


def cells_of(address: Address, puzzle: Puzzle) -> list[Cell]:
    """The cells that a clue stands in or is about. A clue with no place, such as a fleet or a word, has none."""
    key, *path = address
    if key == "regions" and path:
        return next(region for region in puzzle.region_cells if tuple(path) in region)
    if key in ("cells", "entries") and path:
        return [(path[0], path[1])]
    if key == "border":
        return path
    if path and (key in _BESIDE or key in _EQUATIONS):
        return puzzle.grid.line(_EQUATIONS.get(key) or key, path[0])
    item = getattr(puzzle, key)[path[0]] if path else ()
    if isinstance(item, PointNumber):
        item = Dot(2 * item.row, 2 * item.col)
    parts = getattr(item, "cells", [item, *item] if isinstance(item, tuple) else ())
    return [
        part
        for part in parts
        if isinstance(part, tuple) and list(map(type, part)) == [int, int] and part in puzzle.grid
    ]


def fault(address: Address, problem: str) -> MalformedPuzzleError:
    """The error for a fault at an address, led by its key and place."""
    place = f" ({describe(address)})" if len(address) > 1 else ""
    return MalformedPuzzleError(f"{address[0]}{place}: {problem}", address)
