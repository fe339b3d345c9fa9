"""A puzzle that is one row of unknowns, and has no grid to hold marks."""

from __future__ import annotations

from collections.abc import Sequence

from puzzlelens.output.drawing.canvas import Canvas
from puzzlelens.output.drawing.ruling import draw_ruling
from puzzlelens.output.drawing.scene import Area, Lettering, ScenePart, Tone, text_width
from puzzles.puzzle import Address, Puzzle


def draw_unknowns(canvas: Canvas, puzzle: Puzzle, values: Sequence[str]) -> dict[Address, Area]:
    """Gives the spots at which it can be edited."""
    if puzzle.terms:
        return _terms(canvas, puzzle.terms, values)
    draw_ruling(canvas)
    for index, letter in enumerate(puzzle.letters):
        canvas.add(ScenePart.CLUES, canvas.label((index + 0.5, -0.45), letter, face="bold"), at=("letters", index))
    start = (puzzle.cols - len(puzzle.numbers)) / 2
    for index, number in enumerate(puzzle.numbers):
        label = canvas.label((start + index + 0.5, 1.65), str(number).replace("-", "−"), scale=0.85)
        canvas.add(ScenePart.CLUES, label, at=("numbers", index))
    for index, value in enumerate(values[: puzzle.cols]):
        canvas.add(ScenePart.SOLUTION, canvas.label((index + 0.5, 0.5), value, Tone.PEN))
    return {}


def _terms(canvas: Canvas, terms: Sequence[str], values: Sequence[str]) -> dict[Address, Area]:
    """The terms as a line of text, with the solution's values in place of the blanks."""
    left, size, x = iter(values), 0.7 * canvas.look.lettering, 0.0
    targets: dict[Address, Area] = {}
    for index, term in enumerate(terms):
        value = next(left, None) if term == "?" else None
        text = (value or term) + ("," if index < len(terms) - 1 else "")
        label = Lettering((x, 0.5), text, size, Tone.PEN if value else Tone.INK, anchor="start")
        canvas.add(ScenePart.SOLUTION if value else ScenePart.CLUES, label)
        targets["terms", index] = label.area.grown(0.06)
        x += text_width(text + " ") * size
    return targets
