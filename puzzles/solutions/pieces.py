"""The grid cut into pieces. Neighbouring cells with equal values are of one piece, and "#" is of none."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from puzzles.grid import STEPS, Border, Cell, between, centre, facing
from puzzles.marks import Drawn, MarkKind, Marks, border, fill, text
from puzzles.shapes import PENTOMINOES as PENTOMINO_SHAPES
from puzzles.shapes import letter_of
from puzzles.solutions.kind import (
    MARKED,
    UNTOUCHED,
    PenpaMode,
    SolutionKind,
    as_matrix,
    is_filled,
    open_cells,
    open_values,
    seen,
)
from puzzles.solutions.lines import WAY_WORDS

if TYPE_CHECKING:
    from puzzles.puzzle import Matrix, Puzzle


@dataclass(frozen=True, repr=False)
class Division(SolutionKind):
    made_of_lines = True

    def joins(self, pair: Border, first: str, second: str) -> bool:
        """Whether two neighbours with these values are of one piece."""
        return first == second

    def pieces(self, puzzle: Puzzle, entries: Matrix) -> list[list[Cell]]:
        values = open_values(puzzle, entries)
        return puzzle.grid.components(values, lambda a, b: self.joins((a, b), values[a], values[b]))

    def borders(self, puzzle: Puzzle, entries: Matrix) -> list[Border]:
        """The edges between two pieces, or between a piece and untouched cells."""
        cells = set(open_cells(puzzle))
        owners = {cell: index for index, piece in enumerate(self.pieces(puzzle, entries)) for cell in piece}
        return [(a, b) for a, b in puzzle.grid.borders if {a, b} <= cells and owners.get(a) != owners.get(b)]

    def draw(self, puzzle: Puzzle, entries: Matrix) -> list[Drawn]:
        shaded = [fill(centre(cell), "grey") for cell, value in open_values(puzzle, entries).items() if value == MARKED]
        return shaded + [border(between(*pair)) for pair in self.borders(puzzle, entries)]

    def read(self, puzzle: Puzzle, marks: Marks) -> Matrix:
        """Only an area that is closed, and has no loose border in it, is a piece. Colours part pieces as borders do."""
        walls = set(puzzle.walls)
        colours = {cell: seen(marks, MarkKind.FILL, centre(cell)) for cell in puzzle.grid.cells}
        drawn = {
            (a, b)
            for a, b in puzzle.grid.borders
            if seen(marks, MarkKind.BORDER, between(a, b)) == "heavy" or colours[a] != colours[b]
        }
        areas = puzzle.grid.components(open_cells(puzzle), lambda a, b: (a, b) not in drawn and (a, b) not in walls)
        owners = {cell: index for index, area in enumerate(areas) for cell in area}
        unfinished = {owners[a] for a, b in drawn if a in owners and owners[a] == owners.get(b)}
        values: dict[Cell, str] = {}
        for index, area in enumerate(areas):
            if drawn and index not in unfinished:
                values |= self.named(puzzle, marks, area, index)
        return as_matrix(puzzle, values)

    def named(self, puzzle: Puzzle, marks: Marks, piece: list[Cell], index: int) -> dict[Cell, str]:
        """The entries in a closed area. One that is too large to be a piece is work that remains, and has none."""
        raise NotImplementedError


@dataclass(frozen=True, repr=False)
class FreePieces(Division):
    """The names of the pieces mean nothing."""

    def words(self, value: str) -> str:
        return f"belongs to piece {value}"

    def named(self, puzzle: Puzzle, marks: Marks, piece: list[Cell], index: int) -> dict[Cell, str]:
        return dict.fromkeys(piece, str(index))

    def same(self, puzzle: Puzzle, first: Matrix, second: Matrix) -> bool:
        return self.pieces(puzzle, first) == self.pieces(puzzle, second)

    def wrong(self, puzzle: Puzzle, entries: Matrix, solution: Matrix) -> list[Cell]:
        return _beside(set(self.borders(puzzle, entries)) - set(self.borders(puzzle, solution)))

    def missing(self, puzzle: Puzzle, entries: Matrix, solution: Matrix) -> list[Cell]:
        return _beside(set(self.borders(puzzle, solution)) - set(self.borders(puzzle, entries)))


@dataclass(frozen=True, repr=False)
class LabelledPieces(Division):
    """A piece's value follows from its shape, so people write it in the cells, draw the borders, or both."""

    pattern: str

    def label(self, piece: list[Cell]) -> str:
        raise NotImplementedError

    def allows(self, puzzle: Puzzle, value: str) -> bool:
        return value in (UNTOUCHED, MARKED) or bool(re.fullmatch(self.pattern, value))

    def is_given(self, puzzle: Puzzle, cell: Cell, value: str) -> bool:
        return puzzle.clues.get(cell) == value

    def borders(self, puzzle: Puzzle, entries: Matrix) -> list[Border]:
        """A piece may yet grow into an untouched cell, unless it is whole."""
        values = puzzle.clues | open_values(puzzle, entries)
        known = as_matrix(puzzle, values)
        whole = {
            cell for piece in self.pieces(puzzle, known) if self.label(piece) == values[piece[0]] for cell in piece
        }
        return [(a, b) for a, b in super().borders(puzzle, known) if (a in values and b in values) or whole & {a, b}]

    def draw(self, puzzle: Puzzle, entries: Matrix) -> list[Drawn]:
        taken = {*map(centre, puzzle.clues), *((dot.y, dot.x) for dot in puzzle.dots)}
        labels = [text(centre(cell), value) for cell, value in open_values(puzzle, entries).items()]
        return super().draw(puzzle, entries) + [label for label in labels if label[0].point not in taken]

    def read(self, puzzle: Puzzle, marks: Marks) -> Matrix:
        outlined = open_values(puzzle, super().read(puzzle, marks))
        values = {cell: value for cell, value in outlined.items() if not self.is_given(puzzle, cell, value)}
        return as_matrix(puzzle, values | self._written(marks, open_cells(puzzle)))

    def named(self, puzzle: Puzzle, marks: Marks, piece: list[Cell], index: int) -> dict[Cell, str]:
        shown = {puzzle.clues[cell] for cell in piece if cell in puzzle.clues}
        shown.update(self._written(marks, piece).values())
        return dict.fromkeys(piece, self.label(piece)) if len(shown) <= 1 else {}

    def _written(self, marks: Marks, cells: list[Cell]) -> dict[Cell, str]:
        glyphs = {cell: seen(marks, MarkKind.TEXT, centre(cell)).upper() for cell in cells}
        return {cell: value for cell, value in glyphs.items() if re.fullmatch(self.pattern, value)}


@dataclass(frozen=True, repr=False)
class Sizes(LabelledPieces):
    def label(self, piece: list[Cell]) -> str:
        return str(len(piece))

    def words(self, value: str) -> str:
        return f"is {value}"


@dataclass(frozen=True, repr=False)
class Pentominoes(LabelledPieces):
    def values(self, puzzle: Puzzle) -> tuple[str, ...]:
        return tuple(PENTOMINO_SHAPES)

    def label(self, piece: list[Cell]) -> str:
        return (letter_of(piece) if len(piece) == 5 else None) or UNTOUCHED

    def words(self, value: str) -> str:
        return f"belongs to the pentomino {value}"


@dataclass(frozen=True, repr=False)
class Galaxies(Division):
    def values(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (*map(str, range(len(puzzle.dots))), MARKED)

    def words(self, value: str) -> str:
        return "is shaded" if value == MARKED else f"belongs to dot {int(value) + 1}"

    def is_given(self, puzzle: Puzzle, cell: Cell, value: str) -> bool:
        return cell in puzzle.clues

    def named(self, puzzle: Puzzle, marks: Marks, piece: list[Cell], index: int) -> dict[Cell, str]:
        dots = [str(number) for number, dot in enumerate(puzzle.dots) if set(dot.cells) & set(piece)]
        if not dots and any(is_filled(marks, cell) for cell in piece):
            return dict.fromkeys(piece, MARKED)
        return dict.fromkeys(piece, dots[0]) if len(dots) == 1 else {}


@dataclass(frozen=True, repr=False)
class Dominoes(Division):
    def values(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (*STEPS, MARKED)

    def words(self, value: str) -> str:
        return f"has its other half one step {WAY_WORDS[value]}"

    def joins(self, pair: Border, first: str, second: str) -> bool:
        return (first, second) == facing(pair[0], pair[1])

    def named(self, puzzle: Puzzle, marks: Marks, piece: list[Cell], index: int) -> dict[Cell, str]:
        return dict(zip(piece, facing(*piece), strict=True)) if len(piece) == 2 else {}


def _beside(borders: set[Border]) -> list[Cell]:
    return sorted({cell for pair in borders for cell in pair})


_CUT = PenpaMode("combi", "edgesub", ("loopedge",))

PIECES = FreePieces("pieces", "region-runs", ("regions",), _CUT)
"""Any name for each piece."""
SIZES = Sizes(
    "sizes",
    "dotted-contents",
    ("numbers", "regions"),
    PenpaMode("number", "1", ("number", "loopedge")),
    "[1-9][0-9]{0,3}",
)
"""The size of the cell's piece."""
PENTOMINOES = Pentominoes("pentominoes", "contents", ("letters", "regions"), _CUT, f"[{''.join(PENTOMINO_SHAPES)}]")
"""The letter of the cell's shape."""
GALAXIES = Galaxies("galaxies", "galaxy-letters", ("regions", "dots"), _CUT)
"""The index of the cell's dot; "#" a shaded piece."""
DOMINOES = Dominoes("dominoes", "region-runs", ("regions", "halves"), _CUT)
"""N, E, S or W: where the cell's other half is."""
