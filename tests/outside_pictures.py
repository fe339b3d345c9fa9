"""Pages with empty grids, and with whatever a test draws around them. Places are (x, y) in cells."""

import io
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from puzzles import clues
from puzzles.puzzle import Puzzle
from puzzles.reading import Sight
from puzzles.reading.unexplained import Explanation
from puzzles.sight.parser import Parser
from samples.style import font_file
from vision.diagram import Diagram
from vision.lattice import Lattice
from vision.ocr.reader import glyph_reader
from vision.page import Page
from vision.view import view_of

FINE = 2
"""Drawn so many times too large, for smooth edges."""
ARROWS = {
    "block": [(-4, -1.5), (0, -1.5), (0, -3.6), (4, 0), (0, 3.6), (0, 1.5), (-4, 1.5)],
    "triangle": [(-2, -2.3), (2, 0), (-2, 2.3)],
    "dart": [(-3.6, -4), (4, 0), (-3.6, 4), (-2.4, 0)],
    "thin": [(-4.5, -0.35), (1.5, -0.35), (1.5, -1.8), (4.5, 0), (1.5, 1.8), (1.5, 0.35), (-4.5, 0.35)],
    "signpost": [(-4, -2.6), (0.6, -2.6), (4, 0), (0.6, 2.6), (-4, 2.6)],
    "chevron": [(-4, -0.4), (2.6, -0.4), (0.6, -2.4), (1.2, -3), (4.2, 0), (1.2, 3), (0.6, 2.4), (2.6, 0.4), (-4, 0.4)],
}
PROSE = "Place the pieces so that every rule of the puzzle holds, and enter the rows."


@cache
def _font(family, face, size):
    return ImageFont.truetype(font_file(family, face), size)


class Paper:
    """The first grid's top left corner is (0, 0)."""

    def __init__(self, rows=5, cols=5, *, cell=40, font="source-sans", size=(22, 16), corner=(6, 4), box_side=1):
        self.cell, self.font, self.corner = cell, font, corner
        self.image = Image.new("RGB", (size[0] * cell * FINE, size[1] * cell * FINE), "white")
        self.pen = ImageDraw.Draw(self.image)
        self.lattices = []
        if rows:
            self.grid(0, 0, rows, cols, box_side)

    def at(self, *places):
        return [(place + self.corner[i % 2]) * self.cell * FINE for i, place in enumerate(places)]

    def stroke(self, cells):
        return max(round(cells * self.cell * FINE), 1)

    def grid(self, x, y, rows, cols, box_side=1):
        inset = (1 - box_side) / 2
        for r, c in np.ndindex(rows, cols):
            self.box(x + c + inset - 0.01, y + r + inset - 0.01, box_side + 0.02, box_side + 0.02)
        corners = np.meshgrid(np.arange(cols + 1) + x + self.corner[0], np.arange(rows + 1) + y + self.corner[1])
        mesh = (np.dstack(corners) * self.cell - 0.5).astype(np.float32)
        self.lattices.append(Lattice(mesh, "lines" if box_side == 1 else "boxes", box_side))

    def box(self, x, y, width, height, fill=None):
        self.pen.rectangle(self.at(x, y, x + width, y + height), fill, "black", self.stroke(0.03))

    def text(self, x, y, text, size=0.65, face="regular", anchor="mm", fill="black"):
        self.pen.text(self.at(x, y), text, fill, _font(self.font, face, self.stroke(size)), anchor)

    def clues(self, side, texts, depth=0.5, **style):
        grid = self.lattices[0].grid
        for line, text in enumerate(texts):
            far = {"top": -depth, "left": -depth, "bottom": grid.rows + depth, "right": grid.cols + depth}[side]
            x, y = (line + 0.5, far) if side in ("top", "bottom") else (far, line + 0.5)
            self.text(x, y, text.strip("."), **style)

    def column(self, x, y, texts, step=0.7, **style):
        for line, text in enumerate(texts):
            self.text(x, y + line * step, text, **{"size": 0.5, "anchor": "lm", **style})

    def ring(self, x, y, radius=0.45):
        self.pen.ellipse(self.at(x - radius, y - radius, x + radius, y + radius), None, "#aaa", self.stroke(0.07))

    def arrow(self, x, y, kind="block", towards=1, letter="", fill="black"):
        """`towards` is a complex number: 1 points right, and 1j down."""
        points = [complex(x, y) + complex(*point) * towards / 10 for point in ARROWS[kind]]
        self.pen.polygon([tuple(self.at(point.real, point.imag)) for point in points], fill, "black", self.stroke(0.03))
        if letter:
            self.text(x - 0.04 * towards.real, y - 0.04 * towards.imag, letter, 0.36, "bold", fill="white")

    def star(self, x, y, radius=0.3):
        points = [complex(x, y) - 1j * radius * (0.42 if i % 2 else 1) * np.exp(1j * np.pi * i / 5) for i in range(10)]
        self.pen.polygon([tuple(self.at(point.real, point.imag)) for point in points], "black")

    def ship(self, x, y, length, beam=0.55, seam=0.1, fill="black", down=False, square=False):
        for i in range(length):
            start = i * beam * (1 + seam)
            left, top = (x, y + start) if down else (x + start, y)
            first, last = i == 0 and not square, i == length - 1 and not square
            corners = (first, first, last, last) if down else (first, last, last, first)
            area = [round(place) for place in self.at(left, top, left + beam, top + beam)]
            radius = self.stroke(beam / 2) - 2
            self.pen.rounded_rectangle(area, radius, fill, "black", self.stroke(0.03), corners=corners)

    def fleet(self, x, y, rows, beam=0.55, **style):
        for line, lengths in enumerate(rows):
            along = 0.0
            for length in lengths:
                place = (x + line * 1.5 * beam, y + along) if style.get("down") else (x + along, y + line * 1.5 * beam)
                self.ship(*place, length, beam, **style)
                along += (length * 1.1 + 0.6) * beam

    def bank(self, x, y, forms, letters="", unit=0.5, kind="squares"):
        """The kinds are "squares" with seams, "solid", "ruled" and "outline"."""
        for index, form in enumerate(forms):
            squares = [(r, c) for r, row in enumerate(form) for c, mark in enumerate(row) if mark == "#"]
            cells = [(x + c * unit, y + r * unit) for r, c in squares]
            inset = 0.06 * unit if kind == "squares" else -0.01
            for (r, c), (left, top) in zip(squares, cells, strict=True):
                if kind != "outline":
                    fill = "#ccc" if kind == "ruled" else "black"
                    self.box(left + inset, top + inset, unit - 2 * inset, unit - 2 * inset, fill)
                    continue
                for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    if (r + dr, c + dc) not in squares:
                        self.box(
                            left + unit * (dc > 0), top + unit * (dr > 0), unit * abs(dr) + 0.03, unit * abs(dc) + 0.03
                        )
            if letters:
                ink = "white" if kind in ("squares", "solid") else "black"
                self.text(cells[1][0] + unit / 2, cells[1][1] + unit / 2, letters[index], 0.8 * unit, "bold", fill=ink)
            x += (len(form[0]) + 0.75) * unit

    def page(self, finish="clean"):
        """The finish is "clean", "dark" for a dark theme, "grey", or "worn" for a soft and unevenly lit JPEG."""
        image = self.image.reduce(FINE)
        if finish == "dark":
            image = ImageOps.invert(image)
        elif finish == "grey":
            image = image.convert("L").convert("RGB")
        elif finish == "worn":
            pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(0.8)), np.float32)
            pixels = (30 + 0.8 * pixels) * np.linspace(0.65, 1, image.width, dtype=np.float32)[:, None]
            pixels += np.random.default_rng(1).normal(0, 4, (*pixels.shape[:2], 1))
            Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(file := io.BytesIO(), "JPEG", quality=70)
            image = Image.open(file)
        return Page(1, np.ascontiguousarray(np.asarray(image)[..., ::-1]), "picture")

    def diagram(self, index=0, finish="clean"):
        lattice = self.lattices[index]
        others = [other for other in self.lattices if other is not lattice]
        return Diagram(view_of(self.page(finish), lattice), glyph_reader(), others)

    def read(self, genre, index=0, finish="clean", given=None, picks=None):
        """The fields that stand outside a grid, and the parser with its record."""
        sight, given = Sight(self.diagram(index, finish).marks), given or {}
        parser = Parser(sight, Puzzle(genre, sight.grid.rows, sight.grid.cols), given, picks or {})
        fields = parser.genre.outside.read(parser) if parser.genre.outside else {}
        for layer in (*parser.genre.layers, clues.MARKERS):
            if (layer.in_legend or layer is clues.MARKERS) and layer.keys[0] not in given:
                fields |= layer.read(parser)
        parser.problems += Explanation(parser).weight().problems
        return {key: value for key, value in fields.items() if value or key != "markers"}, parser

    def fields(self, genre, index=0, finish="clean"):
        """The same fields, where there must be no problem."""
        fields, chooser = self.read(genre, index, finish)
        assert chooser.problems == []
        return fields
