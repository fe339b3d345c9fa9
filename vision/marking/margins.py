"""What stands in the slots beside a grid, and the arithmetic between separate boxes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from puzzles.alphabets import OPERATIONS, tidy_operation
from puzzles.grid import Grid, Point
from puzzles.marks import INWARDS, Mark, MarkKind, Place, certain, mark_of, slot
from vision.around import Around
from vision.detectors.outside import margins as found
from vision.detectors.outside.markers import SURE

SMALLER = 0.68
"""A label below this share of the clues' height is no clue."""
DEEPER = 0.45
"""Cells by which a clue may stand further out than the others of its side."""
STRAY = 0.3
"""The chance that a legible label of another depth is a clue after all."""
CLUE_LIKE, CLUE_HEIGHT, CENTRED = 0.9, 0.28, 0.16
"""A label is printed like a clue if it is this sure, this high and this near to the middle of its line, in cells."""
SAME_HEIGHT, SAME_DEPTH = 0.2, 0.2
FAINT = 0.25
"""The strength of a label that is not."""
OPERATOR_SHARE = 0.5
"""The share of the gaps between boxes that hold an operator, where the lines are equations."""


def margin_marks(around: Around, grid: Grid, dotted: bool) -> dict[Place, Mark]:
    """`dotted` says whether the grid has the dots of an answer key, which rings under the columns go with."""
    margins = around.margins
    if grid.rows == 1:  # the letters above a single row are no coordinates
        margins = {(one.slot.side, one.slot.line): [one] for one in reversed(around.labels)}
    table = dict(_texts(_of_one_size(margins), grid))

    def beyond(side: str, line: int) -> Point:
        """The first slot past a line's texts. The nearest may be empty in a band with a gap."""
        last = max(
            (depth for depth in range(len(table) + 1) if _text(slot(grid, side, line, depth)) in table), default=-1
        )
        return slot(grid, side, line, last + 1)

    for pointer in around.pointers:
        if pointer.chance >= SURE:
            point = beyond(pointer.slot.side, pointer.slot.line)
            table[Place(MarkKind.SYMBOL, point)] = certain(f"arrow-{INWARDS[pointer.slot.side]}")
            if pointer.letter:
                table[Place(MarkKind.TEXT, point, "NW")] = certain(pointer.letter)
    for side, signs in around.band_signs.items() if margins else ():
        # Each at the end of its own band, as two sides may differ.
        table |= {_text(slot(grid, side, -3, depth)): certain(sign) for depth, sign in enumerate(signs) if sign}
    for column in around.ringed_columns if dotted else ():
        table.setdefault(Place(MarkKind.SYMBOL, beyond("bottom", column)), certain("circle-white"))
    return table


def _text(point: Point) -> Place:
    return Place(MarkKind.TEXT, point)


def _texts(margins: found.Margins, grid: Grid) -> Iterator[tuple[Place, Mark]]:
    firsts = [stack[0] for stack in margins.values() if stack[0].label.text]
    usual = median(one.slot.depth for one in firsts) if firsts else 0.0
    for (side, line), stack in margins.items():
        seconds = [other[1].slot.depth for place, other in margins.items() if place[0] == side and len(other) > 1]
        nearest = min(other[0].slot.depth for place, other in margins.items() if place[0] == side)
        # Where numbers stand in two bands, one of the inner band may be missing.
        skipped = bool(seconds) and stack[0].slot.depth > (nearest + median(seconds)) / 2 + SAME_DEPTH / 2
        for depth, one in enumerate(stack, skipped):
            mark = replace(one.label.mark, by_hand=0.0, size=one.run.height)
            if not depth and one.slot.depth > usual + DEEPER:
                mark = mark_of({value: chance * STRAY for value, chance in mark.guesses}, size=mark.size)
            alone = len(stack) == 1 or all(other.label.text.isdigit() for other in stack)
            fellows = sum(_is_like_clue(other) and _are_alike(one, other, depth) for other in firsts)
            strong = _is_like_clue(one) and alone and 2 * fellows >= len(margins)
            yield _text(slot(grid, side, line, depth)), mark if strong else replace(mark, strength=FAINT)


def _is_short(one: found.MarginLabel) -> bool:
    """Whether it reads as a small number or as one letter."""
    text, chance = one.label.guesses[0]
    return chance >= CLUE_LIKE and text.isalnum() and (len(text) == 1 or (len(text) == 2 and text.isdigit()))


def _is_like_clue(one: found.MarginLabel) -> bool:
    return _is_short(one) and abs(one.slot.off) < CENTRED and one.run.height >= CLUE_HEIGHT


def _are_alike(one: found.MarginLabel, first: found.MarginLabel, depth: int) -> bool:
    level = depth > 0 or abs(first.slot.depth - one.slot.depth) < SAME_DEPTH
    return level and abs(first.run.height / one.run.height - 1) < SAME_HEIGHT


def _of_one_size(margins: found.Margins) -> found.Margins:
    """Leaves out specks, and small print such as column numbers."""
    heights = [stack[0].run.height for stack in margins.values() if _is_short(stack[0])]
    least = SMALLER * sorted(heights)[len(heights) * 2 // 3] if heights else 0.0
    kept = {place: [one for one in stack if one.run.height >= least] for place, stack in margins.items()}
    return {place: stack for place, stack in kept.items() if stack}


def equation_marks(around: Around, grid: Grid, table: dict[Place, Mark]) -> dict[Place, Mark]:
    """The table anew, if the lines of boxes are equations: each has its relation on the frame and its result beyond."""
    across, down = around.equations
    gaps = [label for line in (*across, *down) for label in line[:-2]]
    operators = sum(bool(label and tidy_operation(label.text) in OPERATIONS) for label in gaps)
    if not gaps or operators < OPERATOR_SHARE * len(gaps):
        return table
    pointed = {place.point for place, mark in table.items() if mark.value.startswith("arrow")}
    kept = {place: mark for place, mark in table.items() if place.point in pointed or _is_in_box(place, grid)}
    for lines, way in ((across, 1), (down, -1)):
        for index, line in enumerate(lines):
            for step, label in zip([*range(2, 2 * len(line) - 1, 2), 2 * len(line) - 1], line, strict=True):
                if label:
                    point = (2 * index + 1, step) if way > 0 else (step, 2 * index + 1)
                    kept[_text(point)] = replace(label.mark, by_hand=0.0)
    return kept


def _is_in_box(place: Place, grid: Grid) -> bool:
    y, x = place.point
    return place.kind is MarkKind.TEXT and y % 2 == x % 2 == 1 and (y // 2, x // 2) in grid
