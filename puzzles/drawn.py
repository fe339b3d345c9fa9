"""A puzzle as the marks that show it."""

from __future__ import annotations

from collections.abc import Iterator

from puzzles import clues, marks
from puzzles.genre import Board
from puzzles.grid import centre
from puzzles.marks import Drawn, Legend, Marks, Ruling, table_of
from puzzles.puzzle import Puzzle

RULINGS = {
    Board.LINES: Ruling.LINES,
    Board.DASHES: Ruling.DASHES,
    Board.DOTS: Ruling.DOTS,
    Board.BOXES: Ruling.BOXES,
    Board.ROW: Ruling.BOXES,
    Board.NONE: Ruling.NONE,
    Board.POINTS: Ruling.NONE,
}


def marks_of(puzzle: Puzzle) -> Marks:
    """Its clues, markers and legend. The puzzle need not be valid: what is no clue is drawn as its text."""
    return Marks(puzzle.grid, table_of(drawn_clues(puzzle)), RULINGS[puzzle.definition.board], legend_of(puzzle))


def drawn_clues(puzzle: Puzzle) -> Iterator[Drawn]:
    genre = puzzle.definition
    yield from clues.MARKERS.draw(puzzle)
    for layer in clues.layers_for(genre):
        if layer is not clues.MARKERS:
            yield from layer.draw(puzzle)
    for cell, text in puzzle.clues.items():
        kind = genre.kind_of(text)
        yield from kind.draw(puzzle, centre(cell), text) if kind else [marks.text(centre(cell), text)]
    if puzzle.outside:
        yield from (genre.outside or clues.VIEWS).draw(puzzle)


def legend_of(puzzle: Puzzle) -> Legend:
    legends = [
        layer.legend(puzzle) for layer in clues.layers_for(puzzle.definition) if any(map(puzzle.has, layer.keys))
    ]
    return Legend(
        tuple(line for legend in legends for line in legend.lines),
        tuple(ship for legend in legends for ship in legend.ships),
        tuple(shape for legend in legends for shape in legend.shapes),
    )
