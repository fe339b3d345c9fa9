"""The clues in cells, for each alphabet."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.scene import Area, Circle, Part, Path, Point, Shape, Tone
from puzzlelens.output.drawing.sheet import Sheet
from puzzles import clues, solutions
from puzzles.clues.kind import CellKind
from puzzles.grid import ARROWS

Painter = Callable[[Sheet, Point, str], Sequence[Shape]]

SHIP_HALF = 0.38
RUN_SPOTS: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (1.0, ((0, 0),)),
    2: (0.72, ((-0.19, -0.17), (0.19, 0.17))),
    3: (0.6, ((-0.22, -0.19), (0.22, -0.19), (0, 0.21))),
    4: (0.54, ((0, -0.26), (-0.27, 0), (0.27, 0), (0, 0.26))),
}
"""By the count of numbers in a cell: their scale, and their places about its centre."""


def draw_clues(sheet: Sheet) -> None:
    for cell, text in sheet.clues.items():
        paint = PAINTERS.get(sheet.genre.kind_of(text), _plain)
        sheet.add(Part.CLUES, *paint(sheet, figures.centre(cell), text))


def _plain(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    return [sheet.label(at, text)]


def _runs(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    runs = text.split()
    scale, spots = RUN_SPOTS[len(runs)]
    return [sheet.label(at, run, scale=scale).moved(*spot) for run, spot in zip(runs, spots, strict=True)]


def _arrow_cell(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    """An outlined cell, grey unless its colour is named, with or without a number and an arrow."""
    paper = {"w": Tone.PAPER, "b": Tone.INK}.get(text[0], Tone.PALE)
    ink = Tone.PAPER if paper is Tone.INK else Tone.INK
    cell = figures.box(Area.about(at, 0.5), paper, Tone.INK, sheet.medium * 1.3)
    clue = text.lstrip("wbg#")
    if not clue:
        return [cell]
    number, way = clue[:-1], ARROWS[clue[-1]]
    arrow = figures.arrow(at, way, 0.62, 0.05, 0.2, ink)
    if way[0]:
        return [cell, sheet.label(at, number, ink, 0.88, room=0.54).moved(-0.12, 0), arrow.moved(0.28, 0)]
    return [cell, sheet.label(at, number, ink, 0.88).moved(0, 0.13), arrow.moved(0, -0.28)]


def _ship(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    if text == "~":
        return figures.waves(at, sheet.thin * 1.4)
    if text == "?":
        piece = figures.box(Area.about(at, SHIP_HALF), Tone.GREY, radii=(0.16,) * 4)
        return [piece, sheet.label(at, "?", Tone.PAPER, 0.85)]
    return [figures.ship_piece(at, text, SHIP_HALF, Tone.INK)]


def _snake_end(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    return [figures.box(Area.about(at, 0.35), Tone.INK, radii=(0.16,) * 4)]


def _snake(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    return (_snake_end if text == "O" else _cross)(sheet, at, text)


def _cross(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    return figures.cross(at, 0.24, Tone.INK, sheet.medium * 1.3)


def _stone(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    """Where black means a shaded cell it is a square, and elsewhere a circle."""
    if text == "B" and sheet.genre.solution is solutions.SHADING:
        return [figures.box(Area.about(at, 0.3), Tone.INK)]
    return [Circle(at, 0.34, Tone.INK, sheet.medium, Tone.INK if text == "B" else Tone.PAPER)]


def _shaded(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    return [figures.box(Area.about(at, 0.5), Tone.RULING)]


def _sums(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    """A cell split along its diagonal, each half pale if it has a sum."""
    left, top, right, bottom = area = Area.about(at, 0.5)
    shapes: list[Shape] = [figures.box(area, Tone.GREY)]
    down, _, across = text.strip("#").partition("/")
    for total, corner, shift in ((down, (left, bottom), -1), (across, (right, top), 1)):
        if total:
            half = Path(((left, top), corner, (right, bottom)), Tone.INK, sheet.thin, Tone.PALE, True, ends="round")
            shapes += [half, sheet.label(at, total, scale=0.56, room=0.44).moved(0.2 * shift, -0.25 * shift)]
    return [*shapes, figures.box(area, stroke=Tone.INK, width=sheet.thin)]


def _hole(sheet: Sheet, at: Point, text: str) -> Sequence[Shape]:
    """Among clues that fill their cell, a hole is such a clue with nothing to say."""
    for alphabet in (clues.ARROW, clues.WALL_ARROW, clues.RUN_SUMS):
        if alphabet in sheet.genre.cells:
            return PAINTERS[alphabet](sheet, at, text)
    return [figures.box(Area.about(at, 0.5), Tone.INK, Tone.INK, sheet.thin)]


PAINTERS: dict[CellKind | None, Painter] = {
    clues.RING_RUNS: _runs,
    clues.ARROW: _arrow_cell,
    clues.WALL_ARROW: _arrow_cell,
    clues.SHIP: _ship,
    clues.SNAKE: _snake,
    clues.STONE: _stone,
    clues.SHADED: _shaded,
    clues.RUN_SUMS: _sums,
    clues.BLANK: _cross,
    clues.HOLE: _hole,
}
"""The clues that are more than plain text."""
