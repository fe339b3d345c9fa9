"""The task that a worker does on each puzzle of a picture or PDF."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.pipeline.solving import solve_exhibit
from puzzlelens.pipeline.tracing import trace_of
from puzzlelens.results import Note, Result
from puzzlelens.web.cards import first_card
from puzzlelens.web.events import Event
from puzzles.catalogue import CATALOGUE
from puzzles.genre import Board
from puzzles.puzzle import Puzzle
from puzzles.reading import Reading


def show_exhibit(exhibit: Exhibit, options: Options, spot: str | None) -> Iterator[Event | Note]:
    """`spot` is "x,y" from an earlier card: only the puzzle there is wanted, and the user's genre beats its heading."""
    if spot:
        if not exhibit.box.holds(*map(float, spot.split(","))):
            return
        if exhibit.section and exhibit.section.genre != options.genre:
            exhibit = replace(exhibit, section=None)
    for item in solve_exhibit(exhibit, options):
        if isinstance(item, Result):
            event = first_card(item if item.puzzle else _with_empty_grid(item, exhibit))
            event["origin"]["spot"] = ",".join(str(round(length)) for length in exhibit.box.centre)
            yield event
        else:
            yield item


def _with_empty_grid(result: Result, exhibit: Exhibit) -> Result:
    """Where the grid and genre are known and the clues would not be read, the user can still put them in."""
    if not result.genre or not exhibit.diagram or CATALOGUE[result.genre].board is Board.ROW:
        return result
    lattice = exhibit.diagram.view.lattice
    puzzle = Puzzle(result.genre, lattice.grid.rows, lattice.grid.cols)
    trace = trace_of(exhibit, Reading(puzzle, (), lattice.mesh))
    return replace(result, puzzle=puzzle, name=result.name or CATALOGUE[result.genre].name, trace=trace)
