"""What every kind of solution can do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from puzzles.grid import Cell, Point, centre
from puzzles.marks import COVERED, NOTHING, UNKNOWN, Drawn, MarkKind, Marks, Place

if TYPE_CHECKING:
    from puzzles.puzzle import Matrix, Puzzle

MARKED, UNMARKED, UNTOUCHED = "#", ".", ""
"""The values that most kinds share. UNTOUCHED stands only in entries, which are a solution that may be unfinished."""


class PenpaMode(NamedTuple):
    """The tool with which Penpa+ opens, in the editor's own names."""

    tool: str
    variety: str
    checked: tuple[str, ...]
    """What its answer check compares. Of several, any one will do."""


@dataclass(frozen=True, repr=False)
class SolutionKind:
    """What the strings of a solution stand for. A kind has to give `values`, `words`, `draw_cell` and `read_cell`."""

    name: str
    key: str
    """The usual kind of answer string: a name in `puzzles.keys`."""
    facets: tuple[str, ...]
    """What an answer string may ask of it."""
    penpa: PenpaMode

    made_of_lines = False
    """Whether it is drawn along or across the grid's own lines, which are then best dashed."""

    def __repr__(self) -> str:
        return f"solutions.{self.name.upper().replace('-', '_')}"

    def values(self, puzzle: Puzzle) -> tuple[str, ...] | None:
        """What a cell may hold, or None where there are too many to list."""
        return None

    def allows(self, puzzle: Puzzle, value: str) -> bool:
        """Whether an entry may be this."""
        values = self.values(puzzle)
        return value == UNTOUCHED or values is None or value in values

    def words(self, value: str) -> str:
        """What follows the name of a cell that has a value: "is shaded", "holds a 7"."""
        raise NotImplementedError

    def draw(self, puzzle: Puzzle, entries: Matrix) -> list[Drawn]:
        """The marks that a solution, whole or not, adds to its puzzle."""
        values = open_values(puzzle, entries)
        drawn = (mark for cell in values for mark in self.draw_cell(cell, values))
        given = {centre(cell) for cell, value in values.items() if self.is_given(puzzle, cell, value)}
        return [(place, value) for place, value in dict(drawn).items() if place.point not in given]

    def draw_cell(self, cell: Cell, values: Mapping[Cell, str]) -> Iterator[Drawn]:
        raise NotImplementedError

    def draw_notes(self, puzzle: Puzzle, entries: Matrix) -> list[Drawn]:
        """A dot in each cell that unfinished entries know to stay empty."""
        return [
            (Place(MarkKind.SYMBOL, centre(cell)), "dot")
            for cell, value in open_values(puzzle, entries).items()
            if self.needs_no_mark(value) and cell not in puzzle.clues
        ]

    def read(self, puzzle: Puzzle, marks: Marks) -> Matrix:
        """The entries that some marks make, each taken at its likeliest. The puzzle's own must not be among them."""
        return as_matrix(puzzle, {cell: self.read_cell(puzzle, marks, cell) for cell in open_cells(puzzle)})

    def read_cell(self, puzzle: Puzzle, marks: Marks, cell: Cell) -> str:
        raise NotImplementedError

    def is_given(self, puzzle: Puzzle, cell: Cell, value: str) -> bool:
        """Whether the cell's clue already shows this value, so that nobody draws it."""
        return False

    def needs_no_mark(self, value: str) -> bool:
        """Whether a finished solution shows this value by an empty cell."""
        return value == UNMARKED

    def same(self, puzzle: Puzzle, first: Matrix, second: Matrix) -> bool:
        """Whether two solutions are one, however they are written."""
        return open_values(puzzle, first) == open_values(puzzle, second)

    def wrong(self, puzzle: Puzzle, entries: Matrix, solution: Matrix) -> list[Cell]:
        """The cells whose entries cannot be carried on to the solution."""
        return [cell for cell, value in open_values(puzzle, entries).items() if value != solution[cell[0]][cell[1]]]

    def missing(self, puzzle: Puzzle, entries: Matrix, solution: Matrix) -> list[Cell]:
        """The cells in which something remains to be drawn."""
        return [
            (r, c)
            for (r, c), value in open_values(puzzle, solution).items()
            if not (entries[r][c] or self.needs_no_mark(value) or self.is_given(puzzle, (r, c), value))
        ]


def open_cells(puzzle: Puzzle) -> list[Cell]:
    """All cells but the holes."""
    return [cell for cell in puzzle.grid.cells if puzzle.clues.get(cell) != "#"]


def open_values(puzzle: Puzzle, entries: Matrix) -> dict[Cell, str]:
    """The entries that are made, in cells that are no holes. The matrix may have any size."""
    values = {(r, c): value for r, row in enumerate(entries) for c, value in enumerate(row) if value}
    return {cell: values[cell] for cell in open_cells(puzzle) if cell in values}


def as_matrix(puzzle: Puzzle, values: Mapping[Cell, str]) -> Matrix:
    return tuple(tuple(values.get((r, c), UNTOUCHED) for c in range(puzzle.cols)) for r in range(puzzle.rows))


def seen(marks: Marks, kind: MarkKind, point: Point, part: str = "") -> str:
    """The likeliest value at a place, if it can be made out."""
    value = marks.value(Place(kind, point, part))
    return NOTHING if value in (UNKNOWN, COVERED) else value


def is_filled(marks: Marks, cell: Cell) -> bool:
    return seen(marks, MarkKind.FILL, centre(cell)) not in (NOTHING, "absent")


def figure_in(marks: Marks, cell: Cell) -> str:
    """A cell's symbol, or its text. A glyph that has the look of a symbol is that symbol."""
    text = seen(marks, MarkKind.TEXT, centre(cell))
    return seen(marks, MarkKind.SYMBOL, centre(cell)) or _LOOKS.get(text, text)


_LOOKS = {
    **dict.fromkeys("Xx×", "cross"),
    **dict.fromkeys("Oo0", "circle-white"),
    **dict.fromkeys(".·", "dot"),
    **dict.fromkeys("-−", "minus"),
    "*": "star",
    "+": "plus",
    "~": "wave",
}

EMPTY_SIGNS = ("dot", "cross", "minus", "wave")
"""What solvers put in a cell that they know to stay empty."""
