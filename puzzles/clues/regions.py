"""Outlined regions, and borders that outline nothing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from puzzles import expect, marks, shapes, solutions
from puzzles.addresses import cell_name, edge_place, fault
from puzzles.clues.kind import Layer
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.tokens import CELL
from puzzles.formats.text.typed import Typed
from puzzles.genre import Genre
from puzzles.grid import Border, Cell, Grid, between, enclosed, region_matrix
from puzzles.marks import Drawn, MarkKind, Place
from puzzles.puzzle import HOLE, Address, Puzzle
from puzzles.sight.chances import or_else
from puzzles.sight.outlines import (
    LOOSE_END,
    BorderOptions,
    areas_of,
    box_borders,
    box_size,
    choose_outlines,
    loose_end_problem,
    loose_ends,
    weighed,
)
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight, noted

LARGEST_PIECE = 5
"""Walls that leave no larger area are the borders of a solution."""

WALL_IN_REGION = 2.5
"""The cost, in log odds, of a loose end where the genre allows them."""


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

    def claims(self, parser: Parser) -> Iterable[Place]:
        return parser.sight.places(MarkKind.BORDER)

    def read(self, parser: Parser) -> dict[str, Any]:
        grid, holes, walled = parser.grid, parser.holes, bool(parser.genre.layer_with("walls"))
        heavy = choose_outlines(_border_options(parser.sight, holes, WALL_IN_REGION if walled else LOOSE_END), parser)
        areas = areas_of(parser.sight, heavy | _around(grid, holes))
        if len(areas) < 2 + len(holes):
            raise parser.lacks("outlined regions")
        loose = loose_ends(areas, heavy)
        if loose and not walled:
            parser.problems.append(loose_end_problem(loose))
        return {"regions": region_matrix(grid, areas)} | ({"walls": tuple(loose)} if walled else {})

    def may_be_in(self, sight: Sight) -> bool:
        """Rectangles with as many cells as a line are boxes, and no rooms."""
        parted = sum(chance > 0.5 for chance in sight.partings.values()) >= min(sight.grid.rows, sight.grid.cols)
        return (
            parted
            and not box_size(sight)
            and bool(sight.plainly_heavy or sight.colour_steps or not sight.has_guide_lines)
        )

    def is_typical(self, puzzle: Puzzle) -> bool:
        """Coloured tiles are no regions."""
        return 2 * len(puzzle.region_cells) <= len(puzzle.grid.cells) + [*puzzle.clues.values()].count(HOLE)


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

    def claims(self, parser: Parser) -> Iterable[Place]:
        return _drawn_borders(parser.sight)

    def read(self, parser: Parser) -> dict[str, Any]:
        boxes = _boxes(parser.sight)
        return super().read(parser) if boxes is None else {"regions": boxes}

    def only_narrows(self, puzzle: Puzzle) -> bool:
        """Rectangular boxes are known without each of their borders."""
        spans = (
            ({r for r, _ in cells} for cells in puzzle.region_cells),
            ({c for _, c in cells} for cells in puzzle.region_cells),
        )
        return all(len(rows) * len(cols) == puzzle.rows for rows, cols in zip(*spans, strict=True))

    def may_be_in(self, sight: Sight) -> bool:
        return True


class Plates(Regions):
    """Regions of one or two cells."""

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        for cells in puzzle.region_cells:
            if len(cells := [cell for cell in cells if puzzle.clues.get(cell) != HOLE]) > 2:
                raise fault(("regions", *cells[0]), f"has {len(cells)} cells, and a domino has two")

    def is_typical(self, puzzle: Puzzle) -> bool:
        return True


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

    def claims(self, parser: Parser) -> Iterable[Place]:
        return _drawn_borders(parser.sight)

    def read(self, parser: Parser) -> dict[str, Any]:
        """Among regions, walls are the borders that those leave over."""
        sight = parser.sight
        if parser.genre.layer_with("regions") or not sight.plainly_heavy or sight.has_guide_lines:
            return {}
        chances = {border: chance for border, chance in sight.strongly_heavy.items() if parser.holes.isdisjoint(border)}
        options = {border: or_else({True: chance}, False) for border, chance in chances.items()}
        return {"walls": tuple(sorted(choose_outlines(options, parser)))}

    def completes(self, puzzle: Puzzle) -> str | None:
        if not (puzzle.walls and isinstance(puzzle.definition.solution, solutions.Division)):
            return None
        walls, cells = set(puzzle.walls), [cell for cell in puzzle.grid.cells if puzzle.clues.get(cell) != HOLE]
        pieces = puzzle.grid.components(cells, lambda a, b: (a, b) not in walls)
        return "its borders are drawn in" if all(len(piece) <= LARGEST_PIECE for piece in pieces) else None


def outlines(grid: Grid, areas: Mapping[Cell, int]) -> list[Drawn]:
    return [marks.border(between(a, b)) for a, b in grid.borders if areas.get(a) != areas.get(b)]


def _drawn_borders(sight: Sight) -> list[Place]:
    return [place for place, mark in sight.marks.of(MarkKind.BORDER) if mark.value != "absent"]


def _around(grid: Grid, holes: frozenset[Cell]) -> set[Border]:
    return {(min(hole, other), max(hole, other)) for hole in holes for other in grid.neighbours(hole)}


@noted
def _border_options(sight: Sight, holes: frozenset[Cell], loose_end: float) -> BorderOptions:
    chances = {border: chance for border, chance in sight.partings.items() if holes.isdisjoint(border)}
    fixed = _around(sight.grid, holes)
    return weighed(sight.grid, chances, lambda areas, heavy: loose_end * len(loose_ends(areas, heavy)), fixed)


@noted
def _boxes(sight: Sight) -> tuple[tuple[int, ...], ...] | None:
    """The regions if they are rectangles, and empty if those are the usual ones. None for a jigsaw."""
    grid, size, plain = sight.grid, box_size(sight), bool(sight.plainly_heavy)
    drawn = {border for border, chance in sight.partings.items() if chance > 0.5}
    areas = enclosed(grid, drawn)
    boxes = box_borders(grid, *size) if size else set()
    if drawn != boxes and all(len(area) == grid.rows for area in areas):
        return None
    if size is None:
        return None if plain and len(areas) > 2 else ()
    if plain and len(drawn ^ boxes) > grid.rows // 2 and not drawn <= boxes:
        return None
    regions = region_matrix(grid, enclosed(grid, boxes))
    return () if regions == shapes.usual_boxes(grid.rows) else regions
