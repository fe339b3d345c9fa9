"""The labels at a place as its texts: one in the middle, and small ones in the corners of a cell."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from puzzles.grid import Cell, Point, is_cell
from puzzles.marks import UNKNOWN, Mark, MarkKind, Place, joined, mark_of
from vision.evidence import Label

if TYPE_CHECKING:
    from vision.diagram import Diagram

CORNER_MIDDLE, CORNER_HEIGHT, CORNER_LEFT = 0.37, 0.45, 0.3
"""A label in a corner has its middle this near to the top or bottom, and is at most this high. On the left, it starts
this near to the side."""
CENTRED = 0.1
"""A label that hangs from the middle of a cell, as a "g" does, is this near to it from left to right."""
ASKEW = 0.15
"""How far from a cell's falling diagonal a label stands that belongs to one half of it."""
ONE_SIZE = 1.25
"""The ratio of heights up to which labels are in one type."""
BOLD_PERCENTILE, RENDERED_CONTRAST = 75, 200
"""Where the contrast of clues ranks among that of all texts, and the least that it is on a page that draws itself."""
SURE = 0.9
"""The chance of text from which it is a mark, though no strokes of it were found."""


def text_marks(diagram: Diagram) -> dict[Place, Mark]:
    places, table = diagram.places, {}
    contrasts = [one.contrast for labels in diagram.labels.values() for one in labels if one.text and one.pen < 0.5]
    usual = max(float(np.percentile(contrasts or [1], BOLD_PERCENTILE)), RENDERED_CONTRAST * places.rendered)
    for point, labels in diagram.labels.items():
        for part, own in _by_part(diagram, point, labels).items():
            spaced = part == "" and _are_one_clue(point, own)
            mark = joined([label.mark for label in own], " " if spaced else "")
            strength = min(max(label.contrast for label in own) / usual, 1.0)
            table[Place(MarkKind.TEXT, point, part)] = replace(mark, strength=strength)
    for point in places.where("text", SURE):
        if (
            _cell(point) in diagram.grid
            and is_cell(point)
            and point not in diagram.labels
            and places.chance("symbol", point) < SURE
        ):
            table[Place(MarkKind.TEXT, point)] = mark_of({UNKNOWN: places.chance("text", point)})
    return table


def _cell(point: Point) -> Cell:
    return point[0] // 2, point[1] // 2


def _by_part(diagram: Diagram, point: Point, labels: list[Label]) -> dict[str, list[Label]]:
    labels, cell = sorted(labels, key=lambda label: label.box.centre[0]), _cell(point)
    symbols = diagram.places.chances("symbol", point)
    pointed = sum(chance for symbol, chance in symbols.items() if symbol.startswith("arrow")) > 0.5
    if pointed or not is_cell(point):
        return {"": labels}
    real = [label for label in labels if label.text]
    split = diagram.places.chance("line", point) > 0.5 or cell in diagram.fills.shaded
    askew = split and all(abs(_below_diagonal(cell, label)) > ASKEW for label in real)
    if not askew and _are_one_clue(point, labels):
        return {"": labels}
    parts = defaultdict(list)
    for label in labels:
        parts[("SW" if _below_diagonal(cell, label) > 0 else "NE") if askew else _part(cell, label)].append(label)
    return parts


def _below_diagonal(cell: Cell, label: Label) -> float:
    return (label.box.centre[1] - cell[0]) - (label.box.centre[0] - cell[1])


def _part(cell: Cell, label: Label) -> str:
    y = label.box.centre[1] - cell[0]
    if label.box.height >= CORNER_HEIGHT or CORNER_MIDDLE <= y <= 1 - CORNER_MIDDLE:
        return ""
    if label.box.top - cell[0] < 0.5 < y and abs(label.box.centre[0] - cell[1] - 0.5) < CENTRED:
        return ""
    part = "NS"[y > 0.5] + "WE"[label.box.left - cell[1] >= CORNER_LEFT]
    return part if part == "NW" or label.box.height < CORNER_MIDDLE else ""


def _are_one_clue(point: Point, labels: list[Label]) -> bool:
    """Whether several numbers of one size are spread over a cell."""
    real = [label for label in labels if label.text]
    heights = [label.box.height for label in real]
    if len(real) < 2 or max(heights) > ONE_SIZE * min(heights) or any(label.pen > 0.5 for label in real):
        return False
    return not all(_part(_cell(point), label).startswith("N") for label in real)
