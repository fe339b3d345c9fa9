"""Sketches of what is drawn inside grids, and their readings."""

from functools import cache

import numpy as np

from parsers.parse import parse
from puzzles.catalogue import CATALOGUE
from puzzles.grid import Grid
from tests.lettering import Sketch
from vision.diagram import Diagram
from vision.ocr.reader import glyph_reader

PHOTO = {"cell": 36, "blur": 0.03, "noise": 3}
REGIONS = ("aabbb", "acccb", "adcbb", "addee", "ddeee")
reader = cache(glyph_reader)


class Marked(Sketch):
    """Cells are (row, column)."""

    def __init__(self, rows, cols, dashed=False, line=0.025, **looks):
        super().__init__(rows, cols, line=0 if dashed else line, **looks)
        if dashed:
            for border in Grid(rows, cols).borders:
                self.border(border, line, dashed=True)
            self.box(0, 0, cols, rows, outline=self.colour)

    def border(self, border, width=0.08, colour=None, dashed=False):
        (top, left), (r, c) = border
        start, end = np.array([c, r]), np.array([left + 1, top + 1])
        for a, b in [(step / 5, step / 5 + 0.1) for step in range(5)] if dashed else [(0, 1)]:
            self.line(start + a * (end - start), start + b * (end - start), width=width, colour=colour)

    def regions(self, rows=REGIONS, **looks):
        for border in borders_of(rows):
            self.border(border, **looks)
        return self

    def fill(self, cell, colour, inset=0.0, outline=None, width=0.03):
        r, c = cell
        self.box(c + inset, r + inset, c + 1 - inset, r + 1 - inset, colour, outline, width)

    def clues(self, clues, size=0.7, at=(0.5, 0.5), **looks):
        for (r, c), text in clues.items():
            self.text(text, c + at[1], r + at[0], size, **looks)
        return self

    def stone(self, cell, fill, radius=0.35):
        self.circle(cell[1] + 0.5, cell[0] + 0.5, radius, fill, fill if fill != "white" else "black")

    def cross(self, cell, reach=0.25, lean=0.0):
        y, x = cell[0] + 0.5, cell[1] + 0.5
        self.line((x - reach, y - reach - lean), (x + reach, y + reach), width=0.06)
        self.line((x - reach, y + reach + lean), (x + reach, y - reach), width=0.06)

    def ship(self, cell, piece, reach=0.38):
        y, x = cell[0] + 0.5, cell[1] + 0.5
        if piece != "+":
            self.stone(cell, self.colour, reach)
        squared = {
            "^": (-1, 0, 1, 1),
            "v": (-1, -1, 1, 0),
            "<": (0, -1, 1, 1),
            ">": (-1, -1, 0, 1),
            "+": (-1, -1, 1, 1),
        }
        if piece in squared:
            self.box(*(np.array([x, y, x, y]) + reach * np.array(squared[piece])), self.colour)

    def waves(self, cell):
        across = np.linspace(0.22, 0.78, 20)
        for down in (0.35, 0.5, 0.65):
            self.line(*zip(cell[1] + across, cell[0] + down + 0.04 * np.sin(across * 16), strict=True), width=0.04)

    def sign(self, smaller, larger, reach=0.12):
        way = np.subtract(larger, smaller)[::-1]
        middle = (np.add(smaller, larger)[::-1] + 1) / 2
        ends = [middle + reach * (way + side * 1.2 * way[::-1]) for side in (1, -1)]
        self.line(ends[0], middle - reach * way, ends[1], width=0.04)

    def diagram(self, **view):
        return Diagram(self.view(**view), reader("auto"))

    def read(self, slug, given=None, **view):
        return parse(self.diagram(**view), CATALOGUE[slug], given or {})


def borders_of(rows):
    return {(a, b) for a, b in Grid(len(rows), len(rows[0])).borders if rows[a[0]][a[1]] != rows[b[0]][b[1]]}


def likely(chances):
    return {key for key, chance in chances.items() if chance > 0.5}
