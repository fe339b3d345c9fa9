"""A puzzle and its solution as text for a terminal."""

from __future__ import annotations

import textwrap
import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.borders import (
    DIVIDING,
    by_cell,
    divisions,
    genre_of,
    given_borders,
    is_border,
    loop_links,
)
from puzzles import clues, solutions
from puzzles.genre import Board
from puzzles.grid import SIDES, STEPS, Cell
from puzzles.puzzle import HOLE, Puzzle, Solution

CLUE, PEN, FAINT, ALERT = "1", "36", "2", "31"
"""Terminal styles: bold, cyan, dim and red."""

# Indexed by the ways in which a line leaves a character: north 1, east 2, south 4, west 8.
LIGHT = " │─└││┌├─┘─┴┐┤┬┼"
HEAVY = " ┃━┗┃┃┏┣━┛━┻┓┫┳╋"
TO_ASCII = str.maketrans("│─└┌├┘┴┐┤┬┼┃━┗┏┣┛┻┓┫┳╋█★●○·→↓←↑∧∨×÷≈■◀▶▲▼", "|-+++++++++|-+++++++++#*@O.>v<^^vx/~#<>^v")

ARROW_SIGNS = str.maketrans("><^v", "→←↑↓")
OPERATION_SIGNS = str.maketrans("*/", "×÷")
SYMBOLS = {
    clues.SHIP: dict(zip("~o<>^v+", "≈●◀▶▲▼■", strict=True)),
    clues.SNAKE: {"O": "●", "X": "×"},
    clues.STONE: {"B": "●", "W": "○"},
    clues.SHADED: {"B": "■"},
    clues.BLANK: {".": "×"},
}
MARKS = {solutions.STARS: "★", solutions.SHIPS: "■", solutions.MINES: "●", solutions.INSIDE: ""}
RAYS = dict(zip("NESW", "↑→↓←", strict=True))
BLOCK = "█"


class Entry(NamedTuple):
    text: str
    style: str


def draw(
    puzzle: Puzzle,
    solution: Solution | None = None,
    ascii_only: bool = False,
    colour: bool = False,
    marked: Collection[Cell] = (),
) -> str:
    """The grid with its clues and solution, without lists and cage labels. `marked` cells stand in brackets."""
    canvas = _Canvas()
    values = by_cell(puzzle.grid, solution)
    if genre_of(puzzle).board is Board.ROW:
        _unknowns(canvas, puzzle, [f"[{value}]" if cell in marked else value for cell, value in values.items()])
    else:
        _Table(canvas, puzzle, values, marked).draw()
    text = canvas.text(colour)
    return text.translate(TO_ASCII).encode("ascii", "replace").decode() if ascii_only else text


class _Canvas:
    """Characters by line and column, either of which may be negative."""

    def __init__(self) -> None:
        self.chars: dict[Cell, Entry] = {}

    def write(self, line: int, column: int, text: str, style: str) -> None:
        for offset, char in enumerate(text):
            shown = char if char.isprintable() and not unicodedata.combining(char) else "?"
            self.chars[line, column + offset] = Entry(shown, style)

    def centre(self, line: int, column: int, text: str, style: str) -> None:
        self.write(line, column - len(text) // 2, text, style)

    def rule(self, stretches: Iterable[tuple[Cell, Cell]], chars: str, style: str) -> None:
        """Straight lines, each from its upper or left end, joined where they meet."""
        ways: dict[Cell, int] = {}
        for (line, column), end in stretches:
            down = end[0] > line
            while (line, column) != end:
                ways[line, column] = ways.get((line, column), 0) | (4 if down else 2)
                line, column = (line + 1, column) if down else (line, column + 1)
                ways[line, column] = ways.get((line, column), 0) | (1 if down else 8)
        self.chars.update({spot: Entry(chars[way], style) for spot, way in ways.items()})

    def text(self, colour: bool) -> str:
        if not self.chars:
            return ""
        lines, columns = (range(min(axis), max(axis) + 1) for axis in zip(*self.chars, strict=True))
        rows = []
        for line in lines:
            entries = (self.chars.get((line, column), Entry(" ", "")) for column in columns)
            row = "".join(f"\x1b[{style}m{char}\x1b[0m" if colour and char != " " else char for char, style in entries)
            rows.append(row.rstrip())
        return textwrap.dedent("\n".join(rows))


def _unknowns(canvas: _Canvas, puzzle: Puzzle, values: list[str]) -> None:
    """Terms with their blanks filled, or else each letter with its value."""
    left, column = iter(values), 0
    named = [(f"{letter}=", "?") for letter in puzzle.letters]
    for name, term in [("", term) for term in puzzle.terms] or named:
        value = next(left, "?") if term == "?" else term
        canvas.write(0, column, name, CLUE)
        canvas.write(0, column + len(name), value, PEN if term == "?" else CLUE)
        column += len(name + value) + 2


class _Table:
    """A grid. It leaves room between its cells only if something is drawn there."""

    def __init__(self, canvas: _Canvas, puzzle: Puzzle, values: dict[Cell, str], marked: Collection[Cell]) -> None:
        self.canvas, self.puzzle, self.values = canvas, puzzle, values
        self.genre, self.grid = genre_of(puzzle), puzzle.grid
        self.clues = by_cell(self.grid, puzzle.cells)
        self.entries = {cell: self._entry(cell) for cell in self.grid.cells}
        kind = self.genre.solution
        self.given = given_borders(puzzle)
        self.spaced = bool(
            self.given or kind in (*DIVIDING, solutions.LOOP) or self.genre.board in (Board.DOTS, Board.BOXES)
        )
        self.marked = [cell for cell in marked if cell in self.grid]
        widths = (len(entry.text) + 2 * (cell in marked) for cell, entry in self.entries.items())
        self.width = max([3, *widths]) | 1

    def _spot(self, x: float, y: float) -> Cell:
        """The line and column of a point that is given in cells."""
        if self.spaced:
            return round(2 * y), round(x * (self.width + 1))
        return int(y + 0.5) + (y >= self.grid.rows), int(x * self.width + 0.5) + (x >= self.grid.cols)

    def _entry(self, cell: Cell) -> Entry:
        clue, value, kind = self.clues.get(cell), self.values.get(cell, "."), self.genre.solution
        if clue == HOLE:
            return Entry(BLOCK, FAINT)
        if value == "#" and kind is solutions.STRIKES:
            return Entry(BLOCK, PEN)
        if clue:
            return Entry(self._clue_text(clue), CLUE)
        if value == "#":
            return Entry(MARKS.get(kind, BLOCK), PEN)
        if kind is solutions.RAYS and value in RAYS:
            return Entry(RAYS[value], PEN)
        if value != "." and kind not in (solutions.LOOP, solutions.GALAXIES):
            return Entry(value, PEN)
        return Entry("" if self.genre.board is Board.DOTS or kind in DIVIDING else "·", FAINT)

    def _clue_text(self, clue: str) -> str:
        for alphabet in self.genre.cells:
            if alphabet in (clues.ARROW, clues.WALL_ARROW):
                return clue.translate(ARROW_SIGNS)
            if alphabet is clues.RUN_SUMS:
                return clue.replace("/", "\\")
            if clue in SYMBOLS.get(alphabet, ()):
                return SYMBOLS[alphabet][clue]
        return clue.replace(" ", "")

    def _lines(self, edges: Iterable[figures.Edge], chars: str, style: str) -> None:
        self.canvas.rule(((self._spot(*start), self._spot(*end)) for start, end in edges), chars, style)

    def draw(self) -> None:
        for cell, (text, style) in self.entries.items():
            shown = text * self.width if text == BLOCK else text
            self.canvas.centre(*self._spot(*figures.centre(cell)), shown, style)
        self._borders()
        if self.genre.solution is solutions.LOOP:
            self._loop()
        self._signs()
        self._margins()
        for cell in self.marked:
            line, column = self._spot(*figures.centre(cell))
            self.canvas.write(line, column - self.width // 2, "[", ALERT)
            self.canvas.write(line, column + self.width // 2, "]", ALERT)

    def _borders(self) -> None:
        if self.genre.board is Board.DOTS:
            for y in range(self.grid.rows + 1):
                for x in range(self.grid.cols + 1):
                    self.canvas.write(*self._spot(x, y), "·", FAINT)
            self._lines(figures.outline({cell for cell, value in self.values.items() if value == "#"}), HEAVY, PEN)
        elif not (self.puzzle.across or self.puzzle.down):
            solved = divisions(self.grid, self.values) if self.genre.solution in DIVIDING else []
            inner = map(figures.edge_of, [*self.given, *solved])
            self._lines([*figures.outline(set(self.grid.cells)), *inner], LIGHT, FAINT)

    def _loop(self) -> None:
        links = loop_links(self.values)
        self._lines(((figures.centre(first), figures.centre(second)) for first, second in links), HEAVY, PEN)
        for cell in self.clues.keys() & {cell for link in links for cell in link}:
            self.canvas.centre(*self._spot(*figures.centre(cell)), *self.entries[cell])

    def _signs(self) -> None:
        """All that stands between cells: dots, signs and operations."""
        puzzle, rows, cols = self.puzzle, self.grid.rows, self.grid.cols
        for dot in puzzle.dots:
            if 0 < dot.y < 2 * rows and 0 < dot.x < 2 * cols:
                self.canvas.centre(*self._spot(dot.x / 2, dot.y / 2), dot.letter or "○", CLUE)
        signs = {STEPS[way]: sign for way, sign in zip("NESW", "∨<∧>", strict=True)}
        for smaller, larger in puzzle.less:
            if is_border(self.grid, smaller, larger):
                sign = signs[larger[0] - smaller[0], larger[1] - smaller[1]]
                self.canvas.write(*self._spot(*figures.between(smaller, larger)), sign, CLUE)
        for across, equations in ((True, puzzle.across[:rows]), (False, puzzle.down[:cols])):
            for index, (ops, rel, value) in enumerate(equations):
                texts = [*(op.translate(OPERATION_SIGNS) for op in ops), rel]
                for step, text in [*enumerate(texts, start=1), (len(texts) + (0.75 if across else 0.5), str(value))]:
                    spot = self._spot(step, index + 0.5) if across else self._spot(index + 0.5, step)
                    self.canvas.centre(*spot, text, CLUE)

    def _margins(self) -> None:
        rows, cols = self.grid.rows, self.grid.cols
        bottom, right = self._spot(cols, rows)
        for side in SIDES:
            for index, clue in enumerate(getattr(self.puzzle, side)[: rows if side in ("left", "right") else cols]):
                entries = [str(entry) for entry in (clue if isinstance(clue, tuple) else [clue]) if entry is not None]
                line, column = self._spot(0, index + 0.5)[0], self._spot(index + 0.5, 0)[1]
                if side in ("left", "right"):
                    text = " ".join(entries)
                    self.canvas.write(line, -1 - len(text) if side == "left" else right + 2, text, CLUE)
                    continue
                for depth, entry in enumerate(entries):
                    line = depth - len(entries) if side == "top" else bottom + 1 + depth
                    self.canvas.centre(line, column, entry, CLUE)
        top, left = (min(axis) for axis in zip((0, 0), *self.canvas.chars, strict=True))
        for row, col in self.puzzle.markers:
            if row is not None and col is None and 0 <= row < rows:
                self.canvas.write(self._spot(0, row + 0.5)[0], left - 2, "→", FAINT)
            elif col is not None and row is None and 0 <= col < cols:
                self.canvas.write(top - 1, self._spot(col + 0.5, 0)[1], "↓", FAINT)
