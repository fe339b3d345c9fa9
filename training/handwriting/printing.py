"""A piece of a printed grid with clues of any kind, for a simulated solver to write on."""

from __future__ import annotations

from functools import cache, lru_cache
from pathlib import Path as File
from string import ascii_letters, ascii_uppercase, digits

import cv2
import numpy as np

from puzzles.grid import Cell
from puzzles.marks import UNKNOWN
from training import fonts
from training.handwriting.pen import CELL, Dice
from vision.page import Pixels

print_fonts = cache(lambda: fonts.faces(fonts.PRINT))


@lru_cache(maxsize=20_000)
def _set(font: File, text: str) -> tuple[Pixels, int]:
    """A text cropped to its ink, and the height of the font's figures."""
    glyphs = [fonts.glyph(font, char) for char in text]
    line = np.zeros((fonts.ROWS, sum(glyph.advance for glyph in glyphs) + 2 * fonts.SIDE), np.uint8)
    x = 0
    for glyph in glyphs:
        window = line[:, x : x + glyph.ink.shape[1]]
        np.maximum(window, glyph.ink, out=window)
        x += glyph.advance
    left, top, width, height = cv2.boundingRect(line)
    return line[top : top + height, left : left + width].copy(), cv2.boundingRect(fonts.glyph(font, "8").ink)[3]


class Print:
    """`lines` and `clues` are ink, each in its own colour. `cells` are those of the grid; others are its margin."""

    def __init__(self, dice: Dice, side: int, rulings: tuple[int, int, int, int, int] = (70, 19, 2, 7, 2)) -> None:
        self.dice, self.side = dice, side
        self.lines: Pixels = np.zeros((side * CELL, side * CELL), np.uint8)
        self.clues: Pixels = self.lines.copy()
        self.printed: dict[Cell, str] = {}
        self.top, self.left = (int(dice.chance(0.17)) for _ in range(2))
        self.bottom, self.right = (side - dice.chance(0.17) for _ in range(2))
        self.cells = [(r, c) for r in range(self.top, self.bottom) for c in range(self.left, self.right)]
        self.font = dice.choices(*print_fonts())[0]
        self.height = dice.uniform(0.32, 0.72)
        self.stretch = dice.uniform(0.88, 1.1)
        self.offset = dice.gauss(0, 0.015), dice.gauss(0, 0.035)
        self.radius = dice.uniform(0.26, 0.43)
        self.habit = dice.random()
        self.thin = dice.choices((1, 2, 3, 4), (35, 40, 20, 5))[0]
        self.heavy = self.thin + dice.randint(2, 5)
        self.ruling = dice.choices(("lines", "dashes", "dots", "boxes", "none"), rulings)[0]
        spans = ((0.11, 0.2), (0.18, 0.4), (0.03, 0.06), (9, 24), (150, 330))
        self._sea = (dice.choice((2, 3, 3)), *(dice.uniform(*span) for span in spans))
        self.room = 1.0
        """The greatest height of what is written in a cell."""
        self._rule()

    @property
    def free(self) -> list[Cell]:
        """The cells that have room for an entry."""
        return [cell for cell in self.cells if cell not in self.printed]

    def _rule(self) -> None:
        dice = self.dice
        level = 255 if dice.chance(0.55) else dice.randint(70, 220)
        top, left, bottom, right = (at * CELL for at in (self.top, self.left, self.bottom, self.right))
        if self.ruling in ("lines", "dashes"):
            period = dice.choice((5, 8, 11, 16)) if self.ruling == "dashes" else 1
            dashes = (np.arange(len(self.lines)) % period < period * dice.uniform(0.4, 0.7)) * np.uint8(level)
            for sheet, first, last, start, end in (
                (self.lines, top, bottom, left, right),
                (self.lines.T, left, right, top, bottom),
            ):
                for at in range(first - self.thin // 2, last + 1, CELL):
                    window = sheet[max(at, 0) : at + self.thin, start:end]
                    np.maximum(window, dashes[start:end], out=window)
            if dice.chance(0.85):
                far = [
                    at if 0 < at < len(self.lines) else at + (20 if at else -20) for at in (left, top, right, bottom)
                ]
                cv2.rectangle(self.lines, far[:2], far[2:], 255, self.heavy)
        elif self.ruling == "dots":
            for y in range(top, bottom + 1, CELL):
                for x in range(left, right + 1, CELL):
                    cv2.circle(self.lines, (x, y), self.thin + 2, 255, -1, cv2.LINE_AA)
        elif self.ruling == "boxes":
            half = dice.uniform(0.23, 0.42)
            self.room = half * 1.7
            self.height = min(self.height, half * 1.4)
            for r, c in self.cells:
                cv2.rectangle(self.lines, _at((r, c), -half, -half), _at((r, c), half, half), 255, self.thin)

    def regions(self, boxes: bool) -> None:
        """Heavy borders: a Sudoku's boxes, or rooms of any shape."""
        dice = self.dice
        if self.ruling not in ("lines", "dashes"):
            return
        rows, cols = dice.randrange(3), dice.randrange(3)
        for r, c in self.cells:
            if r % 3 == rows if boxes else dice.chance(0.36):
                self._bar(r * CELL, c * CELL, 0, CELL)
            if c % 3 == cols if boxes else dice.chance(0.36):
                self._bar(r * CELL, c * CELL, CELL, 0)

    def _bar(self, y: int, x: int, down: int, across: int) -> None:
        y, x = y - self.heavy // 2, x - self.heavy // 2
        self.lines[max(y, 0) : y + down + self.heavy, max(x, 0) : x + across + self.heavy] = 255

    def text(self, cell: Cell, text: str, x: float = 0, y: float = 0, scale: float = 1, white: bool = False) -> None:
        ink, figures = _set(self.font, text)
        zoom = min(self.height * scale * CELL / figures, 0.84 * CELL / ink.shape[1])
        size = max(round(ink.shape[1] * zoom * self.stretch), 1), max(round(ink.shape[0] * zoom), 1)
        ink = np.asarray(cv2.resize(ink, size, interpolation=cv2.INTER_AREA if zoom < 0.6 else cv2.INTER_LINEAR))
        left, top = _at(cell, x + self.offset[0] * scale, y + self.offset[1] * scale)
        left, top = max(left - size[0] // 2, 0), max(top - size[1] // 2, 0)
        window = self.clues[top : top + size[1], left : left + size[0]]
        ink = ink[: window.shape[0], : window.shape[1]]
        window[:] = np.minimum(window, 255 - ink) if white else np.maximum(window, ink)

    def clue(self, cell: Cell, kind: str) -> None:
        dice = self.dice
        number = str(dice.randint(10, 39) if kind == "number" and dice.chance(0.15) else dice.randrange(10))
        self.printed[cell] = UNKNOWN
        if kind in ("digit", "number", "letter"):
            self.printed[cell] = dice.choice(ascii_uppercase) if kind == "letter" else number
            self.text(cell, self.printed[cell])
        elif kind == "several":
            spots = dice.choice((((-1, -1), (1, 1)), ((-1, -1), (1, -1), (0, 1)), ((0, -1), (-1, 0), (1, 0), (0, 1))))
            for x, y in spots:
                self.text(cell, dice.choice("11234?"), 0.21 * x, 0.21 * y, 0.6)
        elif kind == "corner":
            self.text(cell, str(dice.randint(1, 30)) + dice.choice(("", "", "+", "×", "-")), -0.2, -0.3, 0.4)
        elif kind in ("arrow", "black arrow"):
            self._arrow_clue(cell, number, kind == "black arrow" and dice.chance(0.6))
        elif kind == "split":
            self._split(cell)
        elif kind in ("black", "grey"):
            self._fill(cell, 255 if kind == "black" else int(50 + 110 * self.habit))
            if kind == "black" and dice.chance(0.5):
                self.text(cell, number, white=True)
        elif kind in ("circle", "circled"):
            black = dice.chance(0.5 if kind == "circle" else 0.2)
            radius = round(CELL * (self.radius if kind == "circle" else 0.42))
            cv2.circle(self.clues, _at(cell), radius, 255, -1 if black else min(self.thin, 3), cv2.LINE_AA)
            if kind == "circled":
                self.text(cell, number, scale=0.8, white=black)
        elif kind == "ship":
            self._ship(cell)
        else:
            self.text(cell, dice.choice("★✕?▲♣☾→←↑↓≈≈≋○+"))

    def caption(self, row: int) -> None:
        """A title, or pieces of a fleet, along a row of the margin."""
        dice = self.dice
        y = dice.uniform(0, 0.5) * (1 if row else -1)
        is_fleet, scale = dice.chance(0.3), dice.uniform(0.5, 1)
        for col in range(dice.randrange(3), dice.randint(2, self.side)):
            self.printed[row, col] = UNKNOWN
            text = (
                dice.choice("●■")
                if is_fleet
                else "".join(dice.choices(f"{ascii_letters}{digits}★()", k=dice.randint(2, 3)))
            )
            self.text((row, col), text, dice.uniform(-0.1, 0.1), y, scale * (1.6 if is_fleet else 1))

    def ornament(self, cell: Cell, kind: str) -> None:
        """Print that leaves the middle of a cell free."""
        dice = self.dice
        x, y = dice.choice(((0.5, 0), (0, 0.5)))
        if kind == "sign":
            self.text(cell, dice.choice("<>" if x else "∧∨"), x, y, 0.6)
        elif kind == "dot":
            at = _at(cell, x, y) if dice.chance(0.7) else _at(cell, 0.5, 0.5)
            radius, black = round(5 + 6 * self.habit), dice.chance(0.5)
            cv2.circle(self.lines, at, radius, 255 * black, -1, cv2.LINE_AA)
            cv2.circle(self.lines, at, radius, 255, 1, cv2.LINE_AA)
        elif kind == "tint":
            self._fill(cell, int(25 + 60 * self.habit))
        elif kind == "tube":
            cv2.line(self.clues, _at(cell), _at(cell, 2 * x, 2 * y), int(45 + 50 * self.habit), 16, cv2.LINE_AA)
        else:
            for step in np.arange(-0.42, 0.42, 0.14):
                ends = [(0.84 * x or at, 0.84 * y or at) for at in (step, step + 0.07)]
                cv2.line(self.lines, _at(cell, *ends[0]), _at(cell, *ends[1]), 255, 1)

    def _fill(self, cell: Cell, level: int) -> None:
        window = self.clues[cell[0] * CELL : (cell[0] + 1) * CELL, cell[1] * CELL : (cell[1] + 1) * CELL]
        np.maximum(window, level, out=window)

    def _split(self, cell: Cell) -> None:
        """A diagonal on white, grey or black, with a sum on neither, one or both of its sides."""
        level = (0, 60, 110, 160, 255)[int(5 * self.habit)]
        self._fill(cell, level)
        cv2.line(self.clues, _at(cell, -0.5, -0.5), _at(cell, 0.5, 0.5), 255 * (level < 255), self.thin, cv2.LINE_AA)
        for x, y in ((0.2, -0.22), (-0.2, 0.22)):
            if self.dice.chance(0.5):
                self.text(cell, str(self.dice.randint(3, 45)), x, y, 0.55, white=level == 255)

    def _arrow_clue(self, cell: Cell, number: str, black: bool) -> None:
        dice = self.dice
        if black or self.habit < 0.3:
            self._fill(cell, 255 if black else 55)
        if self.habit > 0.6 and dice.chance(0.6):
            for x, y in ((0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5)):
                cv2.line(self.lines, _at(cell, x or -0.5, y or -0.5), _at(cell, x or 0.5, y or 0.5), 255, self.heavy)
        way, side = dice.choice((-0.27, 0.27)), 0.26 if self.radius < 0.36 else -0.26
        way, level_with = way * (0.6 + 0.4 * self.stretch - 0.2 * self.habit), -0.3 if self.stretch < 1.03 else 0.3
        ends = ((side, -way), (side, way)) if dice.chance(0.5) else ((-way, level_with), (way, level_with))
        upright = ends[0][0] == ends[1][0]
        self.text(cell, number, -0.4 * side * upright, -level_with / 3 * (not upright), 0.8, white=black)
        level = 0 if black else 255
        cv2.arrowedLine(self.clues, *(_at(cell, *end) for end in ends), level, min(self.thin, 3), cv2.LINE_AA, 0, 0.3)

    def _ship(self, cell: Cell) -> None:
        dice, half = self.dice, self.radius
        level = 255 if self.habit < 0.6 else 190
        piece = dice.choice(("sea", "sea", "single", "middle", "end", "end"))
        if piece == "sea":
            count, gap, half, swing, pace, level = self._sea
            for down in (np.arange(count) - (count - 1) / 2) * gap:
                wave = [_at(cell, x, down + swing * np.sin(x * pace)) for x in np.linspace(-half, half, 17)]
                cv2.polylines(self.clues, [np.array(wave)], False, level, min(self.thin, 2), cv2.LINE_AA)
            return
        if piece != "middle":
            cv2.circle(self.clues, _at(cell), round(half * CELL), level, -1, cv2.LINE_AA)
        if piece != "single":
            box = [-half, -half, half, half]
            if piece == "end":
                box[dice.randrange(4)] = 0
            cv2.rectangle(self.clues, _at(cell, *box[:2]), _at(cell, *box[2:]), level, -1)


def _at(cell: Cell, x: float = 0, y: float = 0) -> tuple[int, int]:
    return round((cell[1] + 0.5 + x) * CELL), round((cell[0] + 0.5 + y) * CELL)
