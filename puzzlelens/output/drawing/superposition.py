"""What was read, as a clear sheet to lay over the picture that it was read from."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from puzzlelens.output.drawing.composition import compose
from puzzlelens.output.drawing.look import COLOURS
from puzzlelens.output.drawing.scene import (
    PUZZLE_PARTS,
    Area,
    Circle,
    Lettering,
    Path,
    Point,
    Ring,
    Scene,
    ScenePart,
    Shape,
    Tone,
)
from puzzlelens.output.drawing.vector import to_svg
from puzzles.genre import Board
from puzzles.puzzle import Address, Puzzle

Corners = Sequence[Sequence[Sequence[float]]]
"""The corners of the cells, row by row, each x and y in pixels."""

READ = "#c2187f"
SHRINK = 0.55
LEAST_SIZE = 0.27
ASIDE = 0.46
"""How far a clue's text steps down and to the right, in font sizes, so that the printed one shows beside it."""
WIDEST_LINE = 0.045
PALETTE = {
    **COLOURS,
    Tone.INK: READ,
    Tone.RULING: f"{READ}55",
    Tone.SHADE: f"{READ}66",
    Tone.GREY: f"{READ}30",
    Tone.PALE: f"{READ}18",
}
_LISTED = ("words", "fleet", "shapes", "shape_letters", "stars", "total", "letters", "all_given", "markers")
"""The keys whose place in a picture is not the one that they have in the drawing."""


def reading_svg(puzzle: Puzzle, mesh: Corners, size: Sequence[int], rings: Mapping[Address, Ring]) -> str:
    """An SVG of the picture's shape, with the puzzle's grid, clues and marks where the mesh puts them."""
    if not _fits(mesh, puzzle) or puzzle.definition.board is Board.ROW:
        return ""
    scene = compose(puzzle, rings={at: ring for at, ring in rings.items() if at[0] not in _LISTED})
    bend = _Bend(mesh)
    shapes = [shape for shape in scene.only(*PUZZLE_PARTS).shapes if _is_shown(shape)]
    parts = {
        ScenePart.CLUES: tuple(map(bend.shape, _sheer(shapes, puzzle))),
        ScenePart.RINGS: tuple(map(bend.shape, scene.parts[ScenePart.RINGS])),
    }
    area = bend.area(size)
    return to_svg(Scene(parts, "What was read, laid over the picture"), area=area, paper=False, palette=PALETTE)


def rings_over(puzzle: Puzzle, mesh: Corners, size: Sequence[int], rings: Mapping[Address, Ring]) -> str:
    """The same with only the rings. Each has a white rim, so that it shows on any print, and without colour."""
    if not _fits(mesh, puzzle):
        return ""
    bend = _Bend(mesh)
    drawn = list(map(bend.shape, compose(puzzle, rings=rings).parts.get(ScenePart.RINGS, ())))
    rims = [replace(ring, stroke=Tone.PAPER, width=2 * ring.width) for ring in drawn if isinstance(ring, Path)]
    area = bend.area(size)
    return to_svg(
        Scene({ScenePart.RINGS: (*rims, *drawn)}, "Rings around the places in question"), area=area, paper=False
    )


def _fits(mesh: Corners, puzzle: Puzzle) -> bool:
    return (len(mesh), len(mesh[0])) == (puzzle.rows + 1, puzzle.cols + 1)


def _is_shown(shape: Shape) -> bool:
    return isinstance(shape, Lettering) or bool({shape.stroke, shape.fill} - {Tone.PAPER, None})


def _sheer(shapes: list[Shape], puzzle: Puzzle) -> Iterator[Shape]:
    """The shapes made see-through. A cell with several numbers has room for them only as a line along its foot."""
    crowded = {cell: text for cell, text in puzzle.clues.items() if " " in text or "/" in text}
    for shape in shapes:
        if not (isinstance(shape, Lettering) and (math.floor(shape.at[1]), math.floor(shape.at[0])) in crowded):
            yield _see_through(shape)
    for (row, col), text in crowded.items():
        yield Lettering((col + 0.5, row + 0.95), text, LEAST_SIZE, face="bold")


def _see_through(shape: Shape) -> Shape:
    if isinstance(shape, Lettering):
        x, y = shape.at
        if shape.anchor == "start":
            return replace(shape, at=(x, y + shape.size * 1.2), size=LEAST_SIZE, fill=Tone.INK, face="bold")
        at = (x + ASIDE * shape.size, y + ASIDE * shape.size)
        return replace(shape, at=at, size=max(shape.size * SHRINK, LEAST_SIZE), fill=Tone.INK, face="bold")
    fill = None if shape.fill is Tone.PAPER else Tone.SHADE if shape.fill is Tone.INK else shape.fill
    stroke = shape.stroke if shape.stroke is Tone.RULING else Tone.INK
    return replace(shape, fill=fill, stroke=stroke, width=min(shape.width or WIDEST_LINE / 2, WIDEST_LINE))


class _Bend:
    """Carries shapes from the flat grid onto a mesh, whose outer cells run on beyond it."""

    def __init__(self, mesh: Corners) -> None:
        self._mesh = mesh
        self._unit = math.dist(mesh[0][0], mesh[-1][-1]) / math.hypot(len(mesh) - 1, len(mesh[0]) - 1)

    def area(self, size: Sequence[int]) -> Area:
        """That of a picture, in cells."""
        return Area(0, 0, size[0] / self._unit, size[1] / self._unit)

    def shape(self, shape: Shape) -> Shape:
        if isinstance(shape, Circle | Lettering):
            return replace(shape, at=self._point(shape.at))
        return replace(shape, points=tuple(map(self._point, _in_steps(shape))))

    def _point(self, point: Point) -> Point:
        x, y = point
        row = min(max(math.floor(y), 0), len(self._mesh) - 2)
        col = min(max(math.floor(x), 0), len(self._mesh[0]) - 2)
        shares = [
            (self._mesh[row + down][col + right], across * along)
            for down, along in enumerate((row + 1 - y, y - row))
            for right, across in enumerate((col + 1 - x, x - col))
        ]
        x, y = (sum(corner[axis] * share for corner, share in shares) / self._unit for axis in (0, 1))
        return x, y


def _in_steps(path: Path) -> Iterator[Point]:
    """A path's points, with more between them, so that no stretch is longer than a cell."""
    yield from path.points[:1]
    for (x0, y0), (x1, y1) in pairwise(path.points + path.points[:1] if path.closed else path.points):
        steps = max(1, math.ceil(math.dist((x0, y0), (x1, y1))))
        for step in range(1, steps + 1):
            yield x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
