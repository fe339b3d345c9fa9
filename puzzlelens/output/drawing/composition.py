"""Marks, or a puzzle and its solution, to a scene."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.answer_key import draw_key
from puzzlelens.output.drawing.canvas import Canvas
from puzzlelens.output.drawing.fitting import fitted, shown_marks, solution_marks
from puzzlelens.output.drawing.legend import draw_legend
from puzzlelens.output.drawing.look import Look
from puzzlelens.output.drawing.painting import Painter
from puzzlelens.output.drawing.ruling import draw_guides, draw_ruling
from puzzlelens.output.drawing.scene import Area, Path, Ring, Scene, ScenePart, Tone
from puzzlelens.output.drawing.spots import area_of, targets_of
from puzzlelens.output.drawing.unknowns import draw_unknowns
from puzzles.genre import Board
from puzzles.grid import Cell
from puzzles.marks import Legend, Marks
from puzzles.puzzle import Address, Puzzle, Solution

Found = Mapping[str, tuple[Cell, Cell]]
"""The first and last cell of each word of a word search."""

RING_STYLES = {
    Ring.DOUBTFUL: (Tone.DOUBTFUL, 0.08, (0.16, 0.1)),
    Ring.REPAIRED: (Tone.REPAIRED, 0.08, None),
    Ring.FINDING: (Tone.FINDING, 0.14, None),
}
"""Each ring's colour, width and dashes, so that they differ without colour too."""


def compose_marks(marks: Marks, title: str = "A grid as it is drawn", look: Look | None = None) -> Scene:
    """Draw any marks, each at its likeliest."""
    canvas = Canvas(marks, look or Look())
    _draw_grid(canvas)
    draw_legend(canvas)
    return _scene(canvas, title, {})


def compose(
    puzzle: Puzzle,
    solution: Solution | None = None,
    *,
    answer: str | None = None,
    found: Found | None = None,
    rings: Mapping[Address, Ring] | None = None,
    look: Look | None = None,
    lists: Iterable[Address] = (),
) -> Scene:
    """Draw a puzzle, which may be malformed: whatever does not fit its grid is left out.

    `solution` may be unfinished, with "" in its open cells. `answer` fills the answer circles, if the puzzle has any.
    `found` are the words of a word search, to highlight. `rings` are the addresses to point out.
    `lists` are the addresses of fleets, banks and the like that are to be targets too.
    """
    puzzle, look = fitted(puzzle), look or Look()
    genre, marks = puzzle.definition, shown_marks(puzzle, look)
    if genre.board is Board.ROW:
        canvas = Canvas(replace(marks, legend=Legend(tuple(line for line in marks.legend.lines if "=" in line))), look)
        targets = draw_unknowns(canvas, puzzle, solution[0] if solution else ())
    else:
        canvas = Canvas(marks, look)
        if genre.board is Board.POINTS:
            draw_guides(canvas)
        _draw_grid(canvas)
        _highlight(canvas, found or {})
        Painter(canvas, solution_marks(puzzle, solution), pen=True).paint()
        draw_key(canvas, puzzle, answer)
        targets = targets_of(canvas, puzzle)
    draw_legend(canvas)
    for at, ring in (rings or {}).items():
        if area := area_of(canvas, puzzle, targets, at):
            tone, width, dash = RING_STYLES[ring]
            canvas.add(
                ScenePart.RINGS, Path(figures.box(area, radii=(0.12,) * 4).points, tone, width, closed=True, dash=dash)
            )
    targets |= {at: area for at in lists if (area := area_of(canvas, puzzle, targets, at))}
    return _scene(canvas, f"{genre.name}, {puzzle.rows} by {puzzle.cols}" + (", solved" if solution else ""), targets)


def _draw_grid(canvas: Canvas) -> None:
    draw_ruling(canvas)
    Painter(canvas, {place: mark.value for place, mark in canvas.marks.table.items()}).paint()


def _highlight(canvas: Canvas, found: Found) -> None:
    for first, last in found.values():
        if first in canvas.grid and last in canvas.grid:
            canvas.add(
                ScenePart.SHADING, Path((figures.centre(first), figures.centre(last)), Tone.WASH, 0.6, ends="round")
            )


def _scene(canvas: Canvas, title: str, targets: Mapping[Address, Area]) -> Scene:
    return Scene({part: tuple(shapes) for part, shapes in canvas.parts.items()}, title, targets)
