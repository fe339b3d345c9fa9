"""What stands in a grid's margins: outside clues, and all that serves the answer string."""

from __future__ import annotations

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.scene import Area, Circle, Part, Point, Text, Tone
from puzzlelens.output.drawing.sheet import Sheet
from puzzles import clues
from puzzles.genre import Board
from puzzles.grid import SIDES, STEPS, Cell

FIRST_CLUE = 0.55
"""From the frame to the middle of the nearest outside clue."""
CLUE_STEP = 0.72
NUMBERED_KEY = "first-shaded"
"""The kind of answer string that gives a column's number for every row."""


def draw_outside(sheet: Sheet) -> None:
    kind = sheet.genre.outside
    of_whole_lines = kind in (clues.COUNTS, clues.LINE_RUNS)
    moved = {"top": "bottom", "left": "right"} if kind is clues.COUNTS and sheet.look.counts == "bottom-right" else {}
    for side in SIDES:
        editable = kind is not None and not (of_whole_lines and side in ("bottom", "right"))
        shown = moved.get(side, side)
        for index in range(sheet.grid.rows if side in ("left", "right") else sheet.grid.cols):
            clue = sheet.puzzle.outside.get((side, index))
            entries = () if clue is None else clue if isinstance(clue, tuple) else (clue,)
            spots = [_spot(sheet, shown, index, depth) for depth in range(max(1, len(entries)))]
            for spot, entry in zip(spots, entries[::-1] if shown in ("top", "left") else entries, strict=False):
                sheet.add(Part.CLUES, sheet.label(spot, str(entry), scale=0.92, room=0.7, face="bold"))
            if editable or entries:
                sheet.target((side, index), Area.around(Area.about(spot, 0.42) for spot in spots))


def _spot(sheet: Sheet, side: str, index: int, depth: int) -> Point:
    out, along = FIRST_CLUE + CLUE_STEP * depth, index + 0.5
    rows, cols = sheet.grid.rows, sheet.grid.cols
    spots = {"top": (along, -out), "bottom": (along, rows + out), "left": (-out, along), "right": (cols + out, along)}
    return spots[side]


def draw_key(sheet: Sheet, answer: str | None) -> None:
    """Markers, column numbers and answer circles, beyond all that is drawn so far. The answer fills the circles."""
    if sheet.genre.board is Board.ROW:
        return
    taken = sheet.area
    dotted = []
    for index, (row, col) in enumerate(sheet.puzzle.markers):
        at = ("markers", index)
        if row is not None and col is not None and (row, col) in sheet.grid:
            dotted.append(col)
            sheet.add(Part.BOARD, Circle(figures.centre((row, col)), 0.17, fill=Tone.PALE), at=at)
        elif row is not None and col is None and 0 <= row < sheet.grid.rows:
            _marker(sheet, (taken.left - 0.75, row + 0.5), STEPS["E"], index)
        elif col is not None and row is None and 0 <= col < sheet.grid.cols:
            _marker(sheet, (col + 0.5, taken.top - 0.75), STEPS["S"], index)
    if dotted:
        _marker(sheet, (-0.75, taken.bottom + 0.85), STEPS["E"])
        _answer_circles(sheet, [(col + 0.5, taken.bottom + 0.85) for col in dotted], answer)
    elif (sheet.puzzle.key or sheet.genre.key) == NUMBERED_KEY and not sheet.puzzle.markers:
        for col in range(sheet.grid.cols):
            sheet.add(Part.KEY, Text((col + 0.5, taken.top - 0.4), str(col + 1), 0.33, face="italic"))
        _marker(sheet, (taken.left - 0.85, -0.65), STEPS["S"])
        _answer_circles(sheet, [(taken.left - 0.85, row + 0.5) for row in range(sheet.grid.rows)], answer)


def _marker(sheet: Sheet, at: Point, way: Cell, index: int | None = None) -> None:
    scale = min(1.0, sheet.side * 1.2)
    arrow = figures.arrow(at, way, 0.76 * scale, 0.26 * scale, 0.66 * scale, Tone.INK)
    sheet.add(Part.KEY, arrow, at=None if index is None else ("markers", index))


def _answer_circles(sheet: Sheet, spots: list[Point], answer: str | None) -> None:
    sheet.add(Part.KEY, *(Circle(spot, 0.45, Tone.PALE, sheet.medium * 1.4) for spot in spots))
    if answer is not None and len(answer) == len(spots):
        for spot, char in zip(spots, answer, strict=True):
            sheet.add(Part.KEY, sheet.label(spot, char, Tone.PEN, 0.9))
