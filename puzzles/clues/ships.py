"""The given pieces of ships, and the fleet."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

from puzzles import expect, limits, marks
from puzzles.clues.kind import CellKind, Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.typed import Typed
from puzzles.forms import Form
from puzzles.genre import Genre
from puzzles.grid import WAY_OF_ARROW, Point
from puzzles.marks import Drawn, Legend
from puzzles.puzzle import Puzzle
from puzzles.sight.chances import FOREIGN_BELOW, OTHER_MEANING, Chances, distinct
from puzzles.sight.choices import Option, UnsupportedError
from puzzles.sight.parser import Parser
from puzzles.sight.spot import CIRCLES, DISCS, Spot

SEA_DOT = 0.32
"""The largest width, in cells, of a dot that stands for sea."""

SYMBOLS = {"~": "wave", "o": "circle-black", "+": "square-black", "?": "square-grey"}
SYMBOLS |= {end: f"ship-{way}" for end, way in WAY_OF_ARROW.items()}


class Ship(CellKind):
    pattern = r"[~o<>^v+?]"
    hint = "one of ~ o < > ^ v + ?"
    buttons = (
        *(("~", "≈ Water"), ("o", "● Single"), ("<", "◀ Left end"), (">", "▶ Right end")),
        *(("^", "▲ Top end"), ("v", "▼ Bottom end"), ("+", "■ Middle"), ("?", "Any part")),
    )
    signs: ClassVar = {"≈": "~", "●": "o"}
    turn = CellKind.DRAWN
    looks = ("black",)
    has_discs = True

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, SYMBOLS[text])
        if text == "?":
            yield marks.text(point, text)

    def read(self, spot: Spot, parser: Parser) -> Chances:
        if spot.says == "?":
            return {"?": 1.0}
        if spot.figure in CIRCLES and (spot.size or 1) < SEA_DOT:
            return {"~": spot.shows(*CIRCLES)}
        chances = {end: spot.shows(f"ship-{way}") for end, way in WAY_OF_ARROW.items()}
        unknown = spot.shows("square-rounded")
        # Blur rounds a middle piece's corners, and some publishers do.
        chances["+"] = spot.shows("square-black", "square-grey", "diamond") + unknown * OTHER_MEANING
        chances |= {"?": unknown, "o": spot.shows(*DISCS), "~": spot.shows("wave", "cross", "dot")}
        if sum(chances.values()) > FOREIGN_BELOW or not spot.bare:
            return chances
        # Many grey cells are a pattern that guides the eye.
        cells = parser.sight.cells.values()
        sea = 1 - OTHER_MEANING if spot.fill and 3 * sum(each.shade != "white" for each in cells) < len(cells) else 0.0
        return chances | {"~": spot.shades["grey"] * sea, "+": spot.shades["black"]}

    def completes(self, puzzle: Puzzle) -> str | None:
        pieces = sum(text != "~" for text in self.clues(puzzle).values())
        return (
            "all its ships are drawn in"
            if puzzle.fleet and pieces >= max(sum(puzzle.fleet), _counted(puzzle))
            else None
        )


class Fleet(Layer):
    readers: ClassVar = {"fleet": values.each(values.integer)}
    items: ClassVar = {"fleet": "ship"}
    forms: ClassVar = {"fleet": Form("Fleet", hint="the length of each ship, such as 3 2 2 1 1 1")}
    one_clue = True
    in_legend = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        typed.take_list("fleet", typed.items("fleet"))

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("fleet", puzzle.fleet)

    def validate(self, puzzle: Puzzle) -> None:
        expect.at_most(puzzle.fleet, limits.MAX_SHAPES, ("fleet",), "ships")
        for i, length in enumerate(puzzle.fleet):
            expect.within(length, 1, limits.MAX_GRID_SIDE, ("fleet", i))

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"fleet": tuple(sorted(puzzle.fleet, reverse=True))}

    def legend(self, puzzle: Puzzle) -> Legend:
        return Legend(ships=puzzle.fleet)

    def read(self, parser: Parser) -> dict[str, Any]:
        cure, fleets = "pass --set fleet=[4,3,3,...] with the length of each ship", parser.legend.fleets
        # A few shapes that fall far short of the counts are some other figure.
        counted = _counted(parser.puzzle)
        fleets = [fleet for fleet in fleets if not fleet.whole or fleet.cut_off or 2 * sum(fleet.items) > counted]
        if not fleets:
            parser.problems.append(f"no fleet in the picture: {cure}")
            return {}
        if fleets[0].foreign:
            raise UnsupportedError("its fleet has a bent or branched ship, and only straight ones are supported")
        parser.check_whole(fleets[0], "the fleet", cure)
        options = distinct(Option(list(fleet.items), fleet.chance) for fleet in fleets)
        return {"fleet": tuple(parser.choose(("fleet",), options))}

    def guesses(self, puzzle: Puzzle) -> list[list[int]]:
        """The usual fleet, of one longest ship and one more of each shorter length, if the counts add up to it."""
        usual = ([length for length in range(most, 0, -1) for _ in range(most - length + 1)] for most in range(3, 7))
        return [fleet for fleet in usual if None not in puzzle.top and sum(fleet) == _counted(puzzle)]


def _counted(puzzle: Puzzle) -> int:
    return sum(count for count in puzzle.top if isinstance(count, int))
