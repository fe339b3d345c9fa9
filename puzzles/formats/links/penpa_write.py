"""Draws a puzzle on a Penpa+ board. What stands beside the grid goes into its rules, as lines of the text format."""

from __future__ import annotations

from puzzles import clues, solutions
from puzzles.edits import drawn_borders
from puzzles.errors import UnwritableError
from puzzles.formats.links import penpa_marks as marks
from puzzles.formats.links.sheet import Sheet, Symbol, Text, pack
from puzzles.formats.text.write import side_fields
from puzzles.genre import Board, Genre
from puzzles.grid import STEPS, Cell, Point, between, centre
from puzzles.puzzle import Puzzle

_PRINTED = str.maketrans("*/-", "×÷−")
_DOTTED, _DASHED = ("3", "1", "2"), ("2", "2", "1")
_DRAWN_OVER = (solutions.LOOP, solutions.PENTOMINOES, solutions.GALAXIES, solutions.SIZES)
OUTWARDS = {"top": STEPS["N"], "bottom": STEPS["S"], "left": STEPS["W"], "right": STEPS["E"]}


def write_penpa(puzzle: Puzzle) -> str:
    """The link to a valid puzzle."""
    genre = puzzle.definition
    if genre.board is Board.ROW:
        raise UnwritableError(f"{genre.name} has no grid to draw in Penpa+")
    sheet = Sheet(puzzle.grid, genre.name, "\n".join(side_fields(puzzle)))
    sheet.tags = [marks.TAGS[genre.slug]] if genre.slug in marks.TAGS else []
    if genre.board is Board.DOTS or genre.solution in _DRAWN_OVER:
        sheet.look = _DOTTED if genre.board is Board.DOTS else _DASHED
    for cell, text in puzzle.clues.items():
        _clue(sheet, genre, cell, text)
    for (side, line), clue in puzzle.outside.items():
        for distance, part in enumerate(reversed(clue) if isinstance(clue, tuple) else [clue], 1):
            sheet.texts[beside(sheet, side, line, distance)] = Text(str(part))
    sheet.bold |= {between(*border) for border in drawn_borders(puzzle)}
    for cage in puzzle.cages:
        if cage.label:
            sheet.corners[min(cage.cells), marks.CAGE_CORNER] = Text(" " + cage.label.translate(_PRINTED))
    for y, x, letter in puzzle.dots:
        lettered = letter and clues.PENTOMINO not in genre.cells
        sheet.symbols[y, x] = Symbol(marks.WHITE_STONE, "circle_S" if lettered else "circle_SS", 2)
        if lettered:
            sheet.texts[y, x] = Text(letter, style=marks.SMALL)
    for smaller, larger in puzzle.less:
        sign = ("<>" if smaller[0] == larger[0] else "^v")[smaller > larger]
        sheet.symbols[between(smaller, larger)] = Symbol(marks.SIGNS.index(sign) + 5, "inequality", 2)
    for cell in puzzle.starts:
        sheet.symbols[centre(cell)] = Symbol(marks.WHITE_STONE, "square_L")
    for side, equations in (("right", puzzle.across), ("bottom", puzzle.down)):
        for line, equation in enumerate(equations):
            cells = puzzle.grid.line(side, line)[::-1]
            for op, first, second in zip(equation.ops, cells, cells[1:], strict=False):
                sheet.texts[between(first, second)] = Text(op.translate(_PRINTED), marks.CIRCLED_TEXT[0], marks.MEDIUM)
            sheet.texts[beside(sheet, side, line)] = Text(f"{equation.rel}{equation.value}", style=marks.MEDIUM)
    return pack(sheet)


def beside(sheet: Sheet, side: str, line: int, distance: int = 1) -> Point:
    (r, c), (dr, dc) = sheet.grid.line(side, line)[0], OUTWARDS[side]
    return centre((r + distance * dr, c + distance * dc))


def _arrowed(text: str, colour: int = 1) -> Text:
    return Text(text[:-1] + marks.ARROW_ENDINGS[text[-1]] if text else "", colour, marks.ARROWED)


def _clue(sheet: Sheet, genre: Genre, cell: Cell, text: str) -> None:
    point = centre(cell)
    match genre.kind_of(text):
        case clues.HOLE if clues.RUN_SUMS in genre.cells:
            sheet.symbols[point] = Symbol(marks.PLAIN_CELL, "kakuro", 2)
        case clues.HOLE:
            sheet.surfaces[cell] = (
                marks.LIGHT_GREY if {clues.WALL_ARROW, clues.ARROW} & set(genre.cells) else marks.BLACK
            )
        case clues.SHADED:
            sheet.surfaces[cell] = marks.DARK_GREY
        case clues.RING_RUNS:
            sheet.texts[point] = Text(text.replace(" ", ""), style=marks.TAPA)
        case clues.ARROW:
            sheet.texts[point] = _arrowed(text)
            sheet.surfaces[cell] = marks.LIGHT_GREY
        case clues.WALL_ARROW:
            sheet.texts[point] = _arrowed(text[1:], marks.WHITE_TEXT if text[0] == "b" else 1)
            sheet.bold |= {(point[0] + dy, point[1] + dx) for dy, dx in STEPS.values()}
            if text[0] != "w":
                sheet.surfaces[cell] = marks.BLACK if text[0] == "b" else marks.LIGHT_GREY
        case clues.SHIP if text in marks.SHIP_PIECES:
            sheet.symbols[point] = Symbol(marks.SHIP_PIECES[text], "battleship_B")
        case clues.STONE | clues.SNAKE if text != "X":
            sheet.symbols[point] = Symbol(marks.WHITE_STONE if text == "W" else marks.BLACK_STONE, "circle_L")
        case clues.SNAKE | clues.BLANK:
            sheet.symbols[point] = Symbol(marks.CROSS, "ox_B")
        case clues.RUN_SUMS:
            sheet.symbols[point] = Symbol(marks.SUM_CELL, "kakuro", 2)
            for corner, number in zip((marks.DOWN_CORNER, marks.ACROSS_CORNER), text.split("/"), strict=True):
                if number:
                    sheet.corners[cell, corner] = Text(number, marks.WHITE_TEXT)
        case _:
            sheet.texts[point] = Text(text)
