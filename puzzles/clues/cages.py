"""Cages with a result: heavily outlined ones with an operation, and dashed ones with a sum."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar

from puzzles import expect, limits, marks
from puzzles.addresses import cell_name, fault
from puzzles.alphabets import OPERATIONS, plain_signs, printed_signs, tidy_operation
from puzzles.clues.cage_outlines import label_in, label_parts, read_cages
from puzzles.clues.kind import Layer
from puzzles.clues.regions import outlines
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.formats import values
from puzzles.formats.text import lines
from puzzles.formats.text.matrix import EMPTY_CELLS
from puzzles.formats.text.typed import Typed
from puzzles.forms import EMPTY, PRESENT, Form, Question
from puzzles.genre import Genre
from puzzles.grid import STEPS, Cell, Point, cells_at, centre
from puzzles.marks import Drawn, MarkKind, Place
from puzzles.puzzle import Address, Cage, Puzzle
from puzzles.sight.parser import Parser
from puzzles.sight.sight import Sight

LABELLED_SHARE = 0.7

_SPANNED = Form("Cage", ((PRESENT, "In one cage"), ("", "Apart")))


def cage_clue(label: str, at: Address) -> tuple[int | None, str | None]:
    """The number and operation of a cage's label. Either may be missing, and the operation may come first."""
    parts = re.fullmatch(r"([-+*/:xX]?)([0-9]{0,30}|\?)([-+*/:xX]?)\??", "".join(plain_signs(label).split()))
    if not parts or (parts[1] and parts[3]):
        raise fault(at, f"{shown(label)} is not a cage's clue, such as 12+, 3-, 40x, 2/, 7 or +")
    return int(parts[2]) if parts[2].isdigit() else None, tidy_operation(parts[1] or parts[3]) or None


def canonical_cage(cage: Cage) -> Cage:
    return Cage(tuple(sorted(cage.cells)), cage.value, cage.op if len(cage.cells) > 1 else None)


def _cage(value: Any, at: Address) -> Cage:
    cage = values.members(value, at, "cells", "value", "op")
    return Cage(
        values.cells(cage["cells"], at),
        None if cage.get("value") is None else values.integer(cage["value"], at),
        None if cage.get("op") is None else tidy_operation(values.text(cage["op"], at)) or None,
    )


def _owners(puzzle: Puzzle) -> dict[Cell, int]:
    return {cell: i for i, cage in enumerate(puzzle.cages) for cell in cage.cells}


def _recut(puzzle: Puzzle, areas: Iterable[list[Cell]]) -> tuple[Cage, ...]:
    """Cages over other areas. Each clue stays with the cell that shows it."""
    labelled = {min(cage.cells): cage for cage in puzzle.cages if cage.label}
    blank = Cage((), None, None)
    return tuple(
        next((labelled[c] for c in area if c in labelled), blank)._replace(cells=tuple(area)) for area in areas
    )


def _without_blanks(puzzle: Puzzle, cages: Iterable[Cage]) -> Puzzle:
    """The puzzle with those of some cages that say anything."""
    return replace(puzzle, cages=tuple(cage for cage in cages if cage.label or len(cage.cells) > 1))


class Cages(Layer):
    readers: ClassVar = {"cages": values.each(_cage)}
    items: ClassVar = {"cages": "cage"}
    handle = "cage"
    outlined = True
    form = Form("Cage's clue", (EMPTY,), "such as 12+, 3-, 40x, 2/, 7 or +")

    def from_text(self, typed: Typed, genre: Genre) -> None:
        if "cages" not in typed.fields:
            if "clues" in typed.fields:
                raise typed.fields["clues"].name.error("there are no cages for these clues")
            return
        cages: dict[str, dict[str, Any]] = {}
        for cell, label in typed.areas("cages", genre).items():
            if label not in EMPTY_CELLS:
                if label not in cages:
                    typed.places["cages", len(cages)] = typed.places["cages", *cell]
                cages.setdefault(label, {"cells": []})["cells"].append(cell)
        typed.keys["cages"] = list(cages.values())
        for item in typed.items("clues", "="):
            parts = re.fullmatch(r"(\w+?)=(.*)|([^\W\d_]+):?(.*)", item.text.replace(" ", ""))
            if not parts:
                raise item.error(f"expected a cage's letter and clue, as in A=12+, not {shown(item.text)}")
            label, clue = (part for part in parts.groups() if part is not None)
            cage = cages.get(label) or cages.get(label.upper()) or cages.get(label.lower())
            if cage is None or "op" in cage:
                raise item.error(f"cage {shown(label)} " + ("has two clues" if cage else "is not in the grid"))
            try:
                cage["value"], cage["op"] = cage_clue(clue, ("cages",))
            except MalformedPuzzleError as error:
                raise item.error(str(error)) from None

    def to_text(self, puzzle: Puzzle) -> list[str]:
        if not puzzle.cages:
            return []
        picture, names = lines.areas("cages", puzzle.grid, _owners(puzzle))
        labels = ((name, puzzle.cages[i].label) for i, name in names.items())
        return picture + lines.listed("clues", [f"{name}={label.replace('*', 'x')}" for name, label in labels if label])

    def validate(self, puzzle: Puzzle) -> None:
        owners: dict[Cell, int] = {}
        for i, cage in enumerate(puzzle.cages):
            at = ("cages", i)
            if not cage.cells:
                raise fault(at, "has no cells")
            expect.inside(puzzle, cage.cells, at)
            for cell in cage.cells:
                if cell in owners:
                    raise fault(at, f"{cell_name(cell)} is already in cage {owners[cell] + 1}")
                owners[cell] = i
            expect.connected(puzzle.grid, cage.cells, at)
            if cage.value is not None:
                expect.within(cage.value, 0, limits.MAX_VALUE, at)
            if cage.op is not None:
                expect.one_of(cage.op, OPERATIONS, at)

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        cages = (canonical_cage(cage) for cage in puzzle.cages if cage.label)
        return {"cages": tuple(sorted(cages, key=lambda cage: cage.cells))}

    def describe(self, key: str, item: Any) -> str | None:
        return f"the cage at {cell_name(min(item.cells))}"

    def areas(self, puzzle: Puzzle) -> dict[Cell, int]:
        return _owners(puzzle)

    def from_areas(self, puzzle: Puzzle, areas: list[list[Cell]]) -> dict[str, Any]:
        return {"cages": _recut(puzzle, areas)}

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        yield from outlines(puzzle.grid, self.areas(puzzle))
        for cage in puzzle.cages:
            if cage.label:
                yield marks.text(centre(min(cage.cells)), printed_signs(cage.label), "NW")

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        return Question((self.handle, *cells[0]), self.form) if len(cells := cells_at(point)) == 1 else None

    def text_at(self, puzzle: Puzzle, place: tuple[int, int]) -> str:
        return next((cage.label.replace("*", "x") for cage in puzzle.cages if place in cage.cells), "")

    def with_text(self, puzzle: Puzzle, place: tuple[int, int], text: str) -> Puzzle:
        expect.inside(puzzle, [place], ("cages",))
        owners, cages = _owners(puzzle), list(puzzle.cages)
        if place not in owners:
            owners[place] = len(cages)
            cages.append(Cage(tuple(self.uncaged(puzzle, place)), None, None))
        i = owners[place]
        cages[i] = Cage(cages[i].cells, *cage_clue(text, ("cages", i)))
        return replace(puzzle, cages=tuple(cages))

    def uncaged(self, puzzle: Puzzle, cell: Cell) -> list[Cell]:
        """The cage that a cell in none would get."""
        free = set(puzzle.grid.cells) - _owners(puzzle).keys()
        return next(
            area for area in puzzle.grid.components(free, lambda *edge: edge not in puzzle.walls) if cell in area
        )

    def claims(self, parser: Parser) -> Iterable[Place]:
        sight = parser.sight
        labels = (place for place in sight.places(MarkKind.TEXT) if place.part in label_parts(sight.at(place.point)))
        return *labels, *sight.places(MarkKind.CAGE), *(sight.places(MarkKind.BORDER) if self.outlined else ())

    def read(self, parser: Parser) -> dict[str, Any]:
        return {"cages": read_cages(parser, self.outlined)}

    def may_be_in(self, sight: Sight) -> bool:
        return sum(bool(label_in(spot)) for spot in sight.cells.values()) > 1

    def is_typical(self, puzzle: Puzzle) -> bool:
        """Most have a label, and where none has an operation, few have the small number that a room would."""
        labelled = sum(bool(cage.label) for cage in puzzle.cages)
        small = sum(cage.value is not None and cage.value <= len(cage.cells) > 1 for cage in puzzle.cages)
        unlikely = not any(cage.op for cage in puzzle.cages) and small > LABELLED_SHARE * labelled
        return labelled >= LABELLED_SHARE * len(puzzle.cages) and not unlikely


class SumCages(Cages):
    """Dashed outlines over any regions. A cell may lie in none, and a cage needs no sum."""

    handle = "sum-cage"
    outlined = False
    form = Form("Cage's sum", (EMPTY,), "a number")

    def validate(self, puzzle: Puzzle) -> None:
        super().validate(puzzle)
        for i, cage in enumerate(puzzle.cages):
            if cage.op not in (None, "+"):
                raise fault(("cages", i), f"has the operation {cage.op}, but these cages hold sums")

    def canonical(self, puzzle: Puzzle) -> dict[str, Any]:
        cages = (canonical_cage(cage)._replace(op=None) for cage in puzzle.cages)
        return {"cages": tuple(sorted(cages, key=lambda cage: cage.cells))}

    def areas(self, puzzle: Puzzle) -> dict[Cell, int]:
        return {}

    def from_areas(self, puzzle: Puzzle, areas: list[list[Cell]]) -> dict[str, Any]:
        return {}

    def draw(self, puzzle: Puzzle) -> Iterable[Drawn]:
        for cage in puzzle.cages:
            for r, c in cage.cells:
                open_sides = (side for side, (dr, dc) in STEPS.items() if (r + dr, c + dc) not in cage.cells)
                yield from (marks.cage_side(centre((r, c)), side) for side in open_sides)
            if cage.value is not None:
                yield marks.text(centre(min(cage.cells)), cage.value, "NW")

    def uncaged(self, puzzle: Puzzle, cell: Cell) -> list[Cell]:
        return [cell]

    def question(self, puzzle: Puzzle, point: Point) -> Question | None:
        """Its places are in half cells: a cell for the sum, and an edge for whether a cage spans it."""
        form = {1: self.form, 2: _SPANNED}.get(len(cells_at(point)))
        return Question((self.handle, *point), form) if form else None

    def text_at(self, puzzle: Puzzle, place: tuple[int, int]) -> str:
        first, *others = cells_at(place)
        if not others:
            return super().text_at(puzzle, first)
        return PRESENT * any(first in cage.cells and others[0] in cage.cells for cage in puzzle.cages)

    def with_text(self, puzzle: Puzzle, place: tuple[int, int], text: str) -> Puzzle:
        cells = cells_at(place)
        if len(cells) == 1:
            return _without_blanks(puzzle, super().with_text(puzzle, cells[0], text).cages)
        expect.inside(puzzle, cells, ("cages",))
        owners = _owners(puzzle)

        def joined(a: Cell, b: Cell) -> bool:
            return bool(text) if [a, b] == cells else a in owners and owners[a] == owners.get(b)

        return _without_blanks(puzzle, _recut(puzzle, puzzle.grid.components(puzzle.grid.cells, joined)))
