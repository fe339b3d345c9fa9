"""Arrows in cells, with a number or without."""

from __future__ import annotations

from collections.abc import Iterable

from puzzles import marks
from puzzles.alphabets import (
    NUMBER_PATTERN,
)
from puzzles.clues.kind import CellKind
from puzzles.grid import STEPS, WAY_OF_ARROW, Point
from puzzles.marks import Drawn
from puzzles.puzzle import HOLE, Puzzle

_WAYS = (("^", "↑"), (">", "→"), ("v", "↓"), ("<", "←"))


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

    def respelled(self, text: str) -> str | None:
        return "".join(text.split()).lower()

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        return marks.fill(point, "grey"), *_counted_arrow(point, text)

    def draw_blank(self, point: Point) -> Iterable[Drawn] | None:
        return [marks.fill(point, "grey")]


class WallArrow(Arrow):
    """Such as "b2>", "w", "g": an outlined white, black or grey cell, with or without an arrow."""

    pattern = f"[wbg](?:{NUMBER_PATTERN}[<>^v])?"
    hint = "w, b or g, alone or with an arrow as in b2>"
    buttons = (("w", "White"), ("b", "Black"), ("g", "Grey"))

    def standard(self, text: str) -> str:
        """A grey cell without a number says no more than a hole does."""
        return HOLE if text == "g" else text

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        if text[0] != "w":
            yield marks.fill(point, "black" if text[0] == "b" else "grey")
        yield from (*_outline(point), *_counted_arrow(point, text[1:]))

    def draw_blank(self, point: Point) -> Iterable[Drawn] | None:
        return [marks.fill(point, "grey"), *_outline(point)]


class Pointer(CellKind):
    """An arrow alone: one of ^ > v <."""

    pattern = "[<>^v]"
    hint = "an arrow: one of ^ > v <"
    buttons = _WAYS

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, f"arrow-{WAY_OF_ARROW[text]}")


class Ways(CellKind):
    """One to four arrows from the cell's centre, in the order NESW: "N", "EW"."""

    pattern = "(?=.)N?E?S?W?"
    hint = "the ways of its arrows, such as N or NEW"
    typed = True

    def respelled(self, text: str) -> str | None:
        ways = [WAY_OF_ARROW.get(char, char.upper()) for char in text]
        return "".join(sorted(ways, key="NESW".find))

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.symbol(point, f"arrows-{text}" if len(text) > 1 else f"arrow-{text}")
