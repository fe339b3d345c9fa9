"""One of a few figures in a cell, or "." for none: poles, triangles, diagonals and arrows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from puzzles.grid import Cell, centre
from puzzles.marks import CORNERS, WAYS, Drawn, MarkKind, Marks, Place
from puzzles.solutions.kind import UNMARKED, UNTOUCHED, PenpaMode, SolutionKind, figure_in, is_filled, seen

if TYPE_CHECKING:
    from puzzles.puzzle import Puzzle

_SIDES = {"N": "upper", "S": "lower", "E": "right", "W": "left"}
_WAYS = {"N": "up", "S": "down", "E": "right", "W": "left"}


class Figure(NamedTuple):
    value: str
    """As the solution writes it."""
    words: str
    mark: str
    kind: MarkKind = MarkKind.SYMBOL
    part: str = ""


@dataclass(frozen=True, repr=False)
class Figures(SolutionKind):
    figures: tuple[Figure, ...]

    def values(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (*(figure.value for figure in self.figures), UNMARKED)

    def words(self, value: str) -> str:
        return next((figure.words for figure in self.figures if figure.value == value), "stays empty")

    def is_given(self, puzzle: Puzzle, cell: Cell, value: str) -> bool:
        return puzzle.clues.get(cell) == value

    def draw_cell(self, cell: Cell, values: Mapping[Cell, str]) -> Iterator[Drawn]:
        for figure in self.figures:
            if figure.value == values[cell]:
                yield Place(figure.kind, centre(cell), figure.part), figure.mark

    def read_cell(self, puzzle: Puzzle, marks: Marks, cell: Cell) -> str:
        shown = figure_in(marks, cell)
        for figure in self.figures:
            if shown in (figure.mark, figure.value) or (
                figure.part and seen(marks, figure.kind, centre(cell), figure.part)
            ):
                return figure.value
        return UNMARKED if shown in ("dot", "cross") or is_filled(marks, cell) else UNTOUCHED


MAGNETS = Figures(
    "magnets",
    "contents",
    ("signs",),
    PenpaMode("combi", "magnets", ("math",)),
    (Figure("+", "is a plus pole", "plus"), Figure("-", "is a minus pole", "minus")),
)
TRIANGLES = Figures(
    "triangles",
    "contents",
    ("signs",),
    PenpaMode("combi", "shaka", ("tri",)),
    tuple(
        Figure(
            corner, f"has a triangle in its {' '.join(map(_SIDES.__getitem__, corner))} corner", f"triangle-{corner}"
        )
        for corner in CORNERS
    ),
)
"""The corner that the black triangle fills."""
DIAGONALS = Figures(
    "diagonals",
    "contents",
    ("signs",),
    PenpaMode("lineE", "2", ("loopedge",)),
    tuple(
        Figure(slant, f"has a diagonal from its {start} left corner", "thin", MarkKind.LINE, slant)
        for slant, start in (("/", "lower"), ("\\", "upper"))
    ),
)
ARROWS = Figures(
    "arrows",
    "contents",
    ("signs",),
    PenpaMode("combi", "arrowS", ("arrow",)),
    tuple(Figure(way, f"points {' and '.join(map(_WAYS.__getitem__, way))}", f"arrow-{way}") for way in WAYS),
)
"""N, NE, ... NW: where the arrow points."""
