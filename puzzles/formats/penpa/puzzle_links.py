"""A puzzle to a link that can be played, and a link to a puzzle."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from puzzles import solutions
from puzzles.canonical import canonical
from puzzles.catalogue import Catalogue
from puzzles.drawn import marks_of
from puzzles.errors import InputError, MalformedPuzzleError, UnwritableError
from puzzles.formats.json import Warn, puzzle_to_json, variant_slugs
from puzzles.formats.penpa.board import LinkDetails, PenpaBoard
from puzzles.formats.penpa.checking import checker
from puzzles.formats.penpa.meaning import puzzle_on
from puzzles.formats.penpa.naming import AS_DRAWN, LETTERS_TAG, naming_of, title_of
from puzzles.formats.penpa.read import board_in
from puzzles.formats.penpa.write import Tool, link_to
from puzzles.formats.text.read import DraftReader
from puzzles.formats.text.scan import scan
from puzzles.genre import Board, Genre
from puzzles.grid import Grid, between
from puzzles.keys import describe_key, key_of
from puzzles.marks import NOTHING, WEAK, Drawn, MarkKind, Marks, Place, Ruling, border, table_of
from puzzles.puzzle import HOLE, KEY_NAMES, Puzzle

UNVERIFIED = "This grid was copied from a picture as it is drawn. Nothing has verified it: compare it with the print."

_SIDE_FIELD = re.compile(r"(?im)^(stars|total|letters|fleet|shapes|words|all given|markers|key):.*(\n  .*)*")
"""Lines of the text format in a link's rules, which is where 0.1.0 put all that stands beside the grid."""
_MOST_SUDOKU_DIGIT = 9
_IDENTITY = ("genre", "rows", "cols")


def write_penpa(puzzle: Puzzle, details: LinkDetails) -> str:
    """The link to a valid puzzle. Whatever its drawing does not give back is carried in the board's extras."""
    genre = puzzle.definition
    if genre.board is Board.ROW:
        raise UnwritableError(f"{genre.name} has no grid to draw in Penpa+")
    marks = marks_of(puzzle)
    if marks.ruling is Ruling.LINES and genre.solution.made_of_lines:
        marks = replace(marks, ruling=Ruling.DASHES)
    if isinstance(genre.solution, solutions.Division):
        marks = replace(marks, table={**marks.table, **table_of(_around_holes(puzzle))})
    board = PenpaBoard(marks, title_of(genre, details.label), ", ".join(details.authors), _rules(puzzle), _tags(puzzle))
    guides = genre.board is Board.POINTS
    board = replace(board, extras=_extras(puzzle, board_in(link_to(board, guides=guides).partition("&p=")[2])))
    check = checker(puzzle, marks, details.solution) if details.solution else None
    return link_to(board, _tool(puzzle), check, guides)


def _around_holes(puzzle: Puzzle) -> list[Drawn]:
    """The answer check passes over given edges, so a player who cuts the grid may draw these or not."""
    pairs = ((pair, [puzzle.clues.get(cell) for cell in pair]) for pair in puzzle.grid.borders)
    return [border(between(*pair)) for pair, texts in pairs if texts.count(HOLE) == 1]


def write_as_drawn(marks: Marks, title: str, authors: Sequence[str], rules: str) -> str:
    """The link to a grid as it was seen, without what was written on it by hand, or is too faint to be a clue."""
    printed = {place: mark for place, mark in marks.table.items() if mark.value != NOTHING and mark.by_hand <= 0.5}
    bands = {_band(marks.grid, place) for place, mark in printed.items() if mark.strength >= WEAK} - {None}
    table = {
        place: mark
        for place, mark in printed.items()
        if mark.strength >= WEAK or place.kind in (MarkKind.BORDER, MarkKind.FILL) or _band(marks.grid, place) in bands
    }
    board = PenpaBoard(replace(marks, table=table), f"{title} ({AS_DRAWN})".strip(), ", ".join(authors))
    return link_to(replace(board, rules=f"{rules}\n\n{UNVERIFIED}".strip(), tags=("noconflict",)))


def _band(grid: Grid, place: Place) -> tuple[int, int] | None:
    """The row or column of slots in which a text stands. A faint 0 among clear numbers there is a number too."""
    y, x = place.point
    if place.kind is not MarkKind.TEXT:
        return None
    return (0, y) if not 0 <= y <= 2 * grid.rows else (1, x) if not 0 <= x <= 2 * grid.cols else None


def read_penpa(
    payload: str, genre: str | None, variants: Sequence[str], given: Mapping[str, Any], catalogue: Catalogue, warn: Warn
) -> dict[str, Any]:
    """The JSON keys of the puzzle in a link's `p` parameter. The genre comes from its title or tags unless given."""
    board = board_in(payload)
    naming = naming_of(board, genre and catalogue.known(genre).slug, catalogue, warn)
    assert naming.slug
    own = board.extras if board.extras.get("genre") == naming.slug else {}
    slugs = variant_slugs([*variant_slugs(own.get("variants", list(naming.variants)), catalogue), *variants], catalogue)
    definition = catalogue.definition(naming.slug, slugs)
    if definition.board is Board.ROW:
        raise InputError(f"{definition.name} has no grid, and so cannot be read from Penpa+")
    stated = {**_side_keys(board.rules, definition, warn), **own, **given}
    stated = {key: value for key, value in stated.items() if key not in (*_IDENTITY, "variants")}
    if "cells" in own:
        return {**own, **stated, "variants": list(slugs)}
    return puzzle_to_json(puzzle_on(board, definition, stated, catalogue, warn))


def _side_keys(rules: str, genre: Genre, warn: Warn) -> dict[str, Any]:
    if lines := "\n".join(found[0] for found in _SIDE_FIELD.finditer(rules)):
        try:
            return DraftReader(next(scan(lines)), warn).side_keys(genre)
        except MalformedPuzzleError as error:
            warn(f"the rules in the link are ignored ({error})")
    return {}


def _extras(puzzle: Puzzle, board: PenpaBoard) -> dict[str, Any]:
    """The keys that reading the board would get wrong. If the cells are among them, all keys."""
    keys, true = puzzle_to_json(puzzle), canonical(puzzle)
    extras: dict[str, Any] = {}
    for _ in range(2):
        try:
            back = canonical(puzzle_on(board, puzzle.definition, extras, puzzle.catalogue, lambda message: None))
        except InputError:
            break
        lost = [key for key in KEY_NAMES if getattr(back, key) != getattr(true, key)]
        if not lost:
            return {"genre": puzzle.genre, "variants": list(puzzle.variants), **extras}
        if {"cells", *_IDENTITY} & set(lost):
            break
        extras |= {key: keys.get(key) for key in lost}
    return {"cells": [list(row) for row in puzzle.cells], **keys}


def _rules(puzzle: Puzzle) -> str:
    genre, key = puzzle.definition, key_of(puzzle)
    parts = [genre.wording.rules, *(variant.wording.rules for variant in genre.variants)]
    parts += [genre.stricter] if genre.stricter and puzzle.strict else []
    keyed = f"\n\nAnswer key. {describe_key(puzzle)}" if key and (puzzle.markers or puzzle.key) else ""
    return " ".join(" ".join(parts).split()) + keyed


def _tags(puzzle: Puzzle) -> tuple[str, ...]:
    """The editor marks conflicts by the tag's usual rules, so a puzzle that departs from them must not have it."""
    genre = puzzle.definition
    usual = not puzzle.variants and not (genre.layer_with("regions") in genre.allows and canonical(puzzle).regions)
    tags = [genre.penpa_tag] if genre.penpa_tag else []
    return (*tags, *["noconflict"] * (not usual), *[LETTERS_TAG] * (genre.solution is solutions.LETTERS))


def _tool(puzzle: Puzzle) -> Tool:
    tool, variety, _ = puzzle.definition.solution.penpa
    sizes = [len(region) for region in puzzle.region_cells] + list(puzzle.numbers)
    largest = max(sizes, default=puzzle.cols if puzzle.definition.square else 0)
    return Tool("number" if tool == "sudoku" and largest > _MOST_SUDOKU_DIGIT else tool, variety)
