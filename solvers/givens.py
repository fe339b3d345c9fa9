"""Cells whose value is given outright, in genres whose own clues are of another kind. No genre's rules see them."""

from __future__ import annotations

from puzzles import clues
from puzzles.grid import Cell
from puzzles.puzzle import HOLE, Puzzle


def given_values(puzzle: Puzzle) -> dict[Cell, str]:
    kinds = puzzle.definition.cells
    shades = dict.fromkeys(clues.TYPED_SHADED.clues(puzzle), "#") if clues.TYPED_SHADED in kinds else {}
    return shades | (clues.TYPED_DIGIT.clues(puzzle) if clues.TYPED_DIGIT in kinds else {})


def own_clues(puzzle: Puzzle) -> dict[Cell, str]:
    """The clues in cells that the rules are about: no hole, and no given value."""
    given = given_values(puzzle)
    return {cell: text for cell, text in puzzle.clues.items() if text != HOLE and cell not in given}
