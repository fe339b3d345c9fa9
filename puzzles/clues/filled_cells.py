"""Cells that are black or grey, with a number or without."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from puzzles import marks, solutions
from puzzles.addresses import fault
from puzzles.alphabets import NUMBER_PATTERN
from puzzles.clues.kind import CellKind
from puzzles.clues.numbers import counts_for
from puzzles.forms import DIGITS
from puzzles.grid import Border, Cell, Point
from puzzles.marks import Drawn, Ruling
from puzzles.puzzle import HOLE, Puzzle
from puzzles.sight.chances import EITHER, OTHER_MEANING, PLAUSIBLE, Chances, number_in
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight, noted
from puzzles.sight.spot import DISCS, SQUARES, Spot

MANY_HOLES = 0.2

DARK_GREY = 0.42
"""The darkness from which a grey cell is seldom decoration."""
SAME_GROUND = 0.1
"""By how much the darkness of fills that are printed alike may differ."""
_SHADED_BY_PLAYERS = (solutions.SHADING, solutions.SNAKE, solutions.SHADED_LOOP)


class Hole(CellKind):
    """A cell that is not part of the grid."""

    pattern = hint = HOLE
    buttons = ((HOLE, "Blocked"),)
    signs: ClassVar = {"/": HOLE, "\\": HOLE}
    turn = CellKind.LEFT
    looks = ("black", "grey", "absent", "square-black", "square-white")

    def validate(self, puzzle: Puzzle) -> None:
        if len(self.clues(puzzle)) == len(puzzle.grid.cells):
            raise fault(("cells",), "no cell is part of the grid")

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        looks = (kind.draw_blank(point) for kind in puzzle.definition.cells)
        return next(filter(None, looks), [marks.fill(point, "black")])

    def read(self, spot: Spot, parser: Parser) -> Chances:
        genre, sight = parser.genre, parser.sight
        # In a full grid of letters, a place without lines is rather one whose letter is to be found.
        if spot.absent and (
            sight.marks.ruling is Ruling.NONE or not (genre.full and genre.solution is solutions.LETTERS)
        ):
            # Between heavy borders, the faint lines of a room are easily lost.
            return {HOLE: spot.absent * (1 - EITHER if genre.layer_with("regions") else 1)}
        blanks = any(kind.draw_blank(spot.point) for kind in genre.cells)
        if spot.shades["white"] > 1 - PLAUSIBLE:
            if not spot.bare or spot.figure not in ("", "square-white") or genre.full:
                return {}
            ruled_off = 0.0 if genre.layer_with("regions") else outlined(sight, spot.cell)
            if not sight.plainly_heavy or sight.has_guide_lines:
                ruled_off = 0.0
            return {HOLE: ruled_off * (1.0 if blanks else EITHER)}
        if not spot.bare or (sight.colour_steps and genre.layer_with("regions")):
            return {}
        assert spot.fill
        grounds = _clue_grounds(sight) if blanks else []
        if any(abs(spot.fill.strength - darkness) < SAME_GROUND for shade, darkness in grounds if shade == spot.shade):
            return {HOLE: 1 - spot.shades["white"]}
        if grounds:  # it is unlike the clue cells, and so may be a player's shading
            unframed = _clues_are_outlined(sight) and min(sight.heavy[side] for side in _sides(sight, spot.cell)) < 0.5
            return {HOLE: (1 - spot.shades["white"]) * (OTHER_MEANING if unframed else EITHER)}
        black = EITHER if genre.solution in _SHADED_BY_PLAYERS else 1.0
        grey = EITHER if spot.fill.strength > DARK_GREY or blanks else OTHER_MEANING
        highlight = 1 - EITHER if spot.coloured else 1.0
        return {HOLE: (spot.shades["black"] * black + spot.shades["grey"] * grey) * highlight}

    def is_typical(self, puzzle: Puzzle) -> bool:
        """Many holes among plain clues are rather the shading of another genre's solution."""
        genre, holes = puzzle.definition, len(self.clues(puzzle))
        filled = any(isinstance(kind, BlackNumber) or kind.draw_blank((1, 1)) for kind in genre.cells)
        return filled or genre.full or holes == len(puzzle.clues) or holes < MANY_HOLES * len(puzzle.grid.cells)


class Shaded(CellKind):
    """A cell that is given as shaded. It is grey where black would be a hole."""

    pattern = "B"
    hint = "B (shaded)"
    buttons = (("B", "Shaded"),)
    signs: ClassVar = {"●": "B"}
    turn = CellKind.DRAWN
    looks = SQUARES

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.fill(point, "grey" if puzzle.definition.kind_of(HOLE) else "black")

    def read(self, spot: Spot, parser: Parser) -> Chances:
        return {} if spot.says else {"B": max(spot.shows(*SQUARES), 1 - spot.shades["white"]) * spot.blank}

    def is_typical(self, puzzle: Puzzle) -> bool:
        """A hybrid with neither is only its parent."""
        return not puzzle.definition.parents or any((self.clues(puzzle), puzzle.shapes))


class BlackNumber(CellKind):
    """A white number on a black cell."""

    pattern = NUMBER_PATTERN
    hint = "the number of a black cell"
    typed = True
    buttons = DIGITS

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        return marks.fill(point, "black"), marks.text(point, text)

    def read(self, spot: Spot, parser: Parser) -> Chances:
        dark = max(1 - spot.shades["white"], spot.shows(*SQUARES, *DISCS))
        return {text: chance * dark for text, chance in spot.written(number_in(counts_for(parser))).items()}

    def may_be_in(self, sight: Sight) -> bool:
        return any(spot.says and spot.shade != "white" for spot in sight.cells.values())


class Grey(CellKind):
    """A grey cell, with its number if it has one: "g", "g3"."""

    pattern = f"g{NUMBER_PATTERN}?"
    hint = "g for a grey cell, or with its number as in g3"
    typed = True
    buttons = (("g", "Grey"),)
    turn = CellKind.DRAWN

    def draw(self, puzzle: Puzzle, point: Point, text: str) -> Iterable[Drawn]:
        yield marks.fill(point, "grey")
        if text[1:]:
            yield marks.text(point, text[1:])

    def read(self, spot: Spot, parser: Parser) -> Chances:
        grey = spot.shades["grey"] + spot.shades["black"] * (1.0 if spot.says else 1 - EITHER)
        numbers = spot.written(number_in(range(1, len(parser.grid.cells))))
        return {f"g{text}": chance * grey for text, chance in (numbers | {"": spot.blank}).items()}

    def may_be_in(self, sight: Sight) -> bool:
        return 3 * sum(spot.shade != "white" for spot in sight.cells.values()) > len(sight.cells)


@noted
def outlined(sight: Sight, cell: Cell) -> float:
    """The chance that a white cell has an outline of its own, not just those of the clue cells around it."""
    others = [other for other in sight.grid.neighbours(cell) if sight.cells[other].shade != "black"]
    if all(sight.cells[other].shade != "white" or sight.cells[other].says for other in others):
        return 0.0
    return min(sight.heavy[min(cell, other), max(cell, other)] for other in others)


def _sides(sight: Sight, cell: Cell) -> list[Border]:
    return [(min(cell, other), max(cell, other)) for other in sight.grid.neighbours(cell)]


@noted
def _clue_grounds(sight: Sight) -> list[tuple[str, float]]:
    """The shade and darkness of each fill on which a text stands."""
    spots = sight.cells.values()
    return [(spot.shade, spot.fill.strength) for spot in spots if spot.says and spot.fill and spot.shade != "white"]


@noted
def _clues_are_outlined(sight: Sight) -> bool:
    sides = [sight.heavy[side] for cell, spot in sight.cells.items() if spot.says for side in _sides(sight, cell)]
    return sum(sides) > EITHER * len(sides)
