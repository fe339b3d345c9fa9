"""All that stands at one cell, edge or corner."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from puzzles.grid import Cell, Point
from puzzles.marks import CORNERS, NOTHING, WEAK, Guess, Mark, MarkKind, Place, joined
from puzzles.sight.chances import narrow

CIRCLES = ("circle-white", "circle-grey", "circle-black")
DISCS = CIRCLES[1:]
SQUARES = ("square-grey", "square-black", "square-rounded")
ARROW_GLYPHS = {"N": "↑", "E": "→", "S": "↓", "W": "←"}
TWINS = {
    "cross": ("X", "×", "x"),
    "circle-white": ("O", "0", "○"),
    "circle-black": ("●",),
    "plus": ("+",),
    "minus": ("-", "−"),
    "equals": ("=",),
    "star": ("★",),
    "wave": ("~", "≈"),
    **{f"arrow-{way}": (glyph,) for way, glyph in ARROW_GLYPHS.items()},
}
"""The glyphs that look like a symbol."""
LARGEST_O = 0.76
"""The width, in cells, up to which a ring may be a glyph."""
BLACK_FROM = 0.66
"""The darkness from which a colour counts as black."""
PALEST = 0.04
"""The darkness up to which a colour counts as white."""

_Value = TypeVar("_Value", bound=Hashable)


def in_print(mark: Mark | None) -> Mark | None:
    """The mark with what may be handwriting counted as nothing."""
    if mark is None or not mark.by_hand:
        return mark
    chances = {value: chance * (1 - mark.by_hand) for value, chance in mark.guesses}
    chances[NOTHING] = chances.get(NOTHING, 0.0) + mark.by_hand
    guesses = sorted((Guess(*item) for item in chances.items()), key=lambda guess: -guess.chance)
    return replace(mark, guesses=tuple(guesses), by_hand=0.0)


def colour_of(value: str) -> tuple[int, ...] | None:
    """Red, green and blue, if a fill is a colour."""
    return tuple(bytes.fromhex(value[1:])) if value.startswith("#") else None


@dataclass(frozen=True, eq=False)
class Spot:
    point: Point
    marks: Mapping[Place, Mark]

    @property
    def cell(self) -> Cell:
        return self.point[0] // 2, self.point[1] // 2

    def mark(self, kind: MarkKind, part: str = "") -> Mark | None:
        return self._printed.get((kind, part))

    @cached_property
    def _printed(self) -> dict[tuple[MarkKind, str], Mark | None]:
        return {(place.kind, place.part): in_print(mark) for place, mark in self.marks.items()}

    def without(self, places: Collection[Place]) -> Spot:
        kept = {place: mark for place, mark in self.marks.items() if place not in places}
        return self if len(kept) == len(self.marks) else Spot(self.point, kept)

    def text_in(self, *parts: str) -> Mark | None:
        texts = [text for part in parts if (text := self.mark(MarkKind.TEXT, part))]
        return joined(texts) if texts else None

    @cached_property
    def text(self) -> Mark | None:
        """All of its texts as one."""
        return self.text_in(*CORNERS[::2], "", *CORNERS[1::2])

    @cached_property
    def symbol(self) -> Mark | None:
        return self.mark(MarkKind.SYMBOL)

    @cached_property
    def fill(self) -> Mark | None:
        return self.mark(MarkKind.FILL)

    @property
    def says(self) -> str:
        """Its likeliest text."""
        return self.text.value if self.text else NOTHING

    @property
    def figure(self) -> str:
        """Its likeliest symbol."""
        return self.symbol.value if self.symbol else NOTHING

    @property
    def size(self) -> float | None:
        """That of its symbol."""
        return self.symbol.size if self.symbol else None

    @cached_property
    def blank(self) -> float:
        """The chance that it has no text. A runner-up counts where its ink passed for a symbol like a glyph."""
        if not self.text:
            return 1.0
        rival = self.symbol and not self.says and self.figure in TWINS and self.symbol.strength >= WEAK
        return self.text.chance(NOTHING) * (self.symbol.chance(NOTHING) if rival and self.symbol else 1)

    def shows(self, *symbols: str) -> float:
        """The chance of one of some symbols, drawn as such or as a glyph."""
        drawn = self.symbol.chance(*symbols) if self.symbol else 0.0
        if self.figure or not self.text:
            return drawn
        return max(drawn, self.text.chance(*(glyph for symbol in symbols for glyph in TWINS.get(symbol, ()))))

    def written(self, convert: Callable[[str], _Value | None]) -> dict[_Value, float]:
        """The chance of each value that its text may stand for, or a symbol that looks like a glyph."""
        chances = narrow(self.text, convert)
        too_large = self.figure == "circle-white" and (self.size or 0) > LARGEST_O
        if self.symbol and not self.says and self.figure in TWINS and not too_large:
            twin = Mark((Guess(TWINS[self.figure][0], self.symbol.guesses[0].chance),))
            return narrow(twin, convert) or chances
        return chances

    @cached_property
    def shades(self) -> dict[str, float]:
        """The chances that its ground is white, grey and black."""
        chances = {"grey": 0.0, "black": 0.0}
        for value, chance in self.fill.guesses if self.fill else ():
            if colour := colour_of(value):
                darkness = 1 - (0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]) / 255
                value = "black" if darkness > BLACK_FROM else "grey" if darkness > PALEST else NOTHING
            if value in chances:
                chances[value] += chance
        return {"white": max(1 - sum(chances.values()), 0.0), **chances}

    @cached_property
    def shade(self) -> str:
        return max(self.shades, key=self.shades.__getitem__)

    @property
    def coloured(self) -> bool:
        return bool(self.fill and colour_of(self.fill.value))

    @property
    def absent(self) -> float:
        """The chance that it is no part of the grid."""
        return self.fill.chance("absent") if self.fill else 0.0

    @property
    def bare(self) -> bool:
        """Whether it shows its ground and no more."""
        solid = self.figure in (*DISCS, *SQUARES, "star", "diamond") or self.figure.startswith("ship")
        return not self.says and not (solid and self.shade != "black")
