"""One spelling for each puzzle, so that two transcriptions of the same puzzle are equal."""

from __future__ import annotations

from dataclasses import replace

from puzzles import clues, shapes
from puzzles.alphabets import clue_kind
from puzzles.edits import drawn_borders, enclosed, region_matrix
from puzzles.genre import Genre
from puzzles.puzzle import HOLE, Cage, Dot, OutsideClue, Puzzle


def canonical_clue(genre: Genre, text: str) -> str:
    kind = clue_kind(genre.cells, text)
    if kind is clues.RING_RUNS:
        return " ".join(sorted(text.split()))
    # A grey cell without a number says no more than a hole does.
    return HOLE if kind is clues.WALL_ARROW and text == "g" else text


def canonical_outside(clue: OutsideClue) -> OutsideClue:
    return tuple(sorted(clue)) if isinstance(clue, tuple) else clue


def canonical_cage(cage: Cage) -> Cage:
    return Cage(tuple(sorted(cage.cells)), cage.value, cage.op if len(cage.cells) > 1 else None)


def canonical_shape(rows: tuple[str, ...]) -> tuple[str, ...]:
    return shapes.to_rows(shapes.canonical(shapes.from_rows(rows)))


def canonical(puzzle: Puzzle) -> Puzzle:
    """The same puzzle, with its lists sorted, its regions numbered in reading order and its shapes turned one way."""
    genre = puzzle.definition
    regions, walls = puzzle.regions, puzzle.walls
    if clues.REGIONS in genre.layers:
        regions = region_matrix(puzzle.grid, enclosed(puzzle.grid, drawn_borders(replace(puzzle, walls=()))))
        walls = tuple((a, b) for a, b in walls if regions[a[0]][a[1]] == regions[b[0]][b[1]])
    letters = puzzle.shape_letters or ("",) * len(puzzle.shapes)
    bank = sorted(zip(map(canonical_shape, puzzle.shapes), letters, strict=False))
    return replace(
        puzzle,
        cells=tuple(tuple(canonical_clue(genre, text) for text in row) for row in puzzle.cells),
        regions=regions,
        walls=tuple(sorted(walls)),
        top=tuple(map(canonical_outside, puzzle.top)),
        left=tuple(map(canonical_outside, puzzle.left)),
        dots=tuple(sorted(puzzle.dots)),
        less=tuple(sorted(puzzle.less)),
        cages=tuple(sorted((canonical_cage(cage) for cage in puzzle.cages if cage.label), key=lambda cage: cage.cells)),
        fleet=tuple(sorted(puzzle.fleet, reverse=True)),
        shapes=tuple(rows for rows, _ in bank),
        shape_letters=tuple(letter for _, letter in bank if letter),
        words=tuple(sorted(puzzle.words)),
        starts=tuple(sorted(puzzle.starts)),
        numbers=tuple(sorted(puzzle.numbers)),
        sums=tuple(sorted(puzzle.sums)),
    )


def clues_only(puzzle: Puzzle) -> Puzzle:
    """The puzzle without what serves its answer string alone: markers, the key, the letters of dots and shapes."""
    return replace(puzzle, markers=(), key=None, shape_letters=(), dots=tuple(Dot(y, x) for y, x, _ in puzzle.dots))
