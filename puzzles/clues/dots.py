"""Circles on the centres, edges and corners of cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar

from puzzles import expect, marks
from puzzles.addresses import cell_name, dot_place, fault
from puzzles.alphabets import tidy_word
from puzzles.clues.kind import Layer
from puzzles.errors import shown
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import NUMBER, Token
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form, Question
from puzzles.genre import Genre
from puzzles.grid import Point, cells_at
from puzzles.marks import NOTHING, Drawn, MarkKind, Place
from puzzles.puzzle import HOLE, Address, Dot, Puzzle
from puzzles.sight.chances import FOREIGN_BELOW, NEGLIGIBLE, PLAUSIBLE, Chances, is_clear, narrow, or_else
from puzzles.sight.choices import Option
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight
from puzzles.sight.spot import CIRCLES, TWINS, Spot

ODD_SIZE, ODD_SIZE_ODDS = 1.4, 0.01
"""A circle whose width is so many times off the usual one has its odds multiplied by this."""
ODD_LETTER = 0.1

PLAIN_DOT = "●"


def _dot(value: Any, at: Address) -> Dot:
    y, x, letter, *_ = [*values.items(value, at, "[y, x] or [y, x, letter]", (2, 3)), None]
    return Dot(values.integer(y, at), values.integer(x, at), "" if letter is None else values.word(letter, at))


def _typed(item: Token) -> list[int | str]:
    what = "a dot such as r2c3 (in a cell), r2c3-4 (on an edge) or r1-2c3-4=A (on a corner, with its letter)"
    found = item.match(rf"r{NUMBER}(?:-{NUMBER})?c{NUMBER}(?:-{NUMBER})?(?:\s?=\s?(\w+))?", what)
    dot: list[int | str] = []
    for first, second in (found.group(1, 2), found.group(3, 4)):
        if second and abs(int(second) - int(first)) != 1:
            raise item.error(f"{first} and {second} are not neighbouring lines")
        dot.append(int(first) + int(second or first) - 1)
    return [*dot, found[5] or ""]


def _written(dot: Dot) -> str:
    row, col = (str(half // 2 + 1) if half % 2 else f"{half // 2}-{half // 2 + 1}" for half in (dot.y, dot.x))
    return f"r{row}c{col}" + (f"={dot.letter}" if dot.letter else "")


class Dots(Layer):
    """White, and some with a letter for the answer."""

    readers: ClassVar = {"dots": values.each(_dot)}
    items: ClassVar = {"dots": "dot"}
    handle = "dot"
    symbol = "circle-white"
    has_discs = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("dots", typed.items("dots", "="), _typed)

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("dots", map(_written, puzzle.dots))

    def validate(self, puzzle: Puzzle) -> None:
        for i, dot in enumerate(puzzle.dots):
            if not (0 < dot.y < 2 * puzzle.rows and 0 < dot.x < 2 * puzzle.cols):
                raise fault(("dots", i), "is not inside the grid")
            if any(puzzle.clues.get(cell) == HOLE for cell in dot.cells):
                raise fault(("dots", i), "touches a cell that is not part of the grid")
            if not re.fullmatch(r"[^\W_]{0,3}", dot.letter):
                raise fault(("dots", i), f"{shown(dot.letter)} is not a letter")
        expect.distinct((dot[:2] for dot in puzzle.dots), "dots")

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"dots": tuple(sorted(puzzle.dots))}

    def describe(self, key: str, item: Any) -> str | None:
        return f"the dot {dot_place(item)}"

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        for y, x, letter in puzzle.dots:
            yield marks.symbol((y, x), self.symbol)
            if letter:
                yield marks.text((y, x), letter)

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        form = Form("Dot", ((PLAIN_DOT, "Plain dot"), ("", "No dot")), "the dot's letter, if it has one")
        return Question((self.handle, *point), form)

    def text_at(self, puzzle: Puzzle, place: tuple[int, int]) -> str:
        return next((dot.letter or PLAIN_DOT for dot in puzzle.dots if dot[:2] == place), "")

    def with_text(self, puzzle: Puzzle, place: tuple[int, int], text: str) -> Puzzle:
        dots = [dot for dot in puzzle.dots if dot[:2] != place]
        dots += [Dot(*place, tidy_word(text.replace(PLAIN_DOT, "")))] if text else []
        return replace(puzzle, dots=tuple(sorted(dots)))

    def claims(self, parser: Parser) -> Iterable[Place]:
        """A ring may pass for a glyph or a short line too."""
        lines = (place for place, mark in parser.sight.marks.of(MarkKind.LINE) if not mark.value or place.part)
        return *(
            place for spot in self._spots(parser.sight) for place in spot.marks if place.kind is not MarkKind.FILL
        ), *lines

    def read(self, parser: Parser) -> dict[str, Any]:
        dots: list[Dot] = []
        spots = self._spots(parser.sight)
        for (y, x), options in parser.recall(self, lambda: self._options(spots)).items():
            if dot := parser.choose(("dots", len(dots)), options, key=("dot", y, x)):
                dots.append(Dot(*dot))
        if not dots:
            raise parser.lacks("circles")
        labelled = [spot for spot in spots if spot.says and spot.figure in CIRCLES]
        foreign = [spot for spot in labelled if sum(narrow(spot.text, self._letter).values()) < FOREIGN_BELOW]
        if foreign and not (len(foreign) == 1 and len(labelled) > 2):  # a single one among many letters is misread
            parser.problems.append(
                f"the circle at {cell_name(cells_at(foreign[0].point)[0])} holds something other than a letter, "
                f"which {parser.genre.name} does not have: it may be a variant, or another genre"
            )
        return {"dots": tuple(dots)}

    def _spots(self, sight: Sight) -> list[Spot]:
        """Those that may have a circle."""
        inner = (
            spot for (y, x), spot in sight.spots.items() if 0 < y < 2 * sight.grid.rows and 0 < x < 2 * sight.grid.cols
        )
        return [
            spot
            for spot in inner
            if _circle(spot) > PLAUSIBLE
            and (spot.figure or not is_clear(spot.text) or spot.says in TWINS["circle-white"])
        ]

    def _letter(self, text: str) -> str | None:
        return text if len(text) == 1 and text.isalpha() else None

    def _options(self, spots: list[Spot]) -> dict[Point, list[Option]]:
        """A circle is less likely if its size is odd, and its letter if it repeats, or lacks where most have one."""
        sizes = sorted(spot.size or 1 for spot in spots if spot.figure)
        letters = {spot: self._letters(spot) for spot in spots} if sizes else {}
        likeliest = {spot: max(chances, key=chances.__getitem__) for spot, chances in letters.items()}
        counts, options = Counter(likeliest.values()), {}
        for spot, chances in letters.items():
            usual, circle = sizes[len(sizes) // 2], _circle(spot)
            there = circle * (1 if usual / ODD_SIZE < (spot.size or usual) < usual * ODD_SIZE else ODD_SIZE_ODDS)
            there /= there + 1 - circle
            for letter in chances:
                others = counts[letter] - (letter == likeliest[spot])
                if others > 0 if letter else 2 * others < len(letters) - 1:
                    chances[letter] *= ODD_LETTER
            total = sum(chances.values())
            dots = {
                (*spot.point, letter)[: 2 + bool(letter)]: there * chance / total for letter, chance in chances.items()
            }
            options[spot.point] = or_else(dots, None)
        return options

    def _letters(self, spot: Spot) -> Chances:
        if not (spot.text and spot.says and spot.figure):
            return {"": 1.0}
        return narrow(spot.text, self._letter) | {"": spot.text.chance(NOTHING) + NEGLIGIBLE}

    def may_be_in(self, sight: Sight) -> bool:
        return any(spot.figure in CIRCLES and not sight.is_cell(point) for point, spot in sight.spots.items())


class BlackDots(Dots):
    """Black, and never on a corner."""

    symbol = "circle-black"

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        for i, dot in enumerate(puzzle.dots):
            if len(dot.cells) > 2:
                raise fault(("dots", i), "lies on a corner, and not on a cell or an edge")

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        form = Form("Dot", ((PLAIN_DOT, "Dot"), ("", "No dot")))
        return Question((self.handle, *point), form) if len(cells_at(point)) <= 2 else None

    def _letter(self, text: str) -> str | None:
        return None


def _circle(spot: Spot) -> float:
    return min(spot.shows(*CIRCLES, "dot"), 1.0) if spot.symbol else 0.0
