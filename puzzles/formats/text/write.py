"""Writes a puzzle as plain text. It need not be valid: a misreading is written too, to be corrected by hand."""

from __future__ import annotations

from puzzles import clues
from puzzles.formats.json import format_of
from puzzles.formats.origin import Origin
from puzzles.formats.text import lines
from puzzles.formats.text.read import GIVEN_BLANK
from puzzles.genre import Board
from puzzles.grid import SIDES
from puzzles.puzzle import OutsideClue, Puzzle

_NO_ENTRY = "_"
"""A cell of `entries` with nothing written, as a dot may be an entry."""


def write_text(puzzle: Puzzle, origin: Origin | None = None) -> str:
    genre = puzzle.definition
    text = [f"format: {format_of(puzzle)}", f"genre: {genre.slug}", *lines.listed("variants", puzzle.variants)]
    text += origin.to_text() if origin else []
    if genre.board is not Board.ROW:
        rows, cols = puzzle.rows, puzzle.cols
        text.append(f"size: {rows}x{cols}" if rows == cols else f"size: {rows} rows, {cols} columns")
    text += [f"{side + ':':7} {' '.join(map(_outside, getattr(puzzle, side)))}" for side in SIDES if puzzle.has(side)]
    if puzzle.clues:
        text += lines.matrix("grid", [[_clue(clue) for clue in row] for row in puzzle.cells])
    text += [line for layer in clues.layers_for(genre) if not layer.forms for line in layer.to_text(puzzle)]
    text += side_fields(puzzle)
    if puzzle.has("entries"):
        text += lines.matrix("entries", [[entry or _NO_ENTRY for entry in row] for row in puzzle.entries])
    missing = [key for layer in genre.needs for key in layer.needed_keys[:1] if not puzzle.has(key)]
    return "\n".join(text + [f"// {key}: was not found, and {genre.name} needs it" for key in missing])


def side_fields(puzzle: Puzzle) -> list[str]:
    """The lines for all that is typed as a whole and not cell by cell: counts, lists, banks and the answer key."""
    text = [line for layer in clues.layers_for(puzzle.definition) if layer.forms for line in layer.to_text(puzzle)]
    text += [] if puzzle.strict is None else [f"strict: {'yes' if puzzle.strict else 'no'}"]
    return text + ([f"key: {puzzle.key}"] if puzzle.key else [])


def _clue(text: str) -> str:
    return GIVEN_BLANK if text == "." else text.replace(" ", ",") or "."


def _outside(clue: OutsideClue) -> str:
    return ",".join(map(str, clue)) if isinstance(clue, tuple) else "." if clue is None else str(clue)
