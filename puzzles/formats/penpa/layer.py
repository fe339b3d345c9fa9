"""Marks as a layer of the editor."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from puzzles.formats.penpa import vocabulary as penpa
from puzzles.formats.penpa.colours import colours_for
from puzzles.formats.penpa.packing import LISTS, TABLES, Numbering
from puzzles.formats.penpa.vocabulary import Symbol
from puzzles.grid import STEPS, Cell, Grid, Point, centre, facing, is_cell
from puzzles.marks import COVERED, NOTHING, UNKNOWN, WAYS, Drawn, MarkKind, Marks, Place, stroke_ends, table_of

LONG_TEXT_WIDTH = 0.36
"""Of one character, in cells."""

Stroke = tuple[Point, Point]
Corner = tuple[Point, str]

_UNDER_LINES, _OVER_LINES = 1, 2
_SIDE_CORNERS = {"N": ("NW", "NE"), "E": ("NE", "SE"), "S": ("SW", "SE"), "W": ("NW", "SW")}
_LINE_STYLES = {"thin": penpa.THIN, "double": penpa.DOUBLE, "thick": penpa.GREY_LINE, "tube": penpa.GREY_LINE}
_DOTS = ("circle-white", "circle-black")
"""Where one of these stands on a grid line, those like it in cells are as small."""
_ARROW_GLYPHS = dict(zip("↑↗→↘↓↙←↖", WAYS, strict=True))
_LARGEST_DOT = 0.58
_LONGEST_PLAIN, _MOST_TAPA_NUMBERS = 3, 4


class PenpaText(NamedTuple):
    text: str
    colour: int = penpa.BLACK_TEXT
    style: str = penpa.PLAIN


@dataclass
class PenpaLayer:
    surfaces: dict[Point, int] = field(default_factory=dict)
    texts: dict[Point, PenpaText] = field(default_factory=dict)
    corner_texts: dict[Corner, PenpaText] = field(default_factory=dict)
    symbols: dict[Point, Symbol] = field(default_factory=dict)
    edges: dict[Stroke, int] = field(default_factory=dict)
    lines: dict[Stroke, int] = field(default_factory=dict)
    erased: list[Stroke] = field(default_factory=list)
    cage_lines: list[tuple[Corner, Corner]] = field(default_factory=list)
    cages: list[list[Point]] = field(default_factory=list)
    thermometers: list[list[Point]] = field(default_factory=list)
    stems: list[Stroke] = field(default_factory=list)
    """Thick lines that start at no bulb."""

    def extent(self, grid: Grid) -> tuple[int, int, int, int]:
        """The cells that it needs: the first row, the row beyond the last, and the same for columns."""
        points = [(1, 1), (2 * grid.rows - 1, 2 * grid.cols - 1), *self.surfaces, *self.texts, *self.symbols]
        points += [point for point, _ in self.corner_texts]
        points += [end for stroke in (*self.edges, *self.lines, *self.stems) for end in stroke]
        points += [point for path in self.thermometers for point in path]
        points += [
            (y, x + 2 * math.ceil(len(text.text) * LONG_TEXT_WIDTH - 0.7))
            for (y, x), text in self.texts.items()
            if text.style == penpa.LONG
        ]
        ys, xs = zip(*points, strict=True)
        return min(ys) // 2, (max(ys) + 1) // 2, min(xs) // 2, (max(xs) + 1) // 2

    def numbered(self, board: Numbering) -> dict[str, Any]:
        """As the editor keeps it."""
        layer: dict[str, Any] = {f"command_{name}": {"__a": []} for name in ("redo", "undo", "replay")}
        layer |= {name: {} for name in TABLES} | {name: [] for name in LISTS}
        return layer | {
            "surface": {board.number(point): colour for point, colour in self.surfaces.items()},
            "number": {board.number(point): text for point, text in self.texts.items()},
            "numberS": {board.corner_number(*corner): text[:2] for corner, text in self.corner_texts.items()},
            "symbol": {board.number(point): (*symbol, self._depth(point)) for point, symbol in self.symbols.items()},
            "lineE": {board.stroke(*ends): style for ends, style in self.edges.items()},
            "line": {board.stroke(*ends): style for ends, style in self.lines.items()},
            "deletelineE": {board.stroke(*ends): 1 for ends in self.erased},
            "cage": {
                ",".join(map(str, sorted(board.corner_number(*end) for end in ends))): penpa.DASHED_CAGE
                for ends in self.cage_lines
            },
            "killercages": [list(map(board.number, cage)) for cage in self.cages],
            "thermo": [list(map(board.number, path)) for path in self.thermometers],
            "nobulbthermo": [list(map(board.number, ends)) for ends in self.stems],
        }

    def _depth(self, point: Point) -> int:
        """A player's line shows over a symbol in a cell, unless it carries a text. One on a grid line covers that."""
        return _UNDER_LINES if is_cell(point) and point not in self.texts else _OVER_LINES


def draw_marks(marks: Marks, cells: set[Cell], guides: bool = False) -> PenpaLayer:
    """Each mark at its likeliest. Of absent cells, those among `cells` are made black."""
    layer = PenpaLayer()
    values = {place: mark.value for place, mark in marks.table.items() if mark.value != NOTHING}
    unclear = {place for place, value in values.items() if value in (UNKNOWN, COVERED)}
    values = {place: value for place, value in values.items() if place not in unclear}
    apart = table_of(_arrows_apart(values))
    marks = replace(marks, table={**{place: marks.table[place] for place in values}, **apart})
    values = {place: mark.value for place, mark in marks.table.items() if mark.value}
    afloat = bool(marks.legend.ships) or any(value.startswith(("ship-", "wave")) for value in values.values())
    dots = {name for place, name in values.items() if name in _DOTS and not is_cell(place.point)}
    values = {place: value for place, value in values.items() if not (place.kind is MarkKind.FILL and place.part)}
    colours = colours_for(value for place, value in values.items() if place.kind is MarkKind.FILL)
    if guides:
        layer.lines = {(centre(a), centre(b)): penpa.GUIDE for a, b in marks.grid.borders}
    for place, value in values.items():
        if place.kind is MarkKind.FILL:
            if value != "absent" or (place.point[0] // 2, place.point[1] // 2) in cells:
                layer.surfaces[place.point] = colours[value]
        elif place.kind is MarkKind.SYMBOL and not place.part:
            _symbol(layer, marks, place.point, value, afloat, dots)
        elif place.kind is MarkKind.BORDER and value == "absent":
            layer.erased.append(stroke_ends(place))
        elif place.kind is MarkKind.BORDER:
            layer.edges[stroke_ends(place)] = penpa.HEAVY
        elif place.kind is MarkKind.LINE:
            _line(layer, marks, place, value)
    _thermometers(layer)
    _cages(layer, marks.grid, {(place.point, place.part) for place in values if place.kind is MarkKind.CAGE})
    for place, value in values.items():
        if place.kind is MarkKind.SYMBOL and place.part in tuple(penpa.FIREFLY_SIDES):
            layer.symbols[place.point] = Symbol(penpa.FIREFLY_SIDES.index(place.part) + 1, "firefly")
        elif place.kind is MarkKind.TEXT:
            _text(layer, marks, place, value)
    for place in unclear:
        layer.texts.setdefault(place.point, PenpaText("?", penpa.RED_TEXT))
    return layer


def _arrows_apart(values: dict[Place, str]) -> Iterator[Drawn]:
    """A text such as "2→" as a number and a symbol."""
    for place, value in values.items():
        ways = [_ARROW_GLYPHS[glyph] for glyph in value if glyph in _ARROW_GLYPHS]
        if place.kind is MarkKind.TEXT and not place.part and len(ways) == 1:
            yield place, value.strip("".join(_ARROW_GLYPHS) + " ")
            yield Place(MarkKind.SYMBOL, place.point), f"arrow-{ways[0]}"


def _symbol(layer: PenpaLayer, marks: Marks, point: Point, name: str, afloat: bool, dots: set[str]) -> None:
    shape, _, shade = name.partition("-")
    small = (marks.table[Place(MarkKind.SYMBOL, point)].size or 1) < _LARGEST_DOT
    if shape == "arrow" and (point[0] // 2, point[1] // 2) not in marks.grid:
        layer.symbols[point] = Symbol(penpa.SYMBOLS[name].number, penpa.POINTER)
    elif shape == "circle" and (small or not is_cell(point) or name in dots):
        size = "S" if marks.value(Place(MarkKind.TEXT, point)) else "SS"
        layer.symbols[point] = Symbol(
            penpa.OUTLINED_GREY if shade == "grey" and not is_cell(point) else penpa.SHADES[shade], f"circle_{size}"
        )
    elif name == "cross" and not is_cell(point):
        layer.symbols[point] = Symbol(4, "math")
    elif afloat and name in penpa.SHIP_PIECES:
        layer.symbols[point] = Symbol(penpa.SHIP_PIECES[name], "battleship_B")
    elif symbol := penpa.symbol_for(name):
        layer.symbols[point] = symbol


def _line(layer: PenpaLayer, marks: Marks, place: Place, value: str) -> None:
    if not is_cell(place.point):
        if value in ("thick", "tube"):
            layer.stems.append(stroke_ends(place))
        else:
            layer.lines[stroke_ends(place)] = _LINE_STYLES[value]
    elif place.part == "\\" and (ground := marks.value(Place(MarkKind.FILL, place.point))) in ("black", "grey"):
        number = next(number for number, cell in penpa.KAKURO_CELLS.items() if cell == (ground, True))
        layer.symbols[place.point] = Symbol(number, "kakuro")
    else:
        layer.edges[stroke_ends(place)] = _LINE_STYLES[value]


def _thermometers(layer: PenpaLayer) -> None:
    """Each circle on a thick line becomes the bulb of a thermometer, with one path to each of its ends."""
    neighbours: dict[Point, list[Point]] = {}
    for a, b in layer.stems:
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
    left = {frozenset(ends) for ends in layer.stems}
    bulbs = [point for point in neighbours if layer.symbols.get(point, Symbol(0, "")).family == "circle_L"]
    for bulb in bulbs:
        paths = [[bulb]]
        while paths:
            path = paths.pop()
            onward = [point for point in neighbours[path[-1]] if frozenset((path[-1], point)) in left]
            left -= {frozenset((path[-1], point)) for point in onward}
            paths += [[*path, point] for point in onward]
            if not onward:
                layer.thermometers.append(path)
        del layer.symbols[bulb]
    layer.stems = [ends for ends in layer.stems if frozenset(ends) in left]


def _cages(layer: PenpaLayer, grid: Grid, sides: set[Corner]) -> None:
    for point, side in sorted(sides):
        layer.cage_lines += _cage_lines(sides, point, side)

    def is_shut(cell: Cell, way: str) -> bool:
        return (centre(cell), way) in sides

    def joined(a: Cell, b: Cell) -> bool:
        out, back = facing(a, b)
        return not (is_shut(a, out) or is_shut(b, back))

    for area in grid.components(grid.cells if sides else (), joined):
        inside = set(area)
        if all(is_shut((r, c), way) or (r + dr, c + dc) in inside for r, c in area for way, (dr, dc) in STEPS.items()):
            layer.cages.append(list(map(centre, area)))


def _cage_lines(sides: set[Corner], point: Point, side: str) -> Iterator[tuple[Corner, Corner]]:
    """The side itself, and at each end that is no corner of the cage, the step into the next cell."""
    first, second = _SIDE_CORNERS[side]
    yield (point, first), (point, second)
    for end, other in ((first, second), (second, first)):
        if (point, way := end.replace(side, "")) not in sides:
            yield (point, end), ((point[0] + 2 * STEPS[way][0], point[1] + 2 * STEPS[way][1]), other)


def _text(layer: PenpaLayer, marks: Marks, place: Place, text: str) -> None:
    point = place.point
    symbol = marks.value(Place(MarkKind.SYMBOL, point))
    dark = layer.surfaces.get(point) in (penpa.BLACK, penpa.DARK_GREY) and not symbol.endswith("-white")
    colour = penpa.WHITE_TEXT if dark or (symbol.endswith("-black") and not place.part) else penpa.BLACK_TEXT
    numbers = text.split()
    if place.part:
        layer.corner_texts[point, place.part] = PenpaText(" " * (place.part == "NW" and len(text) > 1) + text, colour)
    elif symbol in penpa.ARROW_ENDINGS and (point[0] // 2, point[1] // 2) in marks.grid:
        layer.texts[point] = PenpaText(text + penpa.ARROW_ENDINGS[symbol], colour, penpa.ARROWED)
        del layer.symbols[point]
    elif 1 < len(numbers) <= _MOST_TAPA_NUMBERS and all(len(number) == 1 for number in numbers):
        layer.texts[point] = PenpaText("".join(numbers), colour, penpa.TAPA)
    elif not is_cell(point) or layer.symbols.get(point, Symbol(0, "")).family == "circle_S":
        layer.texts[point] = (
            PenpaText(text, colour, penpa.SMALL) if symbol else PenpaText(text, penpa.BACKED_TEXT, penpa.MEDIUM)
        )
    else:
        layer.texts[point] = PenpaText(text, colour, penpa.PLAIN if len(text) <= _LONGEST_PLAIN else penpa.MEDIUM)
