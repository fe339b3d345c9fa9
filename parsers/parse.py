"""A diagram and a genre to a reading: each of the genre's layers is read by its own parser."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from parsers.inside.cages import read_cages
from parsers.inside.cells import read_cells
from parsers.inside.describe import describe
from parsers.inside.points import read_dots, read_key_dots, read_less, read_starts
from parsers.inside.printed import complete_solution, drawn_solution
from parsers.inside.regions import read_regions, read_walls
from parsers.inside.unexplained import unexplained
from parsers.outside import SPECIAL, read_outside
from parsers.outside.framed import without_clue_cells
from parsers.reading import Chooser, MisfitError, Picks, PrintedSolutionError, Reading
from puzzles import clues
from puzzles.clues.kind import Layer
from puzzles.formats.json import with_keys
from puzzles.genre import Board, Genre
from puzzles.grid import Cell
from puzzles.puzzle import HOLE, Puzzle
from vision.diagram import Diagram

_NONE: Mapping[Any, Any] = MappingProxyType({})


def parse(diagram: Diagram, genre: Genre, given: Mapping[str, Any] = _NONE, picks: Picks = _NONE) -> Reading:
    """Read a diagram as a puzzle of a genre. The `given` keys, as JSON, replace what would be read.

    Raises MisfitError if no such puzzle can be made of it, and PrintedSolutionError if it shows a solution.
    """
    chooser = Chooser(picks)
    if special := next((SPECIAL[layer] for layer in genre.needs if layer in SPECIAL), None):
        puzzle, mesh = special(diagram, genre, given, chooser)
    else:
        diagram = without_clue_cells(diagram, genre)
        puzzle, mesh = _read(diagram, genre, given, chooser), diagram.view.lattice.mesh
    if given:
        puzzle = with_keys(puzzle, given)
    if "cells" not in given:
        _refuse_solution(complete_solution(puzzle, genre), genre)
    return Reading(puzzle, tuple(chooser.choices), mesh, tuple(chooser.problems))


def _read(diagram: Diagram, genre: Genre, given: Mapping[str, Any], chooser: Chooser) -> Puzzle:
    _check_board(diagram, genre, chooser)
    puzzle = Puzzle(genre.slug, diagram.grid.rows, diagram.grid.cols)
    if "cells" in given:
        cells = with_keys(puzzle, {"cells": given["cells"]}).cells
    else:
        _refuse_solution(drawn_solution(diagram, genre), genre)
        cells = read_cells(diagram, genre, chooser)
    puzzle = replace(puzzle, cells=cells)
    holes = frozenset(cell for cell, text in puzzle.clues.items() if text == HOLE)

    layers = _read_layers(
        diagram, genre, {layer for layer in genre.layers if layer.keys[0] not in given}, holes, chooser
    )
    if "cells" not in given:
        chooser.problems += unexplained(diagram, genre)
    layers |= read_outside(diagram, genre, given, chooser)
    if "markers" not in given and (dotted := read_key_dots(diagram, genre, chooser)):
        layers["markers"] = dotted
    return replace(puzzle, **layers)


def _read_layers(
    diagram: Diagram, genre: Genre, wanted: set[Layer], holes: frozenset[Cell], chooser: Chooser
) -> dict[str, Any]:
    layers: dict[str, Any] = {}
    if {clues.REGIONS, clues.BOXES} & wanted:
        layers |= read_regions(diagram, genre, holes, chooser)
    elif clues.WALLS in wanted and not genre.layer_with("regions"):
        layers["walls"] = read_walls(diagram, holes, chooser)
    if clues.CAGES in wanted:
        layers["cages"] = read_cages(diagram, genre, chooser)
    if clues.DOTS in wanted:
        layers["dots"] = read_dots(diagram, genre, chooser)
    if clues.LESS in wanted:
        layers["less"] = read_less(diagram, chooser)
    if clues.STARTS in wanted:
        layers["starts"] = read_starts(diagram, chooser)
    return layers


def _check_board(diagram: Diagram, genre: Genre, chooser: Chooser) -> None:
    lattice, grid = diagram.view.lattice, diagram.grid
    cut_off = lattice.cut_off and (
        f"the grid is cut off at the {' and '.join(lattice.cut_off)}: take the picture again with all of it in view"
    )
    if genre.board is Board.ROW or (lattice.kind == "letters" and not genre.full):
        raise MisfitError(f"{genre.name} does not look like this, which is {describe(diagram)}")
    if genre.square and grid.rows != grid.cols:
        raise MisfitError(cut_off or f"{genre.name} has a square grid, but this is {describe(diagram)}")
    if cut_off:
        chooser.problems.append(cut_off)


def _refuse_solution(sign: str | None, genre: Genre) -> None:
    if sign:
        raise PrintedSolutionError(f"this looks like a printed solution of {genre.name}, not a puzzle: {sign}")
