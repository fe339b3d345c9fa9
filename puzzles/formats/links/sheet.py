"""What is drawn on a Penpa+ board, and the packed text that a link carries it in. Knows no genre."""

from __future__ import annotations

import base64
import binascii
import json
import re
import zlib
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Any, NamedTuple
from urllib.parse import unquote

from puzzles import expect
from puzzles.errors import InputError, shown
from puzzles.grid import Cell, Grid, Point, centre
from puzzles.limits import MAX_GRID_SIDE, MAX_LINK_BYTES

_SITE = "https://swaroopg92.github.io/penpa-edit/#m=edit&p="
_VERSION = [3, 1, 4]
_CELL_PIXELS = 38
_PADDING = 2
"""Cells on every side of a board that are numbered, though never shown."""
_POINT_KINDS = ((0, 0), (1, 1), (1, 0), (0, 1))
"""Points are numbered by kind: centres, lower right corners, lower edges, right edges, and last cells' corners."""
_BOLD_STYLE = 2
_FAINT_STYLES = (11, 12, 80)
_MOST_CELLS_A_SIDE = 3 * MAX_GRID_SIDE

_TABLES = {"surface": "zS", "number": "zN", "numberS": "z1", "symbol": "zY", "lineE": "zE", "deletelineE": "z4"}
_OTHER_TABLES = {"line": "zL", "freeline": "zF", "freelineE": "z2", "wall": "zW", "cage": "zC"}
_OTHER_LISTS = {"thermo": "zT", "arrows": "z3", "direction": "zD", "squareframe": "z0", "polygon": "z5"}
_OTHER_LISTS |= {"nobulbthermo": "z7"}
_LONG_NAMES = {short: name for name, short in (_TABLES | _OTHER_TABLES | _OTHER_LISTS | {"killercages": "z6"}).items()}
_ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}


class Text(NamedTuple):
    text: str
    colour: int = 1
    style: str = "1"


class Symbol(NamedTuple):
    number: int
    name: str
    layer: int = 1


@dataclass
class Sheet:
    grid: Grid
    title: str = ""
    rules: str = ""
    tags: list[str] = field(default_factory=list)
    look: tuple[str, str, str] = ("1", "2", "1")
    """The editor's codes for the grid's lines, its corner dots and its frame."""
    absent: set[Cell] = field(default_factory=set)
    surfaces: dict[Cell, int] = field(default_factory=dict)
    texts: dict[Point, Text] = field(default_factory=dict)
    corners: dict[tuple[Cell, int], Text] = field(default_factory=dict)
    """Small texts by cell and corner: 0 top left, 1 top right, 2 bottom left, 3 bottom right."""
    symbols: dict[Point, Symbol] = field(default_factory=dict)
    bold: set[Point] = field(default_factory=set)
    """The middle of each bold edge."""
    cages: list[list[Cell]] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    """The names of other kinds of drawing that were found."""


@dataclass(frozen=True)
class _Numbering:
    """The editor's numbers for the points of a board whose grid starts at (top, left)."""

    height: int
    width: int
    top: int
    left: int

    def number(self, point: Point) -> int:
        (r, down), (c, across) = divmod(point[0] - 1, 2), divmod(point[1] - 1, 2)
        return (_POINT_KINDS.index((down, across)) * self.height + r + self.top) * self.width + c + self.left

    def point(self, number: int) -> Point:
        kind, place = divmod(number, self.height * self.width)
        down, across = _POINT_KINDS[kind]
        y, x = centre(self.cell(place))
        return y + down, x + across

    def cell(self, number: int) -> Cell:
        return number // self.width - self.top, number % self.width - self.left

    def corner_number(self, cell: Cell, corner: int) -> int:
        return 4 * (self.height * self.width + self.number(centre(cell))) + corner


def pack(sheet: Sheet) -> str:
    """The link that opens a sheet for editing."""
    grid = sheet.grid
    rows = [0, grid.rows - 1] + [(y - 1) // 2 for y, x in sheet.texts if y % 2]
    cols = [0, grid.cols - 1] + [(x - 1) // 2 for y, x in sheet.texts if x % 2]
    space = [-min(rows), max(rows) + 1 - grid.rows, -min(cols), max(cols) + 1 - grid.cols]
    height, width = grid.rows + space[0] + space[1], grid.cols + space[2] + space[3]
    board = _Numbering(height + 2 * _PADDING, width + 2 * _PADDING, space[0] + _PADDING, space[2] + _PADDING)
    middle = board.number((height - 2 * space[0], width - 2 * space[2]))
    canvas = [(width + 1) * _CELL_PIXELS, (height + 1) * _CELL_PIXELS]
    header = ["square", width, height, _CELL_PIXELS, 0, 1, 1, *canvas, middle, middle, 0, 0, 0, 0]
    header += [f"Title: {_escaped(sheet.title)}", "Author: ", "", _escaped(sheet.rules), "OFF", "false"]
    cells = [board.number(centre(cell)) for cell in grid.cells]
    steps = [cells[0], *(b - a for a, b in pairwise(cells))]
    mode = {"qa": "pu_a", "grid": sheet.look, "pu_q": _tools(2, 1), "pu_a": _tools(3, 2)}
    empty = _layer(Sheet(grid), board)
    lines = [space, mode, _layer(sheet, board), empty, steps, [], {}, "x", "x", _VERSION, mode, "x", 0]
    lines += [empty, empty, {}, sheet.tags]
    text = "\n".join([",".join(map(str, header)), *(json.dumps(line, separators=(",", ":")) for line in lines), ""])
    return _SITE + base64.b64encode(zlib.compress(text.encode(), 9, wbits=-zlib.MAX_WBITS)).decode()


def _tools(line_colour: int, text_colour: int) -> dict[str, Any]:
    """The settings of the editor's tools, which every link has to carry."""
    lines = {"line": ["1", line_colour], "lineE": ["1", line_colour], "wall": ["", line_colour], "cage": ["1", 10]}
    marks = {"surface": ["", 1], "number": ["1", text_colour], "symbol": ["circle_L", 1], "sudoku": ["1", text_colour]}
    others = {"special": ["thermo", ""], "board": ["", ""], "move": ["1", ""], "combi": ["linex", ""]}
    return {"edit_mode": "surface", **lines, **marks, **others}


def _layer(sheet: Sheet, board: _Numbering) -> dict[str, Any]:
    layer: dict[str, Any] = {f"command_{name}": {"__a": []} for name in ("redo", "undo", "replay")}
    layer |= {name: {} for name in _TABLES | _OTHER_TABLES} | {name: [] for name in [*_OTHER_LISTS, "killercages"]}
    layer["surface"] = {board.number(centre(cell)): colour for cell, colour in sheet.surfaces.items()}
    layer["number"] = {board.number(point): text for point, text in sheet.texts.items()}
    layer["numberS"] = {board.corner_number(*place): text[:2] for place, text in sheet.corners.items()}
    layer["symbol"] = {board.number(point): symbol for point, symbol in sheet.symbols.items()}
    for y, x in sorted(sheet.bold):
        ends = ((y - y % 2, x - x % 2), (y + y % 2, x + x % 2))
        layer["lineE"][",".join(str(board.number(end)) for end in ends)] = _BOLD_STYLE
    return layer


def _escaped(text: str) -> str:
    return "".join(_ESCAPES.get(character, character) for character in text)


def _unescaped(text: str) -> str:
    for character, escape in _ESCAPES.items():
        text = text.replace(escape, character)
    return text.replace("zZ", "z")


def unpack(payload: str) -> Sheet:
    """The puzzle's layer of the board in a link's `p` parameter."""
    lines = _inflated(payload).split("\n")
    header = lines[0].split(",")
    if header[0] not in ("square", "sudoku", "kakuro"):
        kind = "from the editor's first version" if header[0].isdigit() else f"of the kind {shown(header[0])}"
        raise InputError(f"the Penpa+ board is {kind}; only square grids are supported")
    try:
        return _sheet(header, lines)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise InputError("the Penpa+ link is damaged") from None


def _inflated(payload: str) -> str:
    code = unquote(payload).replace(" ", "+").rstrip("=")
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        data = inflater.decompress(base64.b64decode(code + "==", altchars=b"-_"), MAX_LINK_BYTES + 1)
    except (binascii.Error, ValueError, zlib.error):
        raise InputError("the Penpa+ link is damaged or cut short") from None
    if len(data) > MAX_LINK_BYTES:
        raise InputError(f"the link unpacks to more than the limit of {MAX_LINK_BYTES // 2**20} MB")
    if not inflater.eof:
        raise InputError("the Penpa+ link is damaged or cut short")
    return data.decode(errors="replace")


def _parsed(line: str) -> Any:
    """JSON in which common strings are shortened to z and one character."""

    def expand(found: re.Match[str]) -> str:
        if found[0].startswith('"'):
            return found[0].replace("zZ", "z")
        return "null" if found[0] == "zO" else f'"{_LONG_NAMES.get(found[0], found[0])}"'

    return json.loads(re.sub(r'"(?:[^"\\]|\\.)*+"?|z\w', expand, line))


def _sheet(header: list[str], lines: list[str]) -> Sheet:
    width, height = int(header[1]) + 2 * _PADDING, int(header[2]) + 2 * _PADDING
    if not 0 < min(width, height) <= max(width, height) <= _MOST_CELLS_A_SIDE:
        raise InputError(f"the Penpa+ board is larger than the limit of {MAX_GRID_SIDE} cells a side")
    if int(header[4]) % 360 or header[5:7] != ["1", "1"]:
        raise InputError("the Penpa+ board is turned or mirrored; put it upright in the editor and share it again")
    whole = Grid(height, width)
    cells = {cell for number in accumulate(_parsed(lines[5])) if (cell := divmod(int(number), width)) in whole}
    # A fleet or a bank of shapes may stand on cells of its own, apart from the grid.
    body = max(whole.components(cells), key=len)
    top, left = body[0][0], min(c for _, c in body)
    grid = Grid(body[-1][0] - top + 1, max(c for _, c in body) - left + 1)
    expect.size(grid.rows, grid.cols)
    title, _, _, rules = ([*header[15:], "", "", "", ""])[:4]
    tags = _parsed(lines[17]) if len(lines) > 17 and lines[17].startswith("[") else []
    sheet = Sheet(grid, _unescaped(title).removeprefix("Title: "), _unescaped(rules), [str(tag) for tag in tags])
    sheet.absent = {(r, c) for r, c in grid.cells if (r + top, c + left) not in cells}
    _read_layer(sheet, _parsed(lines[3]), _Numbering(height, width, top, left))
    return sheet


def _read_layer(sheet: Sheet, layer: dict[str, Any], board: _Numbering) -> None:
    for number, colour in layer.get("surface", {}).items():
        sheet.surfaces[board.cell(int(number))] = int(colour[0] if isinstance(colour, list) else colour)
    # "E" marks a cell's centre that was reached with drawing on edges switched on.
    for number, (text, colour, style, *_) in layer.get("number", {}).items():
        if str(text).strip() or board.point(int(number.rstrip("E"))) not in sheet.texts:
            sheet.texts[board.point(int(number.rstrip("E")))] = Text(str(text).strip(), int(colour), str(style))
    for number, (kind, name, *_) in layer.get("symbol", {}).items():
        sheet.symbols[board.point(int(number.rstrip("E")))] = Symbol(kind if isinstance(kind, int) else -1, str(name))
    for number, (text, *_) in layer.get("numberS", {}).items():
        place, corner = divmod(int(number) - 4 * board.height * board.width, 4)
        if place >= board.height * board.width:
            sheet.others.append("numbers on the sides of cells")
        elif str(text).strip():
            sheet.corners[board.cell(place), corner] = Text(str(text).strip())
    for ends, style in layer.get("lineE", {}).items():
        if "," in ends and style not in _FAINT_STYLES:
            (y1, x1), (y2, x2) = (board.point(int(end)) for end in ends.split(","))
            if abs(y1 - y2) + abs(x1 - x2) == 2:
                sheet.bold.add(((y1 + y2) // 2, (x1 + x2) // 2))
            else:
                sheet.others.append("diagonal lines")
    sheet.cages = [[board.cell(int(number)) for number in cage] for cage in layer.get("killercages", []) if cage]
    for name in _OTHER_TABLES | _OTHER_LISTS:
        if any(layer.get(name, ())) and not (name == "cage" and sheet.cages):
            sheet.others.append(f"a drawing of the kind '{name}'")
