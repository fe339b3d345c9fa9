"""The texts and symbols in cells. Where two detectors claim the same ink, one wins and the other is runner-up."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from puzzles.grid import Cell, centre
from puzzles.marks import NOTHING, UNKNOWN, WEAK, Mark, MarkKind, Place, mark_of
from puzzles.sight.chances import is_clear
from vision.detectors.board import PITCH, chance_of
from vision.detectors.circles import Circle
from vision.detectors.symbols import Shape, Symbol
from vision.evidence import Label
from vision.marking.key_dots import key_dots
from vision.marking.texts import is_dash, texts_of

if TYPE_CHECKING:
    from vision.diagram import Diagram

RUNNER_UP = 0.3
"""The chance that the detector which loses some ink to another is right."""
GREY_INK, GREY_DOUBT = 0.62, 0.03
CLEAR = 0.95
SAME_HEIGHT = 0.2
"""The share by which the heights of a grid's clues may differ."""
PRINTED_JUNK = 0.15
"""A factor on the odds that a label is nothing, where it is as dark and as tall as the other clues."""
FEWEST_BY_HAND = 4
UNEVEN_CROSSES = 0.028
"""The scatter of their sizes, in cells, from which crosses are drawn by hand."""
PRINTED_CIRCLE = 0.995
"""A circle that is less sure than this, in a grid filled by hand, is not round enough to be printed."""
SURE_GLYPH, LARGEST_BLURRED = 0.3, 0.7
"""A label outranks a solid shape if it is less likely than this to be nothing, and less high than this."""
MANY_DIGITS = 8
"""Among so many clear digits, it is enough that it reads as a digit of their height."""
INSIDE_RING = 0.82
"""The share of a ring's radius within which a label is inside it."""
LARGEST_O = 0.36
"""The radius, in cells, up to which a ring may be a glyph."""
UNKNOWN_AREA = 0.025
"""The area, in cells, from which ink that was not made out is a mark."""

_NAMES = {
    Shape.DISC: "circle-black",
    Shape.SQUARE: "square-black",
    Shape.ROUNDED_SQUARE: "square-rounded",
    Shape.DIAMOND: "diamond",
    Shape.STAR: "star",
    Shape.END_UP: "ship-N",
    Shape.END_LEFT: "ship-W",
    Shape.END_DOWN: "ship-S",
    Shape.END_RIGHT: "ship-E",
    Shape.FRAME: "square-white",
    Shape.CROSS: "cross",
    Shape.WAVES: "wave",
}


def runner_up(mark: Mark) -> Mark:
    chances = {value: chance * RUNNER_UP for value, chance in mark.guesses}
    return mark_of(chances, mark.by_hand, mark.size, mark.strength)


def circle_mark(circle: Circle) -> Mark:
    grey = chance_of((GREY_INK - circle.ink) / GREY_DOUBT)
    shades = {"white": 1 - circle.solid, "grey": circle.solid * grey, "black": circle.solid * (1 - grey)}
    return mark_of({f"circle-{shade}": circle.chance * share for shade, share in shades.items()}, 0, 2 * circle.radius)


def _symbol_mark(symbol: Symbol) -> Mark:
    chances = {_NAMES[shape]: chance for shape, chance in symbol.chances.items()}
    grey = chance_of((GREY_INK - symbol.contrast) / GREY_DOUBT)
    for shape in ("circle", "square"):
        solid = chances.get(f"{shape}-black", 0.0)
        chances |= {f"{shape}-black": solid * (1 - grey), f"{shape}-grey": solid * grey}
    return mark_of(chances, size=symbol.size)


class Cells:
    def __init__(self, diagram: Diagram) -> None:
        self._diagram = diagram
        self._circles = {(circle.y // 2, circle.x // 2): circle for circle in diagram.circles if circle.centred}
        self._all_labels = [label for labels in diagram.labels.values() for label in labels]

    def marks(self) -> dict[Place, Mark]:
        table = {place: mark for cell in self._diagram.grid.cells for place, mark in self._marks_in(cell)}
        return table | key_dots(self._diagram, table)

    @cached_property
    def labels(self) -> dict[Cell, list[Label]]:
        """From left to right, without those that are a piece of a line or of a mark between cells."""
        diagram = self._diagram
        signed = sum(sign.chance > CLEAR for sign in diagram.signs.values()) > 1
        found = diagram.labels | (diagram.labels_beside_signs if signed else {})
        taken = [circle.box.grown(0.05) for circle in diagram.circles if circle.chance > 0.5 and not circle.centred]
        kept = {}
        for cell, labels in found.items():
            own = [label for label in labels if not is_dash(label) and not self._is_between(cell, label, signed)]
            own = [label for label in own if not any(box.holds(*label.box.centre) for box in taken)]
            if own:
                kept[cell] = sorted(own, key=lambda label: label.box.centre[0])
        return kept

    def has_text(self, cell: Cell) -> bool:
        return any(label.text and label.pen < 0.5 for label in self.labels.get(cell, ()))

    def strength(self, contrast: float) -> float:
        """Print has at least half the contrast of the grid's clues, or of full ink."""
        return min(contrast / self._usual_contrast, 1.0)

    @cached_property
    def filled_by_hand(self) -> bool:
        """Whether someone has been solving the puzzle, so that stray ink is to be expected."""
        penned = sum(any(label.pen > 0.5 for label in labels) for labels in self._diagram.labels.values())
        return penned >= FEWEST_BY_HAND or self._crosses_by_hand

    def _marks_in(self, cell: Cell) -> Iterator[tuple[Place, Mark]]:
        diagram = self._diagram
        symbol, circle, labels = diagram.symbols.get(cell), self._circles.get(cell), self.labels.get(cell, [])
        if not (symbol or circle or labels or cell in diagram.leftovers):
            return
        if any(map(self._is_blurred_glyph, labels)) and not (circle and _is_around(circle, labels)):
            symbol = None if symbol and symbol.solid else symbol
            circle = None if circle and circle.solid > 0.5 else circle
        elif symbol and (symbol.solid or (symbol.shape is Shape.CROSS and self._crosses_by_hand)):
            labels = []
        inside = self._inside(circle, labels) if circle else []
        texts = {part: self._as_printed(cell, mark) for part, mark in texts_of(diagram, cell, inside or labels).items()}
        figure = self._figure(cell, symbol, circle)
        if (
            figure
            and figure.value == "square-white"
            and any((one.size or 0) > (figure.size or 0) for one in texts.values())
        ):
            figure = None  # the inside of a glyph
        if figure and (text := texts.get("")) and text.value and not inside and figure.value != "square-white":
            if self._is_glyph(text, figure):
                figure = runner_up(figure)
            elif figure.value:
                texts[""] = runner_up(text)
        elif figure and figure.value == "wave" and any(is_clear(one) for one in texts.values()):
            figure = runner_up(figure)
        leftover = diagram.leftovers.get(cell)
        if leftover and leftover.area >= UNKNOWN_AREA and not (figure and figure.value):
            figure = mark_of({UNKNOWN: 1.0}, strength=self.strength(leftover.contrast))
        if figure:
            printed = (symbol and symbol.solid) or (circle and circle.chance > PRINTED_CIRCLE)
            by_hand = not printed if self.filled_by_hand else any(label.pen > 0.5 for label in labels) and not circle
            if by_hand and "" in texts and not texts[""].value:
                texts[""] = replace(texts[""], by_hand=1.0)
            yield Place(MarkKind.SYMBOL, centre(cell)), replace(figure, by_hand=float(by_hand))
        yield from ((Place(MarkKind.TEXT, centre(cell), part), mark) for part, mark in texts.items())

    def _figure(self, cell: Cell, symbol: Symbol | None, circle: Circle | None) -> Mark | None:
        ring = circle and circle.chance > 0.5 and not (symbol and symbol.solid and not circle.marked)
        if symbol and not ring:
            return replace(_symbol_mark(symbol), strength=self.strength(symbol.contrast))
        return circle_mark(circle) if circle else None

    def _inside(self, circle: Circle, labels: list[Label]) -> list[Label]:
        """The labels that a circle is drawn around. It may be a label itself."""
        within = self._diagram.circle_labels.get(circle, []) if circle.chance > 0.5 else []
        around = _is_around(circle, labels)
        legible = bool(labels) and all(label.text and label.guesses[0].chance > CLEAR for label in labels)
        if any(label.text for label in within) and (circle.radius > LARGEST_O or around or not legible):
            return within
        return labels if around else []

    def _is_glyph(self, text: Mark, figure: Mark) -> bool:
        """Whether some ink is rather the text that it reads as than the symbol that it is shaped like."""
        if figure.value.startswith("circle"):
            lettered = 2 * sum(label.text not in ("", "O", "0") for label in self._all_labels) > len(self._all_labels)
            return (figure.size or 0) < 2 * LARGEST_O and lettered and text.value.isalnum()
        if figure.value == "cross" and text.value in ("X", "×"):
            return 2 * sum(label.text.isalpha() and label.text != "X" for label in self._all_labels) > len(self.labels)
        return any(map(str.isalnum, text.value)) or text.value == "?"

    def _as_printed(self, cell: Cell, text: Mark) -> Mark:
        """A lone label that is as dark and as tall as the grid's clues is less likely to be nothing."""
        blot = self._diagram.blots.get(cell)
        lone = len(self.labels.get(cell, ())) == 1 and text.by_hand < 0.5
        if not (blot and lone and self.strength(blot.contrast) >= WEAK and self._is_as_tall(text.size or 0)):
            return text
        chances = {value: chance * (1 if value else PRINTED_JUNK) for value, chance in text.guesses}
        if not text.chance(NOTHING) or text.chance(NOTHING) > CLEAR:
            return text
        scale = sum(chance for _, chance in text.guesses) / sum(chances.values())
        weighed = mark_of({value: chance * scale for value, chance in chances.items()})
        return replace(text, guesses=weighed.guesses)

    def _is_between(self, cell: Cell, label: Label, signed: bool) -> bool:
        side = self._diagram.view.lattice.box_side
        off = max(abs(label.box.centre[0] - cell[1] - 0.5), abs(label.box.centre[1] - cell[0] - 0.5))
        near = signed and any(cell in border and sign.chance > 0.5 for border, sign in self._diagram.signs.items())
        return off >= (min(side / 2, 0.3) if near else side / 2)

    @cached_property
    def _usual_contrast(self) -> float:
        contrasts = sorted(blot.contrast for cell, blot in self._diagram.blots.items() if self.has_text(cell))
        return contrasts[len(contrasts) // 2] if contrasts else 1.0

    @cached_property
    def _crosses_by_hand(self) -> bool:
        """Printed crosses are all alike."""
        blots, symbols = self._diagram.blots, self._diagram.symbols
        boxes = [blots[cell].pieces[0] for cell, symbol in symbols.items() if symbol.shape is Shape.CROSS]
        if len(boxes) < FEWEST_BY_HAND or 2 * len(boxes) < len(blots):
            return False
        return bool(np.std([(box.width, box.height) for box in boxes], axis=0).mean() > UNEVEN_CROSSES * PITCH)

    @cached_property
    def _tallest(self) -> float:
        """The height of the largest digits in print, but for one that a smudge may have enlarged."""
        heights = sorted(one.box.height for one in self._all_labels if one.text.isalnum() and one.pen < SURE_GLYPH)
        return heights[-1 - min(len(heights) // 4, 3)] if heights else 0.0

    def _is_as_tall(self, height: float) -> bool:
        return abs(height - self._tallest) < SAME_HEIGHT * self._tallest

    def _is_blurred_glyph(self, label: Label) -> bool:
        """Whether a label is sure enough to outrank a solid shape in its place, as which a blurred 8 or 9 may pass."""
        box = label.box
        if not label.text.isalnum() or label.light or box.height >= LARGEST_BLURRED:
            return False
        digits = (one for one in self._all_labels if one.pen < SURE_GLYPH and one.text.isdigit())
        like_others = (
            self._is_as_tall(box.height) and sum(one.guesses[0].chance > CLEAR for one in digits) >= MANY_DIGITS
        )
        sure = label.mark.chance(NOTHING) < SURE_GLYPH and box.width < box.height
        return sure or (label.text.isdigit() and like_others)


def _is_around(circle: Circle, labels: list[Label]) -> bool:
    inside = circle.box.grown((INSIDE_RING - 1) * circle.radius)
    return any(label.text and inside.union(label.box) == inside for label in labels)
