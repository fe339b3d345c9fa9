"""A photo of a whole puzzle that a simulated solver has filled in. It is for tests, and is never trained on."""

from __future__ import annotations

import math
from collections.abc import Iterable

import numpy as np
from PIL import Image

from puzzlelens.output.drawing import compose
from puzzlelens.output.drawing.raster import to_image
from puzzlelens.output.drawing.scene import Area
from puzzles.formats.json import puzzle_to_json
from puzzles.genre import Board
from puzzles.marks import Drawn, MarkKind
from puzzles.puzzle import Puzzle
from samples.camera import photograph
from training.handwriting.figures import Sketcher
from training.handwriting.pen import CELL, Dice, Pen
from training.handwriting.writer import Writer

FIGURES = {"circle-black": "disc", "circle-white": "ring", "square-black": "disc", "mine": "star"}


def photo_of(
    puzzle: Puzzle, marks: Iterable[Drawn], seed: int = 0, pen: str = "colour", shading: str = "shading"
) -> Image.Image:
    scene = compose(puzzle)
    left, top = math.floor(scene.area.left) - 1, math.floor(scene.area.top) - 1
    area = Area(left, top, math.ceil(scene.area.right) + 1, math.ceil(scene.area.bottom) + 1)
    drawn = to_image(scene, CELL, area=area).convert("RGBA")
    paper = np.asarray(Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn).convert("RGB"), np.float32)
    tool = Pen(Dice(seed), round(area.height), round(area.width), pen)
    tool.width = 2
    writer, sketcher = Writer(tool), Sketcher(tool)
    writer.care = 0.6
    if puzzle.definition.board in (Board.BOXES, Board.ROW) or "cages" in puzzle_to_json(puzzle):
        writer.height = min(writer.height, 0.48)
    for place, value in marks:
        y, x = place.point
        at, across = np.array([x / 2 - left, y / 2 - top]), np.array([1 - x % 2, 1 - y % 2]) / 2
        if place.kind is MarkKind.TEXT:
            writer.entry(value, at)
        elif place.kind is MarkKind.BORDER:
            sketcher.route([at - across[::-1], at + across[::-1]], along_lines=True)
        elif place.kind is MarkKind.LINE and not place.part:
            for aside in (-0.18, 0.18) if value == "double" else (0,):
                sketcher.route([at + way * across + aside * across[::-1] for way in (-1, 1)])
        elif place.kind is MarkKind.FILL:
            sketcher.draw(shading, at)
        else:
            sketcher.draw(place.part or ("disc" if value.startswith("ship") else FIGURES.get(value, value)), at)
    cover = tool.cover(tool.ink.astype(np.float32) / 255)[..., None]
    written = paper * (1 - cover * (1 - np.clip(tool.colour[::-1], 0, 255) / 255))
    return photograph(Image.fromarray(written.astype(np.uint8)), seed, strength=0.6)
