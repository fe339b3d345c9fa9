"""The symbols and lines that the network sees, as marks."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from puzzles.marks import COVERED, NOTHING, Mark, MarkKind, Place, mark_of
from vision.marking.by_hand import with_handwriting
from vision.marking.looks import disc_colours, with_rounded, with_shade, with_strength, with_ways

if TYPE_CHECKING:
    from vision.diagram import Diagram

RUNNER_UP = 0.3
"""The chance that ink which passes for a glyph and for a symbol is the less likely of the two."""
TWINS = {
    "circle-white": "O0", "cross": "X×", "plus": "+÷", "minus": "-", "equals": "=", "star": "★",
}  # fmt: skip
"""The glyphs that have the shape of a symbol."""
INSIDE = 0.8
"""A glyph that is lower than this share of a symbol's width stands within it."""
SURE_COVER = 0.9
"""The chance from which a slot is covered. Titles and tables lie there too."""


def figure_marks(diagram: Diagram, texts: Mapping[Place, Mark]) -> dict[Place, Mark]:
    """Beside the grid, only what covers a slot. Texts that are the same ink as a symbol are given anew."""
    places, table = diagram.places, {}
    for place, mark in (places.symbols() | places.lines()).items():
        if _belongs(place, mark, diagram):
            table[place] = with_shade(diagram, place.point, with_rounded(diagram, place.point, mark))
    table |= with_ways(diagram, table)
    for place, text in texts.items():
        if not place.part and (symbol := table.get(twin := Place(MarkKind.SYMBOL, place.point))):
            is_twin = text.value and text.value in TWINS.get(symbol.value, "")
            if is_twin and not (symbol.value == "circle-white" and (text.size or 0) < INSIDE * (symbol.size or 0)):
                blank = text.chance(NOTHING)
                scale = (1 - blank * symbol.chance(NOTHING)) / (1 - blank)
                chances = {value: chance * scale for value, chance in text.guesses}
                table |= {twin: _runner_up(symbol), place: mark_of(chances, text.by_hand, text.size, text.strength)}
    table |= {place: with_strength(diagram, place, mark) for place, mark in table.items()}
    return (table if places.rendered else with_handwriting(diagram, table)) | disc_colours(diagram, table)


def _belongs(place: Place, mark: Mark, diagram: Diagram) -> bool:
    """On the frame, all but circles on corners are the ends of markers or ornaments."""
    (y, x), bottom, right = place.point, 2 * diagram.grid.rows, 2 * diagram.grid.cols
    if 0 < y < bottom and 0 < x < right:
        return True
    if y % 2 and x % 2:
        return mark.chance(COVERED) > SURE_COVER and (0 < y < bottom or 0 < x < right)
    if place.kind is not MarkKind.SYMBOL or y % 2 or x % 2:
        return False
    return diagram.places.chance("symbol", place.point, "circle-white") > RUNNER_UP or place.point in diagram.labels


def _runner_up(mark: Mark) -> Mark:
    chances = {value: chance * RUNNER_UP for value, chance in mark.guesses}
    return mark_of(chances, mark.by_hand, mark.size, mark.strength)
