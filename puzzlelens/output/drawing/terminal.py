"""A puzzle and its solution as text for a terminal."""

from __future__ import annotations

import textwrap
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from puzzlelens.output.drawing.fitting import fitted, shown_marks, solution_marks
from puzzlelens.output.drawing.look import Look
from puzzles.genre import Board
from puzzles.grid import SIDES, Cell, Point, centre
from puzzles.marks import WAYS, MarkKind, Marks, Place, Ruling, slot, stroke_ends
from puzzles.puzzle import Marker, Puzzle, Solution

CLUE, PEN, FAINT, ALERT = "1", "36", "2", "31"
"""Terminal styles: bold, cyan, dim and red."""

# Indexed by the ways in which a line leaves a character: north 1, east 2, south 4, west 8.
LIGHT = " │─└││┌├─┘─┴┐┤┬┼"
HEAVY = " ┃━┗┃┃┏┣━┛━┻┓┫┳╋"
DOUBLE = " ║═╚║║╔╠═╝═╩╗╣╦╬"
BLOCK, TINT = "█", "░"
SYMBOLS = {
    "circle-white": "○",
    "circle-grey": "◌",
    "circle-black": "●",
    "square-white": "□",
    "square-grey": "▫",
    "square-black": "■",
    "square-rounded": "■",
    "diamond": "◇",
    "dot": "•",
    "star": "★",
    "cross": "×",
    "plus": "+",
    "minus": "-",
    "equals": "=",
    "wave": "≈",
    "moon": "☾",
    "sun": "○",
    "tree": "♣",
    "tent": "▲",
    "lamp": "☼",
    "mine": "●",
    **{f"ship-{way}": sign for way, sign in zip("NESW", "▲▶▼◀", strict=True)},
    **{f"less-{way}": sign for way, sign in zip("NESW", "∧>∨<", strict=True)},
    **{f"arrow-{way}": sign for way, sign in zip(WAYS, "↑↗→↘↓↙←↖", strict=True)},
    **{f"triangle-{corner}": sign for corner, sign in zip(("NW", "NE", "SW", "SE"), "◤◥◣◢", strict=True)},
}
TO_ASCII = str.maketrans(
    dict(
        zip("│─┃━║═█░★●○◌□▫■◇•·×÷−≈☾♣☼▲▶▼◀∧∨↑→↓←↗↘↙↖◤◥◣◢", "|-|-H=#:*@Oo[[#%o.x/-~CT*^>v<^v^>v</\\/\\F7LJ", strict=True)
    )
    | dict.fromkeys(set(LIGHT + HEAVY + DOUBLE) - set(" │─┃━║═"), "+")
)


class Styled(NamedTuple):
    text: str
    style: str


def draw(
    puzzle: Puzzle,
    solution: Solution | None = None,
    ascii_only: bool = False,
    colour: bool = False,
    marked: Collection[Cell] = (),
    cited: Collection[Cell] = (),
) -> str:
    """The grid with its clues and solution, without its legend. `marked` cells stand in [ ], `cited` in ( )."""
    screen, puzzle = _Screen(), fitted(puzzle)
    brackets = dict.fromkeys(cited, "()") | dict.fromkeys(marked, "[]")
    if puzzle.definition.board is Board.ROW:
        values = enumerate(solution[0] if solution else ())
        _unknowns(screen, puzzle, [f"[{value}]" if (0, c) in marked else value for c, value in values])
    else:
        table = _Table(screen, shown_marks(puzzle, Look()), solution_marks(puzzle, solution), brackets)
        table.draw(puzzle.markers)
    text = screen.text(colour)
    return text.translate(TO_ASCII).encode("ascii", "replace").decode() if ascii_only else text


class _Screen:
    """Characters by line and column, either of which may be negative."""

    def __init__(self) -> None:
        self.chars: dict[Cell, Styled] = {}

    def write(self, line: int, column: int, text: str, style: str) -> None:
        for offset, char in enumerate(text):
            shown = char if char.isprintable() and not unicodedata.combining(char) else "?"
            self.chars[line, column + offset] = Styled(shown, style)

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
        self.chars.update({spot: Styled(chars[way], style) for spot, way in ways.items()})

    def text(self, colour: bool) -> str:
        if not self.chars:
            return ""
        lines, columns = (range(min(axis), max(axis) + 1) for axis in zip(*self.chars, strict=True))
        rows = []
        for line in lines:
            entries = (self.chars.get((line, column), Styled(" ", "")) for column in columns)
            row = "".join(f"\x1b[{style}m{char}\x1b[0m" if colour and char != " " else char for char, style in entries)
            rows.append(row.rstrip())
        return textwrap.dedent("\n".join(rows))


def _unknowns(screen: _Screen, puzzle: Puzzle, values: list[str]) -> None:
    """Terms with their blanks filled, or else each letter with its value."""
    left, column = iter(values), 0
    named = [(f"{letter}=", "?") for letter in puzzle.letters]
    for name, term in [("", term) for term in puzzle.terms] or named:
        value = next(left, "?") if term == "?" else term
        screen.write(0, column, name, CLUE)
        screen.write(0, column + len(name), value, PEN if term == "?" else CLUE)
        column += len(name + value) + 2


class _Table:
    """A grid. It leaves room between its cells only if something is drawn there."""

    def __init__(self, screen: _Screen, marks: Marks, solved: Mapping[Place, str], marked: Mapping[Cell, str]) -> None:
        self.screen, self.marks, self.grid, self.solved = screen, marks, marks.grid, solved
        self.given = {place: mark.value for place, mark in marks.table.items()}
        self.marked = {cell: pair for cell, pair in marked.items() if cell in self.grid}
        self.between = {place.point for place in (*self.given, *solved) if place.point[0] * place.point[1] % 2 == 0}
        self.spaced = bool(self.between) or marks.ruling in (Ruling.DOTS, Ruling.BOXES)
        self.entries = {cell: self._styled(centre(cell)) for cell in self.grid.cells}
        widths = (len(entry.text) + 2 * (cell in marked) for cell, entry in self.entries.items())
        stacked = (
            len(text) for place, text in self.given.items() if place.kind is MarkKind.TEXT and place.point[0] < 0
        )
        self.width = max([3, *widths, *stacked]) | 1

    def _spot(self, point: Point) -> Cell:
        """The line and column of a place."""
        y, x = point
        if self.spaced:
            return y, x * (self.width + 1) // 2
        return (y + 1) // 2 + (y >= 2 * self.grid.rows), (x * self.width + 1) // 2 + (x >= 2 * self.grid.cols)

    def _styled(self, point: Point) -> Styled:
        given, solved = (_glyphs(values, point) for values in (self.given, self.solved))
        labelled = not any(Place(kind, point) in self.given for kind in (MarkKind.TEXT, MarkKind.SYMBOL))
        if solved and (labelled or Place(MarkKind.TEXT, point) in self.solved):
            return Styled(solved, PEN)
        return Styled(given, CLUE) if given else Styled(solved, PEN)

    def draw(self, markers: Iterable[Marker]) -> None:
        self._grounds()
        self._strokes()
        signs = {point: self._styled(point) for point in sorted(self.between)}
        for point, entry in ({centre(cell): entry for cell, entry in self.entries.items()} | signs).items():
            self.screen.centre(*self._spot(point), *entry)
        self._slots()
        self._markers(markers)
        for cell, brackets in self.marked.items():
            opening, closing = brackets[0], brackets[1]
            line, column = self._spot(centre(cell))
            self.screen.write(line, column - self.width // 2, opening, ALERT)
            self.screen.write(line, column + self.width // 2, closing, ALERT)

    def _grounds(self) -> None:
        divided = any(place.kind is MarkKind.BORDER for place in self.solved)
        for cell in self.grid.cells:
            ground, spot = Place(MarkKind.FILL, centre(cell)), self._spot(centre(cell))
            if ground in self.solved:
                self.screen.centre(*spot, BLOCK * self.width, PEN)
            elif ground in self.given:
                self.screen.centre(*spot, (TINT if self.given[ground] == "grey" else BLOCK) * self.width, FAINT)
            elif not divided and self.marks.ruling is not Ruling.DOTS:
                self.screen.centre(*spot, "·", FAINT)
        if self.marks.ruling is Ruling.DOTS:
            for y in range(0, 2 * self.grid.rows + 1, 2):
                for x in range(0, 2 * self.grid.cols + 1, 2):
                    self.screen.write(*self._spot((y, x)), "·", FAINT)

    def _strokes(self) -> None:
        def stretches(values: Mapping[Place, str], kind: MarkKind, *wanted: str) -> list[tuple[Cell, Cell]]:
            places = (place for place, value in values.items() if place.kind is kind and value in wanted)
            return [(self._spot(a), self._spot(b)) for a, b in (stroke_ends(p) for p in places if not p.part)]

        drawn = stretches(self.solved, MarkKind.BORDER, "heavy")
        if self.marks.ruling is Ruling.DOTS:
            self.screen.rule(drawn, HEAVY, PEN)
        else:
            (top, left), (bottom, right) = self._spot((0, 0)), self._spot((2 * self.grid.rows, 2 * self.grid.cols))
            frame = [((y, left), (y, right)) for y in (top, bottom)] + [((top, x), (bottom, x)) for x in (left, right)]
            self.screen.rule([*frame, *drawn, *stretches(self.given, MarkKind.BORDER, "heavy")], LIGHT, FAINT)
        self.screen.rule(stretches(self.given, MarkKind.LINE, "thick", "tube"), DOUBLE, FAINT)
        self.screen.rule(stretches(self.solved, MarkKind.LINE, "thin"), HEAVY, PEN)
        self.screen.rule(stretches(self.solved, MarkKind.LINE, "double"), DOUBLE, PEN)

    def _slots(self) -> None:
        bottom, right = self._spot((2 * self.grid.rows, 2 * self.grid.cols))
        for side in SIDES:
            for index in self.grid.lines(side):
                texts: list[str] = []
                while text := _glyphs(self.given, slot(self.grid, side, index, len(texts))):
                    texts.append(text)
                line, column = self._spot(centre((index, index)))
                if side == "left":
                    self.screen.write(line, -1 - len(" ".join(texts)), " ".join(reversed(texts)), CLUE)
                elif side == "right":
                    self.screen.write(line, right + 2, " ".join(texts), CLUE)
                else:
                    for depth, text in enumerate(texts, 1):
                        self.screen.centre(-depth if side == "top" else bottom + depth, column, text, CLUE)

    def _markers(self, markers: Iterable[Marker]) -> None:
        top, left = (min(axis) for axis in zip((0, 0), *self.screen.chars, strict=True))
        for row, col in markers:
            if row is not None and col is None and 0 <= row < self.grid.rows:
                self.screen.write(self._spot(centre((row, 0)))[0], left - 2, "→", FAINT)
            elif col is not None and row is None and 0 <= col < self.grid.cols:
                self.screen.write(top - 1, self._spot(centre((0, col)))[1], "↓", FAINT)


def _glyphs(values: Mapping[Place, str], point: Point) -> str:
    """All that stands at a point, in a few characters. A text hides the shape around it, unless that is black."""
    text = values.get(Place(MarkKind.TEXT, point), "").replace(" ", "")
    name = values.get(Place(MarkKind.SYMBOL, point), "")
    ways = list(name.removeprefix("arrows-")) if name.startswith("arrows-") else []
    ways += [way for way in "NESW" if Place(MarkKind.SYMBOL, point, way) in values]
    shape = "" if text and not name.startswith(("arrow", "circle-black")) else SYMBOLS.get(name, "")
    slants = "".join(slant for slant in "\\/" if Place(MarkKind.LINE, point, slant) in values)
    before, after, label = (values.get(Place(MarkKind.TEXT, point, corner), "") for corner in ("SW", "NE", "NW"))
    return text + shape + "".join(SYMBOLS[f"arrow-{way}"] for way in ways) or before + slants + after or label
