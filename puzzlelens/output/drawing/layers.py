"""The layers of clues that lie on the grid or are tied to its lines."""

from __future__ import annotations

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.borders import is_border
from puzzlelens.output.drawing.scene import Area, Circle, Part, Path, Shape, Text, Tone, text_width
from puzzlelens.output.drawing.sheet import Sheet, printed
from puzzles import clues
from puzzles.genre import Board
from puzzles.puzzle import Address

CAGE_SIZE = 0.32
SIGN_SIZE = 1.0
"""The size of an operation's sign, as a share of the gap between two boxes."""


def draw_layers(sheet: Sheet) -> None:
    for draw in (_missing_letters, _dots, _less, _cages, _starts, _equations, _weights, _terms):
        draw(sheet)
    for index, wall in enumerate(sheet.puzzle.walls):
        if is_border(sheet.grid, *wall):
            sheet.places["walls", index] = sheet.places["border", *wall]


def _missing_letters(sheet: Sheet) -> None:
    """A dotted line about the empty cells of a word puzzle whose grid is otherwise full."""
    if sheet.genre.full and clues.WORDS in sheet.genre.layers:
        for edge in figures.joined(figures.outline(set(sheet.grid.cells) - set(sheet.clues))):
            sheet.add(Part.BOARD, Path(edge, Tone.PAPER, sheet.thin * 2))
            sheet.add(Part.CLUES, Path(edge, Tone.INK, sheet.bold * 0.85, dash=(0, 0.2), ends="round"))


def _dots(sheet: Sheet) -> None:
    for index, dot in enumerate(sheet.puzzle.dots):
        if 0 <= dot.y <= 2 * sheet.grid.rows and 0 <= dot.x <= 2 * sheet.grid.cols:
            at, radius = (dot.x / 2, dot.y / 2), 0.32 if dot.letter else 0.22
            sheet.add(Part.CLUES, Circle(at, radius, Tone.INK, sheet.medium * 0.8, Tone.PAPER))
            if dot.letter:
                sheet.add(Part.CLUES, sheet.label(at, dot.letter, scale=0.66, room=0.46))
            sheet.places["dots", index] = Area.about(at, radius + 0.06)


def _less(sheet: Sheet) -> None:
    for index, (smaller, larger) in enumerate(sheet.puzzle.less):
        if is_border(sheet.grid, smaller, larger):
            way = (smaller[0] - larger[0], smaller[1] - larger[1])
            points = figures.turned(((-0.08, -0.13), (0.08, 0), (-0.08, 0.13)), figures.between(smaller, larger), way)
            sheet.add(Part.CLUES, Path(points, Tone.INK, sheet.medium * 0.8, ends="round"), at=("less", index))


def _cages(sheet: Sheet) -> None:
    for index, cage in enumerate(sheet.puzzle.cages):
        cells = [cell for cell in cage.cells if cell in sheet.grid]
        if not cells:
            continue
        row, col = min(cells)
        label = printed(cage.label)
        if label:
            size = min(CAGE_SIZE * sheet.look.lettering, 0.82 / text_width(label))
            sheet.add(Part.CLUES, Text((col + 0.1, row + 0.23), label, size, anchor="start"))
        sheet.places["cages", index] = Area(col + 0.04, row + 0.04, col + 0.8, row + 0.42)


def _starts(sheet: Sheet) -> None:
    for index, cell in enumerate(sheet.puzzle.starts):
        if cell in sheet.grid:
            square = figures.box(Area.about(figures.centre(cell), 0.36), stroke=Tone.INK, width=sheet.thin * 1.3)
            sheet.add(Part.CLUES, square, at=("starts", index))


def _equations(sheet: Sheet) -> None:
    rows, cols = sheet.grid.rows, sheet.grid.cols
    for name, lines, length in (("across", sheet.puzzle.across[:rows], cols), ("down", sheet.puzzle.down[:cols], rows)):
        for index, equation in enumerate(lines):
            signs = [*enumerate(equation.ops[: length - 1], start=1), (length, equation.rel)]
            shapes: list[Shape] = []
            for step, text in [*signs, (length + 0.58, str(equation.value))]:
                at = (step, index + 0.5) if name == "across" else (index + 0.5, step)
                if step > length:
                    shapes.append(sheet.label(at, printed(text), room=1.3, face="bold"))
                else:
                    shapes.append(Text(at, printed(text), SIGN_SIZE * (1 - sheet.look.box_side)))
            sheet.add(Part.CLUES, *shapes, at=(name, index))
            sheet.target((name, index), shapes[-1].area.grown(0.12))


def _weights(sheet: Sheet) -> None:
    """A row of unknowns has its letters above it, and the numbers to choose from beneath."""
    if sheet.genre.board is not Board.ROW:
        return
    letters, numbers = sheet.puzzle.letters, sheet.puzzle.numbers
    for index, letter in enumerate(letters):
        sheet.add(Part.CLUES, sheet.label((index + 0.5, -0.45), letter, face="bold"), at=("letters", index))
    start = (sheet.grid.cols - len(numbers)) / 2
    for index, number in enumerate(numbers):
        label = sheet.label((start + index + 0.5, 1.65), printed(number), scale=0.85)
        sheet.add(Part.CLUES, label, at=("numbers", index))


def _terms(sheet: Sheet) -> None:
    """The terms as a line of text, with the solution's values in place of the blanks."""
    terms, values = sheet.puzzle.terms, iter(sheet.values.values())
    size, x = 0.7 * sheet.look.lettering, 0.0
    for index, term in enumerate(terms):
        value = next(values, None) if term == "?" else None
        text = (value or term) + ("," if index < len(terms) - 1 else "")
        label = Text((x, 0.5), text, size, Tone.PEN if value else Tone.INK, anchor="start")
        at: Address = ("terms", index)
        sheet.add(Part.SOLUTION if value else Part.CLUES, label)
        sheet.target(at, label.area.grown(0.06))
        x += text_width(text + " ") * size
