"""One spelling for each puzzle, so that two transcriptions of the same puzzle are equal."""

from __future__ import annotations

from dataclasses import replace

from puzzles.genre import Genre
from puzzles.puzzle import Dot, Puzzle


def canonical_clue(genre: Genre, text: str) -> str:
    kind = genre.kind_of(text)
    return kind.standard(text) if kind else text


def canonical(puzzle: Puzzle) -> Puzzle:
    """The same puzzle, with its lists sorted, its regions numbered in reading order and its shapes turned one way."""
    genre = puzzle.definition
    puzzle = replace(puzzle, cells=tuple(tuple(canonical_clue(genre, text) for text in row) for row in puzzle.cells))
    for kind in genre.kinds:
        if changes := kind.canonical(puzzle):
            puzzle = replace(puzzle, **changes)
    return puzzle


def clues_only(puzzle: Puzzle) -> Puzzle:
    """The puzzle without what serves its answer string alone: markers, the key, the letters of dots and shapes."""
    return replace(puzzle, markers=(), key=None, shape_letters=(), dots=tuple(Dot(y, x) for y, x, _ in puzzle.dots))
