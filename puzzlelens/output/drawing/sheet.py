"""A drawing in the making."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from puzzlelens.output.drawing.borders import by_cell, genre_of
from puzzlelens.output.drawing.look import Look
from puzzlelens.output.drawing.scene import Area, Part, Point, Shape, Text, Tone, text_width
from puzzles.genre import Board
from puzzles.grid import Cell
from puzzles.puzzle import Address, Puzzle, Solution

Found = Mapping[str, tuple[Cell, Cell]]
"""The first and last cell of each word of a word search."""

THIN = 0.025
MEDIUM = 0.045
BOLD = 0.09
CLUE_SIZE = 0.62
CLUE_ROOM = 0.82
"""The share of a cell's width that text may fill."""

SIGNS = {"*": "×", "/": "÷", "-": "−"}


def printed(text: object) -> str:
    """A number or an operation with the signs of print."""
    return "".join(SIGNS.get(char, char) for char in str(text))


class Sheet:
    """The shapes drawn so far, and where each address lies. `clues` and `values` hold only what fits the grid."""

    def __init__(self, puzzle: Puzzle, solution: Solution | None, found: Found, look: Look) -> None:
        self.puzzle = puzzle
        self.genre = genre_of(puzzle)
        self.grid = puzzle.grid
        self.look = look
        self.clues = by_cell(self.grid, puzzle.cells)
        self.values = by_cell(self.grid, solution)
        self.found = found
        self.frame = Area(0, 0, puzzle.cols, puzzle.rows)
        self.side = look.box_side if self.genre.board is Board.BOXES else 1.0
        self.thin, self.medium, self.bold = (width * look.weight for width in (THIN, MEDIUM, BOLD))
        self.parts: dict[Part, list[Shape]] = {part: [] for part in Part}
        self.places: dict[Address, Area] = {}
        self.targets: dict[Address, Area] = {}

    @property
    def area(self) -> Area:
        return Area.around([self.frame, *(shape.area for shapes in self.parts.values() for shape in shapes)])

    def add(self, part: Part, *shapes: Shape, at: Address | None = None) -> None:
        """Draw some shapes, and note that together they show an address."""
        self.parts[part] += shapes
        if at is not None:
            self.places[at] = Area.around(shape.area for shape in shapes).grown(0.13)

    def target(self, at: Address, area: Area) -> None:
        self.places[at] = self.targets[at] = area

    def label(
        self,
        at: Point,
        text: str,
        tone: Tone = Tone.INK,
        scale: float = 1.0,
        room: float = CLUE_ROOM,
        face: Literal["regular", "bold"] = "regular",
    ) -> Text:
        """Centred text at a share of a clue's size, or smaller if it has not the room."""
        size = CLUE_SIZE * self.look.lettering * scale * min(1.0, self.side * 1.15)
        return Text(at, text, min(size, room * self.side / (text_width(text) or 1)), tone, face=face)
