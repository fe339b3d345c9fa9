"""A legend beside a board's grid, written and read."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from itertools import count

from puzzles.formats.penpa import vocabulary as penpa
from puzzles.formats.penpa.layer import LONG_TEXT_WIDTH, PenpaLayer, PenpaText
from puzzles.formats.penpa.vocabulary import Symbol
from puzzles.grid import STEPS, Cell, Grid, Point, centre, is_cell
from puzzles.marks import Legend, MarkKind, Place, stroke_ends

_NARROWEST = 9
"""The legend may be this many cells wide, even under a narrower grid."""
_SLOT_TEXT = re.compile(r"[<>=]?[-−]?[0-9?]+(?:[ ,]+[0-9?]+)*|.")
"""What can be a clue. Any other text beside the grid belongs to the legend."""


def draw_legend(layer: PenpaLayer, grid: Grid, legend: Legend) -> None:
    """Under the grid, with an empty cell between any two things."""
    width = max(grid.cols, _NARROWEST)

    def places(sizes: Sequence[tuple[int, int]], gap: int = 1) -> Iterator[Cell]:
        top = bottom = layer.extent(grid)[1] + 1
        left = 0
        for height, length in sizes:
            if left and left + length > width:
                top, left = bottom + gap, 0
            yield top, left
            left, bottom = left + length + gap, max(bottom, top + height)

    for (r, c), length in zip(list(places([(1, length) for length in legend.ships])), legend.ships, strict=True):
        pieces = ["ship-W", *["square-black"] * (length - 2), "ship-E"] if length > 1 else ["circle-black"]
        for step, piece in enumerate(pieces):
            layer.symbols[centre((r, c + step))] = Symbol(penpa.SHIP_PIECES[piece], "battleship_B")
    sizes = [(len(rows), max(map(len, rows), default=0)) for rows in legend.shapes]
    for corner, rows in zip(list(places(sizes)), legend.shapes, strict=True):
        _draw_shape(layer, corner, rows)
    column = math.ceil(max(map(len, legend.lines), default=0) * LONG_TEXT_WIDTH + 0.5)
    for cell, line in zip(list(places([(1, column)] * len(legend.lines), gap=0)), legend.lines, strict=True):
        layer.texts[centre(cell)] = PenpaText(line, style=penpa.LONG)


def _draw_shape(layer: PenpaLayer, corner: Cell, rows: Sequence[str]) -> None:
    shown = {centre((corner[0] + r, corner[1] + c)): char for r, row in enumerate(rows) for c, char in enumerate(row)}
    shown = {point: char for point, char in shown.items() if char != "."}
    for (y, x), char in shown.items():
        layer.surfaces[y, x] = penpa.LIGHT_GREY
        if char != "#":
            layer.texts[y, x] = PenpaText(char)
        for dy, dx in STEPS.values():
            inner = (y + 2 * dy, x + 2 * dx) in shown
            layer.edges[stroke_ends(Place(MarkKind.BORDER, (y + dy, x + dx)))] = penpa.GUIDE if inner else penpa.HEAVY


def take_legend(layer: PenpaLayer, grid: Grid) -> Legend:
    """What is left outside the grid afterwards are clues."""

    def is_outside(point: Point) -> bool:
        return is_cell(point) and (point[0] // 2, point[1] // 2) not in grid

    names = {point: penpa.symbol_name(symbol) for point, symbol in layer.symbols.items() if is_outside(point)}
    afloat = {point: name for point, name in names.items() if layer.symbols[point].family.startswith("battleship")}
    squares = {point for point, name in names.items() if name.startswith("square") and point not in afloat}
    squares |= set(filter(is_outside, layer.surfaces))
    shapes = [*_take_shapes(layer, squares), *_take_polyominoes(layer, list(names))]
    stars = [point for point, name in names.items() if name == "star"]
    lines = {point: text.text for point, text in layer.texts.items() if is_outside(point) and _is_line(text)}
    for y, x in stars:
        before = next((point for point in ((y, x), (y, x - 2), (y, x + 2)) if point in layer.texts), None)
        lines |= {before: f"{layer.texts[before].text}★"} if before else {}
    for point in (*afloat, *stars):
        del layer.symbols[point]
    for point in lines:
        del layer.texts[point]
    texts = (line.strip() for _, text in sorted(lines.items()) for line in text.splitlines())
    return Legend(tuple(filter(None, texts)), _ships(afloat), tuple(shapes))


def _is_line(text: PenpaText) -> bool:
    return text.style == penpa.LONG or not (text.style == penpa.ARROWED or _SLOT_TEXT.fullmatch(text.text))


def _ships(pieces: dict[Point, str]) -> tuple[int, ...]:
    """Each is measured from its left or upper end."""
    lengths = [1 for name in pieces.values() if name == "circle-black"]
    for (y, x), name in pieces.items():
        if name in ("ship-W", "ship-N"):
            dy, dx = (0, 2) if name == "ship-W" else (2, 0)
            lengths.append(next(n for n in count(1) if pieces.get((y + n * dy, x + n * dx)) != "square-black") + 1)
    return tuple(sorted(lengths, reverse=True))


def _take_shapes(layer: PenpaLayer, squares: set[Point]) -> Iterator[tuple[str, ...]]:
    """Shaded cells or squares, in reading order of the shapes' top left corners."""
    top, left = (min((point[axis] for point in squares), default=0) for axis in (0, 1))
    cells = {((y - top) // 2, (x - left) // 2): (y, x) for y, x in squares}
    side = max((max(cell) for cell in cells), default=0) + 1
    pieces = Grid(side, side).components(cells)
    for piece in sorted(pieces, key=lambda piece: (piece[0][0], min(c for _, c in piece))):
        shown = {}
        for cell in piece:
            layer.surfaces.pop(cells[cell], None)
            layer.symbols.pop(cells[cell], None)
            shown[cell] = layer.texts.pop(cells[cell], PenpaText("")).text[:1] or "#"
        rows, cols = (range(min(axis), max(axis) + 1) for axis in zip(*piece, strict=True))
        yield tuple("".join(shown.get((r, c), ".") for c in cols) for r in rows)


def _take_polyominoes(layer: PenpaLayer, points: list[Point]) -> Iterator[tuple[str, ...]]:
    """The editor has a symbol of three by three small squares."""
    for point in sorted(points):
        parts, family = layer.symbols.get(point, Symbol(0, ""))
        if family == "polyomino" and isinstance(parts, tuple) and any(parts):
            del layer.symbols[point]
            cells = [divmod(index, 3) for index, there in enumerate(parts[:9]) if there]
            rows, cols = (range(min(axis), max(axis) + 1) for axis in zip(*cells or [(0, 0)], strict=True))
            yield tuple("".join("#" if (r, c) in cells else "." for c in cols) for r in rows)
