"""The empty grid."""

from __future__ import annotations

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.canvas import Canvas
from puzzlelens.output.drawing.scene import Area, Circle, Path, ScenePart, Tone
from puzzles.grid import between, centre
from puzzles.marks import MarkKind, Place, Ruling


def draw_ruling(canvas: Canvas) -> None:
    marks, grid = canvas.marks, canvas.grid
    cells = {cell for cell in grid.cells if marks.value(Place(MarkKind.FILL, centre(cell))) != "absent"}
    inner = [
        figures.edge_of((a, b))
        for a, b in grid.borders
        if a in cells and b in cells and marks.value(Place(MarkKind.BORDER, between(a, b))) != "absent"
    ]
    if marks.ruling is Ruling.BOXES:
        for cell in sorted(cells):
            area = Area.about(figures.centre(cell), canvas.side / 2)
            canvas.add(ScenePart.BOARD, figures.box(area, stroke=Tone.INK, width=canvas.medium * canvas.side))
    elif marks.ruling is Ruling.DOTS:
        if canvas.look.ruling in ("dashed", "dotted"):
            _rule(canvas, [*inner, *figures.outline(cells)], canvas.look.ruling)
        corners = sorted({(c + dx, r + dy) for r, c in cells for dx in (0, 1) for dy in (0, 1)})
        canvas.add(ScenePart.BOARD, *(Circle(corner, 0.04 + canvas.thin, fill=Tone.INK) for corner in corners))
    elif marks.ruling is not Ruling.NONE:
        _rule(canvas, inner, canvas.look.ruling or ("dashed" if marks.ruling is Ruling.DASHES else "solid"))
        if len(cells) == len(grid.cells):
            canvas.add(ScenePart.BOARD, figures.box(canvas.frame, stroke=Tone.INK, width=canvas.bold))
        else:
            canvas.add(ScenePart.BOARD, *figures.lines(figures.outline(cells), Tone.INK, canvas.bold))


def draw_guides(canvas: Canvas) -> None:
    """Dashed lines through the centres of the cells, where these stand for the points of a grid."""
    _rule(canvas, [(figures.centre(a), figures.centre(b)) for a, b in canvas.grid.borders], "dashed")


def _rule(canvas: Canvas, edges: list[figures.Edge], style: str) -> None:
    for edge in figures.joined(edges):
        if style == "dotted":
            canvas.add(ScenePart.BOARD, Path(edge, Tone.RULING, canvas.thin * 1.6, dash=(0, 0.125), ends="round"))
        else:
            dash = (0.12, 0.08) if style == "dashed" else None
            canvas.add(ScenePart.BOARD, Path(edge, Tone.RULING, canvas.thin, dash=dash))
