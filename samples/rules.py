"""The rules and answer instructions of the sample booklet."""

from __future__ import annotations

from puzzles import solutions
from puzzles.keys import describe_key, key_of
from puzzles.puzzle import Puzzle

_ROWS = "For each marked {line}, "
_DOTS = "Going from left to right, write the "
ANSWERS: dict[str, str] = {
    "contents": _ROWS + "write its contents in order.",
    "contents shaded=X": _ROWS + "write its contents in order, with X for a black cell.",
    "dotted-contents +=P -=N": _DOTS
    + "sign in each dotted cell: P for a positive pole, N for a negative one, X for a blank.",
    "dotted-contents": _DOTS + "number that belongs in each dotted cell.",
    "dotted-sources": _DOTS + "number whose line covers each dotted cell.",
    "letters-only": _ROWS + "write its letters in order, ignoring blank cells. Write X if it has none.",
    "missing-letters": "Write the missing letters, row by row from the top.",
    "whole-values": "Write the values that you found from left to right, with all their digits.",
    "galaxy-letters": _ROWS + "write for each cell the letter of its circle, or of its shape if it is shaded.",
    "tetromino-letters": _ROWS + "write for each cell the letter of its tetromino, or X if it is not shaded.",
    "shape-letters": _ROWS + "write for each cell the letter of its shape, or A if it is not shaded.",
    "first-shaded": "For each row from the top, write the number of the first column with a {thing}, or 0 if none.",
    "shaded-o": _ROWS + "write O for each cell {place} and X for each other cell.",
    "shaded-x": _ROWS + "write X for each cell {place} and O for each other cell.",
    "shaded-runs": _ROWS + "write the lengths of its shaded segments in order, or 0 if it has none.",
    "unshaded-runs": _ROWS + "write the lengths of its unshaded segments in order, or 0 if it has none.",
    "all-runs": _ROWS + "write the lengths of its white and black segments in order.",
    "region-runs": _ROWS + "write the number of consecutive cells belonging to each region, in order.",
    "shaded-count": _ROWS + "write the number of cells with a {thing}.",
    "loop-turns": _ROWS + "write for each cell I if the loop goes straight, L if it turns, and X if it is not there.",
    "paths": _ROWS + "write the number of the path that goes through each cell, or X for an unused cell.",
    "bridges": _ROWS + "write the number of lines on each link between two circles, or 0 if it has none.",
    "cells NW=A SW=A N=B S=B NE=C SE=C W=D E=E blank=": (
        _ROWS + "write its contents, skipping blank cells: A for north-west or south-west, B for north or south, "
        "C for north-east or south-east, D for west, E for east."
    ),
}
"""As booklets put the usual keys."""


def rules(puzzle: Puzzle) -> list[str]:
    """The paragraphs of a puzzle's rules: its genre's, its variants', and what its drawing leaves to the text."""
    genre = puzzle.definition
    stars = {1: "one star", 2: "two stars"}.get(puzzle.stars or 0, f"{puzzle.stars} stars")
    stated = [
        *[f"Each row, column and region has exactly {stars}."] * (puzzle.stars is not None),
        *["All copies of the given letters are already in the grid."] * puzzle.all_given,
        *[genre.stricter or ""] * bool(puzzle.strict),
    ]
    return [genre.wording.rules, *(variant.wording.rules for variant in genre.variants), *stated]


def answer_text(puzzle: Puzzle, columns: bool = False) -> str:
    """How to write a puzzle's answer string. `columns` says that columns are marked too."""
    genre = puzzle.definition
    key = puzzle.key or genre.key
    key = str(key_of(puzzle)) if " or " in key else key
    if key not in ANSWERS:
        return describe_key(puzzle)
    noun = next(iter(genre.wording.shaded), None)
    large = genre.solution is solutions.LONG_NUMBERS
    blanks = ", with X for a blank." if key == "contents" and genre.solution.allows(puzzle, ".") else "."
    return (ANSWERS[key][:-1] + blanks + " Use only the last digit of a two-digit number." * large).format(
        line="row or column" if columns else "row",
        thing=noun or "shaded cell",
        place="inside the loop" if genre.solution.made_of_lines else "that is shaded",
    )
