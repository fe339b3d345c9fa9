"""Tells a printed solution from a puzzle, by what a solution of each kind adds to the grid."""

from __future__ import annotations

from parsers.inside.colours import coloured_by_region
from parsers.inside.notes import noted
from parsers.inside.regions import guide_lines, telling_borders
from parsers.inside.spots import Spot, filled_by_hand, is_note, spots
from puzzles import clues, solutions
from puzzles.genre import Genre
from puzzles.puzzle import HOLE, Puzzle
from vision.detectors.symbols import Shape
from vision.diagram import Diagram

SHADED_SHARE = 0.2
FILLED_SHARE = 0.93
"""The share of cells that are shaded, or that have a number or letter, from which a grid is a solution."""
FEWEST_LINKS = 4
FEWEST_FIGURES = 4
FEWEST_CROSSWORD_LETTERS = 12

_SHADED_KINDS = (solutions.SHADING, solutions.SNAKE, solutions.STRIKES, solutions.INSIDE)
_LINKED_KINDS = (solutions.LOOP, solutions.RAYS, solutions.SNAKE)
_DIVIDED_KINDS = (solutions.GALAXIES, solutions.INSIDE, solutions.SIZES)
_WRITTEN_KINDS = (solutions.NUMBERS, solutions.LETTERS, solutions.SIZES, solutions.PENTOMINOES)


@noted
def drawn_solution(diagram: Diagram, genre: Genre) -> str | None:
    """What shows, before any clue is read, that the diagram is a solution of the genre."""
    kind, seen = genre.solution, list(spots(diagram).values())
    linked = (kind in _LINKED_KINDS or (genre.full and clues.WORDS in genre.layers)) and not filled_by_hand(diagram)
    if linked and sum(chance > 0.5 for chance in diagram.links.values()) >= FEWEST_LINKS:
        return "its lines are drawn in"
    if kind in _SHADED_KINDS and not coloured_by_region(diagram) and _shaded_share(seen, genre) >= SHADED_SHARE:
        return "its cells are shaded in"
    solids = sum(bool(spot.symbol and spot.symbol.solid and not spot.key_dot) for spot in seen)
    if kind in (solutions.STARS, solutions.MINES, solutions.SNAKE) and solids >= FEWEST_FIGURES:
        return "it is filled in"
    if kind in _DIVIDED_KINDS and diagram.borders.plain and not guide_lines(diagram):
        heavy = len(telling_borders(diagram, genre, 0.5))
        if SHADED_SHARE <= heavy / len(diagram.grid.borders) <= 1 - SHADED_SHARE:
            return "its borders are drawn in"
    if kind in _WRITTEN_KINDS and not genre.full and _filled_in(diagram, genre):
        return "every cell is filled in"
    return None


def _shaded_share(seen: list[Spot], genre: Genre) -> float:
    def shaded(spot: Spot) -> bool:
        if spot.shade != "white":
            return genre.full or not spot.text
        square = bool(spot.symbol and spot.symbol.shape in (Shape.SQUARE, Shape.ROUNDED_SQUARE))
        return square and clues.STONE not in genre.cells

    return sum(map(shaded, seen)) / len(seen)


def _filled_in(diagram: Diagram, genre: Genre) -> bool:
    def written(spot: Spot) -> bool:
        own = [label for label in spot.labels if clues.CAGES not in genre.layers or not spot.in_corner(label)]
        return any(label.text and label.pen < 0.5 and not is_note(diagram, spot, label) for label in own)

    cells = [spot for spot in spots(diagram).values() if spot.shade != "black"]
    if clues.RUN_SUMS in genre.cells:  # no digit is given in these
        cells = [spot for spot in cells if spot.shade == "white" and spot.cell not in diagram.diagonals]
        return 2 * sum(map(written, cells)) > len(cells) and len(cells) < FILLED_SHARE * len(diagram.grid.cells)
    return sum(map(written, cells)) >= FILLED_SHARE * max(len(cells), 1)


def complete_solution(puzzle: Puzzle, genre: Genre) -> str | None:
    """What shows that the clues as read are a whole solution."""
    givens = {cell: text for cell, text in puzzle.clues.items() if text != HOLE}
    if genre.solution is solutions.SHIPS:
        if puzzle.fleet and sum(text != "~" for text in givens.values()) >= sum(puzzle.fleet):
            return "all its ships are drawn in"
    elif genre.solution is solutions.PENTOMINOES and puzzle.walls:
        walls = set(puzzle.walls)
        cells = [cell for cell in puzzle.grid.cells if puzzle.clues.get(cell) != HOLE]
        if all(len(piece) <= 5 for piece in puzzle.grid.components(cells, lambda a, b: (a, b) not in walls)):
            return "its borders are drawn in"
    elif clues.ALL_GIVEN in genre.layers:
        if len(givens) >= FEWEST_CROSSWORD_LETTERS and len(puzzle.grid.components(givens)) == 1:
            return "its words are written in"
    elif clues.BLANK in genre.cells:
        rows = {frozenset(row) - {"", "."} for row in puzzle.cells}
        if len(rows) == 1 and len(rows.pop()) > 1:
            return "its letters are written in"
    return None
