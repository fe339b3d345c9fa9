"""A board as a puzzle of a genre. The parser allows for a picture's flaws, but in a link every mark is meant."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from typing import Any

from puzzles import clues, solutions
from puzzles.addresses import cell_name, dot_place
from puzzles.catalogue import Catalogue
from puzzles.drawn import marks_of
from puzzles.errors import InputError
from puzzles.formats.json import Warn
from puzzles.formats.penpa.board import PenpaBoard
from puzzles.formats.penpa.naming import AS_DRAWN
from puzzles.genre import Board, Genre
from puzzles.grid import Cell, cells_at, centre
from puzzles.marks import MarkKind, Marks, Place, Ruling, certain
from puzzles.puzzle import HOLE, Dot, Puzzle
from puzzles.reading import MisfitError, read

_NAMES = {
    MarkKind.FILL: "a coloured cell",
    MarkKind.TEXT: "a text",
    MarkKind.SYMBOL: "a symbol",
    MarkKind.BORDER: "a border",
    MarkKind.CAGE: "a dashed cage",
    MarkKind.LINE: "a line",
}


def puzzle_on(board: PenpaBoard, genre: Genre, given: Mapping[str, Any], catalogue: Catalogue, warn: Warn) -> Puzzle:
    """Raises InputError for a mark that no rule explains, as the puzzle may then be a variant."""
    if board.strange:
        raise _foreign(board.strange[0], genre)
    typed = _typed_digits(board.marks, genre)
    marks = _for_parser(board.marks, genre, typed)
    try:
        reading = read(marks, genre, given, catalogue=catalogue)
    except MisfitError as error:
        raise _unreadable(str(error), genre) from None
    for fault in (*reading.problems, *(unknown.sentence for unknown in reading.unknown)):
        raise _unreadable(fault, genre)
    for caveat in reading.caveats:
        warn(caveat)
    if "cells" in given:
        return reading.puzzle
    marks = reading.frame.applied_to(marks) if reading.frame else marks
    # A copy of a picture has that picture's tints and flaws.
    if AS_DRAWN in board.title and not typed:
        return reading.puzzle
    grounds = dict(_grounds(marks, reading.puzzle)) | {cells_at(at.point)[0]: text for at, text in typed.items()}
    rows = enumerate(reading.puzzle.cells)
    cells = tuple(tuple(grounds.get((r, c), text) for c, text in enumerate(row)) for r, row in rows)
    puzzle = replace(reading.puzzle, cells=cells)
    settled = {Place(MarkKind.FILL, centre(cell)) for cell in grounds}
    for place in sorted({*reading.unexplained, *_stray_borders(marks, puzzle)} - settled):
        inside = any(cell in marks.grid for cell in cells_at(place.point))
        raise _foreign(f"{_NAMES[place.kind]} {dot_place(Dot(*place.point)) if inside else 'beside the grid'}", genre)
    return puzzle


def _typed_digits(marks: Marks, genre: Genre) -> dict[Place, str]:
    inside = {Place(MarkKind.TEXT, centre(cell)) for cell in marks.grid.cells}
    texts = ((place, mark.value) for place, mark in marks.table.items() if place in inside)
    return {place: text for place, text in texts if genre.kind_of(text) is clues.TYPED_DIGIT}


def _for_parser(marks: Marks, genre: Genre, typed: Container[Place]) -> Marks:
    """An author may hide the editor's lines for any reason, and writes "?" for a clue cell that says nothing."""
    table = {place: mark for place, mark in marks.table.items() if place not in typed}
    if any(kind.draw_blank((1, 1)) for kind in genre.cells) and not genre.kind_of("?"):
        for place in [place for place, mark in marks.of(MarkKind.TEXT) if mark.value == "?" and not place.part]:
            del table[place]
            table.pop(Place(MarkKind.SYMBOL, place.point), None)
            table.setdefault(Place(MarkKind.FILL, place.point), certain("grey"))
    ruled = marks.ruling is Ruling.NONE and genre.board not in (Board.NONE, Board.POINTS)
    return replace(marks, table=table, ruling=Ruling.LINES if ruled else marks.ruling)


def _grounds(marks: Marks, puzzle: Puzzle) -> Iterator[tuple[Cell, str]]:
    """The cells with nothing but a fill. Black is a hole. Where the solver shades, grey is shading that is given."""
    genre = puzzle.definition
    busy = {place.point for place in marks.table if place.kind in (MarkKind.TEXT, MarkKind.SYMBOL)}
    shades = clues.SHADED in genre.cells or isinstance(genre.solution, solutions.Shading)
    for cell in puzzle.grid.cells:
        ground = marks.value(Place(MarkKind.FILL, centre(cell)))
        if centre(cell) in busy or ground not in ("black", "grey") or puzzle.clues.get(cell, HOLE) not in (HOLE, "B"):
            continue
        if ground == "grey" and shades and clues.BLACK_NUMBER not in genre.cells:
            if not genre.kind_of("B"):
                raise _foreign(f"a shaded cell at {cell_name(cell)}", genre)
            yield cell, "B"
        elif genre.kind_of(HOLE):
            yield cell, HOLE


def _stray_borders(marks: Marks, puzzle: Puzzle) -> Iterator[Place]:
    """Clue cells and holes may be outlined for their looks."""
    drawn = marks_of(puzzle).table
    if not any(layer.outlined for layer in puzzle.definition.layers):
        for place, mark in marks.of(MarkKind.BORDER):
            if mark.value == "heavy" and place not in drawn and puzzle.clues.keys().isdisjoint(cells_at(place.point)):
                yield place


def _foreign(what: str, genre: Genre) -> InputError:
    return InputError(f"the Penpa+ link has {what}, which {genre.name} has no rule for; is it a variant?")


def _unreadable(problem: str, genre: Genre) -> InputError:
    """The parser's cures are for pictures."""
    problem = re.sub(r"\W*Try a sharper picture.*", "; is it a variant?", problem)
    return InputError(f"the Penpa+ link cannot be read as {genre.name}: {problem}")
