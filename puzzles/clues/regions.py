"""Outlined regions, and borders that outline nothing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from puzzles import expect, marks, shapes
from puzzles.addresses import cell_name, edge_place, fault
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import CELL
from puzzles.formats.text.typed import Typed
from puzzles.genre import Genre
from puzzles.grid import Cell, Grid, between, region_matrix
from puzzles.marks import Drawn
from puzzles.puzzle import HOLE, Address, Puzzle


class Regions(Layer):
    readers: ClassVar = {"regions": values.each(values.each(values.integer))}
    items: ClassVar = {"regions": "row"}
    outlined = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        if "regions" in typed.fields:
            labels = typed.areas("regions", genre)
            grid = Grid(typed.keys["rows"], typed.keys["cols"])
            typed.keys["regions"] = region_matrix(grid, grid.components(labels, lambda a, b: labels[a] == labels[b]))

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.areas("regions", puzzle.grid, self.areas(puzzle))[0] if puzzle.regions else []

    def validate(self, puzzle: Puzzle) -> None:
        if puzzle.regions:
            expect.matrix(puzzle, "regions")
        for cells in puzzle.region_cells:
            parts = [part for part in puzzle.grid.components(cells) if any(puzzle.clues.get(c) != HOLE for c in part)]
            if len(parts) > 1:
                stray, body = min(parts, key=len), max(reversed(parts), key=len)
                raise fault(("regions", *stray[0]), f"is cut off from the rest of its region, at {cell_name(body[0])}")

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        areas = self.areas(puzzle)
        walls = tuple(sorted((a, b) for a, b in puzzle.walls if areas.get(a) == areas.get(b)))
        parts = puzzle.grid.components(puzzle.grid.cells, lambda a, b: areas.get(a) == areas.get(b))
        return self.from_areas(puzzle, parts) | {"walls": walls}

    def addresses(self, puzzle: Puzzle) -> list[Address]:
        return []

    def areas(self, puzzle: Puzzle) -> dict[Cell, int]:
        return {(r, c): region for r, row in enumerate(puzzle.regions) for c, region in enumerate(row)}

    def from_areas(self, puzzle: Puzzle, areas: list[list[Cell]]) -> dict[str, Any]:
        return {"regions": region_matrix(puzzle.grid, areas)}

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        return outlines(puzzle.grid, self.areas(puzzle))


class Boxes(Regions):
    """Regions of as many cells as a line has. Without `regions`, they are the usual boxes."""

    def validate(self, puzzle: Puzzle) -> None:
        if not puzzle.regions and not shapes.usual_boxes(puzzle.rows):
            raise fault(("regions",), f"is missing, and a grid of side {puzzle.rows} has no usual boxes")
        super().validate(puzzle)
        for cells in puzzle.region_cells:
            expect.length(cells, puzzle.rows, ("regions", *cells[0]), "cells")

    def areas(self, puzzle: Puzzle) -> dict[Cell, int]:
        return super().areas(puzzle if puzzle.regions else replace(puzzle, regions=shapes.usual_boxes(puzzle.rows)))


class Plates(Regions):
    """Regions of one or two cells."""

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        for cells in puzzle.region_cells:
            if len(cells := [cell for cell in cells if puzzle.clues.get(cell) != HOLE]) > 2:
                raise fault(("regions", *cells[0]), f"has {len(cells)} cells, and a domino has two")


class Walls(Layer):
    readers: ClassVar = {"walls": values.each(lambda value, at: tuple(sorted(values.pair(value, at))))}
    items: ClassVar = {"walls": "wall"}
    outlined = True

    def from_text(self, typed: Typed, genre: Genre) -> None:
        what = "the two cells of a wall, as in r1c1|r1c2"
        typed.take_list("walls", typed.items("walls", "|"), lambda item: item.cells(rf"{CELL} ?[-|/] ?{CELL}", what))

    def to_text(self, puzzle: Puzzle) -> list[str]:
        return lines.listed("walls", (f"{lines.cell(a)}|{lines.cell(b)}" for a, b in puzzle.walls))

    def validate(self, puzzle: Puzzle) -> None:
        expect.neighbours(puzzle, puzzle.walls, "walls")

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"walls": tuple(sorted(puzzle.walls))}

    def describe(self, key: str, item: Any) -> str | None:
        return f"the wall {edge_place(*item)}"

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        return [marks.border(between(*wall)) for wall in puzzle.walls]


def outlines(grid: Grid, areas: Mapping[Cell, int]) -> list[Drawn]:
    return [marks.border(between(a, b)) for a, b in grid.borders if areas.get(a) != areas.get(b)]
