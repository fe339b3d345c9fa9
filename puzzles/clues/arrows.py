"""Arrows in cells, with a number or without."""

from __future__ import annotations

import re
from collections.abc import Iterable

from puzzles import marks
from puzzles.alphabets import NUMBER_PATTERN, plain_signs
from puzzles.clues.filled_cells import outlined
from puzzles.clues.kind import CellKind
from puzzles.forms import ARROW_BUTTONS, DIGITS, Choices
from puzzles.grid import STEPS, WAY_OF_ARROW, Point
from puzzles.marks import UNKNOWN, Drawn
from puzzles.puzzle import HOLE, Puzzle
from puzzles.sight.chances import Chances, narrow, number_in
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight
from puzzles.sight.spot import ARROW_GLYPHS, Spot


def _counted_arrow(point: Point, text: str) -> Iterable[Drawn]:
    if text:
        yield marks.text(point, text[:-1])
        yield marks.symbol(point, f"arrow-{WAY_OF_ARROW[text[-1]]}")


def _outline(point: Point) -> Iterable[Drawn]:
    return [marks.border((point[0] + dy, point[1] + dx)) for dy, dx in STEPS.values()]


class Arrow(CellKind):
    """Such as "2>", in a cell that the loop avoids."""

    pattern = f"{NUMBER_PATTERN}[<>^v]"
    hint = "a number and an arrow such as 2> or 0v"
    typed = True
    parts: tuple[Choices, ...] = (DIGITS, ARROW_BUTTONS)
    looks = (UNKNOWN, "square-white", "?", "wave", "cross")

    def respelled(self, text: str) -> str | None:
        return "".join(text.split()).lower()

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        return marks.fill(point, "grey"), *_counted_arrow(point, text)

    def draw_blank(self, point: Point) -> Iterable[Drawn] | None:
        return [marks.fill(point, "grey")]

    def read(self, spot: Spot, parser: Parser) -> Chances:
        """A number with its arrow; a hole where the number is withheld."""
        number = number_in(range(max(parser.grid.rows, parser.grid.cols) + 1))

        def convert(text: str) -> str | None:
            if re.fullmatch(r"[↑→↓←]?\?[↑→↓←]?", text):
                return HOLE
            parts = re.fullmatch(r"([0-9]*)([↑→↓←])([0-9]*)", text.replace(" ", ""))
            count = parts and number(parts[1] + parts[3])
            return count + plain_signs(parts[2]) if parts and count else None

        chances = narrow(spot.text, convert)
        for arrow, way in WAY_OF_ARROW.items() if spot.symbol else ():
            drawn = spot.symbol.chance(f"arrow-{way}") if spot.symbol else 0.0
            for text, chance in narrow(spot.text, lambda text: text if text == "?" else number(text)).items():
                clue = HOLE if text == "?" else text + arrow
                chances[clue] = chances.get(clue, 0.0) + chance * drawn
        if (total := sum(chances.values())) > 1:
            return {clue: chance / total for clue, chance in chances.items()}
        return chances

    def may_be_in(self, sight: Sight) -> bool:
        return _has_arrow(sight)


class WallArrow(Arrow):
    """Such as "b2>", "w", "g": an outlined white, black or grey cell, with or without an arrow."""

    pattern = f"[wbg](?:{NUMBER_PATTERN}[<>^v])?"
    hint = "w, b or g, alone or with an arrow as in b2>"
    parts = ((("w", "White"), ("b", "Black"), ("g", "Grey")), DIGITS, ARROW_BUTTONS)
    turn = CellKind.DRAWN
    black_or_white = True

    def standard(self, text: str) -> str:
        """A grey cell without a number says no more than a hole does."""
        return HOLE if text == "g" else text

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        if text[0] != "w":
            yield marks.fill(point, "black" if text[0] == "b" else "grey")
        yield from (*_outline(point), *_counted_arrow(point, text[1:]))

    def draw_blank(self, point: Point) -> Iterable[Drawn] | None:
        return [marks.fill(point, "grey"), *_outline(point)]

    def read(self, spot: Spot, parser: Parser) -> Chances:
        shades, arrows = spot.shades, super().read(spot, parser)
        bare = arrows.pop(HOLE, 0.0)
        blank = min(spot.blank, max(1 - bare - sum(arrows.values()), 0.0))
        chances = {shade[0] + arrow: chance * shades[shade] for arrow, chance in arrows.items() for shade in shades}
        framed = max(outlined(parser.sight, spot.cell), spot.shows("square-white"))
        chances["w"] = shades["white"] * (bare + blank * framed)
        return chances | {shade[0]: shades[shade] * (bare + blank) for shade in ("grey", "black")}

    def is_typical(self, puzzle: Puzzle) -> bool:
        """Clues that are all white, or all grey, are rather plain arrows."""
        shades = {text[0] for text in self.clues(puzzle).values() if text[1:] or text == "w"}
        return len(shades) > 1 or shades == {"b"}


class Pointer(CellKind):
    """An arrow alone: one of ^ > v <."""

    pattern = "[<>^v]"
    hint = "an arrow: one of ^ > v <"
    buttons = ARROW_BUTTONS
    turn = CellKind.DRAWN

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, f"arrow-{WAY_OF_ARROW[text]}")

    def read(self, spot: Spot, parser: Parser) -> Chances:
        return {arrow: spot.shows(f"arrow-{way}", f"ship-{way}") for arrow, way in WAY_OF_ARROW.items()}


class Ways(CellKind):
    """One to four arrows from the cell's centre, in the order NESW: "N", "EW"."""

    pattern = "(?=.)N?E?S?W?"
    hint = "the ways of its arrows, such as N or NEW"
    typed = True
    parts = tuple(((WAY_OF_ARROW[arrow], caption),) for arrow, caption in ARROW_BUTTONS)
    turn = CellKind.DRAWN

    def respelled(self, text: str) -> str | None:
        ways = [WAY_OF_ARROW.get(char, char.upper()) for char in text]
        return "".join(sorted(ways, key="NESW".find))

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, f"arrows-{text}" if len(text) > 1 else f"arrow-{text}")

    def read(self, spot: Spot, parser: Parser) -> Chances:
        chances = {way: spot.shows(f"arrow-{way}") for way in STEPS}
        for value, chance in spot.symbol.guesses if spot.symbol else ():
            if value.startswith("arrows-"):
                chances[value.removeprefix("arrows-")] = chance
        return chances

    def may_be_in(self, sight: Sight) -> bool:
        return _has_arrow(sight)


def _has_arrow(sight: Sight) -> bool:
    glyphs = set(ARROW_GLYPHS.values())
    return any(spot.figure.startswith("arrow") or glyphs.intersection(spot.says) for spot in sight.cells.values())
