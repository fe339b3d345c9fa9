"""Tells a printed solution from a puzzle, by what a solution of each kind adds to the grid."""

from __future__ import annotations

from collections.abc import Collection

from puzzles import solutions
from puzzles.genre import Genre
from puzzles.grid import Border
from puzzles.marks import MarkKind, Marks, Place
from puzzles.puzzle import HOLE
from puzzles.sight.choices import PrintedSolutionError
from puzzles.sight.parser import Parser
from puzzles.sight.spot import DISCS, SQUARES, Spot, in_print

SHADED_SHARE = 0.2
FILLED_SHARE = 0.93
"""The share of cells that are shaded, or that have a number or letter, from which a grid is a solution."""
SOLUTION_SHARE, ADDED_SHARE = 0.8, 0.1
"""A solution explains this share of the marks that the clues do not, and they are in this share of the cells."""
FEWEST_LINKS = 4
FEWEST_FIGURES = 4

_SHADED = (solutions.SHADING, solutions.SNAKE, solutions.STRIKES, solutions.INSIDE)
_FIGURED = (solutions.STARS, solutions.MINES, solutions.SNAKE, solutions.LAMPS, solutions.TENTS)
_FIGURES = (*DISCS, *SQUARES, "star", "diamond", "mine", "lamp", "tent")


def refuse_filled_cells(parser: Parser) -> None:
    """Judges by the cells, once they are read, and by the marks beside them."""
    if sign := parser.recall("solved", lambda: _sign(parser)):
        raise refusal(parser.genre, sign)


def refuse_complete_clues(parser: Parser) -> None:
    """Judges the whole puzzle, by what its kinds of clue say of it."""
    for kind in (*parser.genre.layers, *parser.genre.cells):
        if sign := kind.completes(parser.puzzle):
            raise refusal(parser.genre, sign)


def _sign(parser: Parser) -> str | None:
    genre, sight, clues = parser.genre, parser.sight, parser.puzzle.clues
    kind = genre.solution
    spots = [spot.without(parser.accounted) for spot in sight.cells.values()]
    traced = isinstance(kind, solutions.Lines) or kind in (solutions.RAYS, solutions.SNAKE, solutions.LETTERS)
    if traced and not sight.filled_by_hand and _links(parser) >= FEWEST_LINKS:
        return "its lines are drawn in"
    if kind in _SHADED and not sight.colour_steps:
        shaded = [spot for spot in spots if _is_shaded(spot, clues.get(spot.cell), genre.full)]
        if len(shaded) >= SHADED_SHARE * len(spots) and not _is_pattern(shaded, parser):
            return "its cells are shaded in"
    if kind in _FIGURED and sum(spot.figure in _FIGURES for spot in spots) >= FEWEST_FIGURES:
        return "it is filled in"
    walled = any(layer.outlined for layer in genre.layers)
    if (isinstance(kind, solutions.Division) or kind is solutions.INSIDE) and not walled and not sight.has_guide_lines:
        heavy = [border for border in sight.plainly_heavy if not is_implied(parser, border)]
        if SHADED_SHARE <= len(heavy) / max(len(sight.grid.borders), 1) <= 1 - SHADED_SHARE:
            return "its borders are drawn in"
    if kind is solutions.DISCS and len(clues) >= FILLED_SHARE * len(spots):
        return "every cell is filled in"
    written = isinstance(kind, solutions.Writing) or kind in (solutions.SIZES, solutions.PENTOMINOES)
    if written and not genre.full:
        # Where the clues fill their cells, no number is given in the others.
        apart = any(each.draw_blank((1, 1)) for each in genre.cells)
        cells = [spot for spot in spots if spot.shade != "black" and not (apart and spot.cell in clues)]
        share = sum(bool(spot.says) for spot in cells) / max(len(cells), 1)
        if share >= FILLED_SHARE or (apart and share > 0.5 and len(cells) < FILLED_SHARE * len(spots)):
            return "every cell is filled in"
    return None


def refuse_added(parser: Parser, left: Marks, unexplained: Collection[Place]) -> None:
    """Refuses the marks that are `left` beside the clues, if they are mostly entries of the genre's solution."""
    puzzle, kind = parser.puzzle, parser.genre.solution
    added = {place for place, _ in kind.draw(puzzle, kind.read(puzzle, left))}
    shown = sum(place in added for place in unexplained)
    if shown >= max(FEWEST_FIGURES, SOLUTION_SHARE * len(unexplained), ADDED_SHARE * len(parser.grid.cells)):
        raise refusal(parser.genre, "its answer is drawn in")


def refusal(genre: Genre, sign: str) -> PrintedSolutionError:
    return PrintedSolutionError(f"this looks like a printed solution of {genre.name}, not a puzzle: {sign}")


def is_implied(parser: Parser, border: Border) -> bool:
    """Whether the clues on its sides call for a border, which some programs then draw."""
    texts = {parser.puzzle.clues.get(cell, "") for cell in border}
    return HOLE in texts or (parser.genre.solution is solutions.SIZES and ("1" in texts or "" not in texts))


def _links(parser: Parser) -> int:
    lines = (in_print(mark) for place, mark in parser.sight.marks.of(MarkKind.LINE) if not place.part)
    return sum(bool(mark and mark.value) for mark in lines)


def _is_shaded(spot: Spot, clue: str | None, full: bool) -> bool:
    if spot.shade != "white":
        return full or (clue in (None, HOLE) and not spot.says)
    return spot.figure in SQUARES and not clue


def _is_pattern(shaded: list[Spot], parser: Parser) -> bool:
    """Whether the shading is a chequer, which only guides the eye."""
    cells = {spot.cell for spot in shaded}
    grid = parser.grid
    free = [cell for cell in grid.cells if not parser.sight.cells[cell].says]
    return bool(free) and any(all((cell in cells) == (sum(cell) % 2 == parity) for cell in free) for parity in (0, 1))
