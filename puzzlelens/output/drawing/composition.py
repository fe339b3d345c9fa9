"""A puzzle and its solution to a scene."""

from __future__ import annotations

from collections.abc import Mapping

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.board import draw_board
from puzzlelens.output.drawing.clues import draw_clues
from puzzlelens.output.drawing.layers import draw_layers
from puzzlelens.output.drawing.lists import draw_lists
from puzzlelens.output.drawing.look import Look
from puzzlelens.output.drawing.margins import draw_key, draw_outside
from puzzlelens.output.drawing.scene import Area, Mark, Part, Path, Scene, Tone
from puzzlelens.output.drawing.sheet import Found, Sheet
from puzzlelens.output.drawing.solutions import draw_solution
from puzzles.puzzle import Address, Puzzle, Solution

MARK_STYLES = {
    Mark.DOUBTFUL: (Tone.DOUBTFUL, 0.08, (0.16, 0.1)),
    Mark.REPAIRED: (Tone.REPAIRED, 0.08, None),
    Mark.FINDING: (Tone.FINDING, 0.14, None),
}
"""Each mark's colour, width and dashes, so that they differ without colour too."""


def compose(
    puzzle: Puzzle,
    solution: Solution | None = None,
    *,
    answer: str | None = None,
    found: Found | None = None,
    marks: Mapping[Address, Mark] | None = None,
    look: Look | None = None,
) -> Scene:
    """Draw a puzzle, which may be malformed: whatever does not fit its grid is left out.

    `answer` fills the answer circles, if the puzzle has any. `found` are the words of a word search, to highlight.
    `marks` are the addresses to draw a ring about.
    """
    sheet = Sheet(puzzle, solution, found or {}, look or Look())
    draw_board(sheet)
    draw_clues(sheet)
    draw_outside(sheet)
    draw_layers(sheet)
    draw_solution(sheet)
    draw_key(sheet, answer)
    draw_lists(sheet)
    for at, mark in (marks or {}).items():
        if area := _place(sheet, at):
            tone, width, dash = MARK_STYLES[mark]
            ring = figures.box(area, radii=(0.12,) * 4)
            sheet.add(Part.MARKS, Path(ring.points, tone, width, closed=True, dash=dash))
    title = f"{sheet.genre.name}, {puzzle.rows} by {puzzle.cols}" + (", solved" if sheet.values else "")
    return Scene({part: tuple(shapes) for part, shapes in sheet.parts.items()}, title, sheet.targets)


def _place(sheet: Sheet, at: Address) -> Area | None:
    """Where an address lies: its own place, that of its parts together, or that of the nearest whole it is part of."""
    if at[:1] == ("regions",):
        at = ("cells", *at[1:])
    if at in sheet.places:
        return sheet.places[at]
    if parts := [area for other, area in sheet.places.items() if other[: len(at)] == at]:
        return Area.around(parts)
    return next((sheet.places[at[:end]] for end in range(len(at) - 1, 0, -1) if at[:end] in sheet.places), None)
