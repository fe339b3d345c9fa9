"""A board to its link."""

from __future__ import annotations

import json
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from puzzles.formats.penpa import vocabulary
from puzzles.formats.penpa.board import PenpaBoard
from puzzles.formats.penpa.checking import AnswerCheck, Checker
from puzzles.formats.penpa.layer import PenpaLayer, draw_marks
from puzzles.formats.penpa.legend import draw_legend
from puzzles.formats.penpa.packing import PADDING, Numbering, as_field, compact, deflated
from puzzles.grid import Cell, Grid, centre
from puzzles.marks import MarkKind, Marks, Place

SITE = "https://swaroopg92.github.io/penpa-edit/"
_VERSION = [3, 1, 4]
_CELL_PIXELS = 38
_GREEN_LINE, _GREEN_TEXT, _BLUE_TEXT = 3, 2, 9


class Tool(NamedTuple):
    name: str = "surface"
    variety: str = ""


def link_to(board: PenpaBoard, tool: Tool | None = None, checker: Checker | None = None, guides: bool = False) -> str:
    """The link that opens a board for solving. With `guides`, dashed lines join the centres of its cells."""
    marks, grid, tool = board.marks, board.marks.grid, tool or Tool()
    cells = _present_cells(marks)
    layer = draw_marks(marks, set(cells), guides)
    draw_legend(layer, grid, marks.legend)
    top, bottom, left, right = layer.extent(grid)
    height, width = bottom - top, right - left
    numbering = Numbering(height + 2 * PADDING, width + 2 * PADDING, PADDING - top, PADDING - left)
    check = checker(numbering, layer) if checker else None
    numbers = [numbering.number(centre(cell)) for cell in cells]
    look = vocabulary.LOOKS[marks.ruling]
    tools = {"qa": "pu_a", "grid": look, "pu_q": _tools(Tool(), setter=True), "pu_a": _tools(tool, setter=False)}
    lines = [
        _header(board, numbering, numbering.number((top + bottom, left + right)), check),
        compact([-top, bottom - grid.rows, -left, right - grid.cols]),
        "~".join(map(compact, (look, tool.name, _tools(tool, setter=False)[tool.name]))),
        compact(layer.numbered(numbering)),
        "",
        compact([numbers[0], *(b - a for a, b in pairwise(numbers))]),
        *map(compact, ([], check.all_of if check else {}, "x", "x", _VERSION, tools, "x", 0)),
        compact(PenpaLayer().numbered(numbering)),
        "x",
        compact(check.any_of if check else {}),
        compact(board.tags),
        "false",
        *([json.dumps(board.extras)] if board.extras else []),
    ]
    link = f"{SITE}#m=solve&p=" + deflated("\n".join(lines))
    return f"{link}&a={deflated(check.text)}" if check else link


def _present_cells(marks: Marks) -> list[Cell]:
    """Cells are left out only if the rest is one whole that still spans the grid, for a link holds no size."""
    grid = marks.grid
    cells = [cell for cell in grid.cells if marks.value(Place(MarkKind.FILL, centre(cell))) != "absent"]
    spanned = Grid(len({r for r, _ in cells}), len({c for _, c in cells}))
    return cells if spanned == grid and len(grid.components(cells)) == 1 else list(grid.cells)


def _header(board: PenpaBoard, numbering: Numbering, middle: int, check: AnswerCheck | None) -> str:
    width, height = numbering.width - 2 * PADDING, numbering.height - 2 * PADDING
    canvas = [(width + 1) * _CELL_PIXELS, (height + 1) * _CELL_PIXELS]
    shape = ["square", width, height, _CELL_PIXELS, 0, 1, 1, *canvas, middle, middle, 0, 0, 0, 0]
    words = [f"Title: {as_field(board.title)}", f"Author: {as_field(board.author)}", "", as_field(board.rules, True)]
    return ",".join(map(str, [*shape, *words, "OFF", "true" if check and check.any_of else "false"]))


def _tools(chosen: Tool, setter: bool) -> Mapping[str, Any]:
    """The settings of all the editor's tools, which every link has to carry."""
    line, text, digit = (vocabulary.HEAVY, 1, 1) if setter else (_GREEN_LINE, _GREEN_TEXT, _BLUE_TEXT)
    tools: dict[str, list[Any]] = {
        "line": ["1", line],
        "lineE": ["1", line],
        "wall": ["", line],
        "cage": ["1", vocabulary.DASHED_CAGE],
        "surface": ["", 1],
        "multicolor": ["", 1],
        "symbol": ["circle_L", 1],
        "special": ["thermo", ""],
        "number": ["1", text],
        "sudoku": ["1", digit],
        "board": ["", ""],
        "move": ["1", ""],
        "combi": ["linex", _GREEN_LINE],
    }
    tools[chosen.name][0] = chosen.variety
    return {"edit_mode": chosen.name, **tools}
