"""Has each of a genre's kinds of clue read itself, and weighs the marks that are left."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any

from puzzles import clues
from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.clues.kind import Layer
from puzzles.formats.json import with_keys
from puzzles.genre import Board, Genre
from puzzles.marks import Marks, Place, Ruling
from puzzles.puzzle import Puzzle, Solution
from puzzles.reading.cells import read_cells
from puzzles.reading.filled_in import refusal, refuse_added, refuse_complete_clues, refuse_filled_cells
from puzzles.reading.frames import framed
from puzzles.reading.own_marks import OwnMarks
from puzzles.reading.unexplained import Explanation, UnseenPlace, Weight, bare_borders
from puzzles.sight.choices import Choice, MisfitError, Picks
from puzzles.sight.frame import Frame
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight

FEWEST_FOREIGN = 3
"""Fewer bare borders may be sides of one cell, which an app's cursor has."""

_NONE: Mapping[Any, Any] = MappingProxyType({})


@dataclass(frozen=True, eq=False)
class Reading:
    puzzle: Puzzle
    """As read: it may still be malformed."""
    choices: tuple[Choice, ...] = ()
    mesh: Any = None
    """For a picture, the corners of the puzzle's cells in page pixels, as in a Lattice."""
    problems: tuple[str, ...] = ()
    """Why the puzzle may not be solved as it stands, each with its cure: a clear foreign mark, a missing fleet."""
    caveats: tuple[str, ...] = ()
    unknown: tuple[UnseenPlace, ...] = ()
    """The places where a clue may stand that cannot be seen."""
    unexplained: tuple[Place, ...] = ()
    cost: float = 0.0
    """How much the marks that it does not explain weigh against it. One clear mark weighs 1."""
    strain: float = 0.0
    """The share of its clues that are not drawn as this genre usually draws them."""
    frame: Frame | None = None
    """Where its cells lie, if they are not those of the drawing."""


def read(
    seen: Marks | Sight,
    genre: Genre,
    given: Mapping[str, Any] = _NONE,
    picks: Picks = _NONE,
    catalogue: Catalogue = CATALOGUE,
    *,
    thorough: bool = True,
) -> Reading:
    """Some marks as a puzzle of a genre, which may have variants applied. Pass a Sight to read them several times.

    The `given` keys, as JSON, replace what would be read. Unless `thorough`, the lists beside the grid, which are
    costly to find, are left unread once there is a problem.
    Raises MisfitError if no such puzzle can be made of the marks, and PrintedSolutionError if they show a solution.
    """
    sight, frame = framed(seen if isinstance(seen, Sight) else Sight(seen), genre)
    parser = _parser(sight, genre, given, picks, catalogue)
    empty, layers = parser.puzzle, (*genre.layers, clues.MARKERS)
    _check_board(parser)
    parser.accounted |= _claims(parser)
    cells = with_keys(empty, {"cells": given["cells"]}).cells if "cells" in given else read_cells(parser)
    parser.puzzle = replace(empty, cells=cells)
    if "cells" not in given:
        refuse_filled_cells(parser)

    _read_layers(parser, (layer for layer in layers if not layer.in_legend))
    if genre.outside:
        parser.puzzle = replace(parser.puzzle, **genre.outside.read(parser))
    explanation = Explanation(parser)
    weight = Weight() if "cells" in given else explanation.weight()
    if weight.problems:
        refuse_added(parser, explanation.own.others(), weight.places)
    parser.problems += weight.problems
    if thorough or not parser.problems:
        _read_layers(parser, (layer for layer in layers if layer.in_legend))
    if given:
        parser.puzzle = with_keys(parser.puzzle, given)
    if "cells" not in given:
        refuse_complete_clues(parser)
    record = tuple(parser.choices), None, tuple(parser.problems), tuple(parser.caveats)
    return Reading(parser.puzzle, *record, weight.unknown, weight.places, weight.cost, weight.strain, frame)


def has_foreign_borders(seen: Sight, genre: Genre, given: Mapping[str, Any], catalogue: Catalogue) -> bool:
    """Whether heavy borders are sure to be a problem of the reading. To tell that is far quicker than to read."""
    sight, _ = framed(seen, genre)
    if given or any(layer.outlined for layer in genre.layers) or len(bare := bare_borders(sight)) < FEWEST_FOREIGN:
        return False
    return len(set(bare) - _claims(_parser(sight, genre, given, _NONE, catalogue))) >= FEWEST_FOREIGN


def remaining(marks: Marks, puzzle: Puzzle) -> Marks:
    """The marks that are not the puzzle's own, at the puzzle's places: those of a printed or handwritten solution."""
    sight, _ = framed(Sight(marks), puzzle.definition)
    return OwnMarks(sight, puzzle).others()


def refuse_shown(sight: Sight, puzzle: Puzzle, solution: Solution) -> None:
    """Raises PrintedSolutionError if the print already shows all of a puzzle's solution."""
    genre = puzzle.definition
    left = OwnMarks(framed(sight, genre)[0], puzzle).others()
    printed = {place: mark for place, mark in left.table.items() if mark.by_hand < 0.5}
    entries = genre.solution.read(puzzle, replace(left, table=printed))
    if genre.solution.wrong(puzzle, entries, solution) or (
        (genre.full or not puzzle.clues) and not any(map(any, entries))
    ):
        return
    if all(cell in puzzle.clues and not genre.full for cell in genre.solution.missing(puzzle, entries, solution)):
        raise refusal(genre, "its answer is drawn in")


def _parser(sight: Sight, genre: Genre, given: Mapping[str, Any], picks: Picks, catalogue: Catalogue) -> Parser:
    variants = tuple(sorted(variant.slug for variant in genre.variants))
    empty = Puzzle(genre.slug, sight.grid.rows, sight.grid.cols, variants=variants, catalogue=catalogue)
    return Parser(sight, empty, given, picks)


def _claims(parser: Parser) -> set[Place]:
    def claimed() -> set[Place]:
        for kind in (*parser.genre.layers, clues.MARKERS, *parser.genre.cells):
            parser.accounted.update(kind.claims(parser))
        return set(parser.accounted)

    return parser.recall("claims", claimed)


def _read_layers(parser: Parser, layers: Iterable[Layer]) -> None:
    for layer in layers:
        if layer.keys and all(key in parser.given for key in layer.needed_keys or layer.keys):
            continue
        if fields := layer.read(parser):
            parser.puzzle = replace(parser.puzzle, **fields)


def _check_board(parser: Parser) -> None:
    genre, grid, marks = parser.genre, parser.grid, parser.sight.marks
    cut_off = marks.cut_off and (
        f"the grid is cut off at the {' and '.join(marks.cut_off)}: take the picture again with all of it in view"
    )
    unruled = marks.ruling is Ruling.NONE and not (genre.full or genre.board in (Board.NONE, Board.POINTS))
    if unruled or (genre.board is Board.ROW and grid.rows > 1):
        raise MisfitError(f"{genre.name} does not look like this, which is {parser.sight.description}")
    if genre.square and grid.rows != grid.cols:
        raise MisfitError(cut_off) if cut_off else parser.lacks("a square grid")
    if cut_off:
        parser.problems.append(cut_off)
