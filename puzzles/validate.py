"""Refuses what is not a puzzle of its genre. Whatever passes can be solved, drawn and written without a crash."""

from __future__ import annotations

from puzzles import clues, expect
from puzzles.addresses import describe, fault
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.genre import Board, Genre
from puzzles.grid import SIDES
from puzzles.keys import BadKeyError, check_key
from puzzles.puzzle import Puzzle

_MOST_LISTED = 12


def validate(puzzle: Puzzle) -> None:
    """Raises MalformedPuzzleError, with the key and cell at fault, unless this is a puzzle of its genre."""
    if puzzle.genre not in puzzle.catalogue:
        raise fault(("genre",), f"{shown(puzzle.genre)} is not a known genre")
    genre = puzzle.definition
    expect.size(puzzle.rows, puzzle.cols)
    if genre.square and puzzle.rows != puzzle.cols:
        raise fault(("rows",), f"a {genre.name} grid is square, not {puzzle.rows} by {puzzle.cols}")
    if genre.board is Board.ROW and puzzle.rows != 1:
        raise fault(("rows",), f"{genre.name} has one row")
    if puzzle.strict is not None and not genre.stricter:
        raise fault(("strict",), f"{genre.name} has only one reading of its rules")
    _layers_present(puzzle, genre)
    _cells(puzzle, genre)
    _outside(puzzle, genre)
    for kind in (*genre.layers, *genre.cells):
        kind.validate(puzzle)
    _answer_key(puzzle, genre)
    clues.MARKERS.validate(puzzle)
    if puzzle.entries:
        _entries(puzzle, genre)


def is_valid(puzzle: Puzzle) -> bool:
    try:
        validate(puzzle)
    except MalformedPuzzleError:
        return False
    return True


def _layers_present(puzzle: Puzzle, genre: Genre) -> None:
    for key in filter(puzzle.has, clues.foreign_keys(genre)):
        if key == "walls" and any(layer.outlined for layer in genre.layers):
            raise fault(("walls", 0), f"{describe(('border', *puzzle.walls[0]))} does not part two outlined areas")
        raise fault((key,), f"{genre.name} has no use for this key")
    for layer in genre.needs:
        for key in layer.needed_keys:
            if not puzzle.has(key):
                raise fault((key,), f"is missing, and {genre.name} needs it")


def _cells(puzzle: Puzzle, genre: Genre) -> None:
    expect.matrix(puzzle, "cells")
    for cell, text in puzzle.clues.items():
        if genre.kind_of(text) is None:
            hints = "; ".join(kind.hint for kind in genre.cells) or "its cells stay empty"
            raise fault(("cells", *cell), f"{shown(text)} is not a clue of {genre.name} ({hints})")


def _outside(puzzle: Puzzle, genre: Genre) -> None:
    for side in SIDES:
        expect.length(getattr(puzzle, side), len(puzzle.grid.lines(side)), (side,), "clues")
    for at, clue in puzzle.outside.items():
        if genre.outside is None:
            raise fault(at, f"{genre.name} has no clues outside the grid")
        if at[0] not in genre.outside.sides:
            raise fault(at, f"the clues of {genre.name} belong in left and top")
        genre.outside.check(puzzle, at, clue)


def _entries(puzzle: Puzzle, genre: Genre) -> None:
    expect.matrix(puzzle, "entries")
    for r, c in puzzle.grid.cells:
        if (entry := puzzle.entries[r][c]) and not genre.solution.allows(puzzle, entry):
            values = genre.solution.values(puzzle) or ()
            cure = (
                f"; write one of {' '.join(values)} or _ for an untouched cell"
                if 0 < len(values) <= _MOST_LISTED
                else ""
            )
            raise fault(("entries", r, c), f"{shown(entry)} cannot stand in a solution of {genre.name}{cure}")


def _answer_key(puzzle: Puzzle, genre: Genre) -> None:
    try:
        check_key(puzzle)
    except BadKeyError as error:
        raise fault(("key",), f"{shown(puzzle.key)} is not a key for {genre.name}: {error}") from None
