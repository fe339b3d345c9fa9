"""The network's chances as Marks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from puzzles.grid import STEPS, Cell, between, centre
from puzzles.marks import NOTHING, Drawn, MarkKind, Marks, Place, fill, line, mark_of, symbol, text
from vision.handwriting.classes import GLYPHS
from vision.handwriting.network import LEAST_CHANCE, SeenSheet

LEAST_WRITTEN = 0.005
"""With a smaller chance of handwriting, print that the puzzle lacks is an ornament, such as a dot for the key."""

_SYMBOLS = {"small-cross": "dot", "ring": "circle-white", "disc": "circle-black", "box": "square-white"}
"""A small cross says what a dot says, while one that fills its cell may stand for shading."""
_OPPOSITE = dict(zip("NESW", "SWNE", strict=True))


def written_marks(sheet: SeenSheet, printed: Marks | None = None) -> Marks:
    """All that may have been written by hand. The marks at one cell exclude each other.

    Where `printed` has nothing, what looked like print is handwriting.
    """
    sheet = _without_other_print(sheet, printed) if printed else sheet
    grid = sheet.view.grid
    chances: dict[Place, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for cell in grid.cells:
        for (place, value), chance in (*_in_cell(sheet, cell), *_on_sides(sheet, cell)):
            chances[place][value] += chance
    return Marks(grid, {place: mark_of(values, by_hand=1) for place, values in chances.items()})


def _without_other_print(sheet: SeenSheet, printed: Marks) -> SeenSheet:
    written, taken = sheet.heads["written"].copy(), {place.point for place in printed.table}
    for cell in sheet.view.grid.cells:
        at = cell[0] + sheet.view.margin, cell[1] + sheet.view.margin
        own = written[at]
        if centre(cell) not in taken and own[1:].sum() > LEAST_WRITTEN:
            moved = min(own[0], sheet.present("printed")[at])
            own[1:] *= 1 + moved / own[1:].sum()
            own[0] -= moved
    return replace(sheet, heads={**sheet.heads, "written": written})


def texts(sheet: SeenSheet, cell: Cell, last: str, *before: str) -> dict[str, float]:
    """The chances of a head's classes, where a digit takes the digits that some other heads put before it."""
    chances = sheet.chances(last, cell)
    growing = {value: chances.pop(value) for value in list(chances) if value.isdigit()}
    for head in before:
        leading = sheet.chances(head, cell)
        chances |= {value: chance * leading.get(NOTHING, 0) for value, chance in growing.items()}
        growing = {
            digit + value: chance * share
            for value, chance in growing.items()
            for digit, share in leading.items()
            if digit and chance * share > LEAST_CHANCE
        }
    return {value: chance for value, chance in (chances | growing).items() if chance > LEAST_CHANCE}


def _in_cell(sheet: SeenSheet, cell: Cell) -> Iterator[tuple[Drawn, float]]:
    point = centre(cell)
    for value, chance in texts(sheet, cell, "written", "tens", "hundreds").items():
        if value in GLYPHS or value.isdigit():
            yield text(point, value), chance
        elif value == "shading":
            yield fill(point, "grey"), chance
        elif value in ("/", "\\"):
            yield line(point, slant=value), chance
        elif value:
            yield symbol(point, _SYMBOLS.get(value, value)), chance


def _on_sides(sheet: SeenSheet, cell: Cell) -> Iterator[tuple[Drawn, float]]:
    """Each edge once, by the mean of what its two cells say."""
    for way, (down, across) in STEPS.items():
        other = cell[0] + down, cell[1] + across
        if way in "ES" or other not in sheet.view.grid:
            for head, kind in (("line", MarkKind.LINE), ("border", MarkKind.BORDER)):
                for each, side in ((cell, way), (other, _OPPOSITE[way])):
                    for value, chance in sheet.chances(f"{head} {side}", each).items():
                        if value:
                            yield (Place(kind, between(cell, other)), value), chance / 2
