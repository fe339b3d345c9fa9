"""A drawing in the making."""

from __future__ import annotations

from typing import Literal

from puzzlelens.output.drawing.look import Look
from puzzlelens.output.drawing.scene import Area, Lettering, Point, ScenePart, Shape, Tone, text_width
from puzzles import grid
from puzzles.marks import Marks, Ruling
from puzzles.puzzle import Address

THIN = 0.025
MEDIUM = 0.045
BOLD = 0.09
CLUE_SIZE = 0.62
CLUE_ROOM = 0.82
"""The share of a cell's width that text may fill."""
FIRST_SLOT = 0.55
"""From the frame to the middle of the nearest slot."""
SLOT_STEP = 0.72


class Canvas:
    """The shapes drawn so far, and where the things lie that stand at no place of the grid."""

    def __init__(self, marks: Marks, look: Look) -> None:
        self.marks = marks
        self.grid = marks.grid
        self.look = look
        self.frame = Area(0, 0, self.grid.cols, self.grid.rows)
        self.side = look.box_side if marks.ruling is Ruling.BOXES else 1.0
        self.thin, self.medium, self.bold = (width * look.weight for width in (THIN, MEDIUM, BOLD))
        self.parts: dict[ScenePart, list[Shape]] = {part: [] for part in ScenePart}
        self.areas: dict[Address, Area] = {}

    @property
    def area(self) -> Area:
        return Area.around([self.frame, *(shape.area for shapes in self.parts.values() for shape in shapes)])

    def add(self, part: ScenePart, *shapes: Shape, at: Address | None = None) -> None:
        """Draw some shapes, and note that together they show an address."""
        self.parts[part] += shapes
        if at is not None:
            self.areas[at] = Area.around(shape.area for shape in shapes).grown(0.13)

    def spot(self, point: grid.Point) -> Point:
        """Where a place lies. Slots stand closer together than cells."""
        return _along(point[1], self.grid.cols), _along(point[0], self.grid.rows)

    def is_slot(self, point: grid.Point) -> bool:
        return not (0 <= point[0] <= 2 * self.grid.rows and 0 <= point[1] <= 2 * self.grid.cols)

    def label(
        self,
        at: Point,
        text: str,
        tone: Tone = Tone.INK,
        scale: float = 1.0,
        room: float = CLUE_ROOM,
        face: Literal["regular", "bold"] = "regular",
    ) -> Lettering:
        """Centred text at a share of a clue's size, or smaller if it has not the room."""
        size = CLUE_SIZE * self.look.lettering * scale * min(1.0, self.side * 1.15)
        return Lettering(at, text, min(size, room * self.side / (text_width(text) or 1)), tone, face=face)


def _along(halves: int, cells: int) -> float:
    if halves < 0:
        return -FIRST_SLOT + SLOT_STEP * (halves + 1) / 2
    return halves / 2 if halves <= 2 * cells else cells + FIRST_SLOT + SLOT_STEP * (halves - 2 * cells - 1) / 2
