"""The cells of a solution as a key sees them: their classes, their pieces and their names."""

from __future__ import annotations

from functools import cached_property

from puzzles.grid import STEPS, Cell
from puzzles.keys.facets import WRITTEN
from puzzles.puzzle import HOLE, Puzzle, Solution
from puzzles.shapes import Shape, canonical, from_rows, letter_of

SHADED, BLANK = "#", "."


class NoAnswerError(Exception):
    """The puzzle lacks something that its key needs. The message says what."""


class Cells:
    def __init__(self, puzzle: Puzzle, solution: Solution) -> None:
        self.puzzle = puzzle
        self.facets = puzzle.definition.solution.facets
        self.values = {(r, c): solution[r][c] for r, c in puzzle.grid.cells}
        self.holes = {cell for cell, clue in puzzle.clues.items() if clue == HOLE}

    def exits(self, cell: Cell) -> str:
        return self.values[cell].strip(SHADED + BLANK) if "loop" in self.facets else ""

    def is_a(self, cell: Cell, kind: str) -> bool:
        """Whether a cell is of a class, or holds a value. A hole is of no class but its own."""
        if cell in self.holes:
            return kind == "hole"
        value, exits = self.values[cell], self.exits(cell)
        match kind:
            case "given" | "missing":
                return (cell in self.puzzle.clues) == (kind == "given")
            case "shaded" | "unshaded":
                return (value == SHADED) == (kind == "shaded")
            case "odd" | "even":
                return value.isdecimal() and int(value) % 2 == (kind == "odd")
            case "loop" | "unused":
                return bool(exits) == (kind == "loop")
            case "turn":
                return len(set(exits)) == 2 and set(exits) not in ({"N", "S"}, {"E", "W"})
            case "filled":
                return value not in (SHADED, BLANK)
        ways = {"end": ("N", "E", "S", "W"), "horizontal": ("EW",), "vertical": ("NS",), "straight": ("EW", "NS")}
        return exits in ways[kind] if kind in ways else kind == "other" or value == {"blank": BLANK}.get(kind, kind)

    def name(self, cell: Cell, items: str) -> str | None:
        """What a cell gives to a list of one item a cell: "" for nothing, and None where it takes a symbol."""
        if cell in self.holes:
            return ""
        value = self.values[cell]
        match items:
            case "cells" if not set(self.facets).isdisjoint(WRITTEN):
                return {SHADED: "", BLANK: "X"}.get(value, value)
            case "sizes":
                return str(len(self.pieces[cell])) if cell in self.pieces else "0"
            case "shapes":
                return self._shape_letter(cell) if value == SHADED else "X"
            case "dot-letters":
                return self._shape_letter(cell) if value == SHADED else self._dot_letter(value)
            case "sources":
                return self._source(cell)
            case "paths":
                return self._path_names.get(cell, "X")
            case "clues":
                return {BLANK: "X"}.get(clue := self.puzzle.clues.get(cell, ""), clue)
        return None

    @cached_property
    def pieces(self) -> dict[Cell, list[Cell]]:
        """For each cell of a region, or of a shaded group, all the cells of that."""
        divided = "regions" in self.facets
        cells = [cell for cell, value in self.values.items() if cell not in self.holes and (divided or value == SHADED)]
        return {cell: piece for piece in self.puzzle.grid.components(cells, self._joined) for cell in piece}

    def piece_of(self, cell: Cell) -> Cell | None:
        """The first cell of a cell's region or shaded group."""
        return self.pieces[cell][0] if cell in self.pieces else None

    def _joined(self, one: Cell, other: Cell) -> bool:
        if "halves" in self.facets:
            return STEPS.get(self.values[one]) == (other[0] - one[0], other[1] - one[1])
        return self.values[one] == self.values[other]

    @cached_property
    def _shapes(self) -> dict[Cell, list[Cell]]:
        """For each shaded cell, all those of its shape. A room's border parts two shapes."""
        rooms, shaded = self.puzzle.regions, [cell for cell in self.values if self.is_a(cell, "shaded")]
        pieces = self.puzzle.grid.components(shaded, lambda a, b: not rooms or rooms[a[0]][a[1]] == rooms[b[0]][b[1]])
        return {cell: piece for piece in pieces for cell in piece}

    def shape_of(self, cell: Cell) -> Cell | None:
        """The first cell of a shaded cell's shape."""
        return self._shapes[cell][0] if cell in self._shapes else None

    @cached_property
    def _bank(self) -> dict[Shape, str]:
        named = zip(self.puzzle.shapes, self.puzzle.shape_letters, strict=False)
        return {canonical(from_rows(rows)): letter for rows, letter in named}

    def _shape_letter(self, cell: Cell) -> str:
        """That in the bank, or else the shape's usual one."""
        piece = self._shapes[cell]
        if letter := self._bank.get(canonical(piece)) or letter_of(piece):
            return letter
        raise NoAnswerError("the key takes the letters of the shapes, and a shape has none")

    def _dot_letter(self, index: str) -> str:
        dots = self.puzzle.dots
        if index.isdecimal() and int(index) < len(dots) and dots[int(index)].letter:
            return dots[int(index)].letter
        raise NoAnswerError("the key takes the letters in the dots, and a dot has none")

    def _source(self, cell: Cell) -> str:
        way = self.values[cell]
        while way in STEPS and self.values.get(cell) == way:
            cell = cell[0] - STEPS[way][0], cell[1] - STEPS[way][1]
        source = self.puzzle.clues.get(cell, "")
        return str(sum(self._ray_length(cell, way) for way in STEPS)) if source == "?" else source.strip(HOLE)

    def _ray_length(self, source: Cell, way: str) -> int:
        (r, c), (dr, dc), length = source, STEPS[way], 0
        while self.values.get((r := r + dr, c := c + dc)) == way:
            length += 1
        return length

    @cached_property
    def _path_names(self) -> dict[Cell, str]:
        ends = [cell for cell in self.puzzle.clues if self.is_a(cell, "end")]
        return {cell: self.puzzle.clues[end] for end in ends for cell in self.followed(end, self.exits(end))}

    def followed(self, start: Cell, way: str) -> list[Cell]:
        """The cells of a line from one of them, to its end or round to the start again."""
        cells = [start]
        while way and len(cells) <= len(self.values):
            cell = cells[-1][0] + STEPS[way][0], cells[-1][1] + STEPS[way][1]
            if cell not in self.values:
                break
            cells.append(cell)
            back = "SWNE"["NESW".index(way)]
            way = "" if cell == start else self.exits(cell).replace(back, "")[:1]
        return cells
