"""The labels of one cell as its texts: one in the middle, and small ones in the corners."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from puzzles.grid import Cell
from puzzles.marks import Mark, joined, mark_of
from vision.detectors.board import PITCH
from vision.evidence import Label
from vision.ocr.frame import ARROWS

if TYPE_CHECKING:
    from vision.diagram import Diagram

CORNER_MIDDLE, CORNER_HEIGHT, CORNER_LEFT = 0.37, 0.45, 0.3
"""A label in a corner has its middle this near to the top or bottom, and is at most this high. On the left, it starts
this near to the side."""
ASKEW = 0.15
"""How far from a cell's falling diagonal a label stands that belongs to one half of it."""
ONE_SIZE = 1.25
DASH = 0.075
"""A label this thin, and this near to a grid line, is a piece of it."""
MINUS_ASPECT, MINUS_CHANCE, MINUS_CONTRAST = 1.7, 0.9, 0.25
CLEAR = 0.95
SECOND_OPINION, AGAINST_CLEAR = 0.3, 0.1
"""The chance that a text holds no arrow from which one is looked for by its form, and the weight of that one against a
clear text."""


def texts_of(diagram: Diagram, cell: Cell, labels: list[Label]) -> dict[str, Mark]:
    """By the part of the cell."""
    real = [label for label in labels if label.text]
    if not real and _has_lone_minus(diagram, cell):
        return {"NW": mark_of({"-": MINUS_CHANCE}, size=DASH, strength=MINUS_CONTRAST)}
    whole = joined([label.mark for label in labels]) if labels else mark_of({})
    split = diagram.diagonals.get(cell, (0.0, 0.0))[0] > 0.5 or cell in diagram.fills.shaded
    askew = split and all(abs(_below_diagonal(cell, label)) > ASKEW for label in real)
    if not ARROWS.isdisjoint(whole.value) and any(label.text and label.pen < 0.5 for label in labels):
        return {"": _with_drawn_arrow(diagram, cell, whole)}
    cornered = bool(real) and (askew or all(_part(cell, label) == "NW" for label in real))
    if not cornered and (arrowed := _with_drawn_arrow(diagram, cell, whole)) is not whole:
        return {"": arrowed}
    if not askew and _are_one_clue(cell, real):
        return {"": joined([label.mark for label in labels], " ")}
    parts = defaultdict(list)
    for label in labels:
        parts[("SW" if _below_diagonal(cell, label) > 0 else "NE") if askew else _part(cell, label)].append(label.mark)
    return {part: joined(marks) for part, marks in parts.items()}


def is_dash(label: Label) -> bool:
    """Whether a label is a piece of a grid line."""
    box = label.box
    return any(
        thickness < DASH and abs(middle - round(middle)) < DASH
        for thickness, middle in zip((box.width, box.height), box.centre, strict=True)
    )


def _below_diagonal(cell: Cell, label: Label) -> float:
    return (label.box.centre[1] - cell[0]) - (label.box.centre[0] - cell[1])


def _part(cell: Cell, label: Label) -> str:
    y = label.box.centre[1] - cell[0]
    if label.box.height >= CORNER_HEIGHT or CORNER_MIDDLE <= y <= 1 - CORNER_MIDDLE:
        return ""
    part = "NS"[y > 0.5] + "WE"[label.box.left - cell[1] >= CORNER_LEFT]
    return part if part == "NW" or label.box.height < CORNER_MIDDLE else ""


def _are_one_clue(cell: Cell, labels: list[Label]) -> bool:
    """Whether several numbers of one size are spread over the cell."""
    heights = [label.box.height for label in labels]
    if len(labels) < 2 or max(heights) > ONE_SIZE * min(heights) or any(label.pen > 0.5 for label in labels):
        return False
    return not all(_part(cell, label).startswith("N") for label in labels)


def _with_drawn_arrow(diagram: Diagram, cell: Cell, text: Mark) -> Mark:
    """With a second opinion, where an arrow is told by its form."""
    arrowed = sum(chance for value, chance in text.guesses if len(value) > 1 and not ARROWS.isdisjoint(value))
    if 1 - arrowed <= SECOND_OPINION or text.by_hand > 0.5 or not (labels := diagram.arrow_labels.get(cell)):
        return text
    other = joined([label.mark for label in labels])
    if not other.value[:-1].replace("O", "0").replace("I", "1").strip("?").isdigit():
        return text
    weight = AGAINST_CLEAR if text.value and text.guesses[0].chance > CLEAR and arrowed < 0.5 else 1 - AGAINST_CLEAR
    chances = {value: chance * (1 if ARROWS & set(value) else 1 - weight) for value, chance in text.guesses}
    for value, chance in other.guesses:
        chances[value] = chances.get(value, 0.0) + weight * (1 - arrowed) * chance
    return mark_of(chances, size=text.size)


def _has_lone_minus(diagram: Diagram, cell: Cell) -> bool:
    """Whether a short bar stands in a cell's corner, too little of a glyph for the reader to be sure of."""
    blot = diagram.blots.get(cell)
    if not blot or len(blot.pieces) > 1 or blot.contrast < MINUS_CONTRAST:
        return False
    bar = blot.pieces[0]
    return max(bar.centre) < CORNER_MIDDLE * PITCH and bar.width >= MINUS_ASPECT * bar.height
