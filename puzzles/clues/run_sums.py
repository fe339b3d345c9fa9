"""The sums of the runs below and to the right of a cell, as in Kakuro: "4/12"."""

from __future__ import annotations

from collections.abc import Iterable

from puzzles import marks
from puzzles.alphabets import NUMBER_PATTERN
from puzzles.clues.kind import CellKind
from puzzles.grid import Point
from puzzles.marks import CORNERS, NOTHING, UNKNOWN, Drawn, MarkKind, Place
from puzzles.puzzle import HOLE, Puzzle
from puzzles.sight.chances import FOREIGN_BELOW, Chances, is_clear, narrow, number_in, options_of
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight
from puzzles.sight.spot import Spot

LARGEST_SUM = 45


class RunSums(CellKind):
    pattern = f"{NUMBER_PATTERN}/{NUMBER_PATTERN}?|/{NUMBER_PATTERN}"
    hint = "the sums down and across as in 4/12, 7/ or /10"
    typed = True
    turn = CellKind.DRAWN
    looks = (UNKNOWN, "black", "square-white", "wave", "cross", *(f"triangle-{corner}" for corner in CORNERS))

    def respelled(self, text: str) -> str | None:
        return text.replace("\\", "/")

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.fill(point, "grey")
        yield marks.line(point, slant="\\")
        for corner, total in zip(("SW", "NE"), text.split("/"), strict=True):
            if total:
                yield marks.text(point, total, corner)

    def draw_blank(self, point: Point) -> Iterable[Drawn] | None:
        return [marks.fill(point, "grey")]

    def claims(self, parser: Parser) -> Iterable[Place]:
        """Diagonals and outlines are drawn in many ways, on cells with a sum and on those without."""
        return *(place for place in parser.sight.places(MarkKind.LINE) if place.part), *parser.sight.places(
            MarkKind.BORDER
        )

    def read(self, spot: Spot, parser: Parser) -> Chances:
        """A sum below the diagonal counts down, and one above it across."""
        diagonal = parser.sight.cells[spot.cell].mark(MarkKind.LINE, "\\")
        split = bool(diagonal and diagonal.value) or spot.figure.startswith("triangle")
        if not (split or spot.shade != "white" or spot.absent) or is_clear(spot.text_in("")):
            return {}
        halves = []
        for text in (spot.text_in("SW", "SE"), spot.text_in("NW", "NE")):
            half = narrow(text, number_in(range(1, LARGEST_SUM + 1)))
            # Whatever else stands in such a cell, it takes no digit.
            half[""] = (text.chance(NOTHING) if text else 1.0) + FOREIGN_BELOW * max(1 - sum(half.values()), 0.0)
            halves.append(options_of(half))
        return {
            f"{down}/{across}" if down or across else HOLE: first * second
            for down, first in halves[0]
            for across, second in halves[1]
        }

    def may_be_in(self, sight: Sight) -> bool:
        return any(spot.text_in("SW", "NE") for spot in sight.cells.values())
