"""The marks that a puzzle would draw, held against those that were seen."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from puzzles import clues, solutions
from puzzles.clues.kind import Kind, Layer
from puzzles.grid import Point, centre
from puzzles.marks import NOTHING, Mark, MarkKind, Marks, Place
from puzzles.puzzle import Puzzle
from puzzles.sight.sight import Sight
from puzzles.sight.spot import CIRCLES

STYLE_SHARE = 0.9
"""A circle that this share of the written clues have is only their style."""

TEXT, SYMBOL, FILL = MarkKind.TEXT, MarkKind.SYMBOL, MarkKind.FILL


class Sort(NamedTuple):
    """A sort of place."""

    odd: int
    """How many of its coordinates are: 0 for a corner, 1 for an edge and 2 for a cell."""
    in_part: bool


def sort_of(place: Place) -> Sort:
    return Sort(place.point[0] % 2 + place.point[1] % 2, bool(place.part))


class OwnMarks:
    def __init__(self, sight: Sight, puzzle: Puzzle) -> None:
        self._sight, self._puzzle, genre = sight, puzzle, puzzle.definition
        kinds = {text: genre.kind_of(text) for text in set(puzzle.clues.values())}
        self.kinds = {centre(cell): kind for cell, text in puzzle.clues.items() if (kind := kinds[text])}
        """That of each cell's clue."""
        self.drawn: dict[Place, tuple[str, Kind]] = {}
        for layer in (*genre.layers, clues.MARKERS):
            self.drawn |= {place: (value, layer) for place, value in layer.draw(puzzle)}
        for (y, x), kind in self.kinds.items():
            self.drawn |= {
                place: (value, kind) for place, value in kind.draw(puzzle, (y, x), puzzle.clues[y // 2, x // 2])
            }
        self.written = {
            place.point
            for place, (_, kind) in self.drawn.items()
            if place.kind is TEXT and not (isinstance(kind, Layer) and place.part)
        }
        """The points whose texts make a clue, wherever in the cell they stand."""

    def includes(self, place: Place, mark: Mark) -> bool:
        """Whether a mark in the grid is the puzzle's, as it would be drawn or in another of its looks."""
        if mark.by_hand > 0.5:
            return False
        point, spot = place.point, self._sight.at(place.point)
        written = point in self.written
        dotted = self.drawn.get(Place(SYMBOL, point), ("", None))[1] is clues.MARKERS
        if dotted and place.kind is SYMBOL:  # anything may be drawn over the dot of an answer key
            return mark.value in ("dot", "circle-grey")
        if place in self.drawn and not (written and mark.value == "black" and self.drawn[place][0] == "grey"):
            return True
        if point in self.kinds and mark.value in self.kinds[point].looks:
            return True
        if place.kind is TEXT:  # a symbol may have been read from it
            return written or (Place(SYMBOL, point) in self.drawn and not (spot.figure or dotted))
        return written and (mark.value in self._style or (place.kind is SYMBOL and not spot.says))

    def others(self) -> Marks:
        """The marks in the grid that are not the puzzle's, and those beside it that were made by hand."""
        marks, inside = self._sight.marks, self._sight.is_inside
        table = {
            place: mark
            for place, mark in marks.table.items()
            if (not self.includes(place, mark) if inside(place.point) else mark.by_hand > 0.5)
        }
        return replace(marks, table=table)

    @cached_property
    def needed_sorts(self) -> set[Sort]:
        """The sorts of place that hold clues of a layer in which a lost one would change the solution."""
        layers = {kind for _, kind in self.drawn.values() if isinstance(kind, Layer)}
        needed = {layer for layer in layers if not layer.only_narrows(self._puzzle)}
        inside = self._sight.is_inside
        return {sort_of(place) for place, (_, kind) in self.drawn.items() if kind in needed and inside(place.point)}

    @cached_property
    def strain(self) -> float:
        """The share of the clues in cells that were seen in another look than the one that they would be drawn in."""
        points = [point for point, kind in self.kinds.items() if kind is not clues.HOLE]
        return sum(not self._is_as_drawn(point) for point in points) / max(len(points), 1)

    def _is_as_drawn(self, point: Point) -> bool:
        spot, (symbol, _) = self._sight.at(point), self.drawn.get(Place(SYMBOL, point), (NOTHING, None))
        if symbol != spot.figure and (symbol or spot.figure in CIRCLES) and not symbol.startswith("arrow"):
            return False
        if spot.shade == "black" and Place(FILL, point) not in self.drawn:
            return False
        parts = [
            part for part in ("", "NW") if self.drawn.get(Place(TEXT, point, part), ("", None))[1] is self.kinds[point]
        ]
        return not (parts and spot.says) or bool(spot.mark(TEXT)) == (parts[0] == "")

    @cached_property
    def _style(self) -> set[str]:
        """The circles and the ground that all written clues have. Among long numbers, two ends may be circled."""
        spots = [self._sight.at(point) for point in self.written if point in self.kinds]
        circled = sum(spot.figure in CIRCLES for spot in spots)
        ends = self._puzzle.definition.solution is solutions.LONG_NUMBERS and circled <= 2
        style = set(CIRCLES) if circled >= STYLE_SHARE * len(spots) or ends else set()
        return style | ({"black"} if all(spot.shade == "black" for spot in spots) else set())
