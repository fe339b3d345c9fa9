"""The empty grid, for each Board, and the borders that are given."""

from __future__ import annotations

from collections.abc import Callable

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.borders import DIVIDING, given_borders
from puzzlelens.output.drawing.scene import Area, Circle, Part, Path, Tone
from puzzlelens.output.drawing.sheet import Sheet
from puzzles import clues, solutions
from puzzles.genre import Board

DRAWN_ON = (*DIVIDING, solutions.LOOP, solutions.INSIDE, solutions.RAYS, solutions.STRIKES)
"""The kinds of solution that are lines, for which the ruling steps back."""

BORDER_LAYERS = {clues.REGIONS, clues.BOXES, clues.WALLS, clues.CAGES, clues.LESS, clues.DOTS}


def draw_board(sheet: Sheet) -> None:
    BOARDS[sheet.genre.board](sheet)
    sheet.add(Part.CLUES, *figures.lines(map(figures.edge_of, given_borders(sheet.puzzle)), Tone.INK, sheet.bold))
    if sheet.genre.board is Board.ROW:
        return
    for cell in sheet.grid.cells:
        sheet.target(("cells", *cell), Area.about(figures.centre(cell), 0.5))
    for first, second in sheet.grid.borders:
        reach = (0.16, 0.34) if first[0] == second[0] else (0.34, 0.16)
        area = Area.about(figures.between(first, second), *reach)
        sheet.places["border", first, second] = sheet.places["border", second, first] = area
        if BORDER_LAYERS.intersection(sheet.genre.layers):
            sheet.target(("border", first, second), area)
    if clues.DOTS in sheet.genre.layers:
        for row, col in sheet.grid.cells:
            if row and col:
                sheet.target(("corner", row, col), Area.about((col, row), 0.22))


def _ruling(sheet: Sheet, edges: list[figures.Edge]) -> None:
    style = sheet.look.ruling or ("dashed" if sheet.genre.solution in DRAWN_ON else "solid")
    for edge in figures.joined(edges):
        if style == "dotted":
            sheet.add(Part.BOARD, Path(edge, Tone.RULING, sheet.thin * 1.6, dash=(0, 0.125), ends="round"))
        else:
            sheet.add(Part.BOARD, Path(edge, Tone.RULING, sheet.thin, dash=(0.12, 0.08) if style == "dashed" else None))


def _lines(sheet: Sheet) -> None:
    _ruling(sheet, [figures.edge_of(border) for border in sheet.grid.borders])
    sheet.add(Part.BOARD, figures.box(sheet.frame, stroke=Tone.INK, width=sheet.bold))


def _dots(sheet: Sheet) -> None:
    if sheet.look.ruling in ("dashed", "dotted"):
        _ruling(sheet, [*map(figures.edge_of, sheet.grid.borders), *figures.outline(set(sheet.grid.cells))])
    for y in range(sheet.grid.rows + 1):
        for x in range(sheet.grid.cols + 1):
            sheet.add(Part.BOARD, Circle((x, y), 0.04 + sheet.thin, fill=Tone.INK))


def _boxes(sheet: Sheet) -> None:
    for cell in sheet.grid.cells:
        area = Area.about(figures.centre(cell), sheet.side / 2)
        sheet.add(Part.BOARD, figures.box(area, stroke=Tone.INK, width=sheet.medium * sheet.side))


def _row(sheet: Sheet) -> None:
    """Terms stand as a line of text, and other unknowns each in a box."""
    if clues.TERMS not in sheet.genre.layers:
        _boxes(sheet)


BOARDS: dict[Board, Callable[[Sheet], None]] = {
    Board.LINES: _lines,
    Board.DOTS: _dots,
    Board.BOXES: _boxes,
    Board.ROW: _row,
}
