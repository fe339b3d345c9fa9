"""Cells whose value is given outright, in genres whose own clues are of another kind. No genre's rules see them."""

from __future__ import annotations

from collections.abc import Container

from puzzles import clues
from puzzles.grid import Cell
from puzzles.puzzle import HOLE, Puzzle

_TYPED = (clues.TYPED_SHADED, clues.TYPED_DIGIT)


def given_values(puzzle: Puzzle) -> dict[Cell, str]:
    genre = puzzle.definition
    typed = [kind for kind in genre.cells if kind in _TYPED]
    if not typed:
        return {}
    kinds = {text: genre.kind_of(text) for kind in typed for text in set(puzzle.clues.values()) if kind.has(text)}
    values = {text: "#" if kind is clues.TYPED_SHADED else text for text, kind in kinds.items() if kind in _TYPED}
    return {cell: values[text] for cell, text in puzzle.clues.items() if text in values}


def own_clues(puzzle: Puzzle, given: Container[Cell]) -> dict[Cell, str]:
    """The clues in cells that the rules are about: no hole, and no given value."""
    if not given and HOLE not in puzzle.clues.values():
        return puzzle.clues
    return {cell: text for cell, text in puzzle.clues.items() if text != HOLE and cell not in given}
