"""The small grey dots of an answer key. One that is lost would change the answer, so the others help to find it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from puzzles.grid import Cell, centre
from puzzles.marks import Mark, MarkKind, Place, mark_of
from vision.detectors.blots import Blot
from vision.detectors.board import PITCH, Floats

if TYPE_CHECKING:
    from vision.diagram import Diagram

LARGEST, DARKEST = 0.29, 0.62
"""The radius of a dot, in cells, and its ink."""
FEWEST = 2
ALIKE = 0.3
"""By how much the logs of two dots' contrast, size and place may differ."""
CORE, SHOWS = 0.8, 0.65
"""Behind a clue, all within this share of a dot's radius has at least this share of a dot's contrast."""


def key_dots(diagram: Diagram, table: Mapping[Place, Mark]) -> dict[Place, Mark]:
    """The marks that replace those in the table. A column has one dot at most."""
    discs = [one for one in diagram.circles if one.centred and min(one.chance, one.solid) > 0.5]
    radii = {(one.y // 2, one.x // 2): one.radius for one in discs if one.radius < LARGEST and one.ink < DARKEST}
    dots = {cell[1]: cell for cell in radii}
    if len(dots) < max(len(radii), FEWEST):
        return {}
    radius = float(np.median(list(radii.values())))
    plain = [cell for cell in diagram.blots if cell not in diagram.fills.shaded]
    if known := [_look(diagram.blots[cell]) for cell in radii if cell in diagram.blots]:
        usual = np.median(known, axis=0)
        dots = {cell[1]: cell for cell in plain if np.abs(_look(diagram.blots[cell]) - usual).max() < ALIKE} | dots
    texts = {cell: table.get(Place(MarkKind.TEXT, centre(cell))) for cell in diagram.grid.cells}
    blank = {cell for cell in dots.values() if not ((text := texts[cell]) and _is_larger(text, radius))}

    core = np.hypot(*(np.indices((PITCH, PITCH)) - (PITCH - 1) / 2)) <= CORE * radius * PITCH
    shown = diagram.board.cells[:, :, core].min(axis=2) - diagram.fills.tone
    least = SHOWS * np.median([shown[cell] for cell in dots.values()])
    behind: list[Cell] = [cell for cell in plain if shown[cell] > least and (text := texts[cell]) and text.value]
    dots = {cell[1]: cell for cell in sorted(behind, key=lambda cell: shown[cell])} | dots

    dot = mark_of({"circle-grey": 1.0}, size=2 * radius)
    found = {Place(MarkKind.SYMBOL, centre(cell)): dot for cell in dots.values()}
    return found | {Place(MarkKind.TEXT, centre(cell)): mark_of({}) for cell in blank if texts[cell]}


def _is_larger(text: Mark, radius: float) -> bool:
    """Whether a clear text is no reading of the dot itself."""
    return bool(text.value) and text.guesses[0].chance > 0.95 and abs((text.size or 0) / (2 * radius) - 1) > 0.15


def _look(blot: Blot) -> Floats:
    box = blot.pieces[0]
    return np.log([blot.contrast, box.width, box.height, *box.centre], dtype=np.float32)
