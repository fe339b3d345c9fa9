"""All that serves the answer string."""

from __future__ import annotations

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.canvas import Canvas
from puzzlelens.output.drawing.scene import Circle, Lettering, Point, ScenePart, Tone
from puzzles.grid import STEPS, Cell
from puzzles.puzzle import Puzzle

NUMBERED_KEY = "first-shaded"
"""The kind of answer string that gives a column's number for every row."""


def draw_key(canvas: Canvas, puzzle: Puzzle, answer: str | None) -> None:
    """Markers, column numbers and answer circles, beyond all that is drawn so far. The answer fills the circles."""
    taken = canvas.area
    dotted = []
    for index, (row, col) in enumerate(puzzle.markers):
        at = ("markers", index)
        if row is not None and col is not None and (row, col) in canvas.grid:
            dotted.append(col)
            canvas.add(ScenePart.BOARD, Circle(figures.centre((row, col)), 0.17, fill=Tone.PALE), at=at)
        elif row is not None and col is None and 0 <= row < canvas.grid.rows:
            _marker(canvas, (taken.left - 0.75, row + 0.5), STEPS["E"], index)
        elif col is not None and row is None and 0 <= col < canvas.grid.cols:
            _marker(canvas, (col + 0.5, taken.top - 0.75), STEPS["S"], index)
    if dotted:
        _marker(canvas, (-0.75, taken.bottom + 0.85), STEPS["E"])
        _answer_circles(canvas, [(col + 0.5, taken.bottom + 0.85) for col in dotted], answer)
    elif (puzzle.key or puzzle.definition.key) == NUMBERED_KEY and not puzzle.markers:
        for col in range(canvas.grid.cols):
            canvas.add(ScenePart.KEY, Lettering((col + 0.5, taken.top - 0.4), str(col + 1), 0.33, face="italic"))
        _marker(canvas, (taken.left - 0.85, -0.65), STEPS["S"])
        _answer_circles(canvas, [(taken.left - 0.85, row + 0.5) for row in range(canvas.grid.rows)], answer)


def _marker(canvas: Canvas, at: Point, way: Cell, index: int | None = None) -> None:
    scale = min(1.0, canvas.side * 1.2)
    arrow = figures.arrow(at, way, 0.76 * scale, 0.26 * scale, 0.66 * scale, Tone.INK)
    canvas.add(ScenePart.KEY, arrow, at=None if index is None else ("markers", index))


def _answer_circles(canvas: Canvas, spots: list[Point], answer: str | None) -> None:
    canvas.add(ScenePart.KEY, *(Circle(spot, 0.45, Tone.PALE, canvas.medium * 1.4) for spot in spots))
    if answer is not None and len(answer) == len(spots):
        for spot, char in zip(spots, answer, strict=True):
            canvas.add(ScenePart.KEY, canvas.label(spot, char, Tone.PEN, 0.9))
