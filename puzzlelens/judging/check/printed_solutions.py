"""A printed solution, beside its puzzle or elsewhere, against the proven one."""

from __future__ import annotations

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from parsers.parse import mesh_of
from parsers.printed import PrintedGrid, SeenEntry, compare_solution, fit_of
from parsers.printed.entries import ENTRY
from puzzlelens.judging.check.evidence import Judgement, LooseGrid, Match, Target
from puzzlelens.judging.phrases import counted, listed
from puzzlelens.options import Options
from puzzlelens.pipeline.tracing import trace_of_grid
from puzzlelens.results import Finding, Trace
from puzzles.addresses import describe, dot_place
from puzzles.grid import cells_at
from puzzles.marks import MarkKind
from puzzles.puzzle import Address, Dot, Puzzle, Solution
from puzzles.sight.sight import article, symbol_name
from puzzles.solutions.kind import UNMARKED
from vision.diagram import Diagram
from vision.lattice import Lattice

NAMED_SPOTS = 6
_THINGS = {MarkKind.BORDER: "border", MarkKind.LINE: "line", MarkKind.FILL: "shading", MarkKind.CAGE: "cage outline"}
_NOT_CHECKED = "its printed solution was not checked"


def loose_grid(file: str, diagram: Diagram, options: Options, remark: str | None = None) -> LooseGrid:
    data = pickle.dumps((PrintedGrid.of(diagram), trace_of_grid(diagram) if options.trace else None))
    return LooseGrid(file, diagram.view.page.number, data, remark)


def matches(loose: LooseGrid, targets: Sequence[Target], where: str) -> Iterator[Match]:
    """The grid as the solution of each puzzle that it fits. `where` it is printed goes into the findings."""
    grid, trace = pickle.loads(loose.data)
    for key, puzzle, solution in targets:
        if (fit := fit_of(puzzle, solution, grid)).matches:
            yield Match(sum(fit), key, fit.shows_solution, _judgement(puzzle, solution, grid, trace, f" {where}"))


def solution_judgement(puzzle: Puzzle, solution: Solution, diagram: Diagram, options: Options) -> Judgement:
    return _judgement(puzzle, solution, PrintedGrid.of(diagram), trace_of_grid(diagram) if options.trace else None, "")


def _judgement(puzzle: Puzzle, solution: Solution, grid: PrintedGrid, trace: Trace | None, where: str) -> Judgement:
    legible, wrong, unclear, unread = compare_solution(puzzle, solution, grid)
    if trace and trace.mesh and (laid := grid.laid_on(puzzle)):
        trace = replace(trace, mesh=mesh_of(laid.frame, Lattice(np.array(trace.mesh, np.float32))).round(1).tolist())
        doubts = {_address(each, puzzle): each.chance for each in unclear if legible and len(unclear) <= NAMED_SPOTS}
        trace = replace(trace, doubts=doubts)
    if wrong:
        what = "has other clues than the puzzle" if all(each.is_clue for each in wrong) else "is wrong"
        message = f"the printed solution{where} {what}: {_some([_sentence(each, puzzle) for each in wrong])}"
        at = tuple(dict.fromkeys(_address(each, puzzle) for each in wrong))
        return Judgement("failed", (Finding("solution-mismatch", message, at),), trace=trace)
    if not legible:
        why = "it is drawn in a style that cannot be read, or it is another solution"
        return Judgement("unchecked", (), f"{_NOT_CHECKED}{where}: {why}", trace)
    if unclear:
        places = _some([_place(each, puzzle) for each in unclear])
        return Judgement("unchecked", (), f"{_NOT_CHECKED}{where}: it cannot be read surely at {places}", trace)
    skipped = f"{counted(len(unread), 'clue')} that its printed solution repeats could not be read, and so not compared"
    return Judgement("passed", reason=skipped if unread else None)


def _some(texts: list[str]) -> str:
    return listed(dict.fromkeys(texts), "; ", "; and ", NAMED_SPOTS)


def _address(sighting: SeenEntry, puzzle: Puzzle) -> Address:
    """A place on the frame or at a corner goes by a cell beside it."""
    grid, around = puzzle.grid, cells_at(sighting.place.point)
    cells = [cell for cell in around if cell in grid]
    if len(around) == len(cells) == 2:
        return ("border", *cells)
    if cells:
        return ("cells", *cells[0])
    row, col = around[0]
    if row in range(grid.rows):
        return ("left" if col < 0 else "right", row)
    return ("top" if row < 0 else "bottom", min(max(col, 0), grid.cols - 1))


def _place(sighting: SeenEntry, puzzle: Puzzle) -> str:
    at, (y, x) = _address(sighting, puzzle), sighting.place.point
    if at[0] == "border" or (at[0] == "cells" and not (y % 2 or x % 2)):
        return f"the {'edge' if at[0] == 'border' else 'corner'} {dot_place(Dot(y, x))}"
    return ("the frame at " if at[0] == "cells" and not (y % 2 and x % 2) else "") + describe(at)


def _sentence(sighting: SeenEntry, puzzle: Puzzle) -> str:
    place, kind = _place(sighting, puzzle), sighting.place.kind
    if sighting.place.part == ENTRY:
        words = puzzle.definition.solution.words
        if not sighting.shown:
            return f"{place} is left blank, where in truth it {words(sighting.true)}"
        return f"{place} {words(sighting.shown)}, where in truth it {words(sighting.true or UNMARKED)}"
    return f"{place} shows {_thing(kind, sighting.shown)}, not {_thing(kind, sighting.true)}"


def _thing(kind: MarkKind, value: str) -> str:
    if kind is MarkKind.TEXT or not value:
        return value or "nothing"
    if kind is MarkKind.FILL:
        return _THINGS[kind]
    return article(symbol_name(value) if kind is MarkKind.SYMBOL else "double " * (value == "double") + _THINGS[kind])
