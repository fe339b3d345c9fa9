"""One drawing of a puzzle and its solution: `compose` makes a scene, and a backend turns it into a picture."""

from __future__ import annotations

from collections.abc import Mapping

from puzzlelens.output.drawing.composition import Found, compose, compose_marks
from puzzlelens.output.drawing.look import Look
from puzzlelens.output.drawing.scene import Ring, Scene, ScenePart
from puzzlelens.output.drawing.vector import to_svg
from puzzles.puzzle import Address, Puzzle, Solution

__all__ = ["Look", "Ring", "Scene", "ScenePart", "compose", "compose_marks", "svg", "to_svg"]


def svg(
    puzzle: Puzzle,
    solution: Solution | None = None,
    *,
    answer: str | None = None,
    found: Found | None = None,
    rings: Mapping[Address, Ring] | None = None,
) -> str:
    """A puzzle, with its solution if one is given, as an SVG element. See `compose` for the options."""
    return to_svg(compose(puzzle, solution, answer=answer, found=found, rings=rings))
