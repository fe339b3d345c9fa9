"""Grids with labels, drawn in fonts that the glyph network was not trained on."""

from pathlib import Path

import cv2
import font_caladea
import font_source_sans_pro
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vision.lattice import Lattice
from vision.page import Box, Chars, Page, Text
from vision.view import view_of


def _font(package, name):
    return next(path for path in sorted(Path(package.__file__).parent.rglob("*.?tf")) if path.stem == name)


SANS = _font(font_source_sans_pro, "SourceSansPro-Regular")
BOLD = _font(font_source_sans_pro, "SourceSansPro-Bold")
SERIF = _font(font_caladea, "Caladea-Regular")
CELL = 120


def ink_of(text, font=SANS, size=40):
    """A label as a reader takes it."""
    picture = Image.new("L", (size * (len(text) + 1), 2 * size))
    ImageDraw.Draw(picture).text((size // 2, size // 4), text, 255, ImageFont.truetype(font, size))
    return np.asarray(picture)


class Sketch:
    """Places are x and y in cells, with a margin of a cell and a half around the grid."""

    def __init__(self, rows, cols, line=0.025, paper="white", colour="black"):
        self.rows, self.cols, self.colour, self.chars = rows, cols, colour, []
        self.picture = Image.new("RGB", ((cols + 3) * CELL, (rows + 3) * CELL), paper)
        self.draw = ImageDraw.Draw(self.picture)
        for row in range(rows + 1 if line else 0):
            self.line((0, row), (cols, row), width=line)
        for col in range(cols + 1 if line else 0):
            self.line((col, 0), (col, rows), width=line)

    @staticmethod
    def at(*places):
        return [(place + 1.5) * CELL for place in places]

    def line(self, *points, width=0.025, colour=None):
        self.draw.line(self.at(*np.ravel(points)), colour or self.colour, round(width * CELL), "curve")

    def box(self, left, top, right, bottom, fill=None, outline=None, width=0.03):
        self.draw.rectangle(self.at(left, top, right, bottom), fill, outline, round(width * CELL))

    def polygon(self, *points, fill):
        self.draw.polygon(self.at(*np.ravel(points)), fill)

    def circle(self, x, y, radius, fill="white", outline="black"):
        self.draw.ellipse(self.at(x - radius, y - radius, x + radius, y + radius), fill, outline, 4)

    def text(self, text, x, y, size=0.7, font=SANS, colour=None, anchor="mm", code=None):
        """`code` also puts that character in the text layer."""
        face = ImageFont.truetype(font, round(size * CELL))
        self.draw.text(self.at(x, y), text, colour or self.colour, face, anchor)
        if code:
            alone = Image.new("L", self.picture.size)
            ImageDraw.Draw(alone).text(self.at(x, y), text, 255, face, anchor)
            self.chars.append((code, alone.getbbox()))

    def page(self, cell=50, blur=0.0, noise=0.0):
        scale = cell / CELL
        image = cv2.resize(np.asarray(self.picture)[..., ::-1], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        if blur:
            light = np.linspace(0.5, 0.85, image.shape[1])[:, None]
            image = cv2.GaussianBlur(image, (0, 0), blur * cell) * light + 20
            image = np.clip(image + np.random.default_rng(1).normal(0, noise, image.shape), 0, 255).astype(np.uint8)
        chars = tuple(Text(code, Box(*(side * scale for side in box)), cell) for code, box in self.chars)
        return Page(1, image, "vector" if chars else "picture", chars_of(chars))

    def view(self, cell=50, blur=0.0, noise=0.0, **lattice):
        ys, xs = np.mgrid[: self.rows + 1, : self.cols + 1]
        mesh = ((np.dstack([xs, ys]) + 1.5) * cell - 0.5).astype(np.float32)
        return view_of(self.page(cell, blur, noise), Lattice(mesh, **lattice))


def chars_of(texts):
    boxes = np.array([text.box for text in texts], float).reshape(-1, 4)
    return Chars([text.text for text in texts], boxes, [(one.size, one.bold, one.italic, one.colour) for one in texts])
