"""A scene on a PDF page."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import FILL_EVEN_ODD, Canvas

from puzzlelens.output.drawing.look import colour_of
from puzzlelens.output.drawing.scene import CAP_HEIGHT, Circle, Lettering, Path, Point, Scene
from samples.style import Style, font_file, pdf_font

TRACING_SIZE = 240
"""The font size, in pixels, at which outlines are traced."""
SHORTEST_DASH = 0.001
"""PDF viewers lengthen a dash of no length, which would spoil a dot."""
LINE_CAPS = {"butt": 0, "round": 1, "square": 2}


def paint(canvas: Canvas, scene: Scene, origin: Point, cell: float, style: Style) -> None:
    """Draw a scene with its grid's top left corner at a point of the page."""
    palette = style.palette
    canvas.saveState()
    canvas.transform(cell, 0, 0, -cell, *origin)
    for shape in scene.shapes:
        if shape.fill:
            canvas.setFillColor(colour_of(shape.fill, palette))
        if isinstance(shape, Lettering):
            _text(canvas, shape, style)
            continue
        if shape.stroke:
            canvas.setStrokeColor(colour_of(shape.stroke, palette))
            canvas.setLineWidth(shape.width)
        if isinstance(shape, Circle):
            canvas.setDash([])
            canvas.circle(*shape.at, shape.radius, stroke=bool(shape.stroke), fill=bool(shape.fill))
        else:
            _path(canvas, shape)
    canvas.restoreState()


def _path(canvas: Canvas, shape: Path) -> None:
    canvas.setLineCap(LINE_CAPS[shape.ends])
    canvas.setLineJoin(int(shape.ends == "round"))
    canvas.setDash([max(length, SHORTEST_DASH) for length in shape.dash or ()])
    path = canvas.beginPath()
    path.moveTo(*shape.points[0])
    for point in shape.points[1:]:
        path.lineTo(*point)
    if shape.closed:
        path.close()
    canvas.drawPath(path, stroke=bool(shape.stroke), fill=bool(shape.fill))


def _text(canvas: Canvas, text: Lettering, style: Style) -> None:
    """Text is set at a usual size and scaled, so that its capitals are as tall as the scene means them to be."""
    font, size = pdf_font(style.font, text.face), 10
    scale = text.size / size * CAP_HEIGHT / _cap_height(style.font)
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale, text.at[0], text.baseline)
    x = -stringWidth(text.text, font, size) / 2 if text.anchor == "middle" else 0
    if style.outlined:
        path = canvas.beginPath()
        for char in text.text:
            for contour in _contours(style.font, text.face, char):
                for index, (dx, dy) in enumerate(contour):
                    (path.lineTo if index else path.moveTo)(x + dx * size, dy * size)
                path.close()
            x += stringWidth(char, font, size)
        canvas.drawPath(path, stroke=False, fill=True, fillMode=FILL_EVEN_ODD)
    else:
        canvas.setFont(font, size)
        canvas.drawString(x, 0, text.text)
    canvas.restoreState()


@cache
def _cap_height(family: str) -> float:
    return max(y for contour in _contours(family, "regular", "H") for _, y in contour)


@cache
def _contours(family: str, face: str, char: str) -> list[list[Point]]:
    """A character's outline, in font sizes from the start of its baseline, with y up."""
    side = TRACING_SIZE
    image = Image.new("L", (2 * side, 2 * side))
    font = ImageFont.truetype(font_file(family, face), side)
    ImageDraw.Draw(image).text((side / 2, side * 1.5), char, 255, font, "ls")
    contours, _ = cv2.findContours((np.asarray(image) > 63).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    polygons = (cv2.approxPolyDP(contour, 1.0, True).reshape(-1, 2).tolist() for contour in contours)
    return [[((x + 0.5) / side - 0.5, 1.5 - (y + 0.5) / side) for x, y in polygon] for polygon in polygons]
