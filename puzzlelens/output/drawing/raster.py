"""A scene as pixels, to lay over a page or a photo."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from puzzlelens.output.drawing.look import COLOURS, Palette, colour_of
from puzzlelens.output.drawing.scene import Area, Circle, Lettering, Path, Point, Scene

SMOOTHING = 2
"""Pillow draws hard edges, so the scene is drawn this many times too large."""
SYSTEM_FONTS = ("LiberationSans-Regular.ttf", "Arial.ttf", "arial.ttf", "DejaVuSans.ttf")
PLAIN_SIGNS = str.maketrans("×÷−", "x/-")


def to_image(scene: Scene, cell: int = 48, *, area: Area | None = None, palette: Palette = COLOURS) -> Image.Image:
    """An RGBA picture, clear where nothing is drawn, of some area (by default all) at `cell` pixels to a cell."""
    area = area or scene.area
    size = (max(1, round(area.width * cell)), max(1, round(area.height * cell)))
    image = Image.new("RGBA", (size[0] * SMOOTHING, size[1] * SMOOTHING))
    brush = _Brush(ImageDraw.Draw(image), cell * SMOOTHING, palette)
    for placed in scene.shapes:
        shape = placed.moved(-area.left, -area.top)
        if isinstance(shape, Lettering):
            brush.text(shape)
        elif isinstance(shape, Circle):
            brush.circle(shape)
        else:
            brush.path(shape)
    return image.reduce(SMOOTHING)


@lru_cache(maxsize=64)
def _font(size: int) -> tuple[ImageFont.FreeTypeFont | ImageFont.ImageFont, bool]:
    """A font, and whether it has the signs of arithmetic. Pillow's own has little more than ASCII."""
    for name in SYSTEM_FONTS:
        try:
            return ImageFont.truetype(name, size), True
        except OSError:
            continue
    return ImageFont.load_default(size), False


class _Brush:
    def __init__(self, draw: ImageDraw.ImageDraw, scale: int, palette: Palette) -> None:
        self._draw = draw
        self._scale = scale
        self._palette = palette

    def text(self, text: Lettering) -> None:
        font, has_signs = _font(max(1, round(text.size * self._scale)))
        line = " ".join((text.text if has_signs else text.text.translate(PLAIN_SIGNS)).split())
        at = (text.at[0] * self._scale, text.baseline * self._scale)
        weight = text.size * self._scale / 60 if text.face == "bold" else 0
        anchor = "ls" if text.anchor == "start" else "ms"
        self._draw.text(at, line, colour_of(text.fill, self._palette), font, anchor, stroke_width=weight)

    def circle(self, circle: Circle) -> None:
        fill, stroke = (colour_of(tone, self._palette) if tone else None for tone in (circle.fill, circle.stroke))
        box = [length * self._scale for length in circle.area]
        self._draw.ellipse(box, fill, stroke, max(1, round(circle.width * self._scale)))

    def path(self, path: Path) -> None:
        if path.fill:
            self._polygon(path.points, colour_of(path.fill, self._palette))
        if not path.stroke:
            return
        colour, half = colour_of(path.stroke, self._palette), path.width / 2
        square = path.ends == "square" or (path.closed and len(path.points) == 4 and not path.dash)
        for start, end in _strokes(path):
            if length := math.dist(start, end):
                dx, dy = (end[0] - start[0]) * half / length, (end[1] - start[1]) * half / length
                (x0, y0), (x1, y1) = (start[0] - dx * square, start[1] - dy * square), end
                x1, y1 = x1 + dx * square, y1 + dy * square
                self._polygon([(x0 - dy, y0 + dx), (x1 - dy, y1 + dx), (x1 + dy, y1 - dx), (x0 + dy, y0 - dx)], colour)
            if path.ends == "round" or (path.closed and not square):
                for point in (start, end):
                    self.circle(Circle(point, half, fill=path.stroke))

    def _polygon(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon([(x * self._scale, y * self._scale) for x, y in points], colour)


def _strokes(path: Path) -> Iterator[tuple[Point, Point]]:
    """The straight stretches of a path that have ink."""
    sides = pairwise(path.points + path.points[:1] if path.closed else path.points)
    if not path.dash:
        yield from sides
        return
    dash, period, walked = path.dash[0], sum(path.dash), 0.0
    for (x0, y0), (x1, y1) in sides:
        length = math.dist((x0, y0), (x1, y1)) or math.ulp(1)
        for count in range(int(walked / period), int((walked + length) / period) + 1):
            first, last = max(count * period - walked, 0), min(count * period + dash - walked, length)
            if first <= last:
                start, end = ((x0 + (x1 - x0) * at / length, y0 + (y1 - y0) * at / length) for at in (first, last))
                yield start, end
        walked += length
