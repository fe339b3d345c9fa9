"""What stands apart from a grid: word lists, sums, fleets, shape banks and tags."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.canvas import Canvas
from puzzlelens.output.drawing.scene import Area, Lettering, Path, ScenePart, Shape, Tone
from puzzles.limits import MAX_GRID_SIDE
from puzzles.puzzle import Address

GAP = 0.7
WORD_SIZE = 0.48
WORD_STEP = 0.72
SHIP_CELL = 0.6
BANK_CELL = 0.55

_TAG = re.compile(r"^[{(]|★$|[a-z]")
"""A line that is no item of a list."""
_LONGEST_TAG = 4
"""In words. A longer one is a remark."""


class LegendItem(NamedTuple):
    """One entry of a list."""

    shapes: Sequence[Shape]
    at: Address | None = None

    @property
    def area(self) -> Area:
        return Area.around(shape.area for shape in self.shapes)

    def moved(self, dx: float, dy: float) -> LegendItem:
        return LegendItem([shape.moved(dx, dy) for shape in self.shapes], self.at)


def draw_legend(canvas: Canvas) -> None:
    """Its things get the addresses ("legend", text), ("fleet", index) and ("shapes", index)."""
    legend, cols = canvas.marks.legend, canvas.grid.cols
    tags = [line for line in legend.lines if _TAG.search(line)]
    for tag in tags:
        _tag(canvas, tag)
    width = max(cols, 5.0) if canvas.look.lists == "below" else max(4.5, cols / 2)
    ships = [_ship(length, ("fleet", index)) for index, length in enumerate(legend.ships) if length > 0]
    _set_beside(canvas, in_rows(sorted(ships, key=lambda ship: -ship.area.width), width, 0.4))
    bank = [LegendItem(piece(rows, canvas.thin), ("shapes", index)) for index, rows in enumerate(legend.shapes)]
    _set_beside(canvas, in_rows([item for item in bank if item.shapes], width, 0.5))
    listed = [line for line in legend.lines if line not in tags]
    lines = [LegendItem([Lettering((0, 0), line, WORD_SIZE, anchor="start")], ("legend", line)) for line in listed]
    for decoy in canvas.look.decoys if listed and "".join(listed).isalpha() else ():
        lines.insert(len(lines) // 2, LegendItem([Lettering((0, 0), decoy, WORD_SIZE, Tone.DECOY, "start", "italic")]))
    _set_beside(canvas, _in_columns(canvas, lines, shortest=8 if canvas.grid.rows == 1 else 4))


def _ship(length: int, at: Address) -> LegendItem:
    pieces = "o" if length == 1 else "<" + "+" * (min(length, MAX_GRID_SIDE) - 2) + ">"
    half = SHIP_CELL * 0.44
    return LegendItem(
        [figures.ship_piece((SHIP_CELL * i, 0), kind, half, Tone.INK) for i, kind in enumerate(pieces)], at
    )


def piece(rows: Sequence[str], thin: float) -> list[Shape]:
    """A polyomino of a bank, with its letter in the cell nearest to its middle."""
    cells = [(r, c) for r, row in enumerate(rows) for c, char in enumerate(row) if char != "."]
    letter = "".join(rows).replace("#", "").replace(".", "")
    spots = [(c * BANK_CELL, r * BANK_CELL) for r, c in cells]
    shapes: list[Shape] = [figures.box(Area.about(spot, BANK_CELL / 2), Tone.PALE, Tone.RULING, thin) for spot in spots]
    for edge in figures.joined(figures.outline(cells)):
        points = tuple(((x - 0.5) * BANK_CELL, (y - 0.5) * BANK_CELL) for x, y in edge)
        shapes.append(Path(points, Tone.INK, thin * 1.8, ends="square"))
    if letter and spots:
        middle = min(spots, key=lambda spot: sum(math.dist(spot, other) for other in spots))
        shapes.append(Lettering(middle, letter, BANK_CELL * 0.72))
    return shapes


def in_rows(items: Sequence[LegendItem], width: float, gap: float) -> list[LegendItem]:
    """Items set from left to right, in as many rows of some width as they need."""
    placed: list[LegendItem] = []
    x = top = bottom = 0.0
    for item in items:
        area = item.area
        if x and x + area.width > width:
            x, top = 0.0, bottom + gap
        placed.append(item.moved(x - area.left, top - area.top))
        x, bottom = x + area.width + gap, max(bottom, top + area.height)
    return placed


def _in_columns(canvas: Canvas, items: Sequence[LegendItem], shortest: int = 4) -> list[LegendItem]:
    """Lines of text in as many columns as suit the grid's side that they stand at."""
    if not items:
        return []
    step = max(item.area.width for item in items) + GAP
    if canvas.look.lists == "below":
        columns = max(1, int((canvas.grid.cols + GAP) / step))
    else:
        columns = math.ceil(len(items) / max(shortest, int(canvas.grid.rows / WORD_STEP) + 1))
    height = math.ceil(len(items) / columns)
    return [item.moved(index // height * step, index % height * WORD_STEP) for index, item in enumerate(items)]


def _set_beside(canvas: Canvas, items: Sequence[LegendItem]) -> None:
    if not items:
        return
    block, taken = Area.around(item.area for item in items), canvas.area
    if canvas.look.lists == "below":
        left, top = max(0, (canvas.grid.cols - block.width) / 2), taken.bottom + GAP
    else:
        left, top = taken.right + GAP, (canvas.grid.rows - block.height) / 2
    for item in items:
        canvas.add(ScenePart.LISTS, *item.moved(left - block.left, top - block.top).shapes, at=item.at)


def _tag(canvas: Canvas, text: str) -> None:
    """Over the top right corner. Not every font has a star, so it is drawn."""
    x, y = float(canvas.grid.cols), canvas.area.top - 0.5
    stars = [figures.star((x - 0.3, y), 0.28, Tone.INK)] * text.endswith("★")
    label = Lettering((x - 0.62 * len(stars), y), text.removesuffix("★"), WORD_SIZE)
    if len(text.split()) > _LONGEST_TAG:
        label = Lettering((x, y + 0.1), text, 0.3, Tone.GREY, face="italic")
    canvas.add(ScenePart.LISTS, label.moved(-min(label.area.width / 2, x / 2), 0), *stars, at=("legend", text))
