"""What stands apart from a grid: word lists, sums, fleets, shape banks and tags."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.scene import Area, Circle, Part, Path, Shape, Text, Tone
from puzzlelens.output.drawing.sheet import Sheet, printed
from puzzles.genre import Board
from puzzles.limits import MAX_GRID_SIDE
from puzzles.puzzle import Address

GAP = 0.7
WORD_SIZE = 0.48
WORD_STEP = 0.72
SHIP_CELL = 0.6
BANK_CELL = 0.55


class Item(NamedTuple):
    """One entry of a list."""

    shapes: Sequence[Shape]
    at: Address | None = None

    @property
    def area(self) -> Area:
        return Area.around(shape.area for shape in self.shapes)

    def moved(self, dx: float, dy: float) -> Item:
        return Item([shape.moved(dx, dy) for shape in self.shapes], self.at)


def draw_lists(sheet: Sheet) -> None:
    puzzle, below = sheet.puzzle, sheet.look.lists == "below"
    _tags(sheet)
    width = max(puzzle.cols, 5.0) if below else max(4.5, puzzle.cols / 2)
    ships = [_ship(length, ("fleet", index)) for index, length in enumerate(puzzle.fleet) if length > 0]
    _set_beside(sheet, in_rows(sorted(ships, key=lambda ship: -ship.area.width), width, 0.4))
    letters = dict(enumerate(puzzle.shape_letters))
    bank = [Item(piece(rows, letters.get(i, ""), sheet.thin), ("shapes", i)) for i, rows in enumerate(puzzle.shapes)]
    _set_beside(sheet, in_rows([item for item in bank if item.shapes], width, 0.5))
    _set_beside(sheet, _in_columns(sheet, _words(sheet)))
    sums = [(f"{word} = {printed(total)}", ("sums", index)) for index, (word, total) in enumerate(puzzle.sums)]
    _set_beside(sheet, _in_columns(sheet, [Item([_line(text)], at) for text, at in sums], shortest=8))


def _line(text: str) -> Text:
    return Text((0, 0), text, WORD_SIZE, anchor="start")


def _words(sheet: Sheet) -> list[Item]:
    words = [Item([_line(word)], ("words", index)) for index, word in enumerate(sheet.puzzle.words)]
    for decoy in sheet.look.decoys if words else ():
        words.insert(len(words) // 2, Item([Text((0, 0), decoy, WORD_SIZE, Tone.DECOY, "start", "italic")]))
    return words


def _ship(length: int, at: Address) -> Item:
    pieces = "o" if length == 1 else "<" + "+" * (min(length, MAX_GRID_SIDE) - 2) + ">"
    half = SHIP_CELL * 0.44
    return Item([figures.ship_piece((SHIP_CELL * i, 0), kind, half, Tone.INK) for i, kind in enumerate(pieces)], at)


def piece(rows: Sequence[str], letter: str, thin: float) -> list[Shape]:
    """A polyomino of a bank, with its letter in the cell nearest to its middle."""
    cells = [(r, c) for r, row in enumerate(rows) for c, char in enumerate(row) if char == "#"]
    spots = [(c * BANK_CELL, r * BANK_CELL) for r, c in cells]
    shapes: list[Shape] = [figures.box(Area.about(spot, BANK_CELL / 2), Tone.PALE, Tone.RULING, thin) for spot in spots]
    for edge in figures.joined(figures.outline(cells)):
        points = tuple(((x - 0.5) * BANK_CELL, (y - 0.5) * BANK_CELL) for x, y in edge)
        shapes.append(Path(points, Tone.INK, thin * 1.8, ends="square"))
    if letter and spots:
        middle = min(spots, key=lambda spot: sum(math.dist(spot, other) for other in spots))
        shapes.append(Text(middle, letter, BANK_CELL * 0.72))
    return shapes


def in_rows(items: Sequence[Item], width: float, gap: float) -> list[Item]:
    """Items set from left to right, in as many rows of some width as they need."""
    placed: list[Item] = []
    x = top = bottom = 0.0
    for item in items:
        area = item.area
        if x and x + area.width > width:
            x, top = 0.0, bottom + gap
        placed.append(item.moved(x - area.left, top - area.top))
        x, bottom = x + area.width + gap, max(bottom, top + area.height)
    return placed


def _in_columns(sheet: Sheet, items: Sequence[Item], shortest: int = 4) -> list[Item]:
    """Lines of text in as many columns as suit the grid's side that they stand at."""
    if not items:
        return []
    step = max(item.area.width for item in items) + GAP
    if sheet.look.lists == "below":
        columns = max(1, int((sheet.grid.cols + GAP) / step))
    else:
        columns = math.ceil(len(items) / max(shortest, int(sheet.grid.rows / WORD_STEP) + 1))
    height = math.ceil(len(items) / columns)
    return [item.moved(index // height * step, index % height * WORD_STEP) for index, item in enumerate(items)]


def _set_beside(sheet: Sheet, items: Sequence[Item]) -> None:
    if not items:
        return
    block, taken = Area.around(item.area for item in items), sheet.area
    if sheet.look.lists == "below":
        left, top = max(0, (sheet.grid.cols - block.width) / 2), taken.bottom + GAP
    else:
        left, top = taken.right + GAP, (sheet.grid.rows - block.height) / 2
    for item in items:
        sheet.add(Part.LISTS, *item.moved(left - block.left, top - block.top).shapes, at=item.at)


def _tags(sheet: Sheet) -> None:
    """The puzzle's parameters, over its top right corner."""
    puzzle = sheet.puzzle
    x, y = float(puzzle.cols), sheet.area.top - 0.5
    if puzzle.stars is not None and sheet.look.notes:
        _tag(sheet, "stars", str(puzzle.stars), (x - 0.62, y), figures.star((x - 0.3, y), 0.28, Tone.INK))
    if puzzle.total is not None:
        _tag(sheet, "total", f"{puzzle.total} ×", (x - 0.62, y), Circle((x - 0.25, y), 0.2, fill=Tone.INK))
    if puzzle.letters and sheet.genre.board is not Board.ROW:
        _tag(sheet, "letters", _letter_range(puzzle.letters), (x, y))
    if puzzle.all_given and sheet.look.notes:
        note = Text((0, y + 0.1), "Every copy of a given letter is shown", 0.3, Tone.GREY, "start", "italic")
        sheet.add(Part.LISTS, note, at=("all_given",))


def _tag(sheet: Sheet, key: str, text: str, end: tuple[float, float], *emblem: Shape) -> None:
    label = Text(end, text, WORD_SIZE)
    sheet.add(Part.LISTS, label.moved(-label.area.width / 2, 0), *emblem, at=(key,))


def _letter_range(letters: str) -> str:
    in_order = all(ord(letter) == ord(letters[0]) + index for index, letter in enumerate(letters))
    return f"({letters[0]}-{letters[-1]})" if in_order else f"({letters})"
