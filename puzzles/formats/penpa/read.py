"""A link to its board."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any

from puzzles import expect
from puzzles.errors import InputError, shown
from puzzles.formats.penpa import packing
from puzzles.formats.penpa import vocabulary as penpa
from puzzles.formats.penpa.board import PenpaBoard
from puzzles.formats.penpa.layer import PenpaLayer, PenpaText, Stroke
from puzzles.formats.penpa.legend import take_legend
from puzzles.formats.penpa.packing import PADDING, Numbering, from_field, parsed
from puzzles.formats.penpa.vocabulary import Symbol
from puzzles.grid import STEPS, Cell, Grid, Point, centre, is_cell
from puzzles.limits import MAX_GRID_SIDE, MAX_LINK_MARKS
from puzzles.marks import (
    UNKNOWN,
    Drawn,
    Guess,
    Mark,
    MarkKind,
    Marks,
    Place,
    Ruling,
    border,
    cage_side,
    fill,
    line,
    symbol,
    table_of,
    text,
)

_MOST_CELLS_A_SIDE = 3 * MAX_GRID_SIDE
_STRANGE = {"wall": "walls", "arrows": "long arrows", "direction": "long arrows", "squareframe": "frames"}
_STRANGE |= {"polygon": "polygons"}
_ARROWS = {ending: name for name, ending in penpa.ARROW_ENDINGS.items()}
_SIDES = {frozenset(corners): side for side, corners in {"N": ("NW", "NE"), "E": ("NE", "SE")}.items()}
_SIDES |= {frozenset(("SW", "SE")): "S", frozenset(("NW", "SW")): "W"}
_SIGNS = {"<": "less-W", ">": "less-E", "^": "less-N", "∧": "less-N", "v": "less-S", "V": "less-S", "∨": "less-S"}
_GREY_FILLS = {penpa.BLACK: "black", penpa.DARK_GREY: "grey", penpa.GREY: "grey", penpa.LIGHT_GREY: "grey"}
_DARK_GREY = Mark((Guess("grey", 0.5), Guess("black", 0.5)))
"""It is the editor's first colour, and so authors use it for both."""


def board_in(payload: str) -> PenpaBoard:
    """The setter's layer of the board in a link's `p` parameter."""
    lines = packing.inflated(payload).split("\n")
    header = lines[packing.HEADER].split(",")
    if header[0] not in ("square", "sudoku", "kakuro"):
        kind = "from the editor's first version" if header[0].isdigit() else f"of the kind {shown(header[0])}"
        raise InputError(f"the Penpa+ board is {kind}; only square grids are supported")
    try:
        return _board(header + [""] * packing.RULES, lines + [""] * packing.EXTRAS)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise InputError("the Penpa+ link is damaged") from None


def _board(header: list[str], lines: list[str]) -> PenpaBoard:
    grid, numbering, absent = _grid(header, parsed(lines[packing.CELLS]))
    tables = parsed(lines[packing.CLUES])
    layer, strange = _layer(tables, numbering)
    legend = take_legend(layer, grid)
    drawn = [*_cell_marks(layer), *_strokes(layer, grid), *_cage_sides(layer)]
    table = table_of([*drawn, *(fill(centre(cell), "absent") for cell in absent)])
    dark = [Place(MarkKind.FILL, point) for point, colour in layer.surfaces.items() if colour == penpa.DARK_GREY]
    table |= {place: _DARK_GREY for place in dark if table[place].value == "grey"}
    for point, (_, family) in layer.symbols.items():
        if (place := Place(MarkKind.SYMBOL, point)) in table and family in penpa.CIRCLE_SIZES:
            table[place] = replace(table[place], size=penpa.CIRCLE_SIZES[family])
    tags = parsed(lines[packing.TAGS]) if lines[packing.TAGS].startswith("[") else []
    return PenpaBoard(
        Marks(grid, table, _ruling(lines[packing.TOOL]), legend),
        from_field(header[packing.TITLE]).removeprefix("Title:").strip(),
        from_field(header[packing.AUTHOR]).removeprefix("Author:").strip(),
        from_field(header[packing.RULES]),
        tuple(map(str, tags)),
        json.loads(lines[packing.EXTRAS]) if lines[packing.EXTRAS].startswith("{") else {},
        tuple(strange),
    )


def _grid(header: list[str], steps: list[int]) -> tuple[Grid, Numbering, list[Cell]]:
    """The grid, the numbers of its points, and its absent cells."""
    width, height = int(header[1]) + 2 * PADDING, int(header[2]) + 2 * PADDING
    if not 0 < min(width, height) <= max(width, height) <= _MOST_CELLS_A_SIDE:
        raise InputError(f"the Penpa+ board is larger than the limit of {MAX_GRID_SIDE} cells a side")
    if int(header[4]) % 360 or header[5:7] != ["1", "1"]:
        raise InputError("the Penpa+ board is turned or mirrored; put it upright in the editor and share it again")
    whole = Grid(height, width)
    cells = {cell for number in accumulate(steps) if (cell := divmod(int(number), width)) in whole}
    # A fleet or a bank of shapes may stand on cells of its own, apart from the grid.
    body = max(whole.components(cells), key=len)
    top, left = body[0][0], min(c for _, c in body)
    grid = Grid(body[-1][0] - top + 1, max(c for _, c in body) - left + 1)
    expect.size(grid.rows, grid.cols)
    return (
        grid,
        Numbering(height, width, top, left),
        [(r, c) for r, c in grid.cells if (r + top, c + left) not in cells],
    )


def _ruling(tool: str) -> Ruling:
    look = re.search(r'\["([123])","([12])","[12]"\]', tool)
    if look and look[1] == "3":
        return Ruling.DOTS if look[2] == "1" else Ruling.NONE
    return Ruling.DASHES if look and look[1] == "2" else Ruling.LINES


def _layer(tables: dict[str, Any], board: Numbering) -> tuple[PenpaLayer, list[str]]:
    """What the editor's tables hold, and the names of what it has that we have no words for."""
    size = sum(len(tables.get(name, ())) for name in packing.TABLES)
    if size + sum(len(path) for name in packing.LISTS for path in tables.get(name, ())) > MAX_LINK_MARKS:
        raise InputError(f"the Penpa+ board has more than the limit of {MAX_LINK_MARKS:,} marks")
    layer, strange = PenpaLayer(), [what for name, what in _STRANGE.items() if any(tables.get(name, ()))]
    for number, colour in tables.get("surface", {}).items():
        if colour := int(colour[0] if isinstance(colour, list) else colour):
            layer.surfaces[centre(board.cell(int(number)))] = colour
    for number, (written, colour, style, *_) in tables.get("number", {}).items():
        if str(style) == penpa.CANDIDATES:
            strange += ["candidate numbers"] * any(written)
        elif str(written).strip() or int(colour) in penpa.CIRCLED_TEXTS:
            layer.texts[board.point(number)] = PenpaText(str(written).strip(), int(colour), str(style))
    for number, (kind, family, *_) in tables.get("symbol", {}).items():
        parts = tuple(map(int, kind)) if isinstance(kind, list) else int(kind)
        if not isinstance(parts, tuple) or any(parts):
            layer.symbols[board.point(number)] = Symbol(parts, str(family))
    for number, (written, *_) in tables.get("numberS", {}).items():
        if str(written).strip() and board.corner(number)[1]:
            layer.corner_texts[board.corner(number)] = PenpaText(str(written).strip())
        elif str(written).strip():
            strange.append("numbers on the sides of cells")
    for names, strokes in ((("lineE", "freelineE"), layer.edges), (("line", "freeline"), layer.lines)):
        for ends, style in (item for name in names for item in tables.get(name, {}).items()):
            if "," not in ends:
                strange.append("crosses on edges")
            elif style not in (penpa.FAINT_EDGES if strokes is layer.edges else penpa.GUIDES):
                strokes |= dict.fromkeys(_steps([board.point(end) for end in ends.split(",")], strange), int(style))
    for ends in tables.get("deletelineE", {}):
        layer.erased += _steps([board.point(end) for end in ends.split(",")], strange)
    for name in ("thermo", "nobulbthermo"):
        paths = [[board.point(number) for number in path] for path in tables.get(name, ()) if path]
        layer.stems += [step for path in paths for step in _steps(path, strange)]
        layer.thermometers += paths if name == "thermo" else []
    layer.cages = [[centre(board.cell(int(n))) for n in cage] for cage in tables.get("killercages", ()) if cage]
    for ends in () if layer.cages else tables.get("cage", {}):
        first, second = map(board.corner, ends.split(","))
        layer.cage_lines.append((first, second))
    return layer, strange


def _steps(path: list[Point], strange: list[str]) -> Iterator[Stroke]:
    """A line in steps of one cell, straight or diagonal."""
    for (y0, x0), (y1, x1) in pairwise(path):
        dy, dx = y1 - y0, x1 - x0
        if dy % 2 or dx % 2 or y0 % 2 != x0 % 2 or (dy and dx and abs(dy) != abs(dx)):
            strange.append("lines that follow neither the rows nor the diagonals")
            continue
        steps = max(abs(dy), abs(dx)) // 2
        yield from pairwise((y0 + dy * n // steps, x0 + dx * n // steps) for n in range(steps + 1 if steps else 0))


def _cell_marks(layer: PenpaLayer) -> Iterator[Drawn]:
    for point, colour in layer.surfaces.items():
        yield fill(point, _GREY_FILLS.get(colour) or penpa.COLOURS.get(colour, UNKNOWN))
    for point, (number, family) in layer.symbols.items():
        if family == "kakuro":
            ground, split = penpa.KAKURO_CELLS.get(number if isinstance(number, int) else 0, ("", False))
            yield from [fill(point, ground)] * bool(ground) + [line(point, slant="\\")] * split
        elif family == "firefly" and isinstance(number, int) and 1 <= number <= len(penpa.FIREFLY_SIDES):
            yield from (symbol(point, "circle-white"), symbol(point, "dot", penpa.FIREFLY_SIDES[number - 1]))
        elif family == "square_LL" and number in (penpa.SHADES["black"], penpa.SHADES["grey"]) and is_cell(point):
            yield fill(point, "black" if number == penpa.SHADES["black"] else "grey")
        else:
            yield symbol(point, penpa.symbol_name(Symbol(number, family)))
    for point, written in layer.texts.items():
        yield from _text_marks(layer, point, written)
    yield from (text(point, written.text, corner) for (point, corner), written in layer.corner_texts.items())
    yield from (symbol(path[0], "circle-grey") for path in layer.thermometers)


def _text_marks(layer: PenpaLayer, point: Point, written: PenpaText) -> Iterator[Drawn]:
    glyphs, colour, style = written
    if style == penpa.ARROWED and glyphs[-2:] in _ARROWS:
        yield symbol(point, _ARROWS[glyphs[-2:]])
        glyphs = glyphs[:-2]
    elif colour in penpa.CIRCLED_TEXTS and point not in layer.symbols:
        # On a dark cell, and behind a sign, a circle is only there to let the text be seen.
        on_dark = colour == 7 and layer.surfaces.get(point) in (penpa.BLACK, penpa.DARK_GREY)
        if not on_dark and (not glyphs or glyphs.isalnum() or glyphs == "?"):
            yield symbol(point, penpa.CIRCLED_TEXTS[colour])
    if glyphs == "?" and colour == penpa.RED_TEXT:
        yield text(point, UNKNOWN)
    elif glyphs in _SIGNS and sum(point) % 2 and colour != penpa.BACKED_TEXT:
        yield symbol(point, _SIGNS[glyphs])
    elif glyphs:
        yield text(point, " ".join(glyphs.replace(" ", "")) if style == penpa.TAPA else glyphs)


def _strokes(layer: PenpaLayer, grid: Grid) -> Iterator[Drawn]:
    """Edges on or beyond the frame only show where the grid ends."""

    def is_inner(point: Point) -> bool:
        return 0 < point[0] < 2 * grid.rows and 0 < point[1] < 2 * grid.cols

    yield from (border(point, "absent") for point, slant in map(_middle, layer.erased) if is_inner(point) and not slant)
    for ends in layer.edges:
        point, slant = _middle(ends)
        if is_inner(point):
            yield line(point, slant=slant) if slant else border(point)
    styles = {penpa.DOUBLE: "double", penpa.GREY_LINE: "thick", penpa.FAT_GREY: "thick"}
    for ends, style in (layer.lines | dict.fromkeys(layer.stems, penpa.FAT_GREY)).items():
        point, slant = _middle(ends)
        yield line(point, styles.get(style, "thin"), slant)


def _middle(ends: Stroke) -> tuple[Point, str]:
    (y0, x0), (y1, x1) = ends
    rise = (y1 - y0) * (x1 - x0)
    return ((y0 + y1) // 2, (x0 + x1) // 2), "\\" if rise > 0 else "/" if rise else ""


def _cage_sides(layer: PenpaLayer) -> Iterator[Drawn]:
    for cage in map(set, layer.cages):
        for y, x in sorted(cage):
            yield from (
                cage_side((y, x), way) for way, (dy, dx) in STEPS.items() if (y + 2 * dy, x + 2 * dx) not in cage
            )
    for (first, start), (second, end) in layer.cage_lines:
        if first == second and (side := _SIDES.get(frozenset((start, end)))):
            yield cage_side(first, side)
