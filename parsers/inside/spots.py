"""All that was seen in one cell, gathered from a diagram's layers."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from parsers.inside.alphabet import blank_chance, joined
from parsers.inside.notes import noted
from puzzles.grid import STEPS, Border, Cell
from vision.detectors.board import PITCH
from vision.detectors.circles import Circle
from vision.detectors.fills import Shade
from vision.detectors.symbols import Shape, Symbol
from vision.diagram import Diagram
from vision.evidence import Label

KEY_DOT_RADIUS, KEY_DOT_INK = 0.29, 0.62
"""A disc smaller and paler than this marks a cell of the answer key."""
CORNER_LABEL_MIDDLE, CORNER_LABEL_HEIGHT = 0.37, 0.45
"""A cage's label has its middle in this upper part of the cell, and is at most this high."""
NOTE_SHARE, NOTE_HEIGHT, NOTE_OFF_CENTRE = 0.55, 0.28, 0.2
"""A note has less than this share of a given's height; or it is this low, and this far from the cell's centre."""
AS_PRINT = 0.5
"""Print has at least this share of the contrast of the grid's clues, or of full ink."""
SAME_HEIGHT = 0.2
"""The share by which the heights of a grid's clues may differ."""
CLEAR = 0.95
CROWDING = 0.72
"""The size, in cells, from which a shape lies against the lines."""
FEWEST_BY_HAND = 4
UNEVEN_CROSSES = 0.028
"""The scatter of their sizes, in cells, from which crosses are drawn by hand."""
PRINTED_CIRCLE = 0.995
"""A circle that is less sure than this, in a grid filled by hand, is not round enough to be printed."""
DASH = 0.075
"""A label this thin, and this near to a grid line, is a piece of it."""
SURE_GLYPH, LARGEST_BLURRED = 0.3, 0.7
"""A label outranks a solid shape if it is less likely than this to be nothing, and less high than this."""
MANY_DIGITS = 8
"""Among so many clear digits, it is enough that it reads as a digit of their height."""
INSIDE_RING = 0.82
"""The share of a ring's radius within which a label is inside it."""


@dataclass(frozen=True, eq=False)
class Spot:
    cell: Cell
    labels: tuple[Label, ...]
    """From left to right."""
    shade: Shade
    circle: Circle | None
    """The one on the cell's centre."""
    symbol: Symbol | None
    by_hand: bool
    """Whether what is in the cell, unless it is a printed label, was put there by a solver."""

    @cached_property
    def label(self) -> Label | None:
        return joined(self.labels) if self.labels else None

    @property
    def text(self) -> str:
        return self.label.text if self.label else ""

    @property
    def blank(self) -> float:
        """The chance that nothing is printed in it that is a glyph."""
        return blank_chance(self.label) if self.label else 1.0

    @property
    def clear(self) -> bool:
        """Whether its labels are glyphs beyond doubt."""
        return bool(self.label and self.text and self.label.guesses[0].chance > CLEAR)

    @property
    def key_dot(self) -> bool:
        dot = self.circle
        return bool(dot and min(dot.chance, dot.solid) > 0.5 and dot.radius < KEY_DOT_RADIUS and dot.ink < KEY_DOT_INK)

    @property
    def ringed(self) -> bool:
        """Whether the cell's circle is drawn around a label, and is not that label itself."""
        if not self.circle:
            return False
        inside = self.circle.box.grown((INSIDE_RING - 1) * self.circle.radius)
        return any(label.text and inside.union(label.box) == inside for label in self.labels)

    def in_corner(self, label: Label) -> bool:
        return label.box.centre[1] - self.cell[0] < CORNER_LABEL_MIDDLE and label.box.height < CORNER_LABEL_HEIGHT


@noted
def spots(diagram: Diagram) -> dict[Cell, Spot]:
    """A spot for each cell, in reading order."""
    circles = {(circle.y // 2, circle.x // 2): circle for circle in diagram.circles if circle.centred}
    found = {}
    for cell in diagram.grid.cells:
        symbol, circle = diagram.symbols.get(cell), circles.get(cell)
        labels = [label for label in diagram.labels.get(cell, ()) if not _is_dash(label)]
        labels.sort(key=lambda label: label.box.centre[0])
        if any(_is_blurred_glyph(diagram, label) for label in labels):
            symbol = None if symbol and symbol.solid else symbol
            circle = None if circle and circle.solid > 0.5 else circle
        elif symbol and symbol.solid:
            labels = []
        by_hand = any(label.pen > 0.5 for label in labels)
        if filled_by_hand(diagram):
            by_hand = not (symbol and symbol.solid) and not (circle and circle.chance > PRINTED_CIRCLE)
            if symbol and symbol.shape is Shape.CROSS and _crosses_by_hand(diagram):
                labels = []
        found[cell] = Spot(cell, tuple(labels), diagram.fills.shaded.get(cell, "white"), circle, symbol, by_hand)
    return found


@noted
def filled_by_hand(diagram: Diagram) -> bool:
    """Whether someone has been solving the puzzle, so that stray ink is to be expected."""
    penned = sum(any(label.pen > 0.5 for label in labels) for labels in diagram.labels.values())
    return penned >= FEWEST_BY_HAND or _crosses_by_hand(diagram)


@noted
def _crosses_by_hand(diagram: Diagram) -> bool:
    """Printed crosses are all alike."""
    boxes = [diagram.blots[cell].pieces[0] for cell, symbol in diagram.symbols.items() if symbol.shape is Shape.CROSS]
    if len(boxes) < FEWEST_BY_HAND or 2 * len(boxes) < len(diagram.blots):
        return False
    return bool(np.std([(box.width, box.height) for box in boxes], axis=0).mean() > UNEVEN_CROSSES * PITCH)


@noted
def crowded(diagram: Diagram) -> frozenset[Cell]:
    """The cells with a shape so large that it thickens the lines around them."""
    return frozenset(cell for cell, symbol in diagram.symbols.items() if symbol.size > CROWDING)


@noted
def under_circles(diagram: Diagram) -> frozenset[Border]:
    """The borders that a circle lies on, in their middle or at an end."""
    sites = {(circle.y, circle.x) for circle in diagram.circles if not circle.centred and circle.chance > 0.5}
    near = {(y + dy, x + dx) for y, x in sites for dy, dx in ((0, 0), *STEPS.values())}
    return frozenset((a, b) for a, b in diagram.grid.borders if (a[0] + b[0] + 1, a[1] + b[1] + 1) in near)


@noted
def print_contrast(diagram: Diagram) -> float:
    """The contrast from which ink is print, and no smudge or show-through."""
    contrasts = sorted(blot.contrast for cell, blot in diagram.blots.items() if spots(diagram)[cell].text)
    return AS_PRINT * (contrasts[len(contrasts) // 2] if contrasts else 1.0)


def looks_printed(diagram: Diagram, spot: Spot) -> bool:
    """Whether a cell's one label is as dark and as tall as the grid's clues, whatever it reads."""
    blot = diagram.blots.get(spot.cell)
    if len(spot.labels) != 1 or spot.by_hand or not blot or blot.contrast < print_contrast(diagram):
        return False
    return abs(spot.labels[0].box.height - _tallest(diagram)) < SAME_HEIGHT * _tallest(diagram)


def is_note(diagram: Diagram, spot: Spot, label: Label) -> bool:
    """Whether a label is too small to be a given, as the candidates are that a player jots down."""
    x, y = label.box.centre
    astray = max(abs(y - spot.cell[0] - 0.5), abs(x - spot.cell[1] - 0.5)) > NOTE_OFF_CENTRE
    return label.box.height < NOTE_SHARE * _tallest(diagram) or (astray and label.box.height < NOTE_HEIGHT)


@noted
def _tallest(diagram: Diagram) -> float:
    """The height of the largest digits in print, but for one that a smudge may have enlarged."""
    labels = [label for labels in diagram.labels.values() for label in labels]
    heights = sorted(label.box.height for label in labels if label.text.isalnum() and label.pen < SURE_GLYPH)
    return heights[-1 - min(len(heights) // 4, 3)] if heights else 0.0


def _is_dash(label: Label) -> bool:
    """Whether a label is a piece of a grid line."""
    box = label.box
    return any(
        thickness < DASH and abs(middle - round(middle)) < DASH
        for thickness, middle in zip((box.width, box.height), box.centre, strict=True)
    )


def _is_blurred_glyph(diagram: Diagram, label: Label) -> bool:
    """Whether a label is sure enough to outrank a solid shape in its place, as which a blurred 8 or 9 may pass."""
    box = label.box
    if not label.text.isalnum() or label.light or box.height >= LARGEST_BLURRED:
        return False
    like_others = _has_many_digits(diagram) and abs(box.height / _tallest(diagram) - 1) < SAME_HEIGHT
    return (blank_chance(label) < SURE_GLYPH and box.width < box.height) or (label.text.isdigit() and like_others)


@noted
def _has_many_digits(diagram: Diagram) -> bool:
    printed = [label for labels in diagram.labels.values() for label in labels if label.pen < SURE_GLYPH]
    return sum(label.text.isdigit() and label.guesses[0].chance > CLEAR for label in printed) >= MANY_DIGITS
