"""What the parts of a puzzle are expected to be. Each check raises MalformedPuzzleError with the address at fault."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence, Sized

from puzzles import limits
from puzzles.addresses import cell_name, fault
from puzzles.errors import shown
from puzzles.grid import Cell, Grid
from puzzles.puzzle import Address, Puzzle


def size(rows: int, cols: int) -> None:
    within(rows, 1, limits.MAX_GRID_SIDE, ("rows",))
    within(cols, 1, limits.MAX_GRID_SIDE, ("cols",))


def within(number: object, least: int, most: int, at: Address) -> None:
    if not isinstance(number, int) or not least <= number <= most:
        raise fault(at, f"{shown(number)} is not a number from {least} to {most}")


def count(puzzle: Puzzle, clue: object, least: int, most: int, at: Address) -> None:
    """A number, or a letter that stands for one where the genre is coded."""
    if not (puzzle.definition.coded and isinstance(clue, str) and len(clue) == 1 and "A" <= clue <= "Z"):
        within(clue, least, most, at)


def length(items: Sized, wanted: int, at: Address, what: str) -> None:
    if len(items) != wanted:
        raise fault(at, f"expected {wanted} {what}, found {len(items)}")


def at_most(items: Sized, most: int, at: Address, what: str) -> None:
    if len(items) > most:
        raise fault(at, f"{len(items)} {what} are more than the limit of {most}")


def matrix(puzzle: Puzzle, key: str) -> None:
    length(getattr(puzzle, key), puzzle.rows, (key,), "rows")
    for r, row in enumerate(getattr(puzzle, key)):
        length(row, puzzle.cols, (key, r), "cells")


def inside(puzzle: Puzzle, cells: Iterable[Cell], at: Address) -> None:
    for cell in cells:
        if cell not in puzzle.grid:
            raise fault(at, f"{cell_name(cell)} is outside the grid")


def distinct(items: Iterable[Hashable], key: str) -> None:
    seen = set()
    for i, item in enumerate(items):
        if item in seen:
            raise fault((key, i), "repeats an earlier one")
        seen.add(item)


def connected(grid: Grid, cells: Iterable[Cell], at: Address) -> None:
    if len(parts := grid.components(cells)) > 1:
        raise fault(at, f"{cell_name(parts[1][0])} is not connected to {cell_name(parts[0][0])}")


def neighbours(puzzle: Puzzle, pairs: Sequence[tuple[Cell, Cell]], key: str) -> None:
    """Pairs of cells that share an edge, each edge once."""
    for i, (first, second) in enumerate(pairs):
        inside(puzzle, (first, second), (key, i))
        if second not in puzzle.grid.neighbours(first):
            raise fault((key, i), f"{cell_name(first)} and {cell_name(second)} share no edge")
    distinct(map(frozenset, pairs), key)


def one_of(sign: str, signs: Sequence[str], at: Address) -> None:
    if sign not in signs:
        raise fault(at, f"{shown(sign)} is not one of {' '.join(signs)}")


def word(text: str, at: Address) -> None:
    at_most(text, limits.MAX_WORD_LENGTH, at, "letters")
    if not text.isalnum() or text != text.upper():
        raise fault(at, f"{shown(text)} is not a word of capital letters")
